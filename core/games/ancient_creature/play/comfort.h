#pragma once

#include "core/games/ancient_creature/play/stats.h"

#include <array>
#include <limits>

// Comfort runs from 0 to 100, and drifts towards a target that is a sum of terms.
namespace bestiary::ancient_creature {

/// Where it starts, and what the terms are added to.
inline constexpr double baseComfort = 70;
/// From here up it heals, unless it is hungry.
inline constexpr double healingComfort = 75;
/// From here up it may breed.
inline constexpr double breedingComfort = 50;
/// Below this an adult is distressed.
inline constexpr double distressComfort = 30;
/// Once in this many ticks comfort drifts, and one point of health may come back.
inline constexpr int comfortInterval = 100;
/// Those of its species count as company within this many blocks, and this many above or below.
inline constexpr double companyRange = 24;
inline constexpr double companyHeight = 8;

/// What its comfort depends on, besides its species. It is taken to be of steady temperament, in its own
/// element, and clear of electric fences.
struct Circumstances {
    double hunger = 0; ///< The level of its meter.
    int group = 1;     ///< Of its species, itself included.
    double temperature = 0.8;
    double space = std::numeric_limits<double>::infinity(); ///< Blocks of floor, or for a swimmer of water.
    bool wasHurt = false;
    bool wasHandFed = false;
};

enum class ComfortTerm { Hunger, Space, Company, Climate, Hurt, HandFed, Baby };
inline constexpr size_t comfortTermCount = size_t(ComfortTerm::Baby) + 1;
Text labelOf(ComfortTerm term);

struct Comfort {
    std::array<double, comfortTermCount> points{}; ///< In the order of ComfortTerm.
    double target = baseComfort;

    double operator[](ComfortTerm term) const { return points.at(size_t(term)); }
    /// The term that takes the most away.
    ComfortTerm worst() const;
};

Comfort comfortOf(const Stats &stats, const Circumstances &circumstances);
double climatePoints(Care::Climate climate, double temperature);
double companyPoints(const Stats &stats, int group);
/// The smallest group that suits it best.
int bestGroup(const Care &care);

/// One step of the drift.
double drifted(double comfort, double target);
bool heals(const Stats &stats, double comfort, double hunger);
bool isDistressed(const Stats &stats, double comfort);
/// Back to full health, while it heals.
double ticksToHeal(const Stats &stats, double health);

/// The blocks of floor, or of water, that one of that width wants.
double wantedSpace(const Care &care, double width);
/// 0 for a flyer, which is content with any.
double wantedSpace(const Stats &stats);
/// The side of the smallest square pen, in whole blocks. A swimmer's pool is as deep as it is wide.
double penSide(const Stats &stats);

bool isWideEnoughToBreakFences(double width);
/// Whether distress can send it on a rampage.
bool mayRampage(const Stats &stats);
/// Weak ones, on a rampage or in a charge.
bool canBreakFences(const Stats &stats);

} // namespace bestiary::ancient_creature
