#include "core/games/bedrock/building.h"
#include "core/games/bedrock/manifest.h"
#include "core/games/bedrock/parts.h"
#include "core/games/common/model_import.h"

#include <algorithm>
#include <cmath>

namespace bestiary::bedrock {
namespace {

using enum Finding::Fidelity;
using Goal = Blueprint::Goal;
using Habitat = Blueprint::Habitat;
using json::quoted;
using Trait = Goal::Trait;

QByteArray flagOf(bool flag) {
    return flag ? "true" : "false";
}

QByteArray wholeOf(double number) {
    return numberOf(std::max(1.0, std::round(number)));
}

QByteArray valueOf(double number) {
    return objectOf({{"value", numberOf(number)}});
}

QByteArray spanOf(double least, double most) {
    return objectOf({{"min", numberOf(least)}, {"max", numberOf(most)}});
}

QByteArray triggerOf(const QString &event) {
    return objectOf({{"event", quoted(event)}, {"target", quoted("self")}});
}

QByteArray changeOf(const QString &verb, const QString &group) {
    return objectOf({{verb, objectOf({{"component_groups", stringsOf({group})}})}});
}

QByteArray otherIs(const QString &test, const QByteArray &value, const Members &more = {}) {
    return objectOf(Members{{"test", quoted(test)}, {"subject", quoted("other")}} + more +
                    Members{{"value", value}});
}

QByteArray joined(const QString &how, const QByteArrayList &filters) {
    return filters.size() == 1 ? filters.first() : objectOf({{how, arrayOf(filters)}});
}

QByteArray ofFamily(const QStringList &families) {
    QByteArrayList filters;
    for (const QString &family : families)
        filters << otherIs("is_family", quoted(family));
    return joined("any_of", filters);
}

/// The components of the entity itself or of one group. It has at most one of each.
class Components {
public:
    void set(const QString &name, const QByteArray &value = "{}") {
        m_members.removeIf([&](const auto &member) { return member.first == "minecraft:" + name; });
        m_members.append({"minecraft:" + name, value});
    }
    void set(const QString &name, const Members &members) { set(name, objectOf(members)); }
    bool isEmpty() const { return m_members.isEmpty(); }
    QByteArray text() const { return objectOf(m_members); }

private:
    Members m_members;
};

class EntityBuilder {
public:
    explicit EntityBuilder(Job &job) : m_job(job), m_blueprint(job.blueprint), m_stats(job.blueprint.stats) {}

    QByteArray build() {
        addBody();
        addStats();
        addDefences();
        addMovement();
        addGrowth();
        addGoals();
        addVariants();
        addRiding();

        Members groups{{named("baby"), m_baby.text()}, {named("adult"), m_adult.text()}};
        QByteArrayList spawning{changeOf("add", named("adult"))};
        if (!m_lottery.isEmpty())
            spawning << objectOf({{"randomize", arrayOf(m_lottery)}});
        const Members events{
            {"minecraft:entity_spawned",
             spawning.size() == 1 ? spawning.first() : objectOf({{"sequence", arrayOf(spawning)}})},
            {"minecraft:entity_born", changeOf("add", named("baby"))},
            {named("grow_up"),
             objectOf({{"remove", objectOf({{"component_groups", stringsOf({named("baby")})}})},
                       {"add", objectOf({{"component_groups", stringsOf({named("adult")})}})}})}};
        const Members description{{"identifier", quoted(m_job.id)},
                                  {"spawn_category", quoted(swims() ? "water_creature" : "creature")},
                                  {"is_spawnable", "true"},
                                  {"is_summonable", "true"}};
        return tidy(objectOf({{"format_version", quoted(currentRelease)},
                              {entityKey, objectOf({{"description", objectOf(description)},
                                                    {"component_groups", objectOf(groups + m_groups)},
                                                    {"components", m_base.text()},
                                                    {"events", objectOf(events + m_events)}})}}));
    }

private:
    QString named(const QString &name) const { return m_job.id.section(u':', 0, 0) + u':' + name; }
    QString family() const { return plainWord(m_job.id); }
    bool swims() const { return m_blueprint.habitat == Habitat::Water; }
    bool has(Goal::Kind kind) const { return std::ranges::count(m_blueprint.goals, kind, &Goal::kind) > 0; }

