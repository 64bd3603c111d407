#include "widgets/dialogs/form_dialog.h"

#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/small_widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace bestiary {

FormDialog::FormDialog(QWidget *parent, const QString &title, const QString &verb)
    : Dialog(parent),
      m_rows(new QFormLayout),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)),
      m_objection(wrappingLabel({}, "warning")) {
    setWindowTitle(title);
    setMinimumWidth(fontMetrics().averageCharWidth() * 92);
    m_rows->setHorizontalSpacing(14);
    m_rows->setVerticalSpacing(8);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_objection->setObjectName("objection");
    m_objection->setMinimumHeight(fontMetrics().lineSpacing() * 2);
    m_objection->setAlignment(Qt::AlignTop);
    m_buttons->button(QDialogButtonBox::Ok)->setText(verb);
    QBoxLayout *layout = makeColumn();
    layout->addLayout(m_rows, 1);
    layout->addWidget(m_objection);
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::addPanel(QWidget *panel) {
    m_rows->addRow(panel);
}

void FormDialog::reconsider() {
    m_objection->setText(objection().toString());
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(m_objection->text().isEmpty());
}

void FormDialog::showEvent(QShowEvent *event) {
    reconsider();
    for (int line = 0; line < m_rows->rowCount(); ++line) {
        const QLayoutItem *field = m_rows->itemAt(line, QFormLayout::FieldRole);
        QWidget *input = field ? field->widget() : nullptr;
        if (const auto *label = input && !input->inherits("QLabel")
                                    ? qobject_cast<QLabel *>(m_rows->labelForField(input))
                                    : nullptr)
            input->setAccessibleName(label->text());
    }
    const QList<QLineEdit *> lines = findChildren<QLineEdit *>();
    if (const auto first = std::ranges::find_if_not(lines, &QWidget::isHidden); first != lines.end()) {
        (*first)->setFocus();
        (*first)->selectAll();
    }
    QDialog::showEvent(event);
}

QLineEdit *FormDialog::addLine(const QString &name, const QString &label, const QString &text) {
    auto *line = new QLineEdit(text);
    line->setCursorPosition(0);
    line->setObjectName(name);
    m_rows->addRow(label, line);
    connect(line, &QLineEdit::textChanged, this, &FormDialog::reconsider);
    return line;
}

QLineEdit *FormDialog::addPath(const QString &name, const QString &label,
                               const std::function<QString(const QString &)> &browse) {
    auto *line = new QLineEdit;
    line->setObjectName(name);
    line->setAccessibleName(label);
    auto *button = new QPushButton(tr("Browse…"));
    button->setAccessibleDescription(label);
    button->setAutoDefault(false);
    QBoxLayout *both = row();
    both->addWidget(line);
    both->addWidget(button);
    m_rows->addRow(label, both);
    connect(button, &QPushButton::clicked, this, [line, browse] {
        if (const QString chosen = browse(line->text()); !chosen.isEmpty())
            line->setText(QDir::toNativeSeparators(chosen));
    });
    return line;
}

QLineEdit *FormDialog::addFolder(const QString &name, const QString &label, const QString &path) {
    QLineEdit *line = addPath(name, label, [this, name, label](const QString &old) {
        return file_dialogs::destination({.parent = this, .purpose = name, .title = label, .current = old});
    });
    line->setText(QDir::toNativeSeparators(path));
    connect(line, &QLineEdit::textChanged, this, &FormDialog::reconsider);
    return line;
}

QLineEdit *FormDialog::addFile(const QString &name, const QString &label, const QString &filter) {
    return addPath(name, label, [this, name, label, filter](const QString &old) {
        return file_dialogs::openFile({this, name, label, filter, {}, old});
    });
}

void FormDialog::addWarnings(const QList<Text> &warnings) {
    for (const Text &warning : warnings.mid(0, 5))
        m_rows->addRow(wrappingLabel(warning.toString(), "warning"));
}

void FormDialog::addAside(QWidget *panel) {
    auto *whole = static_cast<QBoxLayout *>(layout());
    whole->removeItem(m_rows);
    m_rows->setParent(nullptr);
    QBoxLayout *both = row(nullptr, 18);
    whole->insertLayout(0, both, 1);
    both->addLayout(m_rows, 1);
    both->addWidget(panel);
    setMinimumWidth(minimumWidth() + both->spacing() + panel->minimumWidth());
}

void FormDialog::addChoices(const QString &label, const QStringList &all, const QStringList &checked) {
    QBoxLayout *boxes = row(nullptr, 16);
    for (const QString &choice : all) {
        auto *box = new QCheckBox(choice);
        box->setObjectName(choice);
        box->setChecked(checked.contains(choice));
        connect(box, &QCheckBox::toggled, this, &FormDialog::reconsider);
        boxes->addWidget(box);
        m_choices << box;
    }
    boxes->addStretch();
    m_rows->addRow(label, boxes);
}

QStringList FormDialog::checkedChoices() const {
    QStringList checked;
    for (const QCheckBox *box : m_choices) {
        if (box->isChecked())
            checked << box->objectName();
    }
    return checked;
}

} // namespace bestiary
