#include "core/games/ancient_creature/play/hunger.h"

#include "core/games/ancient_creature/play/damage.h"

#include <algorithm>
#include <cmath>

namespace bestiary::ancient_creature {

using Kind = Behavior::Kind;

double ticksUntilHungry(const Hunger &hunger) {
    return std::max(0.0, std::ceil(hunger.max - hunger.huntThreshold)) * hunger.decayInterval;
}

std::optional<double> ticksUntilStarved(const Stats &stats) {
    const Hunger &hunger = stats.hunger;
    if (hunger.starveDamage <= 0)
        return std::nullopt;
    return std::ceil(hunger.max) * hunger.decayInterval +
           std::ceil(stats.maxHealth / hunger.starveDamage) * hunger.starveInterval;
}

bool givesMeals(const Stats &stats, const Behavior &behavior) {
    // Both need dry ground underfoot, and a flyer never lands once it has moved.
    if (behavior.hungerValue <= 0 || stats.mobility.home != Medium::Ground)
        return false;
    if (behavior.kind == Kind::Graze)
        return !stats.isBaby;
    return behavior.kind == Kind::BrowseLeaves && behavior.duration <= longestBrowse &&
           behavior.minHeight <= behavior.maxHeight;
}

double meanTicksBetweenMeals(const Behavior &behavior) {
    return 2.0 * behavior.interval + behavior.duration; // The lot is drawn every second tick.
}

double grazingRatio(const Stats &stats) {
    double perTick = 0;
    for (const Behavior &behavior : stats.behaviors) {
        if (givesMeals(stats, behavior))
            perTick += std::min(behavior.hungerValue, stats.hunger.max) / meanTicksBetweenMeals(behavior);
    }
    return perTick * stats.hunger.decayInterval;
}

bool feedsByKilling(const Stats &stats) {
    return stats.hunger.killValue > 0 && attackOf(stats) &&
           std::ranges::any_of(stats.behaviors, [&](const Behavior &behavior) {
               return (behavior.kind == Kind::HuntAnimals || behavior.kind == Kind::AquaticPredator ||
                       behavior.kind == Kind::HuntHostiles) &&
                      !(behavior.adultsOnly && stats.isBaby);
           });
}

bool feedsItself(const Stats &stats) {
    return grazingRatio(stats) >= 1 || feedsByKilling(stats);
}

} // namespace bestiary::ancient_creature
