#include "core/games/bedrock/entity/saddling.h"

#include "core/games/bedrock/client/state_table.h"
#include "core/games/bedrock/client/texts.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/seats.h"
#include "core/games/bedrock/entity/snippets.h"
#include "core/games/bedrock/entity/state.h"
#include "core/games/bedrock/file_kinds.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/links.h"
#include "core/games/bedrock/pack_files.h"

namespace bestiary::bedrock {
namespace {

using json::Node;
using json::Pointer;
using json::quoted;

QByteArray holds(const QString &item) {
    return otherIs("has_equipment", quoted(item), {{"domain", quoted("hand")}});
}

QByteArray firingIf(const QString &event, const QByteArrayList &tests) {
    return objectOf(
        {{"filters", joined("all_of", tests)}, {"event", quoted(event)}, {"target", quoted("self")}});
}

QByteArray poolOf(const QString &type, const QString &name) {
    const QByteArray entry = objectOf({{"type", quoted(type)}, {"name", quoted(name)}, {"weight", "1"}});
    return objectOf({{"rolls", "1"}, {"entries", arrayOf({entry})}});
}

/// Without these, a rider is shown their keys.
QList<Change> dismountHints(const Subject &entity) {
    const PackFiles own(entity.files, entity.creature.pack);
    const QString key = "action.hint.exit." + entity.creature.id;
    if (own.root(Half::Resources).isEmpty() || !lookUp(entity.files, own, Half::Resources, key).isEmpty())
        return {};
    return setTexts(
        entity.files, own.placeFor(Half::Resources, languagePath()),
        {{key, "Tap sneak to dismount"},
         {"action.hint.exit.console." + entity.creature.id, "Press :_input_key.sneak: to dismount"}});
}

/// Adds a table that is named after the entity to `changes`, and gives its path.
QString addTable(const Subject &entity, const QString &suffix, const QByteArray &text, ChangeSet &changes) {
    const QString file =
        freePlace(entity.files, newLootLink(entity, {}).ownFile.chopped(5) + suffix + ".json");
    changes.changes << Change{file, WriteFile{text}};
    return pathWithin(file, PackFiles(entity.files, entity.creature.pack).root(Half::Behavior));
}

/// The loot table of a grown one. An entity without any gets an empty one, since drops that are added later
/// have to be part of what it drops when saddled.
QString usualTable(const Subject &entity, const State &grown, EntityEditor &file, ChangeSet &changes) {
    const Pointer block = blockWith(file.entity(), "loot").value_or(componentsAt);
    const Node &loot = grown.has("loot") ? grown["loot"] : file.document().nearest(block)["minecraft:loot"];
    if (!loot["table"].string.isEmpty())
        return loot["table"].string;
    QString table = addTable(entity, {}, lootTableKind().blank, changes);
    file.apply(json::Set{componentsAt / "minecraft:loot" / "table", quoted(table)});
    return table;
}

/// Older formats can steer only on the ground.
QString steeringOf(const json::Document &entity, const State &grown) {
    const bool leavesGround = grown.livesInWater() || possibleStates(entity.root[entityKey]).contains("fly");
    return leavesGround && !isBefore(entity.root, {1, 26, 0}) ? "free_camera_controlled"
                                                              : "input_ground_controlled";
}

} // namespace

QByteArray saddlingInteraction(const QString &event, const QByteArrayList &tests) {
    const QByteArrayList usual{holds("minecraft:saddle"), hasComponent("is_saddled", false)};
    return objectOf({{"on_interact", firingIf(event, usual + tests)},
                     {"use_item", "true"},
                     {"play_sounds", quoted("saddle")},
                     {"interact_text", quoted("action.interact.saddle")}});
}

QByteArray unsaddlingInteraction(const QString &event, const QString &saddleTable) {
    const QByteArrayList tests{holds("minecraft:shears"), otherIs("is_sneak_held", "false"),
                               hasComponent("is_saddled"), R"({"test": "rider_count", "value": 0})"};
    return objectOf({{"on_interact", firingIf(event, tests)},
                     {"hurt_item", "1"},
                     {"spawn_items", objectOf({{"table", quoted(saddleTable)}})},
                     {"play_sounds", quoted("unsaddle")},
                     {"interact_text", quoted("action.interact.removesaddle")}});
}

QByteArray saddleLoot(const QString &included) {
    QByteArrayList pools{poolOf("item", "minecraft:saddle")};
    if (!included.isEmpty())
        pools.prepend(poolOf("loot_table", included));
    return tidy(objectOf({{"pools", arrayOf(pools)}}));
}

QList<Pointer> interactionLists(const EntityEditor &file) {
    QList<Pointer> blocks{componentsAt};
    for (const Node &group : file.entity()["component_groups"].children)
        blocks << groupsAt / group.key;
    QList<Pointer> lists;
    for (const Pointer &block : std::as_const(blocks)) {
        if (file.source(block / "minecraft:interact").startsWith('{'))
            lists << block / "minecraft:interact" / "interactions";
    }
    return lists;
}

ChangeSet makeRideable(const Subject &entity, EntityEditor &file) {
    const State grown(*entity.document, {});
    const Pointer saddled = groupsAt / file.freeName(groupsAt, "saddled");
    const Pointer unsaddled = groupsAt / file.freeName(groupsAt, "unsaddled");
    const QString onSaddled = file.freeName(eventsAt, "on_saddled");
    const QString onUnsaddled = file.freeName(eventsAt, "on_unsaddled");
    ChangeSet others{{}, dismountHints(entity)};

    // What the saddle's group replaces goes with that group, so another brings it back.
    const QString table = usualTable(entity, grown, file, others);
    file.put(unsaddled, "loot", {{"table", quoted(table)}});
    if (grown.has("rideable"))
        file.apply(
            json::Set{unsaddled / "minecraft:rideable", entity.document->source(grown["rideable"].span)});

    file.put(saddled, "is_saddled");
    file.put(saddled, "rideable", newRideable(entity));
    file.put(saddled, steeringOf(*entity.document, grown));
    file.put(saddled, "loot", {{"table", quoted(addTable(entity, "_saddled", saddleLoot(table), others))}});
    if (!file.has("variable_max_auto_step")) // So that it walks up a block, as a horse does.
        file.put(saddled, "variable_max_auto_step", {{"controlled_value", "1.0625"}});
    file.putGoal(saddled, "player_ride_tamed", 0);
    file.addStep(onSaddled, replacing(unsaddled.last(), saddled.last()));
    file.addStep(onUnsaddled, replacing(saddled.last(), unsaddled.last()));

    QByteArrayList tests{hasComponent("is_baby", false)};
    if (file.has("is_tamed"))
        tests << hasComponent("is_tamed");
    const QString saddleTable = addTable(entity, "_saddle", saddleLoot(), others);
    // A group's list replaces any other, so each needs the entries.
    const QList<Pointer> lists = interactionLists(file);
    for (const Pointer &list :
         lists.isEmpty() ? QList{componentsAt / "minecraft:interact" / "interactions"} : lists) {
        file.append(list, saddlingInteraction(onSaddled, tests));
        file.append(list, unsaddlingInteraction(onUnsaddled, saddleTable));
    }
    return others;
}

bool isSaddleLoot(const json::Document &entity, const Pointer &namedAt) {
    const Node &owner = entity.nearest(namedAt.parent().parent());
    return owner.child("minecraft:is_saddled") ||
           owner["interact_text"].string == u"action.interact.removesaddle";
}

} // namespace bestiary::bedrock
