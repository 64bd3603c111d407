#pragma once

#include "core/games/computed_columns.h"
#include "core/operations/check.h"

// What a table of one game's creatures holds, across packs and libraries.
namespace bestiary {

struct TableRow {
    CreatureStatus status;
    QString packName;
    bool isReadOnly = false;
    std::optional<Creature> original; ///< The read-only creature that this one overrides.
    QString key; ///< Tells rows apart. A library's row keeps it when an override takes its place.
};

/// The creatures of the game's packs, but for the packs whose first root is in `hidden`. The author's own
/// come first, and each pack is in the order of names. An override stands in the place of its original.
QList<TableRow> tableRows(const Snapshot &files, const QList<PackStatus> &packs, const Game &game,
                          const QSet<QString> &hidden = {});

/// A field, or a number that the game works out.
struct TableColumn {
    json::Pointer address;
    const ComputedColumn *computed = nullptr;

    /// A field's address, which starts with a slash, or else the id of the computed column.
    QString id() const { return computed ? computed->id : address.toString(); }
    bool operator==(const TableColumn &other) const = default;
};

/// Those that a table of the game starts with.
QList<TableColumn> usualColumns(const Game &game);

/// The field that a column shows and edits for one creature: the one that holds once it has spawned.
json::Pointer cellAddress(const Subject &subject, const json::Pointer &column);

struct TableCell {
    QByteArray value;             ///< The effective value; empty when there is none.
    std::optional<double> number; ///< For a pair of numbers, which is a range, its middle.
    bool isWritten = false;

    /// Whether the game reads the same value in both, however each is spelt and wherever it comes from.
    bool readsLike(const TableCell &other) const;
};

/// A cell for each column. They are worked out again only when a file that they come from has changed.
std::shared_ptr<const QList<TableCell>> cellsOf(const Snapshot &files, const Creature &creature,
                                                const QList<TableColumn> &columns);

} // namespace bestiary
