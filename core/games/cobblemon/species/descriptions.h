#pragma once

#include "core/games/common/java/id.h"

// Spawns, evolutions and commands describe a Pokémon in words, such as `marowak alolan level=5`.
namespace bestiary::cobblemon {

/// The word that names the species in a description such as `marowak alolan`; empty when none does.
QString speciesWordIn(const QString &description);
/// The id that this word stands for, once the mod has dropped all but a-z, 0-9, `_` and `:`.
QString speciesIn(const QString &description);
/// The nearest id that spawn pools, evolutions and commands can name. They lose any `-` or `.` in one.
java::Id nameable(const java::Id &id);

} // namespace bestiary::cobblemon
