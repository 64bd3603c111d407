#pragma once

#include "core/games/creature.h"
#include "core/report/diagnostic.h"

#include <functional>
#include <map>

namespace bestiary {

/// One line of a creature's checklist.
enum class Need { Loads, Drawn, Animates, Named, Appears, Listed, Sounds, Drops };

/// As in `ready --json`.
QString idOf(Need need);
Text labelOf(Need need);
/// A creature is ready without these.
inline bool isOptional(Need need) {
    return need == Need::Sounds || need == Need::Drops;
}

/// A need that is not met, and the way to meet it.
struct Gap {
    Need need = Need::Loads;
    Text effect;         ///< What a player would see.
    Text task;           ///< What the author does at `field`, as a button says it.
    json::Pointer field; ///< An address in the creature's form.
    /// What New creature would have written. Empty where the author has to supply something.
    ChangeSet fix;
    std::optional<Diagnostic> cause; ///< An error behind it. checklistOf() fills this in.
};

/// What a game's creatures need before players can enjoy them. See core/operations/ready.h.
class Readiness {
public:
    /// Gives nothing where the need is met.
    using Test = std::function<std::optional<Gap>(const Subject &)>;

    /// With a test for each need of the game but Loads, which every game has.
    explicit Readiness(std::map<Need, Test> tests) : m_tests(std::move(tests)) {}
    virtual ~Readiness() = default;

    /// False for what only serves other creatures, such as a parent definition. It only has to load.
    virtual bool isCreature(const Subject & /*subject*/) const { return true; }
    /// Besides Loads, in the order shown.
    QList<Need> needs() const;
    /// For one of needs(), and a creature whose file parses.
    std::optional<Gap> gap(const Subject &subject, Need need) const;
    /// What suffers when the game refuses `file`, which is one of the creature's other files.
    virtual Need needServedBy(const Subject &subject, const QString &file) const = 0;

private:
    std::map<Need, Test> m_tests;
};

// These hold in every game.

/// Whether a model and a skin are found, for each look that the game may choose. `field` is where the author
/// chooses one.
std::optional<Gap> modelGap(const Subject &subject, const json::Pointer &field);
std::optional<Gap> skinGap(const Subject &subject, const json::Pointer &field);
/// Runs the creature's own wiring, at rest and moving. For a game that has an Animator and a table of states.
/// Where it has `clips`, the fix is what `wiring` gives.
std::optional<Gap> animationGap(const Subject &subject, const QStringList &clips,
                                ChangeSet (*wiring)(const Subject &));
/// The fix is `naming`, which gives the creature `name`.
Gap missingName(const json::Pointer &field, const QString &name = {}, const QList<Change> &naming = {});
Gap missingDrops(const json::Pointer &field);

} // namespace bestiary
