#include "core/operations/check.h"

#include "core/base/interruption.h"
#include "core/games/common/picture_checks.h"
#include "core/games/links/kind_checks.h"
#include "core/model/animation/idle.h"
#include "core/operations/advice.h"
#include "core/operations/left_out.h"
#include "core/pack/archive.h"
#include "core/pack/portable.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <algorithm>

namespace bestiary {
namespace {

/// What opens here, but would trouble the game.
Diagnostics notesOnArchive(const QString &path, const Archive &archive) {
    Diagnostics notes;
    const auto note = [&](const QStringList &names, const char *code, const Text &message) {
        if (!names.isEmpty())
            notes << aboutFile(path, Severity::Warning, code, message.arg(names.first().left(200)));
    };
    note(archive.flaws().backslashed, "archive-backslashes",
         Text::tr("The archive's paths have backslashes, as in “%1”, and the game finds only those with “/”. "
                  "Export makes archives that load."));
    note(archive.flaws().escaping, "archive-unsafe-entry",
         Text::tr("Entries such as “%1” would lead out of the pack when unpacked. They are not read."));
    // Games pass over __MACOSX and .DS_Store, but these twins lie among the real files and end like them.
    QStringList twins = archive.names();
    twins.removeIf([](const QString &name) {
        return !name.endsWith(".json") || !fileNameOf(name).startsWith("._") || name.contains("__MACOSX/");
    });
    note(twins, "archive-litter",
         Text::tr("macOS has added files such as “%1”, which the game will try to read as JSON. Export "
                  "leaves them out."));
    return notes;
}

Diagnostics notesOnNames(const Snapshot &files, const QString &root) {
    constexpr qsizetype mostReported = 50;
    QStringList paths = files.files(root);
    for (QString &path : paths)
        path = pathWithin(path, root);
    Diagnostics notes;
    for (const auto &[path, message] : nameFaultsIn(paths).mid(0, mostReported))
        notes << aboutFile(root + u'/' + path, Severity::Warning, "unportable-name", message);
    return notes;
}

} // namespace

Diagnostics checkCreature(const Snapshot &files, const Creature &creature) {
    return *files.remembered<Diagnostics>(
        "creature" + creature.pack.key() + creature.file, [&](const Snapshot &current) {
            const Subject subject(current, creature);
            Diagnostics verdict = subject.game().rules().check(subject) + checkLinkedFiles(subject);
            if (subject.document->error)
                return verdict;
            Appearance::Look look = subject.game().appearance().look(subject, standingOnly);
            look.problems.removeIf(
                [&](const Diagnostic &problem) { return !creature.pack.holds(problem.file); });
            return verdict + look.problems + checkPictures(subject) +
                   adviceFromModel(subject, look.figure, verdict);
        });
}

Diagnostics checkPackFiles(const Snapshot &files, const Pack &pack) {
    if (pack.isLoose || pack.isLibrary)
        return {};
    Diagnostics all = *files.remembered<Diagnostics>("pack" + pack.key(), [&](const Snapshot &current) {
        return tidied(pack.game->rules().checkPack(current, pack) + checkFilesOfKinds(current, pack));
    });
    for (const QString &root : pack.roots) {
        all += *files.remembered<Diagnostics>(
            "names" + root, [&](const Snapshot &current) { return notesOnNames(current, root); });
        const Source *source = files.sourceOf(root);
        if (source && source->isArchive())
            all += notesOnArchive(source->archivePath(), *source->archive());
        all += checkUnlisted(files, pack, root);
    }
    return all;
}

Checked checkTogether(const Snapshot &files, const QList<Creature> &creatures, const QList<Pack> &packs,
                      Progress *progress) {
    if (progress)
        progress->total += int(creatures.size());
    const auto attempt = [progress](const std::function<void()> &check) {
        if (progress)
            unlessCancelled(*progress, check);
        else
            check();
    };
    // Callers are themselves tasks of the global pool. Were they to wait on it, they could fill it and never
    // end.
    QThreadPool pool;
    QList<QFuture<Diagnostics>> packProblems;
    for (const Pack &pack : packs)
        packProblems << QtConcurrent::run(&pool, [&, pack] {
            Diagnostics problems;
            attempt([&] { problems = checkPackFiles(files, pack); });
            return problems;
        });
    std::vector<CreatureStatus> statuses(size_t(creatures.size()));
    std::atomic<qsizetype> left = creatures.size();
    // From the end, since a pack's own files are checked from the start, and so the two read different
    // models.
    const auto work = [&] {
        for (qsizetype index = --left; index >= 0; index = --left) {
            const Creature &creature = creatures[index];
            CreatureStatus &status = statuses[size_t(index)] = {creature};
            if (progress && progress->cancelled)
                continue;
            status.name = creature.pack.game->layout().captionOf(files, creature).toString();
            if (!creature.pack.isLibrary)
                attempt([&] { status.problems = checkCreature(files, creature); });
            if (progress)
                ++progress->done;
        }
    };
    for (int worker = 0; worker < pool.maxThreadCount(); ++worker)
        pool.start(work);
    pool.waitForDone();
    Checked result{{std::make_move_iterator(statuses.begin()), std::make_move_iterator(statuses.end())}};
    for (const QFuture<Diagnostics> &problems : std::as_const(packProblems))
        result.packProblems << problems.result();
    return result;
}

PackStatus checkPack(const Snapshot &files, const Pack &pack, Progress *progress) {
    const Layout &layout = pack.game->layout();
    QList<Creature> creatures = layout.creatures(files, pack);
    creatures.removeIf([&](const Creature &creature) { return !files.exists(creature.file); });
    const Checked checked = checkTogether(files, creatures, {pack}, progress);
    return {pack, layout.nameOf(files, pack), checked.creatures, checked.packProblems.first()};
}

Diagnostics PackStatus::allProblems() const {
    Diagnostics all = otherProblems;
    for (const CreatureStatus &status : creatures)
        all += status.problems;
    return tidied(all);
}

Diagnostics tidied(Diagnostics diagnostics) {
    std::ranges::stable_sort(
        diagnostics, {}, [](const Diagnostic &one) { return std::tie(one.file, one.span.begin, one.code); });
    const auto same = [](const Diagnostic &a, const Diagnostic &b) {
        return a.file == b.file && a.span == b.span && a.pointer == b.pointer && a.message == b.message;
    };
    diagnostics.erase(std::unique(diagnostics.begin(), diagnostics.end(), same), diagnostics.end());
    return diagnostics;
}

} // namespace bestiary
