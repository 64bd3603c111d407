#include "core/games/cobblemon/links.h"

#include "core/games/cobblemon/client/asset_rules.h"
#include "core/games/cobblemon/client/clip_facts.h"
#include "core/games/cobblemon/client/cries.h"
#include "core/games/cobblemon/client/own_looks.h"
#include "core/games/cobblemon/dex/pokedex.h"
#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/mentions.h"
#include "core/games/cobblemon/names.h"
#include "core/games/cobblemon/spawning/pools.h"
#include "core/games/cobblemon/species/evolutions.h"
#include "core/games/common/client_entity/file_kinds.h"
#include "core/games/common/java/file_kinds.h"
#include "core/games/common/java/overlays.h"
#include "core/games/common/java/sounds.h"

namespace bestiary::cobblemon {
namespace {

/// The JSON files in these folders of `data/<namespace>`. Any of them may name species.
FileKind dataKind(const Text &label, const QStringList &folders, const QString &registry = {}) {
    FileKind kind{.label = label,
                  .dialect = json::Dialect::Gson,
                  .pathRegistry = registry,
                  .pathId = "{ns}:{name}",
                  .findReferences = speciesNamedIn};
    for (const QString &folder : folders)
        kind.where << PathPattern("data/{ns}/" + folder + "{path}.json");
    return kind;
}

/// It goes without the species' schema, which would take a whole description for an id.
FileKind creatureKind(const Text &label, const QString &folder, bool isAddition) {
    FileKind kind = dataKind(label, {folder}, registryOfCreatures(isAddition));
    kind.isCreature = true;
    if (!isAddition) { // This finds the additions too.
        kind.findListed = java::creatureFilesInOverlays;
        kind.title = java::titleInOverlay;
    }
    return kind;
}

QList<PathPattern> patternsOf(Asset asset, const QString &suffix) {
    QList<PathPattern> patterns;
    for (const QString &folder : foldersOf(asset))
        patterns << PathPattern("assets/{ns}/" + folder + "/{path}" + suffix);
    return patterns;
}

FileKind assetKind(Asset asset, FileKind kind) {
    kind.where = patternsOf(asset, suffixOf(asset));
    kind.dialect = json::Dialect::Gson;
    kind.check = [asset](const Snapshot &files, const Pack &pack, const QString &file) {
        return checkAsset(files, pack, asset, file);
    };
    if (!kind.pathId.isEmpty())
        kind.pathRegistry = registryOf(asset);
    return kind;
}

const FileKind &resolverKind() {
    static const FileKind kind = assetKind(Asset::Resolver, {.label = Text::tr("Resolver"),
                                                             .schema = resolverSchema,
                                                             .defines = {registryOf(Asset::Resolver)},
                                                             .findDefinitions = speciesOfResolver});
    return kind;
}

Mentions geometriesIn(const Snapshot &files, const QString &file) {
    return client::definitionsIn(files.read(file).valueOr({}), client::Kind::Geometry);
}

/// JSON in a folder of models or animations that lacks their suffix.
FileKind skippedKind(Asset asset) {
    const auto check = [asset](const Snapshot &, const Pack &, const QString &file) {
        return Diagnostics{
            aboutFile(file, Severity::Hint, "unread-file",
                      Text::tr("The mod skips this file: here it reads only names that end in “%1”.")
                          .arg(suffixOf(asset)))};
    };
    return {.label = Text::tr("Other file"),
            .where = patternsOf(asset, ".json"),
            .dialect = json::Dialect::Gson,
            .check = check};
}

QList<const FileKind *> modKinds() {
    static const std::vector<FileKind> kinds{
        creatureKind(Text::tr("Species"), "species/", false),
        creatureKind(Text::tr("Addition"), "species_additions/", true),
        assetKind(Asset::Model, {.label = Text::tr("Model"),
                                 .pathId = "{ns}:{name}.geo",
                                 .defines = {"geometry"},
                                 .findDefinitions = geometriesIn}),
        assetKind(Asset::Poser, {.label = Text::tr("Poser"),
                                 .schema = poserSchema,
                                 .pathId = "{ns}:{name}",
                                 .findReferences = groupsPlayedBy}),
        // Its clips repeat the name of the file. As definitions, they are read only when that changes.
        assetKind(Asset::Animation, {.label = Text::tr("Animations"),
                                     .pathId = "{name}",
                                     .defines = {"clip"},
                                     .findDefinitions = groupInClipNames,
                                     .findReferences = soundsPlayedBy}),
        skippedKind(Asset::Model),
        skippedKind(Asset::Animation),
        {.label = Text::tr("Particles"),
         .where = {"assets/{ns}/bedrock/particles/{path}.particle.json"},
         .dialect = json::Dialect::Gson,
         .defines = {"particle"},
         .findDefinitions = particleDefinedBy},
        dataKind(Text::tr("Feature"), {"species_features/"}, "feature"),
        dataKind(Text::tr("Features"), {"species_feature_assignments/"}),
        // Such as fossils, starters and trainers.
        dataKind(Text::tr("Other file"), {""})};
    QList<const FileKind *> all{&poolKind(), &presetKind(),     &dexEntryKind(),
                                &dexKind(),  &dexListingKind(), &dexEntryAdditionKind()};
    for (const FileKind &kind : kinds)
        all << &kind;
    return all << &resolverKind() << &languageKind();
}

class SpeciesFiles final : public java::ModFiles {
public:
    SpeciesFiles() : ModFiles({}) {}

