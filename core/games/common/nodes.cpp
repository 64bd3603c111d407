#include "core/games/common/nodes.h"

#include <algorithm>

namespace bestiary {

using json::Node;

QList<const Node *> listOf(const Node &node) {
    if (!node.isArray())
        return node.kind == json::Kind::Null ? QList<const Node *>() : QList{&node};
    QList<const Node *> elements;
    for (const Node &element : node.children)
        elements << &element;
    return elements;
}

const Node &memberNamed(const Node &object, const QString &key) {
    const auto found = std::ranges::find_if(object.children, [&](const Node &member) {
        return member.key.compare(key, Qt::CaseInsensitive) == 0;
    });
    return object[found == object.children.end() ? key : found->key];
}

QStringList memberNames(const Node &object) {
    QStringList keys;
    for (const Node &member : object.children)
        keys << member.key;
    return keys;
}

} // namespace bestiary
