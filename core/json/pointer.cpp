#include "core/json/pointer.h"

#include <algorithm>

namespace bestiary::json {

std::optional<Pointer> Pointer::parse(const QString &text) {
    if (!text.isEmpty() && !text.startsWith(u'/'))
        return std::nullopt;
    Pointer pointer;
    for (QString &token : text.split(u'/').mid(1))
        pointer.m_tokens << token.replace("~1", "/").replace("~0", "~");
    return pointer;
}

QString Pointer::toString() const {
    QString text;
    for (QString token : m_tokens)
        text += u'/' + token.replace(u'~', "~0").replace(u'/', "~1");
    return text;
}

Pointer Pointer::first(qsizetype count) const {
    Pointer pointer;
    pointer.m_tokens = m_tokens.first(std::clamp<qsizetype>(count, 0, depth()));
    return pointer;
}

Pointer Pointer::rest() const {
    Pointer pointer;
    pointer.m_tokens = m_tokens.mid(1);
    return pointer;
}

Pointer Pointer::operator/(const QString &key) const {
    Pointer pointer = *this;
    pointer.m_tokens << key;
    return pointer;
}

Pointer Pointer::operator/(const Pointer &rest) const {
    Pointer pointer = *this;
    pointer.m_tokens << rest.m_tokens;
    return pointer;
}

} // namespace bestiary::json
