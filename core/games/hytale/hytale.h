#pragma once

#include "core/games/game.h"

namespace bestiary::hytale {

/// Hytale's NPC model definitions.
const Game &game();

} // namespace bestiary::hytale
