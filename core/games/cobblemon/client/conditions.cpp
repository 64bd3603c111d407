#include "core/games/cobblemon/client/conditions.h"

#include <algorithm>

namespace bestiary::cobblemon {

Result<molang::Expression> compileMolang(const QString &source) {
    if (source.contains(u").")) // A member of what a function gives.
        return molang::Expression();
    return molang::Expression::compile(
        QString(source).replace("math.random()", "math.random(0, 1)", Qt::CaseInsensitive));
}

Condition Condition::read(const json::Node &value, const json::Pointer &at) {
    if (value.kind == json::Kind::Bool || value.isNumber()) {
        const bool holds = value.boolean || value.number != 0;
        return {holds ? "true" : "false", at, molang::Expression(holds ? 1 : 0)};
    }
    if (value.string.isEmpty())
        return {};
    return {value.string, at, compileMolang(value.string).valueOr(molang::Expression())};
}

QSet<QString> Condition::aspects() const {
    QSet<QString> found;
    const QStringList pieces = text.split(u'\'');
    for (qsizetype index = 1; index + 1 < pieces.size(); index += 2) {
        if (pieces[index - 1].trimmed().endsWith(u"has_aspect("))
            found << pieces[index];
    }
    return found;
}

bool Condition::asksMoreThanAspects() const {
    return std::ranges::any_of(expression.uses(),
                               [](const molang::Use &use) { return use.name != u"query.has_aspect"; });
}

molang::Context contextOf(const QSet<QString> &aspects) {
    molang::Context context;
    for (const QString &aspect : aspects)
        context.values.insert("query.has_aspect('" + aspect.toLower() + "')", 1.0);
    return context;
}

} // namespace bestiary::cobblemon
