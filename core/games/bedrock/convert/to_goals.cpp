#include "core/games/bedrock/convert/entity_draft.h"

#include "core/games/bedrock/entity/snippets.h"

#include <cmath>
#include <limits>

namespace bestiary::bedrock {
namespace {

using enum Finding::Fidelity;
using Goal = Blueprint::Goal;
using Habitat = Blueprint::Habitat;
using json::quoted;
using Trait = Goal::Trait;

QByteArray spanOf(double least, double most) {
    return objectOf({{"min", numberOf(least)}, {"max", numberOf(most)}});
}

QByteArray ofFamily(const QStringList &families) {
    QByteArrayList filters;
    for (const QString &family : families)
        filters << otherIs("is_family", quoted(family));
    return joined("any_of", filters);
}

class GoalBuilder {
public:
    GoalBuilder(Job &job, EntityDraft &draft) : m_job(job), m_blueprint(job.blueprint), m_draft(draft) {}

    void build() {
        std::vector<Text> kept;
        for (const Goal &goal : m_blueprint.goals) {
            const bool needsFood = goal.kind == Goal::Kind::Breed || goal.kind == Goal::Kind::Tempt;
            if (needsFood && m_job.food.isEmpty())
                m_job.note(Lost, goal.name, Text::tr("It has no food in Bedrock."));
            else if (addRoaming(goal) || addSocial(goal) || addAttack(goal) || addTarget(goal))
                kept.push_back(goal.name);
            else
                m_job.note(Lost, goal.name, Text::tr("Bedrock has no such goal."));
        }
        for (auto [components, prey] :
             {std::pair(&m_draft.baby, &m_babyPrey), {&m_draft.adult, &m_adultPrey}}) {
            if (!prey->isEmpty())
                components->set("behavior.nearest_attackable_target",
                                {{"priority", numberOf(m_targetPriority)},
                                 {"must_see", "true"},
                                 {"reselect_targets", "true"},
                                 {"within_radius", numberOf(m_targetRange)},
                                 {"entity_types", arrayOf(*prey)}});
        }
        if (!m_hunting.isEmpty()) {
            m_draft.groups.append({m_job.named("hunting"), m_hunting.text()});
            m_draft.events += Members{{m_job.named("start_hunting"), adding(m_job.named("hunting"))},
                                      {m_job.named("stop_hunting"), removing(m_job.named("hunting"))}};
            (m_babiesHunt ? m_draft.base : m_draft.adult)
                .set("on_target_acquired", firing(m_job.named("start_hunting")));
            m_draft.base.set("on_target_escape", firing(m_job.named("stop_hunting")));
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

private:
    static void put(Components &components, const QString &name, const Goal &goal,
                    const Members &settings = {}) {
        components.set("behavior." + name, Members{{"priority", numberOf(goal.priority)}} + settings);
    }
    Components &homeOf(const Goal &goal) { return goal.is(Trait::AdultsOnly) ? m_draft.adult : m_draft.base; }
    static Members paceOf(const Goal &goal) { return {{"speed_multiplier", numberOf(goal.speed)}}; }

    /// This and the next three return whether the goal was of their sort.
    bool addRoaming(const Goal &goal) {
        using enum BehaviorKind;
        const Members pace = paceOf(goal) + Members{{"interval", wholeOf(1 / std::max(goal.chance, 1e-6))}};
        switch (goal.kind) {
        case Float:
            put(m_draft.base, "float", goal);
            return true;
        case FindWater:
            put(m_draft.base, "move_to_water", goal, {{"search_range", "15"}, {"search_height", "5"}});
            return true;
        case Wander:
        case Swimming:
            put(m_draft.base, m_job.swims() || goal.kind == Swimming ? "random_swim" : "random_stroll", goal,
                pace);
            return true;
        case Fly:
            put(m_draft.base, "random_fly", goal,
                paceOf(goal) + Members{{"xz_dist", wholeOf(goal.range)}, {"y_dist", wholeOf(goal.height)}});
            return true;
        case RandomLook:
            put(m_draft.base, "random_look_around", goal);
            return true;
        case Graze:
            put(m_draft.adult, "eat_block", goal,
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
        using enum BehaviorKind;
        switch (goal.kind) {
        case Panic:
            put(m_draft.base, "panic", goal, paceOf(goal));
            return true;
        case Flee:
            addFleeing(goal);
            return true;
        case LookAtPlayer:
            put(m_draft.base, "look_at_player", goal,
                {{"look_distance", numberOf(goal.range)}, {"probability", numberOf(goal.chance)}});
            return true;
        case Breed:
            addBreeding(goal);
            return true;
        case Tempt:
            put(m_draft.base, "tempt", goal,
                paceOf(goal) + Members{{"within_radius", numberOf(m_blueprint.stats.temptRange)},
                                       {"can_get_scared", flagOf(goal.is(Trait::Timid))},
                                       {"can_tempt_vertically", flagOf(m_blueprint.habitat != Habitat::Land)},
                                       {"items", stringsOf(m_job.food)}});
            return true;
        case FollowParent:
            put(m_draft.baby, "follow_parent", goal, paceOf(goal));
            return true;
        case Herding:
            put(m_draft.base, "follow_mob", goal,
                paceOf(goal) + Members{{"search_range", wholeOf(goal.range)},
                                       {"stop_distance", numberOf(goal.nearest)},
                                       {"filters", ofFamily({m_job.family()})}});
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
        put(m_draft.base, "avoid_mob_type", goal, {{"entity_types", arrayOf({type})}});
    }

    void addBreeding(const Goal &goal) {
        put(m_draft.adult, "breed", goal, paceOf(goal));
        m_draft.adult.set("breedable", {{"require_tame", "false"},
                                        {"breed_items", stringsOf(m_job.food)},
                                        {"breeds_with", objectOf({{m_job.id, "{}"}})}});
        Members offspring{{"offspring_pairs", objectOf({{m_job.id, quoted(m_job.id)}})}};
        if (m_blueprint.variants.size() > 1)
            offspring.emplaceBack("mutation_factor", R"({"variant": 0.1})");
        m_draft.base.set("offspring", offspring);
        m_job.note(Exact, Text::tr("Breeding"), Text::tr("With its own kind, when both are fed."));
    }

    bool addAttack(const Goal &goal) {
        using enum BehaviorKind;
        if (goal.kind == CircleTarget) {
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
        if (goal.kind != MeleeAttack && goal.kind != ChargeAttack && goal.kind != RoarAttack)
            return false;
        if (goal.kind == ChargeAttack)
            put(homeOf(goal), "ram_attack", goal,
                {{"run_speed", "1.0"},
                 {"ram_speed", numberOf(goal.speed)},
                 {"min_ram_distance", "4"},
                 {"ram_distance", "7"},
                 {"pre_ram_sound", quoted("pre_ram")},
                 {"cooldown_range", spanOf(5, 15)}});
        if (goal.kind == RoarAttack) {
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
        if (goal.kind == MeleeAttack || !m_job.has(MeleeAttack)) {
            Goal biting = goal;
            biting.priority += goal.kind != MeleeAttack;
            put(homeOf(goal), "melee_box_attack", biting,
                paceOf(goal) + Members{{"track_target", flagOf(goal.is(Trait::Persistent))}});
        }
        return true;
    }

    QByteArray notKin() const {
        return otherIs("is_family", quoted(m_job.family()), {{"operator", quoted("!=")}});
    }

    /// Empty for a goal that picks no prey.
    QByteArray preyOf(const Goal &goal) const {
        using enum BehaviorKind;
        if (goal.kind == HuntHostiles)
            return ofFamily({"monster"});
        if (goal.kind == HuntAnimals)
            return joined("all_of", {ofFamily({"animal", "chicken", "cow", "goat", "horse", "llama", "pig",
                                               "rabbit", "sheep"}),
                                     notKin()});
        if (goal.kind == Territorial) {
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
        using enum BehaviorKind;
        if (goal.kind == DefensiveRetaliation) {
            put(m_draft.base, "hurt_by_target", goal,
                {{"alert_same_type", flagOf(goal.is(Trait::AlertsKin))}});
            return true;
        }
        if (!QList{Territorial, AquaticPredator, HuntAnimals, HuntHostiles}.contains(goal.kind))
            return false;
        if (const QByteArray prey = preyOf(goal); !prey.isEmpty()) {
            const double range = goal.kind == Territorial ? goal.range : m_blueprint.stats.followRange;
            m_adultPrey << objectOf({{"filters", prey}, {"max_dist", numberOf(range)}});
            if (!goal.is(Trait::AdultsOnly))
                m_babyPrey << m_adultPrey.last();
            m_targetPriority = std::min(m_targetPriority, goal.priority);
            m_targetRange = std::max(m_targetRange, range);
        }
        return true;
    }

    Job &m_job;
    const Blueprint &m_blueprint;
    EntityDraft &m_draft;
    Components m_hunting; ///< Goals that Bedrock would run even without a target.
    bool m_babiesHunt = false;
    QByteArrayList m_babyPrey;
    QByteArrayList m_adultPrey;
    int m_targetPriority = std::numeric_limits<int>::max();
    double m_targetRange = 0;
};

} // namespace

void addGoals(Job &job, EntityDraft &draft) {
    GoalBuilder(job, draft).build();
}

} // namespace bestiary::bedrock
