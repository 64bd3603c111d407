#include "core/games/cobblemon/client/rig.h"

#include "core/model/animation/animation.h"
#include "core/pack/large_results.h"

#include "core/games/common/id_lists.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

const QString rootChannel = "root_part";

bool concernsRoot(const Clip &clip, const QString &root) {
    return std::ranges::any_of(clip.animation->tracks, [&](const Track &track) {
        return track.bone == root || track.bone == rootChannel;
    });
}

/// The mod does not know the root bone by its name, but by one that is the same for all models.
QList<Clip> withRootAsTheModHasIt(QList<Clip> clips, const QString &root) {
    for (Clip &clip : clips) {
        if (!concernsRoot(clip, root))
            continue;
        Animation played = *clip.animation;
        std::erase_if(played.tracks, [&](const Track &track) { return track.bone == root; });
        for (Track &track : played.tracks)
            track.bone = track.bone == rootChannel ? root : track.bone;
        clip.animation = std::make_shared<const Animation>(std::move(played));
    }
    return clips;
}

} // namespace

bool modHasPoser(const QString &id) {
    static const QSet<QString> names = idSet("cobblemon/poser");
    const auto parts = java::Id::split(id);
    return parts.space == modId && names.contains(parts.path);
}

bool modHasGroup(const QString &group) {
    static const QSet<QString> names = idSet("cobblemon/animation_group");
    return names.contains(group);
}

Rig::Rig(const Subject &subject, const Preview &preview)
    : species(subject),
      outfit(species, preview),
      resolved(Resolved::of(subject.files, subject.creature.pack, speciesIdOf(subject), outfit.aspects)),
      situation(preview.value("situation")) {
    const auto fileOf = [&](Asset kind, const QString &id) {
        return id.isEmpty() ? QString() : assetFile(subject.files, subject.creature.pack, kind, id);
    };
    modelFile = fileOf(Asset::Model, resolved.model);
    poserFile = fileOf(Asset::Poser, resolved.poser);
    poser = Poser::in(subject.files, poserFile);
    groups = poser->groups();
    if (modelFile.isEmpty())
        return;
    for (const QString &id : {resolved.poser, speciesIdOf(subject)}) {
        if (const QString name = java::Id::split(id).path;
            groups.isEmpty() && !fileOf(Asset::Animation, name).isEmpty())
            groups << name;
    }
}

QString Rig::animationFile(const QString &group) const {
    return assetFile(subject().files, subject().creature.pack, Asset::Animation, group);
}

Situation Rig::atRest() const {
    Situation rest = Situation::of(situation == u"water" ? "FLOAT" : "STAND", outfit.aspects);
    rest.inBattle = situation == u"battle";
    rest.touchesWater |= situation == u"surface";
    return rest;
}

QList<Clip> Rig::clipsOf(const QString &group, Clips which) const {
    const QString file = animationFile(group);
    if (file.isEmpty() || modelFile.isEmpty())
        return {};
    QList<Clip> clips = clipsIn(subject().files, file, which)->valueOr({});
    if (which == Clips::Idle) // While the file is in memory, so that its check need not parse it again.
        glanceAtAnimations(subject().files, file);
    const GeometryFacts facts = geometry();
    const QString root = facts.bones.value(rootIn(facts));
    if (root == rootChannel || facts.bones.count(root) > 1 ||
        std::ranges::none_of(clips, [&](const Clip &clip) { return concernsRoot(clip, root); }))
        return clips;
    return *rememberLarge<QList<Clip>>(
        subject().files, QString::number(int(which)) + root + u'\n' + file, [&](const Snapshot &files) {
            return withRootAsTheModHasIt(clipsIn(files, file, which)->valueOr({}), root);
        });
}

} // namespace bestiary::cobblemon
