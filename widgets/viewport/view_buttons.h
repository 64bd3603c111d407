#pragma once

#include <QMap>
#include <QWidget>

namespace bestiary {

class Stage;
enum class View;

/// The buttons of the fixed views, and a menu of the rarer ones.
class ViewButtons : public QWidget {
    Q_OBJECT
public:
    /// `frameText` names the menu entry that zooms to what the stage shows.
    ViewButtons(Stage &stage, const QString &frameText, QWidget *parent = nullptr);

private:
    void showCamera();

    Stage &m_stage;
    QMap<View, QAction *> m_viewActions;
    QAction *m_orthographic = nullptr;
};

} // namespace bestiary
