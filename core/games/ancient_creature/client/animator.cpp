#include "core/games/ancient_creature/client/animator.h"

#include "core/games/ancient_creature/client/animation_program.h"
#include "core/games/ancient_creature/client/query_values.h"
#include "core/games/ancient_creature/play/speed.h"
#include "core/games/ancient_creature/species/species.h"
#include "core/games/animator.h"
#include "core/games/ticks.h"

#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

using Course = StateSetup::Course;

constexpr double tick = 1.0 / ticksPerSecond;

/// The states in which it rests or travels. At rest it is on the ground, which for a swimmer is the bottom.
QList<StateSetup> travellingStates(const Species &species, const client::AnimationProgram &program) {
    using enum CreatureState;
    const Medium home = mediumOf(species);
    const auto roaming = [&](CreatureState state, Medium medium, bool occurs) {
        return StateSetup{
            .activity = {state, medium, topSpeed(species, roamingGait(species, medium), medium)},
            .occurs = occurs};
    };
    const std::optional<Gait> sprint = sprintingGait(species);
    const Medium runsIn = home == Medium::Water ? Medium::Water : Medium::Ground;
    const Activity running{.state = Run,
                           .medium = runsIn,
                           .speed = topSpeed(species, sprint.value_or(rampageGait), runsIn),
                           .isSprinting = true,
                           .hasTarget = species.active("charge_attack") || species.active("roar_attack")};
    // Any creature can fall into water, but that is only worth showing if it then looks different.
    const bool swims = home == Medium::Water || program.mentions("query.is_swimming") ||
                       program.mentions("query.is_in_water");
    return {
        {.activity = {Idle}},
        roaming(Walk, Medium::Ground, home != Medium::Water),
        {.activity = running, .occurs = sprint || mayRampage(species)},
        roaming(Swim, Medium::Water, swims),
        {.activity = {Hover, home == Medium::Water ? home : Medium::Air}, .occurs = home != Medium::Ground},
        roaming(Fly, Medium::Air, home == Medium::Air)};
}

QList<StateSetup> otherStates(const Species &species) {
    using enum CreatureState;
    const auto ticksOf = [&](const Species::Component *component, const char *option, double otherwise) {
        return component ? species.number(component->address / option) : otherwise;
    };
    const QString ability =
        species.flag({"riding", "rideable"}) ? species.string({"riding", "ability"}) : "none";
    const Species::Component *roar = species.active("roar_attack");
    const Species::Component *graze =
        species.active("graze") ? species.active("graze") : species.active("browse_leaves");
    const bool attacks = species.canAttack() || (ability != "none" && ability != "roar");
    return {{{.state = Attack, .hasTarget = true}, Course::Overlaps, 8 * tick, attacks},
            {{.state = Roar, .hasTarget = roar != nullptr},
             Course::Interrupts,
             ticksOf(roar, "roar_duration", 40) * tick,
             roar || ability == "roar"},
            {{Graze}, Course::Interrupts, ticksOf(graze, "duration", 80) * tick, graze != nullptr},
            {{Eat}, Course::Interrupts, 20 * tick, species.hasDiet() || graze || attacks},
            {{.state = Sit, .isSitting = true}},
            {{.state = Hurt, .isHurt = true}, Course::Overlaps, 10 * tick},
            {{Death}, Course::Ends, 20 * tick}};
}

class SpeciesRunner final : public AnimationRunner {
public:
    SpeciesRunner(const std::shared_ptr<const LoadedProgram> &loaded, molang::Context context, quint32 seed)
        : m_controllers({loaded, &loaded->program}, std::move(context), seed),
          m_tipsOver(loaded->tipsOverWhenDead) {}

    AnimationFrame step(double seconds, const Activity &activity) override {
        m_queries.update(m_controllers.context(), activity, client::ControllerRunner::frameTimeOf(seconds));
        AnimationFrame frame = m_controllers.step(seconds);
        frame.pose.roll = m_tipsOver ? m_queries.tipping() : 0;
        return frame;
    }

private:
    client::ControllerRunner m_controllers;
    QueryHost m_queries;
    bool m_tipsOver;
};

class SpeciesGraph final : public AnimationGraph {
public:
    SpeciesGraph(const Species &species, const Preview &preview)
        : m_loaded(std::make_shared<const LoadedProgram>(loadProgram(species.subject()))),
          m_queries(restingQueries(species, preview)) {
        states = travellingStates(species, m_loaded->program) + otherStates(species);
        faults = m_loaded->faults;
    }

    std::unique_ptr<AnimationRunner> start(quint32 seed) const override {
        return std::make_unique<SpeciesRunner>(m_loaded, m_queries, seed);
    }

private:
    std::shared_ptr<const LoadedProgram> m_loaded;
    molang::Context m_queries;
};

class SpeciesAnimator final : public Animator {
public:
    std::shared_ptr<const AnimationGraph> graph(const Subject &subject,
                                                const Preview &preview) const override {
        return std::make_shared<const SpeciesGraph>(Species(subject), preview);
    }
};

} // namespace

const Animator &animator() {
    static const SpeciesAnimator instance;
    return instance;
}

} // namespace bestiary::ancient_creature