    // The rules for loot tables and tags are those of a later Minecraft, so it goes without these
    // kinds.
    const QList<const FileKind *> &kinds() const override {
        static const QList<const FileKind *> all = modKinds()
                                                   << &java::packMetaKind() << &java::textureKind()
                                                   << &java::soundEventsKind() << &java::soundFileKind();
        return all;
    }

    void resolve(Mention &mention) const override {
        static const QStringList namespaced{"resolver", "model", "poser",    "texture",
                                            "particle", "dex",   "dex_entry"};
        if (mention.registry == registryOfCreatures(false))
            mention.id = java::Id::split(mention.text.toLower(), modId).toString();
        else if (mention.registry == presetKind().pathRegistry)
            mention.id = java::Id::split(mention.text, modId).toString();
        else if (namespaced.contains(mention.registry))
            mention.id = java::Id::split(mention.text).toString();
        else if (mention.registry.startsWith(u"sound"))
            GameFiles::resolve(mention);
        else
            mention.id = mention.text;
    }

    Links links(const Subject &subject) const override {
        const Creature &creature = subject.creature;
        // An addition often has the id of its target, and what goes by that id is the target's.
        if (isAddition(subject))
            return creature.pack.holds(speciesFile(subject.files, creature.pack, creature.id))
                       ? Links()
                       : spawnLinks(subject) << java::originLink(subject);
        Links all;
        const Index index(subject.files, creature.pack);
        for (const Mention &resolver : index.definitions(registryOf(Asset::Resolver)).value(creature.id))
            all << Link{.kind = &resolverKind(),
                        .file = resolver.file,
                        .placeFor = [file = resolver.file](const QString &) { return Place{file}; }};
        all += soundLinks(subject, all);
        return all << textLinks(subject) << spawnLinks(subject) << dexLinks(subject)
                   << preEvolutionLinks(subject) << java::originLink(subject);
    }

    // A copy shares the original's model and textures, through resolvers of its own.
    Copied copied() const override { return Copied::None; }
};

} // namespace

QStringList foldersOf(Asset asset) {
    static const QStringList today{"resolvers", "models", "posers", "animations"};
    const QString &name = today[int(asset)];
    return {"bedrock/pokemon/" + name, "bedrock/" + (asset == Asset::Resolver ? "species" : name)};
}

QString suffixOf(Asset asset) {
    return asset == Asset::Model ? ".geo.json" : asset == Asset::Animation ? ".animation.json" : ".json";
}

QString registryOf(Asset asset) {
    static const QStringList registries{"resolver", "model", "poser", "animation_group"};
    return registries[int(asset)];
}

QString registryOfCreatures(bool isAddition) {
    return isAddition ? QStringLiteral("species_addition") : QStringLiteral("species");
}

const FileKind &languageKind() {
    static const FileKind kind{.label = java::languageKind().label,
                               .where = java::languageKind().where,
                               .dialect = json::Dialect::Gson};
    return kind;
}

const GameFiles &gameFiles() {
    static const SpeciesFiles instance;
    return instance;
}

} // namespace bestiary::cobblemon
