#pragma once

#include "core/games/game.h"

namespace bestiary {

/// Every supported game, in the order in which they are asked to claim a pack.
const QList<const Game *> &allGames();
/// Null when there is no such game.
const Game *findGame(const QString &id);

} // namespace bestiary
