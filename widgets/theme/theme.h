#pragma once

#include <QColor>
#include <QIcon>

/// The application's colours, style sheet and icons.
///
/// Widgets pick a look from resources/theme.qss with setLook(); painted ones ask color().
namespace bestiary::theme {

enum class Mode { System, Light, Dark };

enum class Role {
    Window,
    Bar,
    Input,
    Canvas,
    Button,
    Hover,
    Selection,
    Border,
    Text,
    Dim,
    Accent,
    OnAccent,
    Link,
    Error,
    Warning,
    Hint,
    String,
    Number,
    Keyword,
};

void apply(Mode mode);
QColor color(Role role);

/// resources/icons/NAME.svg, drawn in a colour that follows the theme.
QIcon icon(const QString &name, Role role = Role::Text);

/// Sets the `look` property that the style sheet selects on, such as "primary", "link", "flat" or "dim".
void setLook(QWidget *widget, const QString &look);

/// `text` as a tooltip that wraps and shows any markup in it literally.
QString plainToolTip(const QString &text);
/// `text` for a button, tab or menu, where `&` would otherwise mark a shortcut.
QString plainCaption(QString text);

} // namespace bestiary::theme
