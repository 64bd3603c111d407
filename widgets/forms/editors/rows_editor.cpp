#include "widgets/forms/editors/rows_editor.h"

#include "core/games/rows.h"
#include "widgets/controls/keyboard.h"
#include "widgets/controls/picker.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/offer_links.h"
#include "widgets/forms/editors/parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableWidget>

#include <algorithm>

namespace bestiary {
namespace {

constexpr int CellRole = Qt::UserRole;

/// Edits a cell as its column's field says, and hands the text on. The file then fills the table.
class RowDelegate final : public QStyledItemDelegate {
public:
    using Take = std::function<void(int row, int column, const QString &text)>;

    RowDelegate(QObject *parent, Binding list, Take take)
        : QStyledItemDelegate(parent), m_list(std::move(list)), m_take(std::move(take)) {}

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &,
                          const QModelIndex &index) const override {
        const Field &field = *m_list.field.item->fields.at(size_t(index.column()));
        if (field.choices.isEmpty()) {
            auto *line = new QLineEdit(parent);
            line->setAccessibleName(field.label.toString());
            if (!field.registry.isEmpty())
                line->setCompleter(completerOf(m_list.form.completions(field), line));
            return line;
        }
        auto *box = new QComboBox(parent);
        box->setAccessibleName(field.label.toString());
        for (const Field::Choice &choice : field.choices)
            box->addItem(choice.label.toString(), choice.value);
        connect(box, &QComboBox::activated, this, [this, box, row = index.row(), column = index.column()] {
            m_take(row, column, box->currentData().toString());
        });
        return box;
    }

    void setEditorData(QWidget *editor, const QModelIndex &index) const override {
        if (auto *box = qobject_cast<QComboBox *>(editor))
            box->setCurrentIndex(box->findData(index.data(CellRole)));
        else if (auto *line = static_cast<QLineEdit *>(editor); !line->isModified())
            line->setText(index.data(CellRole).toString());
    }

    void setModelData(QWidget *editor, QAbstractItemModel *, const QModelIndex &index) const override {
        if (const auto *line = qobject_cast<QLineEdit *>(editor);
            line && line->text() != index.data(CellRole).toString())
            m_take(index.row(), index.column(), line->text());
    }

private:
    Binding m_list;
    Take m_take;
};

} // namespace

class RowsTable final : public QTableWidget, public HoldsTyping {
public:
    /// Returns whether it has used the key.
    std::function<bool(const QKeyEvent *)> keyPressed;

    void commitTyping() override {
        if (QWidget *editor = indexWidget(currentIndex()); editor && state() == EditingState)
            commitData(editor);
    }

    /// What is half typed belongs to the rows that it was typed in.
    void dropTyping() {
        if (QWidget *editor = indexWidget(currentIndex()); editor && state() == EditingState)
            closeEditor(editor, QAbstractItemDelegate::NoHint);
    }

private:
    void keyPressEvent(QKeyEvent *event) override {
        if (state() != EditingState && isEnter(event->key()))
            QAbstractItemView::edit(currentIndex());
        else if (state() == EditingState || !keyPressed(event))
            QTableWidget::keyPressEvent(event);
    }
};

RowsEditor::RowsEditor(const Binding &binding)
    : Editor(binding),
      m_table(new RowsTable),
      m_add(linkButton("+ " + binding.field.addLabel.toString())),
      m_paste(linkButton(tr("Paste a list"))),
      m_remove(linkButton(tr("Remove"))),
      m_offers(new OfferLinks(binding)) {

    QStringList headings;
    for (const Field *field : binding.field.item->fields)
        headings << field->label.toString();
    m_table->setObjectName("rows:" + binding.address.toString());
    m_table->setAccessibleName(binding.label());
    m_table->setColumnCount(int(headings.size()));
    m_table->setHorizontalHeaderLabels(headings);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance(u'n') * 13);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setSectionsClickable(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setTabKeyNavigation(false);
    m_table->setItemDelegate(new RowDelegate(
        m_table, binding, [this](int row, int column, const QString &text) { setCell(row, column, text); }));
    m_table->keyPressed = [this](const QKeyEvent *event) {
        if (event->matches(QKeySequence::Copy))
            copy();
        else if (event->matches(QKeySequence::Paste) && m_paste->isEnabled())
            paste();
        else if (event->key() == Qt::Key_Delete && m_paste->isEnabled())
            removeChosen();
        else
            return false;
        return true;
    };
    m_add->setObjectName("add:" + binding.address.toString());
    m_paste->setObjectName("paste:" + binding.address.toString());
    m_paste->setToolTip(tr("Adds what you have copied from a web page, a spreadsheet or another file."));
    m_remove->setObjectName("remove:" + binding.address.toString());

    QBoxLayout *links = row(nullptr, 16);
    for (QPushButton *link : {m_add, m_paste, m_remove})
        links->addWidget(link);
    links->addStretch();
    body()->addWidget(fieldCaption(binding));
    body()->addLayout(inset(m_table));
    body()->addLayout(links);
    body()->addWidget(m_offers, 0, Qt::AlignLeft);
    connect(m_add, &QPushButton::clicked, this, &RowsEditor::startAdding);
    connect(m_paste, &QPushButton::clicked, this, &RowsEditor::paste);
    connect(m_remove, &QPushButton::clicked, this, &RowsEditor::removeChosen);
    connect(m_table, &QTableWidget::itemSelectionChanged, this,
            [this] { m_remove->setVisible(m_paste->isEnabled() && !chosenRows().isEmpty()); });
}

