#include "widgets/panels/creature_table.h"

#include "core/operations/overriding.h"
#include "widgets/controls/picker.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/panels/cell_delegate.h"
#include "widgets/panels/table_header.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QShortcut>
#include <QSortFilterProxyModel>
#include <QTableView>
#include <QToolButton>

#include <algorithm>

namespace bestiary {
namespace {

void listColumns(const Field &field, const json::Pointer &pointer, const QString &block,
                 QList<Picker::Entry> &entries) {
    // A block that may also be written as a bare value still has its members.
    if (field.type == Field::Type::Either && field.fields.size() == 2 && field.fields.back()->hidden &&
        field.fields.front()->type == Field::Type::Object) {
        for (const Field *member : field.fields.front()->fields)
            listColumns(*member, pointer / member->key, field.label.toString(), entries);
        return;
    }
    if (field.type != Field::Type::Object && field.type != Field::Type::Map) {
        entries << Picker::Entry{pointer.toString(), field.label.toString(), block, field.help.toString(),
                                 pointer.toString()};
        return;
    }
    for (const Field *member : field.fields)
        listColumns(*member, pointer / member->key, pointer.isRoot() ? QString() : field.label.toString(),
                    entries);
}

/// A spreadsheet would run text that starts like a formula, and split it at tabs, line ends and quotes.
QString forSpreadsheet(const QString &text) {
    static const QRegularExpression formula(R"(^(?!-\d+(\.\d+)?$)[=+\-@"])");
    const QString line = text.simplified();
    return line.contains(formula) ? u'\'' + line : line;
}

} // namespace

CreatureTable::CreatureTable(const ThumbnailSource &thumbnails, QWidget *parent)
    : QWidget(parent),
      m_model(new CreatureModel(this)),
      m_sorted(new QSortFilterProxyModel(this)),
      m_view(new QTableView),
      m_choosePacks(new QToolButton),
      m_editMany(new QPushButton),
      m_libraryBar(new QWidget),
      m_target(new QComboBox),
      m_override(new QPushButton) {
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(CreatureModel::SortRole);
    m_sorted->setSortCaseSensitivity(Qt::CaseInsensitive);
    m_sorted->setFilterRole(CreatureModel::FilterRole);
    m_sorted->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_sorted->setFilterKeyColumn(-1);
    m_view->setAccessibleName(tr("Table of creatures"));
    m_view->setHorizontalHeader(new TableHeader);
    m_view->setCornerWidget(new QWidget); // Or the style draws a box between the scroll bars.
    m_view->setModel(m_sorted);
    m_view->setItemDelegate(new CellDelegate(m_model, [this, thumbnails](const QModelIndex &index) {
        return thumbnails(rowAt(index.row()).status.creature);
    }));
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder); // Pack by pack, until it is sorted.
    m_view->setSortingEnabled(true);
    m_view->setTabKeyNavigation(false);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(CellDelegate::rowHeight(fontMetrics()));
    m_view->horizontalHeader()->setResizeContentsPrecision(50);
    m_view->horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);

    QBoxLayout *layout = column(this);
    layout->addLayout(makeBar());
    layout->addWidget(m_view, 1);
    layout->addWidget(makeLibraryBar());
    setFocusProxy(m_view);
    connectView();
}

