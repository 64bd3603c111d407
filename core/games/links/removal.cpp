#include "core/games/links/removal.h"

#include "core/games/game.h"
#include "core/games/links/entries.h"
#include "core/games/links/index.h"
#include "core/games/links/leftovers.h"
#include "core/games/links/list_entries.h"
#include "core/games/links/sharing.h"
#include "core/games/links/twins.h"

#include <algorithm>

namespace bestiary {
namespace {

/// Whether another file, or the game itself, defines the same creature, and so still needs its parts.
bool hasNamesake(const Subject &creature) {
    const Creature &own = creature.creature;
    const QStringList parts = filesOf(creature);
    const Index index(creature.files, own.pack);
    return creature.game().files().hasOwnCreature(own.id) ||
           std::ranges::any_of(creature.game().layout().creatures(creature.files, own.pack),
                               [&](const Creature &other) {
                                   return other.id == own.id && !parts.contains(other.file) &&
                                          index.kindOf(other.file) == index.kindOf(own.file);
                               });
}

/// The whole files among its parts that nothing else needs, in the order of its links.
Links ownParts(const Subject &creature) {
    Links own;
    QStringList staying;
    Links stayingEntries;
    for (const Link &link : hasNamesake(creature) ? Links() : *linksOf(creature)) {
        if (link.isEntry() && isEntryShared(creature, link))
            stayingEntries << link;
        if (link.isEntry() || !creature.files.exists(link.file) ||
            std::ranges::count(own, link.file, &Link::file) > 0)
            continue;
        const auto stays = [&](const Mention &reference) {
            return staying.contains(reference.file) ||
                   std::ranges::any_of(stayingEntries, [&](const Link &entry) {
                       return standsIn(creature.files, entry, reference);
                   });
        };
        if (whyShared(creature, link.file).isEmpty() && std::ranges::none_of(link.references, stays))
            own << link;
        else if (creature.creature.pack.holds(link.file))
            staying << link.file;
    }
    return own;
}

} // namespace

ChangeSet removal(const Subject &creature, const QStringList &alsoFiles) {
    const Pack &pack = creature.creature.pack;
    QStringList deleted = QStringList{creature.creature.file} + twinsOf(creature, creature.creature.file);
    for (const Link &link : ownParts(creature)) {
        if (link.placeFor)
            deleted << link.file;
    }
    deleted += alsoFiles;
    ChangeSet result{Text::tr("Delete %1").arg(creature.creature.id)};
    for (const QString &file : std::as_const(deleted))
        result.changes << Change{file, DeleteFile{}};
    const Links links = hasNamesake(creature) ? Links() : inListOrder(*linksOf(creature));
    for (auto link = links.crbegin(); link != links.crend(); ++link) {
        if (link->isEntry() && pack.holds(link->file) &&
            link->kind->entry(creature.files, link->file, link->within) && !isEntryShared(creature, *link)) {
            result.changes << link->kind->settingEntry(link->file, link->within, std::nullopt);
            if (link->kind->goesWithLastEntry)
                result.changes << droppingIfEmptied(*link->kind, link->file, link->within.parent());
        }
    }
    QStringList told = deleted + filesOf(creature);
    for (const Mention &reference : Index(creature.files, pack).referencesTo(creature.creature.file)) {
        if (!told.contains(reference.file))
            result.notes << Text::tr("%1 still names “%2”.")
                                .arg(pack.relativePath(reference.file))
                                .arg(reference.text);
        told << reference.file;
    }
    QMap<QString, QByteArray> others; // Such as functions, which no kind looks into.
    for (const QString &file : hasNamesake(creature) ? QStringList() : textFilesOf(creature.files, pack)) {
        if (!told.contains(file))
            others.insert(file, creature.files.read(file).valueOr({}));
    }
    result.notes += notesOnLeftovers(pack, others, {creature.creature.id});
    return result;
}

QStringList filesOnlyUsedBy(const Subject &creature) {
    QStringList paths;
    for (const Link &link : ownParts(creature)) {
        if (!link.placeFor && !twinsOf(creature, creature.creature.file).contains(link.file))
            paths << link.file;
    }
    return paths;
}

} // namespace bestiary
