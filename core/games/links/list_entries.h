#pragma once

#include "core/games/links/link.h"

// Entries that are elements of a list, such as a creature's spawns in a pool. Their positions shift as other
// creatures' entries come and go, so they are told apart by whose they are.
namespace bestiary {

/// With the entries of each list in the order that they have there. Taken away from the last, none then moves
/// another.
Links inListOrder(Links links);

/// Deletes the file of a kind that `goesWithLastEntry`, if by then the list at `list` is empty. A file that
/// has comments stays.
Change droppingIfEmptied(const FileKind &kind, const QString &file, const json::Pointer &list);

/// One creature's entries in one list, at two moments.
struct ListEntries {
    const FileKind *kind = nullptr;
    QString file;
    json::Pointer list;
    Links then;
    Links now;

    /// Takes the links that are in lists out of `then` and `now`, which are of `saved` and of `files`.
    static QList<ListEntries> takeFrom(Links &then, const Snapshot &saved, Links &now, const Snapshot &files);

    bool differ(const Snapshot &saved, const Snapshot &files) const;
    /// Gives the list the entries that the creature had, and leaves the others as they are.
    QList<Change> restoring(const Snapshot &saved) const;
};

} // namespace bestiary
