#pragma once

#include "app/window/disk_watcher.h"
#include "core/document/workspace.h"
#include "core/operations/check.h"
#include "core/operations/open.h"
#include "widgets/controls/eager_query.h"

#include <QTimer>

namespace bestiary {

/// The packs that a window has open, kept checked in the background and in step with the disk.
class Session : public QObject {
    Q_OBJECT
public:
    Session();
    ~Session() override;

    Workspace &workspace() { return m_workspace; }
    DiskWatcher &disk() { return m_disk; }
    const Snapshot &files() const { return m_workspace.snapshot(); }
    const QList<Pack> &packs() const { return m_packs; }
    /// Those that can take new files.
    QList<Pack> editablePacks() const;
    /// May lag the files by a moment: see isChecking().
    const QList<PackStatus> &statuses() const { return m_statuses; }
    bool isChecking() const { return m_checking || m_pause.isActive(); }
    /// Those of a pack's other problems that none of its creatures has too. It lags like statuses().
    Diagnostics problemsOfPackAlone(const Pack &pack) const {
        return m_problemsOfPackAlone.value(pack.key());
    }
    /// The modified files, and the own file of each creature that has an unsaved part. The latter lag too.
    QSet<QString> unsavedMarks() const;
    /// Whether a file is modified, or is a creature's that has an unsaved part. It lags only where finding
    /// out is slow.
    bool isUnsaved(const QString &file) const;
    /// Work that can wait does so while this holds, so that the first creature is drawn sooner.
    bool isOpening() const { return m_opening; }
    void finishOpening();

    /// The open creature goes ahead of other work: its model is read, and then it alone is checked.
    void startLoading();
    /// Without a creature, none is open any more.
    void finishLoading(const std::optional<Creature> &creature);
    /// Whether one of those two steps is under way. caughtUp() follows.
    bool isBehind() const { return m_isLoading || m_verdict.isBusy(); }
    /// Whether statuses() speaks of a file as it is now. With no file, of all of them.
    bool isChecked(const QString &file) const;
    /// A creature's own, as last checked.
    Diagnostics problemsOf(const Creature &creature) const;
    /// Whether problemsOf() speaks of it as it is now.
    bool isJudged(const Creature &creature) const {
        return !isChecking() || (m_isJudged && creature.file == m_judged);
    }
    /// Keeps what a worker has read in an earlier snapshot, so that an edit meanwhile does not waste it.
    void learnFrom(const Snapshot &earlier) { m_workspace.learnFrom(earlier); }

    /// Adds the packs that are not open yet.
    void add(const Opened &opened);
    /// Lets the other packs look things up in an open one. False if it already is a library.
    bool makeLibrary(const Pack &pack);
    /// Drops unsaved changes without asking.
    void close(const Pack &pack);

    std::optional<Pack> packOf(const QString &file) const;
    /// A JSON file, as leniently as the game of its pack reads it.
    std::shared_ptr<const json::Document> documentOf(const QString &file) const {
        return packOf(file).value_or(Pack()).document(files(), file);
    }
    std::optional<Creature> creatureIn(const QString &file) const;
    /// A creature's name, or else the file's.
    QString titleOf(const QString &file) const;
    QStringList modifiedFilesOf(const Pack &pack) const;

    /// Emits failed() if it cannot be done, and else noted() if it has notes.
    bool apply(const ChangeSet &changes, Gesture gesture = Gesture::None);

signals:
    void changed();
    void statusesChanged();
    void caughtUp();
    void opened();
    /// A step has given the file that it is about another path.
    void moved(const QString &to);
    void noted(const QList<bestiary::Text> &notes);
    void failed(const bestiary::Failure &failure, bestiary::Gesture gesture);

private:
    /// What the worker finds out.
    struct Findings {
        QList<PackStatus> statuses;
        QHash<QString, Diagnostics> problemsOfPackAlone; ///< By Pack::key().
        QSet<QString> unsavedCreatures;
    };

    struct Verdict {
        Snapshot files;
        CreatureStatus status;
    };

    void takeVerdict(const Verdict &verdict);
    const Snapshot &saved() const;
    /// Puts the libraries last, and lets every pack look things up in them.
    void arrangeLibraries();
    void startCheck();
    void finishCheck();

    Workspace m_workspace;
    QList<Pack> m_packs;
    QList<PackStatus> m_statuses;
    QHash<QString, Diagnostics> m_problemsOfPackAlone;
    QSet<QString> m_unsavedCreatures;
    mutable std::optional<Snapshot> m_saved; ///< Kept through edits, which leave the disk as it is.
    bool m_isEditing = false;
    DiskWatcher m_disk;
    Progress m_progress;
    QFutureWatcher<Findings> m_check;
    EagerQuery<Verdict> m_verdict;
    QString m_judged;        ///< The creature's file that m_verdict was last asked about.
    bool m_isJudged = false; ///< Its status is of the files as they are.
    bool m_isLoading = false;
    bool m_isWaiting = false; ///< For m_verdict, within finishLoading().
    bool m_awaitsFirstCheck = false;
    QTimer m_pause; ///< Before the packs are checked, for typing to end.
    bool m_opening = false;
    bool m_checking = false;
    bool m_checkIsStale = false;
};

} // namespace bestiary
