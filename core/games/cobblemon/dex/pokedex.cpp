#include "core/games/cobblemon/dex/pokedex.h"

#include "core/games/cobblemon/data_files.h"
#include "core/games/cobblemon/dex/dex_forms.h"
#include "core/games/cobblemon/dex/dex_rules.h"
#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/links/free_names.h"
#include "core/games/links/kind_checks.h"
#include "core/json/compose.h"
#include "core/model/animation/idle.h"
#include "core/model/fitting/mass.h"
#include "core/model/fitting/measure.h"

#include "core/games/common/java/english_texts.h"
#include <algorithm>
#include <cmath>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;
using json::quoted;

const QString resource = ":/schemas/cobblemon/pokedex.json";
const QString nationalDex = "cobblemon:national";
const QStringList regions{"kanto", "johto", "hoenn", "sinnoh", "unova",  "kalos",
                          "alola", "galar", "hisui", "paldea", "unknown"};

const Schema &entrySchema() {
    static const Schema schema(resourceBytes(resource));
    return schema;
}

const Schema &dexSchema() {
    static const Schema schema(resourceBytes(resource), "dex");
    return schema;
}

const Schema &listingSchema() {
    static const Schema schema(resourceBytes(resource), "listing");
    return schema;
}

const Schema &entryAdditionSchema() {
    static const Schema schema(resourceBytes(resource), "entryAddition");
    return schema;
}

FileKind kindOf(const Text &label, const QString &folder, const Schema &(*schema)(),
                void (*rules)(const Subject &, Report &), const QStringList &defines = {}) {
    const Text fatal = Text::tr("%1 The Pokédex fails on this, and with it opening or joining a world.");
    FileKind kind = DataKind{label, folder, schema, fatal, rules}.toFileKind();
    kind.defines = defines;
    return kind;
}

Pokedex read(const Snapshot &files, const std::function<QStringList(const FileKind &)> &filesOf) {
    Pokedex all;
    for (const QString &region : regions)
        all.dexes.insert(modId + u':' + region, {});
    all.dexes.insert(nationalDex, {{}, true});
    const auto each = [&](const FileKind &kind,
                          const std::function<void(const QString &, const Node &)> &use) {
        for (const QString &file : filesOf(kind))
            use(file, files.json(file, json::Dialect::Gson)->root);
    };
    const auto list = [&](const FileKind &kind, const QString &file, const Node &entries,
                          const QString &dex) {
        for (size_t index = 0; entries.isArray() && index < entries.children.size(); ++index)
            all.listings[dexIdIn(entries.children[index])]
                << Pokedex::Listing{&kind, {file, {"entries", QString::number(index)}}, dex};
    };
    each(dexEntryKind(), [&](const QString &file, const Node &entry) {
        const QString id = dexIdIn(entry["id"]);
        all.entries[dexIdIn(entry["speciesId"])] << Pokedex::Entry{id, file};
        all.entryFiles[id] << file;
    });
    each(dexKind(), [&](const QString &file, const Node &dex) {
        if (dex["id"].isString())
            all.dexes.insert(dexIdIn(dex["id"]), {file, dex["type"].string.contains(u"aggregate")});
        list(dexKind(), file, dex["entries"], dexIdIn(dex["id"]));
    });
    each(dexListingKind(), [&](const QString &file, const Node &addition) {
        list(dexListingKind(), file, addition["entries"], dexIdIn(addition["dexId"]));
    });
    each(dexEntryAdditionKind(), [&](const QString &file, const Node &addition) {
        all.additions[dexIdIn(addition["entryId"])] << file;
    });
    return all;
}

QByteArray entryText(const Subject &species, const QString &id) {
    QByteArrayList forms{dexFormText("Normal")};
    for (const QString &name : listableForms(*species.document))
        forms << dexFormText(name);
    return tidy(objectOf({{"id", quoted(id)},
                          {"speciesId", quoted(species.creature.id)},
                          {"displayAspects", "[]"},
                          {"conditionAspects", "[]"},
                          {"forms", arrayOf(forms)},
                          {"variations", "[]"}}),
                &entrySchema().root());
}

} // namespace

const FileKind &dexEntryKind() {
    static const FileKind kind =
        kindOf(Text::tr("Pokédex entry"), "dex_entries", entrySchema, checkDexEntry, {"dex_entry"});
    return kind;
}

