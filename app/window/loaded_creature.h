#pragma once

#include "core/model/fitting/fit.h"
#include "core/operations/build_scene.h"

namespace bestiary {

class AnimationGraph;

/// All that the model pane shows of a creature and that reads its model, so that a worker can make it.
struct LoadedCreature {
    struct Request {
        Subject subject;
        Preview wanted;
        std::optional<Result<Figure>> standIn; ///< To show in place of its own model, scaled as that is.
        bool proposesFit = false;
        QString headBone;
    };

    static LoadedCreature of(const Request &request);

    Subject subject;
    QList<PreviewChoice> choices;
    BuiltScene built;
    QVector3D size; ///< Of the model, in blocks.
    std::shared_ptr<const AnimationGraph> graph;
    std::optional<Fit> fit;
    std::optional<Fit> fitToBack; ///< Where a rider sits on top of the hitbox.
    Text standInAdvice;
    std::optional<Authoring::Origin> origin;
    QStringList originFiles; ///< Those on disk that an update would read.
};

} // namespace bestiary
