#include "core/games/ancient_creature/client/import.h"

#include "core/games/ancient_creature/client/client_files.h"
#include "core/games/ancient_creature/client/journal.h"
#include "core/games/ancient_creature/client/skins.h"
#include "core/games/ancient_creature/client/state_table.h"
#include "core/games/body.h"
#include "core/games/common/java/pack_files.h"
#include "core/games/links/free_names.h"
#include "core/games/links/own_files.h"
#include "core/games/links/sharing.h"
#include "core/model/fitting/fit.h"

#include "core/games/common/client_entity/sound_keys.h"
#include "core/games/common/java/file_kinds.h"
#include "core/games/common/origin_records.h"
#include "core/games/common/steps.h"
#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

using client::Kind;
using json::Pointer;
using json::quoted;

/// The middle of identifiers that nothing has yet. All packs share them, and a repeat would replace the
/// other.
QString freeStem(const Subject &subject) {
    const Resources resources(subject.files, subject.creature.pack);
    const QStringList animations =
        resources.identifiers(Kind::Animation) + resources.identifiers(Kind::AnimationController);
    return freeName(identifierStem(java::Id::split(subject.creature.id)), [&](const QString &stem) {
        return !resources.fileOf(Kind::Geometry, "geometry." + stem).isEmpty() ||
               !animations.filter("animation." + stem + u'.', Qt::CaseInsensitive).isEmpty();
    });
}

QByteArray entityFor(const java::Id &id, const QString &stem, const QString &texture,
                     const QStringList &clips) {
    Members description{{"identifier", quoted(id.toString())},
                        {"textures", objectOf({{"default", quoted(texture)}})},
                        {"geometry", objectOf({{"default", quoted("geometry." + stem)}})}};
    Members animations;
    for (const QString &clip : clips)
        animations.append({clip, quoted("animation." + stem + u'.' + clip)});
    if (!animations.isEmpty())
        description.append({"animations", objectOf(animations)});
    return clientEntityFile(description);
}

/// Fits the hitbox, shadow and journal picture to the model as the new files draw it.
QList<Change> sizing(const Subject &dressed, const QString &settingsFile, Hitboxing hitbox) {
    const Figure figure = appearance().look(dressed, {}).figure;
    const auto fit = fitHitbox(figure, idleMoment(figure.clips));
    if (!fit)
        return {};
    QList<Change> changes;
    if (!settingsFile.isEmpty()) {
        const QByteArray shadow = formatNumber(std::min(16.0, fit->width * 0.6), 2).toLatin1();
        changes << Change{settingsFile, json::Set{{"shadow_radius"}, shadow}, &clientSettingsSchema().root()}
                << firstFraming(dressed, settingsFile);
    }
    if (hitbox == Hitboxing::Fit)
        changes += body().resize(dressed, {}, {fit->width, fit->height, fit->eyeHeight}).changes;
    return changes;
}

/// New and changed animations go in one by one, so that those made elsewhere stay.
QList<Change> mergedAnimations(const Subject &subject, const ClientFiles &found, const GeoAssets &assets,
                               const QString &file, const QString &prefix) {
    const auto fresh = json::Document::parse(assets.animations);
    const auto old = subject.files.json(file);
    QList<Change> changes;
    if (!subject.files.exists(file) && !assets.clipNames.isEmpty())
        changes << Change{file, WriteFile{assets.animations}};
    for (const QString &clip : assets.clipNames) {
        const Pointer pointer{"animations", prefix + clip};
        if (subject.files.exists(file))
            changes +=
                client::replacingClip(file, *old, pointer.last(), fresh.source(fresh.nearest(pointer).span));
        const auto isLinked = [&](const client::Link &link) {
            return link.target.compare(prefix + clip, Qt::CaseInsensitive) == 0;
        };
        if (!found.entity.animations.contains(clip) &&
            std::ranges::none_of(found.entity.animations, isLinked))
            changes << Change{found.entity.file,
                              json::Set{client::description / "animations" / clip, quoted(prefix + clip)}};
    }
    return changes;
}

/// Brings the table up to date with the clips as the changes before this one leave them.
Change updatingStates(const Creature &creature, const QStringList &earlierClips) {
    const auto step = [earlierClips](const Subject &now) {
        const StateTable states(now);
        return states.kind() == StateTable::Kind::ByHand
                   ? ChangeSet()
                   : states.writing(states.updated(earlierClips), StateTable::Endings::OfAll);
    };
    return afterwards(creature, [step](const Subject &now) { return inOwnFiles(now, step, clientEntityOf); });
}

