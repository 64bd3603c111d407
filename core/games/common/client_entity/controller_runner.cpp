#include "core/games/common/client_entity/controller_runner.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace bestiary::client {
namespace {

const QString animTime = "query.anim_time";
constexpr int mostControllers = 500;
constexpr qsizetype deepestNesting = 16;

} // namespace

bool AnimationProgram::mentions(const QString &name) const {
    const auto has = [&](const molang::Expression &expression) { return expression.mentions(name); };
    const auto stateHas = [&](const StateMachine::State &state) {
        return std::ranges::any_of(state.variables, has, &StateMachine::Variable::input) ||
               std::ranges::any_of(state.animations, has, &WeightedName::weight) ||
               std::ranges::any_of(state.transitions, has, &StateMachine::Transition::condition);
    };
    return std::ranges::any_of(preAnimation, has) ||
           std::ranges::any_of(animate, has, &WeightedName::weight) ||
           std::any_of(controllers.begin(), controllers.end(), [&](const Controller &controller) {
               return std::ranges::any_of(controller.machine.states, stateHas);
           });
}

ControllerRunner::ControllerRunner(std::shared_ptr<const AnimationProgram> program, molang::Context context,
                                   quint32 seed)
    : m_program(std::move(program)),
      m_context(std::move(context)),
      m_entries(entriesFor(m_program->animate, true)) {
    // It counts up from its seed, so neighbouring ones are spread far apart.
    m_context.seed = seed * 0x9e3779b9U;
}

double ControllerRunner::frameTimeOf(double seconds) {
    constexpr double longest = 0.5;
    return std::isfinite(seconds) ? std::clamp(seconds, 0.0, longest) : 0;
}

std::vector<ControllerRunner::Entry> ControllerRunner::entriesFor(const QList<WeightedName> &items,
                                                                  bool withControllers) const {
    std::vector<Entry> entries;
    for (const WeightedName &item : items) {
        const auto found = m_program->controllers.find(item.name);
        if (withControllers && found != m_program->controllers.end())
            entries.push_back({.item = &item, .controller = &*found});
        else if (const auto clip = m_program->clips.value(item.name))
            entries.push_back({.item = &item, .clip = clip});
    }
    return entries;
}

AnimationFrame ControllerRunner::step(double seconds) {
    m_frameTime = frameTimeOf(seconds);
    m_lifeTime += m_frameTime;
    m_context.values.insert(QStringLiteral("query.delta_time"), m_frameTime);
    m_context.values.insert(QStringLiteral("query.life_time"), m_lifeTime);
    m_context.values.insert(animTime, 0.0);
    m_controllersLeft = mostControllers;

    const bool isFirst = !std::exchange(m_hasStarted, true);
    if (isFirst)
        run(m_program->initialize);
    run(m_program->preAnimation);
    for (Entry &entry : m_entries) {
        if (isFirst && entry.controller && !m_program->controllersNest)
            enter(entry, entry.controller->machine.initial);
    }
    for (Entry &entry : m_entries) {
        m_context.values.insert(animTime, 0.0);
        const double weight = evaluate(entry.item->weight).number();
        if (entry.controller) {
            advanceController(entry, weight, false);
        } else if (weight > 0) {
            advanceClip(entry.player ? *entry.player : entry.player.emplace(entry.clip), weight, false);
        } else {
            entry.player.reset();
        }
    }
    m_frame.pose.context = std::make_shared<const molang::Context>(m_context);
    return std::exchange(m_frame, {});
}

void ControllerRunner::run(const QList<molang::Expression> &script) {
    for (const molang::Expression &line : script)
        evaluate(line);
}

molang::Value ControllerRunner::evaluate(const molang::Expression &expression) {
    ++m_context.seed;
    return expression.execute(m_context);
}

void ControllerRunner::answerFinishedQueries(const Entry &asking) {
    const bool nests = m_program->controllersNest;
    bool all = true;
    bool any = false;
    for (const Entry &entry : nests ? std::span(&asking, 1) : std::span<const Entry>(m_entries)) {
        for (const Entry &inner : entry.current.entries) {
            if (!inner.player)
                continue;
            const bool isDone = nests ? inner.player->hasPlayedThrough() : inner.player->isFinished();
            all &= isDone;
            any |= isDone;
        }
    }
    m_context.values.insert(QStringLiteral("query.all_animations_finished"), double(all));
    m_context.values.insert(QStringLiteral("query.any_animation_finished"), double(any));
}

void ControllerRunner::enter(Entry &entry, qsizetype state) {
    const StateMachine::State &entered = entry.controller->machine.states[state];
    entry.current = {&entered, entriesFor(entered.animations, m_program->controllersNest)};
    for (Entry &inner : entry.current.entries) {
        if (inner.clip)
            inner.player.emplace(inner.clip);
    }
    run(entered.onEntry);
    m_frame.sounds += entered.sounds;
}

void ControllerRunner::changeState(Entry &entry) {
    const bool nests = m_program->controllersNest;
    answerFinishedQueries(entry);
    m_context.values.insert(animTime, entry.current.seconds);
    if (nests)
        m_context.values.insert(QStringLiteral("query.state_time"), entry.current.seconds);
    const StateMachine::State &state = *entry.current.state;
    const auto taken = std::ranges::find_if(state.transitions, [&](const StateMachine::Transition &way) {
        return evaluate(way.condition).isTrue();
    });
    if (taken == state.transitions.end() ||
        (!nests && &entry.controller->machine.states[taken->target] == &state))
        return;
    run(state.onExit);
    entry.fading = std::move(entry.current);
    enter(entry, taken->target);
}

void ControllerRunner::advanceController(Entry &entry, double weight, bool isFading) {
    if (m_program->controllersNest && (!(weight > 0) || m_running.contains(entry.controller) ||
                                       m_running.size() >= deepestNesting || --m_controllersLeft < 0))
        return;
    if (!entry.current.state)
        enter(entry, entry.controller->machine.initial);
    changeState(entry);
    const std::optional<double> left =
        entry.fading.state ? entry.fading.state->weightAfterLeaving(entry.current.seconds + m_frameTime)
                           : std::nullopt;
    if (!isFading)
        m_frame.controllers << AnimationFrame::Controller{entry.controller->name, entry.current.state->name};
    m_running << entry.controller;
    if (left)
        advanceVisit(entry.fading, weight * *left, true);
    else
        entry.fading = {};
    advanceVisit(entry.current, weight * (1 - left.value_or(0)), isFading);
    m_running.removeLast();
}

void ControllerRunner::advanceVisit(Visit &visit, double weight, bool isFading) {
    visit.seconds += m_frameTime;
    m_context.values.insert(animTime, visit.seconds);
    for (const StateMachine::Variable &variable : visit.state->variables)
        m_context.values.insert(variable.name, variable.valueFor(evaluate(variable.input)));
    for (Entry &entry : visit.entries) {
        m_context.values.insert(animTime, visit.seconds);
        const double own = weight * evaluate(entry.item->weight).number();
        if (entry.player)
            advanceClip(*entry.player, own, isFading);
        else
            advanceController(entry, own, isFading);
    }
}

void ControllerRunner::advanceClip(ClipPlayer &player, double weight, bool isFading) {
    constexpr double largest = 1e6;
    player.advance(m_frameTime, m_context, m_frame.sounds);
    std::optional<Moment> moment = player.moment(m_context);
    if (!moment || !(moment->weight * weight > 0))
        return;
    moment->weight = float(std::min(moment->weight * weight, largest));
    m_frame.pose.moments << *moment;
    if (!isFading)
        m_frame.playing << *moment;
}

} // namespace bestiary::client
