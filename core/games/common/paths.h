#pragma once

#include "core/games/creature.h"
#include "core/report/report.h"

// Files that a game passes over without a word, because of where they are or what they are called.
namespace bestiary {

/// Reports the JSON files under `root` that are in nearly one of `folders`, each with the move that mends it.
///
/// `folders` are all those that the game reads, from the root, with a star for any one name.
/// A misspelt folder is enough. A level too few or too many, or the wrong top folder, counts only for a file
/// that is recognisably a creature, and leads to the first of `folders`.
Diagnostics checkFolders(const Snapshot &files, const Pack &pack, const QString &root,
                         const QStringList &folders);

} // namespace bestiary
