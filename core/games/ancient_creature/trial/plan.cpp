#include "core/games/ancient_creature/trial/plan.h"

#include "core/games/ancient_creature/play/comfort.h"
#include "core/games/ancient_creature/play/damage.h"
#include "core/games/ancient_creature/play/hunger.h"
#include "core/games/ancient_creature/play/speed.h"
#include "core/games/ancient_creature/play/targets.h"
#include "core/games/ancient_creature/species/species.h"
#include "core/games/ancient_creature/trial/world.h"
#include "core/games/ticks.h"

namespace bestiary::ancient_creature::trial {
namespace {

using enum BehaviorKind;

constexpr size_t mostComponents = 64;
constexpr double ceiling = 320;

Drive driveAt(double blocksPerSecond, double drag, bool sprints) {
    return {blocksPerSecond / ticksPerSecond * (1 - drag), drag, sprints};
}

Drive driveOf(const Mobility &mobility, const Gait &gait) {
    return driveAt(topSpeed(mobility, gait, mobility.home),
                   dragIn(mobility.home, gait.sprints, mobility.waterEfficiency), gait.sprints);
}

bool anyLivesIn(const Plan &plan, Medium medium) {
    return std::ranges::count(plan.stocks, medium, &Stock::home) > 0;
}

/// Swimmers get the whole pen, or half of it if there are walkers too.
void layOutPen(Plan &plan, const TrialSetup &setup) {
    Pen &pen = plan.pen;
    pen = {setup.width, setup.length};
    if (anyLivesIn(plan, Medium::Water))
        pen.poolWidth = anyLivesIn(plan, Medium::Ground) ? std::max(1, pen.width / 2) : pen.width;
    plan.couldUseTrees = std::ranges::any_of(plan.stocks, [](const Stock &stock) {
        return stock.home() == Medium::Ground && stock.stats.find(BrowseLeaves);
    });
    if (!setup.hasTrees || !plan.couldUseTrees)
        return;
    constexpr int spacing = 16; // So that the usual range of 7 always finds one.
    const int land = pen.width - pen.poolWidth;
    const int columns = (land + spacing - 1) / spacing;
    const int rows = (pen.length + spacing - 1) / spacing;
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < rows; ++row)
            pen.trees << QVector3D(float((column + 0.5) * land / columns - pen.width / 2.0), 0,
                                   float(((row + 0.5) / rows - 0.5) * pen.length));
    }
}

Stock playerStock(const Pen &pen) {
    const bool swims = pen.poolWidth == pen.width;
    const Medium home = swims ? Medium::Water : Medium::Ground;
    return {.stats = {.width = 0.6, .height = 1.8, .maxHealth = 20, .mobility = {home}},
            .count = 1,
            .isPlayer = true,
            .running =
                driveAt(swims ? waterSpeed(1, {1, true}) : playerSprintingSpeed, dragIn(home, true), true)};
}

/// Walkers keep to the land, and swimmers stay just under the surface. A player floats with their head out.
void giveRoom(Stock &stock, const Pen &pen) {
    const Medium home = stock.home();
    const double shore = pen.width / 2.0 - pen.poolWidth;
    const double west = home == Medium::Water ? shore : -pen.width / 2.0;
    const double east = home == Medium::Ground ? shore : pen.width / 2.0;
    const double middle = (west + east) / 2;
    const double across = std::max(0.0, (east - west - stock.stats.width) / 2);
    const double along = std::max(0.0, (pen.length - stock.stats.width) / 2);
    const double floor = home != Medium::Water ? 0 : stock.isPlayer ? -1.3 : -stock.stats.height - 0.1;
    stock.region = {{middle - across, floor, -along},
                    {middle + across, home == Medium::Water ? floor : ceiling, along}};
    constexpr int deepest = 12; // The mod measures no further down.
    const int depth = home == Medium::Water ? std::min({pen.poolWidth, pen.length, deepest}) : 1;
    stock.space = (east - west) * pen.length * depth;
}

/// Each species starts together. They are lined up near enough to notice one another, with room to run.
void chooseStart(Stock &stock, const Plan &plan) {
    double before = 0;
    double all = 0;
    for (const Stock &other : plan.stocks) {
        all += other.home() == stock.home() ? 1 : 0;
        before += other.home() == stock.home() && other.index < stock.index ? 1 : 0;
    }
    const Region &region = stock.region;
    const Behavior *fly = stock.stats.find(Fly);
    const double altitude = std::max(2.0, fly ? fly->minHeight : 0);
    constexpr double widestGap = 14;
    const double gap = std::min(widestGap, (region.max.x - region.min.x) / all);
    const Vec middle{(region.min.x + region.max.x) / 2 + gap * (before + 0.5 - all / 2),
                     stock.home() == Medium::Air ? altitude : region.min.y, 0};
    const double spread = 2 + std::sqrt(double(stock.count)) * stock.stats.width;
    stock.start = region.around(middle, {spread, 0, 1.5 * spread});
}

bool concerns(const Behavior &behavior, const Stock &self, const Stock &other, const TrialSetup &setup) {
    switch (behavior.kind) {
    case Flee:
        return other.isPlayer ? behavior.heedsPlayers : isThreat(behavior, self.stats, other.stats);
    case Herding:
        return other.index == self.index && self.count > 1;
    case HuntAnimals:
        return !other.isPlayer && isFairPrey(self.stats, other.stats, other.home() == Medium::Air);
    case Territorial:
        return other.isPlayer && (setup.player->isArmed || !behavior.requiresWeapon);
    case AquaticPredator:
        return other.isPlayer && behavior.heedsPlayers &&
               (other.home() == Medium::Water || !behavior.requiresWater);
    default:
        return false;
    }
}

