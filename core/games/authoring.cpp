#include "core/games/authoring.h"

#include "core/base/paths.h"

#include <QDir>

namespace bestiary {

namespace {

QStringList picturesIn(const QString &folder) {
    QStringList pictures;
    for (const QFileInfo &file :
         QFileInfo(folder).isSymLink()
             ? QFileInfoList()
             : QDir(systemPath(folder)).entryInfoList({"*.png"}, QDir::Files | QDir::NoSymLinks))
        pictures << file.filePath();
    return pictures;
}

/// Those of the first folder of textures that has any.
QStringList picturesNear(const QString &model) {
    const QString home = folderOf(model);
    for (const QString &folder : QStringList{home + u'/' + QFileInfo(model).completeBaseName() + "_Textures",
                                             home + "/Textures", folderOf(home) + "/Textures"}) {
        if (QStringList pictures = picturesIn(folder); !pictures.isEmpty())
            return pictures;
    }
    return {};
}

/// The PNG of the model's own name, or else Texture.png, or else the only one there is, or else one of
/// those in a folder of textures.
QString textureBeside(const QString &model) {
    const QString stem = QFileInfo(model).completeBaseName();
    const QStringList beside = picturesIn(folderOf(model));
    const QStringList near = picturesNear(model);
    for (const QString &name :
         QStringList{stem + ".png", stem + "_Texture.png", "Texture.png", "Default.png"}) {
        for (const QString &picture : beside + near) {
            if (fileNameOf(picture).compare(name, Qt::CaseInsensitive) == 0)
                return picture;
        }
    }
    return beside.size() == 1 ? beside.first() : near.value(0);
}

} // namespace

QStringList ModelSource::picturesBeside(const QString &model) {
    const QString path = absolutePath(model);
    return path.endsWith(".blockymodel", Qt::CaseInsensitive)
               ? picturesIn(folderOf(path)) + picturesNear(path)
               : QStringList();
}

ModelSource ModelSource::beside(const QString &model) {
    const QString path = absolutePath(model);
    if (path.endsWith(".blockymodel", Qt::CaseInsensitive))
        return {path, textureBeside(path)};
    if (!path.endsWith(".geo.json", Qt::CaseInsensitive))
        return {path};
    const auto companion = [&](const QString &suffix) {
        const QString file = path.chopped(9) + suffix;
        return QFileInfo(file).isFile() && !QFileInfo(file).isSymLink() ? file : QString();
    };
    return {path, companion(".png"), companion(".animation.json")};
}

} // namespace bestiary
