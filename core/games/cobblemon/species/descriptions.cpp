#include "core/games/cobblemon/species/descriptions.h"

#include "core/games/cobblemon/internal.h"

#include <QRegularExpression>

#include <algorithm>

namespace bestiary::cobblemon {

QString speciesWordIn(const QString &description) {
    if (!description.contains(u' ') && !description.contains(u'='))
        return description;
    const QStringList words = description.split(u' ', Qt::SkipEmptyParts);
    const auto keyed = std::ranges::find_if(
        words, [](const QString &word) { return word.startsWith(u"species=", Qt::CaseInsensitive); });
    const QString name = keyed == words.end() ? words.value(0) : keyed->section(u'=', 1);
    return name.contains(u'=') ? QString() : name;
}

QString speciesIn(const QString &description) {
    QString name = speciesWordIn(description).toLower();
    name.removeIf([](QChar letter) {
        return (letter < u'a' || letter > u'z') && (letter < u'0' || letter > u'9') && letter != u'_' &&
               letter != u':';
    });
    return name.isEmpty() ? name : java::Id::split(name, modId).toString();
}

java::Id nameable(const java::Id &id) {
    const auto mended = [](QString word) {
        static const QRegularExpression atEdge("^[_.-]*[.-]|[.-][_.-]*$");
        static const QRegularExpression inside("[_.-]*[.-][_.-]*");
        return word.remove(atEdge).replace(inside, "_");
    };
    const java::Id valid = id.tidied();
    return {mended(valid.space), mended(valid.path)};
}

} // namespace bestiary::cobblemon
