#include "core/model/pose.h"

#include "core/model/transform.h"

#include <QQuaternion>

namespace bestiary {
namespace {

/// How far a bone is from its rest pose, in the world's axes.
struct Motion {
    QVector3D rotation;
    QVector3D position;
    QVector3D scale{1, 1, 1};
    bool ignoresParentRotation = false;
};

/// By lower-case bone name.
QHash<QString, Motion> motionsAt(const Moment &moment) {
    const std::optional<double> time =
        moment.animation ? moment.animation->localTime(moment.time) : std::nullopt;
    if (!time)
        return {};
    const Animation &animation = *moment.animation;
    const bool mirrored = animation.axes == GeoAxes::Bedrock;
    molang::Context context{.values = {{"query.anim_time", *time}, {"query.life_time", moment.time}},
                            .seed = quint32(qHash(*time))};
    QHash<QString, Motion> motions;
    for (const Track &track : animation.tracks) {
        ++context.seed;
        const auto sample = [&](const Channel &channel, const QVector3D &atRest) {
            return channel.empty() ? atRest : animation.sample(channel, *time, context);
        };
        Motion &motion = motions[track.bone.toLower()];
        motion.rotation += sample(track.rotation, {}) * (mirrored ? bedrockAngleSigns : QVector3D(1, 1, 1));
        motion.position +=
            sample(track.position, {}) * (mirrored ? bedrockPointSigns : QVector3D(1, 1, 1)) / unitsPerBlock;
        motion.scale *= sample(track.scale, {1, 1, 1});
        motion.ignoresParentRotation |= track.ignoresParentRotation;
    }
    return motions;
}

QQuaternion orientationOf(const QMatrix4x4 &matrix) {
    const auto axis = [&](int column) { return matrix.column(column).toVector3D().normalized(); };
    return QQuaternion::fromAxes(axis(0), axis(1), axis(2)).normalized();
}

/// Scales multiply down a chain of bones, and can grow past what a float holds.
bool isUsable(const QMatrix4x4 &matrix) {
    return std::all_of(matrix.constData(), matrix.constData() + 16,
                       [](float value) { return qAbs(value) < 1e10F; });
}

} // namespace

Pose poseOf(const Figure &figure, const Moment &moment) {
    if (!figure.model)
        return {};
    const QHash<QString, Motion> motions = motionsAt(moment);
    Pose pose;
    pose.reserve(size_t(figure.model->bones.size()));
    for (const Bone &bone : figure.model->bones) {
        const Motion motion = motions.isEmpty() ? Motion() : motions.value(bone.name.toLower());
        QMatrix4x4 matrix = bone.parent < 0 ? QMatrix4x4() : pose[size_t(bone.parent)];
        matrix.translate(bone.pivot + motion.position);
        if (motion.ignoresParentRotation)
            matrix.rotate(orientationOf(matrix).conjugated());
        matrix *= rotationOf(bone.rotation + motion.rotation);
        matrix.scale(motion.scale);
        matrix.translate(-bone.pivot);
        pose.push_back(matrix);
    }
    QMatrix4x4 collapsed;
    collapsed.scale(0);
    for (QMatrix4x4 &matrix : pose) {
        matrix = figure.placement * matrix;
        if (!isUsable(matrix))
            matrix = collapsed;
    }
    return pose;
}

std::vector<bool> shownBones(const Figure &figure) {
    std::vector<bool> shown;
    if (!figure.model)
        return shown;
    for (const Bone &bone : figure.model->bones) {
        shown.push_back(
            figure.layers.isEmpty() || std::ranges::any_of(figure.layers, [&](const Layer &layer) {
                return layer.hiddenBones.isEmpty() || !layer.hiddenBones.contains(bone.name.toLower());
            }));
    }
    return shown;
}

} // namespace bestiary
