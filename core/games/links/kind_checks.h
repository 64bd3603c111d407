#pragma once

#include "core/games/links/link.h"

namespace bestiary {

/// A fix keeps the text of its file in memory. Once the pack has no room for that, the problems go without.
Diagnostics withAffordableFixes(const Snapshot &files, const QString &file, Diagnostics problems);

/// What is wrong with the text of a JSON file, whatever it holds.
Diagnostics syntaxOf(const Snapshot &files, const QString &file,
                     json::Dialect dialect = json::Dialect::Standard);

/// One file against its kind: its syntax, its schema and its rules.
Diagnostics checkFile(const Snapshot &files, const Pack &pack, const FileKind &kind, const QString &file);

/// The same for a creature's parts in its pack. Of a file that lists many, only its own entry counts.
Diagnostics checkLinkedFiles(const Subject &creature);

/// Every file of a kind in the pack, unless they are the creatures, and the ids that are defined twice.
Diagnostics checkFilesOfKind(const Snapshot &files, const Pack &pack, const FileKind &kind);

} // namespace bestiary
