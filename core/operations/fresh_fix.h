#pragma once

#include "core/games/creature.h"
#include "core/report/diagnostic.h"

namespace bestiary {

/// For problems that were found in earlier text. Such a fix might now change the wrong thing, so each is
/// worked out again when it is carried out, and is refused if `creature` no longer has its problem.
Diagnostics withFreshFixes(Diagnostics problems, const Creature &creature);

} // namespace bestiary
