#include "core/json/string_pool.h"

#include <QThreadStorage>

#include <algorithm>

namespace bestiary::json {

StringPool &StringPool::ofThisThread() {
    static auto *pools = new QThreadStorage<StringPool>; // Never destroyed, since workers may outlive it.
    return pools->localData();
}

QString StringPool::stringOf(QLatin1String word) {
    constexpr qsizetype longest = 64;
    if (word.isEmpty() || word.size() > longest)
        return word.isEmpty() ? QString() : QString(word);
    // A few letters tell words apart well enough: a clash costs only an allocation.
    const auto letter = [&](qsizetype at) { return size_t(uchar(word.data()[at])); };
    const qsizetype last = word.size() - 1;
    const size_t hash =
        (((size_t(last) * 31 + letter(0)) * 31 + letter(last / 2)) * 31 + letter(last * 3 / 4)) * 31 +
        letter(last);
    QString &known = m_words[hash % m_words.size()];
    if (!std::equal(word.begin(), word.end(), known.cbegin(), known.cend(),
                    [](char a, QChar b) { return a == b.unicode(); }))
        known = word;
    return known;
}

} // namespace bestiary::json
