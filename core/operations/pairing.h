#pragma once

#include "core/games/game.h"

namespace bestiary {

/// A folder or archive that a game reads, before it is known whether it has another half.
struct FoundPart {
    const Game *game = nullptr;
    PackPart part;
};

/// Makes packs of `parts`, whose files are in `files`. Halves are paired as remembered, else with one
/// another, else with a folder nearby, which is then added to `files`.
QList<Pack> paired(QList<FoundPart> parts, Snapshot &files, const Progress *progress);

bool isMounted(const Snapshot &files, const QString &root);
/// Adds `root` to `files`, unless it is among their sources.
Result<> mount(Snapshot &files, const QString &root, const Progress *progress);

} // namespace bestiary
