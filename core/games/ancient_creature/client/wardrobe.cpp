#include "core/games/ancient_creature/client/wardrobe.h"

#include "core/games/ancient_creature/client/client_files.h"

namespace bestiary::ancient_creature {

Wardrobe wardrobeOf(const Subject &subject) {
    const ClientFiles found(subject);
    const Resources resources(subject.files, subject.creature.pack);
    // The mod draws only this geometry, whatever a render controller names.
    const QString geometry = found.entity.geometry.value("default").target;
    const QString file = resources.fileOf(client::Kind::Geometry, geometry);
    QList<Wardrobe::Wearer> wearers;
    if (const auto model = file.isEmpty() ? nullptr : resources.model(file, geometry, found.axes());
        model && *model) {
        const auto orUsual = [](int side) { return side > 0 ? side : 64; };
        const QSize declared = (*model)->textureSize;
        wearers << Wardrobe::Wearer{file, {orUsual(declared.width()), orUsual(declared.height())}};
    }
    Wardrobe wardrobe;
    for (const QString &shortName : found.entity.textures.keys())
        wardrobe.skins << Wardrobe::Skin{resources.textureFile(found.texture(shortName)), wearers};
    return wardrobe;
}

} // namespace bestiary::ancient_creature