    void addBody() {
        QStringList families{family(), swims() ? "aquatic" : "animal", "mob"};
        if (has(Goal::Kind::HuntAnimals) || has(Goal::Kind::HuntSwimmers))
            families << "predator";
        m_base.set("type_family", {{"family", stringsOf(families)}});
        m_base.set("collision_box",
                   {{"width", numberOf(m_blueprint.width)}, {"height", numberOf(m_blueprint.height)}});
        m_base.set("breathable", {{"total_supply", wholeOf(m_stats.breath)},
                                  {"suffocate_time", "0"},
                                  {"breathes_air", flagOf(m_blueprint.breathesAir)},
                                  {"breathes_water", flagOf(m_blueprint.breathesWater)}});
        m_base.set("physics", m_stats.gravity > 0 ? "{}" : R"({"has_gravity": false})");
        for (const char *name : {"pushable_by_entity", "pushable_by_block", "nameable", "leashable"})
            m_base.set(name);
        if (m_blueprint.sounds.contains("ambient"))
            m_base.set("ambient_sound_interval", {{"value", numberOf(m_blueprint.ambientInterval)},
                                                  {"range", "0"},
                                                  {"event_name", quoted("ambient")}});

        m_job.note(Exact, Text::tr("Hitbox"),
                   Text::tr("%1 wide and %2 high.").arg(m_blueprint.width).arg(m_blueprint.height));
        m_job.note(Exact, Text::tr("Breathing"),
                   !m_blueprint.breathesWater ? Text::tr("Air.")
                   : m_blueprint.breathesAir  ? Text::tr("Air and water.")
                                              : Text::tr("Water."));
        if (std::abs(m_stats.gravity - 1) > 1e-6)
            m_job.note(Approximate, Text::tr("Gravity"),
                       m_stats.gravity > 0 ? Text::tr("It is the usual one: Bedrock's is only on or off.")
                                           : Text::tr("It is off."));
        if (m_stats.breath != Blueprint::Stats().breath)
            m_job.note(Approximate, Text::tr("Breath"),
                       Text::tr("It always lasts %1 seconds.").arg(m_stats.breath, 0));
    }

    void addStats() {
        const QByteArray health = wholeOf(m_stats.health);
        m_base.set("health", {{"value", health}, {"max", health}});
        m_base.set("attack", {{"damage", numberOf(m_stats.attackDamage)}});
        m_base.set("follow_range",
                   {{"value", numberOf(m_stats.followRange)}, {"max", numberOf(m_stats.followRange)}});
        if (m_stats.knockbackResistance != 0)
            m_base.set("knockback_resistance", valueOf(m_stats.knockbackResistance));
        const QByteArray step = numberOf(m_stats.stepHeight);
        m_base.set("variable_max_auto_step",
                   {{"base_value", step},
                    {"controlled_value", numberOf(std::max(1.0625, m_stats.stepHeight))},
                    {"jump_prevented_value", step}});

        m_job.note(m_stats.health == std::round(m_stats.health) ? Exact : Approximate, Text::tr("Health"),
                   Text::tr("%1.").arg(QString::fromLatin1(health)));
        m_job.note(Exact, Text::tr("Stats"),
                   Text::tr("Attack damage %1, follow range %2, knockback resistance %3, step height %4.")
                       .arg(m_stats.attackDamage)
                       .arg(m_stats.followRange)
                       .arg(m_stats.knockbackResistance)
                       .arg(m_stats.stepHeight));
        if (m_stats.attackKnockback > 0)
            m_job.note(Lost, Text::tr("Attack knockback"),
                       Text::tr("Its blows push only as far as any creature's."));
    }

