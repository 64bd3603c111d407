#include "core/games/cobblemon/spawning/pools.h"

#include "core/games/cobblemon/data_files.h"
#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/spawning/spawn_form.h"
#include "core/games/cobblemon/spawning/spawn_rules.h"
#include "core/games/cobblemon/species/species.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/links/naming.h"
#include "core/json/compose.h"

#include "core/games/cobblemon/species/descriptions.h"
#include "core/games/cobblemon/species/evolutions.h"
#include "core/pack/files.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;
using json::quoted;
using BySpecies = QHash<QString, QList<Place>>;

const Schema &poolSchema() {
    static const Schema schema(resourceBytes(":/schemas/cobblemon/spawning.json"));
    return schema;
}

const Schema &presetSchema() {
    static const Schema schema(resourceBytes(":/schemas/cobblemon/spawning.json"), "preset");
    return schema;
}

/// The pack's own pools, or else those of its libraries that it does not replace.
std::shared_ptr<const BySpecies> spawnsBySpecies(const Snapshot &snapshot, const Pack &pack, bool own) {
    return snapshot.remembered<BySpecies>((own ? "own" : "others") + pack.key(), [&](const Snapshot &files) {
        static const QString pokemon = "pokemon";
        const Index index(files, pack);
        BySpecies all;
        for (const QString &file : own ? index.ownFilesOf(poolKind()) : index.filesOf(poolKind())) {
            if (!own && pack.holds(file))
                continue;
            const auto pool = files.json(file, json::Dialect::Gson);
            const Node &spawns = pool->root["spawns"];
            for (size_t place = 0; spawns.isArray() && place < spawns.children.size(); ++place)
                all[speciesIn(spawns.children[place][pokemon].string)]
                    << Place{file, {"spawns", QString::number(place)}};
        }
        return all;
    });
}

/// The pack's pools that have a spawn which none of its creatures shows, or that have no spawn at all.
QStringList poolsWithoutCreature(const Snapshot &snapshot, const Pack &pack) {
    return *snapshot.remembered<QStringList>(
        "pools without creature" + pack.key(), [&](const Snapshot &files) {
            const Index index(files, pack);
            const auto spawns = spawnsBySpecies(files, pack, true);
            QSet<QString> shown;
            QSet<QString> unseen;
            for (const auto &[species, places] : spawns->asKeyValueRange()) {
                const bool hasCreature = pack.holds(index.fileOf(registryOfCreatures(false), species)) ||
                                         !additionsTo(files, pack, species).isEmpty();
                for (const Place &place : places)
                    (hasCreature ? shown : unseen) << place.file;
            }
            QStringList pools = index.ownFilesOf(poolKind());
            pools.removeIf(
                [&](const QString &pool) { return shown.contains(pool) && !unseen.contains(pool); });
            return pools;
        });
}

/// The members of a spawn that say where it happens.
Members habitatOf(const Species &species) {
    static const QHash<QString, QString> byType{
        {"water", "freshwater"}, {"grass", "forest"},  {"bug", "forest"},     {"fire", "arid"},
        {"ground", "arid"},      {"rock", "mountain"}, {"steel", "mountain"}, {"dragon", "mountain"},
        {"ice", "freezing"},     {"poison", "swamp"},  {"ghost", "spooky"},   {"dark", "spooky"},
        {"fairy", "floral"},     {"flying", "hills"}};
    const Pointer moving{"behaviour", "moving"};
    const bool livesInWater =
        species.flag(moving / "swim" / "canBreatheUnderwater") &&
        (species.flag(moving / "walk" / "avoidsLand") || !species.flag(moving / "walk" / "canWalk"));
    const QString usual = species.flag(moving / "fly" / "canFly") ? "forest" : "grassland";
    const QString biomes =
        livesInWater ? "freshwater" : byType.value(species.string({"primaryType"}).toLower(), usual);
    Members condition{{"biomes", stringsOf({"#cobblemon:is_" + biomes})}};
    if (!livesInWater) // Or it would spawn in the caves below as well.
        condition << Members{{"minSkyLight", "8"}, {"maxSkyLight", "15"}};
    return {{"context", quoted(livesInWater ? "submerged" : "grounded")},
            {"presets", stringsOf({livesInWater ? "water" : "natural"})},
            {"condition", objectOf(condition)}};
}

