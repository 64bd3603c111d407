#include "core/games/cobblemon/client/motions.h"
#include "core/games/cobblemon/client/rig.h"
#include "core/games/cobblemon/client/wardrobe.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/common/fixes.h"
#include "core/games/common/java/pack_files.h"
#include "core/model/animation/animation.h"
#include "core/model/animation/idle.h"

#include <algorithm>

namespace bestiary::cobblemon {
namespace {

/// Under short names. Whatever the poser plays at rest comes out as the idle.
QList<Clip> clipsOf(const Rig &rig, const PoserPose *resting, Clips which) {
    const Cue *cue = resting ? resting->clipCue() : nullptr;
    const QString wanted = cue ? clipId(cue->call.group(), cue->call.clips().value(0)) : QString();
    QList<Clip> clips;
    for (const QString &group : which == Clips::Idle && cue ? QStringList{cue->call.group()} : rig.groups)
        clips += rig.clipsOf(group, which);
    const auto idle = std::ranges::find(clips, wanted, &Clip::name);
    if (which == Clips::Idle && idle == clips.end() && cue)
        return clipsOf(rig, resting, Clips::All);
    if (idle != clips.end() && idle->animation != idleMoment(clips).animation)
        clips.prepend({"idle", idle->animation});
    for (Clip &clip : clips)
        clip.name = rig.groups.size() == 1 && clip.name.count(u'.') > 1 ? clip.name.section(u'.', 2)
                                                                        : clip.name.section(u'.', -2);
    return clips;
}

QSet<QString> bonesOutside(const Model &model, int root) {
    std::vector<bool> isInside;
    QSet<QString> names;
    for (const Bone &bone : model.bones) {
        isInside.push_back(bone.parent < 0 ? int(isInside.size()) == root
                                           : bool(isInside[size_t(bone.parent)]));
        if (!isInside.back() && !bone.corners.empty())
            names << bone.name.toLower();
    }
    return names;
}

/// Gives the figure its skin and its layers.
void dress(const Rig &rig, const QSet<QString> &hidden, bool withFrames, Appearance::Look &look) {
    constexpr qsizetype mostFrames = 256;
    const auto fileOf = [&](const QString &id) {
        return textureFile(rig.subject().files, rig.subject().creature.pack, id);
    };
    for (Resolved::Coat coat : QList{rig.resolved.skin} + rig.resolved.layers) {
        const QString texture = fileOf(coat.frames.value(0));
        if (texture.isEmpty() && !look.textureFiles.isEmpty())
            continue;
        if (withFrames && coat.frames.size() > 1) {
            for (const QString &frame : coat.frames.mid(0, mostFrames))
                look.frameFiles[look.textureFiles.size()] << fileOf(frame);
        }
        coat.layer.hiddenBones = hidden;
        look.figure.layers << coat.layer;
        look.textureFiles << texture;
    }
}

Text whyUnresolved(const Subject &subject, const Resolved &resolved) {
    if (subject.creature.pack.isLoose)
        return Text::tr("This file is not in a pack, so no resolver leads to a model.");
    if (!resolved.model.isEmpty())
        return Text::tr("The model “%1” is not in this pack or its libraries.").arg(resolved.model);
    const Text none = Text::tr("No resolver gives “%1” a model.").arg(speciesIdOf(subject));
    return hasMod(subject.files, subject.creature.pack) || !speciesIdOf(subject).startsWith(modId + u':')
               ? Text::tr("%1 The mod draws a substitute doll.").arg(none)
               : Text::tr("%1 If it comes with the mod, add the mod's jar as a library.").arg(none);
}

class SpeciesAppearance final : public Appearance {
public:
    QList<PreviewChoice> choices(const Subject &subject) const override {
        const Rig rig(subject);
        QSet<QString> aspects = rig.resolved.knownAspects;
        for (const Condition *condition : rig.poser->conditions())
            aspects += condition->aspects();
        return outfitChoices(rig.species, aspects);
    }

    Wardrobe wardrobe(const Subject &subject) const override { return wardrobeOf(subject); }

