#include "core/games/authoring.h"

#include <QDir>

namespace bestiary {

namespace {

/// The PNG of the model's own name, or else Texture.png, or else the only one there is.
QString textureBeside(const QString &model) {
    const QFileInfo file(model);
    const QStringList pictures = file.dir().entryList({"*.png"}, QDir::Files | QDir::NoSymLinks);
    for (const QString &name : QStringList{file.completeBaseName() + ".png",
                                           file.completeBaseName() + "_Texture.png", "Texture.png"}) {
        if (pictures.contains(name))
            return file.dir().filePath(name);
    }
    return pictures.size() == 1 ? file.dir().filePath(pictures.first()) : QString();
}

} // namespace

ModelSource ModelSource::beside(const QString &model) {
    const QString path = absolutePath(model);
    if (path.endsWith(".blockymodel", Qt::CaseInsensitive))
        return {path, textureBeside(path)};
    const auto companion = [&](const QString &suffix) {
        const QString file = path.chopped(path.endsWith(".geo.json") ? 9 : 0) + suffix;
        return path.endsWith(".geo.json") && QFileInfo(file).isFile() && !QFileInfo(file).isSymLink()
                   ? file
                   : QString();
    };
    return {path, companion(".png"), companion(".animation.json")};
}

} // namespace bestiary
