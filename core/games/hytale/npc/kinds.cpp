#include "core/games/hytale/npc/kinds.h"

#include "core/games/hytale/asset_kinds.h"
#include "core/games/hytale/definition/references.h"
#include "core/games/hytale/hytale.h"
#include "core/games/hytale/npc/ids.h"
#include "core/games/hytale/npc/language.h"
#include "core/games/hytale/npc/spawns.h"
#include "core/games/hytale/npc/views.h"
#include "core/games/links/naming.h"

#include <algorithm>

namespace bestiary::hytale {
namespace {

/// One that many creatures name, so that naming it makes it no part of any.
FileKind sharedKind(const Text &label, const Store &store) {
    FileKind kind = storeKind(label, store);
    kind.isPartWhenNamed = false;
    return kind;
}

/// One that the game reads as it does a model definition.
FileKind withSchema(FileKind kind, const Schema &(*schema)(), void (*rules)(const Subject &, Report &)) {
    kind.schema = schema;
    kind.dialect = json::Dialect::Standard;
    kind.findReferences = nullptr;
    kind.check = [schema, rules](const Snapshot &files, const Pack &pack, const QString &file) {
        const auto document = files.json(file);
        Report report(file, *document, &schema().root());
        if (report.checkSyntax(Report::Comments::Refused)) {
            checkAgainstSchema(schema().root(), References(Assets(files, pack)), report);
            if (rules)
                rules({files, {pack, file}}, report);
        }
        return withoutNoteKeys(report.finish());
    };
    return kind;
}

const Schema &flockSchema() {
    static const Schema schema(resourceBytes(":/schemas/hytale/flock.json"));
    return schema;
}

/// A template may take the appearance and the drop list from parameters of any name.
Mentions mentionsInRole(const Snapshot &files, const QString &file) {
    Mentions found = mentionsIn(files, file);
    const Pack alone{&game(), {file.left(file.lastIndexOf(roles.folder) - 1)}};
    const auto role = Role::in(files, alone, file);
    for (const auto &[key, store] :
         {std::pair(Role::appearanceKey, definitions), {Role::dropListKey, dropLists}}) {
        const auto place = role->placeOf(key);
        const json::Node *text = place ? role->own().find(role->through(*place)) : nullptr;
        if (text && !text->string.isEmpty() && std::ranges::count(found, text->span, &Mention::span) == 0)
            found << Mention::ofValue(store.registry, *text);
    }
    return found;
}

/// The id of an asset that is named after the creature `from`, once that is called `to`.
QString followingId(const Store &store, const QString &id, const QString &from, const QString &to) {
    if (from == to)
        return id;
    const QString wanted = Renamer(from, to).path(id);
    return isBuiltIn(store, wanted) ? wanted + "_2" : wanted;
}

bool isNamedAfter(const QString &id, const Creature &creature) {
    return Renamer(creature.id, creature.id).isInName(id);
}

Link linkTo(const Creature &creature, const QString &token, const FileKind &kind, const Store &store,
            const QString &file) {
    Link link{.token = token, .kind = &kind, .file = file};
    if (isNamedAfter(stemOf(file), creature)) {
        link.placeFor = [store = &store, file, from = creature.id](const QString &id) {
            return Place{folderOf(file) + u'/' + followingId(*store, stemOf(file), from, id) + store->suffix};
        };
    }
    return link;
}

/// Whether the key of its name follows the role to another id.
bool hasUsualKey(const Role &role, const Creature &creature) {
    return role.text(Role::nameKey) == usualNameKey(role.id()) && isNamedAfter(role.id(), creature) &&
           !isBuiltIn(roles, role.id());
}

void addNames(const Subject &creature, const Role &role, const QString &token, Links &links) {
    const Creature &own = creature.creature;
    const QMap<QString, Place> places = placesOfText(creature.files, own.pack, role.text(Role::nameKey));
    for (auto place = places.cbegin(); place != places.cend(); ++place) {
        if (place->file.isEmpty() || std::ranges::count(links, *place, &Link::place) > 0)
            continue;
        links << Link{.token = token,
                      .kind = &languageKind(),
                      .file = place->file,
                      .within = place->within,
                      .slot = place.key()};
        if (hasUsualKey(role, own)) {
            links.last().placeFor = [own, roleId = role.id(), language = place.key()](const QString &id) {
                return placeForText(own.pack, usualNameKey(followingId(roles, roleId, own.id, id)), language);
            };
        }
    }
}

} // namespace

const Schema &roleSchema() {
    static const Schema schema(resourceBytes(":/schemas/hytale/role.json"));
    return schema;
}

const Schema &spawnSchema() {
    static const Schema schema(resourceBytes(":/schemas/hytale/spawn.json"));
    return schema;
}

const Schema &dropListSchema() {
    static const Schema schema(resourceBytes(":/schemas/hytale/drop-list.json"));
    return schema;
}

const FileKind &roleKind() {
    static const FileKind kind = [] {
        FileKind role = sharedKind(Text::tr("Role"), roles);
        role.schema = roleSchema;
        role.check = checkRole;
        role.findReferences = mentionsInRole;
        role.values = roleValues;
        return role;
    }();
    return kind;
}

const FileKind &spawnKind() {
    static const FileKind kind = [] {
        FileKind spawn =
            withSchema(sharedKind(Text::tr("World spawn"), worldSpawns), spawnSchema, checkSpawn);
        spawn.goesWithLastEntry = true;
        return spawn;
    }();
    return kind;
}

const FileKind &dropListKind() {
    static const FileKind kind =
        withSchema(storeKind(Text::tr("Drop list"), dropLists), dropListSchema, checkDropList);
    return kind;
}

QList<const FileKind *> npcKinds() {
    static const std::vector<FileKind> named{
        withSchema(sharedKind(Text::tr("Flock"), flocks), flockSchema, nullptr),
        sharedKind(Text::tr("NPC group"), npcGroups),
        sharedKind(Text::tr("Attitude group"), attitudeGroups),
        sharedKind(Text::tr("Environment"), environments),
        sharedKind(Text::tr("Block set"), blockSets),
        sharedKind(Text::tr("Item"), itemAssets)};
    QList<const FileKind *> all{&roleKind(), &spawnKind(), &dropListKind(), &languageKind()};
    for (const FileKind &kind : named)
        all << &kind;
    return all;
}

Links npcLinks(const Subject &creature) {
    const Creature &own = creature.creature;
    const Assets assets(creature.files, own.pack);
    Links links;
    for (const auto &role : rolesOf(creature)) {
        const bool isMain = links.isEmpty();
        links << linkTo(own, isMain ? "@role" : "@roles", roleKind(), roles, role->file());
        addNames(creature, *role, isMain ? "@names" : "", links);
        if (const QString drops = assets.find(dropLists, role->text(Role::dropListKey));
            !drops.isEmpty() && std::ranges::count(links, drops, &Link::file) == 0)
            links << Link{.token = isMain ? "@drops" : "", .kind = &dropListKind(), .file = drops};
        // It stays with its creature while a slip keeps it from parsing.
        if (const QString spawn = assets.find(worldSpawns, "Spawns_" + role->id());
            own.pack.holds(spawn) && creature.files.json(spawn)->error)
            links << linkTo(own, "@spawns", spawnKind(), worldSpawns, spawn);
    }
    for (const Spawn &spawn : spawnsOf(creature)) {
        links << (spawn.isAlone ? linkTo(own, "@spawns", spawnKind(), worldSpawns, spawn.file)
                                : Link{.token = "@spawns",
                                       .kind = &spawnKind(),
                                       .file = spawn.file,
                                       .within = spawn.entry});
    }
    return links;
}

QByteArray withRenamedNameKeys(const Subject &creature, const QString &newId, QByteArray text) {
    const auto inFile = [](const QString &role) { return usualNameKey(role).section(u'.', 1).toUtf8(); };
    for (const auto &role : rolesOf(creature)) {
        if (hasUsualKey(*role, creature.creature))
            text.replace(inFile(role->id()),
                         inFile(followingId(roles, role->id(), creature.creature.id, newId)));
    }
    return text;
}

} // namespace bestiary::hytale
