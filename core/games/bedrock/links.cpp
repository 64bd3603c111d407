#include "core/games/bedrock/links.h"

#include "core/games/bedrock/client/assets.h"
#include "core/games/bedrock/client/client_files.h"
#include "core/games/bedrock/client/texts.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/rename.h"
#include "core/games/bedrock/sounds/sound_files.h"
#include "core/games/bedrock/vocabulary.h"
#include "core/games/common/java/id.h"
#include "core/json/compose.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using client::Kind;
using json::Pointer;

Text usedByGame(const QString &file) {
    return Text::tr("%1 replaces one of the game's own files.").arg(fileNameOf(file));
}

/// A part that has the entity's id inside. `file` is its place for as long as the pack has no other.
Link linkById(const FileKind &kind, const QString &file, const QString &ownFile) {
    return {.kind = &kind, .file = file.isEmpty() ? ownFile : file, .placeFor = [ownFile](const QString &) {
                return Place{ownFile};
            }};
}

/// A place in the pack at `path`, or else beside it, that no file has; empty without that half.
QString freeIn(const Subject &entity, Half half, const QString &path) {
    const QString root = PackFiles(entity.files, entity.creature.pack).root(half);
    return root.isEmpty() ? root : freePlace(entity.files, root + u'/' + path);
}

/// Links to the pack's further files that define the same: for other sub-packs, or older games.
void addAlternatives(const Subject &entity, const FileKind &kind, const QString &id, Links &links) {
    const Pack &pack = entity.creature.pack;
    const auto manifest = Manifest::in(entity.files, PackFiles(entity.files, pack).root(*halfOf(kind)));
    QStringList variants;
    for (const Manifest::Subpack &subpack : manifest->subpacks)
        variants << subpack.folder;
    for (const QString &variant : variants.isEmpty() ? QStringList{QString()} : variants) {
        const Index index(entity.files, pack, variant);
        for (const Mention &definition : index.definitions(kind.defines.first()).value(id)) {
            if (pack.holds(definition.file) && std::ranges::count(links, definition.file, &Link::file) == 0)
                links << linkById(kind, definition.file, definition.file);
        }
    }
}

Link spawnLink(const Subject &entity, const Index &index) {
    const QString &id = entity.creature.id;
    const QString file = index.fileOf("spawn_rules", id);
    const QString stem = java::slug(shortName(id));
    Link link = linkById(spawnRulesKind(), file,
                         entity.creature.pack.holds(file)
                             ? file
                             : freeIn(entity, Half::Behavior, "spawn_rules/" + stem + ".json"));
    link.token = spawnToken;
    if (file.isEmpty()) {
        const QByteArray description =
            objectOf({{"identifier", json::quoted(id)}, {"population_control", json::quoted("animal")}});
        link.blank = tidy(objectOf({{"format_version", json::quoted("1.8.0")},
                                    {spawnRulesKey, objectOf({{"description", description}})}}),
                          &link.kind->root());
    }
    return link;
}

/// The start of the path of an entity's own table. With the namespace in it, it is none of the game's.
QString ownTableOf(const Subject &entity) {
    return "loot_tables/entities/" + java::slug(entity.creature.id);
}

/// In the order in which the entity first names them.
Links lootLinks(const Subject &entity, const Index &index) {
    Links links;
    QStringList ids;
    for (const Mention &table : index.referencesIn(entity.creature.file)) {
        if (table.registry != u"loot_table")
            continue;
        const Pointer place = entity.document->pointerAt(table.span.begin);
        if (const qsizetype known = ids.indexOf(table.id); known >= 0) {
            links[known].namedAt << place;
            continue;
        }
        Link link = newLootLink(entity, place);
        link.slot = table.text;
        link.file = index.fileOf(table.registry, table.id);
        if (entity.creature.pack.holds(link.file)) {
            link.ownFile = index.positionOf(link.file).root + u'/' + ownTableOf(entity) + ".json";
            if (looksLikeTheGames(table.text) && !table.id.startsWith(ownTableOf(entity)))
                link.whyShared = usedByGame(link.file);
        }
        ids << table.id;
        links << link;
    }
    return links;
}

/// The textures of a client entity that have their effect by their path, and so have to stay there.
Links fixedTextures(const Subject &entity, const Index &index, const QString &clientEntity) {
    Links links;
    for (const Mention &texture : index.referencesIn(clientEntity)) {
        const QString file = texture.registry == u"texture" ? index.fileOf("texture", texture.id) : QString();
        if (!entity.creature.pack.holds(file) || std::ranges::count(links, file, &Link::file) > 0)
            continue;
        // A texture set names its pictures by file name.
        if (const QString set = file.section(u'.', 0, -2) + ".texture_set.json"; entity.files.exists(set))
            links << Link{.kind = index.kindOf(file),
                          .file = file,
                          .whyShared =
                              Text::tr("%1 is also used by %2.").arg(fileNameOf(file)).arg(fileNameOf(set)),
                          .isCopied = false};
        else if (isTheGames(entity.creature.id))
            links << Link{.kind = index.kindOf(file), .file = file, .whyShared = usedByGame(file)};
    }
    return links;
}

Links clientLinks(const Subject &entity, const Index &index) {
    const Creature &own = entity.creature;
    const FileKind &kind = clientKind(Kind::Entity);
    const QString file =
        Assets(entity.files, own.pack, subpackOf(own.pack, own.file)).fileOf(Kind::Entity, own.id);
    if (file.isEmpty())
        return {};
    Links links{linkById(
        kind, file, own.pack.holds(file) ? file : freeIn(entity, Half::Resources, clientEntityPath(own.id)))};
    addAlternatives(entity, kind, own.id.toLower(), links);
    return links + fixedTextures(entity, index, file);
}

