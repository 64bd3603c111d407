#pragma once

#include "core/games/cobblemon/species/species.h"
#include "core/games/readiness.h"

// The parts of a species' form and checklist that are about how it looks, moves and sounds.
namespace bestiary::cobblemon {

/// For `@model`, `@skins`, `@glow`, `@states`, `@framing` and `@voices`. Null for any other token.
std::unique_ptr<View> looksView(const Values &species, const QString &token);

/// For a closed section, and for an open one. Empty for the sections that are about something else.
Text looksSummary(const Species &species, const QString &section);
Text looksAccount(const Species &species, const QString &section);

// Whether it is drawn, animates and has a cry. What the mod itself supplies counts as being there.
std::optional<Gap> drawingGap(const Subject &species);
std::optional<Gap> movingGap(const Subject &species);
std::optional<Gap> soundGap(const Subject &species);

} // namespace bestiary::cobblemon
