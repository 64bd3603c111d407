#include "widgets/dialogs/conflict_dialog.h"

#include "core/document/difference.h"
#include "widgets/controls/painting.h"
#include "widgets/controls/small_widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>

namespace bestiary {
namespace {

using Kind = DifferenceLine::Kind;

bool isText(const Content &content) {
    return !content || !content->contains('\0');
}

void append(QTextCursor &cursor, const DifferenceLine &line) {
    constexpr qsizetype longestShown = 2000;
    QTextBlockFormat block;
    QTextCharFormat letters;
    const bool differs = line.kind == Kind::OnlyFirst || line.kind == Kind::OnlySecond;
    letters.setForeground(theme::color(differs ? theme::Role::Text : theme::Role::Dim));
    if (differs)
        block.setBackground(
            tintOf(line.kind == Kind::OnlyFirst ? theme::Role::Warning : theme::Role::Accent, 0.25F));
    if (!cursor.atStart())
        cursor.insertBlock();
    cursor.setBlockFormat(block);
    const QString theirs = ConflictDialog::tr("on disk");
    const QString mine = ConflictDialog::tr("yours");
    const QString side = line.kind == Kind::OnlyFirst ? theirs : differs ? mine : QString();
    const QString text = line.kind == Kind::Gap            ? "…"
                         : line.text.size() > longestShown ? line.text.left(longestShown) + "…"
                                                           : line.text;
    cursor.insertText(side.leftJustified(std::max(theirs.size(), mine.size()) + 2) + text, letters);
}

QWidget *viewOf(QList<DifferenceLine> lines) {
    constexpr qsizetype mostShown = 5000;
    if (lines.size() > mostShown)
        lines = lines.first(mostShown) << DifferenceLine{Kind::Gap};
    auto *view = new QPlainTextEdit;
    view->setObjectName("difference");
    view->setAccessibleName(ConflictDialog::tr("Difference"));
    view->setReadOnly(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setUndoRedoEnabled(false);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    view->setMinimumHeight(view->fontMetrics().lineSpacing() * 18);
    QTextCursor cursor(view->document());
    cursor.beginEditBlock();
    for (const DifferenceLine &line : std::as_const(lines))
        append(cursor, line);
    cursor.endEditBlock();
    view->moveCursor(QTextCursor::Start);
    return view;
}

} // namespace

ConflictDialog::ConflictDialog(QWidget *parent, const Conflict &conflict, const QString &keepVerb,
                               qsizetype others)
    : Dialog(parent),
      m_forAll(new QCheckBox(Text::tr("Do the same for %n more file(s)", nullptr, others).toString())) {
    setWindowTitle(tr("Changed by another program"));
    setMinimumWidth(fontMetrics().averageCharWidth() * 100);
    QBoxLayout *layout = makeColumn();
    const QString headline =
        !conflict.theirs ? tr("Another program has deleted or locked %1, which you have changed.")
        : !conflict.mine ? tr("Another program has changed %1, which you have deleted.")
                         : tr("Another program has changed %1 since you began editing it.");
    layout->addWidget(wrappingLabel(headline.arg(conflict.name)));

    const QByteArray theirs = conflict.theirs.value_or(QByteArray());
    const QByteArray mine = conflict.mine.value_or(QByteArray());
    if (!isText(conflict.theirs) || !isText(conflict.mine)) {
        if (conflict.theirs && conflict.mine)
            layout->addWidget(
                wrappingLabel(tr("It is not UTF-8 text. It has %1 bytes on disk, and yours has %2.")
                                  .arg(theirs.size())
                                  .arg(mine.size()),
                              "dim"));
    } else if (const auto lines = differenceOf(theirs, mine); lines.isEmpty()) {
        layout->addWidget(wrappingLabel(tr("The two differ only in line endings or encoding."), "dim"));
    } else {
        layout->addWidget(viewOf(lines), 1);
    }
    layout->addWidget(m_forAll);
    m_forAll->setObjectName("for-all");
    m_forAll->setVisible(others > 0);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const auto offer = [&](const QString &text, const QString &help, Choice choice) {
        QPushButton *button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setToolTip(help);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, choice] {
            m_choice = choice;
            accept();
        });
    };
    offer(conflict.mine ? keepVerb : tr("Delete it"), tr("Saving replaces what is on disk."), Choice::Mine);
    offer(!conflict.theirs ? tr("Drop my version")
          : conflict.mine  ? tr("Load its version")
                           : tr("Keep the file"),
          tr("What is on disk stays as it is."), Choice::Theirs);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setFocus();
}

ConflictDialog::Choice ConflictDialog::ask() {
    exec();
    return m_choice;
}

bool ConflictDialog::appliesToOthers() const {
    return m_forAll->isChecked();
}

} // namespace bestiary
