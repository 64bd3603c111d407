#include "core/games/links/sharing.h"

#include "core/games/game.h"
#include "core/games/links/entries.h"
#include "core/games/links/index.h"
#include "core/games/links/relocation.h"
#include "core/games/links/twins.h"

#include <algorithm>

namespace bestiary {
namespace {

/// A file that could refer to `file`, but does not parse and has its name somewhere in it.
QString brokenFileNaming(const Snapshot &files, const Creature &creature, const QString &file) {
    const QByteArray name = fileNameOf(file).section(u'.', 0, 0).toUtf8();
    const Index index(files, creature.pack);
    for (const FileKind *kind : creature.pack.game->files().kinds()) {
        for (const QString &other :
             kind->schema || kind->isCreature ? index.ownFilesOf(*kind) : QStringList()) {
            if (other == file || other == creature.file)
                continue;
            if (const auto document = kind->document(files, other);
                document->error && document->text.contains(name))
                return other;
        }
    }
    return {};
}

/// Who else uses a file takes a walk through the pack, and forms ask at every key. So the walk reads neither
/// that file nor the creature's, and its result outlasts an edit of either.
template <typename T>
T rememberedAbout(const char *what, const Subject &creature, const QString &file,
                  const std::function<T(const Snapshot &)> &walk) {
    const Creature &own = creature.creature;
    return *creature.files.remembered<T>(what + own.pack.key() + own.file + u'\n' + own.id + u'\n' + file,
                                         walk);
}

bool uses(const Snapshot &files, const Creature &creature, const QString &file) {
    return std::ranges::count(*linksOf({files, creature}), file, &Link::file) > 0;
}

QString textAt(const json::Document &document, const json::Pointer &pointer) {
    const json::Node *value = document.root.find(pointer);
    return value ? value->string : QString();
}

/// Has the creature's own files of the link's kind include `target` where they include the link's file, as
/// one loot table does another.
QList<Change> includingInstead(const Subject &creature, const Link &link, const QString &target) {
    const Index index(creature.files, creature.creature.pack);
    const QString &registry = link.kind->pathRegistry;
    const QString written = textAt(*creature.document, link.namedAt.first());
    const QString old = index.resolved({registry, written}, creature.creature.file).id;
    const QByteArray fresh = json::quoted(index.pathIdOf(target).value(0).text);
    const auto links = linksOf(creature);
    QList<Change> changes;
    for (const Link &other : *links) {
        if (other.kind != link.kind || other.file == link.file || !creature.files.exists(other.file))
            continue;
        const auto document = other.kind->document(creature.files, other.file);
        for (const Mention &reference : index.referencesIn(other.file)) {
            if (reference.registry == registry && reference.id == old &&
                whyShared(creature, other.file).isEmpty())
                changes << Change{other.file, json::Set{document->pointerAt(reference.span.begin), fresh},
                                  &other.kind->root()};
        }
    }
    return changes;
}

/// The steps that give the creature the file `target` in place of the link's.
ChangeSet takingOver(const Subject &creature, const Link &link, const QString &target) {
    const bool exists = creature.files.exists(link.file) && !link.isEntry();
    if (exists && !link.placeFor && link.namedAt.isEmpty())
        return ownCopy(creature, link.file, target);
    const QByteArray blank = link.blank.isEmpty() ? link.kind->blank : link.blank;
    ChangeSet result{{},
                     {{target, WriteFile{exists ? creature.files.read(link.file).valueOr(blank) : blank}}}};
    for (const QString &twin : exists ? twinsOf(creature, link.file) : QStringList())
        result.changes << Change{placeOfTwin(creature, twin, target),
                                 WriteFile{creature.files.read(twin).valueOr(blank)}};
    if (!link.namedAt.isEmpty())
        result.changes += includingInstead(creature, link, target);
    const Schema &schema = creature.game().schema();
    for (const json::Pointer &pointer : link.namedAt) {
        const Field *field = schema.fieldAt(creature.document->root, pointer);
        const QString id = Index(creature.files, creature.creature.pack).pathIdOf(target).value(0).text;
        const json::Set naming{pointer, json::quoted(field && field->isTag ? u'#' + id : id)};
        result.changes << Change{creature.creature.file, naming, &schema.root()};
        for (const QString &twin : twinsOf(creature, creature.creature.file)) {
            if (const auto other = creature.creature.pack.document(creature.files, twin);
                !other->error && textAt(*other, pointer) == textAt(*creature.document, pointer))
                result.changes << Change{twin, naming, &schema.root()};
        }
    }
    return result;
}

/// The file that an edit goes into.
Result<QString> targetOf(const Subject &creature, const Link &link, EditFor whom) {
    const Snapshot &files = creature.files;
    const bool isOurs = creature.creature.pack.holds(link.file) && files.exists(link.file);
    const Text why =
        isOurs && !link.isEntry() && whom != EditFor::All ? whyShared(creature, link.file) : Text();
    if (isOurs && why.isEmpty())
        return link.file;
    if (isOurs && link.placeFor) // A copy would have the same id, and so be no more its own.
        return Failure{why};
    const QString target =
        link.placeFor ? link.placeFor(creature.creature.id).file : placeOfOwnCopy(creature, link);
    if (target.isEmpty())
        return Failure{Text::tr("The pack has no place for this file.")};
    return target;
}

} // namespace

QList<Creature> usersOf(const Snapshot &files, const Pack &pack, const QString &file) {
    QList<Creature> users = file.isEmpty() ? QList<Creature>() : pack.game->layout().creatures(files, pack);
    users.removeIf([&](const Creature &creature) { return !uses(files, creature, file); });
    return users;
}

QList<Creature> otherUsersOf(const Subject &creature, const QString &file) {
    const Creature &own = creature.creature;
    if (file.isEmpty())
        return {};
    return rememberedAbout<QList<Creature>>("users", creature, file, [&](const Snapshot &files) {
        QList<Creature> users = creature.game().layout().creatures(files, own.pack);
        // An alternative of the pack, such as a sub-pack, may define the same creature again.
        users.removeIf([&](const Creature &user) { return user.id == own.id || !uses(files, user, file); });
        return users;
    });
}

Text whyShared(const Subject &creature, const QString &file) {
    const Pack &pack = creature.creature.pack;
    if (!creature.files.isWritable(file) || !pack.holds(file))
        return Text::tr("%1 is read-only.").arg(fileNameOf(file));
    const auto links = linksOf(creature);
    const auto link = std::ranges::find(*links, file, &Link::file);
    if (link != links->end() && !link->whyShared.isEmpty())
        return link->whyShared;

    constexpr qsizetype mostNamed = 3;
    QStringList users;
    const auto others = otherUsersOf(creature, file);
    for (const Creature &user : others.mid(0, mostNamed))
        users << creature.game().layout().nameOf(creature.files, user);
    const auto referring = [&](const Snapshot &files) {
        return Index(files, pack).referencesTo(file, creature.creature.file);
    };
    for (const Mention &reference :
         users.isEmpty() ? rememberedAbout<Mentions>("referrers", creature, file, referring) : Mentions()) {
        const auto holdsIt = [&](const Link &own) { return standsIn(creature.files, own, reference); };
        if (std::ranges::none_of(*links, holdsIt))
            users << fileNameOf(reference.file);
    }
    users.removeDuplicates();
    if (!users.isEmpty()) {
        const Text named = Text::verbatim(users.mid(0, mostNamed).join(", "));
        const qsizetype rest = std::max(others.size(), users.size()) - mostNamed;
        return Text::tr("%1 is also used by %2.")
            .arg(fileNameOf(file))
            .arg(rest > 0 ? Text::tr("%1 and %n more", nullptr, rest).arg(named) : named);
    }
    // A part that the game finds by this creature's id is its own, whatever else has its name.
    const bool isById = link != links->end() && link->placeFor;
    const auto naming = [&](const Snapshot &files) {
        return brokenFileNaming(files, creature.creature, file);
    };
    const QString broken = isById ? QString() : rememberedAbout<QString>("broken", creature, file, naming);
    return broken.isEmpty() ? Text()
                            : Text::tr("%1 may also be used by %2, which cannot be read.")
                                  .arg(fileNameOf(file))
                                  .arg(fileNameOf(broken));
}

ChangeSet editing(const Subject &creature, const Link &link, const QList<json::Edit> &edits, EditFor whom) {
    const auto target = targetOf(creature, link, whom);
    if (!target)
        return ChangeSet::refused(target.failure().message);
    ChangeSet result;
    if (!creature.files.exists(*target)) {
        const auto once = [which = creature.creature, link, file = *target](const Snapshot &files) {
            return files.exists(file) ? ChangeSet() : takingOver({files, which}, link, file);
        };
        result.changes << Change{*target, Deferred{once}};
        if (!link.placeFor && creature.files.exists(link.file))
            result.notes << Text::tr("%1 This creature now has its own copy, %2.")
                                .arg(whyShared(creature, link.file))
                                .arg(fileNameOf(*target));
    }
    for (const json::Edit &edit : edits)
        result.changes << Change{*target, edit, &link.kind->root()};
    return result;
}

} // namespace bestiary
