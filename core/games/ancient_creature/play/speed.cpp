#include "core/games/ancient_creature/play/speed.h"

#include "core/games/ancient_creature/play/comfort.h"
#include "core/games/ancient_creature/species/species.h"
#include "core/games/ticks.h"

#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

constexpr double groundDrag = 0.546;
constexpr double airDrag = 0.91;
constexpr double fullestFlight = 0.707;

/// Each tick adds a push to the velocity and then multiplies it by the drag, so it settles here.
double settled(double push, double drag) {
    return ticksPerSecond * push / (1 - drag);
}

double driven(double movementSpeed, const Gait &gait) {
    return movementSpeed * gait.modifier * (gait.sprints ? 1.3 : 1);
}

} // namespace

double groundSpeed(double movementSpeed, const Gait &gait) {
    const double speed = driven(movementSpeed, gait);
    return settled(speed * std::min(speed, 1.0), groundDrag);
}

double waterSpeed(double movementSpeed, const Gait &gait, double waterEfficiency) {
    const double speed = driven(movementSpeed, gait);
    return settled((0.02 + (speed - 0.02) * waterEfficiency / 2) * std::min(speed, 1.0),
                   dragIn(Medium::Water, gait.sprints, waterEfficiency));
}

double airSpeed(double flyingSpeed, const Gait &gait) {
    return settled(0.02 * std::min(flyingSpeed * gait.modifier, fullestFlight), airDrag);
}

double dragIn(Medium medium, bool sprints, double waterEfficiency) {
    if (medium != Medium::Water)
        return medium == Medium::Air ? airDrag : groundDrag;
    // Water efficiency blends swimming towards walking. It counts half for one that is off the bottom.
    const double drag = sprints ? 0.9 : 0.8;
    return drag + (groundDrag - drag) * waterEfficiency / 2;
}

double topSpeed(const Mobility &mobility, const Gait &gait, Medium medium) {
    return medium == Medium::Air     ? airSpeed(mobility.flyingSpeed, gait)
           : medium == Medium::Water ? waterSpeed(mobility.movementSpeed, gait, mobility.waterEfficiency)
                                     : groundSpeed(mobility.movementSpeed, gait);
}

bool isCapped(const Mobility &mobility, const Gait &gait, Medium medium) {
    if (medium == Medium::Air)
        return mobility.flyingSpeed * gait.modifier >= fullestFlight;
    return medium == Medium::Water && mobility.waterEfficiency == 0 &&
           driven(mobility.movementSpeed, gait) >= 1;
}

Gait gaitOf(const Behavior &behavior) {
    using enum BehaviorKind;
    return {behavior.speed,
            behavior.kind == ChargeAttack || behavior.kind == RoarAttack || behavior.kind == Rampage};
}

Gait nearThreatGait(const Behavior &flee) {
    return {flee.sprintSpeed, true};
}

Medium mediumOf(const Stats &stats, const Behavior &behavior) {
    return behavior.kind == Behavior::Kind::Swimming ? Medium::Water : stats.mobility.home;
}

double topSpeed(const Stats &stats, const Behavior &behavior) {
    return topSpeed(stats.mobility, gaitOf(behavior), mediumOf(stats, behavior));
}

double riddenSpeed(const Mobility &mobility, Medium medium) {
    if (medium == Medium::Water)
        return settled(0.02, dragIn(medium, false));
    if (medium == Medium::Air)
        return settled(0.1 * mobility.flyingSpeed, airDrag);
    return settled(mobility.home == Medium::Air ? mobility.flyingSpeed : 0.98 * mobility.movementSpeed,
                   groundDrag);
}

Medium mediumOf(const Species &species) {
    const QString category = species.category();
    return category == "flying" ? Medium::Air : category == "aquatic" ? Medium::Water : Medium::Ground;
}

double topSpeed(const Species &species, const Gait &gait, Medium medium) {
    return topSpeed(mobilityOf(species), gait, medium);
}

Gait roamingGait(const Species &species, Medium medium) {
    const QString own = medium == Medium::Air ? "fly" : medium == Medium::Water ? "swimming" : "wander";
    for (const QString &name : {own, QString("wander")}) {
        if (const Species::Component *component = species.active(name))
            return {species.number(component->address / "speed_modifier")};
    }
    return {};
}

std::optional<Gait> sprintingGait(const Species &species) {
    for (const auto &[name, option] : {std::pair{"charge_attack", "speed_multiplier"},
                                       {"roar_attack", "speed_multiplier"},
                                       {"flee", "sprint_speed"}}) {
        if (const Species::Component *component = species.active(name))
            return Gait{species.number(component->address / option), true};
    }
    return std::nullopt;
}

bool mayRampage(const Species &species) {
    return mediumOf(species) == Medium::Ground &&
           isWideEnoughToBreakFences(species.number({"physical", "width"}) * species.scale({}));
}

} // namespace bestiary::ancient_creature
