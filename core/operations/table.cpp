#include "core/operations/table.h"

#include "core/games/events.h"
#include "core/operations/overriding.h"

#include <algorithm>
#include <cmath>

namespace bestiary {
namespace {

TableCell computedCell(const Values &values, const ComputedColumn &column) {
    const auto number = values.subject().document->error ? std::nullopt : column.valueOf(values);
    if (!number || !std::isfinite(*number))
        return {};
    return {QByteArray::number(*number, 'f', column.decimals), number};
}

TableCell fieldCell(const Values &values, const json::Pointer &address) {
    const Effective value = values.at(address);
    TableCell cell{value.source(), std::nullopt, value.isWritten()};
    const auto &ends = value.node().children;
    if (value.node().isNumber())
        cell.number = value.node().number;
    else if (ends.size() == 2 && ends[0].isNumber() && ends[1].isNumber())
        cell.number = (ends[0].number + ends[1].number) / 2;
    return cell;
}

/// Every creature of the game, with overrides and originals both.
QList<TableRow> everyRow(const Snapshot &files, const QList<PackStatus> &packs, const Game &game) {
    const QHash<QString, Creature> originals = originalsIn(files, packs);
    QList<TableRow> rows;
    for (const PackStatus &pack : packs) {
        if (pack.pack.game != &game)
            continue;
        const bool readOnly = isReadOnly(files, pack.pack);
        const qsizetype first = rows.size();
        for (const CreatureStatus &status : pack.creatures) {
            const QString &file = status.creature.file;
            const auto original = originals.constFind(file);
            if (files.exists(file))
                rows << TableRow{status, pack.name, readOnly,
                                 original == originals.cend() ? std::nullopt : std::optional(*original),
                                 file};
        }
        std::stable_sort(rows.begin() + first, rows.end(), [](const TableRow &a, const TableRow &b) {
            return a.status.name.compare(b.status.name, Qt::CaseInsensitive) < 0;
        });
    }
    std::stable_partition(rows.begin(), rows.end(), [](const TableRow &row) { return !row.isReadOnly; });
    return rows;
}

} // namespace

QList<TableRow> tableRows(const Snapshot &files, const QList<PackStatus> &packs, const Game &game,
                          const QSet<QString> &hidden) {
    const QList<TableRow> all = everyRow(files, packs, game);
    const auto isShown = [&](const Creature &creature) {
        return !hidden.contains(creature.pack.roots.first());
    };
    QMultiHash<QString, const TableRow *> overrides;
    QList<TableRow> rows;
    for (const TableRow &row : all) {
        if (row.original && isShown(*row.original)) {
            overrides.insert(row.original->file, &row);
        } else if (isShown(row.status.creature)) {
            const QList<const TableRow *> standIns = overrides.values(row.key);
            const qsizetype place = rows.size();
            for (const TableRow *standIn : standIns)
                rows.insert(place, *standIn);
            if (standIns.isEmpty())
                rows << row;
            rows[place].key = row.key;
        }
    }
    return rows;
}

QList<TableColumn> usualColumns(const Game &game) {
    QList<TableColumn> columns;
    for (const json::Pointer &address : game.schema().columns())
        columns << TableColumn{address};
    if (const ComputedColumns *computed = game.computedColumns()) {
        for (const ComputedColumn &column : computed->all()) {
            if (column.startsShown)
                columns << TableColumn{{}, &column};
        }
    }
    return columns;
}

json::Pointer cellAddress(const Subject &subject, const json::Pointer &column) {
    const Events *events = subject.game().events();
    return events ? events->addressAsSpawned(subject, column) : column;
}

bool TableCell::readsLike(const TableCell &other) const {
    return value == other.value ||
           !json::firstDifference(json::Document::parse(value, json::Dialect::Gson).root,
                                  json::Document::parse(other.value, json::Dialect::Gson).root);
}

std::shared_ptr<const QList<TableCell>> cellsOf(const Snapshot &files, const Creature &creature,
                                                const QList<TableColumn> &columns) {
    QString key = creature.pack.key() + creature.file;
    for (const TableColumn &column : columns)
        key += u'\n' + column.id();
    return files.remembered<QList<TableCell>>(key, [&](const Snapshot &current) {
        const auto values = creature.pack.game->values({current, creature});
        QList<TableCell> cells;
        for (const TableColumn &column : columns)
            cells << (column.computed ? computedCell(*values, *column.computed)
                                      : fieldCell(*values, cellAddress(values->subject(), column.address)));
        return cells;
    });
}

} // namespace bestiary
