#include "core/games/links/relocation.h"

#include "core/games/game.h"
#include "core/games/links/entries.h"
#include "core/games/links/free_names.h"
#include "core/games/links/index.h"
#include "core/games/links/leftovers.h"
#include "core/games/links/naming.h"
#include "core/games/links/sharing.h"
#include "core/games/links/twins.h"

#include <QRegularExpression>

#include <algorithm>

namespace bestiary {
namespace {

QString keyOf(const Mention &mention) {
    return mention.registry + u'\n' + mention.id;
}

ChangeSet carriedEntry(const Snapshot &files, const Link &link, const Place &to, bool moves) {
    const FileKind &kind = *link.kind;
    const Content entry = kind.entry(files, link.file, link.within);
    if (!entry || to.file.isEmpty() || to == link.place())
        return {};
    // Where it can, it keeps its line and the comments around it.
    if (moves && !kind.write && to.file == link.file && to.within.parent() == link.within.parent())
        return {{},
                {kind.settingEntry(to.file, to.within, std::nullopt),
                 {link.file, json::RenameKey{link.within, to.within.last()}, &kind.root()}}};
    ChangeSet result{{}, {kind.settingEntry(to.file, to.within, entry)}};
    if (moves)
        result.changes << kind.settingEntry(link.file, link.within, std::nullopt);
    return result;
}

/// Takes files to new places, and rewrites the ids that change by it.
class Relocation {
public:
    enum class Mode { Move, Copy };

    Relocation(const Subject &creature, const QString &id, Mode mode)
        : m_creature(creature),
          m_files(creature.files),
          m_pack(creature.creature.pack),
          m_game(creature.game().files()),
          m_index(m_files, m_pack, m_game.variantOf(m_pack, creature.creature.file)),
          m_links(linksOf(creature)),
          m_renamer(creature.creature.id, id),
          m_id(id),
          m_mode(mode) {}

    /// The creature with all its parts.
    ChangeSet ofCreature(const QString &file) {
        take(m_creature.creature.file, file);
        for (const Link &link : *m_links) {
            if (!link.isEntry() && m_files.exists(link.file) && !m_targets.contains(link.file))
                takeIfItFollows(link);
            else if (link.isEntry() && link.placeFor && (m_mode == Mode::Move || link.isCopied))
                takeEntry(link);
        }
        ChangeSet result{{}, transfers()};
        if (m_mode == Mode::Move) {
            result.changes += rewriting(textFilesOf(m_files, m_pack));
            result.notes = leftovers();
        }
        result.changes += entries();
        return result;
    }

    ChangeSet ofFile(const QString &file, const QString &target) {
        take(file, target);
        QStringList holders;
        for (const Mention &reference : std::ranges::find(*m_links, file, &Link::file)->references) {
            const Text why =
                reference.file == m_creature.creature.file ? Text() : whyShared(m_creature, reference.file);
            if (!why.isEmpty())
                return ChangeSet::refused(
                    Text::tr("It cannot get its own %1. %2").arg(fileNameOf(file)).arg(why));
            holders << reference.file;
        }
        holders.removeDuplicates();
        return {{}, transfers() + rewriting(holders)};
    }