/// An entry in a file that lists many entities, at a place that follows from the id.
Link entryLink(const Subject &entity, const FileKind &kind, const QString &file,
               const std::function<Pointer(const QString &id)> &pointerFor) {
    return {.kind = &kind,
            .file = file,
            .within = pointerFor(entity.creature.id),
            .placeFor = [file, pointerFor](const QString &id) { return Place{file, pointerFor(id)}; }};
}

/// Its name, that of its egg, and its hints for dismounting, in each of the pack's languages.
Links textLinks(const Subject &entity, const Index &index) {
    const QString &id = entity.creature.id;
    Links links;
    for (const QString &file : index.ownFilesOf(languageKind())) {
        links << nameLink(entity, namesToken, file) << nameLink(entity, eggNamesToken, file);
        for (const QString &key : *hintKeysIn(entity.files, file)) {
            if (key.endsWith(id) && key.chopped(id.size()).endsWith(u'.'))
                links << entryLink(entity, languageKind(), file,
                                   [start = key.chopped(id.size())](const QString &other) {
                                       return Pointer{QString(start + other)};
                                   });
        }
    }
    return links;
}

class AddOnFiles final : public GameFiles {
public:
    const QList<const FileKind *> &kinds() const override { return allKinds(); }
    bool hasOwnCreature(const QString &id) const override { return isTheGames(id); }

    QStringList rootsOf(const Snapshot &files, const Pack &pack, const FileKind &kind) const override {
        const auto half = halfOf(kind);
        return half ? PackFiles(files, pack).folders(*half) : pack.roots;
    }

    QStringList layersOf(const Snapshot &files, const Pack &pack, const FileKind &kind,
                         const QString &variant) const override {
        const auto half = halfOf(kind);
        return half ? PackFiles::withLibraries(files, pack, variant).layers(*half)
                    : pack.roots + pack.libraries;
    }

    QString variantOf(const Pack &pack, const QString &file) const override { return subpackOf(pack, file); }

    void resolve(Mention &mention) const override {
        const QString &registry = mention.registry;
        const bool ignoresCase = registry == u"texture" || registry == u"geometry" ||
                                 registry == u"animation" || registry == u"render_controller" ||
                                 registry == u"client_entity" || registry == behaviorAnimations;
        mention.id = ignoresCase ? mention.text.toLower() : mention.text;
        if (registry == u"loot_table" && mention.id.endsWith(u".json"))
            mention.id.chop(5);
        for (const QString &suffix : registry == u"texture"          ? pictureSuffixes
                                     : registry == soundFileRegistry ? soundSuffixes
                                                                     : QStringList()) {
            if (mention.id.endsWith(suffix))
                mention.id.chop(suffix.size());
        }
    }

    Links links(const Subject &entity) const override {
        const Index index = indexAround(entity);
        Links all{spawnLink(entity, index)};
        addAlternatives(entity, spawnRulesKind(), entity.creature.id, all);
        const Links look = clientLinks(entity, index);
        all << lootLinks(entity, index) << look << textLinks(entity, index);
        for (const QString &file : index.ownFilesOf(soundsKind()))
            all << entryLink(entity, soundsKind(), file, soundsPointer);
        return all << soundLinks(entity, index, look.value(0).file) << originLink(entity);
    }

    QByteArray renamedInText(const Subject &entity, const QString &newId,
                             const QByteArray &text) const override {
        return withNewId(entity, newId, text);
    }
};

} // namespace

Index indexAround(const Subject &subject) {
    return {subject.files, subject.creature.pack, subpackOf(subject.creature.pack, subject.creature.file)};
}

Link newLootLink(const Subject &entity, const Pointer &namedAt) {
    const QString root = PackFiles(entity.files, entity.creature.pack).root(Half::Behavior);
    return {.token = lootToken,
            .kind = &lootTableKind(),
            .ownFile = root + u'/' + ownTableOf(entity) + ".json",
            .namedAt = {namedAt}};
}

Link nameLink(const Subject &entity, const QString &token, const QString &file) {
    const Creature &own = entity.creature;
    const QString language = fileNameOf(file).section(u'.', 0, -2);
    const QString ownFile = own.pack.holds(file)
                                ? file
                                : PackFiles(entity.files, own.pack, subpackOf(own.pack, own.file))
                                      .placeFor(Half::Resources, languagePath(language));
    Link link = entryLink(entity, languageKind(), ownFile,
                          [keyOf = token == namesToken ? nameKey : spawnEggKey](const QString &id) {
                              return Pointer{keyOf(id)};
                          });
    link.token = token;
    link.file = file;
    link.slot = language;
    link.isCopied = false;
    return link;
}

Link originLink(const Subject &entity) {
    const QString file =
        PackFiles(entity.files, entity.creature.pack).placeFor(Half::Behavior, "bestiary.json");
    Link link =
        entryLink(entity, notesKind(), file, [](const QString &id) { return Pointer{"sources", id}; });
    link.isCopied = false;
    return link;
}

Pointer soundsPointer(const QString &id) {
    return {"entity_sounds", "entities", shortName(id)};
}

const GameFiles &gameFiles() {
    static const AddOnFiles instance;
    return instance;
}

} // namespace bestiary::bedrock
