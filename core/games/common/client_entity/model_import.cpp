#include "core/games/common/client_entity/model_import.h"

#include <algorithm>

#include "core/games/body.h"
#include "core/games/game.h"
#include "core/json/compose.h"
#include "core/model/fitting/fit.h"

namespace bestiary {

Result<GeoAssets> importedAssets(const ModelSource &source, const QString &geometryId,
                                 const QString &animationPrefix, const AssetOptions &options) {
    const QString folder = folderOf(QFileInfo(source.model).canonicalFilePath());
    return toGeoAssets(
        {source.model, source.texture, source.animations, geometryId, animationPrefix, options},
        [&](const QString &path) {
            const bool named = path == source.model || path == source.texture || path == source.animations;
            return named ? readFile(path) : readFileWithin(folder, path);
        });
}

QByteArray plainTexture() {
    QImage grey(16, 16, QImage::Format_RGB32);
    grey.fill(Qt::lightGray);
    return pngBytes(grey);
}

Change fittingToModel(const Creature &creature) {
    const auto fitting = [creature](const Snapshot &files) {
        const Subject dressed(files, creature);
        const Figure figure = dressed.game().appearance().look(dressed, {}).figure;
        const auto fit = fitHitbox(figure, idleMoment(figure.clips));
        return fit ? dressed.game().body().resize(dressed, {}, {fit->width, fit->height, fit->eyeHeight})
                   : ChangeSet();
    };
    return {creature.file, Deferred{fitting}};
}

QByteArray clientEntityFile(const Members &description) {
    return tidy(objectOf({{"format_version", "\"1.10.0\""},
                          {"minecraft:client_entity", objectOf({{"description", objectOf(description)}})}}));
}

} // namespace bestiary
