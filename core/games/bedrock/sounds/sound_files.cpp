#include "core/games/bedrock/sounds/sound_files.h"

#include "core/games/bedrock/client/client_files.h"
#include "core/games/bedrock/links.h"
#include "core/games/bedrock/pack_files.h"
#include "core/games/bedrock/sounds/sound_rules.h"
#include "core/games/bedrock/vocabulary.h"
#include "core/games/links/naming.h"
#include "core/pack/portable.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using json::Node;
using json::Pointer;
using json::quoted;

const QString newerLayout = "sound_definitions";

bool hasNewerLayout(const Node &root) {
    return root.child(newerLayout) || root.child("format_version") || root.children.empty();
}

const Schema &soundsSchema() {
    static const Schema schema(resourceBytes(":/schemas/bedrock/sounds.json"));
    return schema;
}

const Schema &definitionsSchema() {
    static const Schema schema(resourceBytes(":/schemas/bedrock/sound-definitions.json"));
    return schema;
}

Mentions findDefinitions(const Snapshot &files, const QString &file) {
    Mentions found;
    const auto document = documentAt(files, file);
    for (const Node &definition : definitionsIn(document->root).children) {
        if (definition.isObject() && !definition.key.isEmpty())
            found << Mention::ofKey(definitionRegistry, definition);
    }
    return found;
}

Mentions filesPlayedBy(const Node &definition) {
    Mentions found;
    for (const Node &sound : definition["sounds"].children) {
        if (const Node &name = soundNamedBy(sound); name.isString())
            found << Mention::ofValue(soundFileRegistry, name);
    }
    return found;
}

Mentions findFiles(const Snapshot &files, const QString &file) {
    Mentions found;
    const auto document = documentAt(files, file);
    for (const Node &definition : definitionsIn(document->root).children)
        found += filesPlayedBy(definition);
    return found;
}

void collectStrings(const Node &node, Mentions &found) {
    if (!node.string.isEmpty())
        found << Mention::ofValue(definitionRegistry, node);
    for (const Node &child : node.children)
        collectStrings(child, found);
}

/// The schema finds those of entities. Blocks and the rest have nothing but definitions for their strings.
Mentions findOtherUses(const Snapshot &files, const QString &file) {
    Mentions found;
    const auto document = documentAt(files, file);
    for (const Node &section : document->root.children) {
        if (section.isObject() && section.key != u"entity_sounds")
            collectStrings(section, found);
    }
    return found;
}

/// The entry of a definition, and then its files.
Links linksOfDefinition(const Snapshot &files, const Index &index, const QString &name) {
    const QString file = index.fileOf(definitionRegistry, name);
    if (file.isEmpty())
        return {};
    const auto document = documentAt(files, file);
    Links links{{.kind = &soundDefinitionsKind(),
                 .file = file,
                 .within = definitionPointer(document->root, name),
                 .isCopied = false}};
    for (const Mention &written : filesPlayedBy(definitionsIn(document->root)[name])) {
        const Mention reference = index.resolved(written, file);
        if (const QString sound = index.fileOf(soundFileRegistry, reference.id); !sound.isEmpty())
            links << Link{
                .kind = &soundFileKind(), .file = sound, .isCopied = false, .references = {reference}};
    }
    return links;
}

QStringList definitionsPlayedBy(const Subject &entity, const Index &index, const QString &clientEntity) {
    QStringList names;
    for (const QString &file : index.ownFilesOf(soundsKind())) {
        const auto document = documentAt(entity.files, file);
        if (const Node *events = document->root.find(soundsPointer(entity.creature.id) / "events")) {
            for (const Node &event : events->children)
                names << soundNamedBy(event).string;
        }
    }
    for (const Mention &reference : clientEntity.isEmpty() ? Mentions() : index.referencesIn(clientEntity)) {
        if (reference.registry == definitionRegistry)
            names << reference.text;
    }
    names.removeDuplicates();
    return names;
}

} // namespace

const FileKind &soundsKind() {
    static const FileKind kind{.label = Text::tr("Sounds"),
                               .where = {"sounds.json"},
                               .schema = soundsSchema,
                               .dialect = json::Dialect::TrailingCommas,
                               .checking = {.refusal = Severity::Warning},
                               .rules = checkSoundsFile,
                               .overridesByPath = false,
                               .findReferences = findOtherUses};
    return kind;
}