    void addDefences() {
        m_base.set("hurt_on_condition",
                   R"({"damage_conditions": [{"filters": {"test": "in_lava", "subject": "self"},)"
                   R"("cause": "lava", "damage_per_tick": 4}]})");
        QByteArrayList triggers;
        const auto scaling = [&](const QString &cause, double factor) {
            triggers << objectOf({{"cause", quoted(cause)},
                                  factor > 0 ? Members::value_type{"damage_multiplier", numberOf(factor)}
                                             : Members::value_type{"deals_damage", quoted("no")}});
        };
        if (m_stats.fallDamage != 1)
            scaling("fall", m_stats.fallDamage);
        if (m_stats.armor > 0) {
            // A point of armour stops 4% of a light blow, up to 80%.
            const double stopped = std::min(m_stats.armor, 20.0) * 0.04;
            for (const char *cause : {"entity_attack", "projectile", "entity_explosion", "block_explosion"})
                scaling(cause, 1 - stopped);
            m_job.note(Approximate, Text::tr("Armour"),
                       Text::tr("Blows, shots and blasts do %1% less damage, however heavy they are.")
                           .arg(stopped * 100, 0));
        }
        if (!triggers.isEmpty())
            m_base.set("damage_sensor", {{"triggers", arrayOf(triggers)}});
    }

    void addMovement() {
        double speed = m_stats.speed;
        if (swims()) {
            speed /= 8; // The dolphin has 1.2 in Java, and 0.15 here.
            m_base.set("navigation.generic",
                       {{"can_swim", "true"},
                        {"can_walk", flagOf(m_blueprint.breathesAir && m_blueprint.breathesWater)},
                        {"is_amphibious", flagOf(m_blueprint.breathesAir)},
                        {"can_breach", "true"},
                        {"can_sink", "false"}});
            m_base.set("movement.sway", R"({"sway_amplitude": 0})");
            m_base.set("underwater_movement", valueOf(speed));
        } else if (m_blueprint.habitat == Habitat::Air) {
            m_base.set("navigation.fly", R"({"can_path_from_air": true, "can_path_over_water": true})");
            m_base.set("movement.fly");
            m_base.set("can_fly");
        } else {
            m_base.set("navigation.walk", {{"can_path_over_water", "true"},
                                           {"avoid_water", flagOf(!m_blueprint.breathesWater)},
                                           {"avoid_damage_blocks", "true"}});
            m_base.set("movement.basic");
        }
        m_base.set("movement", valueOf(speed));
        m_base.set("jump.static", {{"jump_power", numberOf(m_stats.jumpStrength)}});
        m_job.note(
            Approximate, Text::tr("Movement"),
            Text::tr("Its speed is %1. The editions move creatures differently, so try it in the game.")
                .arg(speed));
    }

    void addGrowth() {
        m_baby.set("is_baby");
        m_baby.set("scale", valueOf(m_blueprint.babyScale));
        Members ageable{{"duration", numberOf(m_blueprint.growingTime)}};
        if (!m_job.food.isEmpty())
            ageable.append({"feed_items", stringsOf(m_job.food)});
        m_baby.set("ageable", ageable + Members{{"grow_up", triggerOf(named("grow_up"))}});
        m_adult.set("scale", valueOf(m_blueprint.adultScale));
        m_adult.set("experience_reward",
                    {{"on_bred", quoted("math.random(1, 7)")},
                     {"on_death", quoted("query.last_hit_by_player ? math.random(1, 3) : 0")}});
        if (!m_job.lootTable.isEmpty())
            m_adult.set("loot", {{"table", quoted(m_job.lootTable)}});
        m_job.note(Exact, Text::tr("Growth"),
                   Text::tr("From scale %1 to %2 in %3 seconds.")
                       .arg(m_blueprint.babyScale)
                       .arg(m_blueprint.adultScale)
                       .arg(m_blueprint.growingTime));
    }

