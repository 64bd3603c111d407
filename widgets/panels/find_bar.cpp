#include "widgets/panels/find_bar.h"

#include "widgets/controls/keyboard.h"
#include "widgets/controls/small_widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace bestiary {

FindBar::FindBar(QPlainTextEdit *editor)
    : m_editor(editor), m_query(new QLineEdit), m_count(plainLabel({}, "dim")) {
    m_query->setObjectName("find");
    m_query->setPlaceholderText(tr("Find"));
    m_query->setAccessibleName(tr("Find"));

    QToolButton *previous = iconButton("up", tr("Previous match"));
    QToolButton *next = iconButton("expanded", tr("Next match"));
    QToolButton *close = iconButton("close", tr("Close"));
    QBoxLayout *layout = row(this, 4);
    layout->setContentsMargins(8, 6, 6, 6);
    for (QWidget *widget : QWidgetList{m_query, m_count, previous, next, close})
        layout->addWidget(widget);
    connect(m_query, &QLineEdit::textEdited, this, [this] { search(Direction::Here); });
    connect(previous, &QToolButton::clicked, this, [this] { search(Direction::Previous); });
    connect(next, &QToolButton::clicked, this, [this] { search(Direction::Next); });
    connect(close, &QToolButton::clicked, this, &FindBar::finish);
    hide();
}

void FindBar::start() {
    if (const QString selected = m_editor->textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_query->setText(selected);
    show();
    m_query->selectAll();
    m_query->setFocus();
    search(Direction::Here);
}

void FindBar::finish() {
    m_editor->setFocus();
    hide();
}

void FindBar::search(Direction direction) {
    const QString query = m_query->text();
    const QString text = m_editor->toPlainText();
    QTextCursor cursor = m_editor->textCursor();
    const qsizetype from = cursor.selectionStart();
    qsizetype found = -1;
    if (direction != Direction::Previous)
        found = text.indexOf(query, from + (direction == Direction::Next ? 1 : 0), Qt::CaseInsensitive);
    else if (from > 0)
        found = text.lastIndexOf(query, from - 1, Qt::CaseInsensitive);
    if (found < 0) // Go round the end.
        found = direction == Direction::Previous ? text.lastIndexOf(query, -1, Qt::CaseInsensitive)
                                                 : text.indexOf(query, 0, Qt::CaseInsensitive);

    if (query.isEmpty() || found < 0) {
        m_count->setText(query.isEmpty() ? QString() : tr("No match"));
        return;
    }
    m_count->setText(tr("%1 of %2")
                         .arg(text.left(found + query.size()).count(query, Qt::CaseInsensitive))
                         .arg(text.count(query, Qt::CaseInsensitive)));
    cursor.setPosition(int(found));
    cursor.setPosition(int(found + query.size()), QTextCursor::KeepAnchor);
    m_editor->setTextCursor(cursor);
}

void FindBar::keyPressEvent(QKeyEvent *event) {
    if (event->key() == Qt::Key_Escape)
        finish();
    else if (isEnter(event->key()))
        search(event->modifiers() & Qt::ShiftModifier ? Direction::Previous : Direction::Next);
    else
        QWidget::keyPressEvent(event);
}

} // namespace bestiary
