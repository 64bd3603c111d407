#pragma once

#include "core/base/progress.h"

#include <QHash>
#include <QMap>
#include <QStringList>

#include <memory>

namespace bestiary {

class Archive;

/// The files of a folder, an archive or a single file, as listed at one moment.
///
/// An archive counts as a folder: its files have paths such as `/packs/a.zip/pack.mcmeta`.
/// Dot-files, the systems' litter, linked folders and links that lead outside are not part of a source.
class Source {
public:
    static Result<Source> open(const QString &path, const Progress *progress = nullptr);

    const QString &root() const { return m_root; }
    /// The archive on disk that this is, or is inside; empty for plain files.
    const QString &archivePath() const { return m_archivePath; }
    bool isArchive() const { return m_archive != nullptr; }
    /// Null for plain files.
    const Archive *archive() const { return m_archive.get(); }
    bool isReadOnly() const { return m_locked || isArchive(); }
    void lock() { m_locked = true; }

    bool contains(const QString &path) const { return m_entries.contains(path); }
    /// The files at any depth under `folder`, sorted.
    QStringList files(const QString &folder) const;
    /// Links that were not followed.
    const QStringList &skippedLinks() const { return m_skippedLinks; }
    /// Folders that could not be listed, so that whatever they hold is missing here.
    const QStringList &unreadableFolders() const { return m_unreadableFolders; }
    Result<QByteArray> read(const QString &path) const;

    /// Whether a plain file is still as it was listed.
    bool isCurrent(const QString &path) const;

    /// The same place, listed again.
    Result<Source> rescanned() const;
    /// Only what lies under `folder`.
    Source narrowed(const QString &folder) const;
    /// The files that were added, removed or rewritten between the two listings.
    QStringList differences(const Source &other) const;

private:
    struct Entry {
        qint64 size = 0;
        qint64 modified = 0;
        QString linkTarget;

        bool operator==(const Entry &other) const = default;
    };

    Result<> scan(const QString &folder, const Progress *progress);
    void add(const QString &path, const Entry &entry);
    void dropLinksThatLeave();

    QString m_root;
    QString m_archivePath;
    std::shared_ptr<const Archive> m_archive;
    QHash<QString, Entry> m_entries;
    QStringList m_paths; ///< The keys of the entries, sorted.
    QStringList m_skippedLinks;
    QStringList m_unreadableFolders;
    bool m_locked = false;
};

} // namespace bestiary