    /// Where the link's file goes under the new name, or `wanted` if that is given, with a number if it is
    /// taken.
    QString freePlaceFor(const Link &link, const QString &wanted = {}) const {
        const Index::Position position = m_index.positionOf(wanted.isEmpty() ? link.file : wanted);
        if (!position.pattern)
            return {};
        const QString root = m_pack.holds(position.root)
                                 ? position.root
                                 : m_game.rootsOf(m_files, m_pack, *link.kind).value(0);
        PathPattern::Parts parts = position.parts;
        if (wanted.isEmpty() &&
            (m_mode == Mode::Copy || !m_pack.holds(link.file) || m_renamer.isInName(parts.path)))
            parts = {m_renamer.space(parts.space), m_renamer.path(parts.path)};
        const auto fileAt = [&](const QString &path) {
            return root + u'/' + position.pattern->filled({parts.space, path});
        };
        const auto isTaken = [&](const QString &path) {
            const QString file = fileAt(path);
            if (file == link.file && m_mode == Mode::Move)
                return false;
            // A file that is the game's is not at hand, but one in its place would hide it.
            if (file == link.file && !link.whyShared.isEmpty())
                return true;
            const Mention id = m_index.pathIdOf(file).value(0);
            return m_files.exists(file) || !filesAtSamePath(m_creature, file).isEmpty() ||
                   !m_index.find(*link.kind, pathWithin(file, root)).isEmpty() ||
                   std::ranges::count(m_targets, file) > 0 ||
                   !QStringList{QString(), m_mode == Mode::Move ? link.file : QString()}.contains(
                       m_index.fileOf(id.registry, id.id));
        };
        return root.isEmpty() ? root : fileAt(freeName(parts.path, isTaken));
    }

private:
    void takeIfItFollows(const Link &link) {
        const bool isOurs = m_pack.holds(link.file);
        if (link.placeFor) {
            // A file that has the id inside can stay in its folder. For any other, the path is the id.
            const bool hasIdInside = !link.kind->defines.isEmpty();
            const QString target = hasIdInside ? freePlaceFor(link) : link.placeFor(m_id).file;
            const bool isFree = !m_files.exists(target) || (target == link.file && m_mode == Mode::Move);
            if (!target.isEmpty() && isFree && (m_mode == Mode::Move || link.isCopied))
                take(link.file, target);
            return;
        }
        const auto isTaken = [&](const Mention &reference) {
            return m_targets.contains(reference.file) ||
                   std::ranges::any_of(m_entries, [&](const auto &entry) {
                       return standsIn(m_files, entry.first, reference);
                   });
        };
        const bool follows =
            m_mode == Mode::Move
                ? isOurs && link.whyShared.isEmpty() && otherUsersOf(m_creature, link.file).isEmpty() &&
                      !overridesLibrary(link)
                : isWorthCopying(link) &&
                      (link.references.isEmpty() || std::ranges::any_of(link.references, isTaken));
        if (const QString target = follows ? freePlaceFor(link) : QString(); !target.isEmpty())
            take(link.file, target);
    }

    /// Such a file has its effect by its path, so it has to stay there.
    bool overridesLibrary(const Link &link) const {
        return isInLibrary(m_files, m_pack, pathWithin(link.file, m_index.positionOf(link.file).root));
    }

    bool isWorthCopying(const Link &link) const {
        const GameFiles::Copied copied = m_game.copied();
        const bool isIncluded = std::ranges::any_of(link.references, [&](const Mention &reference) {
            return m_index.kindOf(reference.file) == link.kind;
        });
        if (!link.isCopied || copied == GameFiles::Copied::None)
            return false;
        // A table that another includes is there to be shared.
        return (copied == GameFiles::Copied::All && !isIncluded) ||
               (m_pack.holds(link.file) && m_renamer.isInName(m_index.positionOf(link.file).parts.path));
    }

    void take(const QString &file, const QString &target) {
        m_targets.insert(file, target);
        m_taken << file;
        for (const Mention &definition : m_index.definitionsIn(file)) {
            if (m_renamed.contains(keyOf(definition)))
                continue;
            const QString fresh =
                definition.span.size() == 0 ? m_index.pathIdOf(target).value(0).text : freshIdFor(definition);
            if (!fresh.isEmpty() && fresh != definition.text) {
                m_renamed.insert(keyOf(definition), fresh);
                // A plain word may as well be the name of a bone, so it is no sign of a leftover.
                static const QRegularExpression joint("[.:/]");
                if (definition.text.contains(joint))
                    m_oldIds << definition.text;
            }
        }
        for (const QString &twin : twinsToTake(file)) {
            if (!m_targets.contains(twin))
                take(twin, placeOfTwin(m_creature, twin, target));
        }
    }

