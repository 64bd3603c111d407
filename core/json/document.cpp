#include "core/json/document.h"

#include <algorithm>

namespace bestiary::json {

const Node *Node::child(const QString &token) const {
    if (isObject()) {
        const auto found = std::find_if(children.rbegin(), children.rend(),
                                        [&](const Node &member) { return member.key == token; });
        return found == children.rend() ? nullptr : &*found;
    }
    const qulonglong index = token.toULongLong();
    return index < children.size() && QString::number(index) == token ? &children[index] : nullptr;
}

const Node *Node::find(const Pointer &pointer) const {
    const Node *node = this;
    for (const QString &token : pointer.tokens())
        node = node ? node->child(token) : nullptr;
    return node;
}

const Node &Node::operator[](const QString &token) const {
    static const Node absent;
    const Node *node = child(token);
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