    void addGoals() {
        std::vector<Text> kept;
        for (const Goal &goal : m_blueprint.goals) {
            const bool needsFood = goal.kind == Goal::Kind::Breed || goal.kind == Goal::Kind::FollowFood;
            if (needsFood && m_job.food.isEmpty())
                m_job.note(Lost, goal.name, Text::tr("It has no food in Bedrock."));
            else if (addRoaming(goal) || addSocial(goal) || addAttack(goal) || addTarget(goal))
                kept.push_back(goal.name);
            else
                m_job.note(Lost, goal.name, Text::tr("Bedrock has no such goal."));
        }
        for (auto [components, prey] : {std::pair(&m_baby, &m_babyPrey), {&m_adult, &m_adultPrey}}) {
            if (!prey->isEmpty())
                components->set("behavior.nearest_attackable_target",
                                {{"priority", numberOf(m_targetPriority)},
                                 {"must_see", "true"},
                                 {"reselect_targets", "true"},
                                 {"within_radius", numberOf(m_targetRange)},
                                 {"entity_types", arrayOf(*prey)}});
        }
        if (!m_hunting.isEmpty()) {
            m_groups.append({named("hunting"), m_hunting.text()});
            m_events += Members{{named("start_hunting"), changeOf("add", named("hunting"))},
                                {named("stop_hunting"), changeOf("remove", named("hunting"))}};
            (m_babiesHunt ? m_base : m_adult).set("on_target_acquired", triggerOf(named("start_hunting")));
            m_base.set("on_target_escape", triggerOf(named("stop_hunting")));
        }
        if (!kept.empty())
            m_job.note(Approximate, Text::tr("Behaviour"),
                       Text::tr("These became Bedrock's nearest goals, with their priorities and speeds: %1.")
                           .arg(Text::joined(kept, ", ")));
        const auto any = [&](Trait trait) {
            return std::ranges::any_of(m_blueprint.goals, [&](const Goal &goal) { return goal.is(trait); });
        };
        if (any(Trait::OnlyWhenHungry))
            m_job.note(Approximate, Text::tr("Hunting"),
                       Text::tr("It hunts all the time, and not only when hungry."));
        if (any(Trait::BreaksBlocks))
            m_job.note(Lost, Text::tr("Breaking blocks"), Text::tr("Its attacks leave blocks standing."));
    }

    static void put(Components &components, const QString &name, const Goal &goal,
                    const Members &settings = {}) {
        components.set("behavior." + name, Members{{"priority", numberOf(goal.priority)}} + settings);
    }
    Components &homeOf(const Goal &goal) { return goal.is(Trait::AdultsOnly) ? m_adult : m_base; }
    static Members paceOf(const Goal &goal) { return {{"speed_multiplier", numberOf(goal.speed)}}; }

    /// This and the next three return whether the goal was of their sort.
    bool addRoaming(const Goal &goal) {
        using enum Goal::Kind;
        const Members pace = paceOf(goal) + Members{{"interval", wholeOf(1 / std::max(goal.chance, 1e-6))}};
        switch (goal.kind) {
        case Float:
            put(m_base, "float", goal);
            return true;
        case FindWater:
            put(m_base, "move_to_water", goal, {{"search_range", "15"}, {"search_height", "5"}});
            return true;
        case Wander:
        case Swim:
            put(m_base, swims() || goal.kind == Swim ? "random_swim" : "random_stroll", goal, pace);
            return true;
        case Fly:
            put(m_base, "random_fly", goal,
                paceOf(goal) + Members{{"xz_dist", wholeOf(goal.range)}, {"y_dist", wholeOf(goal.height)}});
            return true;
        case LookAround:
            put(m_base, "random_look_around", goal);
            return true;
        case Graze:
            put(m_adult, "eat_block", goal,
                {{"success_chance", quoted(formatNumber(goal.chance, 6))},
                 {"time_until_eat", numberOf(goal.duration)},
                 {"eat_and_replace_block_pairs",
                  R"([{"eat_block": "minecraft:grass_block", "replace_block": "minecraft:grass_block"}])"}});
            return true;
        default:
            return false;
        }
    }

