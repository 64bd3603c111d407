#pragma once

#include "core/model/scene.h"
#include "widgets/viewport/camera.h"

namespace bestiary {

struct Shot {
    int size = 512; ///< Pixels along each side.
    ViewAngle view = ViewAngle::Perspective;
    std::optional<QVector3D> eye; ///< Replaces `view`. It is in perspective unless there is an `orthoSpan`.
    std::optional<QVector3D> target;
    std::optional<float> orthoSpan; ///< Blocks across the picture.
    bool plain = false;             ///< The unlit model on white, without anti-aliasing, and nothing else.
    bool bare = false;              ///< The model alone, lit, on the usual background.
    bool thumbnail = false;         ///< The model alone, tightly framed, on a transparent background.
};

/// Waits for the DrawingThread, and so needs a QGuiApplication.
Result<QImage> renderShot(const Scene &scene, const Shot &shot);

} // namespace bestiary
