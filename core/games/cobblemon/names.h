#pragma once

#include "core/games/common/java/id.h"
#include "core/games/links/view.h"

// A species' entries in the language files. Their keys are made of its namespace and its `name`, not its id.
namespace bestiary::cobblemon {

/// Its display name and its description, in English and every other language of its namespace in the pack.
Links textLinks(const Subject &species);
std::unique_ptr<View> namesView(const Values &species);
/// `@description`: what the Pokédex says of it, in each language.
std::unique_ptr<View> descriptionView(const Values &species);
/// Whether that view leaves nothing to show of the species' `pokedex` list.
bool descriptionSaysAll(const Subject &species);

enum class Carrying { Move, Copy };
/// Gives those entries to the species in `file`, which has the namespace `space` and the `name`. A copy gets
/// only the description.
QList<Change> carryingTexts(const Subject &species, const QString &file, const QString &space,
                            const QString &name, Carrying how);

} // namespace bestiary::cobblemon