    bool addSocial(const Goal &goal) {
        using enum Goal::Kind;
        switch (goal.kind) {
        case Panic:
            put(m_base, "panic", goal, paceOf(goal));
            return true;
        case Flee:
            addFleeing(goal);
            return true;
        case LookAtPlayer:
            put(m_base, "look_at_player", goal,
                {{"look_distance", numberOf(goal.range)}, {"probability", numberOf(goal.chance)}});
            return true;
        case Breed:
            addBreeding(goal);
            return true;
        case FollowFood:
            put(m_base, "tempt", goal,
                paceOf(goal) + Members{{"within_radius", numberOf(m_stats.temptRange)},
                                       {"can_get_scared", flagOf(goal.is(Trait::Timid))},
                                       {"can_tempt_vertically", flagOf(m_blueprint.habitat != Habitat::Land)},
                                       {"items", stringsOf(m_job.food)}});
            return true;
        case FollowParent:
            put(m_baby, "follow_parent", goal, paceOf(goal));
            return true;
        case Herd:
            put(m_base, "follow_mob", goal,
                paceOf(goal) + Members{{"search_range", wholeOf(goal.range)},
                                       {"stop_distance", numberOf(goal.nearest)},
                                       {"filters", ofFamily({family()})}});
            return true;
        default:
            return false;
        }
    }

    void addFleeing(const Goal &goal) {
        QByteArrayList threats;
        if (goal.is(Trait::MindsPlayers))
            threats << joined("all_of", {ofFamily({"player"}), otherIs("is_sneaking", "false")});
        if (goal.is(Trait::MindsOtherCreatures))
            threats << joined("all_of", {ofFamily({"predator"}), otherIs("is_baby", "false"), notKin()});
        if (threats.isEmpty())
            return;
        const QByteArray type = objectOf({{"filters", joined("any_of", threats)},
                                          {"max_dist", numberOf(goal.range)},
                                          {"walk_speed_multiplier", numberOf(goal.speed)},
                                          {"sprint_speed_multiplier", numberOf(goal.sprint)}});
        put(m_base, "avoid_mob_type", goal, {{"entity_types", arrayOf({type})}});
    }

    void addBreeding(const Goal &goal) {
        put(m_adult, "breed", goal, paceOf(goal));
        m_adult.set("breedable", {{"require_tame", "false"},
                                  {"breed_items", stringsOf(m_job.food)},
                                  {"breeds_with", objectOf({{m_job.id, "{}"}})}});
        Members offspring{{"offspring_pairs", objectOf({{m_job.id, quoted(m_job.id)}})}};
        if (m_blueprint.variants.size() > 1)
            offspring.emplaceBack("mutation_factor", R"({"variant": 0.1})");
        m_base.set("offspring", offspring);
        m_job.note(Exact, Text::tr("Breeding"), Text::tr("With its own kind, when both are fed."));
    }

