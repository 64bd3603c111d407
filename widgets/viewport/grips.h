#pragma once

#include "widgets/viewport/picture.h"

namespace bestiary {

/// A Handle as it is shown: moved round the hitbox to where the camera sees it best.
struct Grip {
    Handle handle;
    QPointF position; ///< On the screen.
    int quarterTurns = 0;
};

/// Dragging one grip. The camera is taken to stand still meanwhile.
class Drag {
public:
    Drag(Grip grip, const Camera &camera, const QPointF &pressed);

    const Grip &grip() const { return m_grip; }
    /// In the file's units: in steps of 0.05, or of 0.001 when `free`.
    double valueAt(const QPointF &pointer, bool free) const;

private:
    /// Blocks along the handle's axis.
    double travelTo(const QPointF &pointer) const;

    Grip m_grip;
    Camera m_camera;
    QPointF m_pressed;
};

/// The grips in front of the camera. The one that is `held` stays on the side where it was taken.
QList<Grip> gripsOf(const Picture &picture, const Grip *held = nullptr);

} // namespace bestiary
