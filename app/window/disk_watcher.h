#pragma once

#include "core/pack/source.h"

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QHash>
#include <QSet>
#include <QTimer>

namespace bestiary {

class TreeWatch;

/// Notices what other programs do to the open sources, and lists them again off the UI thread.
class DiskWatcher : public QObject {
    Q_OBJECT
public:
    DiskWatcher();

    void watch(const QList<Source> &sources);
    /// Watches single files too, which may lie anywhere. They replace those that `owner` gave before.
    void follow(const QObject *owner, const QStringList &files);
    /// Looks now. Systems limit how many files can be watched, and network drives may never tell.
    void poll();

signals:
    void sourceChanged(const bestiary::Source &fresh);
    /// For one that was given to follow(), once the other program seems to have finished.
    void fileChanged(const QString &file);

private:
    bool watchTree(const QString &root);
    void lookAtArchives();
    void addPaths(QSet<QString> paths);
    QSet<QString> followedFiles() const;
    void rescan();
    void announce();

    QList<Source> m_sources;
    QHash<const QObject *, QStringList> m_followed;
    QSet<QString> m_touched; ///< Since the last look.
    QFileSystemWatcher m_watcher;
    QHash<QString, std::shared_ptr<TreeWatch>> m_trees;
    QHash<QString, qint64> m_archiveTimes; ///< Of those that were seen to have changed.
    QTimer m_archiveClock;
    QTimer m_settle;
    QFutureWatcher<QList<Source>> m_scan;
};

} // namespace bestiary
