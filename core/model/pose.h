#pragma once

#include "core/model/animation.h"

namespace bestiary {

/// For each bone, the matrix that takes its points to the world.
using Pose = std::vector<QMatrix4x4>;

/// After Figure::placement. Empty when there is no model.
Pose poseOf(const Figure &figure, const Moment &moment = {});

/// For each bone, whether some layer draws its own shapes.
std::vector<bool> shownBones(const Figure &figure);

} // namespace bestiary
