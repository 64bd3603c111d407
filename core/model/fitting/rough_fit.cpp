#include "core/model/fitting/rough_fit.h"

#include "core/model/fitting/head.h"

#include <cmath>

// The model is weighed, not outlined: tails, wings and horns reach far but hold little of its volume.
// docs/fitting.md explains the constants and gives their score.
namespace bestiary {
namespace {

constexpr double trunkTrim = 0.1;  // The share of the volume cut from each end to leave the trunk.
constexpr double bodyTrim = 0.02;  // Likewise, to leave the whole body.
constexpr float roominess = 1.5F;  // A hitbox's side against the trunk's.
constexpr float longTrunk = 2;     // Length over width, past which a creature counts as long.
constexpr float widest = 1.2F;     // A hitbox's side against the whole model's width.
constexpr float headroom = 1.02F;  // The top of the hitbox against the eye.
constexpr float lowestEye = 0.05F; // Of the height, for a head that hangs below the ground.

Box trimmed(const Spreads &spreads, double share) {
    Box box;
    for (int axis = 0; axis < 3; ++axis) {
        box.min[axis] = spreads[size_t(axis)].quantile(share);
        box.max[axis] = spreads[size_t(axis)].quantile(1 - share);
    }
    return box;
}

/// The side of the square that stands for the trunk's footprint. A compact trunk keeps its area. The length
/// of a long one counts for less and less, until only its width is left.
float footprintSide(const QVector3D &trunk) {
    if (trunk.z() <= longTrunk * trunk.x())
        return std::sqrt(trunk.x() * trunk.z());
    return trunk.x() * std::max(1.0F, longTrunk * std::sqrt(trunk.x() / trunk.z()));
}

} // namespace

std::optional<RoughFit> roughFit(const Figure &figure, const Blend &blend, const QString &headBone) {
    const Pose pose = poseOf(figure, blend);
    const std::vector<Lump> lumps = lumpsOf(figure, pose);
    if (lumps.empty())
        return std::nullopt;
    const Spreads spreads{Spread(lumps, 0), Spread(lumps, 1), Spread(lumps, 2)};
    const Head head = findHead(*figure.model, pose, lumps, headBone);
    const Box body = trimmed(spreads, bodyTrim);
    const QVector3D whole = trimmed(spreads, 0).size();

    const float width =
        std::min(roominess * footprintSide(trimmed(spreads, trunkTrim).size()), widest * whole.x());
    // A hitbox starts at the ground. A swimmer modelled around the origin still gets its full depth.
    const float height = std::max({body.max.y(), body.size().y(), headroom * head.eyeHeight});
    if (!(width > 0 && height > 0 && std::isfinite(width * height)))
        return std::nullopt;
    Box snug = body;
    snug.min.setY(std::min(0.0F, body.min.y()));
    snug.max.setY(height);
    const Fit fit{.width = width,
                  .height = height,
                  .eyeHeight = head.eyeHeight > 0 ? head.eyeHeight
                                                  : std::max(head.box.max.y() / 2, lowestEye * height),
                  .headBone = head.bone,
                  .head = head.box,
                  .body = body,
                  .headIsCertain = head.isCertain,
                  .snug = snug};
    return RoughFit{.fit = fit,
                    .proportions = proportionsOf(lumps, spreads, fit, figure.placement),
                    .mostWidth = widest * std::max(whole.x(), whole.z()),
                    .leastHeight = headroom * fit.eyeHeight};
}

} // namespace bestiary
