#include "core/pack/files.h"

#include "core/base/limits.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImage>
#include <QSaveFile>

#include <algorithm>
#include <deque>

namespace bestiary {
namespace {

Failure cannotWrite(const QString &path, const QString &reason) {
    return {Text::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path)).arg(reason)};
}

} // namespace

QString absolutePath(const QString &path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString fileNameOf(const QString &path) {
    return path.section(u'/', -1);
}

QString folderOf(const QString &path) {
    return QFileInfo(path).path();
}

bool isWithin(const QString &path, const QString &folder) {
    return path.startsWith(folder) &&
           (path.size() == folder.size() || folder.endsWith(u'/') || path[folder.size()] == u'/');
}

QString pathWithin(const QString &path, const QString &folder) {
    return path.mid(folder.size() + (folder.endsWith(u'/') ? 0 : 1));
}

QByteArray pngBytes(const QImage &image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

Failure tooLarge(const QString &path) {
    return {Text::tr("%1 is larger than the limit of %2 MiB.")
                .arg(fileNameOf(path))
                .arg(double(limits::fileBytes) / limits::mebibyte)};
}

Result<QByteArray> readFile(const QString &path) {
    const QFileInfo info(path);
    if (!info.isFile()) // Which also keeps us from waiting on a pipe.
        return Failure{Text::tr("There is no file %1.").arg(QDir::toNativeSeparators(path))};
    if (info.size() > limits::fileBytes)
        return tooLarge(path);
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return Failure{
            Text::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path)).arg(file.errorString())};
    return bytes;
}

Result<QByteArray> readFileWithin(const QString &folder, const QString &path) {
    const QString real = QFileInfo(path).canonicalFilePath();
    if (!real.isEmpty() && !isWithin(real, QFileInfo(folder).canonicalFilePath())) {
        return Failure{Text::tr("%1 lies outside %2, so it is not read.")
                           .arg(QDir::toNativeSeparators(path))
                           .arg(QDir::toNativeSeparators(folder))};
    }
    return readFile(path);
}

Result<> writeFiles(const Contents &contents) {
    // Each staged file holds a descriptor, of which some systems allow a process only 256.
    constexpr qsizetype mostStaged = 200;
    if (contents.size() > mostStaged) {
        QStringList paths = contents.keys();
        std::ranges::stable_partition(paths, [&](const QString &path) { return contents[path].has_value(); });
        for (qsizetype first = 0; first < paths.size(); first += mostStaged) {
            Contents batch;
            for (const QString &path : paths.mid(first, mostStaged))
                batch.insert(path, contents[path]);
            if (auto written = writeFiles(batch); !written)
                return written;
        }
        return {};
    }
    std::deque<QSaveFile> staged;
    for (const auto &[path, content] : contents.asKeyValueRange()) {
        if (!content)
            continue;
        QDir().mkpath(folderOf(path));
        QSaveFile &file = staged.emplace_back(path);
        // Without flush(), Qt 6.4 commits a truncated file on a full disk and reports success.
        if (!file.open(QIODevice::WriteOnly) || file.write(*content) != content->size() || !file.flush())
            return cannotWrite(path, file.errorString());
    }
    for (QSaveFile &file : staged) {
        if (!file.commit())
            return cannotWrite(file.fileName(), file.errorString());
    }
    for (const auto &[path, content] : contents.asKeyValueRange()) {
        // Where names ignore case, a file moved from Dodo.json to dodo.json is still one file.
        const bool rewritten = std::ranges::any_of(staged, [old = path](const QSaveFile &file) {
            return file.fileName().compare(old, Qt::CaseInsensitive) == 0 &&
                   QFileInfo(file.fileName()) == QFileInfo(old);
        });
        if (QFile file(path); !content && !rewritten && file.exists() && !file.remove())
            return cannotWrite(path, file.errorString());
    }
    return {};
}

} // namespace bestiary
