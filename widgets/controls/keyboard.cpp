#include "widgets/controls/keyboard.h"

#include "widgets/controls/small_widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QRadioButton>
#include <QScrollArea>

#include <algorithm>

namespace bestiary {
namespace {

/// Line by line, each from left to right. Widgets that overlap in height are on one line.
void sortForReading(QWidgetList &siblings) {
    std::ranges::stable_sort(siblings, {}, &QWidget::y);
    for (auto line = siblings.begin(); line != siblings.end();) {
        const int bottom = (*line)->geometry().bottom();
        const auto next = std::find_if(line + 1, siblings.end(),
                                       [&](const QWidget *widget) { return widget->y() > bottom; });
        std::ranges::stable_sort(line, next, {}, &QWidget::x);
        line = next;
    }
}

/// `here` is listed even if Tab does not stop there, or it has just been hidden.
void collectStops(const QWidget *parent, const QWidget *here, QWidgetList &stops) {
    QWidgetList children = parent->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    const auto isUsable = [](const QWidget *widget) { return widget->isVisible() && widget->isEnabled(); };
    children.removeIf([&](const QWidget *child) {
        return child->isWindow() || (!isUsable(child) && !child->isAncestorOf(here));
    });
    sortForReading(children);
    for (QWidget *child : std::as_const(children)) {
        const bool isStop = isUsable(child) && (child->focusPolicy() & Qt::TabFocus) && !child->focusProxy();
        const bool isWhole = isStop && !qobject_cast<QScrollArea *>(child);
        if (isStop || child == here)
            stops << child;
        if (!isWhole)
            collectStops(child, here, stops);
    }
}

void focus(QWidget *stop, Qt::FocusReason reason) {
    stop->setFocus(reason);
    for (QWidget *outer = stop->parentWidget(); outer; outer = outer->parentWidget()) {
        if (auto *scroller = qobject_cast<QScrollArea *>(outer))
            scroller->ensureWidgetVisible(stop, 0);
    }
}

} // namespace

QWidgetList tabStopsIn(QWidget *root) {
    QWidgetList stops;
    collectStops(root, nullptr, stops);
    return stops;
}

bool focusNextStop(QWidget *window, bool forward) {
    QWidget *here = window->focusWidget();
    QWidgetList stops;
    collectStops(window, here, stops);
    if (!forward)
        std::ranges::reverse(stops);
    while (here && !stops.contains(here)) // Such as the editor of a table's cell.
        here = here->parentWidget();
    QWidget *next = stops.value((stops.indexOf(here) + 1) % std::max<qsizetype>(1, stops.size()));
    if (!next || next == here)
        return false;
    focus(next, forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void focusPane(QWidget *pane) {
    const QWidgetList stops = tabStopsIn(pane);
    if (QWidget *stop = stops.contains(pane->focusWidget()) ? pane->focusWidget() : stops.value(0))
        focus(stop, Qt::ShortcutFocusReason);
}

bool pressesFocusedButton(const QKeyEvent *event) {
    auto *button = qobject_cast<QAbstractButton *>(QApplication::focusWidget());
    if (!isEnter(event->key()) || !button || qobject_cast<QCheckBox *>(button) ||
        qobject_cast<QRadioButton *>(button))
        return false;
    button->click();
    return true;
}

bool opensFocusedMenu(const QKeyEvent *event) {
    QWidget *focused = QApplication::focusWidget();
    if (!focused || event->keyCombination() != (Qt::SHIFT | Qt::Key_F10))
        return false;
    const QPoint place = focused->rect().center();
    QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, place, focused->mapToGlobal(place));
    QApplication::sendEvent(focused, &menuKey);
    return true;
}

bool isHistoryShortcut(const QEvent *event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *key = static_cast<const QKeyEvent *>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
           key->keyCombination() == (Qt::CTRL | Qt::Key_Y);
}

void commitTyping(QWidget *window) {
    for (QWidget *widget = window->focusWidget(); widget; widget = widget->parentWidget()) {
        if (auto *holder = dynamic_cast<HoldsTyping *>(widget)) {
            holder->commitTyping();
            return;
        }
    }
}

QBoxLayout *Dialog::makeColumn(int spacing) {
    QBoxLayout *layout = column(this, spacing);
    layout->setContentsMargins(18, 18, 18, 14);
    return layout;
}

void Dialog::keyPressEvent(QKeyEvent *event) {
    if (!pressesFocusedButton(event))
        QDialog::keyPressEvent(event);
}

} // namespace bestiary
