#include "core/games/bedrock/entity/recipes.h"

#include "core/games/bedrock/client/abilities.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/entity_editor.h"
#include "core/games/bedrock/entity/saddling.h"
#include "core/games/bedrock/entity/snippets.h"
#include "core/games/bedrock/internal.h"
#include "core/games/common/steps.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using json::Node;
using json::Pointer;
using json::quoted;

bool hasAny(const Node &entity, const QStringList &components) {
    return std::ranges::any_of(components, [&](const QString &one) { return mayHave(entity, one); });
}

/// Each recipe looks at what the entity has, so that they fit together in any order.
class Cook {
public:
    explicit Cook(const Subject &subject) : m_subject(subject), m_file(*subject.document) {}

    ChangeSet changes() const {
        ChangeSet all = m_file.changesOf(m_subject.creature.file);
        append(all, m_otherFiles);
        return all;
    }

    void tameable() {
        const QString wild = m_file.freeName(groupsAt, "wild");
        const QString tame = m_file.freeName(groupsAt, "tame");
        const QString event = m_file.freeName(eventsAt, "on_tame");
        m_file.put(groupsAt / wild, "tameable",
                   {{"probability", "0.33"}, {"tame_items", food("bone")}, {"tame_event", firing(event)}});
        m_file.put(groupsAt / tame, "is_tamed");
        m_file.putGoal(groupsAt / tame, "follow_owner", 5,
                       {{"start_distance", "10"}, {"stop_distance", "2"}});
        if (m_file.has("despawn") && !m_file.has("persistent"))
            m_file.put(groupsAt / tame, "persistent");
        // A tame one must not go on hunting its owner.
        for (const QString hunt : {"nearest_attackable_target", "nearest_prioritized_attackable_target"}) {
            const QString key = goalPrefix + hunt;
            huntOnlyWhenWild(key);
            if (const QByteArray goal = m_file.source(componentsAt / key); !goal.isEmpty()) {
                m_file.apply(json::Set{groupsAt / wild / key, goal});
                m_file.apply(json::Remove{componentsAt / key});
            }
        }
        m_file.addGroup(spawnedEvent, wild);
        m_file.addStep(event, replacing(wild, tame));
        if (hasEvent(transformedEvent))
            m_file.addGroup(transformedEvent, wild);
        if (hasEvent(bornEvent) || m_file.has("breedable")) {
            m_file.addGroup(bornEvent, wild);
            bearTameYoung();
        }
        if (hasAbility(m_file.entity(), "fights"))
            defendOwner();
        saddleOnlyWhenTame();
        breedOnlyWhenTame();
    }

    void sits() {
        if (!hasAbility(m_file.entity(), "tameable"))
            tameable();
        m_file.put(tameBlock(), "sittable");
        m_file.putGoal(tameBlock(), "stay_while_sitting", 2);
    }

    void rideable() { m_otherFiles = makeRideable(m_subject, m_file); }

    void breeds() {
        const QString &id = m_subject.creature.id;
        const QByteArray meal = food("wheat");
        const QByteArray spawned = m_file.source(eventsAt / spawnedEvent);
        const Node *young = firstGroupWith(m_file.entity(), "is_baby");
        const QString baby = young ? young->key : m_file.freeName(groupsAt, "baby");
        const bool hadBaby = young != nullptr;
        const QString adult = growUp(baby, meal);
        if (!hadBaby)
            shrink(baby, adult);
        m_file.putGoal(groupsAt / baby, "follow_parent", 5);
        m_file.putGoal(componentsAt, "tempt", 4, {{"speed_multiplier", "1.2"}, {"items", meal}});

        const bool isOld = isBefore(m_file.document().root, {1, 26, 0});
        const QByteArray mates =
            isOld ? objectOf({{"mate_type", quoted(id)},
                              {"baby_type", quoted(id)},
                              {"breed_event",
                               objectOf({{"event", quoted(bornEvent)}, {"target", quoted("baby")}})}})
                  : objectOf({{id, "{}"}});
        m_file.put(groupsAt / adult, "breedable",
                   {{"require_tame", m_file.has("tameable") ? "true" : "false"},
                    {"breed_items", meal},
                    {"breeds_with", mates}});
        m_file.putGoal(groupsAt / adult, "breed", 3);
        if (!isOld && !m_file.has("offspring"))
            m_file.put(componentsAt, "offspring", {{"offspring_pairs", objectOf({{id, quoted(id)}})}});

        if (hasEvent(bornEvent)) {
            if (!hadBaby)
                m_file.addGroup(bornEvent, baby);
            return;
        }
        // The game fires no spawn event on a newborn, which still needs its variant and the like.
        if (!spawned.isEmpty() && !hadBaby)
            m_file.apply(json::Set{eventsAt / bornEvent, spawned});
        m_file.addGroup(bornEvent, baby);
        bearTameYoung();
    }

