#include "app/window/disk_watcher.h"

#include "app/window/tree_watch.h"
#include "core/pack/archive.h"
#include "core/pack/files.h"
#include "core/pack/system_files.h"

#include <QFileInfo>
#include <QtConcurrentRun>

#include <algorithm>

namespace bestiary {
namespace {

/// What could not be listed counts too, since it stops an export.
bool differ(const Source &a, const Source &b) {
    return !a.differences(b).isEmpty() || a.skippedLinks() != b.skippedLinks() ||
           a.unreadableFolders() != b.unreadableFolders();
}

} // namespace

DiskWatcher::DiskWatcher() {
    m_settle.setSingleShot(true);
    m_settle.setInterval(150); // One save by another program is often several events.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString &file) {
        m_touched << file;
        poll();
    });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &DiskWatcher::poll);
    connect(&m_archiveClock, &QTimer::timeout, this, &DiskWatcher::lookAtArchives);
    connect(&m_settle, &QTimer::timeout, this, &DiskWatcher::rescan);
    connect(&m_scan, &QFutureWatcherBase::finished, this, &DiskWatcher::announce);
}

void DiskWatcher::watch(const QList<Source> &sources) {
    constexpr qsizetype mostWatched = 4000;
    m_sources = sources;
    if (std::ranges::any_of(sources, &Source::isArchive))
        m_archiveClock.start(1000);
    else
        m_archiveClock.stop();
    for (const QString &root : m_trees.keys()) {
        if (!m_trees[root]->isAlive() || std::ranges::count(sources, root, &Source::root) == 0)
            m_trees.remove(root);
    }
    QSet<QString> wanted;
    for (const Source &source : sources) {
        if (source.isArchive() || watchTree(source.root()))
            continue;
        wanted << source.root();
        for (const QString &file : source.files(source.root())) {
            // A folder tells only of new and deleted files, not of one rewritten in place.
            for (QString path = file; wanted.size() < mostWatched && !wanted.contains(path);
                 path = folderOf(path))
                wanted << path;
        }
    }
    wanted += followedFiles();
    for (const QString &path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    }
    addPaths(wanted);
}

bool DiskWatcher::watchTree(const QString &root) {
    if (m_trees.contains(root))
        return true;
    const auto tree = QFileInfo(root).isDir() ? TreeWatch::start(root, [this] { poll(); }) : nullptr;
    if (tree)
        m_trees.insert(root, tree);
    return tree != nullptr;
}

/// Archives get no watch. On Windows it would keep a launcher from renaming the folders above, and everywhere
/// it would end when the file is deleted, which is how an update may begin.
void DiskWatcher::lookAtArchives() {
    for (const Source &source : std::as_const(m_sources)) {
        if (!source.isArchive() || source.archive()->isCurrent())
            continue;
        const qint64 time = writeTimeOf(source.archivePath());
        if (std::exchange(m_archiveTimes[source.archivePath()], time) != time)
            poll();
    }
}

void DiskWatcher::follow(const QObject *owner, const QStringList &files) {
    if (!std::ranges::equal(std::exchange(m_followed[owner], files), files))
        addPaths({files.cbegin(), files.cend()}); // The next watch() drops those that are left over.
}

QSet<QString> DiskWatcher::followedFiles() const {
    QSet<QString> all;
    for (const QStringList &files : m_followed)
        all += QSet<QString>(files.cbegin(), files.cend());
    return all;
}

void DiskWatcher::addPaths(QSet<QString> paths) {
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty())
        m_watcher.addPaths(paths.values());
}

void DiskWatcher::poll() {
    m_settle.start();
}

void DiskWatcher::rescan() {
    const QSet<QString> touched = std::exchange(m_touched, {}) & followedFiles();
    addPaths(touched); // Before they are read again, so that no later change is missed.
    for (const QString &file : touched)
        emit fileChanged(file);
    if (m_scan.isRunning()) {
        poll();
        return;
    }
    m_scan.setFuture(QtConcurrent::run([sources = m_sources] {
        QList<Source> changed;
        for (const Source &source : sources) {
            if (const auto fresh = source.rescanned(); fresh && differ(*fresh, source))
                changed << *fresh;
        }
        return changed;
    }));
}

void DiskWatcher::announce() {
    for (const Source &fresh : m_scan.result()) {
        if (const auto old = std::ranges::find(m_sources, fresh.root(), &Source::root);
            old != m_sources.end()) {
            *old = fresh;
            emit sourceChanged(fresh);
        }
    }
    watch(QList(m_sources)); // A file that was replaced has lost its watch.
}

} // namespace bestiary
