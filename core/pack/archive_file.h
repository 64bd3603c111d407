#pragma once

#include "core/base/result.h"

#include <QFile>

#include <zip.h>

namespace bestiary {

/// The file that libzip reads an archive from. Unlike libzip's own, it can be closed between two reads while
/// the list of entries is kept: Windows lets no other program replace or delete a file that is open.
class ArchiveFile {
public:
    explicit ArchiveFile(const QString &path);
    Q_DISABLE_COPY_MOVE(ArchiveFile)
    ~ArchiveFile();

    /// Fails if it is no longer the file that it was at first, whose entries lay elsewhere.
    Result<> open();
    void close() { m_file.close(); }
    /// Whether it is as it was at first, and open() has never failed.
    bool isCurrent() const;

    /// Reads the list of entries while the file is open. The result must be discarded before this object
    /// goes. Null after a failure, for which `code` gets libzip's number.
    zip_t *readDirectory(int &code);

private:
    zip_int64_t answer(void *data, zip_uint64_t length, zip_source_cmd_t command);
    zip_int64_t read(void *data, zip_uint64_t length);

    QString m_path;
    qint64 m_writeTime;
    qint64 m_size;
    QFile m_file;
    qint64 m_position = 0;
    bool m_hasFailed = false;
    zip_error_t m_error{};
};

} // namespace bestiary
