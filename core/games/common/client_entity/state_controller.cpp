#include "core/games/common/client_entity/state_controller.h"

#include "core/json/compose.h"

#include <QRegularExpression>

#include <algorithm>

namespace bestiary::client {
namespace {

using json::Node;
using json::Pointer;

QString normalised(const QString &molang) {
    static const QRegularExpression space(R"(\s+)");
    static const QRegularExpression shortQuery(R"(\bq\.)");
    return molang.toLower().replace(shortQuery, "query.").remove(space);
}

/// A transition in a form that can be compared.
QString rowOf(const Node &transition) {
    if (!transition.isObject() || transition.children.size() != 1)
        return {};
    const Node &only = transition.children.front();
    return only.key + u'\n' + (only.isNumber() ? QString::number(only.number) : normalised(only.string));
}

QStringList rowsOf(const Node &state) {
    QStringList rows;
    for (const Node &transition : state["transitions"].children)
        rows << rowOf(transition);
    return rows;
}

bool hasMoreThanAClip(const Node &state) {
    return std::ranges::any_of(state.children, [](const Node &member) {
        return member.key != "animations" && member.key != "transitions" && member.key != "blend_transition";
    });
}

/// Leaves the rows that are right where they are, and so the comments among them.
QList<json::Edit> transitionEdits(const Node &state, const Pointer &list, const json::Document &model,
                                  const Node &wanted) {
    const Node &rows = wanted["transitions"];
    if (!state["transitions"].isArray() && rows.isArray())
        return {json::Set{list, model.source(rows.span)}};
    QList<json::Edit> edits;
    QStringList present = rowsOf(state);
    const QStringList needed = rowsOf(wanted);
    for (qsizetype index = present.size() - 1; index >= 0; --index) {
        if (!needed.contains(present[index])) {
            edits << json::Remove{list / index};
            present.removeAt(index);
        }
    }
    for (qsizetype index = 0; index < needed.size(); ++index) {
        if (present.contains(needed[index]))
            continue;
        const QByteArray row = model.source(rows.children[index].span);
        edits << (index < present.size() ? json::Edit(json::Insert{list / index, row})
                                         : json::Set{list / "-", row});
        present.insert(index, needed[index]);
    }
    return edits;
}

QString both(const QString &first, const QString &second) {
    if (second == u"1")
        return first;
    return first + " && " + (second.contains(u"||") ? u'(' + second + u')' : second);
}

QByteArray transitionsFrom(const StateRule &own, const StateRules &all) {
    QByteArrayList rows;
    bool waits = false;
    for (const StateRule &rule : all) {
        if (rule.state == own.state && !own.leaving.isEmpty())
            waits = true;
        else
            rows << objectOf(
                {{rule.state, json::quoted(waits ? both(own.leaving, rule.condition) : rule.condition)}});
    }
    return arrayOf(rows);
}

} // namespace

QByteArray stateController(const StateClips &clips, const StateRules &rules) {
    StateRules present = rules;
    present.removeIf([&](const StateRule &rule) {
        return !clips.contains(rule.state) && rule.state != rules.last().state;
    });
    Members states;
    for (const StateRule &rule : std::as_const(present)) {
        const QString clip = clips.value(rule.state);
        Members state{{"animations", stringsOf(clip.isEmpty() ? QStringList() : QStringList{clip})}};
        if (!rule.isFinal)
            state += Members{{"blend_transition", QByteArray::number(rule.fadeOut)},
                             {"transitions", transitionsFrom(rule, present)}};
        states.prepend({rule.state, objectOf(state)});
    }
    return objectOf({{"initial_state", json::quoted(rules.last().state)}, {"states", objectOf(states)}});
}

std::optional<StateClips> clipsOfStates(const Node &controller) {
    StateClips clips;
    for (const Node &state : controller["states"].children) {
        const Node &played = state["animations"];
        if (!state.isObject() || (state.child("animations") && !played.isArray()) ||
            played.children.size() > 1)
            return std::nullopt;
        for (const Node &clip : played.children) {
            if (!clip.isString())
                return std::nullopt;
            clips.insert(state.key, clip.string);
        }
    }
    return clips;
}

QString initialState(const Node &controller) {
    const auto &states = controller["states"].children;
    if (states.size() == 1)
        return states.front().key;
    return controller["initial_state"].isString() ? controller["initial_state"].string : "default";
}

bool haveSameTransitions(const Node &one, const Node &other) {
    const auto isInOne = [&](const Node &state) {
        const Node *twin = one["states"].child(state.key);
        return twin && rowsOf(*twin) == rowsOf(state);
    };
    return initialState(one) == initialState(other) &&
           one["states"].children.size() == other["states"].children.size() &&
           std::ranges::all_of(other["states"].children, isInOne);
}

bool isStateController(const Node &controller, const StateRules &rules) {
    StateClips states;
    for (const Node &state : controller["states"].children)
        states.insert(state.key, {});
    return haveSameTransitions(controller, json::Document::parse(stateController(states, rules)).root);
}

bool hasAllItsStates(const Node &controller) {
    const Node &states = controller["states"];
    const auto leadsOn = [&](const Node &row) {
        return row.children.size() == 1 && states.child(row.children.front().key);
    };
    return states.child(initialState(controller)) &&
           std::ranges::all_of(states.children, [&](const Node &state) {
               return std::ranges::all_of(state["transitions"].children, leadsOn);
           });
}

QList<json::Edit> tableEdits(const Node &controller, const Pointer &at, StateClips clips,
                             const StateRules &rules) {
    QList<json::Edit> edits;
    const Node &states = controller["states"];
    for (const Node &state : states.children) {
        if (clips.contains(state.key))
            continue;
        if (hasMoreThanAClip(state) || state.key == rules.last().state)
            clips.insert(state.key, {});
        else
            edits << json::Remove{at / "states" / state.key};
    }
    const auto model = json::Document::parse(stateController(clips, rules));
    if (controller["initial_state"].string != rules.last().state)
        edits << json::Set{at / "initial_state", json::quoted(rules.last().state)};
    for (const Node &wanted : model.root["states"].children) {
        const Pointer pointer = at / "states" / wanted.key;
        const Node *state = states.child(wanted.key);
        if (!state) {
            edits << json::Set{pointer, model.source(wanted.span)};
            continue;
        }
        if ((*state)["animations"]["0"].string.compare(clips.value(wanted.key), Qt::CaseInsensitive) != 0)
            edits << json::Set{pointer / "animations", model.source(wanted["animations"].span)};
        edits += transitionEdits(*state, pointer / "transitions", model, wanted);
    }
    return edits;
}

QByteArray neededLoop(const Node &clip, const QString &name, const StateClips &clips,
                      const StateRules &rules) {
    using Ending = StateRule::Ending;
    const auto must = [&](Ending ending) {
        return std::ranges::any_of(rules, [&](const StateRule &rule) {
            return rule.ending == ending && clips.value(rule.state) == name;
        });
    };
    const bool loops = clip["loop"].boolean;
    if (must(Ending::Loop))
        return loops ? "" : "true";
    const bool mustHold = must(Ending::Hold) || (must(Ending::LoopOrHold) && !loops);
    return mustHold && clip["loop"].string != "hold_on_last_frame" ? "\"hold_on_last_frame\"" : "";
}

} // namespace bestiary::client
