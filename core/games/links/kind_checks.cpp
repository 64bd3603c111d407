#include "core/games/links/kind_checks.h"

#include "core/games/game.h"
#include "core/games/links/index.h"
#include "core/json/footprint.h"
#include "core/pack/memory_budget.h"

#include <algorithm>

namespace bestiary {
namespace {

/// For a kind of which the last path wins, so that it is known which file the game uses, be it a library's.
Diagnostics checkReplaced(const Snapshot &files, const Pack &pack, const FileKind &kind) {
    const Index index(files, pack);
    Diagnostics problems;
    for (const QString &registry : kind.defines) {
        for (const Mentions &rivals : index.definitions(registry)) {
            const Mention &winner = rivals.last();
            const auto loser = std::ranges::find_if(rivals, [&](const Mention &rival) {
                return rival.file != winner.file && pack.holds(rival.file);
            });
            for (const Mention &definition : loser == rivals.end() ? Mentions() : rivals) {
                if (!pack.holds(definition.file) || index.kindOf(definition.file) != &kind)
                    continue;
                const bool wins = definition.file == winner.file;
                const Text message =
                    wins
                        ? Text::tr("%1 defines “%2” too. The game uses this one, whose path sorts last.")
                        : Text::tr(
                              "%1 defines “%2” too, and its path sorts last, so players never see this one.");
                const auto document = kind.document(files, definition.file);
                Report report(definition.file, *document);
                report.warning(
                    "duplicate-identifier", document->pointerAt(definition.span.begin),
                    message.arg(pack.relativePath(wins ? loser->file : winner.file)).arg(definition.text));
                problems += report.finish();
            }
        }
    }
    return problems;
}

/// Alternatives of a pack, such as sub-packs, may define an id again: that is what they are for.
Diagnostics checkDuplicates(const Snapshot &files, const Pack &pack, const FileKind &kind) {
    if (kind.lastPathWins)
        return checkReplaced(files, pack, kind);
    const Index index(files, pack);
    QMap<QStringList, Mentions> byId;
    for (const QString &file : index.ownFilesOf(kind)) {
        const QString root = index.positionOf(file).root;
        for (const Mention &definition : index.definitionsIn(file)) {
            Mentions &rivals = byId[{root, definition.registry, definition.id}];
            if (kind.defines.contains(definition.registry) &&
                (rivals.isEmpty() || rivals.last().file != file))
                rivals << definition;
        }
    }
    Diagnostics problems;
    for (const Mentions &rivals : std::as_const(byId)) {
        for (const Mention &definition : rivals.size() > 1 ? rivals : Mentions()) {
            const auto document = kind.document(files, definition.file);
            Report report(definition.file, *document);
            report.warning("duplicate-identifier", document->pointerAt(definition.span.begin),
                           Text::tr("%1 defines “%2” too, and the game uses only one of them.")
                               .arg(pack.relativePath(rivals[definition.file == rivals[0].file ? 1 : 0].file))
                               .arg(definition.text));
            problems += report.finish();
        }
    }
    return problems;
}

} // namespace

Diagnostics withAffordableFixes(const Snapshot &files, const QString &file, Diagnostics problems) {
    qint64 bytes = 0;
    for (const Diagnostic &problem : std::as_const(problems)) {
        for (const Change &change : problem.fix.changes) {
            if (const auto *retype = std::get_if<Retype>(&change.action)) {
                bytes = std::max<qint64>(bytes, retype->basis.size()); // They all share it.
                for (const json::Splice &splice : retype->splices)
                    bytes += splice.replacement.size();
            }
        }
    }
    if (bytes > 0 && !reserveMemory(files, file, "fixes", bytes)) {
        for (Diagnostic &problem : problems)
            problem.fix = {};
    }
    return problems;
}

Diagnostics syntaxOf(const Snapshot &files, const QString &file, json::Dialect dialect) {
    // Parsed apart from Snapshot::json(), which would keep the trees of large models alive.
    return *files.remembered<Diagnostics>(
        "syntax" + QString::number(int(dialect)) + file, [&](const Snapshot &current) -> Diagnostics {
            const auto bytes = current.read(file);
            if (!bytes)
                return {aboutFile(file, Severity::Error, "unreadable", bytes.failure().message)};
            const auto document = json::parseForMistakes(*bytes, dialect);
            Report report(file, document);
            report.checkSyntax(Report::Comments::Allowed);
            return withAffordableFixes(current, file, report.finish());
        });
}

Diagnostics checkFile(const Snapshot &files, const Pack &pack, const FileKind &kind, const QString &file) {
    if (kind.check)
        return *files.remembered<Diagnostics>("checked" + pack.key() + file, [&](const Snapshot &current) {
            return kind.check(current, pack, file);
        });
    if (!kind.schema && !kind.rules)
        return kind.format == FileKind::Format::Json ? syntaxOf(files, file, kind.dialect) : Diagnostics();
    return *files.remembered<Diagnostics>("checked" + pack.key() + file, [&](const Snapshot &current) {
        const Subject subject(current, {pack, file});
        const auto document = kind.document(current, file);
        Report report(file, *document, &kind.root());
        if (!report.checkSyntax(kind.comments))
            return report.finish();
        if (kind.schema)
            checkAgainstSchema(kind.root(), *pack.game->vocabulary(current, pack, file), report,
                               kind.checking);
        if (kind.rules)
            kind.rules(subject, report);
        return report.finish();
    });
}

Diagnostics checkLinkedFiles(const Subject &creature) {
    const Pack &pack = creature.creature.pack;
    Diagnostics all;
    QList<Place> seen;
    for (const Link &link : *linksOf(creature)) {
        if (link.kind->isCreature || !pack.holds(link.file) || !creature.files.exists(link.file) ||
            seen.contains(link.place()))
            continue;
        seen << link.place();
        for (const Diagnostic &problem : checkFile(creature.files, pack, *link.kind, link.file)) {
            if (link.within.contains(problem.pointer))
                all << problem;
        }
    }
    return all;
}

Diagnostics checkFilesOfKind(const Snapshot &files, const Pack &pack, const FileKind &kind) {
    const QString key = "kind" + pack.key() + QString::number(pack.game->files().kinds().indexOf(&kind));
    return *files.remembered<Diagnostics>(key, [&](const Snapshot &current) {
        Diagnostics problems = kind.warnsOfDuplicates ? checkDuplicates(current, pack, kind) : Diagnostics();
        for (const QString &file : kind.isCreature ? QStringList() : Index(current, pack).ownFilesOf(kind))
            problems += checkFile(current, pack, kind, file);
        return problems;
    });
}

} // namespace bestiary