QLayout *CreatureTable::makeBar() {
    auto *filter = new QLineEdit;
    filter->setObjectName("table-filter");
    filter->setPlaceholderText(tr("Filter rows"));
    filter->setAccessibleName(tr("Filter rows"));
    filter->setClearButtonEnabled(true);
    m_choosePacks->setObjectName("table-packs");
    m_choosePacks->setPopupMode(QToolButton::InstantPopup);
    m_choosePacks->setMenu(new QMenu(m_choosePacks));
    m_choosePacks->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
    auto *addColumn = new QPushButton(tr("Add column…"));
    addColumn->setObjectName("add-column");
    addColumn->setToolTip(tr("Right-click a heading to take its column away."));
    auto *copy = new QPushButton(tr("Copy"));
    copy->setToolTip(tr("Copies the selection, or else the whole table, for a spreadsheet."));
    m_editMany->setObjectName("edit-many");
    QBoxLayout *bar = row();
    bar->setContentsMargins(8, 8, 8, 8);
    for (QWidget *widget : QWidgetList{filter, m_choosePacks, addColumn, m_editMany, copy})
        bar->addWidget(widget);

    const auto copyText = [this] { QGuiApplication::clipboard()->setText(asText()); };
    connect(copy, &QPushButton::clicked, this, copyText);
    connect(new QShortcut(QKeySequence::Copy, m_view, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, this, copyText);
    connect(filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_sorted->setFilterFixedString(text);
        refreshButtons();
    });
    connect(m_choosePacks->menu(), &QMenu::aboutToShow, this, &CreatureTable::fillPackMenu);
    connect(addColumn, &QPushButton::clicked, this, [this, addColumn] { chooseColumn(addColumn); });
    connect(m_editMany, &QPushButton::clicked, this, &CreatureTable::requestBulkEdit);
    return bar;
}

QWidget *CreatureTable::makeLibraryBar() {
    auto *caption = new QLabel(tr("An edit of a read-only creature overrides it in"));
    caption->setBuddy(m_target);
    m_target->setObjectName("override-target");
    m_target->setAccessibleName(tr("The pack for overrides"));
    m_target->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_target->setMaximumWidth(fontMetrics().averageCharWidth() * 36);
    m_override->setObjectName("override-many");
    keepRoomWhenHidden(m_override);
    m_override->setToolTip(tr("Copies their files into that pack as they are."));
    QBoxLayout *bar = row(m_libraryBar, 8);
    bar->setContentsMargins(10, 6, 8, 6);
    bar->addWidget(caption);
    bar->addWidget(m_target);
    bar->addStretch();
    bar->addWidget(m_override);
    connect(m_target, &QComboBox::activated, this, [this] { m_chosenTarget = target(); });
    connect(m_override, &QPushButton::clicked, this, [this] { emit overrideRequested(readOnlyInPlay()); });
    return m_libraryBar;
}

void CreatureTable::connectView() {
    connect(m_model, &CreatureModel::edited, this, &CreatureTable::edited, Qt::QueuedConnection);
    connect(m_sorted, &QAbstractItemModel::modelReset, m_view, &QTableView::resizeColumnsToContents);
    connect(m_sorted, &QAbstractItemModel::modelReset, this, &CreatureTable::refreshButtons);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CreatureTable::refreshButtons);
    connect(m_view->horizontalHeader(), &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        const QHeaderView *header = m_view->horizontalHeader();
        showMenu(header->logicalIndexAt(position), {}, header->mapToGlobal(position));
    });
    connect(m_view, &QWidget::customContextMenuRequested, this, [this] {
        const QModelIndex cell = m_view->currentIndex();
        showMenu(cell.column(), cell, m_view->viewport()->mapToGlobal(m_view->visualRect(cell).bottomLeft()));
    });
    connect(m_view, &QTableView::activated, this, [this](const QModelIndex &index) {
        if (index.column() == 0)
            emit creatureChosen(QString(rowAt(index.row()).status.creature.file));
    });
}

void CreatureTable::present(const Snapshot &files, const QList<PackStatus> &packs, const Pack &current) {
    m_files = files;
    m_game = current.game;
    m_packs = packs;
    m_packs.removeIf([&](const PackStatus &status) {
        return status.pack.game != m_game || (status.pack.isLibrary && status.creatures.isEmpty());
    });
    showTargets(current);
    showRows();
}

void CreatureTable::showRows() {
    const auto isShown = [&](const PackStatus &status) {
        return !m_hidden.contains(status.pack.roots.first());
    };
    const qsizetype shown = std::ranges::count_if(m_packs, isShown);
    m_choosePacks->setText(tr("Packs: %1 of %2").arg(shown).arg(m_packs.size()));
    m_choosePacks->setVisible(m_packs.size() > 1 || shown < m_packs.size());
    m_libraryBar->setVisible(std::ranges::any_of(m_packs, [&](const PackStatus &status) {
        return isShown(status) && isReadOnly(m_files, status.pack);
    }));
    m_model->present(m_files, *m_game, tableRows(m_files, m_packs, *m_game, m_hidden));
    refreshButtons();
}