const FileKind &dexKind() {
    static const FileKind kind = kindOf(Text::tr("Pokédex"), "dexes", dexSchema, checkDex, {"dex"});
    return kind;
}

const FileKind &dexListingKind() {
    static const FileKind kind = [] {
        FileKind made = kindOf(Text::tr("Pokédex listing"), "dex_additions", listingSchema, checkDexListing);
        made.goesWithLastEntry = true;
        return made;
    }();
    return kind;
}

const FileKind &dexEntryAdditionKind() {
    static const FileKind kind = kindOf(Text::tr("Addition to a Pokédex entry"), "dex_entry_additions",
                                        entryAdditionSchema, checkDexEntryAddition);
    return kind;
}

const Field &dexViewField(const QString &token) {
    static const Schema schema(resourceBytes(resource), "views");
    return *schema.root().named(token);
}

std::shared_ptr<const Pokedex> Pokedex::own(const Snapshot &files, const Pack &pack) {
    return files.remembered<Pokedex>("own" + pack.key(), [&](const Snapshot &current) {
        return read(current, [&](const FileKind &kind) { return Index(current, pack).ownFilesOf(kind); });
    });
}

std::shared_ptr<const Pokedex> Pokedex::withLibraries(const Snapshot &files, const Pack &pack) {
    if (pack.libraries.isEmpty())
        return own(files, pack);
    return files.remembered<Pokedex>("all" + pack.key(), [&](const Snapshot &current) {
        return read(current, [&](const FileKind &kind) { return Index(current, pack).filesOf(kind); });
    });
}

QString dexIdIn(const Node &value) {
    return value.string.isEmpty() || value.string.contains(u':') ? value.string : "minecraft:" + value.string;
}

bool isModsDex(const QString &id) {
    return id == nationalDex || (id.startsWith(modId + u':') && regions.contains(shortId(id)));
}

QString titleKeyOf(const QString &dex) {
    return "cobblemon.ui.pokedex.region." + java::Id::split(dex).path;
}

Text dexName(const Snapshot &files, const Pack &pack, const QString &dex) {
    if (dex == usualDex)
        return Text::tr("Only the national one");
    const QString title =
        isModsDex(dex) ? QString() : java::englishTexts(files, pack)->value(titleKeyOf(dex));
    return Text::verbatim(title.isEmpty() ? java::readableName(java::Id::split(dex).path) : title);
}

Links dexLinks(const Subject &species) {
    const Creature &creature = species.creature;
    const auto pokedex = Pokedex::own(species.files, creature.pack);
    const Text whyShared = isFromElsewhere(species.files, creature.pack, creature.id)
                               ? Text::tr("The species exists without this pack.")
                               : Text();
    const auto whole = [&](const FileKind &kind, const QString &file) {
        return Link{.kind = &kind, .file = file, .placeFor = [file](const QString &) { return Place{file}; }};
    };
    Links links;
    Links listings;
    for (const Pokedex::Entry &entry : pokedex->entries.value(creature.id)) {
        links << whole(dexEntryKind(), entry.file);
        for (const QString &file : pokedex->additions.value(entry.id))
            links << whole(dexEntryAdditionKind(), file);
        for (const Pokedex::Listing &listing : pokedex->listings.value(entry.id))
            listings << Link{.token = "@dex",
                             .kind = listing.kind,
                             .file = listing.place.file,
                             .within = listing.place.within,
                             .whyShared = whyShared};
    }
    return links + listings;
}

QList<Pokedex::Listing> workingListings(const Subject &species) {
    const Pack &pack = species.creature.pack;
    const auto pokedex = Pokedex::withLibraries(species.files, pack);
    const auto works = [&](const FileKind &kind, const QString &file) {
        const auto stopsIt = [](const Diagnostic &problem) {
            return problem.severity == Severity::Error || problem.code == u"skipped-file";
        };
        return !pack.holds(file) || std::ranges::none_of(checkFile(species.files, pack, kind, file), stopsIt);
    };
    QList<Pokedex::Listing> working;
    for (const Pokedex::Entry &entry : pokedex->entries.value(species.creature.id)) {
        for (const Pokedex::Listing &listing : pokedex->listings.value(entry.id)) {
            if (!pokedex->dexes.value(listing.dex).isAggregate && works(dexEntryKind(), entry.file) &&
                works(*listing.kind, listing.place.file))
                working << listing;
        }
    }
    return working;
}

