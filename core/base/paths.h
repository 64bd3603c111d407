#pragma once

#include <QString>

// How paths are spelt: with `/` on every system, and never with one at the end, so that `folder + "/name"`
// is always a path. The top of a drive is `E:`, that of a share `//server/share`, and Unix's is `/.`.
namespace bestiary {

/// QDir::cleanPath(), in that spelling.
QString cleanPath(const QString &path);
/// The same, starting from the current folder if `path` is relative.
QString cleanAbsolutePath(const QString &path);
/// Whether `path` is the top of a drive or of a share.
bool isTopOfVolume(QStringView path);
/// What to hand to the system for a folder. To Windows, a bare `E:` is the current folder on that drive.
QString systemPath(const QString &folder);

} // namespace bestiary