    void fights() {
        if (!hasAny(m_file.entity(), attackGoals)) {
            if (!m_file.has("attack"))
                m_file.put(componentsAt, "attack", {{"damage", "3"}});
            m_file.putGoal(componentsAt,
                           isBefore(m_file.document().root, {1, 21, 0}) ? "melee_attack" : "melee_box_attack",
                           3, {{"speed_multiplier", "1.2"}});
        }
        standGround();
    }

    void ranged() {
        if (!m_file.has("shooter"))
            m_file.put(componentsAt, "shooter", {{"def", quoted("minecraft:arrow")}});
        m_file.putGoal(componentsAt, "ranged_attack", 2,
                       {{"attack_radius", "15"}, {"attack_interval_min", "1"}, {"attack_interval_max", "3"}});
        standGround();
    }

    static inline const QStringList attackGoals{"behavior.melee_attack", "behavior.melee_box_attack",
                                                "behavior.delayed_attack", "behavior.stomp_attack",
                                                "behavior.ranged_attack"};

private:
    bool hasEvent(const QString &event) const { return m_file.entity()["events"].child(event) != nullptr; }

    /// The settings of a component, wherever the entity first has it.
    const Node &settingsOf(const QString &component) const {
        const Pointer block = blockWith(m_file.entity(), component).value_or(componentsAt);
        return m_file.document().nearest(block)[gamePrefix + component];
    }

    /// What tempts it already, or else `usual`.
    QByteArray food(const QString &usual) const {
        const Node &items = settingsOf("behavior.tempt")["items"];
        return listOf(items).isEmpty() ? stringsOf({QString(gamePrefix + usual)})
                                       : m_file.document().source(items.span);
    }

    /// The first group that an event adds; empty when it adds none.
    QString groupAddedBy(const QString &event) const {
        QString found;
        forEachStep(m_file.entity()["events"][event], [&](const Node &step) {
            for (const Node *group : groupsOf(step, "add")) {
                if (found.isEmpty() && m_file.entity()["component_groups"].child(group->string))
                    found = group->string;
            }
        });
        return found;
    }

    QString tameEvent() const { return ownEventOf(settingsOf("tameable")["tame_event"]); }

    Pointer tameBlock() const {
        const QString added = groupAddedBy(tameEvent());
        return blockWith(m_file.entity(), "is_tamed")
            .value_or(added.isEmpty() ? componentsAt : groupsAt / added);
    }

    /// The young of tame parents have an owner, so they need what taming would have given them.
    void bearTameYoung() {
        if (const QString event = tameEvent(); !event.isEmpty())
            m_file.addStep(bornEvent,
                           objectOf({{"filters", R"({"test": "is_tamed"})"}, {"trigger", quoted(event)}}));
    }

    void defendOwner() {
        m_file.putGoal(tameBlock(), "owner_hurt_by_target", 1);
        m_file.putGoal(tameBlock(), "owner_hurt_target", 2);
    }

    void standGround() {
        m_file.putGoal(componentsAt, "hurt_by_target", 1);
        // Otherwise it would run from every blow.
        const Pointer panic = componentsAt / "minecraft:behavior.panic";
        if (m_file.source(panic).startsWith('{') && m_file.source(panic / "damage_sources").isEmpty())
            m_file.apply(
                json::Set{panic / "damage_sources", stringsOf({"fire", "fire_tick", "lava", "freezing"})});
        if (m_file.has("tameable"))
            defendOwner();
    }

    void saddleOnlyWhenTame() {
        const Node *group = firstGroupWith(m_file.entity(), "is_saddled");
        const QString saddled = group ? group->key : QString();
        QList<Pointer> filters;
        for (const Pointer &list : group ? interactionLists(m_file) : QList<Pointer>()) {
            const Node &entries = m_file.document().nearest(list);
            for (qsizetype index = 0; const Node *entry : listOf(entries)) {
                const Node &trigger = (*entry)["on_interact"];
                if (trigger["filters"]["all_of"].isArray() && groupAddedBy(ownEventOf(trigger)) == saddled)
                    filters << placeIn(entries, list, index) / "on_interact" / "filters" / "all_of";
                ++index;
            }
        }
        for (const Pointer &tests : std::as_const(filters))
            m_file.append(tests, hasComponent("is_tamed"));
    }

