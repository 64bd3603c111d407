#include "core/games/ancient_creature/client/trace.h"

#include "core/games/ancient_creature/client/query_values.h"
#include "core/games/ancient_creature/client/skins.h"
#include "core/games/ancient_creature/species/species.h"
#include "core/report/suggestion.h"

#include <algorithm>

namespace bestiary::ancient_creature {

using client::Kind;

std::shared_ptr<const Trace> Trace::of(const Snapshot &files, const Creature &creature) {
    return files.remembered<Trace>(creature.pack.key() + creature.id,
                                   [&](const Snapshot &current) { return Trace(current, creature); });
}

Trace::Trace(const Snapshot &files, const Creature &creature) : found(files, creature) {
    const client::Entity &entity = found.entity;
    if (entity.file.isEmpty())
        return;
    const Resources resources(files, creature.pack);
    geometry = entity.geometry.value("default", {"default", client::description / "geometry"});
    modelFile = resources.fileOf(Kind::Geometry, geometry.target);
    if (const auto model =
            modelFile.isEmpty() ? nullptr : resources.model(modelFile, geometry.target, found.axes());
        model && *model) {
        modelName = (*model)->identifier;
        for (const Bone &bone : (*model)->bones)
            bones << bone.name;
    }
    for (const auto &[shortName, link] : entity.animations.asKeyValueRange())
        animationFiles.insert(shortName, resources.fileOf(Kind::Animation, link.target));
    for (const QString &shortName : entity.textures.keys())
        textureFiles.insert(shortName, resources.textureFile(found.texture(shortName)));
    for (const client::Entity::Controller &link : entity.controllers) {
        const QString file = resources.fileOf(Kind::RenderController, link.link.target);
        RenderController controller{link, file, files.json(file)};
        for (const json::Node &node : controller.document->root["render_controllers"].children) {
            if (node.key.compare(link.link.target, Qt::CaseInsensitive) == 0)
                controller.node = &node;
        }
        renderControllers << controller;
    }
}

QList<client::Coat> Trace::coats(const Species &species, const Preview &preview) const {
    const client::Entity &entity = found.entity;
    if (std::ranges::none_of(renderControllers,
                             [](const RenderController &one) { return one.node != nullptr; })) {
        const QString skin = preview.value("variant", variantsOf(species.subject()).first()).toLower();
        return {{entity.textures.contains(skin) ? skin : "default",
                 client::materialNamed(entity.materials.value("default").target)}};
    }
    const client::Dresser dresser(entity, restingQueries(species, preview));
    QList<client::Coat> result;
    for (const RenderController &controller : renderControllers) {
        if (controller.node && dresser.holds(controller.link.condition))
            result += dresser.coats(*controller.node, bones);
    }
    return result;
}

bool Trace::renderControllersMention(const QByteArray &query) const {
    return std::ranges::any_of(renderControllers, [&](const RenderController &controller) {
        return (controller.link.condition.toUtf8() + controller.document->text).toLower().contains(query);
    });
}

DeadLink::DeadLink(const QString &target, const Text &message, const QStringList &candidates)
    : meant(nearestSpelling(target, candidates)),
      isExcused(meant.isEmpty() && Resources::mayComeWithMod(target)),
      text(isExcused
               ? Text::tr("“%1” is not in this pack, but may come with the mod or the game.").arg(target)
               : withSuggestion(message.arg(target), meant)) {}

DeadLink DeadLink::toModel(const Resources &resources, const QString &target) {
    return {target, Text::tr("No model in the geo folder is called “%1”."),
            resources.identifiers(Kind::Geometry)};
}

} // namespace bestiary::ancient_creature