const FileKind &soundDefinitionsKind() {
    static const FileKind kind{.label = Text::tr("Sound definitions"),
                               .where = {definitionsPath},
                               .schema = definitionsSchema,
                               .dialect = json::Dialect::TrailingCommas,
                               .checking = {.refusal = Severity::Warning},
                               .rules = checkDefinitionsFile,
                               .blank = tidy(objectOf({{"format_version", quoted("1.14.0")}})),
                               .defines = {definitionRegistry},
                               .overridesByPath = false,
                               .findDefinitions = findDefinitions,
                               .findReferences = findFiles};
    return kind;
}

const FileKind &soundFileKind() {
    static const FileKind kind{.label = Text::tr("Sound"),
                               .where = {"sounds/{path}.ogg", "sounds/{path}.wav", "sounds/{path}.fsb"},
                               .format = FileKind::Format::Binary,
                               .pathRegistry = soundFileRegistry,
                               .pathId = "sounds/{path}"};
    return kind;
}

Pointer definitionPointer(const Node &root, const QString &name) {
    return hasNewerLayout(root) ? Pointer{newerLayout, name} : Pointer{name};
}

const Node &definitionsIn(const Node &root) {
    return hasNewerLayout(root) ? root[newerLayout] : root;
}

const Node &soundNamedBy(const Node &entry) {
    return !entry.isObject() ? entry : entry.child("sound") ? entry["sound"] : entry["name"];
}

Link soundsLink(const Subject &entity) {
    const Creature &own = entity.creature;
    const QString file = own.pack.isLoose ? QString()
                                          : PackFiles(entity.files, own.pack, subpackOf(own.pack, own.file))
                                                .placeFor(Half::Resources, "sounds.json");
    return {.kind = &soundsKind(),
            .file = file,
            .within = soundsPointer(own.id),
            .placeFor = [file](const QString &id) { return Place{file, soundsPointer(id)}; }};
}

Links soundLinks(const Subject &entity, const Index &index, const QString &clientEntity) {
    const QString &own = entity.creature.id;
    Links entries;
    Links played;
    for (const QString &name : definitionsPlayedBy(entity, index, clientEntity)) {
        Links links = linksOfDefinition(entity.files, index, name);
        if (links.isEmpty())
            continue;
        Link entry = links.takeFirst();
        if (gameIds(definitionRegistry).contains(name))
            entry.whyShared = Text::tr("It replaces a sound of the game.");
        else if (entity.creature.pack.holds(entry.file) && Renamer(own, own).isInName(name))
            entry.placeFor = [own, place = entry.place()](const QString &id) {
                return Place{place.file,
                             place.within.parent() / Renamer(own, id).identifier(place.within.last())};
            };
        entries << entry;
        for (const Link &link : std::as_const(links)) {
            const auto known = std::ranges::find(played, link.file, &Link::file);
            if (known == played.end())
                played << link;
            else
                known->references += link.references;
        }
    }
    return entries + played;
}

QStringList filesOfDefinition(const Snapshot &files, const Index &index, const QString &name) {
    QStringList found;
    for (const Link &link : linksOfDefinition(files, index, name).mid(1))
        found << link.file;
    return found;
}

QStringList definitionNames(const Index &index) {
    QStringList all = index.ids(definitionRegistry) + sortedGameIds(definitionRegistry);
    all.removeDuplicates();
    return all;
}

QStringList eventsFor(const QString &moment) {
    static const QMap<QString, QStringList> several{{"ambient", {"ambient", "ambient.in.water"}},
                                                    {"hurt", {"hurt", "hurt.in.water"}},
                                                    {"death", {"death", "death.in.water"}},
                                                    {"attack", {"attack", "attack.strong"}},
                                                    {"roar", {"roar", "pre_ram"}}};
    return several.value(moment, {moment});
}

QString definitionFor(const QString &id, const QString &moment) {
    return "mob." + identifierStem(id) + u'.' + plainWord(moment);
}

QString soundPathFor(const QString &id, const QString &moment) {
    return "sounds/mob/" + texturePath(id).section(u'/', 2) + u'/' + portableName(plainWord(moment));
}

QByteArray definitionText(const QStringList &paths, bool isHostile) {
    return objectOf({{"category", quoted(isHostile ? "hostile" : "neutral")}, {"sounds", stringsOf(paths)}});
}

QByteArray entryText(const QByteArray &events) {
    return objectOf({{"volume", "1.0"}, {"pitch", "[0.8, 1.2]"}, {"events", events}});
}

} // namespace bestiary::bedrock
