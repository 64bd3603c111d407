#include "core/games/ancient_creature/play/comfort.h"

#include "core/games/ancient_creature/play/hunger.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bestiary::ancient_creature {
namespace {

double hungerPoints(const Hunger &hunger, double level) {
    return level <= 0 ? -30 : isHungry(hunger, level) ? -15 : isSated(hunger, level) ? 5 : 0;
}

double spacePoints(double wanted, double found) {
    return found < wanted ? -40 * (1 - found / wanted) : 0;
}

} // namespace

Text labelOf(ComfortTerm term) {
    switch (term) {
    case ComfortTerm::Hunger:
        return Text::tr("Hunger");
    case ComfortTerm::Space:
        return Text::tr("Space", "room to move");
    case ComfortTerm::Company:
        return Text::tr("Company", "others of its kind");
    case ComfortTerm::Climate:
        return Text::tr("Climate");
    case ComfortTerm::Hurt:
        return Text::tr("Just hurt");
    case ComfortTerm::HandFed:
        return Text::tr("Fed by hand");
    case ComfortTerm::Baby:
        return Text::tr("Baby");
    }
    return {};
}

ComfortTerm Comfort::worst() const {
    return ComfortTerm(std::ranges::min_element(points) - points.begin());
}

Comfort comfortOf(const Stats &stats, const Circumstances &circumstances) {
    const Circumstances &now = circumstances;
    Comfort comfort{{hungerPoints(stats.hunger, now.hunger), spacePoints(wantedSpace(stats), now.space),
                     companyPoints(stats, now.group), climatePoints(stats.care.climate, now.temperature),
                     now.wasHurt ? -10.0 : 0.0, now.wasHandFed ? 10.0 : 0.0, stats.isBaby ? 10.0 : 0.0}};
    comfort.target =
        std::clamp(std::accumulate(comfort.points.begin(), comfort.points.end(), baseComfort), 0.0, 100.0);
    return comfort;
}

double climatePoints(Care::Climate climate, double temperature) {
    const auto degree = float(temperature);
    if (climate == Care::Climate::Cold)
        return degree <= 0.5F ? 5 : degree <= 1.0F ? -10 : -25;
    if (climate == Care::Climate::Warm)
        return degree >= 0.7F ? 5 : degree >= 0.3F ? -10 : -25;
    return climate == Care::Climate::Temperate && (degree < 0 || degree > 1.5F) ? -15 : 0;
}

double companyPoints(const Stats &stats, int group) {
    const Care &care = stats.care;
    const auto crowding = [](int tooMany, int each) { return std::max(-20, -each * tooMany); };
    if (care.social == Care::Social::Solitary)
        return stats.isBaby ? 0 : crowding(group - 1, 8);
    if (care.social == Care::Social::Pair)
        return group == 2 ? 8 : group < 2 ? -5 : crowding(group - 2, 6);
    if (group < care.groupMin)
        return -15.0 * (care.groupMin - group) / std::max(1, care.groupMin - 1);
    return group > care.groupMax ? crowding(group - care.groupMax, 4) : 10;
}

int bestGroup(const Care &care) {
    return care.social == Care::Social::Herd ? care.groupMin : care.social == Care::Social::Pair ? 2 : 1;
}

double drifted(double comfort, double target) {
    constexpr double step = 3;
    return std::clamp(target, comfort - step, comfort + step);
}

bool heals(const Stats &stats, double comfort, double hunger) {
    return comfort >= healingComfort && !isHungry(stats.hunger, hunger);
}

bool isDistressed(const Stats &stats, double comfort) {
    return !stats.isBaby && comfort < distressComfort;
}

double ticksToHeal(const Stats &stats, double health) {
    return std::max(0.0, std::ceil(stats.maxHealth - health)) * comfortInterval;
}

double wantedSpace(const Care &care, double width) {
    return care.space > 0 ? care.space : std::max(24.0, std::round(36 * width * width));
}

double wantedSpace(const Stats &stats) {
    return stats.mobility.home == Medium::Air ? 0 : wantedSpace(stats.care, stats.width);
}

double penSide(const Stats &stats) {
    constexpr double rounding = 1e-9;
    const double space = wantedSpace(stats);
    const double side = stats.mobility.home == Medium::Water ? std::cbrt(space) : std::sqrt(space);
    return space > 0 ? std::ceil(side - rounding) : 0;
}

bool isWideEnoughToBreakFences(double width) {
    return width >= 1.2 - 1e-6; // Widths are stored in single precision.
}

bool mayRampage(const Stats &stats) {
    return !stats.isBaby && stats.mobility.home == Medium::Ground && isWideEnoughToBreakFences(stats.width);
}

bool canBreakFences(const Stats &stats) {
    return mayRampage(stats) || (!stats.isBaby && isWideEnoughToBreakFences(stats.width) &&
                                 std::ranges::any_of(stats.behaviors, &Behavior::breaksBlocks));
}

} // namespace bestiary::ancient_creature
