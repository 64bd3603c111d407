#include "core/games/bedrock/entity/blocks.h"

#include <QHash>

#include <algorithm>

namespace bestiary::bedrock {

using json::Node;
using json::Pointer;

QList<const Node *> membersOf(const Node &object) {
    QHash<QStringView, const Node *> last;
    for (const Node &member : object.children)
        last.insert(member.key, &member);
    QList<const Node *> members = object.isObject() ? last.values() : QList<const Node *>();
    std::ranges::sort(members);
    return members;
}

Pointer placeIn(const Node &list, const Pointer &at, qsizetype index) {
    return list.isArray() ? at / index : at;
}

bool isBefore(const Node &file, const QVersionNumber &version) {
    const auto format = QVersionNumber::fromString(file["format_version"].string);
    return format.segmentCount() >= 2 && format.normalized() < version.normalized();
}

QString shortName(const QString &name) {
    return name.startsWith(gamePrefix) ? name.mid(gamePrefix.size()) : name;
}

const Node *firstGroupWith(const Node &entity, const QString &component) {
    const QString key = gamePrefix + component;
    const auto &groups = entity["component_groups"].children;
    const auto found = std::ranges::find_if(groups, [&](const Node &group) { return group.child(key); });
    return found == groups.end() ? nullptr : &*found;
}

bool mayHave(const Node &entity, const QString &component) {
    return entity["components"].child(gamePrefix + component) || firstGroupWith(entity, component);
}

std::optional<Pointer> blockWith(const Node &entity, const QString &component) {
    if (entity["components"].child(gamePrefix + component))
        return componentsAt;
    const Node *group = firstGroupWith(entity, component);
    return group ? std::optional(groupsAt / group->key) : std::nullopt;
}

bool isSelf(const Node &whom) {
    return whom.isString() ? whom.string.compare(u"self", Qt::CaseInsensitive) == 0 : whom.number == 0;
}

void forEachStep(const Node &event, const std::function<void(const Node &)> &visit) {
    visit(event);
    for (const Node &action : event.children) {
        if (action.key != u"sequence" && action.key != u"randomize" && action.key != u"first_valid")
            continue;
        for (const Node *step : listOf(action))
            forEachStep(*step, visit);
    }
}

QList<const Node *> groupsOf(const Node &step, const QString &action) {
    static const QString key = "component_groups";
    return listOf(step[action][key]);
}

QString ownEventOf(const Node &trigger) {
    if (!trigger.isObject())
        return trigger.string;
    return isSelf(trigger["target"]) ? trigger["event"].string : QString();
}

} // namespace bestiary::bedrock
