#pragma once

#include "core/games/creature.h"
#include "core/report/report.h"

namespace bestiary::cobblemon {

/// False if checkAnimations() would have nothing to say of a plain file, which then need not be parsed.
bool animationsNeedALook(const Snapshot &files, const Pack &pack, const QString &file);
/// An animation file by itself. What depends on the poser that plays it is in poser_rules.h.
void checkAnimations(const Snapshot &files, const Pack &pack, Report &report);

} // namespace bestiary::cobblemon
