#include "core/games/bedrock/client/behavior_scripts.h"

#include "core/games/bedrock/client/grammar.h"
#include "core/games/bedrock/client/wiring_rules.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/links.h"
#include "core/games/common/client_entity/controller_outline.h"
#include "core/games/common/fixes.h"
#include "core/games/common/nodes.h"
#include "core/report/suggestion.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using client::Kind;
using json::Node;
using json::Pointer;

/// Whether a word of the text is `query`, `q` or `math`, with a dot after it.
bool looksLikeMolang(const QString &text) {
    for (qsizetype dot = text.indexOf(u'.', 1); dot > 0; dot = text.indexOf(u'.', dot + 1)) {
        qsizetype start = dot;
        while (start > 0 &&
               (text[start - 1].isLetterOrNumber() || QStringView(u"_.:/").contains(text[start - 1])))
            --start;
        const QStringView word = QStringView(text).sliced(start, dot - start);
        for (const QStringView scope : {u"query", u"q", u"math"}) {
            if (word.compare(scope, Qt::CaseInsensitive) == 0)
                return true;
        }
    }
    return false;
}

/// Finds Molang in an entity: where only Molang can stand, and wherever a text looks like it.
class ExpressionFinder {
public:
    ExpressionFinder(const Subject &entity, Report &report)
        : m_entity(entity),
          m_report(report),
          m_properties(entity.document->root[entityKey]["description"]["properties"]) {}

    void walk(const Node &holder) {
        if (holder.key == u"queue_command" || holder.key == u"run_command")
            return;
        for (const Node &child : holder.children) {
            if (!child.isString())
                walk(child);
            else if (isAlwaysMolang(holder, child) || looksLikeMolang(child.string))
                check(child);
        }
    }

    const Outline &outline() const { return m_outline; }

private:
    bool isAlwaysMolang(const Node &holder, const Node &value) const {
        if (holder.key == u"set_property") { // An enum's value is written bare.
            const Node &type = m_properties[value.key]["type"];
            return type.isString() && type.string != u"enum";
        }
        return holder.key == u"minecraft:experience_reward";
    }

    void check(const Node &value) {
        if (!m_checker)
            m_checker.emplace(grammarOf(m_entity.files, m_entity.creature.pack, Half::Behavior),
                              std::make_shared<const client::CompiledExpressions>(), m_report);
        m_outline.noteAll(value, m_checker->compiled());
        if (!m_checker->passes(value.string, false))
            m_checker->check(value, m_entity.document->pointerAt(value.span.begin),
                             {Text::tr("It counts as 0.")});
    }

    const Subject &m_entity;
    Report &m_report;
    const Node &m_properties;
    std::optional<client::ExpressionChecker> m_checker;
    Outline m_outline;
};

/// The timelines and controllers that the entity runs on the server.
class RunningChecker {
public:
    RunningChecker(const Subject &entity, Report &report)
        : m_entity(entity),
          m_report(report),
          m_description(entity.document->root[entityKey]["description"]),
          m_checker(entity.files, entity.creature.pack, entity.creature.file) {
        for (const Node &entry : m_description["animations"].children)
            m_animations.insert(entry.key.toLower(), {entry.string, m_at / "animations" / entry.key});
    }

    Diagnostics run(const Outline &own) {
        for (const client::Link &link : std::as_const(m_animations))
            m_listed.insert(link.pointer.last().toLower(), find(link));
        for (const client::NamedEntry &entry :
             client::NamedEntry::allIn(m_description["scripts"]["animate"], m_at / "scripts" / "animate"))
            start(entry);
        for (qsizetype next = 0; next < m_running.size(); ++next) {
            const Part part = m_running[next];
            m_checker.checkShortNames(part, m_animations);
            checkEvents(part);
            for (const QString &name : part.outline->plays.keys())
                play(name);
        }
        m_checker.checkVariables(own, m_running, [&] { return m_listed.values(); });
        return m_checker.reports().finish();
    }

private:
    Part find(const client::Link &link) {
        const Index index = indexAround(m_entity);
        const QString file = index.fileOf(behaviorAnimations, link.target.toLower());
        const bool isController = client::isController(link.target);
        if (file.isEmpty() && !m_entity.creature.pack.isLoose) {
            const QString meant = nearestSpelling(link.target, index.ids(behaviorAnimations));
            const Text message = isController
                                     ? Text::tr("The behavior pack has no animation controller “%1”.")
                                     : Text::tr("The behavior pack has no animation “%1”.");
            offerText(m_report.warning(isController ? "missing-controller" : "missing-animation",
                                       link.pointer, withSuggestion(message.arg(link.target), meant)),
                      link.pointer, meant);
        }
        return partOf(m_entity.files, m_entity.creature.pack, Half::Behavior,
                      isController ? Kind::AnimationController : Kind::Animation, link, file);
    }

    void start(const client::NamedEntry &entry) {
        play(entry.name.toLower());
        if (m_listed.contains(entry.name.toLower()))
            return;
        const QString meant = nearestSpelling(entry.name, m_animations.keys());
        auto said = m_report.warning(
            "missing-animation", entry.pointer,
            withSuggestion(Text::tr("“%1” is not among this file's animations.").arg(entry.name), meant));
        if (!meant.isEmpty())
            said.fix(Text::tr("Use %1").arg(meant), entry.renaming(meant));
    }

    void play(const QString &name) {
        if (m_listed.contains(name) && !m_started.contains(name)) {
            m_started << name;
            m_running << m_listed[name];
        }
    }

    void checkEvents(const Part &part) {
        const Node &events = m_entity.document->root[entityKey]["events"];
        for (const auto &[event, offset] : part.outline->events.asKeyValueRange()) {
            if (events.child(event))
                continue;
            const Text message = Text::tr("%1 has no event “%2”, so nothing happens.")
                                     .arg(fileNameOf(m_entity.creature.file))
                                     .arg(event);
            m_checker.say(Severity::Warning, "unknown-event", part, offset,
                          withSuggestion(message, nearestSpelling(event, memberNames(events))));
        }
    }

    const Pointer m_at{entityKey, "description"};
    const Subject &m_entity;
    Report &m_report;
    const Node &m_description;
    WiringChecker m_checker;
    client::Entity::Links m_animations;
    QMap<QString, Part> m_listed;
    QSet<QString> m_started;
    QList<Part> m_running;
};

} // namespace

Diagnostics checkBehaviorScripts(const Subject &entity) {
    const Node &root = entity.document->root[entityKey];
    Report report(entity.creature.file, *entity.document, &entitySchema().root());
    ExpressionFinder finder(entity, report);
    finder.walk(root);
    const bool runsAny = root["description"].child("animations") || root["description"].child("scripts");
    const Diagnostics wiring = runsAny || !finder.outline().reads.isEmpty()
                                   ? RunningChecker(entity, report).run(finder.outline())
                                   : Diagnostics();
    return report.finish() + wiring;
}

} // namespace bestiary::bedrock
