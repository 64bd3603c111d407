#pragma once

#include "core/games/links/link.h"

// What the kinds of spawning and Pokédex files share.
namespace bestiary::cobblemon {

struct DataKind {
    Text label;
    QString folder; ///< Under `data/<namespace>`.
    const Schema &(*schema)() = nullptr;
    /// What a player sees of an error in its syntax or against its schema, with %1 for that error.
    Text fatal;
    std::function<void(const Subject &file, Report &report)> rules;

    /// It is read as leniently as a species, and may name species anywhere.
    FileKind toFileKind() const;
};

/// `data/<namespace>/<folder>/<name>.json` for the id, or that with a number if a layer has such a file.
QString freeDataFile(const Snapshot &files, const Pack &pack, const FileKind &kind, const QString &id);

/// Moves the file if it is named after the creature `from`, and hides no library's.
QList<Change> followingRename(const Snapshot &files, const Pack &pack, const QString &file,
                              const QString &from, const QString &to);

} // namespace bestiary::cobblemon
