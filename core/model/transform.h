#pragma once

#include <QMatrix4x4>

namespace bestiary {

/// Turns about X first, then Y, then Z.
inline QMatrix4x4 rotationOf(const QVector3D &degrees) {
    QMatrix4x4 matrix;
    matrix.rotate(degrees.z(), 0, 0, 1);
    matrix.rotate(degrees.y(), 0, 1, 0);
    matrix.rotate(degrees.x(), 1, 0, 0);
    return matrix;
}

inline QMatrix4x4 rotationAbout(const QVector3D &pivot, const QVector3D &degrees) {
    QMatrix4x4 matrix;
    matrix.translate(pivot);
    matrix *= rotationOf(degrees);
    matrix.translate(-pivot);
    return matrix;
}

/// The point at fraction `f` between `p1` and `p2` on the uniform curve through all four.
inline QVector3D catmullRom(QVector3D p0, QVector3D p1, QVector3D p2, QVector3D p3, float f) {
    return (2 * p1 + (p2 - p0) * f + (2 * p0 - 5 * p1 + 4 * p2 - p3) * f * f +
            (3 * p1 - p0 - 3 * p2 + p3) * f * f * f) /
           2;
}

/// Whether a point is finite, and near enough that volumes computed from it are too.
inline bool isWithinReach(const QVector3D &point) {
    constexpr float reach = 1e10F;
    return qAbs(point.x()) < reach && qAbs(point.y()) < reach && qAbs(point.z()) < reach;
}

/// The signs that take a .geo.json's points and angles into the world's frame.
inline constexpr QVector3D geoPointSigns{-1, 1, 1};
inline constexpr QVector3D geoAngleSigns{-1, -1, 1};

} // namespace bestiary
