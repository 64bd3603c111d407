#pragma once

#include "core/games/game.h"

namespace bestiary::cobblemon {

/// The Minecraft mod Cobblemon, 1.6 and 1.7. See docs/cobblemon-reference.md.
const Game &game();

} // namespace bestiary::cobblemon
