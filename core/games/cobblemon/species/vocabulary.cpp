#include "core/games/cobblemon/species/vocabulary.h"

#include "core/games/cobblemon/client/resolvers.h"
#include "core/games/cobblemon/dex/pokedex.h"
#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/names.h"
#include "core/games/cobblemon/spawning/spawn.h"
#include "core/games/cobblemon/species/descriptions.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/common/fixes.h"
#include "core/games/common/id_lists.h"
#include "core/games/common/java/english_texts.h"
#include "core/games/common/java/pack_files.h"
#include "core/report/suggestion.h"
#include "core/schema/attributes.h"

#include <algorithm>

namespace bestiary::cobblemon {
namespace {

Field asTag(Field field) {
    field.isTag = true;
    return field;
}

QStringList sorted(QStringList names) {
    names.sort();
    return names;
}

/// Showdown's name for a move or an ability; empty if it has none.
QString listedName(const QString &registry, const QString &id) {
    if (registry == u"move") {
        static const auto moves = idTable("cobblemon/move_name");
        return moves.value(id).join(u' ');
    }
    static const auto abilities = idTable("cobblemon/ability_name");
    return abilities.value(id).join(u' ');
}

QStringList withPrefixes(const QStringList &names, const QStringList &prefixes) {
    QStringList all;
    for (const QString &prefix : prefixes) {
        for (const QString &name : names)
            all << prefix + name;
    }
    return all;
}

} // namespace

std::shared_ptr<const QSet<QString>> ModVocabulary::battleNames(const QString &registry) const {
    const QString owner = pack().isLoose ? modId : pack().key();
    return m_files.remembered<QSet<QString>>(owner + registry, [&](const Snapshot &files) {
        QSet<QString> names = idSet("cobblemon/" + registry);
        for (const QString &space : java::PackFiles::withLibraries(files, pack()).namespaces("data")) {
            for (const QString &root : pack().roots + pack().libraries) {
                for (const QString &script :
                     files.files(root + "/data/" + space + (registry == u"move" ? "/moves" : "/abilities")))
                    names << fileNameOf(script).section(u'.', 0, 0);
            }
        }
        return names;
    });
}

QStringList ModVocabulary::aspects() const {
    QSet<QString> all;
    for (const QString &species : Index(m_files, pack()).ids(registryOf(Asset::Resolver)))
        all += Resolved::of(m_files, pack(), species, {}).knownAspects;
    return sorted(all.values());
}

QStringList ModVocabulary::completions(const Field &field) const {
    if (field.registry == u"ability")
        return withPrefixes(sorted(battleNames("ability")->values()), {"", "h:"});
    if (field.registry == u"move" || field.registry == u"lesson")
        return withPrefixes(sorted(battleNames("move")->values()),
                            field.registry == u"move" ? QStringList{""}
                                                      : QStringList{"1:", "egg:", "tm:", "tutor:"});
    if (field.registry == u"aspect")
        return aspects();
    if (field.registry == u"species" || field.registry == u"pokemon")
        return speciesNames();
    if (field.registry == u"feature") {
        QStringList ids = Index(m_files, pack()).ids(field.registry);
        for (QString &id : ids)
            id = id.section(u':', 1);
        return ids;
    }
    if (field.registry == u"dex")
        return Pokedex::withLibraries(m_files, pack())->dexes.keys();
    QStringList ids = PackVocabulary::completions(field);
    if (field.registry == u"spawn_preset")
        std::ranges::transform(ids, ids.begin(), shortId);
    if (!field.has(Trait::OrTag))
        return ids;
    QStringList tags = PackVocabulary::completions(asTag(field));
    if (field.registry != u"biome")
        return ids + tags;
    // The mod's tags for sorts of land are what most spawns want.
    const auto rest = std::ranges::stable_partition(tags, [](const QString &tag) {
        return tag.startsWith(u"#cobblemon:") && tag.contains(u"is_") && !tag.contains(u"evolution/");
    });
    const qsizetype first = tags.size() - qsizetype(rest.size());
    return tags.mid(0, first) + ids + tags.mid(first);
}

QString ModVocabulary::battleName(const QString &registry, const QString &id) const {
    const QString listed = listedName(registry, id);
    return listed.isEmpty() ? java::englishTexts(m_files, pack())->value(modId + u'.' + registry + u'.' + id)
                            : listed;
}

QString ModVocabulary::nameOf(const Field &field, const QString &id) const {
    const QString &registry = field.registry;
    if (registry == u"ability" && id.startsWith(u"h:")) {
        const QString name = battleName(registry, id.mid(2));
        return name.isEmpty() ? name : Text::tr("%1 (hidden)").arg(name).toString();
    }
    if (registry == u"ability" || registry == u"move")
        return battleName(registry, id);
    if (registry != u"species" && registry != u"pokemon")
        return PackVocabulary::nameOf(field, id);
    // A description such as `marowak alolan` says more than the name of its species.
    if (speciesWordIn(id) != id)
        return {};
    const QString species = speciesIn(id);
    if (!modSpecies().contains(species))
        return nameOfSpecies(m_files, pack(), species).toString();
    const QString path = java::Id::split(species).path; // Reading the mod's own species would take long.
    return java::englishTexts(m_files, pack())->value(languageKey(modId, path), java::readableName(path));
}

/// The pack's own come first.
QStringList ModVocabulary::speciesNames() const {
    QStringList ids = knownSpecies(m_files, pack());
    std::ranges::stable_partition(ids, [](const QString &id) { return !modSpecies().contains(id); });
    std::ranges::transform(ids, ids.begin(), shortId);
    return ids;
}

const java::Catalogue &ModVocabulary::catalogue(const Field &field, bool isTag) const {
    auto &known = m_catalogues[{field.registry, isTag}];
    if (!known)
        known = catalogueOf(isTag ? asTag(field) : field);
    return *known;
}

bool ModVocabulary::isAnotherMods(const QString &space) const {
    if (space == modId || space == u"minecraft")
        return false;
    const auto gather = [this](const Snapshot &files) {
        QSet<QString> spaces;
        for (const QString &id : Index(files, pack()).definitions(registryOfCreatures(false)).keys())
            spaces << java::Id::split(id).space;
        return spaces;
    };
    if (!m_ownSpaces)
        m_ownSpaces = m_files.remembered<QSet<QString>>("namespaces" + pack().key(), gather);
    return !m_ownSpaces->contains(space);
}

void ModVocabulary::checkListed(const Use &use, Report &report) const {
    const Field &field = use.field;
    const bool isTag = field.has(Trait::OrTag) && use.text.startsWith(u'#');
    const QString bare = use.text.mid(isTag ? 1 : 0);
    if (catalogue(field, isTag).ids.contains(bare))
        return;
    const auto id = java::Id::split(bare, field.defaultNamespace);
    if (id.isValid() && (catalogue(field, isTag).ids.contains(id.toString()) ||
                         (field.has(Trait::Open) && isAnotherMods(id.space))))
        return;
    if (field.has(Trait::OrTag) && catalogue(field, !isTag).ids.contains(id.toString())) {
        const Text message = isTag ? Text::tr("“%1” is no tag, so it takes no “#”.")
                                   : Text::tr("“%1” is a tag, so it needs a “#”.");
        offerText(report.warning("unknown-id", use.pointer, message.arg(bare)), use.pointer,
                  isTag ? bare : u'#' + bare);
    } else if (id.space == modId && id.isValid() && !catalogue(field, isTag).completeSpaces.contains(modId)) {
        const QString meant =
            isTag ? nearestSpelling(id.toString(), catalogue(field, true).ids.values()) : QString();
        if (!meant.isEmpty())
            offerText(
                report.warning("unknown-id", use.pointer,
                               withSuggestion(Text::tr("There is no tag “%1”.").arg(use.text), u'#' + meant)),
                use.pointer, u'#' + meant);
        else if (!field.has(Trait::Open) || isTag)
            report.hint("unchecked-id", use.pointer,
                        Text::tr("“%1” can be checked once the mod's jar is a library.").arg(use.text));
    } else {
        PackVocabulary::check(use, report);
    }
}

void ModVocabulary::check(const Use &use, Report &report) const {
    if (use.text.isEmpty() && use.pointer.depth() > 2 && use.pointer.parent().parent().last() == u"entries") {
        // Unlike an id in a filter, a drop's item may be empty without stopping the mod.
        report.warning("unknown-id", use.pointer, Text::tr("This drop names no item, so nothing falls."))
            .fix(Text::tr("Remove it"), json::Remove{use.pointer.parent()});
    } else if (use.text.isEmpty()) {
        report.error("malformed-id", use.pointer, Text::tr("An id cannot be empty."))
            .fix(Text::tr("Remove it"), json::Remove{use.pointer});
    } else if (use.field.registry.isEmpty()) {
        PackVocabulary::check(use, report);
    } else {
        checkListed(use, report);
    }
}

void ModVocabulary::extend(java::Catalogue &catalogue, const QString &registry, const Snapshot &files) const {
    bool isListed = catalogue.addList(modId, registry, modId) || registry == u"biome";
    if (registry == u"spawn_preset") {
        const QStringList presets = presetsOf(files, pack())->keys();
        catalogue.ids.unite({presets.cbegin(), presets.cend()});
        for (const QString &preset : presets)
            catalogue.completeSpaces << java::Id::split(preset).space;
        isListed = true;
    }
    // Minecraft has these only for fluids, but the mod's own pools rely on them for blocks.
    if (registry == u"block_tag")
        catalogue.ids << "minecraft:water" << "minecraft:lava";
    if (registry == u"dimension")
        catalogue.ids << "minecraft:overworld" << "minecraft:the_nether" << "minecraft:the_end";
    // The lists are of the oldest release, and later ones have more.
    if (isListed && versionOf(files, pack()) == releases().first().name)
        catalogue.completeSpaces << modId;
    else if (!hasMod(files, pack()))
        catalogue.completeSpaces.remove(modId);
}

std::unique_ptr<Vocabulary> makeVocabulary(const Snapshot &files, const Pack &pack) {
    return std::make_unique<ModVocabulary>(files, pack);
}

} // namespace bestiary::cobblemon
