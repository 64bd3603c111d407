#include "core/games/authoring.h"

#include <QDir>

namespace bestiary {

namespace {

/// The PNG of the model's own name, or else Texture.png, or else the only one there is, or else one of
/// those in a folder of textures.
QString textureBeside(const QString &model) {
    const QFileInfo file(model);
    const QStringList pictures = file.dir().entryList({"*.png"}, QDir::Files | QDir::NoSymLinks);
    for (const QString &name : QStringList{file.completeBaseName() + ".png",
                                           file.completeBaseName() + "_Texture.png", "Texture.png"}) {
        if (pictures.contains(name))
            return file.dir().filePath(name);
    }
    if (pictures.size() == 1)
        return file.dir().filePath(pictures.first());
    for (const QString &name : QStringList{file.completeBaseName() + "_Textures", "Textures"}) {
        const QDir folder(file.dir().filePath(name));
        const QStringList skins = QFileInfo(folder.path()).isSymLink()
                                      ? QStringList()
                                      : folder.entryList({"*.png"}, QDir::Files | QDir::NoSymLinks);
        if (!skins.isEmpty())
            return folder.filePath(skins.contains("Default.png") ? "Default.png" : skins.first());
    }
    return {};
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
