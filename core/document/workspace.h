#pragma once

#include "core/pack/snapshot.h"
#include "core/report/change_set.h"

#include <QUndoStack>

namespace bestiary {

/// Changes that carry the same gesture merge into one undo step: a drag, or the typing of one number.
enum class Gesture : quint64 { None };
Gesture newGesture();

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

    bool isModified(const QString &file) const;
    QStringList modifiedFiles() const;
    /// The modified files among `files`, and those changed in one step with any of them.
    QStringList withCompanions(const QStringList &files) const;
    /// Those of `files` that another program has changed since we read them.
    QStringList changedOnDisk(const QStringList &files) const;
    /// Writes the modified ones among `files`, as they are.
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
    Content contentOf(const QString &file) const;

    Snapshot m_snapshot;
    Contents m_saved; ///< Of each file that was ever changed, what the disk held when last seen.
    QUndoStack m_history;
};

} // namespace bestiary
