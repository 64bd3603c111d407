#include "core/games/common/java/vocabulary.h"

#include "core/games/common/java/pack_files.h"
#include "core/games/links/index.h"
#include "core/games/links/link.h"
#include "core/report/suggestion.h"
#include "core/schema/attributes.h"

#include "core/games/common/id_lists.h"
#include "core/games/common/java/english_texts.h"
#include <algorithm>

namespace bestiary::java {
namespace {

Id idOf(const Field &field, const QString &text) {
    return Id::split(text.mid(text.startsWith(u'#') ? 1 : 0), field.defaultNamespace);
}

/// `id` as it goes into `field`, without its namespace if the author left that out and may.
QString written(const Field &field, const QString &id, const QString &authorsText = ":") {
    const Id parts = Id::split(id);
    const bool bare = !authorsText.contains(u':') && parts.space == field.defaultNamespace;
    return (field.isTag ? "#" : "") + (bare ? parts.path : id);
}

void offer(Report::Entry entry, const Vocabulary::Use &use, const QString &replacement) {
    if (use.isKey)
        entry.atKey();
    if (!replacement.isEmpty()) {
        entry.fix(Text::tr("Use %1").arg(replacement),
                  use.isKey ? json::Edit(json::RenameKey{use.pointer, replacement})
                            : json::Set{use.pointer, json::quoted(replacement)});
    }
}

/// Items and sounds are registered in a mod's code, but its jar has a file or an entry for each.
void addRegisteredByMods(Catalogue &catalogue, const QString &registry, const Snapshot &files,
                         const Pack &pack) {
    for (const QString &root : pack.libraries) {
        const Pack library{pack.game, {root}};
        const PackFiles mod(files, library);
        QStringList ids = registry == "item" ? mod.jsonFiles("assets", "items").keys() : QStringList();
        if (registry == "item" && ids.isEmpty()) // Where they were before 1.21.4.
            ids = mod.jsonFiles("assets", "models/item").keys();
        if (registry == "block")
            ids = mod.jsonFiles("assets", "blockstates").keys();
        for (const QString &space :
             registry == "sound_event" && root.endsWith(".jar") ? mod.namespaces("assets") : QStringList()) {
            for (const json::Node &sound :
                 files.json(mod.find("assets/" + space + "/sounds.json"))->root.children)
                ids << space + u':' + sound.key;
        }
        for (const QString &id : std::as_const(ids)) {
            catalogue.ids << id;
            catalogue.completeSpaces << Id::split(id).space;
        }
    }
}

Text absence(const Field &field, const QString &id) {
    static const QHash<QString, Text> messages{
        {"attribute", Text::tr("No attribute is called “%1”.")},
        {"biome", Text::tr("No biome is called “%1”.")},
        {"block", Text::tr("No block is called “%1”.")},
        {"component", Text::tr("No behaviour component is called “%1”.")},
        {"item", Text::tr("No item is called “%1”.")},
        {"loot_table", Text::tr("There is no loot table “%1”.")},
        {"profile", Text::tr("No behaviour profile is called “%1”.")},
        {"sound_event", Text::tr("No sound is called “%1”.")},
        {"spawn_preset", Text::tr("No preset is called “%1”, so the spawn goes without it.")},
        {"species", Text::tr("No species is called “%1”.")},
        {"structure", Text::tr("No structure is called “%1”.")},
    };
    return (field.isTag ? Text::tr("There is no tag “%1”.")
                        : messages.value(field.registry, Text::tr("Nothing is called “%1”.")))
        .arg(id);
}

} // namespace

bool Catalogue::addList(const QString &folder, const QString &registry, const QString &space) {
    const QString list = folder + u'/' + registry;
    if (!hasIdList(list))
        return false;
    for (const QString &path : idList(list))
        ids << space + u':' + path;
    return true;
}

std::shared_ptr<const Catalogue> PackVocabulary::catalogueOf(const Field &field) const {
    const QString registry = field.registry + (field.isTag ? "_tag" : "");
    const QString owner = m_pack.isLoose ? m_pack.game->id() : m_pack.key();
    return m_files.remembered<Catalogue>(owner + registry, [&](const Snapshot &files) {
        // The registries that data packs fill, so that a namespace of the pack has no ids but its files.
        static const QHash<QString, QString> dataFolders{
            {"biome", "worldgen/biome"},         {"loot_table", "loot_table"},
            {"structure", "worldgen/structure"}, {"structure_tag", "tags/worldgen/structure"},
            {"fluid_tag", "tags/fluid"},         {"block_tag", "tags/block"},
            {"item_tag", "tags/item"},           {"biome_tag", "tags/worldgen/biome"}};
        Catalogue catalogue{.completeSpaces = {"minecraft"}};
        if (!catalogue.addList(minecraftLists(), registry, "minecraft"))
            catalogue.addList("java", registry, "minecraft");
        const auto packFiles = PackFiles::withLibraries(files, m_pack);
        const bool hasKind = std::ranges::any_of(
            m_pack.game->files().kinds(), [&](const FileKind *kind) { return kind->hasIdsIn(registry); });
        QStringList ids = hasKind ? Index(files, m_pack).ids(registry) : QStringList();
        if (dataFolders.contains(registry)) {
            if (!hasKind)
                ids = packFiles.jsonFiles("data", dataFolders[registry]).keys();
            for (const QString &space : packFiles.namespaces("data"))
                catalogue.completeSpaces << space;
        }
        catalogue.ids.unite({ids.cbegin(), ids.cend()});
        addRegisteredByMods(catalogue, registry, files, m_pack);
        extend(catalogue, registry, files);
        return catalogue;
    });
}

QStringList PackVocabulary::knownIds(const Field &field) const {
    QStringList ids;
    for (const QString &choice : field.choiceValues())
        ids << idOf(field, choice).toString();
    if (ids.isEmpty()) {
        ids = catalogueOf(field)->ids.values();
        ids.sort();
    }
    return ids;
}

QString PackVocabulary::normalised(const Field &field, const QString &text) const {
    return written(field, idOf(field, text).toString());
}

QStringList PackVocabulary::completions(const Field &field) const {
    if (!field.choices.isEmpty())
        return field.choiceValues();
    QStringList ids = knownIds(field);
    for (QString &id : ids)
        id = written(field, id);
    return ids;
}

QString PackVocabulary::nameOf(const Field &field, const QString &id) const {
    static const QStringList named{"item", "block", "biome", "fluid", "structure", "dimension", "species"};
    const Id parts = idOf(field, id);
    if (id.startsWith(u'#') || !parts.isValid() || !named.contains(field.registry))
        return {};
    const auto texts = englishTexts(m_files, m_pack);
    const QString key = u'.' + parts.space + u'.' + parts.path;
    // An item that places a block goes by the block's name.
    const QString name = texts->value(field.registry + key,
                                      field.registry == u"item" ? texts->value("block" + key) : QString());
    return name.isEmpty() ? readableName(parts.path) : name;
}

QString PackVocabulary::meantBy(const Field &field, const Id &id) const {
    const QStringList known = knownIds(field);
    if (QString close = nearestSpelling(id.toString(), known); !close.isEmpty())
        return close;
    if (id.space != field.defaultNamespace && !catalogueOf(field)->completeSpaces.contains(id.space))
        return {}; // Another mod may well have an id of the same name.
    const auto wordsOf = [](const QString &text) {
        QStringList words = Id::split(text).path.split(u'_');
        words.removeAll("of");
        words.sort();
        return words;
    };
    if (const auto reordered = std::ranges::find(known, wordsOf(id.toString()), wordsOf);
        reordered != known.end() && id.path.contains(u'_'))
        return *reordered;
    // Most often the namespace is what was forgotten.
    QStringList paths;
    for (const QString &candidate : known)
        paths << Id::split(candidate).path;
    const QString path =
        field.choices.isEmpty() ? nearestSpelling(id.path, paths) : likeliestMeaning(id.path, paths);
    return path.isEmpty() ? path : known[paths.indexOf(path)];
}

bool PackVocabulary::checkSpelling(const Use &use, Report &report) const {
    const Id id = idOf(use.field, use.text);
    const auto refuse = [&](const Text &message, const QString &replacement) {
        offer(report.error("malformed-id", use.pointer, message.arg(use.text)), use, replacement);
        return false;
    };
    if (use.text.startsWith(u'#') && !use.field.isTag)
        return refuse(Text::tr("“%1” is a tag, but only a plain id can stand here."), {});
    if (!use.text.startsWith(u'#') && use.field.isTag) {
        const auto catalogue = catalogueOf(use.field);
        const bool mayBeTag =
            catalogue->ids.contains(id.toString()) || !catalogue->completeSpaces.contains(id.space);
        return refuse(Text::tr("“%1” must be a tag, which starts with “#”."),
                      mayBeTag ? u'#' + use.text : QString());
    }
    if (!id.isValid()) {
        return refuse(
            Text::tr("“%1” is not a valid id: use only a-z, 0-9, “_”, “.”, “-” and, after the colon, “/”."),
            written(use.field, id.tidied().toString(), use.text));
    }
    return true;
}

bool PackVocabulary::isOnlyInSoundsFile(const Id &id) const {
    const QString file = PackFiles(m_files, m_pack).find("assets/" + id.space + "/sounds.json");
    // A mod's jar also registers its sounds in code.
    return !file.isEmpty() && !file.contains(".jar/", Qt::CaseInsensitive) &&
           m_files.json(file)->root.child(id.path);
}

void PackVocabulary::check(const Use &use, Report &report) const {
    if (use.field.has(Trait::OrTag) && !use.field.isTag && use.text.startsWith(u'#')) {
        Field tag = use.field;
        tag.isTag = true;
        PackVocabulary::check({tag, use.pointer, use.text, use.isKey}, report);
        return;
    }
    if (!checkSpelling(use, report) || use.field.registry.isEmpty())
        return;
    const Field &field = use.field;
    const Id id = idOf(field, use.text);
    const auto catalogue = catalogueOf(field);
    if (field.choice(id.toString()) || catalogue->ids.contains(id.toString()))
        return;
    if (field.registry == "sound_event" && isOnlyInSoundsFile(id)) {
        report.warning(
            "silent-sound", use.pointer,
            Text::tr("Only the pack's sounds.json defines “%1”. This field plays only sounds that the game "
                     "or a mod registers.")
                .arg(use.text));
        return;
    }

    const bool closed = !field.choices.isEmpty();
    const bool busy =
        report.isFull(Severity::Error) || report.isFull(Severity::Warning) || report.isFull(Severity::Hint);
    const QString meant = busy ? QString() : meantBy(field, id);
    const QString replacement = meant.isEmpty() ? meant : written(field, meant, use.text);
    const bool wrongNamespace = !meant.isEmpty() && Id::split(meant).space != id.space;
    if (!catalogue->completeSpaces.contains(id.space) && !wrongNamespace) {
        const Text message =
            closed ? Text::tr("“%1” loads only if another mod provides it.")
                   : Text::tr("“%1” could not be checked, because it is not in the lists at hand.");
        offer(report.hint("unchecked-id", use.pointer, withSuggestion(message.arg(use.text), replacement)),
              use, replacement);
        return;
    }
    // A bare id is shown in full when its silent namespace is the trouble.
    const Text message = absence(field, wrongNamespace ? written(field, id.toString()) : use.text);
    auto entry = report.add(closed ? Severity::Error : Severity::Warning, "unknown-id", use.pointer,
                            withSuggestion(message, replacement));
    offer(entry, use, replacement);
    const PackFiles own(m_files, m_pack);
    if (replacement.isEmpty() && field.registry == "loot_table" && !id.path.isEmpty() &&
        own.namespaces("data").contains(id.space)) {
        const QString file = own.placeFor("data/" + id.space + "/loot_table/" + id.path + ".json");
        entry.fix({Text::tr("Create it"), {{file, WriteFile{emptyLootTable.toByteArray()}}}});
    } else if (replacement.isEmpty() && !closed && use.pointer.depth() > 1 &&
               report.document().nearest(use.pointer.parent()).isArray()) {
        entry.fix(Text::tr("Remove it"), json::Remove{use.pointer});
    }
}

} // namespace bestiary::java
