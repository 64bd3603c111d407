#include "core/games/authoring.h"

#include <QFileInfo>

namespace bestiary {

ModelSource ModelSource::beside(const QString &model) {
    const QString path = absolutePath(model);
    const auto companion = [&](const QString &suffix) {
        const QString file = path.chopped(path.endsWith(".geo.json") ? 9 : 0) + suffix;
        return path.endsWith(".geo.json") && QFileInfo(file).isFile() && !QFileInfo(file).isSymLink()
                   ? file
                   : QString();
    };
    return {path, companion(".png"), companion(".animation.json")};
}

} // namespace bestiary
