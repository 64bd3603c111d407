#include "core/pack/archive_file.h"

#include "core/pack/files.h"
#include "core/pack/system_files.h"

#include <QDir>
#include <QFileInfo>

#include <cerrno>

namespace bestiary {

ArchiveFile::ArchiveFile(const QString &path)
    : m_path(path), m_writeTime(writeTimeOf(path)), m_size(QFileInfo(path).size()), m_file(path) {
    zip_error_init(&m_error);
}

ArchiveFile::~ArchiveFile() {
    zip_error_fini(&m_error);
}

Result<> ArchiveFile::open() {
    const bool isOpen = m_file.open(QIODevice::ReadOnly);
    // Asked after opening, so that the answer is about the file that is then read.
    const bool isSame = writeTimeOf(m_path) == m_writeTime && (!isOpen || m_file.size() == m_size);
    if (isOpen && isSame)
        return {};
    m_hasFailed = true;
    if (isSame)
        return Failure{
            Text::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(m_path)).arg(m_file.errorString())};
    close();
    return Failure{
        Text::tr("Another program has changed or removed %1 since it was opened.").arg(fileNameOf(m_path))};
}

bool ArchiveFile::isCurrent() const {
    return !m_hasFailed && writeTimeOf(m_path) == m_writeTime && QFileInfo(m_path).size() == m_size;
}

zip_t *ArchiveFile::readDirectory(int &code) {
    const auto callback = [](void *self, void *data, zip_uint64_t length, zip_source_cmd_t command) {
        return static_cast<ArchiveFile *>(self)->answer(data, length, command);
    };
    zip_source_t *source = zip_source_function_create(callback, this, nullptr);
    zip_error_t error;
    zip_error_init(&error);
    zip_t *archive = zip_open_from_source(source, ZIP_RDONLY, &error);
    code = zip_error_code_zip(&error);
    zip_error_fini(&error);
    if (!archive)
        zip_source_free(source);
    return archive;
}

zip_int64_t ArchiveFile::read(void *data, zip_uint64_t length) {
    const bool isThere = m_file.pos() == m_position || m_file.seek(m_position);
    const qint64 count = isThere ? m_file.read(static_cast<char *>(data), qint64(length)) : -1;
    if (count < 0)
        zip_error_set(&m_error, ZIP_ER_READ, EIO);
    else
        m_position += count;
    return count;
}

zip_int64_t ArchiveFile::answer(void *data, zip_uint64_t length, zip_source_cmd_t command) {
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE | ZIP_SOURCE_MAKE_COMMAND_BITMASK(ZIP_SOURCE_ACCEPT_EMPTY);
    case ZIP_SOURCE_READ:
        return read(data, length);
    case ZIP_SOURCE_SEEK: {
        const zip_int64_t position =
            zip_source_seek_compute_offset(m_position, m_size, data, length, &m_error);
        if (position < 0)
            return -1;
        m_position = position;
        return 0;
    }
    case ZIP_SOURCE_TELL:
        return m_position;
    case ZIP_SOURCE_STAT: {
        auto *stat = static_cast<zip_stat_t *>(data);
        stat->size = zip_uint64_t(m_size);
        stat->valid |= ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    }
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&m_error, data, length);
    default: // Opening and closing are up to the owner, and an empty file is not accepted as an archive.
        return 0;
    }
}

} // namespace bestiary