const Rows &RowsEditor::rows() const {
    return dynamic_cast<const Rows &>(*binding().form.values);
}

QStringList RowsEditor::entries() const {
    const Effective list = binding().value();
    QStringList all;
    for (size_t index = 0; list.node().isArray() && index < list.node().children.size(); ++index) {
        const json::Node &entry = list.node().children[index];
        all << (entry.isString() ? entry.string
                                 : QString::fromUtf8(list.document->source(entry.span)).simplified());
    }
    return all;
}

QList<int> RowsEditor::chosenRows() const {
    QList<int> chosen;
    for (const QModelIndex &index : m_table->selectionModel()->selectedRows())
        chosen << index.row();
    std::ranges::sort(chosen);
    return chosen;
}

void RowsEditor::fill(const Diagnostics &problems) {
    constexpr int mostInSight = 10;
    constexpr qsizetype mostRows = 5000;
    QHash<QString, Severity> worst;
    for (const Diagnostic &problem : problems) {
        Severity &severity = worst[problem.pointer.tokens().value(binding().address.depth())];
        severity = std::max(severity, problem.severity);
    }
    const QStringList all = entries().mid(0, mostRows);
    const QVariant colour = binding().value().isWritten() ? QVariant() : theme::color(theme::Role::Dim);
    m_table->setRowCount(int(all.size()));
    for (int row = 0; row < all.size(); ++row) {
        const QStringList cells = rows().cellsOf(all[row]);
        for (int column = 0; column < cells.size(); ++column) {
            if (!m_table->item(row, column))
                m_table->setItem(row, column, new QTableWidgetItem);
            QTableWidgetItem *item = m_table->item(row, column);
            const Field &field = *binding().field.item->fields.at(size_t(column));
            const Field::Choice *choice = field.choice(cells[column]);
            item->setText(choice ? choice->label.toString()
                                 : binding().form.values->nameOf(field, cells[column]));
            item->setData(CellRole, cells[column]);
            item->setData(Qt::ForegroundRole, colour);
        }
        const auto severity = worst.constFind(QString::number(row));
        m_table->item(row, int(cells.size()) - 1)
            ->setData(Qt::DecorationRole, severity == worst.cend() ? QVariant() : iconOf(*severity));
    }
    m_table->setVisible(!all.isEmpty());
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height() + 2 * m_table->frameWidth() +
                            std::min(m_table->rowCount(), mostInSight) *
                                m_table->verticalHeader()->defaultSectionSize());
}

void RowsEditor::display(Diagnostics &problems) {
    const QString file = binding().form.values->subject().creature.file;
    if (std::exchange(m_file, file) != file) {
        m_table->dropTyping();
        m_table->clearSelection();
    }
    fill(problems);
    const Effective list = binding().value();
    const bool canEdit = !binding().form.readOnly && (list.node().isArray() || !list.isWritten());
    m_table->setEditTriggers(canEdit ? QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                                           QAbstractItemView::AnyKeyPressed
                                     : QAbstractItemView::EditTriggers(QAbstractItemView::NoEditTriggers));
    m_add->setEnabled(canEdit);
    m_paste->setEnabled(canEdit);
    m_remove->setVisible(canEdit && !chosenRows().isEmpty());
    m_offers->refresh();
}

