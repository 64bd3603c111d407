#include "core/games/bedrock/entity/group_rules.h"

#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/components.h"
#include "core/games/bedrock/internal.h"

#include <QSet>

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using json::Node;
using json::Pointer;

/// Authors do take other components away like this on purpose.
bool isVital(const QString &key) {
    static const QStringList vital{
        "health", "physics",    "collision_box",       "scale",        "type_family", "attack",
        "loot",   "breathable", "underwater_movement", "flying_speed", "jump.static", "movement"};
    const QString name = shortName(key);
    return vital.contains(name) || name.startsWith(u"movement.") || name.startsWith(u"navigation.");
}

class GroupChecker {
public:
    explicit GroupChecker(Report &report)
        : m_report(report), m_entity(report.document().root[entityKey]), m_base(m_entity["components"]) {
        for (const Node &group : m_entity["component_groups"].children)
            m_groups.insert(group.key, &group);
        for (const Node &event : m_entity["events"].children)
            m_events.insert(event.key, &event);
    }

    void run() {
        if (m_groups.isEmpty() || !m_entity["component_groups"].isObject())
            return;
        for (const Node &event : m_entity["events"].children) {
            forEachStep(event, [&](const Node &step) {
                for (const Node *group : groupsOf(step, "add"))
                    m_added << group->string;
            });
        }
        for (const Node *group : membersOf(m_entity["component_groups"])) {
            if (!m_added.contains(group->key))
                m_report
                    .hint("unused-group", groupsAt / group->key,
                          Text::tr("No event adds the group “%1”, so the entity never gets what is in it.")
                              .arg(group->key))
                    .atKey();
            else if (std::ranges::any_of(group->children,
                                         [&](const Node &one) { return m_base.child(one.key); }))
                m_replacing << group->key;
        }
        for (const Node &event : m_entity["events"].children) {
            if (!m_replacing.isEmpty() && !m_report.isFull(Severity::Hint))
                checkRemovals(event);
        }
    }

private:
    /// Those of all the groups that an event, or one that it fires, may add.
    QSet<QString> componentsAddedBy(const Node &event) const {
        QSet<QString> components;
        QList<const Node *> pending{&event};
        QSet<const Node *> seen{&event};
        while (!pending.isEmpty()) {
            forEachStep(*pending.takeLast(), [&](const Node &step) {
                for (const Node *name : groupsOf(step, "add")) {
                    if (const Node *group = m_groups.value(name->string)) {
                        for (const Node &component : group->children)
                            components << component.key;
                    }
                }
                if (const Node *next = m_events.value(ownEventOf(step["trigger"]));
                    next && !seen.contains(next)) {
                    seen << next;
                    pending << next;
                }
            });
        }
        return components;
    }

    void checkRemovals(const Node &event) {
        std::optional<QSet<QString>> settled; // What the event brings back, or has been reported for.
        forEachStep(event, [&](const Node &step) {
            for (const Node *name : groupsOf(step, "remove")) {
                if (!m_replacing.contains(name->string))
                    continue;
                if (!settled)
                    settled = componentsAddedBy(event);
                QStringList lost;
                for (const Node &component : m_groups.value(name->string)->children) {
                    if (m_base.child(component.key) && !settled->contains(component.key)) {
                        lost << component.key;
                        settled->insert(component.key);
                    }
                }
                if (!lost.isEmpty())
                    reportLoss(step, *name, lost);
            }
        });
    }

    void reportLoss(const Node &step, const Node &name, const QStringList &lost) {
        const json::Document &document = m_report.document();
        std::vector<Text> labels;
        for (const QString &key : lost)
            labels.push_back(componentLabel(key));
        // The game's own entities lean on code that their files do not show.
        const bool isGrave =
            std::ranges::any_of(lost, isVital) && !isTheGames(m_entity["description"]["identifier"].string);
        const Pointer at = document.pointerAt(name.span.begin);
        auto entry = m_report.add(
            isGrave ? Severity::Warning : Severity::Hint, "lost-component", at,
            Text::tr("Removing “%1” leaves the entity without: %2. What it started with does not come back.")
                .arg(name.string)
                .arg(Text::joined(labels, ", ")));

        QString group = "after_" + name.string.section(u':', -1);
        while (m_groups.contains(group))
            group += u'_';
        const Text label = Text::tr("Bring it back with a group");
        for (const QString &key : lost)
            entry.fix(label, json::Set{groupsAt / group / key, document.source(m_base[key].span)});
        const Pointer list = at.first(at.tokens().lastIndexOf(u"remove")) / "add" / "component_groups";
        if (const Node &added = step["add"]["component_groups"]; added.isString())
            entry.fix(label, json::Set{list, '[' + document.source(added.span) + ']'});
        entry.fix(label, json::Set{list / "-", json::quoted(group)});
    }

    Report &m_report;
    const Node &m_entity;
    const Node &m_base;
    QHash<QString, const Node *> m_groups;
    QHash<QString, const Node *> m_events;
    QSet<QString> m_added;
    QSet<QString> m_replacing; ///< The groups that are added, and have a component that `components` has too.
};

} // namespace

void checkGroups(Report &report) {
    GroupChecker(report).run();
}

} // namespace bestiary::bedrock
