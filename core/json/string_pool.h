#pragma once

#include <QString>

#include <array>

namespace bestiary::json {

/// Hands out one shared string for a word that comes again and again, as keys and ids do. That saves much of
/// the time and memory of parsing a pack. It holds a fixed number of recent words, for one thread.
class StringPool {
public:
    static StringPool &ofThisThread();

    QString stringOf(QLatin1String word);

private:
    std::array<QString, 4096> m_words; ///< By hash. A new word takes the place of an older one.
};

} // namespace bestiary::json
