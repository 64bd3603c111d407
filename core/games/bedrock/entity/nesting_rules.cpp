#include "core/games/bedrock/entity/nesting_rules.h"

#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/components.h"
#include "core/games/bedrock/internal.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using json::Node;
using json::Pointer;

Pointer entityAt() {
    return Pointer{entityKey};
}

bool isSection(const QString &key) {
    return key == u"components" || key == u"component_groups" || key == u"events" || key == u"description";
}

bool isComponent(const Node &member) {
    return member.key.startsWith(gamePrefix) && componentsField().named(member.key);
}

bool looksLikeGroup(const Node &member) {
    return member.isObject() && !member.children.empty() && std::ranges::all_of(member.children, isComponent);
}

bool looksLikeEvent(const Node &member) {
    static const QStringList actions{"add",         "remove",       "sequence",     "randomize",
                                     "first_valid", "set_property", "queue_command"};
    const auto isAction = [](const Node &inner) { return actions.contains(inner.key) && !inner.isScalar(); };
    return member.isObject() && std::ranges::any_of(member.children, isAction);
}

class NestingChecker {
public:
    explicit NestingChecker(Report &report) : m_report(report), m_root(report.document().root) {}

    void run() {
        const Node &entity = m_root[entityKey];
        for (const Node &member : m_root.children) {
            if (member.key != entityKey && member.key != u"format_version")
                checkStray(member, {member.key}, componentsAt);
        }
        for (const Node &member : entity.children) {
            if (member.key == u"format_version")
                misplaced(member, entityAt() / member.key, {member.key});
            else if (!isSection(member.key))
                checkStray(member, entityAt() / member.key, componentsAt);
        }
        for (const Node &member : entity["description"].children) {
            if (isSection(member.key) || member.key.startsWith(gamePrefix))
                checkStray(member, entityAt() / "description" / member.key, componentsAt);
        }
        checkBlock(entity["components"], componentsAt);
        for (const Node &group : entity["component_groups"].children)
            checkGroup(group);
        for (const Node &event : entity["events"].children) {
            if (looksLikeGroup(event) || (isSection(event.key) && !looksLikeEvent(event)))
                checkStray(event, eventsAt / event.key, componentsAt);
            else
                checkStep(event, eventsAt / event.key);
        }
    }

private:
    /// A member of a block that has no place for it. `block` is where it goes if it is a component.
    void checkStray(const Node &member, const Pointer &at, const Pointer &block) {
        if (isSection(member.key) && member.isObject())
            misplaced(member, at, entityAt() / member.key);
        else if (isComponent(member))
            misplaced(member, at, block / member.key);
        else if (looksLikeGroup(member))
            misplaced(member, at, groupsAt / member.key);
        else if (looksLikeEvent(member))
            misplaced(member, at, eventsAt / member.key);
    }

    bool isAdded(const QString &group) const {
        bool found = false;
        for (const Node &event : m_root[entityKey]["events"].children) {
            forEachStep(event, [&](const Node &step) {
                found = found || std::ranges::count(groupsOf(step, "add"), group, &Node::string) > 0;
            });
        }
        return found;
    }

    void checkGroup(const Node &group) {
        const auto isSetting = [](const Node &inner) {
            return !inner.key.startsWith(gamePrefix) && inner.isScalar();
        };
        // A group may have any name, so long as an event adds it by that name.
        if (isSection(group.key) && !isAdded(group.key))
            checkStray(group, groupsAt / group.key, componentsAt);
        else if (std::ranges::any_of(group.children, isSetting) && isComponent(group) && !isAdded(group.key))
            say(groupsAt / group.key, Text::tr("“%1” is a component, but here the game takes it for a "
                                               "group's name. Put it inside a group."));
        else if (looksLikeEvent(group))
            misplaced(group, groupsAt / group.key, eventsAt / group.key);
        else
            checkBlock(group, groupsAt / group.key);
    }

    void checkBlock(const Node &block, const Pointer &at) {
        const Node *previous = nullptr;
        for (const Node &member : block.children) {
            // A component inside another, or a group among components.
            const auto isInner = [](const Node &inner) { return inner.key.startsWith(gamePrefix); };
            const bool isSuspect =
                !isInner(member) || std::ranges::any_of(member.children, isInner) || looksLikeEvent(member);
            if (!isSuspect) {
                previous = &member;
            } else if (isComponent(member)) {
                for (const Node &inner : member.children) {
                    if (isComponent(inner))
                        misplaced(inner, at / member.key / inner.key, at / inner.key);
                }
            } else if (member.key == u"components" && member.isObject()) {
                misplaced(member, at / member.key, at);
            } else if (previous && takes(*previous, member.key)) {
                misplaced(member, at / member.key, at / previous->key / member.key);
            } else {
                checkStray(member, at / member.key, at);
            }
        }
    }

    static bool takes(const Node &component, const QString &key) {
        const Field *field = componentsField().named(component.key);
        return field && component.isObject() && field->resolved(component).named(key) && !isSection(key) &&
               !componentsField().named(gamePrefix + key);
    }

    void checkStep(const Node &step, const Pointer &at) {
        for (const Node &action : step.children) {
            if (action.key == u"component_groups") {
                misplaced(action, at / action.key, at / "add" / action.key);
            } else if (action.key == u"add" || action.key == u"remove") {
                for (const Node &inner : action.children) {
                    if (action.isObject() && inner.key != u"component_groups" && isAction(inner.key))
                        misplaced(inner, at / action.key / inner.key, at / inner.key);
                }
            } else if (action.key == u"sequence" || action.key == u"randomize" ||
                       action.key == u"first_valid") {
                for (qsizetype index = 0; const Node *inner : listOf(action))
                    checkStep(*inner, placeIn(action, at / action.key, index++));
            } else if (step.isObject() && looksLikeEvent(action) && !isAction(action.key)) {
                misplaced(action, at / action.key, eventsAt / action.key);
            }
        }
    }

    static bool isAction(const QString &key) {
        return entitySchema().root().named(entityKey)->named("events")->item->named(key) != nullptr;
    }

    Report::Entry say(const Pointer &at, const Text &message, const QString &home = {}) {
        return m_report.warning("unknown-key", at, message.arg(at.last()).arg(home)).atKey();
    }

    void misplaced(const Node &member, const Pointer &at, const Pointer &place) {
        const bool isUnwrapped = place == at.parent();
        auto entry = say(
            at,
            isUnwrapped         ? Text::tr("The game ignores “%1” here. What it holds belongs one level up.")
            : place.depth() > 1 ? Text::tr("The game ignores “%1” here. It belongs directly in “%2”.")
                                : Text::tr("The game ignores “%1” here. It belongs at the top of the file."),
            place.parent().last());
        const Text label = Text::tr("Move it there");
        const json::Document &document = m_report.document();
        const Node *there = m_root.find(place);
        const auto isTaken = [&](const Node &inner) { return there->child(inner.key) != nullptr; };
        if (!there || there->kind == json::Kind::Null) {
            entry.fix(label, json::Set{place, document.source(member.span)});
        } else if (member.isObject() && there->isObject() && std::ranges::none_of(member.children, isTaken)) {
            for (const Node &inner : member.children)
                entry.fix(label, json::Set{place / inner.key, document.source(inner.span)});
        } else {
            return; // Moving it would overwrite something.
        }
        entry.fix(label, json::Remove{at});
    }

    Report &m_report;
    const Node &m_root;
};

} // namespace

void checkNesting(Report &report) {
    NestingChecker(report).run();
}

} // namespace bestiary::bedrock
