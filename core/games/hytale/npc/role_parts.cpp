#include "core/games/hytale/npc/role_parts.h"

#include "core/games/hytale/npc/ids.h"
#include "core/report/suggestion.h"

#include "core/games/common/fixes.h"
#include <algorithm>
#include <functional>

namespace bestiary::hytale {
namespace {

using json::Kind;
using json::Node;
using json::Pointer;

/// Visits every object but those in notes.
void forEachObject(const Node &node, const Pointer &at,
                   const std::function<void(const Node &, const Pointer &)> &visit) {
    if (node.isObject())
        visit(node, at);
    for (qsizetype index = 0; const Node &child : node.children) {
        if (!child.isScalar() && !child.key.startsWith(u'$'))
            forEachObject(child, node.isObject() ? at / child.key : at / index, visit);
        ++index;
    }
}

bool isConstant(const Node &value) {
    const auto isLikeFirst = [&](const Node &element) {
        return element.isScalar() && element.kind != Kind::Null &&
               element.kind == value.children.front().kind;
    };
    return !value.isObject() && std::ranges::all_of(value.children, isLikeFirst);
}

bool fits(const Node &value, const Parameter &parameter) {
    return value.kind == parameter.fallback.kind &&
           std::ranges::all_of(value.children, [&](const Node &element) {
               return element.kind == parameter.element || element.kind == Kind::Null;
           });
}

Text expectation(const Parameter &parameter) {
    if (parameter.fallback.isArray())
        return parameter.element == Kind::Number ? Text::tr("a list of numbers")
               : parameter.element == Kind::Bool ? Text::tr("a list of true and false")
                                                 : Text::tr("a list of texts in quotes");
    return parameter.fallback.isNumber()   ? Text::tr("a number")
           : parameter.fallback.isString() ? Text::tr("text in quotes")
                                           : Text::tr("true or false");
}

/// The same value as the parameter takes it; empty where that is not clear.
QByteArray converted(const Node &value, const Parameter &parameter) {
    for (const QByteArray &text : {value.string.trimmed().toUtf8(), '[' + spelt(value) + ']'}) {
        if (const auto parsed = json::Document::parse(text); !parsed.error && fits(parsed.root, parameter))
            return text;
    }
    return {};
}

/// The main states of a role, each with a place where it is named.
struct States {
    QMap<QString, Pointer> set;
    QMap<QString, Pointer> tested;
    QSet<QString>
        excused; ///< Components, evaluators and plugins set and test states where it cannot be seen.

    static QString mainOf(const Node &name) { return name.string.section(u'.', 0, 0); }

