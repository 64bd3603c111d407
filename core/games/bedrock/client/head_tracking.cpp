#include "core/games/bedrock/client/head_tracking.h"

#include "core/games/bedrock/client/client_files.h"
#include "core/games/bedrock/client/outlines.h"
#include "core/games/bedrock/internal.h"
#include "core/games/common/client_entity/entity_wiring.h"
#include "core/games/common/nodes.h"
#include "core/games/links/free_names.h"
#include "core/model/fitting/fit.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using client::Kind;
using json::quoted;

/// The bone that a clip turns with the entity's gaze.
QString boneTurnedBy(const Animation &clip) {
    const auto follows = [](const Keyframe &key) {
        return key.pre[1].mentions("query.target_y_rotation") || key.pre[1].mentions("query.head_y_rotation");
    };
    QStringList bones;
    for (const Track &track : clip.tracks) {
        if (std::ranges::any_of(track.rotation, follows))
            bones << track.bone;
    }
    return bones.filter("head", Qt::CaseInsensitive).value(0, bones.value(0));
}

struct Tracking {
    Part part;
    QString bone;
};

std::optional<Tracking> trackingOf(const ClientFile &client) {
    QList<Part> parts = playedBy(client);
    std::ranges::stable_partition(parts, [](const Part &part) { return part.name.contains(u"look"); });
    for (const Part &part : std::as_const(parts)) {
        if (part.file.isEmpty() && part.link.target.contains(lookingName) &&
            client.assets.mayComeWithGame(part.link.target))
            return Tracking{part, "head"};
        const auto clip = client.assets.clip(part.link.target);
        if (const QString bone = clip ? boneTurnedBy(*clip) : QString(); !bone.isEmpty())
            return Tracking{part, bone};
    }
    return std::nullopt;
}

/// Points the short name at a clip of the entity's own that turns `bone`.
QList<Change> aiming(const Subject &subject, const ClientFile &client, const QString &name,
                     const QString &bone) {
    const client::Link link =
        client.entity.animations.value(name, {{}, client::description / "animations" / name});
    if (const QString file = client.assets.fileOf(Kind::Animation, link.target); client.pack.holds(file)) {
        const auto document = documentAt(client.files, file);
        const json::Node &clip = memberNamed(document->root["animations"], link.target);
        const auto loaded = client.assets.clip(link.target);
        const QString old = loaded ? boneTurnedBy(*loaded) : QString();
        if (old == bone)
            return {};
        if (!old.isEmpty() && clip["bones"].children.size() == 1)
            return {{file, json::RenameKey{{"animations", clip.key, "bones", old}, bone}}};
    }
    const QString id =
        freeName("animation." + identifierStem(subject.creature.id) + u'.' + lookingName,
                 [&](const QString &one) { return !client.assets.fileOf(Kind::Animation, one).isEmpty(); });
    QString file;
    for (const client::Link &other : client.entity.animations) {
        const QString holder = client.assets.fileOf(Kind::Animation, other.target);
        if (file.isEmpty() && client.pack.holds(holder) &&
            fileNameOf(holder).startsWith(fileStem(subject.creature.id)))
            file = holder;
    }
    const Change writing =
        file.isEmpty()
            ? Change{freeResource(client, animationsPath(subject.creature.id)),
                     WriteFile{tidy(objectOf({{"format_version", quoted("1.8.0")},
                                              {"animations", objectOf({{id, lookingClip(bone)}})}}))}}
            : Change{file, json::Set{{"animations", id}, lookingClip(bone)}};
    return {writing, {client.entity.file, json::Set{link.pointer, quoted(id)}}};
}

} // namespace

QByteArray lookingClip(const QString &bone) {
    const QByteArray turn = R"({"rotation": ["query.target_x_rotation", "query.target_y_rotation", 0]})";
    return objectOf({{"loop", "true"}, {"bones", objectOf({{bone, turn}})}});
}

QString trackingBone(const ClientFile &client) {
    const auto tracking = trackingOf(client);
    return tracking ? tracking->bone : QString();
}

ChangeSet trackingWith(const Subject &subject, const QString &bone) {
    const ClientFile client(subject);
    const auto tracking = trackingOf(client);
    if (tracking ? tracking->bone == bone : bone.isEmpty())
        return {};
    const QString name = tracking ? tracking->part.name : lookingName;
    const auto entry = std::ranges::find_if(client.entity.animate, [&](const client::Link &one) {
        return one.target.compare(name, Qt::CaseInsensitive) == 0;
    });
    const bool isPlayed = entry != client.entity.animate.end();
    if (tracking && (!isPlayed || !name.contains(u"look")))
        return ChangeSet::refused(Text::tr("Its head is turned by “%1”, which was wired by hand.").arg(name));
    if (bone.isEmpty())
        return {{}, {{client.entity.file, json::Remove{entry->pointer}}}};
    if (!isPlayed && client.isOld() && !client.entity.animationControllers.isEmpty())
        return ChangeSet::refused(Text::tr("%1 is of format 1.8.0, which plays only controllers.")
                                      .arg(fileNameOf(client.entity.file)));
    ChangeSet result{{}, aiming(subject, client, name, bone)};
    if (!isPlayed)
        result.changes += client.playing(quoted(name));
    return result;
}

ChangeSet trackingByName(const Subject &subject) {
    const ClientFile client(subject);
    const Figure figure = appearance().look(subject, {}).figure;
    const auto fit = fitHitbox(figure, {});
    if (!fit || !fit->headIsCertain)
        return {};
    const QString now = trackingBone(client);
    const bool stillHasIt = std::ranges::any_of(figure.model->bones, [&](const Bone &bone) {
        return bone.name.compare(now, Qt::CaseInsensitive) == 0;
    });
    // A clip that is there and does not play has been turned off, unless nothing plays yet.
    const bool isTurnedOff =
        now.isEmpty() && client.entity.animations.contains(lookingName) && !client.entity.animate.isEmpty();
    if (stillHasIt || isTurnedOff)
        return {};
    const auto own = client.assets.clip(client.entity.animations.value(lookingName).target);
    const QString authors = own && now.isEmpty() ? boneTurnedBy(*own) : QString();
    ChangeSet result = trackingWith(subject, authors.isEmpty() ? fit->headBone : authors);
    return result.refusal.isEmpty() ? result : ChangeSet();
}

} // namespace bestiary::bedrock
