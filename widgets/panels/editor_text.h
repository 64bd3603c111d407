#pragma once

#include "core/json/span.h"

#include <QString>

#include <optional>

namespace bestiary {

/// A file's bytes as a text editor shows them, and the way back.
///
/// Qt's editors cannot hold a BOM, CRLF or bytes that are not UTF-8, so their text is never copied back
/// whole. Only what the user changed is, and every other byte stays.
class EditorText {
public:
    /// What turns one text into another.
    struct Difference {
        int position = 0;
        int removed = 0;
        QString inserted;
    };

    explicit EditorText(QByteArray bytes = {});

    const QByteArray &bytes() const { return m_bytes; }
    /// With `\n` for every line end.
    const QString &text() const { return m_text; }
    qsizetype offsetOf(int position) const;
    int positionOf(qsizetype offset) const;

    static std::optional<Difference> between(const QString &from, const QString &to);
    /// The change of bytes for a change of text(). New lines end as the file's others do.
    json::Splice spliceFor(const Difference &difference) const;

private:
    QByteArray m_bytes;
    QString m_text;
    std::vector<int> m_offsets; ///< Of each code unit of the text, and of its end.
};

} // namespace bestiary
