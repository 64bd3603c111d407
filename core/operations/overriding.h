#pragma once

#include "core/games/game.h"

// A pack overrides a library's creature by having a file at the same path. The rest still comes from the
// library.
namespace bestiary {

/// Copies only the creature's own file.
ChangeSet overriding(const Subject &inLibrary, const Pack &pack);

/// For a creature that overrides a library's: a hint at each field that differs, whose fix reverts it.
/// They are for forms, and are no problems.
Diagnostics differencesFromLibrary(const Subject &subject);

} // namespace bestiary
