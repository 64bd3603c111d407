#pragma once

#include "core/games/links/mention.h"
#include "core/json/edits.h"
#include "core/pack/snapshot.h"

// The little that checks and forms need of an animation file. It is skimmed, since the mod's are large.
namespace bestiary::cobblemon {

struct ClipFacts {
    QString id; ///< Such as `animation.newt.cry`.
    bool saysLoop = false;
    bool saysHold = false; ///< `hold_on_last_frame`, which the mod takes for false.
    double length = 0;     ///< As it is stated.
    double lastKey = 0;    ///< The time of its latest keyframe.
    QStringList bones;
    Mentions sounds; ///< The events of its `sound_effects`, in the order of the text.

    json::Pointer at() const { return {"animations", id}; }
    bool loops() const { return saysLoop && length > 0; }
    /// What makes it fit for a pose, which plays it for ever. None if it is.
    QList<json::Edit> lasting() const;
    /// What makes it play once and end. None if it does.
    QList<json::Edit> ending() const;
};

struct AnimationFacts {
    QList<ClipFacts> clips;
    bool isKnown = false; ///< False where it is too loosely written to skim.
    /// A keyframe, rotation or position is one value where the mod needs three.
    bool hasLoneValues = false;

    /// Never null.
    static std::shared_ptr<const AnimationFacts> in(const Snapshot &files, const QString &file);

    /// Null when there is none.
    const ClipFacts *find(const QString &id) const;
    /// The short names of those that a poser can reach as the group `group`.
    QStringList namesIn(const QString &group) const;
};

/// The sound events that an animation file plays.
Mentions soundsPlayedBy(const Snapshot &files, const QString &file);

} // namespace bestiary::cobblemon