    bool addAttack(const Goal &goal) {
        using enum Goal::Kind;
        if (goal.kind == Circle) {
            Goal circling = goal;
            ++circling.priority;
            put(m_hunting, "swoop_attack", goal,
                paceOf(goal) + Members{{"delay_range", spanOf(goal.cooldown, goal.cooldown * 1.5)}});
            put(m_hunting, "circle_around_anchor", circling,
                paceOf(goal) + Members{{"radius_range", spanOf(goal.range, goal.range + 2)},
                                       {"height_above_target_range",
                                        spanOf(std::round(goal.height), std::round(goal.height) + 2)}});
            return true;
        }
        if (goal.kind != Melee && goal.kind != Charge && goal.kind != Roar)
            return false;
        if (goal.kind == Charge)
            put(homeOf(goal), "ram_attack", goal,
                {{"run_speed", "1.0"},
                 {"ram_speed", numberOf(goal.speed)},
                 {"min_ram_distance", "4"},
                 {"ram_distance", "7"},
                 {"pre_ram_sound", quoted("pre_ram")},
                 {"cooldown_range", spanOf(5, 15)}});
        if (goal.kind == Roar) {
            m_babiesHunt = !goal.is(Trait::AdultsOnly);
            put(m_hunting, "knockback_roar", goal,
                {{"duration", numberOf(goal.duration)},
                 {"attack_time", numberOf(goal.duration / 2)},
                 {"cooldown_time", numberOf(goal.cooldown)},
                 {"knockback_damage", "0"},
                 {"knockback_horizontal_strength", "0"},
                 {"knockback_vertical_strength", "0"}});
        }
        // Between its charges and roars it needs a plain attack as well.
        if (goal.kind == Melee || !has(Melee)) {
            Goal biting = goal;
            biting.priority += goal.kind != Melee;
            put(homeOf(goal), "melee_box_attack", biting,
                paceOf(goal) + Members{{"track_target", flagOf(goal.is(Trait::Persistent))}});
        }
        return true;
    }

    QByteArray notKin() const { return otherIs("is_family", quoted(family()), {{"operator", quoted("!=")}}); }

    /// Empty for a goal that picks no prey.
    QByteArray preyOf(const Goal &goal) const {
        using enum Goal::Kind;
        if (goal.kind == HuntMonsters)
            return ofFamily({"monster"});
        if (goal.kind == HuntAnimals)
            return joined("all_of", {ofFamily({"animal", "chicken", "cow", "goat", "horse", "llama", "pig",
                                               "rabbit", "sheep"}),
                                     notKin()});
        if (goal.kind == GuardTerritory) {
            const auto holds = [](const char *tag) {
                return otherIs("has_equipment_tag", quoted(tag), {{"domain", quoted("hand")}});
            };
            return goal.is(Trait::MindsOnlyArmedPlayers)
                       ? joined("all_of",
                                {ofFamily({"player"}),
                                 joined("any_of", {holds("minecraft:is_sword"), holds("minecraft:is_axe")})})
                       : ofFamily({"player"});
        }
        QStringList families;
        if (goal.is(Trait::MindsPlayers))
            families << "player";
        if (goal.is(Trait::MindsOtherCreatures))
            families += {"aquatic", "fish", "squid"};
        if (families.isEmpty())
            return {};
        QByteArrayList all{ofFamily(families), notKin()};
        if (goal.is(Trait::OnlyInWater))
            all << otherIs("in_water", "true");
        return joined("all_of", all);
    }

    /// An entity has only one goal that picks targets, so they all become entries of that.
    bool addTarget(const Goal &goal) {
        using enum Goal::Kind;
        if (goal.kind == Retaliate) {
            put(m_base, "hurt_by_target", goal, {{"alert_same_type", flagOf(goal.is(Trait::AlertsKin))}});
            return true;
        }
        if (!QList{GuardTerritory, HuntSwimmers, HuntAnimals, HuntMonsters}.contains(goal.kind))
            return false;
        if (const QByteArray prey = preyOf(goal); !prey.isEmpty()) {
            const double range = goal.kind == GuardTerritory ? goal.range : m_stats.followRange;
            m_adultPrey << objectOf({{"filters", prey}, {"max_dist", numberOf(range)}});
            if (!goal.is(Trait::AdultsOnly))
                m_babyPrey << m_adultPrey.last();
            m_targetPriority = std::min(m_targetPriority, goal.priority);
            m_targetRange = std::max(m_targetRange, range);
        }
        return true;
    }

