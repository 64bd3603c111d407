#pragma once

#include "core/games/game.h"

namespace bestiary {

/// Puts a pack where the game reads it in `world`, and returns the folders that it went to.
///
/// They are folders rather than archives, which a running game keeps locked on Windows. Each lists its files
/// in a manifest, and only those are ever replaced or deleted.
Result<QStringList> installPack(const Snapshot &files, const Pack &pack, const QString &world,
                                Progress *progress = nullptr);

} // namespace bestiary
