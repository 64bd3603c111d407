#include "core/model/reshaping.h"

#include "core/model/transform.h"

#include <QHash>

#include <algorithm>

namespace bestiary {
namespace {

QMatrix4x4 restPoseOf(const Bone &bone, const std::vector<QMatrix4x4> &earlier) {
    const QMatrix4x4 own = rotationAbout(bone.pivot, bone.rotation);
    return bone.parent < 0 ? own : earlier[size_t(bone.parent)] * own;
}

void transform(Vertex &vertex, const QMatrix4x4 &matrix) {
    vertex.position = matrix.map(vertex.position);
    vertex.normal = matrix.mapVector(vertex.normal);
}

void transform(Solid &solid, const QMatrix4x4 &matrix) {
    solid.center = matrix.map(solid.center);
    for (QVector3D &edge : solid.halfEdges)
        edge = matrix.mapVector(edge);
}

} // namespace

void addOverlay(Model &model, const Model &overlay, const QString &suffix) {
    std::vector<QMatrix4x4> poses;
    QHash<QString, int> byName;
    const auto note = [&](const Bone &bone) {
        const int index = int(poses.size());
        poses.push_back(restPoseOf(bone, poses));
        byName.insert(bone.name.toLower(), byName.value(bone.name.toLower(), index));
        return index;
    };
    std::ranges::for_each(std::as_const(model.bones), note);

    std::vector<QMatrix4x4> ownPoses;
    std::vector<QMatrix4x4> corrections; // For where the two skeletons differ.
    std::vector<int> joints;
    std::vector<int> carriers;
    for (const Bone &bone : overlay.bones) {
        int joint = byName.value(bone.name.toLower(), -1);
        if (joint < 0) {
            model.bones << Bone{bone.name, bone.parent < 0 ? -1 : joints[size_t(bone.parent)], bone.pivot,
                                bone.rotation};
            joint = note(model.bones.last());
        }
        joints.push_back(joint);
        ownPoses.push_back(restPoseOf(bone, ownPoses));
        corrections.push_back(poses[size_t(joint)].inverted() * ownPoses.back());
        Bone carrier{bone.name + suffix, joint, bone.pivot};
        for (const QVector3D &corner : bone.corners)
            carrier.corners.push_back(corrections.back().map(corner));
        model.bones << carrier;
        carriers.push_back(note(carrier));
    }

    const auto firstVertex = quint32(model.vertices.size());
    for (Vertex vertex : overlay.vertices) {
        transform(vertex, corrections[size_t(vertex.bone)]);
        vertex.bone = carriers[size_t(vertex.bone)];
        model.vertices.push_back(vertex);
    }
    model.batches << Batch{.first = int(model.indices.size()), .count = int(overlay.indices.size())};
    for (const quint32 index : overlay.indices)
        model.indices.push_back(firstVertex + index);
    for (Solid solid : overlay.solids) {
        transform(solid, corrections[size_t(solid.bone)]);
        solid.bone = carriers[size_t(solid.bone)];
        model.solids.push_back(solid);
    }
    model.warnings += overlay.warnings;
}

void turnShapes(Model &model, int bone, const QVector3D &degrees) {
    const QMatrix4x4 turn = rotationAbout(model.bones[bone].pivot, degrees);
    for (QVector3D &corner : model.bones[bone].corners)
        corner = turn.map(corner);
    for (Vertex &vertex : model.vertices) {
        if (vertex.bone == bone)
            transform(vertex, turn);
    }
    for (Solid &solid : model.solids) {
        if (solid.bone == bone)
            transform(solid, turn);
    }
}

} // namespace bestiary