    void addVariants() {
        if (m_blueprint.variants.size() < 2)
            return;
        QStringList taken;
        std::vector<Text> numbers;
        for (const Blueprint::Variant &variant : m_blueprint.variants) {
            const auto index = double(taken.size());
            QString group = named("variant_" + plainWord(variant.name));
            if (taken.contains(group))
                group += u'_' + formatNumber(index);
            taken << group;
            m_groups.append({group, objectOf({{"minecraft:variant", valueOf(index)}})});
            if (variant.weight > 0)
                m_lottery << objectOf({{"weight", numberOf(variant.weight)},
                                       {"add", objectOf({{"component_groups", stringsOf({group})}})}});
            numbers.push_back(Text::tr("%1 is %2").arg(variant.name).arg(index));
        }
        m_base.set("variant", valueOf(0));
        m_job.note(Exact, Text::tr("Variants"),
                   Text::tr("They keep their odds, and go by number: %1.").arg(Text::joined(numbers, ", ")));
        if (has(Goal::Kind::Breed))
            m_job.note(
                Approximate, Text::tr("Inheritance"),
                Text::tr("A baby takes a parent's variant, and one in ten mutates by Bedrock's own rule."));
    }

    void addRiding() {
        if (!m_blueprint.riding)
            return;
        const Blueprint::Riding &riding = *m_blueprint.riding;
        const QByteArray canSaddle = joined(
            "all_of", {otherIs("has_equipment", quoted("minecraft:saddle"), {{"domain", quoted("hand")}}),
                       R"({"test": "has_component", "operator": "!=", "value": "minecraft:is_saddled"})"});
        const QByteArray saddling = objectOf({{"on_interact", objectOf({{"filters", canSaddle},
                                                                        {"event", quoted(named("saddle"))},
                                                                        {"target", quoted("self")}})},
                                              {"use_item", "true"},
                                              {"play_sounds", quoted("saddle")},
                                              {"interact_text", quoted("action.interact.saddle")}});
        m_adult.set("interact", {{"interactions", arrayOf({saddling})}});

        Components saddled;
        saddled.set("is_saddled");
        const QByteArray seat = objectOf(
            {{"position", arrayOf({numberOf(-riding.seat.x()), formatNumber(riding.seat.y(), 2).toLatin1(),
                                   numberOf(-riding.seat.z())})}});
        saddled.set("rideable", {{"seat_count", "1"},
                                 {"family_types", stringsOf({"player"})},
                                 {"interact_text", quoted("action.interact.ride.horse")},
                                 {"seats", seat}});
        saddled.set(m_blueprint.habitat == Habitat::Land ? "input_ground_controlled"
                                                         : "free_camera_controlled");
        saddled.set("behavior.player_ride_tamed", {{"priority", "0"}});
        if (riding.lunge > 0) {
            saddled.set("dash_action", {{"cooldown_time", numberOf(riding.cooldown)},
                                        {"horizontal_momentum", numberOf(20 * riding.lunge)},
                                        {"vertical_momentum", "0.6"}});
            m_job.note(Approximate, Text::tr("Riding ability"),
                       Text::tr("It became a dash forward, which does no damage."));
        }
        m_groups.append({named("saddled"), saddled.text()});
        m_events.append({named("saddle"), changeOf("add", named("saddled"))});
        m_job.note(Approximate, Text::tr("Riding"),
                   Text::tr("Anyone can saddle and ride an adult. The seat is a guess, %1 blocks up.")
                       .arg(riding.seat.y(), 2));
    }

    Job &m_job;
    const Blueprint &m_blueprint;
    const Blueprint::Stats &m_stats;
    Components m_base;
    Components m_baby;
    Components m_adult;
    Components m_hunting; ///< Goals that Bedrock would run even without a target.
    bool m_babiesHunt = false;
    Members m_groups; ///< Besides baby and adult.
    Members m_events; ///< Besides those of birth and growth.
    QByteArrayList m_lottery;
    QByteArrayList m_babyPrey;
    QByteArrayList m_adultPrey;
    int m_targetPriority = std::numeric_limits<int>::max();
    double m_targetRange = 0;
};

} // namespace

QByteArray builtEntity(Job &job) {
    return EntityBuilder(job).build();
}

} // namespace bestiary::bedrock
