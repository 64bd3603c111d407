#pragma once

#include "core/games/common/clip_names.h"
#include "core/json/edits.h"

// An animation controller as a table of state and clip. Every state has the same list of transitions, one
// for each state in order of urgency. Its own row holds it there until a more urgent one is true. Where
// such a row would start the state again, the less urgent rows wait for StateRule::leaving instead.
namespace bestiary::client {

/// How a game tells that a creature is in a state, and how the state's clip must behave.
struct StateRule {
    enum class Ending {
        Any,
        Loop,
        Hold,
        LoopOrHold,
    };

    QString state;
    QString condition; ///< Molang.
    Ending ending = Ending::Any;
    double fadeOut = 0.15; ///< Seconds.
    bool isFinal = false;  ///< There is no way out of it.
    QString leaving;       ///< Molang without a bare `||`. Empty where the state's own row holds it.
};

/// The most urgent first. The last is where a controller starts, and is there even without a clip.
using StateRules = QList<StateRule>;

/// One controller, as it stands under its identifier in a file.
QByteArray stateController(const StateClips &clips, const StateRules &rules);

/// What each state of any controller plays; nothing if one plays several clips, or gives one a weight.
std::optional<StateClips> clipsOfStates(const json::Node &controller);
/// The state in which a controller starts. It may lack that.
QString initialState(const json::Node &controller);
/// Whether two controllers have the same states and go between them alike, however their Molang is spaced.
bool haveSameTransitions(const json::Node &one, const json::Node &other);
/// Whether its transitions are those of stateController().
bool isStateController(const json::Node &controller, const StateRules &rules);
/// Whether it has its initial state, and every state that a transition leads to.
bool hasAllItsStates(const json::Node &controller);

/// The smallest edits that give the controller at `at` this table. All else in a state stays, and so does a
/// state without a clip that has more to it, such as a sound.
QList<json::Edit> tableEdits(const json::Node &controller, const json::Pointer &at, StateClips clips,
                             const StateRules &rules);

/// The `loop` that a clip needs for the states that `name` plays in; empty when its own will do.
QByteArray neededLoop(const json::Node &clip, const QString &name, const StateClips &clips,
                      const StateRules &rules);

} // namespace bestiary::client
