#pragma once

#include "core/base/result.h"

#include <QMap>

#include <optional>

class QImage;

// Plain files on disk. Paths are absolute and clean, with `/` on every system.
namespace bestiary {

/// The content of a file, or nothing when it does not exist.
using Content = std::optional<QByteArray>;
using Contents = QMap<QString, Content>;

QString absolutePath(const QString &path);
QString fileNameOf(const QString &path);
QString folderOf(const QString &path);
/// Whether `path` is `folder` or lies under it, going by the names alone.
bool isWithin(const QString &path, const QString &folder);
/// `path` without `folder`, which it lies under.
QString pathWithin(const QString &path, const QString &folder);

Result<QByteArray> readFile(const QString &path);
/// Refuses what lies outside `folder`, by its name or by a link.
Result<QByteArray> readFileWithin(const QString &folder, const QString &path);

/// Writes and deletes files, making folders as needed and keeping links and permissions.
/// No file is touched until all the new content is safely on disk; past 200 files, that holds for each 200.
Result<> writeFiles(const Contents &contents);

QByteArray pngBytes(const QImage &image);

Failure tooLarge(const QString &path);

} // namespace bestiary