Change newPool(const QString &file, const QByteArrayList &spawns) {
    return {file, WriteFile{tidy(objectOf({{"spawns", arrayOf(spawns)}}), &poolSchema().root())}};
}

/// The id of a spawn, for the species under another id; empty if it is not named after the species.
QString renamedId(const Node &spawn, const Renamer &renamer) {
    const QString &id = spawn["id"].string;
    return renamer.isInName(id) ? renamer.path(id) : QString();
}

} // namespace

const FileKind &poolKind() {
    static const FileKind kind = [] {
        FileKind made = DataKind{Text::tr("Spawn pool"), "spawn_pool_world", poolSchema,
                                 Text::tr("%1 This stops all spawn pools from loading."), checkPool}
                            .toFileKind();
        made.goesWithLastEntry = true;
        made.findListed = poolsWithoutCreature;
        made.title = [](const Snapshot &, const QString &file) {
            return Text::tr("Spawn pool: %1").arg(fileNameOf(file).section(u'.', 0, -2));
        };
        made.values = poolValues;
        return made;
    }();
    return kind;
}

const FileKind &presetKind() {
    static const FileKind kind = [] {
        FileKind made = DataKind{Text::tr("Spawn preset"), "spawn_detail_presets", presetSchema,
                                 Text::tr("%1 This stops all spawn pools from loading."), checkPreset}
                            .toFileKind();
        made.pathRegistry = "spawn_preset";
        made.pathId = "{ns}:{name}";
        made.values = poolValues;
        return made;
    }();
    return kind;
}

const Field &spawnsField() {
    static const Field &field = *poolSchema().root().named("spawns");
    return field;
}

const Field &conditionField() {
    static const Field &field = *spawnsField().item->named("condition");
    return field;
}

QList<Place> ownSpawnsOf(const Snapshot &files, const Pack &pack, const QString &species) {
    return spawnsBySpecies(files, pack, true)->value(species);
}

QList<Place> spawnsOf(const Snapshot &files, const Pack &pack, const QString &species) {
    QList<Place> all = ownSpawnsOf(files, pack, species);
    if (pack.libraries.isEmpty() || !isFromElsewhere(files, pack, species))
        return all;
    all += spawnsBySpecies(files, pack, false)->value(species);
    std::ranges::stable_sort(all, {}, [&](const Place &place) {
        const QString relative = pack.relativePath(place.file);
        return std::pair(!isInLibrary(files, pack, relative), relative);
    });
    return all;
}

QList<Place> herdsWith(const Snapshot &files, const Pack &pack, const QString &species) {
    const auto isIt = [&](const Node &member) { return speciesIn(member["pokemon"].string) == species; };
    QList<Place> herds = ownSpawnsOf(files, pack, {}); // A herd names no one species.
    herds.removeIf([&](const Place &herd) {
        const auto pool = poolKind().document(files, herd.file);
        return std::ranges::none_of(pool->nearest(herd.within)["herdablePokemon"].children, isIt);
    });
    return herds;
}

Links spawnLinks(const Subject &subject) {
    const Pack &pack = subject.creature.pack;
    const QString species = speciesIdOf(subject);
    const Text whyShared = isAddition(subject) || isFromElsewhere(subject.files, pack, species)
                               ? Text::tr("The species exists without this pack.")
                               : Text();
    Links links;
    for (const Place &place : ownSpawnsOf(subject.files, pack, species))
        links << Link{.token = spawnsToken,
                      .kind = &poolKind(),
                      .file = place.file,
                      .within = place.within,
                      .slot = QString::number(links.size()),
                      .whyShared = whyShared};
    // A pool that does not parse has no entries, but its name tells whose problem that is.
    const auto id = java::Id::split(subject.creature.id);
    const QString usual = pack.roots.first() + u'/' + poolKind().where.first().filled({id.space, id.path});
    if (subject.files.exists(usual) && subject.files.json(usual, json::Dialect::Gson)->error)
        links << Link{.kind = &poolKind(), .file = usual};
    return links;
}