Change listingEntry(const Snapshot &files, const Pack &pack, const QString &species, const QString &entry,
                    const QString &dex) {
    if (const QString own = Pokedex::own(files, pack)->dexes.value(dex).file; !own.isEmpty())
        return {own, json::Set{{"entries", "-"}, quoted(entry)}, &dexSchema().root()};
    return {freeDataFile(files, pack, dexListingKind(), species),
            WriteFile{tidy(objectOf({{"dexId", quoted(dex)}, {"entries", stringsOf({entry})}}))}};
}

ChangeSet addingToDex(const Subject &species, const QString &dex) {
    const Creature &creature = species.creature;
    const auto pokedex = Pokedex::withLibraries(species.files, creature.pack);
    ChangeSet result{Text::tr("Add it to the Pokédex")};
    QString entry = pokedex->entries.value(creature.id).value(0).id;
    if (entry.isEmpty()) {
        entry = freeName(creature.id, [&](const QString &id) { return pokedex->entryFiles.contains(id); });
        result.changes << Change{freeDataFile(species.files, creature.pack, dexEntryKind(), creature.id),
                                 WriteFile{entryText(species, entry)}};
    }
    const auto isThere = [&](const Pokedex::Listing &listing) { return listing.dex == dex; };
    // A listing may have been waiting for the entry.
    if (result.changes.isEmpty() || std::ranges::none_of(pokedex->listings.value(entry), isThere))
        result.changes << listingEntry(species.files, creature.pack, creature.id, entry, dex);
    return result;
}

QList<Change> renamingListings(const Subject &species, const QString &id) {
    QMap<QString, size_t> counts;
    for (const Link &link : dexLinks(species)) {
        if (link.kind == &dexListingKind())
            ++counts[link.file];
    }
    QList<Change> changes;
    for (auto file = counts.cbegin(); file != counts.cend(); ++file) {
        if (dexListingKind().document(species.files, file.key())->root["entries"].children.size() ==
            file.value())
            changes +=
                followingRename(species.files, species.creature.pack, file.key(), species.creature.id, id);
    }
    return changes;
}

Change copyingListings(const Subject &original, const QString &id) {
    const Pack &pack = original.creature.pack;
    const QString dex = workingListings(original).value(0).dex;
    const bool isModsOwn = modSpecies().contains(original.creature.id);
    const auto listAll = [pack, id, dex, isModsOwn](const Snapshot &files) {
        const QList<Pokedex::Entry> entries = Pokedex::own(files, pack)->entries.value(id);
        // An entry that lies in a library was not copied.
        if (entries.isEmpty() && (isModsOwn || !dex.isEmpty()))
            return addingToDex({files, {pack, speciesFile(files, pack, id), id}});
        ChangeSet result;
        for (const Pokedex::Entry &entry : dex.isEmpty() ? QList<Pokedex::Entry>() : entries) {
            const auto listOne = [pack, id, dex, entry](const Snapshot &now) {
                return ChangeSet{{}, {listingEntry(now, pack, id, entry.id, dex)}};
            };
            result.changes << Change{entry.file, Deferred{listOne}};
        }
        return result;
    };
    return {original.creature.file, Deferred{listAll}};
}

Change measuringForDex(const Creature &species) {
    const auto measuring = [species](const Snapshot &files) {
        constexpr double hectogramsPerBlock = 2000; // Blocky bodies are roomier than real ones.
        const Subject subject(files, species);
        const Figure figure = appearance().look(subject, {}).figure;
        ChangeSet result;
        if (!figure.model)
            return result;
        const Blend idle = idleMoment(figure.clips);
        double volume = 0;
        for (const Lump &lump : lumpsOf(figure, poseOf(figure, idle)))
            volume += lump.volume;
        const auto give = [&](const QString &key, double value) {
            const double whole = std::clamp(std::round(value), 1.0, 99999.0);
            if (!subject.document->root.child(key) && std::isfinite(value))
                result.changes << Change{species.file, json::Set{{key}, formatNumber(whole, 0).toLatin1()},
                                         &speciesSchema().root()};
        };
        give("height", double(measure(figure, idle).bounds.size().y()) * 10);
        give("weight", volume * hectogramsPerBlock);
        return result;
    };
    return {species.file, Deferred{measuring}};
}

} // namespace bestiary::cobblemon
