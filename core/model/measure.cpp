#include "core/model/measure.h"

#include "core/model/pose.h"

namespace bestiary {

Measurement measure(const Figure &figure, const Moment &moment) {
    const Pose pose = poseOf(figure, moment);
    const std::vector<bool> shown = shownBones(figure);
    Measurement result;
    for (size_t i = 0; i < pose.size(); ++i) {
        const Bone &bone = figure.model->bones[qsizetype(i)];
        if (!shown[i] || bone.corners.empty())
            continue;
        Box &box = result.bones[bone.name];
        for (const QVector3D &corner : bone.corners)
            box.include(pose[i].map(corner));
        result.bounds.include(box);
    }
    return result;
}

} // namespace bestiary
