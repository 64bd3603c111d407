#pragma once

#include "core/games/cobblemon/spawning/spawn.h"
#include "core/games/values.h"

// How forms show and edit a spawn, in its species or in its pool.
namespace bestiary::cobblemon {

/// Whether a form shows the field at `inside` of a spawn.
bool isShown(const Spawn &spawn, const json::Pointer &inside, const Field *field);
/// An edit of a pool or preset, with what it takes to leave no trap behind.
QList<json::Edit> completed(const json::Document &file, const json::Edit &edit);
/// Gives the conditions or changes of weight in a list their badges, and items or members of a herd their
/// names.
void describeBlocks(const json::Node &list, QList<Item> &items);

/// Of a pool or a preset.
std::unique_ptr<Values> poolValues(const Subject &file);

} // namespace bestiary::cobblemon
