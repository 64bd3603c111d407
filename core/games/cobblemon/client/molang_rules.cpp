#include "core/games/cobblemon/client/molang_rules.h"

#include "core/games/cobblemon/client/conditions.h"
#include "core/games/common/client_entity/expression_rules.h"
#include "core/report/suggestion.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace bestiary::cobblemon {
namespace {

/// The mod and its add-ons have far more queries than these, so only a slip of one of these is reported.
std::pair<QString, QString> misspeltQueryIn(const molang::Expression &expression) {
    static const QStringList known{"anim_time", "has_aspect", "in_battle"};
    for (const molang::Use &use : expression.uses()) {
        const QString name = use.name.section(u'.', 1);
        if (!use.name.startsWith(u"query.") || known.contains(name))
            continue;
        if (const QString meant = nearestSpelling(name, known); !meant.isEmpty())
            return {use.name, "query." + meant};
    }
    return {};
}

/// Recognises what nearly all keyframes are: sums and products of numbers, the time and a few functions.
class ArithmeticScanner {
public:
    explicit ArithmeticScanner(QByteArrayView text) : m_rest(text.data(), size_t(text.size())) {}

    bool accepts() { return sum(0) && m_rest.empty(); }

private:
    bool take(std::string_view word) {
        while (m_rest.starts_with(' '))
            m_rest.remove_prefix(1);
        const bool isThere = m_rest.starts_with(word);
        m_rest.remove_prefix(isThere ? word.size() : 0);
        return isThere;
    }

    bool digits() {
        const size_t before = m_rest.size();
        while (!m_rest.empty() && m_rest.front() >= '0' && m_rest.front() <= '9')
            m_rest.remove_prefix(1);
        return m_rest.size() < before;
    }

    bool sum(int depth) {
        constexpr int deepest = 32;
        bool isSound = depth < deepest && operand(depth);
        while (isSound && (take("*") || take("+") || take("-") || take("/")))
            isSound = operand(depth);
        return isSound;
    }

    bool operand(int depth) {
        if (!take("-"))
            take("+");
        if (digits())
            return !take(".") || digits();
        if (take("q.anim_time") || take("query.anim_time"))
            return true;
        if (take("math.sin(") || take("math.cos(") || take("math.abs(") || take("("))
            return sum(depth + 1) && take(")");
        return take("math.clamp(") && sum(depth + 1) && take(",") && sum(depth + 1) && take(",") &&
               sum(depth + 1) && take(")");
    }

    std::string_view m_rest;
};

} // namespace

void checkMolang(const QString &source, const QList<json::Pointer> &places, const Text &effect,
                 Report &report) {
    constexpr qsizetype longestQuote = 60;
    const auto expression = compileMolang(source);
    if (!expression) {
        report.warning("bad-molang", places.first(),
                       Text::tr("“%1” is not valid Molang. %2 %3")
                           .arg(source.size() > longestQuote ? source.left(longestQuote) + u'…' : source)
                           .arg(expression.failure().message)
                           .arg(effect));
        return;
    }
    const auto [wrong, meant] = misspeltQueryIn(*expression);
    if (meant.isEmpty())
        return;
    const QString mended = client::withNameReplaced(source, wrong, meant);
    const QString spelling = client::spellingIn(mended, meant);
    auto entry = report.warning(
        "unknown-query", places.first(),
        withSuggestion(Text::tr("The mod has no “%1”. %2").arg(client::spellingIn(source, wrong)).arg(effect),
                       spelling));
    for (const json::Pointer &place : places)
        entry.fix(Text::tr("Use %1").arg(spelling), json::Set{place, json::quoted(mended)});
}

bool mayBeBadMolang(QByteArrayView text) {
    static constexpr std::array<QByteArrayView, 3> words{"catmullrom", "linear", "1.8.0"};
    if (std::ranges::count(words, text) > 0 || ArithmeticScanner(text).accepts())
        return false;
    const auto expression = compileMolang(QString::fromUtf8(text));
    return !expression || !misspeltQueryIn(*expression).second.isEmpty();
}

} // namespace bestiary::cobblemon
