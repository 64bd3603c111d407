#include "core/json/span.h"

#include <algorithm>

namespace bestiary::json {
namespace {

/// A LineIndex notes where one line in this many starts. All of them could take eight times the text's
/// memory.
constexpr qsizetype linesPerMark = 16;

bool endsLine(const char *byte) {
    // A QByteArray always ends in a zero byte, so looking one past the end is safe.
    return byte[0] == '\n' || (byte[0] == '\r' && byte[1] != '\n');
}

} // namespace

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
    const char *bytes = m_text.constData();
    for (qsizetype i = 0, lines = 0, size = m_text.size(); i < size; ++i) {
        if (uchar(bytes[i]) <= '\r' && endsLine(bytes + i) && ++lines % linesPerMark == 0)
            m_starts.push_back(i + 1);
    }
}

LineIndex::Position LineIndex::at(qsizetype offset) const {
    offset = std::clamp(offset, m_starts.front(), m_text.size());
    const auto mark = std::ranges::upper_bound(m_starts, offset) - 1;
    Position position{int((mark - m_starts.begin()) * linesPerMark) + 1, 1};
    for (const char *byte = m_text.constData() + *mark, *end = m_text.constData() + offset; byte < end;
         ++byte) {
        if (endsLine(byte))
            position = {position.line + 1, 1};
        else if ((*byte & 0xC0) != 0x80)
            ++position.column;
    }
    return position;
}

int characterSize(QByteArrayView text) {
    const auto lead = uchar(text.front());
    if (lead < 0x80)
        return 1;
    const int size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    return size <= text.size() && text.first(size).isValidUtf8() ? size : 0;
}

} // namespace bestiary::json
