#pragma once

#include "core/games/game.h"

/// Minecraft Bedrock add-ons: a behavior pack with its resource pack. See docs/bedrock-reference.md.
namespace bestiary::bedrock {

const Game &game();

} // namespace bestiary::bedrock
