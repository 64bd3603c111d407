#pragma once

#include "core/games/ancient_creature/play/stats.h"

// How fast a creature goes. Speeds are top speeds on the level, in blocks a second.
namespace bestiary::ancient_creature {

/// How hard a component drives a creature.
struct Gait {
    double modifier = 1;
    bool sprints = false;
};

inline constexpr Gait rampageGait{1.3, true};
inline constexpr double playerWalkingSpeed = 4.317;
inline constexpr double playerSprintingSpeed = 5.612;
/// A creature that flees sprints while the threat is nearer than this.
inline constexpr double nearThreatDistance = 7;

double groundSpeed(double movementSpeed, const Gait &gait);
double waterSpeed(double movementSpeed, const Gait &gait, double waterEfficiency = 0);
/// Sprinting adds nothing in the air.
double airSpeed(double flyingSpeed, const Gait &gait);
/// The share of its velocity that a creature keeps from one tick to the next.
double dragIn(Medium medium, bool sprints, double waterEfficiency = 0);

double topSpeed(const Mobility &mobility, const Gait &gait, Medium medium);
/// Whether a higher attribute or modifier would make it no faster.
bool isCapped(const Mobility &mobility, const Gait &gait, Medium medium);

/// For `flee`, that from a far threat.
Gait gaitOf(const Behavior &behavior);
Gait nearThreatGait(const Behavior &flee);
/// Where that component moves it.
Medium mediumOf(const Stats &stats, const Behavior &behavior);
/// 0 for a component that does not move it.
double topSpeed(const Stats &stats, const Behavior &behavior);

/// Forwards, in `medium`, with a player on its back.
double riddenSpeed(const Mobility &mobility, Medium medium);

/// Its own element.
Medium mediumOf(const Species &species);
double topSpeed(const Species &species, const Gait &gait, Medium medium);
/// That of the component with which it roams there when it has nothing else to do.
Gait roamingGait(const Species &species, Medium medium);
/// That of its charge, or else of its flight from a near threat; nothing if it has neither.
std::optional<Gait> sprintingGait(const Species &species);
/// Whether distress can send it on a rampage, as an adult.
bool mayRampage(const Species &species);

} // namespace bestiary::ancient_creature
