#include "core/games/ancient_creature/species/fossil_biomes.h"

#include "core/games/ancient_creature/internal.h"
#include "core/games/ancient_creature/play/biomes.h"
#include "core/games/common/java/file_kinds.h"
#include "core/games/links/index.h"

#include "core/games/common/id_lists.h"
#include <QSet>

namespace bestiary::ancient_creature {
namespace {

/// The biomes in each of Minecraft's own tags, by the tag's full id.
const QHash<QString, QStringList> &vanillaTags() {
    static const auto all = [] {
        QHash<QString, QStringList> tags;
        for (const QString &line : idList("java/biome_tag_members")) {
            QStringList words = line.split(u' ');
            for (QString &word : words)
                word.prepend("minecraft:");
            tags.insert(words.first(), words.mid(1));
        }
        return tags;
    }();
    return all;
}

/// What one tag lists, from the game and from every file that adds to it. Nothing if part of that is unknown.
std::optional<QStringList> entriesOf(const Snapshot &files, const Pack &pack, const Index &index,
                                     const QString &tag) {
    const Mentions definitions =
        pack.isLoose ? Mentions() : index.definitions(java::biomeTagKind().pathRegistry).value(tag);
    QStringList entries = vanillaTags().value(tag);
    // What the mod puts in its own tags is known only while it is a library.
    bool isWhole = vanillaTags().contains(tag) || (!definitions.isEmpty() && !tag.startsWith(modId + u':'));
    for (const Mention &definition : definitions) {
        const auto document = java::biomeTagKind().document(files, definition.file);
        if (document->error)
            return std::nullopt;
        if (document->root["replace"].boolean)
            entries.clear();
        isWhole |= document->root["replace"].boolean || !pack.holds(definition.file);
        for (const json::Node &entry : document->root["values"].children)
            entries << (entry.isObject() ? entry["id"].string : entry.string);
    }
    return isWhole ? std::optional(entries) : std::nullopt;
}

FossilBiomes membersOf(const Snapshot &files, const Pack &pack, const QString &tag) {
    const Index index(files, pack);
    FossilBiomes found{.areAll = true};
    QSet<QString> tags;
    QSet<QString> members;
    for (QStringList waiting{tag}; !waiting.isEmpty();) {
        const QString entry = waiting.takeLast();
        const bool isTag = entry.startsWith(u'#');
        const QString id = java::Id::split(entry.mid(isTag ? 1 : 0)).toString();
        if (!isTag) {
            members << id;
        } else if (!tags.contains(id)) {
            tags << id;
            const auto entries = entriesOf(files, pack, index, id);
            found.areAll &= entries.has_value();
            waiting += entries.value_or(QStringList());
        }
    }
    for (const Biome &biome : biomes()) {
        if (members.contains("minecraft:" + biome.id))
            found.known << biome;
    }
    found.areAll &= found.known.size() == members.size();
    return found;
}

} // namespace

FossilBiomes fossilBiomesOf(const Species &species) {
    const QString tag = species.string({"spawn", "biomes"});
    if (species.isHybrid() || !tag.startsWith(u'#'))
        return {};
    const Pack &pack = species.subject().creature.pack;
    return *species.subject().files.remembered<FossilBiomes>(
        pack.key() + tag, [&](const Snapshot &files) { return membersOf(files, pack, tag); });
}

} // namespace bestiary::ancient_creature
