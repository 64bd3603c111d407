#include "core/games/cobblemon/mentions.h"

#include "core/games/cobblemon/client/resolvers.h"
#include "core/json/skim.h"

#include "core/games/cobblemon/species/descriptions.h"
#include <QRegularExpression>

namespace bestiary::cobblemon {
namespace {

using json::Node;

Mention partAt(const QString &registry, const QString &text, qsizetype begin) {
    return {registry, text, {begin, begin + text.toUtf8().size()}, {}, true};
}

void findSpecies(const json::Document &document, const Node &node, bool isDescription, Mentions &found) {
    static const QSet<QString> descriptions{"target",  "preEvolution", "result",   "shedder",
                                            "pokemon", "species",      "speciesId"};
    if (const QString name = isDescription ? speciesWordIn(node.string) : QString(); !name.isEmpty()) {
        const QByteArray spelt = document.source(node.span);
        const qsizetype keyed = spelt.toLower().indexOf("species=");
        if (const qsizetype at = spelt.indexOf(name.toUtf8(), keyed < 0 ? 0 : keyed + 8); at >= 0)
            found << partAt(registryOfCreatures(false), name, node.span.begin + at);
    }
    for (const Node &child : node.children) {
        // Any other evolution has an item or a block under that key.
        const bool isPartner = child.key == u"requiredContext" &&
                               node["variant"].string.compare(u"trade", Qt::CaseInsensitive) == 0;
        findSpecies(document, child,
                    node.isObject() ? isPartner || descriptions.contains(child.key) : isDescription, found);
    }
}

} // namespace

Mentions speciesNamedIn(const Snapshot &files, const QString &file) {
    const auto document = files.json(file, json::Dialect::Gson);
    Mentions found;
    findSpecies(*document, document->root, false, found);
    return found;
}

Mentions speciesOfResolver(const Snapshot &files, const QString &file) {
    const auto resolver = clientDocument(files, file);
    const Node &species = resolver->root[resolver->root.child("species") ? "species" : "name"];
    return species.isString() ? Mentions{Mention::ofValue(registryOf(Asset::Resolver), species)} : Mentions();
}

Mentions groupsPlayedBy(const Snapshot &files, const QString &poser) {
    // Tools that write with Gson spell an apostrophe as \u0027.
    static const QRegularExpression call(R"(\bbedrock\w*\(\s*(?:\\u0027|\\?['"])?([\w.-]+))",
                                         QRegularExpression::CaseInsensitiveOption);
    Mentions found;
    for (const QRegularExpressionMatch &match :
         call.globalMatch(QString::fromLatin1(files.read(poser).valueOr({}))))
        found << partAt(registryOf(Asset::Animation), match.captured(1), match.capturedStart(1));
    return found;
}

Mentions groupInClipNames(const Snapshot &files, const QString &file) {
    const QByteArray start = "animation.";
    const QString group = fileNameOf(file).chopped(suffixOf(Asset::Animation).size());
    const QByteArray prefix = start + group.toUtf8() + '.';
    const QByteArray bytes = files.read(file).valueOr({});
    Mentions found;
    json::skim(bytes, 2, [&](const json::Glimpse &glimpse) {
        if (glimpse.keys.size() == 2 && glimpse.keys.back().startsWith(prefix))
            found << partAt(registryOf(Asset::Animation), group,
                            glimpse.keys.back().data() - bytes.constData() + start.size());
    });
    return found;
}

Mentions particleDefinedBy(const Snapshot &files, const QString &file) {
    // Parsed apart from Snapshot::json(), which would keep the mod's hundreds of effects in memory.
    const auto effect = json::Document::parse(files.read(file).valueOr({}), json::Dialect::Gson);
    const Node &id = effect.root["particle_effect"]["description"]["identifier"];
    return id.isString() ? Mentions{Mention::ofValue("particle", id)} : Mentions();
}

} // namespace bestiary::cobblemon
