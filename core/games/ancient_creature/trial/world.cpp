#include "core/games/ancient_creature/trial/world.h"

#include "core/games/ancient_creature/play/comfort.h"
#include "core/games/ancient_creature/play/damage.h"
#include "core/games/ticks.h"

namespace bestiary::ancient_creature::trial {
namespace {

constexpr int attackShows = 8;
constexpr int mealShows = 20;
constexpr int bodyStays = 20;
constexpr double leastSpeed = 0.1; ///< In blocks a second. Anything slower is only being jostled.

QVector3D toVector(const Vec &vec) {
    return {float(vec.x), float(vec.y), float(vec.z)};
}

double speedOf(const Mob &mob) {
    const double speed = mob.step.level().length() * ticksPerSecond;
    return speed < leastSpeed ? 0 : speed;
}

} // namespace

World::World(std::shared_ptr<const Plan> plan, quint64 seed) : m_plan(std::move(plan)), m_random(seed) {
    for (const size_t place : m_plan->stockOfEntrant) {
        const Stock &stock = m_plan->stocks[place];
        m_mobs.push_back({.stock = &stock,
                          .index = int(m_mobs.size()),
                          .position = m_random.within(stock.start),
                          .health = stock.stats.maxHealth,
                          .hunger = stock.firstHunger,
                          .comfort = baseComfort,
                          .heading = m_random.direction(),
                          .notBefore = std::vector<int>(stock.actions.size()),
                          .nextHunger = stock.stats.hunger.decayInterval});
    }
}

void World::advance(int ticks, std::vector<TrialEvent> *log) {
    m_log = log;
    for (const int end = m_tick + ticks; m_tick < end;) {
        ++m_tick;
        for (Mob &mob : m_mobs) {
            if (mob.isAlive())
                live(mob);
            if (mob.drive || mob.velocity != Vec() || mob.step != Vec())
                move(mob);
        }
    }
    m_log = nullptr;
}

void World::live(Mob &mob) {
    // As in the game, creatures take turns at what is not done every tick.
    const int phase = m_tick + mob.index;
    const bool reviews = phase % 2 == 0;
    if (reviews && mob.step != Vec())
        jostle(mob);
    if (mob.stock->isPlayer) {
        if (reviews && m_plan->playerRuns)
            steerPlayer(mob);
        return;
    }
    digest(mob);
    if (!mob.isAlive())
        return;
    if (phase % comfortInterval == 0)
        feelComfort(mob);
    if (reviews) {
        reviewTarget(mob);
        reviewAction(mob);
    }
    if (mob.action && !carryOn(mob))
        endAction(mob);
}

int World::nearest(const Mob &mob, const Goal &goal, double beyond) const {
    const double least = beyond < 0 ? -1 : beyond * beyond;
    double most = goal.range * goal.range;
    int found = nobody;
    for (const Mob &other : m_mobs) {
        if (!goal.concerns[other.stock->index] || !other.isAlive() || &other == &mob)
            continue;
        if (const double distance = (other.position - mob.position).squared();
            distance > least && distance <= most) {
            most = distance;
            found = other.index;
        }
    }
    return found;
}

void World::note(What what, const Mob &who, int whom, double amount, int cause) {
    if (m_log)
        m_log->push_back({m_tick, what, who.index, whom, float(amount), cause});
}

CreatureState World::stateOf(const Mob &mob) const {
    using enum CreatureState;
    if (!mob.isAlive())
        return Death;
    if (m_tick < mob.roarEnds)
        return Roar;
    if (m_tick - mob.struckAt < attackShows)
        return Attack;
    if (mob.mealEnds > 0)
        return Graze;
    if (m_tick - mob.ateAt < mealShows)
        return Eat;
    const Medium home = mob.stock->home();
    if (speedOf(mob) == 0)
        return home == Medium::Ground ? Idle : Hover;
    return home == Medium::Air ? Fly : mob.sprints ? Run : home == Medium::Water ? Swim : Walk;
}

TrialActor World::actor(int index) const {
    const Mob &mob = m_mobs.at(size_t(index));
    const bool attacks = mob.action && mob.action->isAttack();
    const bool flees =
        mob.action && (mob.action->kind == Behavior::Kind::Flee || mob.action->kind == Behavior::Kind::Panic);
    const Vitals vitals{float(mob.health), float(mob.hunger), float(mob.comfort), mob.isHungry,
                        isDistressed(mob.stats(), mob.comfort)};
    return {.position = toVector(mob.position),
            .heading = toVector(mob.heading),
            .activity = {.state = stateOf(mob),
                         .medium = mob.stock->home(),
                         .speed = mob.isAlive() ? speedOf(mob) : 0,
                         .isSprinting = mob.sprints,
                         .isHurt = m_tick - mob.hurtAt < hurtTicks,
                         .hasTarget = attacks,
                         .vitals = vitals},
            .health = mob.health,
            .hunger = mob.hunger,
            .comfort = mob.comfort,
            .target = mob.stock->canAttack ? mob.target : nobody,
            .threat = flees ? mob.other : nobody,
            .isGone = !mob.isAlive() && m_tick - mob.diedAt >= bodyStays};
}

} // namespace bestiary::ancient_creature::trial