void CreatureTable::repaintRows() {
    m_view->viewport()->update();
}

void CreatureTable::showTargets(const Pack &current) {
    m_target->clear();
    for (const PackStatus &status : std::as_const(m_packs)) {
        if (!status.pack.isLoose && !isReadOnly(m_files, status.pack))
            m_target->addItem(status.name, status.pack.roots.first());
    }
    m_target->addItem(tr("a new pack"), QString());
    const int chosen = m_chosenTarget ? m_target->findData(*m_chosenTarget) : -1;
    m_target->setCurrentIndex(chosen >= 0 ? chosen : std::max(0, m_target->findData(current.roots.first())));
}

QString CreatureTable::target() const {
    return m_target->currentData().toString();
}

void CreatureTable::setTarget(const QString &root) {
    m_chosenTarget = root;
    m_target->setCurrentIndex(m_target->findData(root));
}

void CreatureTable::fillPackMenu() {
    QMenu *menu = m_choosePacks->menu();
    menu->clear();
    for (const PackStatus &status : std::as_const(m_packs)) {
        const QString root = status.pack.roots.first();
        const QString name = status.pack.isLibrary ? tr("%1 (library)").arg(status.name) : status.name;
        QAction *action = menu->addAction(theme::plainCaption(name), this, [this, root] {
            if (!m_hidden.remove(root))
                m_hidden << root;
            showRows();
        });
        action->setCheckable(true);
        action->setChecked(!m_hidden.contains(root));
    }
}

void CreatureTable::commitTyping() {
    if (QWidget *editor = m_view->indexWidget(m_view->currentIndex())) {
        emit m_view->itemDelegate()->commitData(editor);
        emit m_view->itemDelegate()->closeEditor(editor);
    }
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall); // The model's edits are queued.
}

const TableRow &CreatureTable::rowAt(int shown) const {
    return m_model->rowAt(m_sorted->mapToSource(m_sorted->index(shown, 0)).row());
}

QList<int> CreatureTable::rowsInPlay() const {
    const QItemSelection selection = m_view->selectionModel()->selection();
    std::vector<bool> isInPlay(size_t(m_sorted->rowCount()), selection.isEmpty());
    for (const QItemSelectionRange &range : selection) {
        for (int shown = range.top(); range.isValid() && shown <= range.bottom(); ++shown)
            isInPlay[size_t(shown)] = true;
    }
    QList<int> rows;
    for (int shown = 0; shown < m_sorted->rowCount(); ++shown) {
        if (isInPlay[size_t(shown)])
            rows << shown;
    }
    return rows;
}

QList<Creature> CreatureTable::creaturesInPlay() const {
    QList<Creature> creatures;
    for (const int shown : rowsInPlay())
        creatures << rowAt(shown).status.creature;
    return creatures;
}

QList<Creature> CreatureTable::creaturesToCompare() const {
    if (m_view->selectionModel()->selectedIndexes().size() != 1)
        return creaturesInPlay();
    QList<Creature> creatures;
    for (int shown = 0; shown < m_sorted->rowCount(); ++shown)
        creatures << rowAt(shown).status.creature;
    return creatures;
}

QList<Creature> CreatureTable::readOnlyInPlay() const {
    QList<Creature> creatures;
    for (const int shown : rowsInPlay()) {
        if (rowAt(shown).isReadOnly)
            creatures << rowAt(shown).status.creature;
    }
    return creatures;
}

void CreatureTable::refreshButtons() {
    const qsizetype count = rowsInPlay().size();
    m_editMany->setText(Text::tr("Edit %n row(s)…", nullptr, count).toString());
    m_editMany->setEnabled(count > 0 && !std::ranges::all_of(m_model->columns(), &TableColumn::computed));
    const qsizetype readOnly = readOnlyInPlay().size();
    m_override->setText(Text::tr("Override %n row(s)", nullptr, readOnly).toString());
    m_override->setVisible(readOnly > 0);
}

