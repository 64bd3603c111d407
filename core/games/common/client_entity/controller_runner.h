#pragma once

#include "core/games/common/client_entity/state_machine.h"
#include "core/model/animation/animation_graph.h"
#include "core/model/animation/clip_player.h"

namespace bestiary::client {

/// All that a client entity runs in order to animate. The game finds the parts, and leaves out what it drops.
struct AnimationProgram {
    struct Controller {
        QString name; ///< For showing.
        StateMachine machine;
    };

    QList<molang::Expression> initialize;
    QList<molang::Expression> preAnimation;
    QList<WeightedName> animate;
    /// These two go by the names that the lists use. A name that is in neither is skipped.
    QHash<QString, std::shared_ptr<const Animation>> clips;
    QHash<QString, Controller> controllers;
    /// Each controller is a thing of its own: a state may play one, it rests while its weight is 0, it asks
    /// only whether its own clips have played through, and a transition to its present state restarts that.
    bool controllersNest = false;

    /// Whether the choice of clips depends on `name`, which is spelt as in a molang::Context.
    bool mentions(const QString &name) const;
};

/// Runs the scripts, controllers and clips of one creature. It answers the queries about time and about
/// finished clips; the game answers the rest, through context().
class ControllerRunner {
public:
    /// What a frame of that length counts as. A long one is cut short.
    static double frameTimeOf(double seconds);

    /// Creatures with different seeds draw different random numbers.
    ControllerRunner(std::shared_ptr<const AnimationProgram> program, molang::Context context, quint32 seed);

    molang::Context &context() { return m_context; }
    AnimationFrame step(double seconds);

private:
    struct Entry;
    /// A stay in one state of a controller.
    struct Visit {
        const StateMachine::State *state = nullptr;
        std::vector<Entry> entries;
        double seconds = 0;
    };
    /// An item of `scripts.animate` or of a state's `animations`: a clip or a controller.
    struct Entry {
        const WeightedName *item = nullptr;
        std::shared_ptr<const Animation> clip;
        std::optional<ClipPlayer> player;
        const AnimationProgram::Controller *controller = nullptr;
        Visit current; ///< It has no state until the controller first runs.
        Visit fading;  ///< It has none between fades.
    };

    std::vector<Entry> entriesFor(const QList<WeightedName> &items, bool withControllers) const;
    void run(const QList<molang::Expression> &script);
    molang::Value evaluate(const molang::Expression &expression);
    void answerFinishedQueries(const Entry &asking);
    void enter(Entry &entry, qsizetype state);
    void changeState(Entry &entry);
    void advanceController(Entry &entry, double weight, bool isFading);
    void advanceVisit(Visit &visit, double weight, bool isFading);
    void advanceClip(ClipPlayer &player, double weight, bool isFading);

    std::shared_ptr<const AnimationProgram> m_program;
    molang::Context m_context;
    std::vector<Entry> m_entries;
    bool m_hasStarted = false;
    double m_lifeTime = 0;
    double m_frameTime = 0;
    AnimationFrame m_frame; ///< The one being made.
    /// The controllers that are being advanced, the outermost first. None runs inside itself.
    QList<const AnimationProgram::Controller *> m_running;
    int m_controllersLeft = 0; ///< In this frame. Those that each play several others multiply.
};

} // namespace bestiary::client
