#include "core/json/document.h"

#include <QHash>

#include <algorithm>

namespace bestiary::json {

const Node *Node::child(const QString &token) const {
    if (isObject()) {
        const auto found = std::find_if(children.rbegin(), children.rend(),
                                        [&](const Node &member) { return isSameKey(member.key, token); });
        return found == children.rend() ? nullptr : &*found;
    }
    if (children.empty())
        return nullptr;
    const qulonglong index = token.toULongLong();
    return index < children.size() && QString::number(index) == token ? &children[index] : nullptr;
}

const Node *Node::find(const Pointer &pointer) const {
    const Node *node = this;
    for (const QString &token : pointer.tokens())
        node = node ? node->child(token) : nullptr;
    return node;
}

const Node *Node::childNamed(QLatin1String token) const {
    if (!isObject())
        return children.empty() ? nullptr : child(QString(token));
    const auto found = std::find_if(children.rbegin(), children.rend(), [&](const Node &member) {
        return member.key.size() == token.size() &&
               std::equal(token.begin(), token.end(), member.key.begin(),
                          [](char a, QChar b) { return a == b.unicode(); });
    });
    if (found != children.rend())
        return &*found;
    const bool isAscii = std::ranges::all_of(token, [](char byte) { return uchar(byte) < 0x80; });
    return isAscii ? nullptr : child(QString::fromUtf8(token.data(), token.size())); // Literals are UTF-8.
}

const Node &Node::orAbsent(const Node *node) {
    static const Node absent;
    return node ? *node : absent;
}

const Node &Document::nearest(const Pointer &pointer) const {
    const Node *node = &root;
    for (const QString &token : pointer.tokens()) {
        const Node *next = node->child(token);
        if (!next)
            break;
        node = next;
    }
    return *node;
}

Pointer Document::pointerAt(qsizetype offset) const {
    Pointer pointer;
    for (const Node *node = &root;;) {
        const auto &children = node->children;
        const auto child =
            std::ranges::upper_bound(children, offset, {}, [](const Node &n) { return n.span.end; });
        if (child == children.end() || child->whole().begin > offset)
            return pointer;
        pointer = node->isObject() ? pointer / child->key : pointer / (child - children.begin());
        node = &*child;
    }
}

std::optional<Pointer> firstDifference(const Node &a, const Node &b) {
    if (a.isScalar() && b.isScalar()) {
        const bool same =
            a.kind == b.kind && a.boolean == b.boolean && a.number == b.number && a.string == b.string;
        return same ? std::nullopt : std::optional(Pointer());
    }
    // An absent block counts as an empty one, so that the difference is the key inside it.
    const Node &larger = a.children.size() >= b.children.size() ? a : b;
    const Node &other = &larger == &a ? b : a;
    const auto membersOf = [](const Node &node) {
        QHash<QString, const Node *> members;
        for (const Node &member : node.children)
            members.insert(member.key, &member);
        return members;
    };
    const auto own = membersOf(larger);
    const auto members = membersOf(other);
    for (qsizetype index = 0; const Node &child : larger.children) {
        if (larger.isObject() && own[child.key] != &child) // Of a repeated key only the last counts.
            continue;
        const QString token = larger.isObject() ? child.key : QString::number(index++);
        const Node *counterpart = other.isObject() ? members.value(token) : other.child(token);
        if (const auto inside = firstDifference(child, counterpart ? *counterpart : Node()))
            return Pointer{token} / *inside;
    }
    return a.kind == b.kind ? std::nullopt : std::optional(Pointer());
}

QByteArray quoted(const QString &text) {
    QByteArray result = "\"";
    for (const char byte : text.toUtf8()) {
        if (const qsizetype shortForm = QByteArrayView("\"\\\n\r\t").indexOf(byte); shortForm >= 0)
            result.append('\\').append("\"\\nrt"[shortForm]);
        else if (uchar(byte) < 0x20)
            result += "\\u" + QByteArray::number(byte, 16).rightJustified(4, '0');
        else
            result += byte;
    }
    return result + '"';
}

} // namespace bestiary::json
