#pragma once

#include "core/pack/snapshot.h"
#include "core/report/change_set.h"

#include <QFileDevice>
#include <QSet>
#include <QUndoStack>

namespace bestiary {

/// Changes that carry the same gesture merge into one undo step: a drag, or the typing of one number.
enum class Gesture : quint64 { None };
Gesture newGesture();

struct UnsavedFile {
    QString path;
    Content basis; ///< What the disk held when it was last seen.
    Content content;
    QString movedFrom; ///< Where the disk has it, if that is elsewhere.

    bool operator==(const UnsavedFile &other) const = default;
};

/// Nothing when the file is absent or cannot be read.
Content contentOnDisk(const QString &file);

/// The open files and their one undo history. Every edit comes in through apply().
///
/// A file is modified while its bytes differ from those last seen on disk, and save() writes all such files.
/// So the disk only ever gets a state that the editor has shown.
///
/// A change by another program is no undo step. A modified file *conflicts* while its content was not made
/// from that program's version: because it had unsaved edits then, or because undo or redo has gone back to
/// an older state. A conflict has to be decided, by keepMine() or takeTheirs(), before anything is saved.
class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(Snapshot files = {}, QObject *parent = nullptr);
    ~Workspace() override;

    const Snapshot &snapshot() const { return m_snapshot; }
    /// The files without the unsaved changes.
    Snapshot saved() const;
    QUndoStack &history() { return m_history; }

    /// Adds a source, or takes in a newer listing of one.
    void mount(const Source &source);
    /// Mounts the sources of `opened` that have these roots, and keeps what it remembers of them.
    void mountFrom(const Snapshot &opened, const QStringList &roots);
    /// Keeps what an earlier snapshot() has come to remember since, as far as it still holds.
    void learnFrom(const Snapshot &earlier) { m_snapshot = m_snapshot.learningFrom(earlier); }
    /// Drops a source with its unsaved changes, and its part of the history.
    void unmount(const QString &root);

    Result<> apply(const ChangeSet &changes, Gesture gesture = Gesture::None);
    /// Takes back the step in progress, leaving nothing to redo.
    void cancel(Gesture gesture);
    /// Gives every file what the disk holds, as an undo step.
    void discardAll();
    /// Brings back what unsaved() gave in an earlier run, as an undo step.
    Result<> restore(const QList<UnsavedFile> &files);

    Content contentOf(const QString &file) const;
    QList<UnsavedFile> unsaved() const;
    bool isModified(const QString &file) const;
    QStringList modifiedFiles() const;
    /// Where the disk has a file, which is elsewhere if it has been moved since. Empty if it was never saved.
    QString savedPlaceOf(const QString &file) const;

    /// Reads every file that was ever changed here again, for what other programs have done to it.
    void lookAtDisk();
    /// As of the last look at the disk.
    QStringList conflicts() const;
    /// The other program's version of a conflicting file.
    Content theirs(const QString &file) const;
    /// Lets a save replace theirs().
    void keepMine(const QString &file);
    /// Gives a conflicting file theirs(). If that replaces unsaved edits, it is an undo step.
    void takeTheirs(const QString &file);

    /// Writes everything that is modified, all or nothing, and fails if there are conflicts. `reformatted`
    /// takes the place of those files' content, without an undo step.
    Result<> save(const Contents &reformatted = {});

signals:
    /// The snapshot, or what is saved, has changed.
    void changed();
    /// Undo or redo has changed these files, which held this before.
    void replayed(const bestiary::Contents &before);
    /// Undo or redo has gone past a change by another program, which is a conflict now.
    void replayConflicted();

private:
    class Step;

    /// Numbers the changes by other programs, from 1.
    using OutsideId = quint64;

    /// One state of a file, and the latest outside change that it takes into account.
    struct Version {
        Content content;
        OutsideId basis = 0;
        QString identity; ///< See identityOf().
    };
    using Versions = QMap<QString, Version>;

    struct OutsideChange {
        OutsideId id;
        Content replaced;
    };

    /// What is known of a file that was changed here.
    struct Tracked {
        Content onDisk;
        OutsideId basis = 0;          ///< Of its present content.
        QList<OutsideChange> outside; ///< Those that the author has not agreed to overwrite, oldest first.
        std::optional<Version> beforeReplay; ///< What undo or redo replaced, where that made it conflict.
        QString identity;
        QString savedIdentity; ///< Of the file that the disk has here.
        std::optional<QFileDevice::Permissions>
            permissions; ///< For when it is moved, or deleted and restored.

        OutsideId latest() const { return outside.isEmpty() ? 0 : outside.last().id; }
    };

    void push(const Text &label, const Versions &after, Gesture gesture);
    Versions edits(const Contents &contents) const;
    void write(const Versions &versions);
    void replay(const Versions &versions);
    /// Returns whether there were any.
    bool noticeChanges(const QStringList &files);
    bool conflicts(const QString &file) const;
    Content onDisk(const QString &file) const { return m_tracked.value(file).onDisk; }
    void replaceInHistory(const QString &file, const Content &old, const Content &fresh);
    Result<> refreshStaleTargets(const ChangeSet &changes);
    Result<> checkDestination(const QString &file) const;
    /// Stays with a file when it is moved. A new file at the same path has another.
    QString identityOf(const QString &file) const;
    QString newIdentity() { return QString::number(++m_lastIdentity); }
    void keepPermissions(const ChangeSet &changes, const Contents &after);

    Snapshot m_snapshot;
    QMap<QString, Tracked> m_tracked;
    OutsideId m_lastOutsideId = 0;
    quint64 m_lastIdentity = 0;
    QUndoStack m_history;
    bool m_isRebuilding = false; ///< The history is being put together again, and its steps change nothing.
};

} // namespace bestiary
