#include "core/pack/archive.h"

#include "core/base/interruption.h"
#include "core/base/limits.h"
#include "core/pack/archive_file.h"
#include "core/pack/files.h"

#include <QScopeGuard>

#include <algorithm>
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

Failure notAnArchive(const QString &name, int code) {
    return {Text::tr("%1 cannot be read as a zip archive; it may be damaged or incomplete (%2).")
                .arg(name)
                .arg(describe(code))};
}

Failure tooManyEntries(const QString &name) {
    return {Text::tr("%1 has more than the limit of %2 entries.").arg(name).arg(limits::archiveEntries)};
}

/// As the archive states it. Any size past the limit for a file counts as just past it.
qint64 unpackedSize(zip *holder, quint64 index) {
    zip_stat_t stat;
    return zip_stat_index(holder, index, 0, &stat) == 0
               ? qint64(std::min<quint64>(stat.size, limits::fileBytes + 1))
               : 0;
}

} // namespace

bool staysInside(const QString &name) {
    return !name.contains(u':') && !QString(name).replace(u'\\', u'/').split(u'/').contains("..");
}

QStringList Archive::suffixes() {
    return {"zip", "jar", "mcpack", "mcaddon", "mcworld", "mctemplate"};
}

bool Archive::isArchiveName(const QString &path) {
    return path.contains(u'.') && suffixes().contains(path.section(u'.', -1).toLower());
}

Result<std::shared_ptr<const Archive>> Archive::open(const QString &path) {
    const auto archive = std::make_shared<Archive>();
    archive->m_file = std::make_shared<ArchiveFile>(path);
    if (const auto opened = archive->m_file->open(); !opened)
        return opened.failure();
    int code = 0;
    zip_t *handle = archive->m_file->readDirectory(code);
    archive->m_file->close();
    if (!handle)
        return notAnArchive(fileNameOf(path), code);
    auto listed = archive->list(handle, {}, fileNameOf(path));
    if (listed)
        listed = archive->openInner(path);
    if (!listed)
        return listed.failure();
    if (archive->m_unpackedBytes >
        std::max(limits::archiveBytes, limits::archiveRatio * QFileInfo(path).size())) {
        return Failure{
            Text::tr("%1 unpacks to more than the limit of %2 MiB, and over %3 times its own size.")
                .arg(fileNameOf(path))
                .arg(double(limits::archiveBytes) / limits::mebibyte)
                .arg(limits::archiveRatio)};
    }
    return std::shared_ptr<const Archive>(archive);
}

Result<> Archive::list(zip *holder, const QString &prefix, const QString &shownName) {
    m_zips << std::shared_ptr<zip>(holder, zip_discard);
    const zip_int64_t count = zip_get_num_entries(holder, 0);
    m_entryCount += count;
    if (m_entryCount > limits::archiveEntries)
        return tooManyEntries(shownName);
    for (zip_int64_t index = 0; index < count; ++index) {
        const QString stored = QString::fromUtf8(zip_get_name(holder, index, ZIP_FL_ENC_GUESS));
        if (m_nameBytes += prefix.size() + stored.size(); m_nameBytes > limits::archiveNameBytes) {
            return Failure{Text::tr("The names in %1 take more than the limit of %2 MiB.")
                               .arg(shownName)
                               .arg(double(limits::archiveNameBytes) / limits::mebibyte)};
        }
        const QString name = QString(stored).replace(u'\\', u'/');
        QStringList parts = name.split(u'/', Qt::SkipEmptyParts);
        parts.removeAll(".");
        if (parts.isEmpty() || name.endsWith(u'/'))
            continue;
        if (!staysInside(name)) {
            m_flaws.escaping << stored;
            continue;
        }
        if (name != stored)
            m_flaws.backslashed << stored;
        m_unpackedBytes += unpackedSize(holder, quint64(index));
        m_entries.insert(prefix + parts.join(u'/'), {holder, quint64(index)});
    }
    return {};
}

Result<> Archive::openInner(const QString &path) {
    const bool isAddOn = path.endsWith(".mcaddon", Qt::CaseInsensitive);
    qint64 held = 0;
    for (const QString &name : names()) {
        const bool isPack = name.endsWith(".mcpack", Qt::CaseInsensitive) ||
                            (isAddOn && name.endsWith(".zip", Qt::CaseInsensitive));
        if (!isPack || fileNameOf(name).startsWith(u'.'))
            continue;
        held += unpackedSize(m_entries[name].holder, m_entries[name].index);
        if (held > limits::fileBytes) // They all stay in memory, so the limit is on their sum.
            return tooLarge(path);
        const auto bytes = read(name);
        if (!bytes)
            return bytes.failure();
        // libzip would load the whole directory before it could be counted. Each entry there starts like
        // this.
        if (m_entryCount + bytes->count("PK\x01\x02") > limits::archiveEntries)
            return tooManyEntries(fileNameOf(path));
        m_innerBytes << *bytes;
        zip_error_t error;
        zip_error_init(&error);
        zip_source_t *source =
            zip_source_buffer_create(m_innerBytes.last().constData(), bytes->size(), 0, &error);
        zip_t *inner = zip_open_from_source(source, ZIP_RDONLY, &error);
        const int code = zip_error_code_zip(&error);
        zip_error_fini(&error);
        if (!inner) {
            zip_source_free(source);
            return notAnArchive(name, code);
        }
        m_entries.remove(name);
        if (auto listed = list(inner, name + u'/', fileNameOf(path)); !listed)
            return listed;
    }
    return {};
}

Result<QByteArray> Archive::read(const QString &name) const {
    const QMutexLocker lock(&m_mutex);
    const auto damaged = [&](const char *reason) {
        return Failure{Text::tr("Cannot unpack %1: %2").arg(name).arg(QString::fromUtf8(reason))};
    };
    const auto [holder, index] = m_entries.value(name, {m_zips.first().get(), ZIP_UINT64_MAX});
    const qint64 stated = unpackedSize(holder, index);
    if (stated > limits::fileBytes)
        return tooLarge(name);
    stopIfSlow(stated);
    if (const auto opened = holder == m_zips.first().get() ? m_file->open() : Result<>(); !opened)
        return opened.failure();
    const auto closing = qScopeGuard([&] { m_file->close(); });
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(zip_fopen_index(holder, index, 0),
                                                                  zip_fclose);
    if (!file)
        return damaged(zip_strerror(holder));

    // The limits go by the stated size, which may lie. Room for one byte more shows that.
    QByteArray bytes(stated + 1, Qt::Uninitialized);
    qint64 filled = 0;
    while (const zip_int64_t size = zip_fread(file.get(), bytes.data() + filled, bytes.size() - filled)) {
        if (size < 0)
            return damaged(zip_file_strerror(file.get()));
        if (filled += size; filled > stated)
            return Failure{Text::tr("Cannot unpack %1: it is larger than its archive says.").arg(name)};
    }
    bytes.truncate(filled);
    return bytes;
}

bool Archive::isCurrent() const {
    const QMutexLocker lock(&m_mutex);
    return m_file->isCurrent();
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
        if (name.startsWith(u'/') || !staysInside(name))
            return Failure{Text::tr("An archive cannot hold a file called “%1”. Rename it.").arg(name)};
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