/// The one that wears the model's own texture, wherever it stands among the variants.
QString usualVariant(const Subject &subject, const ClientFiles &found) {
    const QStringList variants = variantsOf(subject);
    const QString usual =
        Resources(subject.files, subject.creature.pack).textureFile(found.texture("default"));
    const auto wearer =
        std::ranges::find(variants, usual, [&](const QString &id) { return skinFileOf(subject, id); });
    return wearer != variants.end() ? *wearer : variants.contains("default") ? "default" : variants.first();
}

/// A clip that was renamed in the project comes as a new one, and the old would go on playing unnoticed.
QList<Text> noteOnOldClips(const ClientFiles &found, const GeoAssets &assets, const QString &prefix) {
    const auto isNew = [&](const QString &clip) {
        return std::ranges::count(found.entity.animations, prefix + clip, &client::Link::target) == 0;
    };
    if (std::ranges::none_of(assets.clipNames, isNew))
        return {};
    QStringList old;
    for (const client::Link &link : found.entity.animations) {
        if (link.target.startsWith(prefix) &&
            !assets.clipNames.contains(link.target.mid(prefix.size()), Qt::CaseInsensitive))
            old << link.target.mid(prefix.size());
    }
    old.removeDuplicates();
    if (old.isEmpty())
        return {};
    return {Text::tr("These clips are not in the model, and stay as they were: %1.").arg(old.join(", "))};
}

ChangeSet replacedAppearance(const Subject &subject, ClientFiles found, const ModelSource &source) {
    const Resources resources(subject.files, subject.creature.pack);
    const QString base = "assets/" + found.id.space + u'/' + modId;
    const QString linked = found.entity.geometry.value("default").target;
    const QString oldGeometry = resources.fileOf(Kind::Geometry, linked);
    // A file that others use, or that holds further geometries, is left alone, and the creature gets its own.
    const bool inPlace = !oldGeometry.isEmpty() && !Resources::isFileId(Kind::Geometry, linked) &&
                         whyShared(subject, oldGeometry).isEmpty() &&
                         geometryIdentifiers(subject.files.read(oldGeometry).valueOr({})).size() <= 1;
    const QString geometryFile =
        inPlace ? oldGeometry : freePlace(subject, base + "/geo/" + found.id.path + ".geo.json");
    const QString geometryId = inPlace ? linked : "geometry." + freeStem(subject);

    const auto oldClip = std::ranges::find_if(found.entity.animations, [&](const client::Link &link) {
        return !Resources::isFileId(Kind::Animation, link.target) &&
               !resources.fileOf(Kind::Animation, link.target).isEmpty();
    });
    const QString oldClipFile = oldClip == found.entity.animations.end()
                                    ? QString()
                                    : resources.fileOf(Kind::Animation, oldClip->target);
    const bool mergesClips = !oldClipFile.isEmpty() && whyShared(subject, oldClipFile).isEmpty();
    const QString animationFile =
        mergesClips ? oldClipFile
                    : freePlace(subject, base + "/animations/" + found.id.path + ".animation.json");
    const QString prefix =
        (mergesClips ? oldClip->target.section(u'.', 0, -2) : "animation." + freeStem(subject)) + u'.';
    const auto assets = importedAssets(source, geometryId, prefix);
    if (!assets)
        return ChangeSet::refused(assets.failure().message);

    ChangeSet result = assets->texture.isEmpty()
                           ? ChangeSet()
                           : changingSkin(subject, usualVariant(subject, found), assets->texture);
    if (mergesClips && !assets->clipNames.isEmpty())
        result.notes += noteOnOldClips(found, *assets, prefix);
    result.changes << Change{geometryFile, WriteFile{assets->geometry}};
    if (!inPlace)
        result.changes << Change{found.entity.file,
                                 json::Set{client::description / "geometry" / "default", quoted(geometryId)}};
    const StateTable states(subject);
    // The table adds its alias again, unless a clip of that name has come.
    if (const QString alias = states.deathAlias(); !alias.isEmpty() &&
                                                   states.kind() == StateTable::Kind::Table &&
                                                   (!mergesClips || assets->clipNames.contains(alias)))
        result.changes << Change{found.entity.file,
                                 json::Remove{found.entity.animations.take(alias).pointer}};
    result.changes += mergedAnimations(subject, found, *assets, animationFile, prefix);
    for (const QString &clip : mergesClips ? QStringList() : assets->clipNames)
        result.changes << Change{found.entity.file,
                                 json::Set{client::description / "animations" / clip, quoted(prefix + clip)}};
    result.changes << updatingStates(subject.creature, states.clipNames());
    result.changes += recordingOrigin(subject, java::originLink(subject), source);
    return result;
}

} // namespace

