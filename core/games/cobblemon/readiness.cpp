#include "core/games/cobblemon/readiness.h"

#include "core/games/cobblemon/client/views.h"
#include "core/games/cobblemon/dex/pokedex.h"
#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/spawning/pools.h"
#include "core/games/cobblemon/spawning/spawn_rules.h"
#include "core/games/cobblemon/species/evolutions.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/common/java/file_kinds.h"
#include "core/games/common/java/pack_files.h"

#include "core/games/cobblemon/names.h"
#include "core/games/cobblemon/species/descriptions.h"
#include "core/games/common/java/english_texts.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

/// What the mod gives its own species cannot be seen without its jar, and so counts as being there.
bool isLeftToMod(const Subject &subject) {
    return comesWithMod(subject.files, subject.creature.pack, subject.creature.id);
}

std::optional<Gap> nameGap(const Subject &subject) {
    const Pack &pack = subject.creature.pack;
    const auto id = java::Id::split(subject.creature.id);
    const QString &own = subject.document->root["name"].string;
    if (isLeftToMod(subject) ||
        (!own.isEmpty() &&
         !java::englishTexts(subject.files, pack)->value(languageKey(id.space, own)).trimmed().isEmpty()))
        return std::nullopt;
    const QString name = own.isEmpty() ? java::readableName(id.path) : own;
    QList<Change> naming;
    if (own.isEmpty())
        naming << Change{subject.creature.file, json::Set{{"name"}, json::quoted(name)},
                         &speciesSchema().root()};
    naming << namingInEnglish(subject.files, pack, id.space, languageKey(id.space, name), name);
    return missingName(own.isEmpty() ? json::Pointer{"name"} : json::Pointer{"@names", "en_us"}, name,
                       naming);
}

/// Follows the ways in which a player gets a species.
class Encounters {
public:
    explicit Encounters(const Subject &subject) : m_files(subject.files), m_pack(subject.creature.pack) {}

    bool canBeMet(const QString &species) {
        for (QStringList waiting{species}; !waiting.isEmpty();) {
            const QString next = waiting.takeLast();
            if (m_tried.contains(next))
                continue;
            m_tried << next;
            if (isFoundAsItIs(next))
                return true;
            for (const Evolution &evolution : evolutionsInto(m_files, m_pack, next))
                waiting << evolution.from;
        }
        return false;
    }

private:
    bool isFoundAsItIs(const QString &species) const {
        if (comesWithMod(m_files, m_pack, species))
            return true;
        const auto works = [&](const Place &entry) { return canSpawn(m_files, m_pack, entry); };
        if (speciesFile(m_files, m_pack, species).isEmpty())
            return false;
        return std::ranges::any_of(spawnsOf(m_files, m_pack, species), works) || isGiven(species);
    }

    /// As a fossil, as a starter, or in a herd.
    bool isGiven(const QString &species) const {
        const Index index(m_files, m_pack);
        const auto everywhere = java::PackFiles::withLibraries(m_files, m_pack);
        for (const QString &file : everywhere.jsonFiles("data", "fossils").values() +
                                       everywhere.jsonFiles("data", "starters").values()) {
            if (std::ranges::count(index.referencesIn(file), species, &Mention::id) > 0)
                return true;
        }
        return std::ranges::any_of(herdsWith(m_files, m_pack, species),
                                   [&](const Place &herd) { return canSpawn(m_files, m_pack, herd); });
    }

    const Snapshot &m_files;
    const Pack &m_pack;
    QSet<QString> m_tried;
};

std::optional<Gap> meetingGap(const Subject &subject) {
    const Pack &pack = subject.creature.pack;
    if (Encounters(subject).canBeMet(subject.creature.id))
        return std::nullopt;
    const QList<Place> spawns = spawnsOf(subject.files, pack, subject.creature.id);
    const auto isBroken = [&](const Link &link) {
        return link.kind == &poolKind() && stopsAllPools(subject.files, pack, link.file);
    };
    return Gap{Need::Appears,
               spawns.isEmpty() ? Text::tr("It never spawns, and evolves from nothing that does.")
                                : Text::tr("None of its spawns can ever happen."),
               spawns.isEmpty() ? Text::tr("Add a spawn") : Text::tr("Mend its spawns"),
               spawns.isEmpty() ? json::Pointer{spawnsToken} : json::Pointer{spawnsToken, "0"},
               std::ranges::any_of(*linksOf(subject), isBroken) ? ChangeSet() : addingSpawn(subject)};
}

std::optional<Gap> listingGap(const Subject &subject) {
    if (isLeftToMod(subject) || !workingListings(subject).isEmpty())
        return std::nullopt;
    const Pack &pack = subject.creature.pack;
    const auto isBroken = [&](const Link &link) {
        const bool isOfDex = link.kind == &dexEntryKind() || link.token == u"@dex";
        return isOfDex && worstOf(link.kind->check(subject.files, pack, link.file)) == Severity::Error;
    };
    ChangeSet fix;
    if (std::ranges::none_of(*linksOf(subject), isBroken)) {
        fix = addingToDex(subject);
        fix.changes << measuringForDex(subject.creature);
    }
    return Gap{Need::Listed, Text::tr("It is absent from the Pokédex."), Text::tr("List it"), {"@dex"}, fix};
}

std::optional<Gap> dropsGap(const Subject &subject) {
    if (!subject.document->root["drops"]["entries"].children.empty())
        return std::nullopt;
    return missingDrops({"drops", "entries"});
}

class SpeciesReadiness final : public Readiness {
public:
    SpeciesReadiness()
        : Readiness({{Need::Drawn, drawingGap},
                     {Need::Animates, movingGap},
                     {Need::Named, nameGap},
                     {Need::Appears, meetingGap},
                     {Need::Listed, listingGap},
                     {Need::Sounds, soundGap},
                     {Need::Drops, dropsGap}}) {}

    bool isCreature(const Subject &subject) const override { return !isAddition(subject); }

    Need needServedBy(const Subject &subject, const QString &file) const override {
        const FileKind *kind = Index(subject.files, subject.creature.pack).kindOf(file);
        const auto isOf = [&](Asset asset) { return kind && kind->hasIdsIn(registryOf(asset)); };
        if (isOf(Asset::Resolver) || isOf(Asset::Model) || kind == &java::textureKind())
            return Need::Drawn;
        if (isOf(Asset::Poser) || isOf(Asset::Animation))
            return Need::Animates;
        if (kind == &dexEntryKind() || kind == &dexKind() || kind == &dexListingKind())
            return Need::Listed;
        return kind == &poolKind() ? Need::Appears : kind == &languageKind() ? Need::Named : Need::Loads;
    }
};

} // namespace

const Readiness &readiness() {
    static const SpeciesReadiness instance;
    return instance;
}

} // namespace bestiary::cobblemon
