#pragma once

#include <QByteArray>
#include <QList>

#include <rapidcheck.h>

// These draw from the current rapidcheck property, so failures shrink and repeat with the seed.
namespace bestiary::testing {

inline int below(qsizetype count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, int(count)));
}

template <typename T>
T oneOf(const QList<T> &options) {
    return options[below(options.size())];
}

/// Valid JSON in an untidy layout. Keys come from `keys`, and may repeat.
struct JsonGenerator {
    QList<QByteArray> keys{"a", "b", "c", "d", "long key", "a/b~", "é", "\\u0061"};
    bool comments = false;

    QByteArray gap() const {
        if (comments && below(6) == 0)
            return oneOf<QByteArray>(
                {" // note, [x]\n", "/* one */", "\n  // above\r\n", " /* two\nlines */ "});
        return oneOf<QByteArray>({"", "", " ", "\n", "\n    ", "\r\n\t"});
    }

    static QByteArray scalar() {
        return oneOf<QByteArray>({"0", "-0", "7", "45.0", "1.50", "-3e2", "1E-7", "0.1", "123456789012",
                                  "true", "false", "null", R"("")", R"("land")", "\"a\\\"b\\\\c\\/\\n\"",
                                  R"("恐竜 🦕")", R"("\ud83e\udd95")", "\"// no comment\"",
                                  R"("minecraft:a_very_long_identifier_that_fills_half_a_line")"});
    }

    QByteArray container(bool object, int depth) const {
        QByteArrayList entries;
        for (int count = below(5); count > 0; --count) {
            QByteArray entry = gap();
            if (object) {
                entry += '"' + oneOf(keys) + '"';
                entry += gap() + ':';
                entry += gap();
            }
            entry += value(depth - 1);
            entries << entry + gap();
        }
        return (object ? '{' : '[') + entries.join(',') + gap() + (object ? '}' : ']');
    }

    QByteArray value(int depth) const {
        return depth <= 0 || below(2) == 0 ? scalar() : container(below(2) == 0, depth);
    }

    QByteArray document() const { return container(true, 3); }
};

} // namespace bestiary::testing
