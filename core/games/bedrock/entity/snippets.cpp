#include "core/games/bedrock/entity/snippets.h"

#include "core/games/bedrock/entity/blocks.h"

namespace bestiary::bedrock {

using json::quoted;

QByteArray groupList(const QString &group) {
    return objectOf({{"component_groups", stringsOf({group})}});
}

QByteArray adding(const QString &group) {
    return objectOf({{"add", groupList(group)}});
}

QByteArray removing(const QString &group) {
    return objectOf({{"remove", groupList(group)}});
}

QByteArray replacing(const QString &removed, const QString &added) {
    return objectOf({{"remove", groupList(removed)}, {"add", groupList(added)}});
}

QByteArray firing(const QString &event) {
    return objectOf({{"event", quoted(event)}, {"target", quoted("self")}});
}

QByteArray hasComponent(const QString &component, bool has) {
    return objectOf({{"test", quoted("has_component")},
                     {"operator", quoted(has ? "equals" : "not")},
                     {"value", quoted(gamePrefix + component)}});
}

QByteArray otherIs(const QString &test, const QByteArray &value, const Members &more) {
    return objectOf(Members{{"test", quoted(test)}, {"subject", quoted("other")}} + more +
                    Members{{"value", value}});
}

QByteArray joined(const QString &how, const QByteArrayList &filters) {
    return filters.size() == 1 ? filters.first() : objectOf({{how, arrayOf(filters)}});
}

} // namespace bestiary::bedrock
