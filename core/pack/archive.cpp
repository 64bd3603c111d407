#include "core/pack/archive.h"

#include "core/base/limits.h"
#include "core/pack/files.h"

#include <zip.h>

namespace bestiary {
namespace {

QString describe(int code) {
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    QString text = QString::fromUtf8(zip_error_strerror(&error));
    zip_error_fini(&error);
    return text;
}

Result<QByteArray> contentOf(zip_source_t *source) {
    zip_stat_t stat;
    if (zip_source_stat(source, &stat) != 0 || zip_source_open(source) != 0)
        return Failure{Text::tr("Cannot build the archive.")};
    QByteArray bytes(qsizetype(stat.size), Qt::Uninitialized);
    bytes.truncate(zip_source_read(source, bytes.data(), stat.size));
    zip_source_close(source);
    return bytes;
}

} // namespace

bool Archive::isArchiveName(const QString &path) {
    return path.endsWith(".zip", Qt::CaseInsensitive) || path.endsWith(".jar", Qt::CaseInsensitive);
}

Result<std::shared_ptr<const Archive>> Archive::open(const QString &path) {
    int code = 0;
    zip_t *handle = zip_open(path.toUtf8().constData(), ZIP_RDONLY, &code);
    if (!handle) {
        return Failure{Text::tr("%1 cannot be read as a zip archive; it may be damaged or incomplete (%2).")
                           .arg(fileNameOf(path))
                           .arg(describe(code))};
    }
    const auto archive = std::make_shared<Archive>();
    archive->m_zip.reset(handle, zip_discard);
    const zip_int64_t count = zip_get_num_entries(handle, 0);
    if (count > limits::archiveEntries) {
        return Failure{Text::tr("%1 has more than the limit of %2 entries.")
                           .arg(fileNameOf(path))
                           .arg(limits::archiveEntries)};
    }
    for (zip_int64_t index = 0; index < count; ++index) {
        const QString name =
            QString::fromUtf8(zip_get_name(handle, index, ZIP_FL_ENC_GUESS)).replace(u'\\', u'/');
        QStringList parts = name.split(u'/', Qt::SkipEmptyParts);
        parts.removeAll(".");
        if (!parts.isEmpty() && !name.endsWith(u'/') && !parts.contains("..") && !name.contains(u':'))
            archive->m_indices.insert(parts.join(u'/'), index);
    }
    return std::shared_ptr<const Archive>(archive);
}

Result<QByteArray> Archive::read(const QString &name) const {
    const QMutexLocker lock(&m_mutex);
    const auto damaged = [&](const char *reason) {
        return Failure{Text::tr("Cannot unpack %1: %2").arg(name).arg(QString::fromUtf8(reason))};
    };
    const quint64 index = m_indices.value(name, ZIP_UINT64_MAX);
    zip_stat_t stat;
    if (zip_stat_index(m_zip.get(), index, 0, &stat) == 0 && stat.size > quint64(limits::fileBytes))
        return tooLarge(name);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(zip_fopen_index(m_zip.get(), index, 0),
                                                                  zip_fclose);
    if (!file)
        return damaged(zip_strerror(m_zip.get()));

    // The stated size may lie, so the limit is also applied to what really comes out.
    QByteArray bytes;
    QByteArray chunk(1 << 16, Qt::Uninitialized);
    while (const zip_int64_t size = zip_fread(file.get(), chunk.data(), chunk.size())) {
        if (size < 0)
            return damaged(zip_file_strerror(file.get()));
        if (bytes.size() + size > limits::fileBytes)
            return tooLarge(name);
        bytes.append(chunk.constData(), size);
    }
    return bytes;
}

Result<QByteArray> zipped(const QMap<QString, QByteArray> &files) {
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t *)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::unique_ptr<zip_t, void (*)(zip_t *)> archive(
        zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr), zip_discard);
    if (!archive)
        return Failure{Text::tr("Cannot build the archive.")};
    zip_source_keep(buffer.get());
    const auto failure = [&] {
        return Failure{
            Text::tr("Cannot build the archive: %1").arg(QString::fromUtf8(zip_strerror(archive.get())))};
    };

    constexpr zip_uint16_t firstOf1980 = 0x21;
    for (const auto &[name, bytes] : files.asKeyValueRange()) {
        zip_source_t *source = zip_source_buffer(archive.get(), bytes.constData(), bytes.size(), 0);
        const zip_int64_t index =
            zip_file_add(archive.get(), name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(source);
            return failure();
        }
        zip_file_set_dostime(archive.get(), index, 0, firstOf1980, 0);
    }
    if (zip_close(archive.get()) != 0)
        return failure();
    std::ignore = archive.release(); // A successful zip_close() has freed it.
    return contentOf(buffer.get());
}

} // namespace bestiary
