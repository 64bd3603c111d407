#pragma once

#include "widgets/controls/picker.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

// Works widgets as a user does, with mouse and key events.
namespace bestiary::testing {

/// The widget of this object name that is in sight. A test cannot go on without it.
template <typename T = QWidget>
T *visible(QWidget *root, const QString &name = {}) {
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    for (T *widget : root->findChildren<T *>(name)) {
        if (widget->isVisible())
            return widget;
    }
    qFatal("No widget “%s” is in sight", qPrintable(name));
}

inline void click(QWidget *root, const QString &name) {
    auto *button = visible<QAbstractButton>(root, name);
    QTest::mouseClick(button, Qt::LeftButton, {},
                      QPoint(std::min(8, button->width() / 2), button->height() / 2));
}

/// Replaces a field's text, key by key.
inline void type(QWidget *root, const QString &name, const QString &text) {
    auto *line = visible<QLineEdit>(root, name);
    line->setFocus();
    line->selectAll();
    if (text.isEmpty())
        QTest::keyClick(line, Qt::Key_Backspace);
    QTest::keyClicks(line, text);
    if (auto *completions = qobject_cast<QAbstractItemView *>(QApplication::activePopupWidget()))
        completions->hide();
}

inline void choose(QWidget *root, const QString &name, int index) {
    auto *box = visible<QComboBox>(root, name);
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(index, 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

/// Types into the open Picker and takes its first match.
inline void pick(QWidget *root, const QString &text) {
    auto *search = visible<QLineEdit>(visible<Picker>(root));
    QTest::keyClicks(search, text);
    QTest::keyClick(search, Qt::Key_Return);
}

/// The text of every label and button in sight.
inline QString wordsIn(QWidget *root) {
    QStringList words;
    for (const QWidget *widget : root->findChildren<QWidget *>()) {
        if (widget->isVisible() &&
            (qobject_cast<const QLabel *>(widget) || qobject_cast<const QAbstractButton *>(widget)))
            words << widget->property("text").toString();
    }
    return words.join(u'\n');
}

inline QAbstractButton *buttonSaying(QWidget *root, const QString &text) {
    for (QAbstractButton *button : root->findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->text().remove(u'&') == text)
            return button;
    }
    qFatal("No button in sight says “%s”", qPrintable(text));
}

} // namespace bestiary::testing
