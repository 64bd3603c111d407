#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QMutex>
#include <QStringList>

#include <memory>

struct zip;

namespace bestiary {

class ArchiveFile;

/// A zip file, read in place, and open only during a read. Safe to use from several threads.
///
/// A packed add-on directly inside it counts as a folder: `inner.mcpack/manifest.json`.
class Archive {
public:
    /// What is amiss with the entries' names, though the archive can be read.
    struct Flaws {
        QStringList backslashed;
        QStringList escaping; ///< They would lead outside when unpacked, and are left out.
    };

    static Result<std::shared_ptr<const Archive>> open(const QString &path);
    static bool isArchiveName(const QString &path);
    /// Lower case, without the dot.
    static QStringList suffixes();

    /// Files by their path inside, with `/`.
    QStringList names() const { return m_entries.keys(); }
    const Flaws &flaws() const { return m_flaws; }
    /// Fails once another program has changed the file.
    Result<QByteArray> read(const QString &name) const;
    /// Whether the file is as it was listed, and has always been there to be read.
    bool isCurrent() const;

private:
    struct Entry {
        zip *holder = nullptr;
        quint64 index = 0;
    };

    Result<> list(zip *holder, const QString &prefix, const QString &shownName);
    Result<> openInner(const QString &path);

    std::shared_ptr<ArchiveFile> m_file; ///< This and the next must outlive `m_zips`.
    QByteArrayList m_innerBytes;         ///< What the inner archives are read from.
    QList<std::shared_ptr<zip>> m_zips;
    QMap<QString, Entry> m_entries;
    qint64 m_entryCount = 0; ///< This and the next two count the inner archives too.
    qint64 m_nameBytes = 0;
    qint64 m_unpackedBytes = 0;
    Flaws m_flaws;
    mutable QMutex m_mutex;
};

/// Whether a relative name stays inside the folder that it is unpacked in, on every system.
bool staysInside(const QString &name);

/// A zip of `files`. The same files always give the same bytes.
Result<QByteArray> zipped(const QMap<QString, QByteArray> &files);

} // namespace bestiary