void CreatureTable::requestBulkEdit() {
    const TableColumn current = m_model->columns().value(m_view->currentIndex().column() - 1);
    QList<json::Pointer> fields;
    for (const TableColumn &column : m_model->columns()) {
        if (!column.computed)
            fields << column.address;
    }
    emit bulkEditRequested(creaturesInPlay(), fields, std::max(0, int(fields.indexOf(current.address))));
}

QString CreatureTable::asText() const {
    const QItemSelectionModel *selection = m_view->selectionModel();
    QList<int> columns;
    for (int place = 0; place < m_sorted->columnCount(); ++place) {
        if (const int logical = m_view->horizontalHeader()->logicalIndex(place);
            logical == 0 || !selection->hasSelection() || selection->columnIntersectsSelection(logical))
            columns << logical;
    }
    QString text;
    for (const int shown : QList{-1} + rowsInPlay()) {
        QStringList cells;
        for (const int logical : std::as_const(columns))
            cells << forSpreadsheet(
                (shown < 0 ? m_sorted->headerData(logical, Qt::Horizontal, CreatureModel::CopyRole)
                           : m_sorted->index(shown, logical).data())
                    .toString());
        text += cells.join(u'\t') + u'\n';
    }
    return text;
}

void CreatureTable::chooseColumn(QWidget *button) {
    if (!m_game)
        return;
    Picker::Options options{tr("Search the fields")};
    QHash<QString, const ComputedColumn *> computed;
    if (const ComputedColumns *offered = m_game->computedColumns()) {
        for (const ComputedColumn &column : offered->all()) {
            computed.insert(column.id, &column);
            options.entries << Picker::Entry{column.id, column.label.toString(), tr("Worked out"),
                                             column.help.toString(), column.id};
        }
    }
    listColumns(m_game->schema().root(), {}, {}, options.entries);
    const auto columnOf = [computed](const QString &id) {
        return TableColumn{json::Pointer::parse(id).value_or(json::Pointer()), computed.value(id)};
    };
    options.entries.removeIf(
        [&](const Picker::Entry &entry) { return m_model->columns().contains(columnOf(entry.id)); });
    Picker::openUnder(button, 400, options, [this, columnOf](const QString &id) {
        m_model->setColumns(m_model->columns() + QList{columnOf(id)});
        m_view->scrollTo(m_sorted->index(0, m_sorted->columnCount() - 1));
    });
}

void CreatureTable::showMenu(int column, const QModelIndex &cell, QPoint globalPosition) {
    if (column < 0)
        return;
    QMenu menu(this);
    menu.addAction(tr("Sort ascending"), this, [&] { m_view->sortByColumn(column, Qt::AscendingOrder); });
    menu.addAction(tr("Sort descending"), this, [&] { m_view->sortByColumn(column, Qt::DescendingOrder); });
    menu.addAction(tr("Remove this column"), this,
                   [&] {
                       QList<TableColumn> columns = m_model->columns();
                       columns.removeAt(column - 1);
                       m_model->setColumns(columns);
                   })
        ->setEnabled(column > 0);
    if (cell.isValid())
        addCellActions(menu, m_sorted->mapToSource(cell));
    menu.exec(globalPosition);
}

void CreatureTable::addCellActions(QMenu &menu, const QModelIndex &cell) {
    const TableRow &row = m_model->rowAt(cell.row());
    const Creature creature = row.status.creature;
    menu.addSeparator();
    if (const auto original = m_model->fieldAt(cell.column()) ? m_model->originalAt(cell) : std::nullopt) {
        const CellEdit revert{creature, m_model->columns()[cell.column() - 1].address,
                              original->isWritten ? std::optional(original->value) : std::nullopt};
        menu.addAction(tr("Use the library's value"), this, [this, revert] { emit edited(revert); });
    }
    menu.addAction(row.isReadOnly ? tr("Duplicate into my pack…") : tr("Duplicate…"), this,
                   [this, creature] { emit duplicateRequested(creature); })
        ->setEnabled(!creature.pack.isLoose);
}

} // namespace bestiary
