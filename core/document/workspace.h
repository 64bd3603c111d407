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

    bool operator==(const UnsavedFile &other) const = default;
};

/// Nothing when the file is absent or cannot be read.
Content contentOnDisk(const QString &file);

/// The open files and their one undo history. Every edit comes in through apply().
///
/// A file is modified while its bytes differ from those last seen on disk.
class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(Snapshot files = {}, QObject *parent = nullptr);
    ~Workspace() override;

    const Snapshot &snapshot() const { return m_snapshot; }
    QUndoStack &history() { return m_history; }

    /// Adds a source, or takes in a newer listing of one. Files that other programs changed reload,
    /// as an undo step, unless they have unsaved changes.
    void mount(const Source &source);
    /// Drops a source with its unsaved changes, and the history if that mentions it.
    void unmount(const QString &root);

    Result<> apply(const ChangeSet &changes, Gesture gesture = Gesture::None);
    /// Takes back the step in progress, leaving nothing to redo.
    void cancel(Gesture gesture);
    /// Gives `files` what the disk holds now, as an undo step.
    void discard(const QStringList &files);
    /// Lets a save replace `theirs`, which the author has seen on disk.
    void overrule(const QString &file, const Content &theirs);
    /// Brings back what unsaved() gave in an earlier run, as an undo step.
    Result<> restore(const QList<UnsavedFile> &files);

    Content contentOf(const QString &file) const;
    QList<UnsavedFile> unsaved() const;
    bool isModified(const QString &file) const;
    QStringList modifiedFiles() const;
    /// The modified files among `files`, and those changed in one step with any of them.
    QStringList withCompanions(const QStringList &files) const;
    /// The modified ones among `files` that another program has changed or deleted since we read them.
    QStringList changedOnDisk(const QStringList &files) const;
    /// The files that mount() could not reload, and that the author has not yet decided on.
    QStringList conflicts() const;
    /// Writes the modified ones among `files` as they are, all or none. It fails for any changedOnDisk().
    Result<> save(const QStringList &files);

signals:
    /// The snapshot, or what is saved, has changed.
    void changed();
    /// Undo or redo has changed these files, which held this before.
    void replayed(const bestiary::Contents &before);

private:
    class Step;

    void push(const Text &label, const Contents &after, Gesture gesture);
    void write(const Contents &contents);
    bool isChangedOnDisk(const QString &file) const;
    Result<> refreshStaleTargets(const ChangeSet &changes);
    Result<> checkDestination(const QString &file) const;
    void notePermissions(const ChangeSet &changes, const Contents &after);

    Snapshot m_snapshot;
    Contents m_saved; ///< Of each file that was ever changed, what the disk held when last seen.
    QSet<QString> m_conflicts;
    QMap<QString, QFileDevice::Permissions>
        m_permissions; ///< For files that are moved, or deleted and restored.
    QUndoStack m_history;
};

} // namespace bestiary
