#pragma once

#include "core/pack/source.h"

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QTimer>

namespace bestiary {

/// Notices what other programs do to the open sources, and lists them again off the UI thread.
class DiskWatcher : public QObject {
    Q_OBJECT
public:
    DiskWatcher();

    void watch(const QList<Source> &sources);
    /// Looks now. Systems limit how many files can be watched, and network drives may never tell.
    void poll();

signals:
    void sourceChanged(const bestiary::Source &fresh);

private:
    void rescan();
    void announce();

    QList<Source> m_sources;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    QFutureWatcher<QList<Source>> m_scan;
};

} // namespace bestiary
