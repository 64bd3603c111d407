#pragma once

#include <QRegularExpression>

#include <algorithm>

namespace bestiary {

/// For making an id of a name: "Großer Bär" gives "Grosser Bar". Other scripts stay as they are.
inline QString plainLetters(const QString &name) {
    if (std::ranges::all_of(name, [](QChar letter) { return letter.unicode() < 0x80; }))
        return name;
    static const QRegularExpression accent(R"(\p{M})");
    QString plain = name.normalized(QString::NormalizationForm_KD).remove(accent);
    for (const auto &[letter, spelling] : {std::pair<QString, QString>("ß", "ss"),
                                           {"æ", "ae"},
                                           {"œ", "oe"},
                                           {"ø", "o"},
                                           {"ł", "l"},
                                           {"đ", "d"},
                                           {"þ", "th"}})
        plain.replace(letter, spelling, Qt::CaseInsensitive);
    return plain;
}

} // namespace bestiary