    /// A goal in a group comes and goes with that group, so it stays there and tests for tameness.
    void huntOnlyWhenWild(const QString &goal) {
        QList<Pointer> filters;
        for (const Node *group : membersOf(m_file.entity()["component_groups"])) {
            const Node &entries = (*group)[goal]["entity_types"];
            const Pointer list = groupsAt / group->key / goal / "entity_types";
            for (qsizetype index = 0; const Node *entry : listOf(entries)) {
                if (entry->isObject())
                    filters << placeIn(entries, list, index) / "filters";
                ++index;
            }
        }
        const QByteArray isWild = hasComponent("is_tamed", false);
        for (const Pointer &at : std::as_const(filters)) {
            const QByteArray old = m_file.source(at);
            if (old.startsWith('['))
                m_file.append(at, isWild);
            else if (old.isEmpty())
                m_file.apply(json::Set{at, isWild});
            else
                m_file.apply(json::Set{at, objectOf({{"all_of", arrayOf({old, isWild})}})});
        }
    }

    /// The food that is to tame a wild one must not put it in love instead.
    void breedOnlyWhenTame() {
        const std::optional<Pointer> block = blockWith(m_file.entity(), "breedable");
        if (!block || m_file.source(*block / "minecraft:breedable" / "require_tame") != "false")
            return;
        QStringList taming;
        for (const Node *item : listOf(settingsOf("tameable")["tame_items"]))
            taming << shortName(item->string);
        const auto tames = [&](const Node *item) {
            return item->isString() && taming.contains(shortName(item->string));
        };
        if (std::ranges::any_of(listOf(settingsOf("breedable")["breed_items"]), tames))
            m_file.apply(json::Set{*block / "minecraft:breedable" / "require_tame", "true"});
    }

    /// Has the group `baby` give way to another in time, and returns that.
    QString growUp(const QString &baby, const QByteArray &meal) {
        QString event = ownEventOf(m_file.entity()["component_groups"][baby]["minecraft:ageable"]["grow_up"]);
        if (QString adult = groupAddedBy(event); !adult.isEmpty())
            return adult;
        m_file.put(groupsAt / baby, "is_baby");
        if (event.isEmpty()) {
            event = m_file.freeName(eventsAt, "grow_up");
            m_file.put(groupsAt / baby, "ageable", {{"duration", "1200"}, {"feed_items", meal}});
            m_file.apply(json::Set{groupsAt / baby / "minecraft:ageable" / "grow_up", firing(event)});
            m_file.addStep(event, removing(baby));
        }
        QString adult = m_file.freeName(groupsAt, "adult");
        m_file.apply(json::Set{groupsAt / adult, "{}"});
        m_file.addGroup(event, adult);
        m_file.addGroup(spawnedEvent, adult);
        if (hasEvent(transformedEvent))
            m_file.addGroup(transformedEvent, adult);
        return adult;
    }

    /// Removing the baby's scale takes the entity's own away too, so the adult brings that back.
    void shrink(const QString &baby, const QString &adult) {
        const Node &written = m_file.entity()["components"]["minecraft:scale"]["value"];
        const std::optional<double> own = written.isNumber() ? std::optional(written.number) : std::nullopt;
        m_file.put(groupsAt / baby, "scale", {{"value", formatNumber(own.value_or(1) / 2).toLatin1()}});
        if (own)
            m_file.put(groupsAt / adult, "scale", {{"value", formatNumber(*own).toLatin1()}});
    }

    const Subject &m_subject;
    EntityEditor m_file;
    ChangeSet m_otherFiles;
};

} // namespace

bool hasAbility(const Node &entity, const QString &recipe) {
    static const QHash<QString, QStringList> signs{
        {"tameable", {"tameable", "tamemount"}},
        {"rideable",
         {"input_ground_controlled", "input_air_controlled", "free_camera_controlled", "item_controllable"}},
        {"sits", {"sittable"}},
        {"breeds", {"breedable"}},
        {"fights", {"behavior.hurt_by_target"}},
        {"ranged", {"behavior.ranged_attack"}}};
    return hasAny(entity, signs.value(recipe)) && (recipe != u"fights" || hasAny(entity, Cook::attackGoals));
}

ChangeSet applyingRecipe(const Subject &entity, const QString &recipe) {
    static const QHash<QString, void (Cook::*)()> steps{
        {"tameable", &Cook::tameable}, {"rideable", &Cook::rideable}, {"sits", &Cook::sits},
        {"breeds", &Cook::breeds},     {"fights", &Cook::fights},     {"ranged", &Cook::ranged}};
    if (!steps.contains(recipe))
        return ChangeSet::refused(Text::tr("There is no recipe “%1”.").arg(recipe));
    if (hasAbility(entity.document->root[entityKey], recipe))
        return {};
    Cook cook(entity);
    (cook.*steps.value(recipe))();
    ChangeSet result = cook.changes();
    static const QHash<QString, Ability> shown{{"rideable", Ability::Saddle},
                                               {"sits", Ability::Sit},
                                               {"breeds", Ability::Baby},
                                               {"fights", Ability::Attack},
                                               {"ranged", Ability::Attack}};
    if (shown.contains(recipe))
        append(result, showing(entity, shown.value(recipe)));
    return result;
}

} // namespace bestiary::bedrock
