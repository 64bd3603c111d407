#pragma once

#include "core/model/overlay.h"
#include "widgets/viewport/bars/choice_controls.h"

#include <QWidget>

namespace bestiary {

class ViewButtons;
class ViewportInput;
class WrappingRow;

/// The bar over the canvas: the fixed views, the game's preview choices, and the Show and Model menus.
class ViewBar : public QWidget {
    Q_OBJECT
public:
    explicit ViewBar(ViewportInput &input, QWidget *parent = nullptr);

    ChoiceControls &choices() const { return *m_choices; }
    ViewButtons &views() const { return *m_views; }
    /// A menu's picture, unless `index` is -1, has no use for the choices or the Show menu.
    void setShownMenu(int index);
    void setChoices(const QList<PreviewChoice> &choices);
    void setModelActions(const QList<QAction *> &actions);
    void showOverlay(const QString &id);
    /// Without OpenGL, the controls that only change the picture are of no use.
    void disableDrawingControls();
    QList<QAction *> viewActions() const;

signals:
    void copyRequested();
    void saveRequested();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QToolButton *makeShowButton();
    /// Lists the switches of the scene's overlays in the Show menu, and hides those of earlier scenes.
    void offerSwitches();
    QAction *makeSwitch(const Overlay::Switch &entry);

    ViewportInput &m_input;
    WrappingRow *m_row;
    ChoiceControls *m_choices;
    QMap<QString, QAction *> m_switches; ///< Those of every overlay so far, by id.
    QAction *m_player = nullptr;
    QAction *m_dimensions = nullptr;
    QAction *m_afterExtras = nullptr;
    ViewButtons *m_views = nullptr;
    QToolButton *m_show = nullptr;
    QToolButton *m_model = nullptr;
    bool m_isFollowingScene = false;
    bool m_showsMenu = false;
};

} // namespace bestiary
