#pragma once

#include "core/base/result.h"

#include <QMap>

#include <QFileInfo>
#include <optional>

class QImage;

// Plain files on disk. Paths are absolute, and spelt as core/base/paths.h says.
namespace bestiary {

/// The content of a file, or nothing when it does not exist.
using Content = std::optional<QByteArray>;
using Contents = QMap<QString, Content>;

QString absolutePath(const QString &path);
QString fileNameOf(const QString &path);
/// The top of a drive or a share is its own folder.
QString folderOf(const QString &path);
/// Whether `path` is `folder` or lies under it, going by the names alone.
bool isWithin(const QString &path, const QString &folder);
/// `path` without `folder`, which it lies under.
QString pathWithin(const QString &path, const QString &folder);

/// Where `path` leads once every link in it is followed. Its end need not exist, and a link may dangle.
QString realPath(const QString &path);

/// `path` with the capitals that it has on a disk that ignores case. Any part that is not there stays as it
/// is.
QString spellingOnDisk(const QString &path);
/// The folders directly in `folder`, by name.
QFileInfoList foldersIn(const QString &folder);

Result<QByteArray> readFile(const QString &path);
/// Refuses what lies outside `folder`, by its name or by a link.
Result<QByteArray> readFileWithin(const QString &folder, const QString &path);

/// Writes and deletes files as one Transaction.
Result<> writeFiles(const Contents &contents);
/// Takes away the folders that deleting a file has left empty, below `top`.
void removeEmptyFolders(const QString &deletedFile, const QString &top);

QByteArray pngBytes(const QImage &image);

Failure tooLarge(const QString &path);

} // namespace bestiary
