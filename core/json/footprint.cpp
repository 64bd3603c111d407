#include "core/json/footprint.h"

#include "core/base/limits.h"
#include "core/json/syntax_mistakes.h"

namespace bestiary::json {
namespace {

template <char... wanted>
qint64 countOf(QByteArrayView text) {
    quint32 count = 0; // Enough for limits::jsonBytes, and lets the compiler count many bytes at once.
    for (const char byte : text)
        count += (quint8(byte == wanted) | ...);
    return count;
}

/// Each value but the root follows one of these. Counting those in strings too errs on the safe side.
qint64 mostValues(QByteArrayView text) {
    return 1 + countOf<',', ';', '[', '{'>(text);
}

} // namespace

std::optional<SyntaxMistake> whyTooLarge(QByteArrayView text) {
    if (text.size() > limits::jsonBytes)
        return mistakes::unreadable(QByteArray::fromRawData(text.data(), text.size()));
    if (text.size() >= limits::jsonValues && mostValues(text) > limits::jsonValues)
        return tooManyValues();
    return std::nullopt;
}

SyntaxMistake tooManyValues() {
    return {"too-large",
            Text::tr("The file has more than the limit of %1 values.").arg(double(limits::jsonValues))};
}

qint64 footprintOf(QByteArrayView text) {
    constexpr qint64 perByte = 3;                  // The text, and its strings again in UTF-16.
    constexpr qint64 perValue = sizeof(Node) + 40; // With the allocation for its key, or spare capacity.
    constexpr qint64 perComment = sizeof(Span);
    return perByte * text.size() + perValue * mostValues(text) + perComment * countOf<'/', '#'>(text);
}

} // namespace bestiary::json
