#include "core/json/span.h"

#include <algorithm>

namespace bestiary::json {

QByteArray spliced(const QByteArray &text, QList<Splice> splices) {
    std::ranges::stable_sort(splices, {}, [](const Splice &splice) { return splice.span.begin; });
    QByteArray result;
    qsizetype done = 0;
    for (const Splice &splice : splices) {
        result += text.mid(done, std::max<qsizetype>(0, splice.span.begin - done)) + splice.replacement;
        done = std::max(done, splice.span.end);
    }
    return result + text.mid(done);
}

LineIndex::LineIndex(QByteArray text) : m_text(std::move(text)) {
    m_starts.push_back(m_text.startsWith(byteOrderMark) ? byteOrderMark.size() : 0);
    const QByteArrayView bytes = m_text;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        if (bytes[i] == '\n' || (bytes[i] == '\r' && !bytes.sliced(i).startsWith("\r\n")))
            m_starts.push_back(i + 1);
    }
}

LineIndex::Position LineIndex::at(qsizetype offset) const {
    offset = std::clamp(offset, m_starts.front(), m_text.size());
    const auto next = std::ranges::upper_bound(m_starts, offset);
    const auto before = std::count_if(m_text.begin() + *(next - 1), m_text.begin() + offset,
                                      [](char byte) { return (byte & 0xC0) != 0x80; });
    return {int(next - m_starts.begin()), int(before) + 1};
}

int characterSize(QByteArrayView text) {
    const auto lead = uchar(text.front());
    if (lead < 0x80)
        return 1;
    const int size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    return size <= text.size() && text.first(size).isValidUtf8() ? size : 0;
}

} // namespace bestiary::json
