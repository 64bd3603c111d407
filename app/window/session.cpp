#include "app/window/session.h"

#include "core/games/links/listed_files.h"
#include "core/games/links/unsaved.h"
#include "core/pack/large_results.h"

#include <QGuiApplication>
#include <QScopedValueRollback>
#include <QtConcurrentRun>

#include <algorithm>

namespace bestiary {

namespace {

const QString &fileOf(const CreatureStatus &status) {
    return status.creature.file;
}

Diagnostics withoutThoseOfCreatures(const PackStatus &status) {
    const auto keyOf = [](const Diagnostic &problem) {
        return QStringList{problem.file, problem.code, problem.pointer.toString()};
    };
    QSet<QStringList> taken;
    for (const CreatureStatus &creature : status.creatures) {
        for (const Diagnostic &problem : creature.problems)
            taken << keyOf(problem);
    }
    Diagnostics rest = status.otherProblems;
    rest.removeIf([&](const Diagnostic &problem) { return taken.contains(keyOf(problem)); });
    return rest;
}

} // namespace

Session::Session() : m_verdict([this](const Verdict &verdict) { takeVerdict(verdict); }) {
    connect(&m_workspace, &Workspace::changed, this, [this] {
        if (!m_isEditing)
            m_saved.reset();
        m_checkIsStale = m_checking;
        m_progress.cancelled = true; // Its findings would be dropped, and the next key needs the cores.
        m_isJudged = false;
        m_awaitsFirstCheck |= m_opening;
        m_pause.start(m_opening ? 3000 : 150);
        emit changed();
    });
    connect(&m_pause, &QTimer::timeout, this, &Session::startCheck);
    m_pause.setSingleShot(true);
    setLargeResultLimit(64);
    connect(&m_check, &QFutureWatcherBase::finished, this, &Session::finishCheck);
    connect(&m_disk, &DiskWatcher::sourceChanged, &m_workspace, &Workspace::mount);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_disk, &DiskWatcher::poll);
}

Session::~Session() {
    m_progress.cancelled = true;
    m_check.waitForFinished();
}

void Session::add(const Opened &opened) {
    QStringList roots;
    for (const Pack &pack : opened.packs + opened.libraries) {
        const auto sharesRoot = [&](const Pack &open) {
            return std::ranges::find_first_of(open.roots, pack.roots) != open.roots.end();
        };
        if (std::ranges::any_of(m_packs, sharesRoot))
            continue;
        m_packs << pack;
        // The list shows at once; the problems follow.
        const Layout &layout = pack.game->layout();
        m_statuses << PackStatus{pack, layout.nameOf(opened.files, pack)};
        for (const Creature &creature : layout.creatures(opened.files, pack))
            m_statuses.last().creatures
                << CreatureStatus{creature, layout.quickCaptionOf(opened.files, creature).toString()};
        roots += pack.roots;
    }
    arrangeLibraries();
    m_opening = true;
    m_workspace.mountFrom(opened.files, roots);
    emit statusesChanged();
}

void Session::finishOpening() {
    constexpr int aFewFrames = 40;
    if (m_opening && m_pause.remainingTime() > aFewFrames)
        m_pause.start(aFewFrames);
}

void Session::startLoading() {
    m_isLoading = true;
}

void Session::finishLoading(const std::optional<Creature> &creature) {
    m_isLoading = false;
    if (const QString file = creature.value_or(Creature()).file; std::exchange(m_judged, file) != file) {
        m_verdict.cancel();
        m_isJudged = false;
    }
    if (!creature || creature->pack.isLibrary || m_isJudged || !isChecking()) {
        m_verdict.cancel();
        m_isJudged = creature.has_value();
        emit caughtUp();
        return;
    }
    m_verdict.ask([now = files(), which = *creature] {
        const QString name = which.pack.game->layout().captionOf(now, which).toString();
        return Verdict{now, {which, name, checkCreature(now, which)}};
    });
    const QScopedValueRollback waiting(m_isWaiting, true);
    m_verdict.wait();
}

void Session::takeVerdict(const Verdict &verdict) {
    if (isBehind()) { // The files have changed meanwhile.
        learnFrom(verdict.files);
        return;
    }
    m_isJudged = true;
    const Creature &creature = verdict.status.creature;
    const auto readsAlike = [](const Diagnostic &a, const Diagnostic &b) {
        return a.pointer == b.pointer && a.position.line == b.position.line && a.message == b.message;
    };
    bool readsOtherwise = !m_isWaiting;
    for (PackStatus &pack : m_statuses) {
        if (pack.pack.roots != creature.pack.roots)
            continue;
        const auto status = std::ranges::find(pack.creatures, creature.file, fileOf);
        if (status == pack.creatures.end()) { // It is new, or has been renamed.
            pack.creatures.removeIf([&](const CreatureStatus &one) { return !files().exists(fileOf(one)); });
            pack.creatures << verdict.status;
            readsOtherwise = true;
        } else {
            const Diagnostics before = std::exchange(status->problems, verdict.status.problems);
            readsOtherwise |= !std::ranges::equal(before, verdict.status.problems, readsAlike);
        }
    }
    if (readsOtherwise)
        emit statusesChanged();
    emit caughtUp();
}

bool Session::isChecked(const QString &file) const {
    return !isChecking() || (m_isJudged && file == m_judged && !m_awaitsFirstCheck);
}

Diagnostics Session::problemsOf(const Creature &creature) const {
    for (const PackStatus &pack : m_statuses) {
        if (const auto status = std::ranges::find(pack.creatures, creature.file, fileOf);
            status != pack.creatures.end())
            return status->problems;
    }
    return {};
}

