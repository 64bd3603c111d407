#include "core/games/bedrock/client/grammar.h"

#include "core/games/bedrock/client/assets.h"
#include "core/games/bedrock/vocabulary.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

enum class Engine { Old, Current };

bool lists(const json::Node &list, const QString &name) {
    return std::ranges::count(list.children, name, &json::Node::string) > 0;
}

client::Grammar makeGrammar(Engine engine, Half half) {
    client::Grammar grammar{.scopes = {"query", "variable", "temp", "context", "math"},
                            .bareWords = {"this"},
                            .runsCommands = half == Half::Behavior,
                            .isStrict = true};
    if (half == Half::Resources)
        grammar.scopes += {"geometry", "texture", "material", "array"};
    const json::Node &retired = builtIn()["retiredQueries"];
    for (const QString &query : gameIds("query")) {
        if (engine == Engine::Old || !lists(retired, query))
            grammar.queries << "query." + query;
    }
    grammar.queries.sort();
    return grammar;
}

template <Engine engine, Half half>
const client::Grammar &grammar() {
    static const client::Grammar instance = makeGrammar(engine, half);
    return instance;
}

} // namespace

const client::Grammar &grammarOf(const Snapshot &files, const Pack &pack, Half half) {
    const QVersionNumber engine = Manifest::in(files, PackFiles(files, pack).root(half))->minEngineVersion;
    const bool isOld = engine < QVersionNumber(1, 20, 50);
    if (half == Half::Behavior)
        return isOld ? grammar<Engine::Old, Half::Behavior>() : grammar<Engine::Current, Half::Behavior>();
    return isOld ? grammar<Engine::Old, Half::Resources>() : grammar<Engine::Current, Half::Resources>();
}

QString enclosed(const QString &molang) {
    const bool isOneTerm = !molang.contains(u' ') && !molang.contains(u'?') && !molang.contains(u'(');
    return isOneTerm ? molang : u'(' + molang + u')';
}

bool isSetByGame(const QString &name) {
    return gameIds("variable").contains(name) || lists(builtIn()["moreVariables"], name);
}

} // namespace bestiary::bedrock
