#include "core/games/common/client_entity/controller_rules.h"

#include "core/games/common/client_entity/client_entity.h"
#include "core/json/compose.h"
#include "core/report/suggestion.h"

#include <algorithm>

namespace bestiary::client {
namespace {

using json::Node;
using json::Pointer;

Text fileIsDropped() {
    return Text::tr("The game drops this whole file, so none of its animations play.");
}

Text controllerIsDropped() {
    return Text::tr("The game drops this controller, so none of its animations play.");
}

Text neverChanges() {
    return Text::tr("The creature never makes this change of state.");
}

class ControllerChecker {
public:
    ControllerChecker(const ControllerOutline &controller, const Grammar &grammar, OnMistake onMistake,
                      Report &report)
        : m_controller(controller),
          m_drops(onMistake == OnMistake::DropsIt),
          m_report(report),
          m_expressions(grammar, controller.compiled, report) {
        for (const Node &state : controller.states().children) {
            m_names << state.key;
            m_known << state.key;
        }
    }

    void run() {
        if (!m_controller.states().isObject() || m_names.isEmpty()) {
            refuse("no-states", m_controller.pointer / "states", Text::tr("A controller needs “states”."),
                   m_drops ? fileIsDropped() : Text::tr("This one plays nothing."));
            return;
        }
        checkInitialState();
        for (const Node &state : m_controller.states().children) {
            const Pointer place = m_controller.placeOf(state);
            checkShapeOfTransitions(state["transitions"], place / "transitions");
            checkTransitions(state);
            m_expressions.checkWeights(state["animations"], place / "animations", animationWeight());
            for (const Node &variable : state["variables"].children)
                m_expressions.check(variable["input"], place / "variables" / variable.key / "input",
                                    {Text::tr("It counts as 0.")});
            for (const QString key : {"on_entry", "on_exit"})
                m_expressions.checkStatements(state[key], place / key);
            for (const QString key : {"sound_effects", "particle_effects"})
                checkEffects(state[key], place / key);
        }
        if (!m_isDropped)
            checkReach();
    }

private:
    Report::Entry refuse(const QString &code, const Pointer &place, const Text &cause, const Text &effect,
                         const QString &meant = {}) {
        m_isDropped = true;
        return m_report.add(m_drops ? Severity::Error : Severity::Warning, code, place,
                            withSuggestion(Text::joined({cause, effect}, " "), meant));
    }

    void checkInitialState() {
        const QString initial = m_controller.initialState();
        if (m_known.contains(initial))
            return;
        const Pointer place = m_controller.pointer / "initial_state";
        const QString meant = nearestSpelling(initial, m_names);
        const QString start = !meant.isEmpty() ? meant : m_known.contains("idle") ? "idle" : m_names.first();
        refuse("missing-state", place, Text::tr("It starts in “%1”, but has no such state.").arg(initial),
               m_drops ? controllerIsDropped() : Text::tr("It may start in any other."), meant)
            .fix(Text::tr("Start in %1").arg(start), json::Set{place, json::quoted(start)});
    }

    void checkShapeOfTransitions(const Node &list, const Pointer &place) {
        const Text cause =
            Text::tr("Transitions are a list, in which each names one state and its condition.");
        const auto split = [&](const Node &object) {
            QByteArrayList singles;
            for (const Node &member : object.children)
                singles << objectOf({{member.key, m_report.document().source(member.span)}});
            return singles;
        };
        if (!list.isArray() && list.kind != json::Kind::Null) {
            auto entry = refuse("bad-transition", place, cause, m_drops ? fileIsDropped() : neverChanges());
            if (list.isObject())
                entry.fix(Text::tr("Make it a list"), json::Set{place, arrayOf(split(list))});
            return;
        }
        for (qsizetype index = 0; const Node &transition : list.children) {
            const Pointer here = place / index++;
            if (transition.isObject() && transition.children.size() == 1 && transition.children[0].isScalar())
                continue;
            auto entry = refuse("bad-transition", here, cause, m_drops ? fileIsDropped() : neverChanges());
            if (!transition.isObject() || transition.children.size() < 2) {
                entry.fix(Text::tr("Remove it"), json::Remove{here});
                continue;
            }
            QByteArrayList singles = split(transition);
            entry.fix({}, json::Set{here, singles.takeLast()});
            while (!singles.isEmpty())
                entry.fix(Text::tr("Split it"), json::Insert{here, singles.takeLast()});
        }
    }