    /// An entry that has an id stays if others use it, and never takes the place of another.
    void takeEntry(const Link &link) {
        Place to = link.placeFor(m_id);
        if (const auto definition = definitionOfEntry(m_creature, link)) {
            if (m_mode == Mode::Move && (to == link.place() || isEntryShared(m_creature, link)))
                return;
            Mention fresh = *definition;
            if (!fresh.defaultNamespace.isEmpty())
                fresh.defaultNamespace = m_renamer.space(fresh.defaultNamespace);
            const auto idOf = [&](const QString &key) {
                fresh.text = key;
                return m_index.resolved(fresh, to.file).id;
            };
            const QString key = freeName(to.within.last(), [&](const QString &candidate) {
                return !m_index.fileOf(fresh.registry, idOf(candidate)).isEmpty();
            });
            to.within = to.within.parent() / key;
            m_renamed.insert(keyOf(*definition), idOf(key));
            m_oldIds << definition->id;
        }
        m_entries.append({link, to});
    }

    /// Also those that are listed as creatures, if they are this one in another alternative of the pack.
    QStringList twinsToTake(const QString &file) const {
        if (m_mode == Mode::Copy && !m_game.variantOf(m_pack, m_creature.creature.file).isEmpty())
            return {};
        QStringList twins = filesAtSamePath(m_creature, file);
        twins.removeIf([&](const QString &twin) {
            const auto other = m_creature.game().layout().creatureIn(m_files, m_pack, twin);
            return other && other->id != m_creature.creature.id;
        });
        return twins;
    }

    QString freshIdFor(const Mention &definition) const {
        if (definition.text.compare(m_creature.creature.id, Qt::CaseInsensitive) == 0)
            return m_id;
        if (m_mode == Mode::Move && !m_renamer.isInName(definition.text))
            return {};
        return freeName(m_renamer.identifier(definition.text), [&](const QString &candidate) {
            const Mention wanted = m_index.resolved({definition.registry, candidate}, definition.file);
            const bool isItsOwn = m_mode == Mode::Move && wanted.id == definition.id;
            return !isItsOwn && (std::ranges::count(m_renamed, candidate) > 0 ||
                                 !m_index.fileOf(wanted.registry, wanted.id).isEmpty());
        });
    }

    /// How to write `id` in `file`, leaving out what the author left out in `old` where that still works.
    QString spelling(const Mention &old, const QString &id, const QString &file) const {
        const auto meaningOf = [&](const QString &text) {
            Mention mention = old;
            mention.text = text;
            return m_index.resolved(mention, file).id;
        };
        const QString mark = old.text.startsWith(u'#') ? "#" : "";
        QString text = id;
        const QString suffix = fileNameOf(id).contains(u'.') ? id.mid(id.lastIndexOf(u'.')) : QString();
        if (const QString bare = text.chopped(suffix.size());
            !old.text.endsWith(suffix) && meaningOf(bare) == meaningOf(id))
            text = bare;
        if (const QString bare = text.section(u':', -1);
            !old.text.contains(u':') && meaningOf(bare) == meaningOf(id))
            text = bare;
        return mark + text;
    }

    QByteArray rewritten(const QString &file, const QByteArray &bytes) const {
        // In a move, a file that defines one of the ids again has to go on doing so. Entries
        // get their new ids as they are carried.
        const bool hasEntry =
            std::ranges::any_of(m_entries, [&](const auto &entry) { return entry.first.file == file; });
        const bool redefines = (m_mode == Mode::Move && !hasEntry) || m_targets.contains(file);
        const QString place = m_targets.value(file, file);
        QList<json::Splice> splices;
        for (const Mention &mention :
             m_index.referencesIn(file) + (redefines ? m_index.definitionsIn(file) : Mentions())) {
            // A reference without a namespace may mean something else in the file's new place.
            const bool drifts = place != file && m_index.resolved(mention, place).id != mention.id;
            const bool isSpliced = std::ranges::count(splices, mention.span, &json::Splice::span) > 0;
            if (mention.span.size() == 0 || isSpliced || (!drifts && !m_renamed.contains(keyOf(mention))))
                continue;
            const QByteArray text =
                json::quoted(spelling(mention, m_renamed.value(keyOf(mention), mention.id), place));
            splices << json::Splice{mention.span, mention.isPart ? text.mid(1).chopped(1) : text};
        }
        const QByteArray result = json::spliced(bytes, splices);
        return isTextFile(file) && m_id != m_creature.creature.id
                   ? m_game.renamedInText(m_creature, m_id, result)
                   : result;
    }

