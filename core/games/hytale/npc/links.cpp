#include "core/games/hytale/npc/links.h"

#include "core/games/hytale/npc/ids.h"
#include "core/games/hytale/npc/kinds.h"
#include "core/games/hytale/npc/language.h"
#include "core/games/hytale/npc/role.h"
#include "core/games/hytale/npc/spawns.h"
#include "core/games/links/naming.h"
#include "core/pack/files.h"

#include <algorithm>

namespace bestiary::hytale {
namespace {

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
