#pragma once

#include "core/games/bedrock/manifest/manifest.h"
#include "core/games/common/client_entity/expression_rules.h"

namespace bestiary::bedrock {

/// The Molang that the game reads in one half of this add-on. It depends on the engine that the half asks
/// for.
const client::Grammar &grammarOf(const Snapshot &files, const Pack &pack, Half half);

/// In brackets, unless it can stand as a branch of a `?` without them.
QString enclosed(const QString &molang);

/// Whether the game's code sets a variable for some entity. `name` is in lower case, without `variable.`.
bool isSetByGame(const QString &name);

} // namespace bestiary::bedrock