    QList<Change> transfers() {
        QList<Change> changes;
        for (const QString &file : std::as_const(m_taken)) {
            const QString target = m_targets[file];
            const auto bytes = m_files.read(file);
            const bool moves = m_mode == Mode::Move && m_pack.holds(file);
            if (moves && target != file)
                changes << Change{file, MoveFile{target}};
            if (!bytes)
                continue;
            m_written.insert(target, rewritten(file, *bytes));
            if (!moves || m_written[target] != *bytes || changes.isEmpty())
                changes << Change{target, WriteFile{m_written[target]}};
        }
        return changes;
    }

    /// Points those of `paths` that stay where they are at the new ids.
    QList<Change> rewriting(const QStringList &paths) {
        QList<Change> changes;
        for (const QString &file : paths) {
            if (m_targets.contains(file))
                continue;
            const QByteArray before = m_files.read(file).valueOr({});
            if (m_written.insert(file, rewritten(file, before)).value() != before)
                changes << Change{file, WriteFile{m_written[file]}};
        }
        return changes;
    }

    /// Carries its entries in files that list many creatures.
    QList<Change> entries() const {
        QList<Change> changes;
        for (const auto &[link, to] : m_entries) {
            if (m_mode == Mode::Copy && !link.kind->defines.isEmpty()) {
                // The copy points to the copies of what the original points to.
                const Snapshot pointing = m_files.overlaid(
                    {{link.file, rewritten(link.file, m_files.read(link.file).valueOr({}))}});
                changes += carriedEntry(pointing, link, to, false).changes;
                continue;
            }
            const bool moves = m_mode == Mode::Move && m_pack.holds(link.file);
            changes << carryingEntry(link, to, moves);
        }
        return changes;
    }

    QList<Text> leftovers() const {
        QMap<QString, QByteArray> texts = m_written;
        for (const Link &link : *m_links) {
            if (link.isEntry() && link.kind->entry(m_files, link.file, link.within))
                texts.remove(link.file); // Its entry is yet to be carried.
        }
        return notesOnLeftovers(m_pack, texts, QStringList{m_creature.creature.id} + m_oldIds);
    }

    const Subject &m_creature;
    const Snapshot &m_files;
    const Pack &m_pack;
    const GameFiles &m_game;
    Index m_index;
    std::shared_ptr<const Links> m_links;
    Renamer m_renamer;
    QString m_id;
    Mode m_mode;
    QStringList m_taken; ///< In order, the creature's own file first.
    QMap<QString, QString> m_targets;
    QList<std::pair<Link, Place>> m_entries; ///< Those that are taken, and where each goes.
    QMap<QString, QString> m_renamed;        ///< New ids, by keyOf() the old.
    QStringList m_oldIds;
    QMap<QString, QByteArray> m_written; ///< What the files that were looked at hold afterwards.
};

} // namespace

ChangeSet renaming(const Subject &creature, const QString &id, const QString &file) {
    ChangeSet result = Relocation(creature, id, Relocation::Mode::Move).ofCreature(file);
    result.label = Text::tr("Rename %1").arg(creature.creature.id);
    return result;
}

ChangeSet duplicating(const Subject &creature, const QString &id, const QString &file) {
    ChangeSet result = Relocation(creature, id, Relocation::Mode::Copy).ofCreature(file);
    result.label = Text::tr("Duplicate %1").arg(creature.creature.id);
    return result;
}

Change carryingEntry(const Link &link, const Place &to, bool moves) {
    return {link.file, Deferred{[=](const Snapshot &files) { return carriedEntry(files, link, to, moves); }}};
}

QString placeOfOwnCopy(const Subject &creature, const Link &link) {
    return Relocation(creature, creature.creature.id, Relocation::Mode::Copy)
        .freePlaceFor(link, link.ownFile);
}

ChangeSet ownCopy(const Subject &creature, const QString &file, const QString &target) {
    if (std::ranges::count(*linksOf(creature), file, &Link::file) == 0)
        return ChangeSet::refused(Text::tr("It has changed in the meantime."));
    return Relocation(creature, creature.creature.id, Relocation::Mode::Copy).ofFile(file, target);
}

} // namespace bestiary
