#include "widgets/controls/basics.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <QUrl>

namespace bestiary {
namespace {

QBoxLayout *box(QBoxLayout::Direction direction, QWidget *parent, int spacing) {
    auto *layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

QLabel *wrappingLabel(const QString &text, const QString &look) {
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    theme::setLook(label, look);
    return label;
}

QPushButton *linkButton(const QString &text) {
    auto *button = new QPushButton(theme::plainCaption(text));
    theme::setLook(button, "link");
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    button->setMinimumWidth(1);
    return button;
}

QToolButton *iconButton(const QString &icon, const QString &name) {
    auto *button = new QToolButton;
    theme::setLook(button, "flat");
    button->setIcon(theme::icon(icon));
    button->setToolTip(theme::plainToolTip(name));
    button->setAccessibleName(name);
    button->setFixedSize(22, 22);
    return button;
}

QBoxLayout *column(QWidget *parent, int spacing) {
    return box(QBoxLayout::TopToBottom, parent, spacing);
}

QBoxLayout *row(QWidget *parent, int spacing) {
    return box(QBoxLayout::LeftToRight, parent, spacing);
}

void discard(QWidget *widget) {
    // Hiding the focused widget would send the focus, and the scroll position, somewhere else.
    if (QWidget *focused = widget->window()->focusWidget(); widget->isAncestorOf(focused))
        focused->clearFocus();
    widget->hide();
    if (QWidget *parent = widget->parentWidget(); parent && parent->layout())
        parent->layout()->removeWidget(widget);
    widget->deleteLater();
}

bool isWindowShortcut(const QEvent *event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *key = static_cast<const QKeyEvent *>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
           (key->modifiers() == Qt::ControlModifier && (key->key() == Qt::Key_Y || key->key() == Qt::Key_K ||
                                                        key->key() == Qt::Key_D || key->key() == Qt::Key_E));
}

QStringList acceptFiles(QDropEvent *event) {
    QStringList paths;
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!paths.isEmpty());
    return paths;
}

theme::Role colorOf(Severity severity) {
    using theme::Role;
    return severity == Severity::Error     ? Role::Error
           : severity == Severity::Warning ? Role::Warning
                                           : Role::Hint;
}

QIcon iconOf(Severity severity) {
    return theme::icon(severityName(severity), colorOf(severity));
}

ElidedLabel::ElidedLabel(const QString &look, QWidget *parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    theme::setLook(this, look);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {0, QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    painter.drawText(contentsRect(), int(alignment()),
                     fontMetrics().elidedText(text(), Qt::ElideMiddle, contentsRect().width()));
}

} // namespace bestiary
