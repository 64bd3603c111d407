// How a creature in a trial chooses what to do, and does it. Every action needs its legs, so only one runs.
#include "core/games/ancient_creature/play/comfort.h"
#include "core/games/ancient_creature/play/damage.h"
#include "core/games/ancient_creature/play/hunger.h"
#include "core/games/ancient_creature/play/speed.h"
#include "core/games/ancient_creature/trial/world.h"

namespace bestiary::ancient_creature::trial {
namespace {

using enum BehaviorKind;

constexpr int panicLasts = 40;
constexpr int rampageLasts = 80;
constexpr int diveLasts = 80;
constexpr int forEver = 1'000'000'000;
/// Running on after a shorter pause than this is no news.
constexpr int boutOfFlight = 200;

double levelDistance(const Vec &from, const Vec &to) {
    return (to - from).level().length();
}

} // namespace

void World::reviewAction(Mob &mob) {
    for (size_t place = 0; const Goal &goal : mob.stock->actions) {
        if (mob.action && goal.priority >= mob.action->priority)
            return;
        int &notBefore = mob.notBefore[place++];
        if (m_tick < notBefore)
            continue;
        if (const std::optional<Intent> intent = consider(mob, goal, notBefore)) {
            endAction(mob);
            begin(mob, goal, *intent);
            return;
        }
    }
}

std::optional<World::Intent> World::consider(Mob &mob, const Goal &goal, int &notBefore) {
    const bool hasTarget = mob.target != nobody;
    switch (goal.kind) {
    case MeleeAttack:
    case ChargeAttack:
    case RoarAttack:
        notBefore = m_tick + ticksBetweenBlows;
        return hasTarget ? std::optional(Intent{.ticks = forEver}) : std::nullopt;
    case CircleTarget:
        return hasTarget ? std::optional(Intent{.ticks = std::max(1, goal.duration)}) : std::nullopt;
    case Panic:
        return m_tick - mob.attackedAt <= panicLasts ? std::optional(stroll(mob, 5)) : std::nullopt;
    case Flee:
        return hasTarget ? std::nullopt : escape(mob, goal);
    case Rampage:
        notBefore = m_tick + 200 + m_random.below(400);
        if (!isDistressed(mob.stats(), mob.comfort) || !m_random.oneIn(3))
            return std::nullopt;
        return Intent{.destination = mob.position + m_random.direction() * 1e4, .ticks = rampageLasts};
    case Graze:
        return !hasTarget && m_random.oneIn(goal.interval) ? std::optional(Intent{.ticks = forEver})
                                                           : std::nullopt;
    case BrowseLeaves:
        return !hasTarget && m_random.oneIn(goal.interval) ? tree(mob, goal) : std::nullopt;
    case Herding:
        if (const int kin = nearest(mob, goal, goal.joinDistance); kin != nobody)
            return Intent{mobAt(kin).position, kin, forEver};
        return std::nullopt;
    case Wander:
    case Swimming:
        return m_random.oneIn(goal.interval / 2 + goal.interval % 2) ? std::optional(stroll(mob, 10))
                                                                     : std::nullopt;
    case Fly:
        return m_random.oneIn(goal.interval) ? std::optional(flight(mob, goal)) : std::nullopt;
    default:
        return std::nullopt;
    }
}

World::Intent World::stroll(const Mob &mob, double reach) {
    return {.destination = m_random.within(mob.stock->region.around(mob.position, {reach, 0, reach}))};
}

World::Intent World::flight(const Mob &mob, const Goal &fly) {
    Vec spot =
        m_random.within(mob.stock->region.around(mob.position, {fly.range, fly.verticalRange, fly.range}));
    spot.y = std::max({std::min(spot.y, fly.maxHeight), fly.minHeight, 1.0});
    return {.destination = spot};
}

/// Nothing without a threat, or when it is cornered.
std::optional<World::Intent> World::escape(const Mob &mob, const Goal &flee) {
    const int threat = nearest(mob, flee);
    if (threat == nobody)
        return std::nullopt;
    const Vec &danger = mobAt(threat).position;
    const Vec away = (mob.position - danger).level();
    constexpr double furthest = 16;
    constexpr int tries = 10;
    for (int tried = 0; tried < tries; ++tried) {
        const Vec way = m_random.direction();
        const double distance = furthest * std::sqrt(m_random.between(0, 1));
        const Vec spot =
            mob.stock->region.nearestTo(mob.position + way * (way.dot(away) < 0 ? -distance : distance));
        if (levelDistance(danger, spot) > away.length() && levelDistance(mob.position, spot) > 1)
            return Intent{spot, threat};
    }
    return std::nullopt;
}

std::optional<World::Intent> World::tree(const Mob &mob, const Goal &browse) const {
    std::optional<Intent> best;
    for (const QVector3D &trunk : m_plan->pen.trees) {
        const Vec spot{trunk.x(), 0, trunk.z()};
        const Vec way = spot - mob.position;
        if (std::max(std::abs(way.x), std::abs(way.z)) <= browse.range + 1 &&
            (!best || way.squared() < (*best->destination - mob.position).squared()))
            best = Intent{spot, nobody, longestBrowse};
    }
    return best;
}

void World::begin(Mob &mob, const Goal &goal, const Intent &intent) {
    mob.action = &goal;
    mob.other = intent.other;
    int ticks = intent.ticks;
    if (intent.destination) {
        mob.destination = *intent.destination;
        mob.drive = &goal.drive;
        mob.sprints = goal.drive.sprints;
        // It gives up on a place that it does not get to.
        const double way = (mob.destination - mob.position).length() / std::max(goal.drive.topSpeed(), 1e-6);
        ticks = ticks > 0 ? ticks : 40 + int(std::min(2 * way, 1200.0));
    }
    mob.actionEnds = m_tick + ticks;
    if (goal.isAttack()) {
        openAttack(mob);
    } else if (goal.kind == Graze) {
        mob.mealEnds = m_tick + goal.duration;
    } else if (goal.kind == CircleTarget) {
        mob.orbit = m_random.direction();
    } else if (goal.kind == Rampage) {
        note(What::Rampages, mob);
    } else if (goal.kind == Flee || goal.kind == Panic) {
        mob.other = goal.kind == Panic ? mob.attacker : mob.other;
        if (m_tick - std::exchange(mob.fledAt, m_tick) > boutOfFlight)
            note(goal.kind == Flee ? What::Flees : What::Panics, mob, mob.other);
    }
}

bool World::carryOn(Mob &mob) {
    const Goal &goal = *mob.action;
    const bool hasTarget = mob.target != nobody && mobAt(mob.target).isAlive();
    if (m_tick >= mob.actionEnds)
        return false;
    switch (goal.kind) {
    case MeleeAttack:
    case ChargeAttack:
    case RoarAttack:
        if (hasTarget)
            pressAttack(mob);
        return hasTarget;
    case CircleTarget:
        if (hasTarget)
            circle(mob);
        return hasTarget;
    case Flee: {
        const Mob &threat = mobAt(mob.other);
        mob.sprints = (threat.position - mob.position).squared() < nearThreatDistance * nearThreatDistance;
        mob.drive = mob.sprints ? &goal.sprint : &goal.drive;
        return !hasTarget && threat.isAlive() && !hasArrived(mob);
    }
    case Rampage:
        return isDistressed(mob.stats(), mob.comfort);
    case Graze:
        if (!hasTarget && m_tick >= mob.mealEnds)
            feed(mob, goal.hungerValue);
        return !hasTarget && m_tick < mob.mealEnds;
    case BrowseLeaves:
        return !hasTarget && browse(mob);
    case Herding: {
        const Mob &kin = mobAt(mob.other);
        mob.destination = kin.position;
        const double distance = (kin.position - mob.position).squared();
        return kin.isAlive() && distance > goal.stopDistance * goal.stopDistance &&
               distance <= goal.range * goal.range;
    }
    default:
        return !hasArrived(mob);
    }
}

bool World::browse(Mob &mob) {
    const Goal &goal = *mob.action;
    if (mob.mealEnds == 0 && levelDistance(mob.position, mob.destination) > goal.stopDistance)
        return true;
    mob.drive = nullptr;
    if (mob.mealEnds == 0)
        mob.mealEnds = m_tick + std::max(0, goal.duration - 1);
    if (m_tick >= mob.mealEnds)
        feed(mob, goal.hungerValue);
    return m_tick < mob.mealEnds;
}

void World::circle(Mob &mob) {
    // A turn of 0.05 radians.
    constexpr double cosine = 0.9987502603949663;
    constexpr double sine = 0.04997916927067833;
    const Goal &goal = *mob.action;
    mob.orbit = {mob.orbit.x * cosine - mob.orbit.z * sine, 0, mob.orbit.x * sine + mob.orbit.z * cosine};
    mob.destination = mobAt(mob.target).position + mob.orbit * goal.range + Vec{0, goal.minHeight, 0};
    mob.drive = &goal.drive;
}

void World::endAction(Mob &mob) const {
    if (mob.action && mob.action->kind == CircleTarget)
        mob.notBefore[size_t(mob.action - mob.stock->actions.data())] = m_tick + diveLasts;
    mob.action = nullptr;
    mob.drive = nullptr;
    mob.sprints = false;
    mob.other = nobody;
    mob.mealEnds = 0;
    mob.roarEnds = 0;
}

} // namespace bestiary::ancient_creature::trial
