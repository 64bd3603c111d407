#pragma once

#include "core/games/hytale/client/assets.h"

namespace bestiary::hytale {

/// What players call an item, a role or an environment: its English text if a pack has one, or else its id in
/// words. Empty for a registry whose ids are names already.
QString nameOfId(const Assets &assets, const QString &registry, const QString &id);

} // namespace bestiary::hytale