    void checkTransitions(const Node &state) {
        const Purpose purpose{neverChanges(), false, m_drops ? fileIsDropped() : Text()};
        for (const NamedEntry &transition : m_controller.transitionsOf(state)) {
            m_expressions.check(*transition.value, transition.pointer, purpose);
            if (m_known.contains(transition.name) ||
                m_report.isFull(m_drops ? Severity::Error : Severity::Warning))
                continue;
            const QString meant = nearestSpelling(transition.name, m_names);
            auto entry = refuse("missing-state", transition.pointer,
                                Text::tr("There is no state “%1”.").arg(transition.name),
                                m_drops ? controllerIsDropped() : neverChanges(), meant);
            entry.atKey();
            if (meant.isEmpty())
                entry.fix(Text::tr("Remove it"), transition.removal());
            else
                entry.fix(Text::tr("Use %1").arg(meant), transition.renaming(meant));
        }
    }

    void checkEffects(const Node &list, const Pointer &place) {
        for (const NamedEntry &effect : NamedEntry::allIn(list, place)) {
            if (effect.value && effect.name == u"pre_effect_script")
                m_expressions.checkStatements(*effect.value, effect.pointer);
            if (effect.value)
                continue;
            const QByteArray block = objectOf({{"effect", json::quoted(effect.name)}});
            m_report
                .warning("wrong-type", effect.pointer,
                         Text::tr("The game ignores a bare name here, so “%1” never plays.").arg(effect.name))
                .fix(Text::tr("Convert it"), json::Set{effect.pointer, block});
        }
    }

    void checkReach() {
        const auto reached = m_controller.statesReached([](const molang::Use &) { return false; });
        for (const Node &state : m_controller.states().children) {
            const auto animations = m_controller.animationsOf(state);
            if (animations.isEmpty() || std::ranges::binary_search(reached, &state))
                continue;
            m_report.warning("unreached-state", m_controller.placeOf(state),
                             Text::tr("No transition ever leads to this state, so it never plays “%1”.")
                                 .arg(animations.first().name));
        }
    }

    const ControllerOutline &m_controller;
    bool m_drops;
    Report &m_report;
    ExpressionChecker m_expressions;
    QStringList m_names;
    QSet<QString> m_known;
    bool m_isDropped = false;
};

} // namespace

const Schema &controllerSchema() {
    static const Schema schema(resourceBytes(":/schemas/common/animation-controllers.json"));
    return schema;
}

void checkControllers(const Subject &file, const Grammar &grammar, Report &report) {
    for (const ControllerOutline &controller : ControllerOutline::allIn(file.files, file.creature.file))
        checkController(controller, grammar, OnMistake::DropsIt, report);
}

void checkController(const ControllerOutline &controller, const Grammar &grammar, OnMistake onMistake,
                     Report &report) {
    ControllerChecker(controller, grammar, onMistake, report).run();
}

Mentions animationsNamedInFull(const Snapshot &files, const QString &file) {
    const auto document = files.json(file);
    QList<const Node *> lists{&document->nearest(description)["scripts"]["animate"]};
    for (const ControllerOutline &controller : ControllerOutline::allIn(files, file)) {
        for (const Node &state : controller.states().children)
            lists << &state["animations"];
    }
    Mentions found;
    for (const Node *list : std::as_const(lists)) {
        for (const Node &entry : list->children) {
            found << Mention::ofValue("animation", entry);
            for (const Node &member : entry.children)
                found << Mention::ofKey("animation", member);
        }
    }
    found.removeIf([](const Mention &mention) {
        return !isController(mention.text) &&
               !mention.text.startsWith(prefixOf(Kind::Animation), Qt::CaseInsensitive);
    });
    return found;
}

} // namespace bestiary::client
