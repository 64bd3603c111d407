#pragma once

#include <QStringView>

#include <algorithm>
#include <string_view>

namespace bestiary {

/// Whether `text` has `word`, which is of the letters a to z, in any case. Qt's search knows every alphabet,
/// and takes several times as long.
inline bool containsInAnyCase(QStringView text, std::string_view word) {
    const auto isSame = [](QChar given, char wanted) { return (given.unicode() | 0x20) == wanted; };
    return std::search(text.begin(), text.end(), word.begin(), word.end(), isSame) != text.end();
}

} // namespace bestiary