    Look look(const Subject &subject, const Preview &preview) const override {
        const Rig rig(subject, preview);
        Look look{.problems = problemsOf(rig.species, rig.resolved) + whatResolversLack(rig)};
        look.figure.placement.scale(float(scaleOf(rig.species, rig.outfit.form)));
        if (rig.modelFile.isEmpty()) {
            look.whyNoModel = whyUnresolved(subject, rig.resolved);
            return look;
        }
        const auto geometry = geometryIn(subject.files, rig.modelFile);
        if (!geometry->model || geometry->model->bones.isEmpty()) {
            look.whyNoModel =
                Text::tr("%1 cannot be drawn. %2").arg(fileNameOf(rig.modelFile)).arg(geometry->fault);
            return look;
        }
        const GeometryFacts facts = rig.geometry();
        const int root = rig.rootIn(facts);
        const QSet<QString> hidden = bonesOutside(*geometry->model, root);
        const bool isWhole = preview != standingOnly;
        const Situation rest = rig.atRest();
        const PoserPose *resting = rig.poser->chosen(rest);
        look.figure.model = geometry->model;
        look.figure.placement.translate(-geometry->model->bones[root].pivot);
        look.figure.clips = clipsOf(rig, resting, isWhole ? Clips::All : Clips::Idle);
        if (const auto parts = resting ? rig.poser->parts + resting->parts : rig.poser->parts;
            !parts.isEmpty())
            look.figure.stance = Transformation(parts, Parts(facts, root)).animations(rest.context());
        dress(rig, hidden, isWhole, look);
        if (!geometry->fault.isEmpty())
            look.remark = Text::tr("The mod cannot load this model. %1").arg(geometry->fault);
        else if (!hidden.isEmpty())
            look.remark = Text::tr("The mod draws only what is inside the bone “%1”.")
                              .arg(geometry->model->bones[root].name);
        else if (rig.resolved.hasConditions)
            look.remark =
                Text::tr("Some variations depend on more than aspects, and may differ in the game.");
        return look;
    }

private:
    // A resolver's broken links are that file's problems, which checkAsset() reports.
    static Diagnostics problemsOf(const Species &species, const Resolved &resolved) {
        const Subject &subject = species.subject();
        const Pack &pack = subject.creature.pack;
        if (!resolved.model.isEmpty() || pack.isLoose || species.isAddition() ||
            !species.flag({"implemented"}))
            return {};
        const bool mayComeWithMod =
            speciesIdOf(subject).startsWith(modId + u':') && !hasMod(subject.files, pack);
        const bool hasAssets = !java::PackFiles(subject.files, pack).namespaces("assets").isEmpty();
        Report report(subject.creature.file, *subject.document);
        report.add(hasAssets && !mayComeWithMod ? Severity::Warning : Severity::Hint, "no-appearance",
                   {"implemented"}, whyUnresolved(subject, resolved));
        return report.finish();
    }

    /// A model is drawn only with a poser and a texture.
    static Diagnostics whatResolversLack(const Rig &rig) {
        const Resolved &resolved = rig.resolved;
        if (rig.modelFile.isEmpty() || (!resolved.poser.isEmpty() && !resolved.texture().isEmpty()))
            return {};
        const Subject &subject = rig.subject();
        const auto species = java::Id::split(speciesIdOf(subject));
        if (resolved.hasConditions || comesWithMod(subject.files, subject.creature.pack, species.toString()))
            return {};
        const Resolved::Giver &giver = resolved.modelGiver;
        const auto resolver = clientDocument(subject.files, giver.file);
        Report report(giver.file, *resolver);
        const json::Pointer poser = giver.at() / "poser";
        if (resolved.texture().isEmpty())
            report.error("substitute-doll", giver.at() / "texture",
                         Text::tr("No variation gives it a texture, so the mod draws a substitute doll."));
        if (resolved.poser.isEmpty()) {
            const bool isThere =
                !assetFile(subject.files, subject.creature.pack, Asset::Poser, species.toString()).isEmpty();
            offerText(
                report.error("substitute-doll", poser,
                             Text::tr("No variation gives it a poser, so the mod draws a substitute doll.")),
                poser, isThere ? species.toString() : QString());
        }
        return report.finish();
    }
};

} // namespace

const Appearance &appearance() {
    static const SpeciesAppearance instance;
    return instance;
}

} // namespace bestiary::cobblemon
