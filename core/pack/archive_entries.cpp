#include "core/pack/archive_entries.h"

#include "core/pack/archive_file.h"

#include <memory>
#include <zip.h>

namespace bestiary {

QMap<QString, QByteArray> peekInArchive(const QString &path, const QStringList &names, qsizetype mostBytes) {
    ArchiveFile file(path);
    int code = 0;
    const std::unique_ptr<zip_t, void (*)(zip_t *)> archive(file.open() ? file.readDirectory(code) : nullptr,
                                                            zip_discard);
    if (!archive)
        return {};
    QMap<QString, QByteArray> entries;
    for (const QString &name : names) {
        zip_file_t *entry = zip_fopen(archive.get(), name.toUtf8().constData(), 0);
        if (!entry)
            continue;
        QByteArray bytes(mostBytes, Qt::Uninitialized);
        const zip_int64_t size = zip_fread(entry, bytes.data(), zip_uint64_t(mostBytes));
        zip_fclose(entry);
        if (size >= 0)
            entries.insert(name, bytes.first(size));
    }
    return entries;
}

} // namespace bestiary
