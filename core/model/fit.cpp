#include "core/model/fit.h"

#include "core/model/head.h"

namespace bestiary {

std::optional<Fit> fitHitbox(const Figure &figure, const Moment &moment, const QString &headBone) {
    const Pose pose = poseOf(figure, moment);
    const std::vector<Lump> lumps = lumpsOf(figure, pose);
    if (lumps.empty())
        return std::nullopt;
    const Head head = findHead(*figure.model, pose, lumps, headBone);
    Fit fit{.headBone = head.bone, .head = head.box, .headIsCertain = head.isCertain};
    for (int axis = 0; axis < 3; ++axis) {
        const Spread spread(lumps, axis);
        fit.body.min[axis] = spread.quantile(0.02);
        fit.body.max[axis] = spread.quantile(0.98);
    }
    fit.width = fit.body.size().x();
    fit.height = std::max(fit.body.max.y(), head.eyeHeight);
    fit.eyeHeight = head.eyeHeight;
    return fit;
}

} // namespace bestiary
