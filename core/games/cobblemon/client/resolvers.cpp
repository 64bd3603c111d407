#include "core/games/cobblemon/client/resolvers.h"

#include "core/games/cobblemon/client/clip_facts.h"
#include "core/games/cobblemon/client/conditions.h"
#include "core/games/cobblemon/client/molang_rules.h"
#include "core/games/common/java/pack_files.h"
#include "core/model/animation/animation.h"
#include "core/model/animation/idle.h"
#include "core/model/formats/json_file.h"
#include "core/model/formats/reading.h"
#include "core/pack/large_results.h"

#include "core/games/cobblemon/lenient.h"
#include <algorithm>
#include <cmath>

namespace bestiary::cobblemon {
namespace {

using json::Node;

QStringList framesOf(const Node &texture) {
    QStringList frames{texture.string};
    for (const Node &frame : texture["frames"].children)
        frames << frame.string;
    frames.removeAll(QString());
    return frames;
}

Resolved::Coat skinOf(const Node &texture, const Resolved::Giver &giver) {
    Resolved::Coat coat{.frames = framesOf(texture), .giver = giver};
    if (texture.isObject())
        coat.layer.flipbook = {{}, numberIn(texture["fps"], 1), flagIn(texture["loop"], true)};
    return coat;
}

Resolved::Coat coatOf(const Node &layer, const Resolved::Giver &giver, qsizetype place) {
    Resolved::Coat coat = skinOf(layer["texture"], giver);
    coat.name = layer["name"].string;
    coat.place = place;
    if (flagIn(layer["emissive"], false))
        coat.layer.material = Material::Emissive;
    else if (flagIn(layer["translucent"], false))
        coat.layer.material = Material::Translucent;
    const auto channel = [&](const char *index) {
        return float(std::clamp(numberIn(layer["tint"][index], 1), 0.0, 1.0));
    };
    coat.layer.tint = QColor::fromRgbF(channel("0"), channel("1"), channel("2"), channel("3"));
    return coat;
}

void takeVariation(const Node &variation, const Resolved::Giver &giver, Resolved &result) {
    if (const QString &model = variation["model"].string; !model.isEmpty()) {
        result.model = model;
        result.modelGiver = giver;
    }
    if (const QString &poser = variation["poser"].string; !poser.isEmpty()) {
        result.poser = poser;
        result.poserGiver = giver;
    }
    if (const Resolved::Coat skin = skinOf(variation["texture"], giver); !skin.frames.isEmpty())
        result.skin = skin;
    for (qsizetype place = 0; const Node &layer : variation["layers"].children) {
        result.layers.removeIf([&](const Resolved::Coat &coat) { return coat.name == layer["name"].string; });
        if (flagIn(layer["enabled"], true))
            result.layers << coatOf(layer, giver, place);
        ++place;
    }
}

/// Only `loop: true` with a length repeats a clip, and nothing holds its last frame. Without a length, its
/// time runs on.
void endAsTheModDoes(Clip &clip, const ClipFacts &facts) {
    const auto ending = facts.loops() ? Animation::Ending::Loop : Animation::Ending::Stop;
    const Animation &read = *clip.animation;
    const bool isEndless = facts.length == 0 && read.length == 0;
    if (isEndless || (read.ending == ending && std::abs(read.length - facts.length) < 1e-4))
        return;
    Animation played = read;
    played.ending = ending;
    played.length = facts.length;
    clip.animation = std::make_shared<const Animation>(std::move(played));
}

/// Parsed once for its idle and for its check.
std::shared_ptr<const Result<std::unique_ptr<JsonFile>>> animationTree(const Snapshot &files,
                                                                       const QString &file) {
    return rememberLarge<Result<std::unique_ptr<JsonFile>>>(files, file, [&](const Snapshot &current) {
        return readWith(file, current.reader(), [](const QByteArray &bytes) {
            auto tree = std::make_unique<JsonFile>(bytes);
            MemoryTally::add(tree->footprint());
            return tree;
        });
    });
}

Result<QList<Clip>> idleIn(const Snapshot &files, const QString &file) {
    const auto tree = animationTree(files, file);
    if (!*tree)
        return tree->failure();
    try {
        return readIdle(***tree);
    } catch (const Failure &failure) {
        return Failure{placed(Text::verbatim(fileNameOf(file)), failure.message)};
    }
}

/// Refuses what Blockbench can write and the mod cannot load.
void demandLoadable(const JsonValue &root) {
    if (!root["minecraft:geometry"].exists())
        refuse(Text::tr("It is in the legacy format. Export it from Blockbench as a Bedrock entity."));
    QSet<QString> earlier;
    for (const JsonValue &bone : firstGeometry(root)["bones"].items()) {
        const QString name = bone["name"].string();
        if (const QString parent = bone["parent"].string(); !parent.isEmpty() && !earlier.contains(parent))
            refuse(Text::tr("Bone “%1” must come after its parent “%2”.").arg(name).arg(parent));
        earlier << name;
        for (const JsonValue &cube : bone["cubes"].items()) {
            if (cube["uv"].isObject())
                refuse(Text::tr("Bone “%1” has per-face UV. In Blockbench, switch the project to box UV.")
                           .arg(name));
            if (const QVector2D uv = cube["uv"].vector2();
                uv.x() != std::trunc(uv.x()) || uv.y() != std::trunc(uv.y()))
                refuse(Text::tr("Bone “%1” has a UV offset that is not a whole number.").arg(name));
            if (cube["rotation"].exists() && !cube["pivot"].exists())
                refuse(Text::tr("Bone “%1” has a rotated cube without a pivot.").arg(name));
        }
    }
}

} // namespace

QString assetFile(const Snapshot &files, const Pack &pack, Asset kind, const QString &id) {
    const Index index(files, pack);
    const Mention wanted = index.resolved({registryOf(kind), id}, {});
    return index.fileOf(wanted.registry, wanted.id);
}

QString textureFile(const Snapshot &files, const Pack &pack, const QString &id) {
    const auto parts = java::Id::split(id);
    return java::PackFiles::withLibraries(files, pack).find("assets/" + parts.space + u'/' + parts.path);
}

std::shared_ptr<const json::Document> clientDocument(const Snapshot &files, const QString &file) {
    return files.json(file, json::Dialect::Gson);
}

double orderOf(const json::Document &resolver) {
    return numberIn(resolver.root["order"], 0);
}

QSet<QString> aspectsOf(const Node &variation) {
    QSet<QString> aspects;
    for (const Node &aspect : variation["aspects"].children)
        aspects << aspect.string;
    return aspects;
}

QStringList resolversOf(const Snapshot &files, const Pack &pack, const QString &species) {
    QStringList resolvers;
    for (const Mention &resolver : Index(files, pack).definitions(registryOf(Asset::Resolver)).value(species))
        resolvers << resolver.file;
    std::ranges::stable_sort(resolvers, {},
                             [&](const QString &file) { return orderOf(*clientDocument(files, file)); });
    return resolvers;
}

Resolved Resolved::of(const Snapshot &files, const Pack &pack, const QString &species,
                      const QSet<QString> &aspects) {
    Resolved result{resolversOf(files, pack, species)};
    for (const QString &file : std::as_const(result.resolvers)) {
        const auto resolver = clientDocument(files, file);
        for (qsizetype index = 0; const Node &variation : resolver->root["variations"].children) {
            const Giver giver{file, index++, aspectsOf(variation)};
            result.knownAspects += giver.aspects;
            bool matches = aspects.contains(giver.aspects);
            if (const Node *written = variation.child("condition")) {
                const Condition condition = Condition::read(*written);
                result.knownAspects += condition.aspects();
                result.hasConditions |= condition.asksMoreThanAspects();
                matches = matches && condition.holds(contextOf(aspects));
            }
            if (matches)
                takeVariation(variation, giver, result);
        }
    }
    return result;
}

std::shared_ptr<const Geometry> geometryIn(const Snapshot &files, const QString &file) {
    return rememberLarge<Geometry>(files, file, [&](const Snapshot &current) {
        Geometry geometry;
        try {
            const JsonFile json(orRefuse(current.read(file)));
            geometry.isTidy = json.isTidy();
            Model model = readGeo(json.root(), {}, {.bonesDressCubes = false});
            for (Bone &bone : model.bones) // The mod ignores the turn of whichever is the root.
                bone.rotation = bone.parent < 0 ? QVector3D() : bone.rotation;
            geometry.model = std::make_shared<const Model>(std::move(model));
            demandLoadable(json.root());
        } catch (const Failure &failure) {
            geometry.fault = failure.message;
        }
        return geometry;
    });
}

GeometryFacts factsOfGeometry(const Snapshot &files, const QString &file) {
    return *files.remembered<GeometryFacts>(file, [&](const Snapshot &current) {
        const auto geometry = geometryIn(current, file);
        GeometryFacts facts{geometry->fault, geometry->isTidy};
        if (!geometry->model)
            return facts;
        facts.textureSize = geometry->model->textureSize;
        for (const Bone &bone : geometry->model->bones) {
            facts.bones << bone.name;
            facts.parents << bone.parent;
        }
        for (const Locator &locator : geometry->model->locators)
            facts.locators << locator.name;
        return facts;
    });
}

int GeometryFacts::rootFor(const QString &rootBone, const QString &poserId) const {
    for (const QString &name : {rootBone, java::Id::split(poserId).path}) {
        for (int bone = 0; bone < bones.size(); ++bone) {
            if (parents[bone] < 0 && bones[bone] == name)
                return bone;
        }
    }
    return 0;
}

QStringList GeometryFacts::bonesUnder(int bone) const {
    std::vector<bool> isInside;
    QStringList names;
    for (const int parent : parents) {
        isInside.push_back(parent >= 0 && (parent == bone || isInside[size_t(parent)]));
        if (isInside.back())
            names << bones[qsizetype(isInside.size()) - 1];
    }
    return names;
}

std::shared_ptr<const Result<QList<Clip>>> clipsIn(const Snapshot &files, const QString &file, Clips which) {
    return rememberLarge<Result<QList<Clip>>>(
        files, (which == Clips::Idle ? "idle" : "") + file, [&](const Snapshot &current) {
            const auto facts = AnimationFacts::in(current, file);
            auto clips = which == Clips::Idle
                             ? idleIn(current, file)
                             : readAnimations(file, current.reader(), GeoAxes::Mirrored, Timing::AsStated);
            if (!clips)
                return clips;
            for (Clip &clip : *clips) {
                if (const ClipFacts *stated = facts->find(clip.name))
                    endAsTheModDoes(clip, *stated);
            }
            return clips;
        });
}

AnimationGlance glanceAtAnimations(const Snapshot &files, const QString &file) {
    return *files.remembered<AnimationGlance>(file, [&](const Snapshot &current) {
        if (const auto clips = clipsIn(current, file, Clips::Idle); !*clips)
            return AnimationGlance{clips->failure().message};
        const auto isDoubtful = [](QByteArrayView text) {
            return text == QByteArrayView("step") || mayBeBadMolang(text);
        };
        const auto tree = animationTree(current, file);
        const JsonFile *json = *tree ? (*tree)->get() : nullptr;
        return AnimationGlance{.isPlain = json && json->isTidy() && !json->hasKey("particle_effects") &&
                                          !json->hasString(isDoubtful)};
    });
}

} // namespace bestiary::cobblemon
