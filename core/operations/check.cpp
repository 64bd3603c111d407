#include "core/operations/check.h"

#include "core/base/heap.h"
#include "core/base/interruption.h"
#include "core/games/common/picture_checks.h"
#include "core/games/links/kind_checks.h"
#include "core/model/animation/idle.h"
#include "core/operations/advice.h"
#include "core/operations/left_out.h"
#include "core/pack/archive.h"
#include "core/pack/portable.h"

#include <QMutex>
#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <deque>
#include <numeric>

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

/// The check of one pack, which any number of threads may work on.
class PackCheck {
public:
    PackCheck(const Snapshot &files, const Pack &pack, const CreatureFilter &isWanted, Progress *progress)
        : m_files(files),
          m_pack(pack),
          m_isWanted(isWanted),
          m_progress(progress),
          m_parts(partsOfPackCheck(files, pack)),
          m_found(m_parts.size()) {}

    /// Takes jobs until none is left. Creatures go first: each reads its model, which the check of the pack's
    /// files then need not read again.
    void work() {
        listCreatures();
        for (size_t job = m_next++; job < m_creatures.size() + m_parts.size(); job = m_next++) {
            stopIfCancelled();
            if (job < m_creatures.size())
                check(m_creatures[job]);
            else
                m_found[job - m_creatures.size()] = m_parts[job - m_creatures.size()]();
        }
    }

    PackStatus result() const {
        Diagnostics others;
        for (const Diagnostics &part : m_found)
            others += part;
        return {m_pack,
                m_pack.game->layout().nameOf(m_files, m_pack),
                {m_creatures.begin(), m_creatures.end()},
                tidied(others)};
    }

private:
    void listCreatures() {
        const QMutexLocker lock(&m_listing);
        if (std::exchange(m_isListed, true))
            return;
        for (const Creature &creature : m_pack.game->layout().creatures(m_files, m_pack)) {
            if (m_isWanted(creature))
                m_creatures.push_back({creature});
        }
        if (m_progress)
            m_progress->total += int(m_creatures.size());
    }

    void check(CreatureStatus &status) const {
        status.name = m_pack.game->layout().captionOf(m_files, status.creature).toString();
        if (!m_pack.isLibrary)
            status.problems = checkCreature(m_files, status.creature);
        if (m_progress)
            ++m_progress->done;
    }

    const Snapshot &m_files;
    const Pack &m_pack;
    const CreatureFilter &m_isWanted;
    Progress *m_progress;
    std::vector<std::function<Diagnostics()>> m_parts;
    std::vector<Diagnostics> m_found; ///< By each part.
    QMutex m_listing;
    bool m_isListed = false;
    std::vector<CreatureStatus> m_creatures;
    std::atomic<size_t> m_next = 0;
};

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

QList<PackStatus> checkPacks(const Snapshot &files, const QList<Pack> &packs, const CreatureFilter &isWanted,
                             Progress *progress) {
    std::deque<PackCheck> checks;
    for (const Pack &pack : packs)
        checks.emplace_back(files, pack, isWanted, progress);
    // Each worker begins with a pack of its own, so that two do not make one index at once, and then helps
    // with the others.
    const auto work = [&](size_t first) {
        expectMuchAllocation();
        for (size_t turn = 0; turn < checks.size(); ++turn)
            checks[(first + turn) % checks.size()].work();
    };
    // Callers are themselves tasks of the global pool. Were they to wait on it, they could fill it and never
    // end.
    QThreadPool pool;
    pool.setStackSize(QThreadPool::globalInstance()->stackSize());
    for (size_t worker = 0; worker < size_t(pool.maxThreadCount()); ++worker) {
        pool.start([&, worker] {
            if (progress)
                unlessCancelled(*progress, [&] { work(worker); });
            else
                work(worker);
        });
    }
    pool.waitForDone();
    QList<PackStatus> results;
    for (const PackCheck &check : checks)
        results << check.result();
    return results;
}

PackStatus checkPack(const Snapshot &files, const Pack &pack, Progress *progress) {
    const auto exists = [&](const Creature &creature) { return files.exists(creature.file); };
    return checkPacks(files, {pack}, exists, progress).first();
}

Diagnostics PackStatus::allProblems() const {
    Diagnostics all = otherProblems;
    for (const CreatureStatus &status : creatures)
        all += status.problems;
    return tidied(all);
}

Diagnostics tidied(const Diagnostics &diagnostics) {
    std::vector<const Diagnostic *> order(size_t(diagnostics.size())); // They are slow to move.
    std::iota(order.begin(), order.end(), diagnostics.constData());
    std::ranges::stable_sort(
        order, {}, [](const Diagnostic *one) { return std::tie(one->file, one->span.begin, one->code); });
    const auto same = [](const Diagnostic &a, const Diagnostic &b) {
        return a.span == b.span && a.file == b.file && a.pointer == b.pointer && a.message == b.message;
    };
    Diagnostics result;
    result.reserve(diagnostics.size());
    for (const Diagnostic *next : order) {
        if (result.isEmpty() || !same(result.constLast(), *next))
            result << *next;
    }
    return result;
}

} // namespace bestiary
