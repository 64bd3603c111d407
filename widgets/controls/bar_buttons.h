#pragma once

#include "core/base/text.h"
#include "widgets/theme/theme.h"

#include <QMenu>
#include <QToolButton>

namespace bestiary {

/// Without the spaces that Qt puts around the text on top of the style's padding, so that a bar fits one
/// line.
class TightButton : public QToolButton {
public:
    QSize sizeHint() const override {
        const int spaces = icon().isNull() ? 2 * fontMetrics().horizontalAdvance(u' ') : 0;
        return QToolButton::sizeHint() - QSize(spaces, 0);
    }
};

/// A button of the viewport's bars. It takes the focus from Tab only, so a click leaves the keys with the
/// view.
inline QToolButton *barButton(const QString &text, const QString &accessibleName) {
    auto *button = new TightButton;
    button->setText(text);
    button->setAccessibleName(accessibleName);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return button;
}

/// Makes `button` offer Pause while something plays, and Play otherwise.
inline void showPlaying(QToolButton *button, bool isPlaying) {
    button->setIcon(theme::icon(isPlaying ? "view-pause" : "view-play"));
    button->setAccessibleName((isPlaying ? Text::tr("Pause") : Text::tr("Play")).toString());
    button->setToolTip(button->accessibleName());
}

inline QToolButton *menuButton(const QString &text, const QString &accessibleName) {
    QToolButton *button = barButton(text, accessibleName);
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace bestiary
