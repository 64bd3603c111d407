#pragma once

#include "core/games/bedrock/entity/entity_editor.h"
#include "core/games/creature.h"

// A saddle as the game's pig has one: a player puts it on, and gets it back with shears or when the entity
// dies.
namespace bestiary::bedrock {

// Entries of `minecraft:interact`, which fire `event`.
/// `tests` are further filters.
QByteArray saddlingInteraction(const QString &event, const QByteArrayList &tests = {});
/// `saddleTable` is the path of a saddleLoot() that includes no other table.
QByteArray unsaddlingInteraction(const QString &event, const QString &saddleTable);
/// A loot table that gives a saddle, and whatever the table at `included` gives.
QByteArray saddleLoot(const QString &included = {});

/// The `interactions` of the entity and of its groups.
QList<json::Pointer> interactionLists(const EntityEditor &file);
/// Lets players saddle, ride and steer the entity that `file` edits. Gives the changes of its other files.
ChangeSet makeRideable(const Subject &entity, EntityEditor &file);

/// Whether the loot table that an entity names there only comes into play through a saddle.
bool isSaddleLoot(const json::Document &entity, const json::Pointer &namedAt);

} // namespace bestiary::bedrock
