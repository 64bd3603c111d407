#include "widgets/panels/creature_model.h"

#include "core/schema/attributes.h"
#include "core/schema/typed_number.h"
#include "widgets/controls/small_widgets.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace bestiary {

QString cellText(const Field *field, const QByteArray &json) {
    const auto value = json::Document::parse(json);
    if (value.error)
        return {};
    if (const Field::Choice *choice = field ? field->choice(value.root.string) : nullptr)
        return choice->label.toString();
    if (value.root.kind == json::Kind::Bool)
        return value.root.boolean ? CreatureModel::tr("Yes") : CreatureModel::tr("No");
    const QString text = value.root.isString()
                             ? value.root.string
                             : QString::fromUtf8(json::laidOut(value, nullptr, {.oneLine = true}));
    return value.root.isNumber() && text.endsWith(".0") ? text.chopped(2) : text;
}

Result<QByteArray> cellJson(const Field &field, const QString &typed) {
    const auto value = json::Document::parse(typed.toUtf8());
    const Field &number = field.resolved({.kind = json::Kind::Number});
    const bool isNumber = number.isNumber() && (value.error || value.root.isNumber());
    if (!isNumber && !value.error && !value.root.isString() && field.accepts(value.root.kind))
        return value.text;
    const bool takesWords = field.accepts(json::Kind::String) || number.has(Trait::OrText);
    if (number.isNumber()) {
        if (auto amount = typedNumber(number, typed, &field); amount || !takesWords || looksLikeNumber(typed))
            return amount;
    }
    if (takesWords)
        return json::quoted(typed.trimmed());
    return Failure{Text::tr("“%1” is not a value for this field.").arg(typed)};
}

