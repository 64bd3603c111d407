#pragma once

#include "core/games/common/nodes.h"
#include "core/json/document.h"

#include <QVersionNumber>

#include <functional>

// Reading the blocks of an entity file: its components, its groups and the steps of its events.
namespace bestiary::bedrock {

inline const QString gamePrefix = "minecraft:";
inline const QString goalPrefix = "minecraft:behavior.";
inline const QString spawnedEvent = "minecraft:entity_spawned";
inline const QString bornEvent = "minecraft:entity_born";
inline const QString transformedEvent = "minecraft:entity_transformed";

inline const json::Pointer componentsAt{"minecraft:entity", "components"};
inline const json::Pointer groupsAt{"minecraft:entity", "component_groups"};
inline const json::Pointer eventsAt{"minecraft:entity", "events"};

/// The members of an object that count: of a repeated key, the last.
QList<const json::Node *> membersOf(const json::Node &object);
/// The place of an element of listOf(`list`), which stands at `at`.
json::Pointer placeIn(const json::Node &list, const json::Pointer &at, qsizetype index);

/// Whether the file's `format_version` is known to be before `version`.
bool isBefore(const json::Node &file, const QVersionNumber &version);
/// Whether an entity's identifier is in the game's own namespace.
inline bool isTheGames(const QString &id) {
    return id.startsWith(gamePrefix);
}
/// Without `minecraft:`.
QString shortName(const QString &name);

// In these three, `entity` is the `minecraft:entity` block, and `component` is without `minecraft:`.
const json::Node *firstGroupWith(const json::Node &entity, const QString &component);
/// From the start, or in any group.
bool mayHave(const json::Node &entity, const QString &component);
/// `components` if that has it, or else the first group that does.
std::optional<json::Pointer> blockWith(const json::Node &entity, const QString &component);

/// Whether a `target` or a filter's `subject` is the entity itself, as it is when absent.
bool isSelf(const json::Node &whom);
/// Visits an event and the steps inside it, at any depth.
void forEachStep(const json::Node &event, const std::function<void(const json::Node &step)> &visit);
/// The groups that a step names under `action`, which is `add` or `remove`.
QList<const json::Node *> groupsOf(const json::Node &step, const QString &action);
/// The entity's own event that a trigger names; empty when it is aimed at another entity.
QString ownEventOf(const json::Node &trigger);

} // namespace bestiary::bedrock
