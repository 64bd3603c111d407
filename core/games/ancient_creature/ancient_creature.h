#pragma once

#include "core/games/game.h"

/// Ancient Creature, a Minecraft Java mod whose species are data. See docs/ancient-creature-reference.md.
namespace bestiary::ancient_creature {

const Game &game();

} // namespace bestiary::ancient_creature
