#pragma once

#include <QVector3D>

#include <algorithm>
#include <limits>

namespace bestiary {

/// An axis-aligned box in blocks. It starts empty.
struct Box {
    static constexpr float unbounded = std::numeric_limits<float>::infinity();

    QVector3D min{unbounded, unbounded, unbounded};
    QVector3D max{-unbounded, -unbounded, -unbounded};

    /// Square in plan, centred on the origin and standing on the ground.
    static Box standing(float width, float height) {
        return {{-width / 2, 0, -width / 2}, {width / 2, height, width / 2}};
    }

    bool isEmpty() const { return min.x() > max.x(); }
    QVector3D size() const { return isEmpty() ? QVector3D() : max - min; }
    QVector3D center() const { return isEmpty() ? QVector3D() : (min + max) / 2; }

    void include(const QVector3D &point) {
        for (int axis = 0; axis < 3; ++axis) {
            min[axis] = std::min(min[axis], point[axis]);
            max[axis] = std::max(max[axis], point[axis]);
        }
    }
    void include(const Box &other) {
        if (!other.isEmpty()) {
            include(other.min);
            include(other.max);
        }
    }

    bool operator==(const Box &other) const = default;
};

} // namespace bestiary
