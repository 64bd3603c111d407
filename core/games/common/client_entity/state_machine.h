#pragma once

#include "core/json/document.h"
#include "core/model/molang/molang.h"

#include <QMap>
#include <QStringList>

// Animation controllers and scripts, compiled for running.
namespace bestiary::client {

/// Molang as one game reads it.
using CompileMolang = Result<molang::Expression> (*)(const QString &source);

/// Like Expression::compile(), but what has a `;` and no `return` gives 0, as it does in a controller.
Result<molang::Expression> compileStatements(const QString &source);

/// An item of a state's `animations`, or of `scripts.animate`.
struct WeightedName {
    QString name; ///< In lower case.
    molang::Expression weight{1};
};

/// A weight that does not compile is 0.
QList<WeightedName> readWeightedNames(const json::Node &list, CompileMolang compile);
/// One line or a list of them. Those that do not compile do nothing.
QList<molang::Expression> readScript(const json::Node &lines, CompileMolang compile);

/// One animation controller.
struct StateMachine {
    struct Transition {
        qsizetype target = 0;
        molang::Expression condition;
    };
    /// Set afresh in each frame that its state plays.
    struct Variable {
        QString name; ///< As in a molang::Context.
        molang::Expression input;
        QMap<double, double> curve; ///< Its value, by that of the input. Empty where that is the value.

        molang::Value valueFor(const molang::Value &given) const;
    };

    struct State {
        QString name;
        QList<Variable> variables;
        QList<WeightedName> animations;
        QList<Transition> transitions;
        QList<molang::Expression> onEntry;
        QList<molang::Expression> onExit;
        QStringList sounds;
        QMap<double, double> fade; ///< Its weight, by the seconds since it was left. Empty for a cut.

        /// Nothing once the fade is over.
        std::optional<double> weightAfterLeaving(double seconds) const;
    };

    QList<State> states;
    qsizetype initial = 0;

    /// Whether it is so malformed that it cannot be read: it has no states, or a transition that is not one
    /// state with one condition that compiles.
    static bool isMalformed(const json::Node &controller, CompileMolang compile);
    /// Nothing if it is malformed, or names a state that it lacks.
    static std::optional<StateMachine> read(const json::Node &controller, CompileMolang compile,
                                            const QString &usualInitial = "default");
    /// Leaves out the transitions that are at fault, and starts in the first state unless it has the one that
    /// it names. Nothing if it has no states. Only this reads the `variables` of states.
    static std::optional<StateMachine> readWhatWorks(const json::Node &controller, CompileMolang compile);
};

} // namespace bestiary::client
