#include "core/games/bedrock/client/client_files.h"
#include "core/games/bedrock/convert/entity_draft.h"
#include "core/games/bedrock/entity/saddling.h"
#include "core/games/bedrock/entity/seats.h"
#include "core/games/bedrock/entity/snippets.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/manifest/manifest.h"

#include <algorithm>
#include <cmath>

namespace bestiary::bedrock {
namespace {

using enum Finding::Fidelity;
using Goal = Blueprint::Goal;
using Habitat = Blueprint::Habitat;
using json::quoted;

QByteArray valueOf(double number) {
    return objectOf({{"value", numberOf(number)}});
}

class EntityBuilder {
public:
    explicit EntityBuilder(Job &job) : m_job(job), m_blueprint(job.blueprint), m_stats(job.blueprint.stats) {}

    QByteArray build() {
        addBody();
        addStats();
        addDefences();
        addMovement();
        addGrowth();
        addGoals(m_job, m_draft);
        addVariants();
        addRiding();

        Members groups{{m_job.named("baby"), m_draft.baby.text()},
                       {m_job.named("adult"), m_draft.adult.text()}};
        QByteArrayList spawning{adding(m_job.named("adult"))};
        if (!m_lottery.isEmpty())
            spawning << objectOf({{"randomize", arrayOf(m_lottery)}});
        const Members events{{"minecraft:entity_spawned", spawning.size() == 1
                                                              ? spawning.first()
                                                              : objectOf({{"sequence", arrayOf(spawning)}})},
                             {"minecraft:entity_born", adding(m_job.named("baby"))},
                             {m_job.named("grow_up"), replacing(m_job.named("baby"), m_job.named("adult"))}};
        const Members description{{"identifier", quoted(m_job.id)},
                                  {"spawn_category", quoted(m_job.swims() ? "water_creature" : "creature")},
                                  {"is_spawnable", "true"},
                                  {"is_summonable", "true"}};
        return tidy(objectOf({{"format_version", quoted(currentRelease)},
                              {entityKey, objectOf({{"description", objectOf(description)},
                                                    {"component_groups", objectOf(groups + m_draft.groups)},
                                                    {"components", m_draft.base.text()},
                                                    {"events", objectOf(events + m_draft.events)}})}}));
    }

private:
    void addBody() {
        QStringList families{m_job.family(), m_job.swims() ? "aquatic" : "animal", "mob"};
        if (m_job.has(Goal::Kind::HuntAnimals) || m_job.has(Goal::Kind::AquaticPredator))
            families << "predator";
        m_draft.base.set("type_family", {{"family", stringsOf(families)}});
        m_draft.base.set("collision_box",
                         {{"width", numberOf(m_blueprint.width)}, {"height", numberOf(m_blueprint.height)}});
        m_draft.base.set("breathable", {{"total_supply", wholeOf(m_stats.breath)},
                                        {"suffocate_time", "0"},
                                        {"breathes_air", flagOf(m_blueprint.breathesAir)},
                                        {"breathes_water", flagOf(m_blueprint.breathesWater)}});
        m_draft.base.set("physics", m_stats.gravity > 0 ? "{}" : R"({"has_gravity": false})");
        for (const char *name : {"pushable_by_entity", "pushable_by_block", "nameable", "leashable"})
            m_draft.base.set(name);
        if (m_blueprint.sounds.contains("ambient"))
            m_draft.base.set("ambient_sound_interval", {{"value", numberOf(m_blueprint.ambientInterval)},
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
        m_draft.base.set("health", {{"value", health}, {"max", health}});
        m_draft.base.set("attack", {{"damage", numberOf(m_stats.attackDamage)}});
        m_draft.base.set("follow_range",
                         {{"value", numberOf(m_stats.followRange)}, {"max", numberOf(m_stats.followRange)}});
        if (m_stats.knockbackResistance != 0)
            m_draft.base.set("knockback_resistance", valueOf(m_stats.knockbackResistance));
        const QByteArray step = numberOf(m_stats.stepHeight);
        m_draft.base.set("variable_max_auto_step",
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
        m_draft.base.set("hurt_on_condition",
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
            m_draft.base.set("damage_sensor", {{"triggers", arrayOf(triggers)}});
    }

    void addMovement() {
        double speed = m_stats.speed;
        if (m_job.swims()) {
            speed /= 8; // The dolphin has 1.2 in Java, and 0.15 here.
            m_draft.base.set("navigation.generic",
                             {{"can_swim", "true"},
                              {"can_walk", flagOf(m_blueprint.breathesAir && m_blueprint.breathesWater)},
                              {"is_amphibious", flagOf(m_blueprint.breathesAir)},
                              {"can_breach", "true"},
                              {"can_sink", "false"}});
            m_draft.base.set("movement.sway", R"({"sway_amplitude": 0})");
            m_draft.base.set("underwater_movement", valueOf(speed));
        } else if (m_blueprint.habitat == Habitat::Air) {
            m_draft.base.set("navigation.fly", R"({"can_path_from_air": true, "can_path_over_water": true})");
            m_draft.base.set("movement.fly");
            m_draft.base.set("can_fly");
        } else {
            m_draft.base.set("navigation.walk", {{"can_path_over_water", "true"},
                                                 {"avoid_water", flagOf(!m_blueprint.breathesWater)},
                                                 {"avoid_damage_blocks", "true"}});
            m_draft.base.set("movement.basic");
        }
        m_draft.base.set("movement", valueOf(speed));
        m_draft.base.set("jump.static", {{"jump_power", numberOf(m_stats.jumpStrength)}});
        m_job.note(
            Approximate, Text::tr("Movement"),
            Text::tr("Its speed is %1. The editions move creatures differently, so try it in the game.")
                .arg(speed));
    }

    void addGrowth() {
        m_draft.baby.set("is_baby");
        m_draft.baby.set("scale", valueOf(m_blueprint.babyScale));
        Members ageable{{"duration", numberOf(m_blueprint.growingTime)}};
        if (!m_job.food.isEmpty())
            ageable.append({"feed_items", stringsOf(m_job.food)});
        m_draft.baby.set("ageable", ageable + Members{{"grow_up", firing(m_job.named("grow_up"))}});
        m_draft.adult.set("scale", valueOf(m_blueprint.adultScale));
        m_draft.adult.set("experience_reward",
                          {{"on_bred", quoted("math.random(1, 7)")},
                           {"on_death", quoted("query.last_hit_by_player ? math.random(1, 3) : 0")}});
        if (!m_job.lootTable.isEmpty())
            m_draft.adult.set("loot", {{"table", quoted(m_job.lootTable)}});
        m_job.note(Exact, Text::tr("Growth"),
                   Text::tr("From scale %1 to %2 in %3 seconds.")
                       .arg(m_blueprint.babyScale)
                       .arg(m_blueprint.adultScale)
                       .arg(m_blueprint.growingTime));
    }

    void addVariants() {
        if (m_blueprint.variants.size() < 2)
            return;
        QStringList taken;
        std::vector<Text> numbers;
        for (const Blueprint::Variant &variant : m_blueprint.variants) {
            const auto index = double(taken.size());
            QString group = m_job.named("variant_" + plainWord(variant.name));
            if (taken.contains(group))
                group += u'_' + formatNumber(index);
            taken << group;
            m_draft.groups.append({group, objectOf({{"minecraft:variant", valueOf(index)}})});
            if (variant.weight > 0)
                m_lottery << objectOf({{"weight", numberOf(variant.weight)}, {"add", groupList(group)}});
            numbers.push_back(Text::tr("%1 is %2").arg(variant.name).arg(index));
        }
        m_draft.base.set("variant", valueOf(0));
        m_job.note(Exact, Text::tr("Variants"),
                   Text::tr("They keep their odds, and go by number: %1.").arg(Text::joined(numbers, ", ")));
        if (m_job.has(Goal::Kind::Breed))
            m_job.note(
                Approximate, Text::tr("Inheritance"),
                Text::tr("A baby takes a parent's variant, and one in ten mutates by Bedrock's own rule."));
    }

    void addRiding() {
        if (!m_blueprint.riding)
            return;
        const Blueprint::Riding &riding = *m_blueprint.riding;
        Components saddled;
        saddled.set("is_saddled");
        const double height = riding.seat.y() - hipsAboveSeat / std::max(0.01, m_blueprint.adultScale);
        const QByteArray seat =
            objectOf({{"position", arrayOf({numberOf(-riding.seat.x()), formatNumber(height, 3).toLatin1(),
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
        addSaddle(saddled);
        m_job.note(Approximate, Text::tr("Riding"), Text::tr("Anyone can saddle and ride an adult."));
        m_job.note(Exact, Text::tr("Seat"),
                   Text::tr("%1 blocks up.").arg(riding.seat.y() * m_blueprint.adultScale, 2));
    }

    /// Gives the group that a saddle adds its drops, and the means to come and go.
    void addSaddle(Components &group) {
        const auto table = [&](const QString &suffix, const QString &included) {
            QString path = "loot_tables/entities/" + fileStem(m_job.id) + u'/' + suffix + ".json";
            m_job.saddleTables.insert(path, saddleLoot(included));
            return path;
        };
        const QString saddle = table("saddle", {});
        const QString saddled = m_job.named("saddled");
        const QString &usual = m_job.lootTable;
        group.set("loot", {{"table", quoted(usual.isEmpty() ? saddle : table("saddled", usual))}});
        m_draft.groups.append({saddled, group.text()});
        m_draft.adult.set("interact", {{"interactions",
                                        arrayOf({saddlingInteraction(m_job.named("saddle")),
                                                 unsaddlingInteraction(m_job.named("unsaddle"), saddle)})}});
        // Its own drops go with the saddle's group, so another brings them back.
        const QString unsaddled = m_job.named("unsaddled");
        Components bare;
        if (!usual.isEmpty())
            bare.set("loot", {{"table", quoted(usual)}});
        m_draft.groups.append({unsaddled, bare.text()});
        m_draft.events += Members{{m_job.named("saddle"), replacing(unsaddled, saddled)},
                                  {m_job.named("unsaddle"), replacing(saddled, unsaddled)}};
    }

    Job &m_job;
    const Blueprint &m_blueprint;
    const Blueprint::Stats &m_stats;
    EntityDraft m_draft;
    QByteArrayList m_lottery; ///< The ways of giving it a variant.
};

} // namespace

QByteArray builtEntity(Job &job) {
    return EntityBuilder(job).build();
}

} // namespace bestiary::bedrock