bool comesIntoPlay(const Goal &goal, const Stock &stock, const Pen &pen) {
    switch (goal.kind) {
    case Float:
    case FindWater:
    case Breed:
    case Tempt:
    case FollowParent:
    case HuntHostiles:
        return false;
    case Flee:
    case Herding:
    case HuntAnimals:
    case Territorial:
    case AquaticPredator:
        return goal.concerns.any();
    case Swimming:
        return stock.home() == Medium::Water;
    case Graze:
        return stock.home() == Medium::Ground;
    case BrowseLeaves:
        return stock.home() == Medium::Ground && !pen.trees.isEmpty() && goal.minHeight <= goal.maxHeight;
    case Rampage:
        return mayRampage(stock.stats);
    default:
        return true;
    }
}

void giveGoals(Stock &stock, const Plan &plan, const TrialSetup &setup) {
    const Mobility &mobility = stock.stats.mobility;
    stock.canAttack = attackOf(stock.stats) != nullptr;
    stock.coasting = driveOf(mobility, {0});
    for (const Behavior &behavior : stock.stats.behaviors) {
        Goal goal{behavior, driveOf(mobility, gaitOf(behavior)), driveOf(mobility, nearThreatGait(behavior))};
        for (const Stock &other : plan.stocks)
            goal.concerns[other.index] = concerns(behavior, stock, other, setup);
        if (goal.kind == Wander && goal.avoidsWater && stock.home() != Medium::Water)
            goal.interval = 120; // That kind of stroll has no use for the option.
        if (goal.isTarget())
            goal.range =
                goal.kind == Territorial ? territoryRadius(stock.stats, goal) : stock.stats.followRange;
        if (comesIntoPlay(goal, stock, plan.pen))
            (goal.isTarget() ? stock.targets : stock.actions).push_back(goal);
    }
}

double firstHungerOf(const Stats &stats, bool startsHungry) {
    const Hunger &hunger = stats.hunger;
    if (!startsHungry || std::ranges::none_of(stats.behaviors, &Behavior::requiresHunger))
        return hunger.max;
    const double level = hunger.max - ticksUntilHungry(hunger) / hunger.decayInterval;
    return std::max(0.0, wantsToHunt(hunger, level) ? level : level - 1);
}

Result<> checkLimits(const TrialSetup &setup) {
    qint64 creatures = 0;
    for (const TrialSetup::Group &group : setup.groups)
        creatures += std::max(1, group.count);
    if (creatures > TrialSetup::mostCreatures)
        return Failure{Text::tr("A trial takes at most %1 creatures.").arg(TrialSetup::mostCreatures)};
    if (std::min(setup.width, setup.length) < 1 ||
        std::max(setup.width, setup.length) > TrialSetup::longestSide)
        return Failure{Text::tr("Each side of a pen is from 1 to %1 blocks.").arg(TrialSetup::longestSide)};
    return {};
}

Result<> enterCreatures(Plan &plan, const TrialSetup &setup) {
    QStringList files;
    for (int place = 0; const TrialSetup::Group &group : setup.groups) {
        const QString &file = group.subject.creature.file;
        if (!files.contains(file)) {
            const Species species(group.subject);
            if (size_t(species.components().size()) > mostComponents)
                return Failure{Text::tr("%1 has more than the %2 behaviour components that a trial takes.")
                                   .arg(fileNameOf(file))
                                   .arg(double(mostComponents))};
            plan.stocks.push_back({.stats = statsOf(species), .index = plan.stocks.size()});
            plan.stocks.back().stats.id = file; // So that two versions of one species can be tried together.
            files << file;
        }
        Stock &stock = plan.stocks[size_t(files.indexOf(file))];
        const Stats &stats = stock.stats;
        for (int made = 0; made < group.count; ++made) {
            ++stock.count;
            plan.stockOfEntrant.push_back(stock.index);
            plan.entrants << Arena::Entrant{place, stats.width, stats.height, stats.maxHealth,
                                            stats.hunger.max};
        }
        ++place;
    }
    return {};
}

} // namespace

std::unique_ptr<Trial> Plan::start(quint64 seed) const {
    return std::make_unique<World>(shared_from_this(), seed);
}

Result<std::shared_ptr<const Arena>> planTrial(const TrialSetup &setup) {
    if (const Result<> allowed = checkLimits(setup); !allowed)
        return allowed.failure();
    const auto plan = std::make_shared<Plan>();
    if (const Result<> entered = enterCreatures(*plan, setup); !entered)
        return entered.failure();
    layOutPen(*plan, setup);
    if (setup.player) {
        Stock &player = plan->stocks.emplace_back(playerStock(plan->pen));
        player.index = plan->stocks.size() - 1;
        plan->stockOfEntrant.push_back(player.index);
        plan->entrants << Arena::Entrant{-1, player.stats.width, player.stats.height, player.stats.maxHealth};
        plan->playerRuns = setup.player->runs;
    }
    for (Stock &stock : plan->stocks) {
        giveRoom(stock, plan->pen);
        chooseStart(stock, *plan);
        giveGoals(stock, *plan, setup);
        stock.firstHunger = firstHungerOf(stock.stats, setup.startsHungry);
    }
    plan->temperature = setup.temperature;
    plan->distressComfort = distressComfort;
    for (size_t term = 0; term < comfortTermCount; ++term)
        plan->causesOfDistress << labelOf(ComfortTerm(term));
    return std::shared_ptr<const Arena>(plan);
}

} // namespace bestiary::ancient_creature::trial