    void add(const Node &object, const Pointer &at) {
        const auto isUnder = [&](const char *one, const char *several) {
            return at.last() == QLatin1String(one) || at.parent().last() == QLatin1String(several);
        };
        const bool isState = object["Type"].string == u"State";
        if (isState && isUnder("Sensor", "Sensors") && !object["IgnoreMissingSetState"].boolean)
            tested.insert(mainOf(object["State"]), at / "State");
        else if (isState && isUnder("Action", "Actions"))
            set.insert(mainOf(object["State"]), at / "State");
        else
            excused << mainOf(object["State"]);
        for (const Node &exported : object["_ExportStates"].children)
            excused << mainOf(exported);
    }
};

} // namespace

void checkParameters(const Node &file, Report &report) {
    for (const Parameter &parameter : parametersOf(file)) {
        const Pointer at{"Parameters", parameter.name};
        const Node &value = parameter.fallback;
        if (value.kind == Kind::Null)
            report.error("missing-key", at / "Value",
                         Text::tr("The parameter “%1” needs a “Value”.").arg(parameter.name));
        else if (!isConstant(value))
            report.error(
                "wrong-type", at / "Value",
                Text::tr(
                    "A parameter's value is a text, a number, true or false, or a list of one of those."));
        else if (value.isArray() && value.children.empty() && !file.find(at / "TypeHint"))
            report
                .error("missing-key", at / "TypeHint",
                       Text::tr("An empty list needs a “TypeHint” to say what it holds."))
                .fix(Text::tr("Use %1").arg(QString("String")),
                     json::Set{at / "TypeHint", json::quoted("String")});
    }
}

void checkExpressions(const Node &file, Report &report) {
    const Scope scope = defaultsOf(file);
    QSet<QString> used;
    forEachObject(file, {}, [&](const Node &object, const Pointer &at) {
        if (!object["Compute"].isString())
            return;
        const QString &text = object["Compute"].string;
        const Computed computed = compute(text, scope);
        used.unite({computed.names.cbegin(), computed.names.cend()});
        const auto unknown =
            std::ranges::find_if(computed.names, [&](const QString &name) { return !scope.contains(name); });
        if (!computed.isUnderstood) {
            report.warning(
                "bad-expression", at / "Compute",
                Text::tr(
                    "This cannot be read as an expression. If the game cannot either, it refuses the role."));
        } else if (unknown != computed.names.end() && !report.isFull(Severity::Error)) {
            const QString meant = nearestSpelling(*unknown, scope.keys());
            auto entry = report.error(
                "unknown-parameter", at / "Compute",
                withSuggestion(Text::tr("This file has no parameter “%1”.").arg(*unknown), meant));
            if (text.trimmed() == *unknown)
                offerText(entry, at / "Compute", meant);
        }
    });
    for (const Parameter &parameter :
         file["Type"].string == u"Variant" ? parametersOf(file) : QList<Parameter>()) {
        if (used.contains(parameter.name))
            continue;
        const Pointer at{"Parameters", parameter.name};
        report
            .warning(
                "unused-parameter", at,
                Text::tr("“%1” does nothing until “Modify” passes it on with “Compute”.").arg(parameter.name))
            .atKey()
            .fix(Text::tr("Remove it"), json::Remove{at, true});
    }
}

void checkModifications(const Node &file, const Pointer &modify, const Modified &target, Report &report) {
    static const QStringList exempt{"_InteractionVars", "_CombatConfig", "_InterfaceParameters",
                                    "_ExportStates"};
    const Node *all = file.find(modify);
    if (!all || !all->isObject())
        return;
    const QList<Parameter> parameters = parametersOf(target.file);
    const Scope scope = defaultsOf(file);
    const Severity severity = target.isAtHand ? Severity::Error : Severity::Warning;
    const auto add = [&](const char *code, const Pointer &at, const Text &message) {
        const Text effect = target.isAtHand
                                ? Text::tr("The game refuses the role.")
                                : Text::tr("Unless your build of the game differs, it refuses the role.");
        return report.add(severity, code, at, Text::joined({message, effect}, " "));
    };
    for (const Node &written : all->children) {
        if (exempt.contains(written.key) || written.key.startsWith(u'$') || report.isFull(severity))
            continue;
        const Pointer at = modify / written.key;
        const auto parameter = std::ranges::find(parameters, written.key, &Parameter::name);
        if (parameter == parameters.end()) {
            const QString meant = nearestSpelling(written.key, defaultsOf(target.file).keys());
            auto entry = add("unknown-parameter", at,
                             Text::tr("“%1” has no parameter “%2”.").arg(target.id).arg(written.key))
                             .atKey();
            if (meant.isEmpty() || all->child(meant))
                entry.fix(Text::tr("Remove it"), json::Remove{at});
            else
                entry.fix(Text::tr("Use %1").arg(meant), json::RenameKey{at, meant});
        } else if (parameter->isPrivate) {
            add("private-parameter", at, Text::tr("“%1” keeps “%2” private.").arg(target.id).arg(written.key))
                .atKey()
                .fix(Text::tr("Remove it"), json::Remove{at});
        } else if (const Node value = valueOf(written, scope);
                   !(value.kind == Kind::Null && written.isObject()) && !fits(value, *parameter)) {
            auto entry = add("wrong-type", at,
                             Text::tr("“%1” must be %2.").arg(written.key).arg(expectation(*parameter)));
            if (const QByteArray better = written.isObject() ? "" : converted(value, *parameter);
                !better.isEmpty())
                entry.fix(Text::tr("Convert it"), json::Set{at, better});
        }
    }
}

void checkComponents(const Assets &assets, const Node &file, Report &report) {
    forEachObject(file, {}, [&](const Node &object, const Pointer &at) {
        if (at.isRoot() || at.tokens().first() == u"Modify" || at.tokens().first() == u"Parameters")
            return;
        if (object.child("BodyMotion") && object.child("Instructions"))
            report.error(
                "motion-and-instructions", at / "BodyMotion",
                Text::tr("An instruction has either a body motion or instructions of its own, not both."));
        const QString &id = object["Reference"].string;
        if (id.isEmpty() || object["Local"].boolean)
            return;
        checkKnown(assets, roles, id, at / "Reference", report);
        if (const auto component = roleNamed(assets, id);
            component && component->root["Type"].string == u"Component")
            checkModifications(file, at / "Modify", {id, component->root}, report);
    });
}

void checkStates(const Node &file, Report &report) {
    States states;
    states.excused = {QString(), "start"};
    states.set.insert(States::mainOf(file["StartState"]), {"StartState"});
    forEachObject(file, {}, [&](const Node &object, const Pointer &at) { states.add(object, at); });
    for (const auto &[state, at] : states.set.asKeyValueRange()) {
        if (states.tested.contains(state) || states.excused.contains(state))
            continue;
        auto entry = report.error(
            "unmatched-state", at,
            Text::tr("The state “%1” is set, but no State sensor tests it, so the game refuses the role.")
                .arg(state));
        if (at == Pointer{"StartState"})
            entry.fix(Text::tr("Remove it"), json::Remove{at});
    }
    for (const auto &[state, at] : states.tested.asKeyValueRange()) {
        if (!states.set.contains(state) && !states.excused.contains(state))
            report.error(
                "unmatched-state", at,
                Text::tr("The state “%1” is tested, but nothing sets it, so the game refuses the role.")
                    .arg(state));
    }
}

} // namespace bestiary::hytale
