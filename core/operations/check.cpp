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

#include <algorithm>
#include <atomic>
#include <map>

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

Diagnostics notesOnRoot(const Snapshot &files, const Pack &pack, const QString &root) {
    Diagnostics all = *files.remembered<Diagnostics>(
        "names" + root, [&](const Snapshot &current) { return notesOnNames(current, root); });
    if (const Source *source = files.sourceOf(root); source && source->isArchive())
        all += notesOnArchive(source->archivePath(), *source->archive());
    return all + checkUnlisted(files, pack, root);
}

/// The checks of a pack apart from its creatures. Each is remembered by itself, and they may run side by
/// side.
std::vector<std::function<Diagnostics()>> partsOfPackCheck(const Snapshot &files, const Pack &pack) {
    std::vector<std::function<Diagnostics()>> parts;
    if (pack.isLoose || pack.isLibrary)
        return parts;
    parts.emplace_back([&] {
        return *files.remembered<Diagnostics>("pack" + pack.key(), [&](const Snapshot &current) {
            return pack.game->rules().checkPack(current, pack);
        });
    });
    for (const FileKind *kind : pack.game->files().kinds())
        parts.emplace_back([&, kind] { return checkFilesOfKind(files, pack, *kind); });
    for (const QString &root : pack.roots)
        parts.emplace_back([&] { return notesOnRoot(files, pack, root); });
    return parts;
}

/// Jobs that need the same indexes, such as those of one pack.
struct Queue {
    std::vector<std::function<void()>> jobs;
    std::atomic<size_t> next = 0;
};

/// Each worker begins with a queue of its own, so that two do not make one index at once, and then helps
/// with the others.
void runOnEveryCore(const std::vector<Queue *> &queues, const Progress *progress) {
    // Callers are themselves tasks of the global pool. Were they to wait on it, they could fill it and never
    // end.
    QThreadPool pool;
    pool.setStackSize(QThreadPool::globalInstance()->stackSize());
    const auto work = [&](size_t first) {
        for (size_t turn = 0; turn < queues.size(); ++turn) {
            Queue &queue = *queues[(first + turn) % queues.size()];
            for (size_t job = queue.next++; job < queue.jobs.size() && !(progress && progress->cancelled);
                 job = queue.next++)
                queue.jobs[job]();
        }
    };
    for (size_t worker = 0; worker < size_t(pool.maxThreadCount()); ++worker) {
        pool.start([&, worker] {
            if (progress)
                unlessCancelled(*progress, [&] { work(worker); });
            else
                work(worker);
        });
    }
    pool.waitForDone();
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

Checked checkTogether(const Snapshot &files, const QList<Creature> &creatures, const QList<Pack> &packs,
                      Progress *progress) {
    if (progress)
        progress->total += int(creatures.size());
    Checked result;
    for (const Creature &creature : creatures)
        result.creatures << CreatureStatus{creature};
    // Creatures go first. Each reads its model, which the check of the pack's files then need not read again.
    std::map<QString, Queue> byPack;
    for (CreatureStatus &status : result.creatures) {
        byPack[status.creature.pack.key()].jobs.emplace_back([&] {
            const Creature &creature = status.creature;
            status.name = creature.pack.game->layout().captionOf(files, creature).toString();
            if (!creature.pack.isLibrary)
                status.problems = checkCreature(files, creature);
            if (progress)
                ++progress->done;
        });
    }
    std::vector<std::vector<Diagnostics>> found(size_t(packs.size()));
    for (size_t index = 0; const Pack &pack : packs) {
        const auto parts = partsOfPackCheck(files, pack);
        std::vector<Diagnostics> &own = found[index++];
        own.resize(parts.size());
        for (size_t part = 0; part < parts.size(); ++part)
            byPack[pack.key()].jobs.emplace_back([&own, part, check = parts[part]] { own[part] = check(); });
    }
    std::vector<Queue *> queues;
    queues.reserve(byPack.size());
    for (auto &[key, queue] : byPack)
        queues.push_back(&queue);
    runOnEveryCore(queues, progress);

    for (const std::vector<Diagnostics> &parts : found) {
        Diagnostics all;
        for (const Diagnostics &part : parts)
            all += part;
        result.packProblems << tidied(all);
    }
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
