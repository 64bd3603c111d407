#include "core/json/pointer.h"

#include <algorithm>
#include <array>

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

bool Pointer::contains(const Pointer &other) const {
    return depth() <= other.depth() && std::equal(m_tokens.begin(), m_tokens.end(), other.m_tokens.begin());
}

QString Pointer::tokenFor(qsizetype index) {
    static const std::array<QString, 10> digits{QStringLiteral("0"), QStringLiteral("1"), QStringLiteral("2"),
                                                QStringLiteral("3"), QStringLiteral("4"), QStringLiteral("5"),
                                                QStringLiteral("6"), QStringLiteral("7"), QStringLiteral("8"),
                                                QStringLiteral("9")};
    return size_t(index) < digits.size() ? digits[size_t(index)] : QString::number(index);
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
