#pragma once

#include "core/games/creature.h"
#include "core/games/ticks.h"
#include "core/model/animation/activity.h"

#include <QVector3D>

#include <vector>

// A trial puts creatures in a pen, and lets them live by their game's rules. Time counts in ticks.
namespace bestiary {

struct TrialSetup {
    static constexpr int mostCreatures = 100;
    static constexpr int longestSide = 256;
    static constexpr int mostMinutes = 600;

    struct Group {
        Subject subject;
        int count = 1;
    };
    /// One who wears no armour and never strikes back.
    struct Player {
        bool isArmed = false;
        bool runs = false;
        bool operator==(const Player &other) const = default;
    };

    std::vector<Group> groups; ///< Those of one file are one species.
    int width = 32;
    int length = 32;
    double temperature = 0.8;
    bool startsHungry = false; ///< Those that hunt only when hungry do not have to wait for it.
    bool hasTrees = false;     ///< If any creature feeds on leaves.
    std::optional<Player> player;
};

/// Flat ground, centred on the origin. Its width runs along X.
struct Pen {
    int width = 0;
    int length = 0;
    int poolWidth = 0; ///< This much of it, at the end towards +X, is water.
    QList<QVector3D> trees;

    bool operator==(const Pen &other) const = default;
};

/// One of those in a trial, at one moment.
struct TrialActor {
    QVector3D position;
    QVector3D heading; ///< The way that it wants to face. It need not be a unit vector.
    Activity activity;
    double health = 0;
    double hunger = 0;
    double comfort = 0;
    int target = -1;     ///< The one that it is after, if any.
    int threat = -1;     ///< The one that it runs from, if any.
    bool isGone = false; ///< It has died, and the body has vanished.

    bool isAlive() const { return health > 0; }
};

struct TrialEvent {
    enum class What {
        Hungry,
        Hunts,
        Defends, ///< Its territory.
        Retaliates,
        GivesUp,
        Roars,
        Flees,
        Panics,
        Hits,
        Kills,
        Eats,
        Starves, ///< Each time that hunger hurts it.
        Dies,    ///< Of hunger.
        Distressed,
        Calms,
        Rampages,
    };

    int tick = 0;
    What what = What::Hungry;
    int who = 0;
    int whom = -1;
    float amount = 0; ///< Of damage, or of food.
    int cause = -1;   ///< Of distress, in Arena::causesOfDistress.

    bool operator==(const TrialEvent &other) const = default;
};

/// One run. It goes the same way on every platform.
class Trial {
public:
    virtual ~Trial() = default;

    /// Appends what happens to `log`, unless that is null.
    virtual void advance(int ticks, std::vector<TrialEvent> *log) = 0;
    virtual int tick() const = 0;
    virtual TrialActor actor(int index) const = 0;
    /// A copy, which goes on just as this one will.
    virtual std::unique_ptr<Trial> clone() const = 0;
};

/// A pen and those in it. It never changes, so any number of trials and threads may share it.
class Arena {
public:
    struct Entrant {
        int group = -1; ///< In the setup; -1 for the player.
        double width = 0;
        double height = 0;
        double maxHealth = 0;
        double maxHunger = 0;

        bool isPlayer() const { return group < 0; }
    };

    virtual ~Arena() = default;
    /// The trial may outlive this.
    virtual std::unique_ptr<Trial> start(quint64 seed) const = 0;

    Pen pen;
    QList<Entrant> entrants; ///< In the order of the setup, and then the player.
    QList<Text> causesOfDistress;
    double distressComfort = 0; ///< Comfort runs from 0 to 100, and below this a creature is distressed.
    bool couldUseTrees = false; ///< Some of them feed on leaves.
};

} // namespace bestiary
