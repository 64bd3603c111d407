#pragma once

#include "core/games/creature.h"

namespace bestiary::java {

/// By key, of every namespace and library, which the game reads as one.
std::shared_ptr<const QHash<QString, QString>> englishTexts(const Snapshot &snapshot, const Pack &pack);

} // namespace bestiary::java
