#pragma once

#include "core/games/creature.h"
#include "core/report/change_set.h"

namespace bestiary::bedrock {

/// resources/games/bedrock/starting-points.json.
const json::Document &startingPointsFile();

/// Gives an entity a modest way to spawn that suits how it lives: in water, as a monster, or as an animal.
/// Its spawn rules are made if need be.
ChangeSet addingWildSpawn(const Subject &entity);

} // namespace bestiary::bedrock
