#pragma once

#include <QByteArray>
#include <QList>

#include <vector>

namespace bestiary::json {

/// A half-open range of bytes.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - begin; }
    bool operator==(const Span &other) const = default;
};

/// Replaces a range of bytes.
struct Splice {
    Span span;
    QByteArray replacement;
};

/// `text` after `splices`, which all refer to the original and do not overlap.
QByteArray spliced(const QByteArray &text, QList<Splice> splices);

/// Turns byte offsets into lines and columns. Both count from 1, and columns count characters.
class LineIndex {
public:
    struct Position {
        int line = 1;
        int column = 1;
    };

    explicit LineIndex(QByteArray text);
    Position at(qsizetype offset) const;

private:
    QByteArray m_text;
    std::vector<qsizetype> m_starts;
};

inline constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

/// The bytes in the UTF-8 character that `text` starts with, or 0 when it is not valid UTF-8.
int characterSize(QByteArrayView text);

} // namespace bestiary::json