void CreatureModel::present(const Snapshot &files, const Game &game, const QList<TableRow> &rows) {
    const bool sameRows =
        m_game == &game && std::ranges::equal(m_rows, rows, {}, &TableRow::key, &TableRow::key);
    if (!sameRows)
        beginResetModel();
    if (std::exchange(m_game, &game) != &game)
        m_columns = usualColumns(game);
    m_files = files;
    m_rows = rows;
    QSet<QString> readOnly;
    QSet<QString> own;
    for (const TableRow &row : rows)
        (row.isReadOnly ? readOnly : own) << row.status.creature.pack.roots.first();
    m_hasSeveralPacks = readOnly.size() + own.size() > 1;
    m_hasSeveralOwn = own.size() > 1;
    forgetCells();
    if (!sameRows)
        endResetModel();
    else if (!m_rows.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void CreatureModel::setColumns(const QList<TableColumn> &columns) {
    beginResetModel();
    m_columns = columns;
    forgetCells();
    endResetModel();
}

void CreatureModel::forgetCells() {
    m_cells.assign(size_t(m_rows.size()), {});
    m_largest.clear();
    m_fields.clear();
    for (const TableColumn &column : std::as_const(m_columns))
        m_fields << (column.computed ? nullptr : m_game->schema().fieldAt({}, column.address));
}

const Field *CreatureModel::fieldAt(int column) const {
    return m_fields.value(column - 1);
}

bool CreatureModel::isNumeric(int column) const {
    const Field *field = fieldAt(column);
    return field ? field->resolved({.kind = json::Kind::Number}).isNumber() : column > 0;
}

Text CreatureModel::unitOf(const TableColumn &column) const {
    if (column.computed)
        return column.computed->unit;
    const auto fieldOf = [&](const json::Pointer &address) { return m_game->schema().fieldAt({}, address); };
    // The label of a vector's part, such as "Top", does not say what it is a part of.
    const Field *holder = fieldOf(column.address.parent());
    return holder && holder->editor == EditorKind::Vector ? fieldOf(column.address.first(1))->label
                                                          : fieldOf(column.address)->unit;
}

const CreatureModel::Cells &CreatureModel::cellsAt(int row) const {
    Cells &cells = m_cells[size_t(row)];
    if (cells.own)
        return cells;
    cells.own = cellsOf(m_files, m_rows[row].status.creature, m_columns);
    if (const std::optional<Creature> &original = m_rows[row].original)
        cells.original = cellsOf(m_files, *original, m_columns);
    for (int column = 1; const TableCell &cell : *cells.own)
        cells.texts << textOf(cell, column++);
    return cells;
}

std::optional<TableCell> CreatureModel::originalAt(const QModelIndex &index) const {
    const Cells &cells = cellsAt(index.row());
    const int place = index.column() - 1;
    if (place < 0 || !cells.original || cells.original->at(place).readsLike(cells.own->at(place)))
        return std::nullopt;
    return cells.original->at(place);
}

QString CreatureModel::textOf(const TableCell &cell, int column) const {
    if (!fieldAt(column))
        return QString::fromUtf8(cell.value);
    if (cell.number && isNumeric(column)) {
        if (const auto pair = json::Document::parse(cell.value); pair.root.children.size() == 2) {
            const auto [low, high] = std::minmax(pair.root.children[0].number, pair.root.children[1].number);
            return Text::tr("%1 to %2").arg(low).arg(high).toString();
        }
    }
    return cellText(fieldAt(column), cell.value);
}

QVariant CreatureModel::barOf(const TableCell &cell, int column) const {
    if (!cell.number || !isNumeric(column))
        return {};
    if (!m_largest.contains(column)) {
        double largest = 0;
        for (int row = 0; row < rowCount(); ++row) {
            for (const auto &cells : {cellsAt(row).own, cellsAt(row).original})
                largest = std::max(largest, cells ? std::abs(cells->at(column - 1).number.value_or(0)) : 0);
        }
        m_largest.insert(column, largest);
    }
    const double share = std::abs(*cell.number) / m_largest[column];
    return std::isfinite(share) ? share : 0.0;
}

QString CreatureModel::originOf(const TableRow &row) const {
    if (row.original)
        return m_hasSeveralOwn ? tr("Overridden in %1").arg(row.packName) : tr("Overridden");
    if (row.status.creature.pack.isLibrary)
        return tr("%1 (library)").arg(row.packName);
    return m_hasSeveralPacks ? row.packName : QString();
}

Diagnostics CreatureModel::problemsAt(const QModelIndex &index) const {
    Diagnostics here;
    const TableRow &row = m_rows[index.row()];
    for (const Diagnostic &problem : row.status.problems) {
        const bool isHere =
            index.column() == 0 || (fieldAt(index.column()) && problem.file == row.status.creature.file &&
                                    m_columns[index.column() - 1].address.contains(problem.pointer));
        if (isHere && problem.severity != Severity::Hint)
            here << problem;
    }
    return here;
}

QStringList CreatureModel::remarksOn(const QModelIndex &index) const {
    const TableRow &row = m_rows[index.row()];
    QStringList remarks;
    if (index.column() == 0) {
        remarks << originOf(row);
    } else if (const auto original = originalAt(index)) {
        const QString text = textOf(*original, index.column());
        remarks << (text.isEmpty() ? tr("The library does not set this.")
                                   : tr("In the library: %1").arg(text));
    }
    remarks.removeAll(QString());
    return remarks;
}

QVariant CreatureModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(isNumeric(section) ? Qt::AlignRight : Qt::AlignLeft);
    if (section == 0)
        return role == Qt::DisplayRole || role == CopyRole ? tr("Creature") : QVariant();
    const Field *field = fieldAt(section);
    const ComputedColumn *computed = m_columns[section - 1].computed;
    const QString label = (computed ? computed->label : field->label).toString();
    const QString unit = unitOf(m_columns[section - 1]).toString();
    if (role == Qt::DisplayRole || role == UnitRole)
        return role == UnitRole ? unit : label;
    if (role == CopyRole)
        return computed && !unit.isEmpty() ? tr("%1 (%2)").arg(label, unit) : label;
    if (role == Qt::ToolTipRole)
        return theme::plainToolTip((computed ? computed->help : field->help).toString());
    return {};
}

QVariant CreatureModel::data(const QModelIndex &index, int role) const {
    if (role == Qt::DecorationRole) {
        const auto worst = worstOf(problemsAt(index));
        return worst ? iconOf(*worst) : QVariant();
    }
    if (role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole)
        return index.column() == 0 ? nameData(m_rows[index.row()], role) : cellData(index, role);
    QStringList lines = remarksOn(index);
    if (const Diagnostics here = problemsAt(index); !here.isEmpty())
        lines << (role == Qt::ToolTipRole ? here.first().message : tally(here)).toString();
    if (role == Qt::ToolTipRole && index.column() == 0)
        lines.prepend(m_rows[index.row()].status.creature.id);
    return role == Qt::ToolTipRole ? theme::plainToolTip(lines.join(u'\n')) : lines.join(", ");
}

QVariant CreatureModel::nameData(const TableRow &row, int role) const {
    switch (role) {
    case Qt::DisplayRole:
    case SortRole:
        return row.status.name;
    case FilterRole:
        return QString(row.status.name + u'\n' + originOf(row));
    case OriginRole:
        return originOf(row);
    case DiffersRole:
        return row.original.has_value();
    default:
        return {};
    }
}

QVariant CreatureModel::cellData(const QModelIndex &index, int role) const {
    const int column = index.column();
    const Cells &cells = cellsAt(index.row());
    const TableCell &cell = cells.own->at(column - 1);
    switch (role) {
    case Qt::DisplayRole:
    case FilterRole:
        return cells.texts[column - 1];
    case SortRole:
        return isNumeric(column) ? QVariant(cell.number.value_or(0)) : cells.texts[column - 1];
    case Qt::EditRole:
        return cell.value == "true" || cell.value == "false" ? QString(cell.value)
                                                             : cellText(nullptr, cell.value);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (isNumeric(column) ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ForegroundRole:
        return theme::color(cell.isWritten || !fieldAt(column) ? theme::Role::Text : theme::Role::Dim);
    case DiffersRole:
        return originalAt(index).has_value();
    case BarRole:
        return barOf(cell, column);
    case OriginalBarRole:
        return barOf(originalAt(index).value_or(TableCell()), column);
    default:
        return {};
    }
}

Qt::ItemFlags CreatureModel::flags(const QModelIndex &index) const {
    return QAbstractTableModel::flags(index) |
           (fieldAt(index.column()) ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool CreatureModel::setData(const QModelIndex &index, const QVariant &value, int) {
    const Field *field = fieldAt(index.column());
    // Leaving a cell as it was must not turn a default into a written value, nor override a creature.
    if (!field || value.toString() == data(index, Qt::EditRole).toString())
        return false;
    const TableRow &row = m_rows[index.row()];
    const TableCell cell = cellsAt(index.row()).own->at(index.column() - 1);
    CellEdit edit{row.status.creature, m_columns[index.column() - 1].address};
    if (value.toString().trimmed().isEmpty()) {
        if (!cell.isWritten)
            return false;
    } else if (const auto json = cellJson(*field, value.toString()); !json) {
        edit.value = json.failure();
    } else if (row.isReadOnly && cell.readsLike({*json})) {
        return false;
    } else {
        edit.value = std::optional(*json);
    }
    emit edited(edit);
    return true;
}

} // namespace bestiary
