#include "core/games/beside.h"

#include "core/base/paths.h"
#include "core/pack/files.h"

#include <QDirIterator>

namespace bestiary {
namespace {

QStringList animationFiles(const QString &folder, QDirIterator::IteratorFlags depth) {
    // A folder that is chosen by mistake may be a whole disk.
    constexpr int mostVisited = 50'000;
    QStringList files;
    QDirIterator entry(folder, QDir::Files | QDir::NoSymLinks, depth);
    for (int visited = 0; !folder.isEmpty() && visited < mostVisited && entry.hasNext(); ++visited) {
        if (const QString file = entry.next(); file.endsWith(".blockyanim", Qt::CaseInsensitive))
            files << file;
    }
    files.sort();
    return files;
}

} // namespace

QString modelInFolder(const QString &folder) {
    if (!QFileInfo(folder).isDir() || QFileInfo::exists(folder + "/manifest.json") ||
        QFileInfo::exists(folder + "/Server"))
        return {};
    for (const QFileInfo &place : QFileInfoList{QFileInfo(folder)} + foldersIn(folder)) {
        const QFileInfoList models =
            QDir(place.filePath()).entryInfoList({"*.blockymodel"}, QDir::Files, QDir::Size);
        if (!models.isEmpty() && !place.fileName().startsWith("Attachment", Qt::CaseInsensitive))
            return models.first().filePath();
    }
    return {};
}

QString nameOfModel(const QString &model) {
    const auto saysNothing = [](const QString &name) {
        return QStringList{"model", "models"}.contains(name.toLower());
    };
    QString name = QFileInfo(model).baseName();
    for (QString folder = folderOf(absolutePath(model)); saysNothing(name) && folder != folderOf(folder);
         folder = folderOf(folder))
        name = fileNameOf(folder);
    return name.replace(u'_', u' ').simplified();
}

QString animationFolderBeside(const QString &model) {
    for (const QString &folder : {folderOf(model), folderOf(folderOf(model))}) {
        const QFileInfoList found =
            QDir(systemPath(folder))
                .entryInfoList({"Animations", "Animation"}, QDir::Dirs | QDir::NoSymLinks);
        if (!found.isEmpty())
            return found.last().filePath();
        if (!animationFiles(folderOf(model), QDirIterator::NoIteratorFlags).isEmpty())
            break;
    }
    return {};
}

QStringList animationFilesIn(const QString &folder) {
    return animationFiles(folder, QDirIterator::Subdirectories);
}

QStringList animationFilesBeside(const QString &model) {
    const QString folder = animationFolderBeside(model);
    return folder.isEmpty() ? animationFiles(folderOf(model), QDirIterator::NoIteratorFlags)
                            : animationFilesIn(folder);
}

} // namespace bestiary
