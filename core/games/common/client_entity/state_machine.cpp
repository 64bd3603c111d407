#include "core/games/common/client_entity/state_machine.h"

#include "core/games/common/nodes.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace bestiary::client {
namespace {

using json::Node;
using molang::Expression;

Result<Expression> expressionOf(const Node &node, CompileMolang compile) {
    if (node.isString())
        return compile(node.string);
    if (!node.isScalar())
        return Failure();
    return Expression(node.isNumber() ? node.number : double(node.boolean));
}

/// Of an object whose keys are numbers.
QMap<double, double> curveOf(const Node &points) {
    QMap<double, double> curve;
    for (const Node &point : points.children) {
        bool isNumber = false;
        if (const double place = point.key.toDouble(&isNumber); isNumber && std::isfinite(place))
            curve.insert(place, point.number);
    }
    return curve;
}

/// It runs straight between its points, and level beyond them. It must have one.
double along(const QMap<double, double> &curve, double place) {
    const auto next = curve.upperBound(place);
    if (next == curve.begin())
        return next.value();
    const auto last = std::prev(next);
    if (next == curve.end())
        return last.value();
    return std::lerp(last.value(), next.value(), (place - last.key()) / (next.key() - last.key()));
}

QMap<double, double> fadeOf(const Node &blend) {
    if (blend.isNumber() && blend.number > 0)
        return {{0.0, 1.0}, {blend.number, 0.0}};
    return curveOf(blend);
}

QList<StateMachine::Variable> variablesOf(const Node &state, CompileMolang compile) {
    QList<StateMachine::Variable> variables;
    for (const Node &variable : state["variables"].children) {
        variables << StateMachine::Variable{"variable." + variable.key.toLower().section(u'.', -1),
                                            expressionOf(variable["input"], compile).valueOr(Expression()),
                                            curveOf(variable["remap_curve"])};
    }
    return variables;
}

using Places = QHash<QString, qsizetype>;

/// Of a repeated name, the last counts.
Places placesOf(const Node &controller) {
    Places places;
    for (qsizetype index = 0; const Node &state : controller["states"].children)
        places.insert(state.key, index++);
    return places;
}

QList<StateMachine::State> statesOf(const Node &controller, const Places &places, CompileMolang compile) {
    QList<StateMachine::State> states;
    for (const Node &node : controller["states"].children) {
        StateMachine::State state{.name = node.key,
                                  .animations = readWeightedNames(node["animations"], compile),
                                  .onEntry = readScript(node["on_entry"], compile),
                                  .onExit = readScript(node["on_exit"], compile),
                                  .fade = fadeOf(node["blend_transition"])};
        for (const Node *transition : listOf(node["transitions"])) {
            for (const Node &way : transition->children) {
                if (const auto condition = expressionOf(way, compile); condition && places.contains(way.key))
                    state.transitions << StateMachine::Transition{places[way.key], *condition};
            }
        }
        for (const Node *sound : listOf(node["sound_effects"])) {
            if (const Node &effect = (*sound)["effect"]; effect.isString())
                state.sounds << effect.string;
        }
        states << state;
    }
    return states;
}

} // namespace

Result<Expression> compileStatements(const QString &source) {
    static const QRegularExpression strings("'[^']*'");
    // Several statements have no value unless one returns it, so a last one takes the value away.
    return Expression::compile(QString(source).remove(strings).contains(u';') ? source + ";0" : source);
}

QList<WeightedName> readWeightedNames(const Node &list, CompileMolang compile) {
    QList<WeightedName> names;
    for (const Node *item : listOf(list)) {
        if (item->isString())
            names << WeightedName{item->string.toLower()};
        for (const Node &member : item->children)
            names << WeightedName{member.key.toLower(), expressionOf(member, compile).valueOr(Expression())};
    }
    return names;
}

QList<Expression> readScript(const Node &lines, CompileMolang compile) {
    QList<Expression> script;
    for (const Node *line : listOf(lines))
        script << expressionOf(*line, compile).valueOr(Expression());
    return script;
}

molang::Value StateMachine::Variable::valueFor(const molang::Value &given) const {
    return curve.isEmpty() ? given : molang::Value(along(curve, given.number()));
}

std::optional<double> StateMachine::State::weightAfterLeaving(double seconds) const {
    return fade.isEmpty() || seconds >= fade.lastKey() ? std::nullopt : std::optional(along(fade, seconds));
}

bool StateMachine::isMalformed(const Node &controller, CompileMolang compile) {
    const auto isBad = [&](const Node *transition) {
        return !transition->isObject() || transition->children.size() != 1 ||
               !expressionOf(transition->children.front(), compile);
    };
    const Node &states = controller["states"];
    return !states.isObject() || std::ranges::any_of(states.children, [&](const Node &state) {
        return std::ranges::any_of(listOf(state["transitions"]), isBad);
    });
}

std::optional<StateMachine> StateMachine::read(const Node &controller, CompileMolang compile,
                                               const QString &usualInitial) {
    if (isMalformed(controller, compile))
        return std::nullopt;
    const Places places = placesOf(controller);
    const Node &written = controller["initial_state"];
    const qsizetype initial = places.size() == 1
                                  ? *places.cbegin()
                                  : places.value(written.isString() ? written.string : usualInitial, -1);
    const auto leadsOn = [&](const Node *way) { return places.contains(way->children.front().key); };
    const bool isWhole = std::ranges::all_of(controller["states"].children, [&](const Node &state) {
        return std::ranges::all_of(listOf(state["transitions"]), leadsOn);
    });
    if (initial < 0 || !isWhole)
        return std::nullopt;
    return StateMachine{statesOf(controller, places, compile), initial};
}

std::optional<StateMachine> StateMachine::readWhatWorks(const Node &controller, CompileMolang compile) {
    const Places places = placesOf(controller);
    if (places.isEmpty() || !controller["states"].isObject())
        return std::nullopt;
    StateMachine machine{statesOf(controller, places, compile),
                         places.value(controller["initial_state"].string, places.value("default", 0))};
    for (qsizetype index = 0; const Node &state : controller["states"].children)
        machine.states[index++].variables = variablesOf(state, compile);
    return machine;
}

} // namespace bestiary::client
