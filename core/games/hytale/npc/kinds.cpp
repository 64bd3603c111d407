#include "core/games/hytale/npc/kinds.h"

#include "core/games/hytale/asset_kinds.h"
#include "core/games/hytale/definition/references.h"
#include "core/games/hytale/hytale.h"
#include "core/games/hytale/npc/ids.h"
#include "core/games/hytale/npc/views.h"

#include "core/games/hytale/npc/role.h"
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

} // namespace bestiary::hytale
