#include "core/base/paths.h"

#include <QDir>
#include <QFileInfo>

namespace bestiary {
namespace {

bool isDrive(QStringView path) {
    return path.size() == 2 && path[0].isLetter() && path[1] == u':';
}

/// `clean`, which Qt made of `original`, in our spelling.
QString respelt(const QString &clean, const QString &original) {
    if (clean == u"/")
        return QStringLiteral("/.");
    if (original.startsWith(u"/./"))
        return "/." + clean;
    return clean.endsWith(u'/') && isTopOfVolume(QStringView(clean).chopped(1)) ? clean.chopped(1) : clean;
}

} // namespace

QString cleanPath(const QString &path) {
    return respelt(QDir::cleanPath(path), path);
}

QString cleanAbsolutePath(const QString &path) {
    return respelt(QDir::cleanPath(QFileInfo(systemPath(path)).absoluteFilePath()), path);
}

bool isTopOfVolume(QStringView path) {
    return isDrive(path) || (path.startsWith(u"//") && path.count(u'/') <= 3);
}

QString systemPath(const QString &folder) {
    return isDrive(folder) ? folder + u'/' : folder;
}

} // namespace bestiary