void Session::close(const Pack &pack) {
    const QStringList roots = pack.roots;
    m_statuses.removeIf([&](const PackStatus &status) { return status.pack.roots == roots; });
    m_packs.removeIf([&](const Pack &open) { return open.roots == roots; });
    arrangeLibraries();
    for (const QString &root : roots)
        m_workspace.unmount(root);
    m_disk.watch(files().sources());
    emit statusesChanged();
}

bool Session::makeLibrary(const Pack &pack) {
    const auto open = std::ranges::find(m_packs, pack.roots, &Pack::roots);
    if (open == m_packs.end() || std::exchange(open->isLibrary, true))
        return false;
    arrangeLibraries();
    emit m_workspace.changed();
    return true;
}

void Session::arrangeLibraries() {
    const auto firstLibrary = std::stable_partition(m_packs.begin(), m_packs.end(),
                                                    [](const Pack &pack) { return !pack.isLibrary; });
    lendLibraries(m_packs, QList<Pack>(firstLibrary, m_packs.end()));
}

QList<Pack> Session::editablePacks() const {
    QList<Pack> editable = m_packs;
    editable.removeIf(
        [&](const Pack &pack) { return pack.isLoose || !files().isWritable(pack.roots.first()); });
    return editable;
}

void Session::startCheck() {
    if (isBehind()) { // It would read the open creature's model a second time.
        m_pause.start(50);
        return;
    }
    if (std::exchange(m_opening, false)) {
        m_disk.watch(files().sources());
        emit opened();
    }
    m_checkIsStale = std::exchange(m_checking, true);
    if (m_checkIsStale)
        return;
    m_progress.cancelled = false;
    m_check.setFuture(QtConcurrent::run([snapshot = files(), saved = saved(),
                                         modified = m_workspace.modifiedFiles(), packs = m_packs,
                                         progress = &m_progress] {
        Findings found;
        for (const Pack &pack : packs) {
            const PackStatus status = checkPack(snapshot, pack, progress);
            found.statuses << status;
            found.problemsOfPackAlone.insert(pack.key(), withoutThoseOfCreatures(status));
            if (std::ranges::none_of(modified, [&](const QString &file) { return pack.holds(file); }))
                continue;
            for (const CreatureStatus &one : status.creatures) {
                if (!progress->cancelled && bestiary::isUnsaved({snapshot, one.creature}, saved, modified))
                    found.unsavedCreatures << one.creature.file;
            }
        }
        return found;
    }));
}

void Session::finishCheck() {
    m_checking = false;
    if (m_checkIsStale) {
        if (!m_pause.isActive())
            startCheck();
        return;
    }
    const Findings found = m_check.result();
    m_awaitsFirstCheck = false;
    m_statuses = found.statuses;
    m_problemsOfPackAlone = found.problemsOfPackAlone;
    m_unsavedCreatures = found.unsavedCreatures;
    emit statusesChanged();
}

const Snapshot &Session::saved() const {
    if (!m_saved)
        m_saved = m_workspace.saved();
    return *m_saved;
}

QSet<QString> Session::unsavedMarks() const {
    const QStringList modified = m_workspace.modifiedFiles();
    return modified.isEmpty() ? QSet<QString>()
                              : m_unsavedCreatures + QSet<QString>(modified.cbegin(), modified.cend());
}

bool Session::isUnsaved(const QString &file) const {
    if (m_workspace.isModified(file))
        return true;
    const QStringList modified = m_workspace.modifiedFiles();
    const auto creature = modified.isEmpty() ? std::nullopt : creatureIn(file);
    bool isPartUnsaved = creature && m_unsavedCreatures.contains(file);
    if (creature)
        unlessSlow([&] { isPartUnsaved = bestiary::isUnsaved({files(), *creature}, saved(), modified); });
    return isPartUnsaved;
}

std::optional<Pack> Session::packOf(const QString &file) const {
    const Source *source = files().sourceOf(file);
    const auto found = std::ranges::find_if(
        m_packs, [&](const Pack &pack) { return source && pack.roots.contains(source->root()); });
    return found == m_packs.end() ? std::nullopt : std::optional(*found);
}

std::optional<Creature> Session::creatureIn(const QString &file) const {
    return bestiary::creatureIn(files(), m_packs, file);
}

QString Session::titleOf(const QString &file) const {
    if (const auto creature = creatureIn(file))
        return creature->pack.game->layout().captionOf(files(), *creature).toString();
    const auto pack = packOf(file);
    for (const ListedFile &form : pack ? listedFiles(files(), *pack) : QList<ListedFile>()) {
        if (form.file == file)
            return form.title.toString();
    }
    return fileNameOf(file);
}

QStringList Session::modifiedFilesOf(const Pack &pack) const {
    QStringList modified = m_workspace.modifiedFiles();
    modified.removeIf([&](const QString &file) { return !pack.holds(file); });
    return modified;
}

bool Session::apply(const ChangeSet &changes, Gesture gesture) {
    const auto applied = [&] {
        const QScopedValueRollback editing(m_isEditing, true);
        return m_workspace.apply(changes, gesture);
    }();
    if (!applied) {
        m_saved.reset(); // It may have failed because the disk has changed.
        emit failed(applied.failure(), gesture);
        return false;
    }
    if (const auto *move =
            changes.changes.isEmpty() ? nullptr : std::get_if<MoveFile>(&changes.changes.first().action))
        emit moved(move->target);
    if (!changes.notes.isEmpty())
        emit noted(changes.notes);
    return true;
}

} // namespace bestiary
