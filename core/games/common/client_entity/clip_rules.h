#pragma once

#include "core/games/common/client_entity/expression_rules.h"
#include "core/model/animation/animation.h"

// An animation file by itself. What depends on who plays its clips is in playback_rules.h.
namespace bestiary::client {

/// Where a clip or a state asks for a sound or a particle.
struct EffectUse {
    QString group; ///< `sound_effects` or `particle_effects`.
    QString name;
    json::Pointer pointer;

    /// Those of a clip, which lists them by time, or of a state.
    static QList<EffectUse> allIn(const json::Node &owner, const json::Pointer &place);
    /// What to say when the client entity in `file` does not map its name.
    Text notMappedIn(const QString &file) const;
};

/// The little of a clip that the checks of a creature need. Its keyframes are too large to keep for that.
struct ClipOutline {
    QString file;
    QString id;
    Animation::Ending ending = Animation::Ending::Stop;
    double length = 0;
    QStringList bones;
    QList<EffectUse> effects;

    json::Pointer pointer() const { return {"animations", id}; }
    bool finishes() const { return ending != Animation::Ending::Loop && length > 0; }
};

struct CheckedClips {
    Diagnostics problems;
    QMap<QString, ClipOutline> clips; ///< By identifier, in lower case.
};

/// Every expression of one clip, which stands at `place`.
void checkExpressionsOfClip(const json::Node &clip, const json::Pointer &place, ExpressionChecker &checker);

/// The syntax of an animation file, and every expression in it. `clips` is that file as the game reads it.
CheckedClips checkClips(const Snapshot &files, const QString &file, const Result<QList<Clip>> &clips,
                        const Grammar &grammar);

} // namespace bestiary::client
