#pragma once

#include <QByteArrayView>

#include <array>

// What the readers of JSON share. The text must end in a zero byte, as a QByteArray does.
namespace bestiary::json {

/// A table of the bytes for which `holds` is true. One look into it is quicker than several comparisons.
constexpr std::array<bool, 256> bytesWhere(auto holds) {
    std::array<bool, 256> table{};
    for (size_t byte = 0; byte < table.size(); ++byte)
        table[byte] = holds(byte);
    return table;
}

inline bool isSpace(char byte) {
    static constexpr auto spaces =
        bytesWhere([](size_t one) { return one == ' ' || one == '\n' || one == '\t' || one == '\r'; });
    return spaces[uchar(byte)];
}

/// The first double quote, backslash, control character or byte beyond ASCII.
inline const char *endOfPlainText(const char *at) {
    static constexpr auto plain =
        bytesWhere([](size_t one) { return one >= ' ' && one < 0x80 && one != '"' && one != '\\'; });
    while (plain[uchar(*at)])
        ++at;
    return at;
}

/// The value of a well-formed number. One too large for a double is infinite, as in the games.
double numberOf(QByteArrayView spelt);

} // namespace bestiary::json