QString freeSpawnId(const Subject &subject) {
    const QString species = speciesIdOf(subject);
    QSet<QString> taken;
    for (const Place &place : spawnsOf(subject.files, subject.creature.pack, species))
        taken << poolKind().document(subject.files, place.file)->nearest(place.within)["id"].string;
    for (int number = 1;; ++number) {
        if (QString id = java::Id::split(species).path + u'-' + QString::number(number); !taken.contains(id))
            return id;
    }
}

ChangeSet addingSpawn(const Subject &subject, const QString &file) {
    const Members usual{{"id", quoted(freeSpawnId(subject))},
                        {"pokemon", quoted(shortId(speciesIdOf(subject)))},
                        {"type", quoted("pokemon")},
                        {"bucket", quoted("common")},
                        {"level", quoted("5-30")},
                        {"weight", "2"}};
    const QByteArray spawn = objectOf(usual + habitatOf(Species(subject)));
    const Text label = Text::tr("Add a wild spawn");
    if (!file.isEmpty())
        return {label, {{file, json::Set{{"spawns", "-"}, spawn}, &poolSchema().root()}}};
    return {label,
            {newPool(freeDataFile(subject.files, subject.creature.pack, poolKind(), subject.creature.id),
                     {spawn})}};
}

QList<Change> renamingSpawns(const Subject &species, const QString &id) {
    const Creature &old = species.creature;
    const Renamer renamer(old.id, id);
    QList<Change> changes;
    QMap<QString, size_t> counts;
    for (const Place &place : ownSpawnsOf(species.files, old.pack, old.id)) {
        const auto pool = poolKind().document(species.files, place.file);
        if (const QString fresh = renamedId(pool->nearest(place.within), renamer); !fresh.isEmpty())
            changes << Change{place.file, json::Set{place.within / "id", quoted(fresh)},
                              &poolSchema().root()};
        ++counts[place.file];
    }
    for (auto pool = counts.cbegin(); pool != counts.cend(); ++pool) {
        if (poolKind().document(species.files, pool.key())->root["spawns"].children.size() == pool.value())
            changes += followingRename(species.files, old.pack, pool.key(), old.id, id);
    }
    return changes;
}

QList<Change> copyingSpawns(const Subject &original, const QString &id) {
    const Creature &old = original.creature;
    const QList<Place> places = spawnsOf(original.files, old.pack, old.id);
    if (places.isEmpty())
        return {};
    const QString file = freeDataFile(original.files, old.pack, poolKind(), id);
    const Field *style = &poolSchema().root();
    QList<Change> changes{newPool(file, {})};
    for (qsizetype index = 0; const Place &place : places) {
        const auto pool = poolKind().document(original.files, place.file);
        const Node &spawn = pool->nearest(place.within);
        const Pointer copy = Pointer{"spawns"} / index++;
        QString description = spawn["pokemon"].string;
        const QString word = speciesWordIn(description);
        description.replace(description.indexOf(word), word.size(), shortId(id));
        const QString fresh = renamedId(spawn, Renamer(old.id, id));
        const QString numbered = java::Id::split(id).path + u'-' + QString::number(index);
        changes << Change{file, json::Set{copy, pool->source(spawn.span)}, style}
                << Change{file, json::Set{copy / "pokemon", quoted(description)}, style}
                << Change{file, json::Set{copy / "id", quoted(fresh.isEmpty() ? numbered : fresh)}, style};
    }
    return changes;
}

} // namespace bestiary::cobblemon
