#pragma once

#include "core/model/preview.h"

#include <QObject>

#include <limits>

class QAction;
class QMenu;
class QToolButton;

namespace bestiary {

/// `preview` without the options that `choices` do not offer.
Preview offeredOf(Preview preview, const QList<PreviewChoice> &choices);

/// The buttons and menus for a game's PreviewChoices, and what is chosen in them.
class ChoiceControls : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    const QList<PreviewChoice> &choices() const { return m_choices; }
    /// Deletes the controls that it had. The caller lays out widgets() and extras().
    void setChoices(const QList<PreviewChoice> &choices);
    /// Where widgets() need more than `width`, with `spacing` after each, their captions are shortened.
    void setRoom(int width, int spacing);
    const QList<QWidget *> &widgets() const { return m_widgets; }
    const QList<QMenu *> &extras() const { return m_extras; }

    /// Without the options that are no longer on offer. They come back if they are offered again.
    Preview preview() const { return offeredOf(m_wanted, m_choices); }
    const Preview &wanted() const { return m_wanted; }
    void setPreview(const Preview &preview);

signals:
    void chosen();

private:
    enum class Captions { Full, Brief };

    struct Control {
        QList<QAction *> actions; ///< One for each option.
        QToolButton *menuButton = nullptr;
        QMenu *submenu = nullptr; ///< Of a choice that is drawn by lot.
    };

    Control build(const PreviewChoice &choice);
    QMenu *lotsMenu();
    void drawLots();
    QList<QAction *> actionsFor(const PreviewChoice &choice, QObject *owner);
    void showChosen();
    void showChosen(Captions captions);

    QList<PreviewChoice> m_choices;
    QList<Control> m_controls;
    QList<QWidget *> m_widgets;
    QList<QMenu *> m_extras;
    QMenu *m_lots = nullptr;
    Preview m_wanted;
    int m_room = std::numeric_limits<int>::max();
    int m_spacing = 0;
};

} // namespace bestiary
