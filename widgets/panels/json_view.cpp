#include "widgets/panels/json_view.h"

#include "widgets/controls/notes.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/panels/code_edit.h"
#include "widgets/panels/find_bar.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace bestiary {

JsonView::JsonView(QWidget *parent)
    : QWidget(parent), m_editor(new CodeEdit), m_find(new FindBar(m_editor)), m_notes(new Notes) {
    m_editor->setAccessibleName(tr("JSON text"));
    m_notes->layout()->setContentsMargins(10, 8, 10, 8);
    setFocusProxy(m_editor);
    QBoxLayout *layout = column(this);
    layout->addWidget(m_find);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_notes);
    connect(m_editor, &CodeEdit::textChanged, this, &JsonView::submitTyping);
    connect(m_editor, &CodeEdit::cursorPositionChanged, this, &JsonView::showProblemsAtCaret);
    connect(m_notes, &Notes::fixChosen, this,
            [this](const ChangeSet &fix) { emit edited(fix, Gesture::None); });
}

void JsonView::present(const Snapshot &files, const QString &file, const Diagnostics &problems,
                       const Pack &pack, Marks placing) {
    const auto document = files.json(file);
    const QString code = document->error ? document->error->code : QString();
    const bool showable = code != "too-large" && code != "unreadable";
    const QByteArray bytes = showable ? document->text : QByteArray();
    if (bytes != m_text.bytes())
        m_text = EditorText(bytes);
    if (std::exchange(m_file, file) != file) {
        const QScopedValueRollback syncing(m_syncing, true);
        m_editor->setPlainText(m_text.text());
        m_editor->setMarks({});
        m_caretAfterTyping = -1;
    }
    syncEditor();
    // Typing into UTF-16 would only garble it further; its fix converts it.
    const bool editable = showable && files.isWritable(file) && !bytes.contains('\0');
    m_editor->setTextInteractionFlags(editable ? Qt::TextEditorInteraction
                                               : Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);

    m_problems = problems;
    m_problems.removeIf([&](const Diagnostic &problem) { return problem.file != file; });
    QList<CodeEdit::Mark> marks;
    for (const Diagnostic &problem : std::as_const(m_problems))
        marks << CodeEdit::Mark{m_text.positionOf(problem.span.begin), m_text.positionOf(problem.span.end),
                                problem.severity, problem.message.toString()};
    if (placing == Marks::Place)
        m_editor->setMarks(marks);
    m_isBroken = pack.document(files, file)->error.has_value();
    m_isWritable = files.isWritable(file);
    showProblemsAtCaret();
}

void JsonView::syncEditor() {
    if (const auto difference = EditorText::between(m_editor->exactText(), m_text.text())) {
        const QScopedValueRollback syncing(m_syncing, true);
        QTextCursor cursor(m_editor->document());
        cursor.setPosition(difference->position);
        cursor.setPosition(difference->position + difference->removed, QTextCursor::KeepAnchor);
        cursor.insertText(difference->inserted);
        m_caretAfterTyping = -1;
    }
}

void JsonView::submitTyping() {
    const auto difference =
        m_syncing ? std::nullopt : EditorText::between(m_text.text(), m_editor->exactText());
    if (!difference)
        return;
    // A run of keys at one place is one undo step. A pause, a jump or a paste starts the next.
    constexpr int pause = 2000;
    const int caret = m_editor->textCursor().position();
    const bool isOneKey = difference->inserted.trimmed().size() <= 2 && difference->removed <= 2;
    const bool carriesOn = m_caretAfterTyping >= 0 && std::abs(caret - m_caretAfterTyping) <=
                                                          std::max<qsizetype>(1, difference->inserted.size());
    if (!isOneKey || !carriesOn || m_sinceTyping.hasExpired(pause))
        m_gesture = newGesture();
    m_caretAfterTyping = difference->inserted.trimmed().size() <= 2 ? caret : -1;
    m_sinceTyping.start();

    emit edited({Text::tr("Typing"), {{m_file, Retype{m_text.bytes(), {m_text.spliceFor(*difference)}}}}},
                m_gesture);
    syncEditor(); // Takes the typing back if it was refused.
}

void JsonView::showProblemsAtCaret() {
    const int line = m_editor->textCursor().blockNumber() + 1;
    Diagnostics here = m_problems;
    QString place;
    if (m_isBroken && !here.isEmpty())
        place = tr("Line %1, column %2").arg(here.last().position.line).arg(here.last().position.column);
    else
        here.removeIf([&](const Diagnostic &problem) { return problem.position.line != line; });
    m_notes->present(here, place, m_isWritable);
}

void JsonView::reveal(json::Span span) {
    QTextCursor cursor = m_editor->textCursor();
    cursor.setPosition(m_text.positionOf(span.end));
    cursor.setPosition(m_text.positionOf(span.begin), QTextCursor::KeepAnchor);
    m_editor->setTextCursor(cursor);
    m_editor->centerCursor();
    m_editor->setFocus();
}

qsizetype JsonView::caretOffset() const {
    return m_text.offsetOf(m_editor->textCursor().position());
}

void JsonView::startFind() {
    m_find->start();
}

} // namespace bestiary
