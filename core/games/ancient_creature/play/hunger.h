#pragma once

#include "core/games/ancient_creature/play/stats.h"

// The hunger meter. It starts full, and a low `level` is hungry.
namespace bestiary::ancient_creature {

/// Walking to leaves and eating them must fit in this.
inline constexpr int longestBrowse = 240;

inline bool isHungry(const Hunger &hunger, double level) {
    return level <= hunger.huntThreshold;
}

inline bool isSated(const Hunger &hunger, double level) {
    return level >= hunger.fullThreshold;
}

/// Whether a component with `requires_hunger` may pick a victim.
inline bool wantsToHunt(const Hunger &hunger, double level, bool hasTarget = false) {
    return !isSated(hunger, level) && (isHungry(hunger, level) || hasTarget);
}

/// From a full meter, with nothing to eat.
double ticksUntilHungry(const Hunger &hunger);
/// Likewise, until it dies; nothing if hunger does it no harm.
std::optional<double> ticksUntilStarved(const Stats &stats);

/// Whether that is a `graze` or `browse_leaves` that can ever end in a meal.
bool givesMeals(const Stats &stats, const Behavior &behavior);
/// For such a component, undisturbed, and with leaves at hand.
double meanTicksBetweenMeals(const Behavior &behavior);
/// The points that its meals of plants give for each that it loses. From 1 up, they keep it full.
double grazingRatio(const Stats &stats);
/// Whether it picks victims of its own accord, can strike them, and gains by a kill.
bool feedsByKilling(const Stats &stats);
/// Whether it can get by without a player's hand.
bool feedsItself(const Stats &stats);

} // namespace bestiary::ancient_creature
