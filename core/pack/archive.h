#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QMutex>

#include <memory>

struct zip;

namespace bestiary {

/// A zip file, read in place. Safe to use from several threads.
class Archive {
public:
    static Result<std::shared_ptr<const Archive>> open(const QString &path);
    static bool isArchiveName(const QString &path);

    /// Files by their path inside, with `/`. Entries that would lead outside are left out.
    QStringList names() const { return m_indices.keys(); }
    Result<QByteArray> read(const QString &name) const;

private:
    std::shared_ptr<zip> m_zip;
    QMap<QString, quint64> m_indices;
    mutable QMutex m_mutex;
};

/// A zip of `files`. The same files always give the same bytes.
Result<QByteArray> zipped(const QMap<QString, QByteArray> &files);

} // namespace bestiary
