#include "widgets/viewport/render/offscreen.h"

#include "core/base/limits.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/render/drawing_thread.h"

namespace bestiary {
namespace {

ViewState stateOf(const Scene &scene, const Shot &shot) {
    const bool modelOnly = shot.plain || shot.bare || shot.thumbnail;
    ViewState state{.scene = modelOnly ? Scene() : scene,
                    .display = {.grid = !modelOnly,
                                .player = false,
                                .plain = shot.plain,
                                .switches = {{riderSwitchId, false}}},
                    .background = shot.thumbnail ? QColor(0, 0, 0, 0)
                                  : shot.plain   ? QColor(Qt::white)
                                                 : theme::color(theme::Role::Canvas)};
    for (const Actor &actor : scene.actors) {
        if (modelOnly)
            state.scene.actors << Actor{
                .figure = actor.figure, .pose = actor.pose, .placement = actor.placement};
        state.modelBounds << drawnBounds(actor.figure, actor.pose);
    }
    Camera &camera = state.camera;
    // Lines thicken with the picture once it is larger than a window.
    const int side = std::min(shot.size, 800);
    camera.screen = QSize(side, side);
    camera.turnTo(shot.view);
    if (shot.eye) {
        camera.orthographic = false;
        camera.target = shot.target.value_or(state.subject().center());
        camera.lookFrom(*shot.eye);
    } else {
        camera.orthographic |= shot.orthoSpan.has_value();
        state.frame(shot.thumbnail ? 0.98F : 0.86F);
        camera.target = shot.target.value_or(camera.target);
    }
    if (shot.orthoSpan) {
        camera.orthographic = true;
        camera.span = *shot.orthoSpan;
    }
    return state;
}

} // namespace

Result<QImage> renderShot(const Scene &scene, const Shot &shot) {
    if (shot.size < 1 || shot.size > limits::textureSide)
        return Failure{Text::tr("A picture must be from 1 to %1 pixels wide.").arg(limits::textureSide)};
    if (shot.orthoSpan && !(*shot.orthoSpan > 0))
        return Failure{Text::tr("The span of an orthographic picture must be above 0.")};

    // A thumbnail has far fewer pixels than its texture has texels, so it is drawn larger and scaled down.
    const QSize size(shot.size, shot.size);
    const QSize drawn = shot.thumbnail && shot.size <= 256 ? 3 * size : size;
    const Result<QImage> picture = DrawingThread::instance().draw(stateOf(scene, shot), drawn);
    if (!picture)
        return picture.failure();
    const QImage image = picture->scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return shot.thumbnail ? image : image.convertToFormat(QImage::Format_RGB32);
}

} // namespace bestiary
