#pragma once

#include "core/games/behavior_kind.h"
#include "core/model/animation/activity.h"

#include <optional>
#include <vector>

// The numbers that decide how a species plays, as plain data. The rules in this folder are functions of them.
// Lengths are blocks, as the game scales them, and times are ticks.
namespace bestiary::ancient_creature {

class Species;

/// One behaviour component. It has the options of its kind, and the rest are 0.
struct Behavior {
    using Kind = BehaviorKind;

    Kind kind = Kind::Float;
    int priority = 0;
    double speed = 0;       ///< The modifier, whatever the component calls it.
    double sprintSpeed = 0; ///< Of `flee`, from a near threat.
    double range = 0;       ///< How far it looks or goes. For `circle_target`, the radius.
    double verticalRange = 0;
    double minHeight = 0; ///< Also an altitude. `circle_target` keeps to this one.
    double maxHeight = 0;
    double joinDistance = 0;
    double stopDistance = 0; ///< Also the reach of `browse_leaves`.
    double hungerValue = 0;
    int interval = 0; ///< Also a `chance`: it starts with odds of one in this many.
    int duration = 0; ///< Of a meal, a roar or an orbit.
    int cooldown = 0;
    bool adultsOnly = false;
    bool requiresHunger = false;
    bool requiresWeapon = false;
    bool requiresWater = false;
    bool heedsPlayers = false; ///< It flees from them, or hunts them in water.
    bool heedsPredators = false;
    bool avoidsWater = false;
    bool breaksBlocks = false;

    bool isTarget() const { return picksTarget(kind); }
    bool isAttack() const {
        return kind == Kind::MeleeAttack || kind == Kind::ChargeAttack || kind == Kind::RoarAttack;
    }
    bool operator==(const Behavior &other) const = default;
};

/// As in a component's `type`, without the namespace.
QString nameOf(Behavior::Kind kind);
/// Nothing for a component that the mod lacks.
std::optional<Behavior::Kind> kindNamed(const QString &component);

/// The attributes that its speeds come from.
struct Mobility {
    Medium home = Medium::Ground;
    double movementSpeed = 0;
    double flyingSpeed = 0;
    double waterEfficiency = 0;

    bool operator==(const Mobility &other) const = default;
};

struct Hunger {
    double max = 20;
    double huntThreshold = 10;
    double fullThreshold = 18;
    double killValue = 8;
    double starveDamage = 0;
    int decayInterval = 1200;
    int starveInterval = 200;

    bool operator==(const Hunger &other) const = default;
};

struct Care {
    enum class Climate { Any, Cold, Temperate, Warm };
    enum class Social { Solitary, Pair, Herd };

    Climate climate = Climate::Any;
    Social social = Social::Solitary;
    int groupMin = 1;
    int groupMax = 1;
    int space = 0; ///< As written: see wantedSpace().

    bool operator==(const Care &other) const = default;
};

struct Stats {
    QString id;
    bool isBaby = false;
    double width = 0;
    double height = 0;
    double maxHealth = 20;
    double attackDamage = 1;
    double attackKnockback = 0;
    double armor = 0;
    double armorToughness = 0;
    double knockbackResistance = 0;
    double followRange = 16;
    Mobility mobility;
    Hunger hunger;
    Care care;
    bool hasDiet = false;
    bool isHybrid = false;
    bool isRideable = true;
    /// Those that the mod runs, by priority and then in its own order. Looking about is left out.
    std::vector<Behavior> behaviors;

    /// The foremost of that kind; null if it has none.
    const Behavior *find(Behavior::Kind kind) const;
    bool operator==(const Stats &other) const = default;
};

/// Which of a species is meant.
struct Individual {
    bool isBaby = false;
    double genomeSize = 1; ///< From 0.8 to 1.2.
};

/// A value that the game would refuse counts as the nearest that it takes, so any file gives usable numbers.
Stats statsOf(const Species &species, const Individual &individual = {});
/// Parts of it, for a caller that needs no more.
Mobility mobilityOf(const Species &species);
Hunger hungerOf(const Species &species);
Care careOf(const Species &species);

} // namespace bestiary::ancient_creature
