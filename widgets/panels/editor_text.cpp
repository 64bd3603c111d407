#include "widgets/panels/editor_text.h"

#include <algorithm>

namespace bestiary {

EditorText::EditorText(QByteArray bytes) : m_bytes(std::move(bytes)) {
    // QTextDocument gives these characters meanings of its own.
    constexpr QStringView reserved = u"\u2028\u2029\uFDD0\uFDD1";
    const QByteArrayView all = m_bytes;
    m_text.reserve(all.size());
    m_offsets.reserve(all.size() + 1);
    for (qsizetype at = all.startsWith(json::byteOrderMark) ? json::byteOrderMark.size() : 0;
         at < all.size();) {
        const QByteArrayView rest = all.sliced(at);
        const int size = json::characterSize(rest);
        if (size == 1) {
            m_text += rest[0] == '\r' ? u'\n' : rest[0] == 0 ? u'\uFFFD' : char16_t(rest[0]);
        } else {
            const QString character = QString::fromUtf8(rest.first(size));
            m_text += character.isEmpty() || reserved.contains(character)
                          ? QString(QChar::ReplacementCharacter)
                          : character;
        }
        m_offsets.resize(m_text.size(), int(at));
        at += rest.startsWith("\r\n") ? 2 : std::max(1, size);
    }
    m_offsets.push_back(int(all.size()));
}

qsizetype EditorText::offsetOf(int position) const {
    return m_offsets[std::clamp(position, 0, int(m_text.size()))];
}

int EditorText::positionOf(qsizetype offset) const {
    return int(
        std::min<qsizetype>(std::ranges::lower_bound(m_offsets, offset) - m_offsets.begin(), m_text.size()));
}

std::optional<EditorText::Difference> EditorText::between(const QString &from, const QString &to) {
    if (from == to)
        return std::nullopt;
    qsizetype head = std::ranges::mismatch(from, to).in1 - from.begin();
    if (head > 0 && from[head - 1].isHighSurrogate())
        --head;
    qsizetype tail =
        std::mismatch(from.rbegin(), from.rend() - head, to.rbegin(), to.rend() - head).first - from.rbegin();
    if (tail > 0 && from[from.size() - tail].isLowSurrogate())
        --tail;
    return Difference{int(head), int(from.size() - head - tail), to.mid(head, to.size() - head - tail)};
}

json::Splice EditorText::spliceFor(const Difference &difference) const {
    return {{offsetOf(difference.position), offsetOf(difference.position + difference.removed)},
            difference.inserted.toUtf8().replace('\n', m_bytes.contains("\r\n") ? "\r\n" : "\n")};
}

} // namespace bestiary
