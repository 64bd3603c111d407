#include "core/pack/files.h"

#include "core/base/interruption.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/pack/transaction.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImage>

namespace bestiary {

QString absolutePath(const QString &path) {
#ifdef Q_OS_WIN // No name there has a quote, but “Copy as path” adds two, and the argument "C:\pack\" keeps
                // one.
    return cleanAbsolutePath(QString(path).remove(u'"'));
#else
    return cleanAbsolutePath(path);
#endif
}

QString fileNameOf(const QString &path) {
    return path.mid(path.lastIndexOf(u'/') + 1);
}

QString folderOf(const QString &path) {
    if (isTopOfVolume(path))
        return path;
    const QString folder = QFileInfo(path).path();
    return folder.size() == 3 && folder.endsWith(u":/") ? folder.chopped(1) : folder;
}

bool isWithin(const QString &path, const QString &folder) {
    return path.startsWith(folder) &&
           (path.size() == folder.size() || folder.endsWith(u'/') || path[folder.size()] == u'/');
}

QString pathWithin(const QString &path, const QString &folder) {
    return path.mid(folder.size() + (folder.endsWith(u'/') ? 0 : 1));
}

QString realPath(const QString &path) {
    constexpr int mostLinks = 40; // They may form a ring.
    QString head = path;
    QString tail;
    for (int links = 0; folderOf(head) != head;) {
        const QFileInfo info(head);
        if (const QString real = info.canonicalFilePath(); !real.isEmpty())
            return real == u"/" && tail.isEmpty() ? real : cleanPath(real + tail);
        if (info.isSymbolicLink() && ++links <= mostLinks) {
            head = info.symLinkTarget();
        } else {
            tail.prepend(u'/' + fileNameOf(head));
            head = folderOf(head);
        }
    }
    return path;
}

QString spellingOnDisk(const QString &path) {
    const QString above = folderOf(path);
    const QString name = fileNameOf(path);
    if (above == path || name.isEmpty())
        return path;
    const QDir folder(systemPath(spellingOnDisk(above)));
    // Listing is slow, and of no use where the disk tells the name from its twin.
    const QString twin = name == name.toLower() ? name.toUpper() : name.toLower();
    if (twin == name || !folder.exists(name) || !folder.exists(twin))
        return folder.filePath(name);
    QStringList twins =
        folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Unsorted);
    twins.removeIf([&](const QString &other) { return other.compare(name, Qt::CaseInsensitive) != 0; });
    return folder.filePath(twins.size() == 1 ? twins.first() : name);
}

QFileInfoList foldersIn(const QString &folder) {
    return QDir(systemPath(folder)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
}

void removeEmptyFolders(const QString &deletedFile, const QString &top) {
    QString folder = folderOf(deletedFile);
    while (folder != top && isWithin(folder, top) && folder != QDir::currentPath() && QDir().rmdir(folder))
        folder = folderOf(folder);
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
    stopIfSlow(info.size());
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        bytes = file.read(info.size() + 1);
    if (bytes.size() > info.size()) // It has grown meanwhile.
        bytes += file.readAll();
    if (file.error() != QFile::NoError)
        return Failure{
            Text::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path)).arg(file.errorString())};
    return bytes;
}

Result<QByteArray> readFileWithin(const QString &folder, const QString &path) {
    // By name first: on Windows, merely looking at a network path gives credentials away.
    const bool isRemote = QDir::fromNativeSeparators(path).startsWith("//") && !isWithin(path, folder);
    if (isRemote || (QFileInfo::exists(path) && !isWithin(realPath(path), realPath(folder)))) {
        return Failure{Text::tr("%1 lies outside %2, so it is not read.")
                           .arg(QDir::toNativeSeparators(path))
                           .arg(QDir::toNativeSeparators(folder))};
    }
    return readFile(path);
}

Result<> writeFiles(const Contents &contents) {
    Transaction transaction;
    for (const auto &[path, content] : contents.asKeyValueRange()) {
        if (!content)
            transaction.remove(path);
        else if (auto staged = transaction.write(path, *content); !staged)
            return staged;
    }
    return transaction.commit();
}

} // namespace bestiary