void RowsEditor::submit(const Text &label, const QList<json::Edit> &edits, const QList<Text> &notes) {
    const Values &values = *binding().form.values;
    // Each edit of an inherited list would copy it afresh, so the rest wait until the first has.
    ChangeSet step = values.edit(label, edits.first());
    const auto theRest = [creature = values.subject().creature, label, edits](const Snapshot &files) {
        const auto now = valuesOf({files, creature});
        ChangeSet rest;
        for (const json::Edit &edit : edits.mid(1))
            rest.changes += now->edit(label, edit).changes;
        return rest;
    };
    if (edits.size() > 1)
        step.changes << Change{values.subject().creature.file, Deferred{theRest}};
    step.notes = notes;
    binding().form.submit(step, Gesture::None);
}

void RowsEditor::setCell(int row, int column, const QString &text) {
    FormContext &form = binding().form;
    if (!form.values || form.readOnly || form.isRefreshing || row >= entries().size())
        return;
    const auto entry = rows().withCell(entries().at(row), column, text);
    form.refuse(binding().address, entry ? Text() : entry.failure().message);
    if (entry && *entry != entries().at(row))
        form.submit(form.values->assign(binding().address / row, json::quoted(*entry)), Gesture::None);
}

void RowsEditor::startAdding() {
    const Field &item = *binding().field.item;
    const Picker::Options options{tr("Search, or type a name"),
                                  binding().form.completions(*item.fields.back()), true};
    Picker::openUnder(m_add, 340, options, [this, &item](const QString &name) {
        // It goes below the chosen row, and starts as that one is.
        const QStringList all = entries();
        const int above = chosenRows().isEmpty() ? -1 : chosenRows().last();
        const QString model = all.value(above, json::Document::parse(item.example).root.string);
        const auto entry = rows().withCell(model, qsizetype(item.fields.size()) - 1, name);
        if (!entry)
            return;
        const json::Pointer place = binding().address / (above < 0 ? all.size() : above + 1);
        const QByteArray text = json::quoted(*entry);
        submit(binding().field.addLabel, {above < 0 ? json::Edit(json::Set{binding().address / "-", text})
                                                    : json::Insert{place, text}});
        binding().form.reveal(place);
    });
}

void RowsEditor::paste() {
    const Rows::Pasted pasted = rows().entriesIn(QApplication::clipboard()->text());
    const QStringList present = entries();
    QList<json::Edit> edits;
    for (const QString &entry : pasted.entries) {
        if (!present.contains(entry))
            edits << json::Set{binding().address / "-", json::quoted(entry)};
    }
    binding().form.refuse(binding().address, !edits.isEmpty() ? Text()
                                             : pasted.entries.isEmpty()
                                                 ? Text::tr("Copy a list first, with one entry on each line.")
                                                 : Text::tr("It has all of those already."));
    if (edits.isEmpty())
        return;
    QList<Text> notes;
    if (!pasted.skipped.isEmpty())
        notes << Text::tr("Nothing was found in %n line(s), such as “%1”.", nullptr, pasted.skipped.size())
                     .arg(pasted.skipped.first().left(60));
    submit(Text::tr("Paste into “%1”").arg(binding().field.label), edits, notes);
    binding().form.reveal(binding().address / (entries().size() - 1));
}

void RowsEditor::copy() const {
    const QStringList all = entries();
    QStringList lines;
    for (const int row : chosenRows())
        lines << all.value(row);
    QApplication::clipboard()->setText(lines.join(u'\n'));
}

void RowsEditor::removeChosen() {
    QList<json::Edit> edits;
    for (const int row : chosenRows())
        edits.prepend(json::Remove{binding().address / row});
    m_table->clearSelection();
    if (!edits.isEmpty())
        submit(Text::tr("Remove from “%1”").arg(binding().field.label), edits);
}

QWidget *RowsEditor::reveal(const json::Pointer &target) {
    bool isRow = false;
    const int row = target.tokens().value(binding().address.depth()).toInt(&isRow);
    if (isRow && row < m_table->rowCount())
        m_table->setCurrentCell(row, std::max(m_table->columnCount() - 2, 0),
                                QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (m_table->rowCount() == 0 || target == binding().address / "-")
        return m_add;
    return m_table;
}

} // namespace bestiary
