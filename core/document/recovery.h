#pragma once

#include "core/document/workspace.h"

#include <QDateTime>

class QLockFile;

// Unsaved edits, kept on disk in case the program does not end well. docs/file-formats.md has the format.
namespace bestiary::recovery {

/// What is needed to open a pack again.
struct Place {
    QString game;
    QStringList roots;

    bool operator==(const Place &other) const = default;
};

struct Record {
    QDateTime time;
    QList<Place> packs;
    QList<UnsavedFile> files;

    bool operator==(const Record &other) const = default;
};

QByteArray encoded(const Record &record);
/// Nothing when a later release wrote it.
Result<std::optional<Record>> decoded(const QByteArray &bytes);

/// A recovery file, locked against other windows for as long as this or a copy of it lives.
class Slot {
public:
    /// A new one, whose file does not exist yet.
    static Slot fresh(const QString &folder);
    /// Those whose process has gone, oldest first.
    static QList<Slot> abandoned(const QString &folder);

    const QString &file() const { return m_file; }
    Result<std::optional<Record>> load() const;
    /// A record without files takes the file away.
    Result<> store(const Record &record) const;
    /// Keeps the file, but where abandoned() no longer finds it. Returns that place.
    QString setAside() const;

private:
    explicit Slot(QString file);

    QString m_file;
    std::shared_ptr<QLockFile> m_lock;
};

} // namespace bestiary::recovery
