#include "core/games/bedrock/client/animator.h"

#include "core/games/bedrock/client/outlines.h"
#include "core/games/bedrock/client/queries.h"
#include "core/games/bedrock/client/state_table.h"
#include "core/games/bedrock/internal.h"
#include "core/games/common/client_entity/controller_runner.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using client::Kind;
using json::Node;
using Course = StateSetup::Course;

/// What the game loads of a client entity's scripts, controllers and clips.
struct Wiring {
    client::AnimationProgram program; ///< Without its clips, which are too large to be remembered with it.
    QList<Text> faults;
    QSet<QString> ownSounds; ///< The short names that its clips play, in lower case.
};

Wiring readWiring(const ClientFile &client) {
    Wiring wiring;
    client::AnimationProgram &program = wiring.program;
    program.controllersNest = true;
    program.initialize = client.script("initialize");
    program.preAnimation = client.script("pre_animation");
    client::Entity::Links named = client.entity.animations;
    // Format 1.8.0 runs a list of controllers, whose names may be those of clips too.
    for (const client::Link &link : client.entity.animationControllers) {
        const QString name = link.pointer.last().toLower() + u' ';
        named.insert(name, link);
        program.animate << client::WeightedName{name};
    }
    program.animate +=
        client::readWeightedNames(client.description()["scripts"]["animate"], client::compileStatements);
    for (const auto &[name, link] : std::as_const(named).asKeyValueRange()) {
        const auto node = client::isController(link.target)
                              ? client.assets.controller(Kind::AnimationController, link.target)
                              : nullptr;
        if (const auto machine =
                node ? client::StateMachine::readWhatWorks(*node, client::compileStatements) : std::nullopt)
            program.controllers.insert(name, {name.trimmed(), *machine});
    }
    for (const Part &part : playedBy(client)) {
        if (part.file.isEmpty() && client::isController(part.link.target))
            wiring.faults << Text::tr("The controller “%1” is not in this pack.").arg(part.link.target);
    }
    for (const Node &sound : client.description()["sound_effects"].children)
        wiring.ownSounds << sound.key.toLower();
    return wiring;
}

Wiring wiringOf(const Subject &subject, const Preview &preview) {
    const ClientFile client(subject, preview);
    if (!client.isUsable())
        return {};
    Wiring wiring = *subject.files.remembered<Wiring>(
        client.assets.key() + client.entity.file, [&](const Snapshot &files) {
            return readWiring(
                ClientFile(files, client.pack, previewedSubpack(subject, preview), client.entity.file));
        });
    for (const auto &[name, link] : client.entity.animations.asKeyValueRange()) {
        if (const auto clip = client.assets.clip(link.target))
            wiring.program.clips.insert(name, clip);
    }
    return wiring;
}

/// In blocks a second. A mob's speed grows with the square of its `movement`. The bounds keep a walk from
/// looking like standing or running, which the game tells apart only by speed.
double walkingSpeed(const State &state) {
    const Node &value = state["movement"]["value"];
    const double movement = value.isNumber() ? value.number : 0.25;
    return std::clamp(43.2 * movement * movement, 1.0, 3.5);
}

QList<StateSetup> statesOf(const Subject &subject, const State &state,
                           const client::AnimationProgram &program) {
    using enum CreatureState;
    constexpr double runningSpeed = 5.6;
    const QSet<QString> possible = possibleStates(subject.document->root[entityKey]);
    const auto can = [&](CreatureState one) { return possible.contains(idOf(one)); };
    const Medium home = state.livesInWater() ? Medium::Water : Medium::Ground;
    const bool stays = state["movement"]["value"].isNumber() && state["movement"]["value"].number == 0;
    const double speed = stays && home == Medium::Ground && !can(Fly) ? 0 : walkingSpeed(state);
    // Any mob can fall into water, but that is only worth showing if it then looks different.
    const bool swims =
        can(Swim) || program.mentions("query.is_in_water") || program.mentions("query.is_swimming");
    const auto shows = [&](CreatureState one, const char *query) {
        return can(one) || program.mentions(query);
    };
    return {{.activity = {Idle, home}},
            {.activity = {Walk, Medium::Ground, speed}, .occurs = can(Walk)},
            {.activity = {Run, home, runningSpeed}, .occurs = can(Run)},
            {.activity = {Swim, Medium::Water, speed}, .occurs = swims},
            {.activity = {Hover, Medium::Air}, .occurs = can(Hover)},
            {.activity = {Fly, Medium::Air, speed}, .occurs = can(Fly)},
            {{.state = Attack, .medium = home, .hasTarget = true},
             Course::Overlaps,
             QueryHost::swingTime,
             can(Attack)},
            {{.state = Roar, .medium = home, .hasTarget = true}, Course::Interrupts, 1, can(Roar)},
            {{Graze, home}, Course::Interrupts, 1.8, can(Graze)},
            {{Eat, home}, Course::Interrupts, 1.6, can(Eat)},
            {.activity = {.state = Sit, .medium = home, .isSitting = true},
             .occurs = shows(Sit, "query.is_sitting")},
            {.activity = {Sleep, home}, .occurs = can(Sleep)},
            {{.state = Hurt, .medium = home, .isHurt = true}, Course::Overlaps, 0.5},
            {{Death, home}, Course::Ends, 1}};
}

class EntityRunner final : public AnimationRunner {
public:
    EntityRunner(std::shared_ptr<const Wiring> wiring, molang::Context context, quint32 seed,
                 QueryHost::Attacks attacks)
        : m_wiring(std::move(wiring)),
          m_controllers({m_wiring, &m_wiring->program}, std::move(context), seed),
          m_queries(attacks) {}

    AnimationFrame step(double seconds, const Activity &activity) override {
        const QStringList events = m_queries.update(m_controllers.context(), activity,
                                                    client::ControllerRunner::frameTimeOf(seconds));
        AnimationFrame frame = m_controllers.step(seconds);
        frame.pose.replacesStance = true;
        frame.pose.roll = m_queries.tipping();
        for (const QString &event : events) {
            if (!m_wiring->ownSounds.contains(event))
                frame.sounds << event;
        }
        return frame;
    }

private:
    std::shared_ptr<const Wiring> m_wiring;
    client::ControllerRunner m_controllers;
    QueryHost m_queries;
};

class EntityGraph final : public AnimationGraph {
public:
    EntityGraph(const Subject &subject, const Preview &preview)
        : m_wiring(std::make_shared<const Wiring>(wiringOf(subject, preview))) {
        const State state(*subject.document, preview);
        m_queries = restingQueries(state, preview);
        m_attacks = {state.has("behavior.delayed_attack"), state.has("behavior.ranged_attack")};
        states = statesOf(subject, state, m_wiring->program);
        faults = m_wiring->faults;
    }

    std::unique_ptr<AnimationRunner> start(quint32 seed) const override {
        return std::make_unique<EntityRunner>(m_wiring, m_queries, seed, m_attacks);
    }

private:
    std::shared_ptr<const Wiring> m_wiring;
    molang::Context m_queries;
    QueryHost::Attacks m_attacks;
};

class EntityAnimator final : public Animator {
public:
    std::shared_ptr<const AnimationGraph> graph(const Subject &subject,
                                                const Preview &preview) const override {
        return std::make_shared<const EntityGraph>(subject, preview);
    }
};

} // namespace

const Animator &animator() {
    static const EntityAnimator instance;
    return instance;
}

} // namespace bestiary::bedrock