QString identifierStem(const java::Id &id) {
    return id.space + u'.' + QString(id.path).replace(u'/', u'.');
}

ChangeSet firstAppearance(const Subject &subject, const ModelSource &source, Hitboxing hitbox) {
    const auto id = java::Id::split(subject.creature.id);
    const QString stem = freeStem(subject);
    const auto assets = importedAssets(source, "geometry." + stem, "animation." + stem + u'.');
    if (!assets)
        return ChangeSet::refused(assets.failure().message);

    const java::PackFiles own(subject.files, subject.creature.pack);
    const auto place = [&](const QString &folder, const QString &suffix) {
        return freePlace(subject, "assets/" + id.space + u'/' + folder + u'/' + id.path + suffix);
    };
    const QString texture = place("textures/entity", ".png");
    const QString texturePath =
        subject.creature.pack.relativePath(texture).section(u'/', 2).section(u'.', 0, -2);
    // A client entity that has this id already is refused below, wherever it lies.
    const QString leftover =
        Resources(subject.files, subject.creature.pack).fileOf(Kind::Entity, subject.creature.id);
    const QString entity =
        subject.creature.pack.holds(leftover)
            ? leftover
            : own.placeFor("assets/" + id.space + u'/' + modId + "/entity/" + id.path + ".entity.json");
    Contents files{{place(modId + "/geo", ".geo.json"), assets->geometry},
                   {texture, assets->texture.isEmpty() ? plainTexture() : assets->texture},
                   {entity, entityFor(id, stem, texturePath, assets->clipNames)}};
    if (!assets->clipNames.isEmpty())
        files.insert(place(modId + "/animations", ".animation.json"), assets->animations);
    const QString settings = own.placeFor(speciesPath("assets", id));
    const bool hadSettings = subject.files.exists(settings);
    if (!hadSettings)
        files.insert(settings, blankClientSettings);

    ChangeSet result;
    for (const auto &[file, content] : files.asKeyValueRange()) {
        if (subject.files.exists(file))
            return ChangeSet::refused(
                Text::tr("The pack already has %1.").arg(subject.creature.pack.relativePath(file)));
        result.changes << Change{file, WriteFile{*content}};
    }
    for (const char *key : {"client_entity", "geometry", "texture", "animations", "controller", "variants"})
        result.changes << Change{settings, json::Remove{{key}}};
    result.changes << Change{settings, json::Set{{"format_version"}, "2"}};
    // Settings that were there may still name another client entity, and the table is for the new one.
    Contents drawn = files;
    drawn.insert(settings, blankClientSettings);
    const Subject dressed(subject.files.overlaid(drawn), subject.creature);
    const StateTable states(dressed);
    result.changes += states.writing(states.filled(), StateTable::Endings::OfAll).changes +
                      sizing(dressed, hadSettings ? QString() : settings, hitbox) +
                      recordingOrigin(subject, java::originLink(subject), source);
    return result;
}

ChangeSet importModel(const Subject &subject, const ModelSource &source) {
    const ClientFiles found(subject);
    ChangeSet result;
    if (subject.creature.pack.isLoose)
        result.refusal = Text::tr("This file is not in a pack, so there is no place for a model.");
    else if (found.isFormat1)
        result.refusal =
            Text::tr(
                "Its client settings are format 1, whose models have other axes. Delete %1 to start afresh.")
                .arg(subject.creature.pack.relativePath(found.settingsFile));
    else if (found.entity.file.isEmpty() || found.entityId != subject.creature.id ||
             !subject.files.isWritable(found.entity.file))
        result = firstAppearance(subject, source, Hitboxing::Keep);
    else if (const Text why = whyShared(subject, found.entity.file); !why.isEmpty())
        result.refusal = Text::tr("%1 A new model would change that creature too.").arg(why);
    else
        result = replacedAppearance(subject, found, source);
    result.label = Text::tr("Update from %1").arg(fileNameOf(source.model));
    return result;
}

} // namespace bestiary::ancient_creature
