#pragma once

#include "core/base/result.h"
#include "widgets/viewport/view_state.h"

#include <QMutex>
#include <QThread>

#include <memory>

class QOffscreenSurface;

namespace bestiary {

/// The one thread that uses OpenGL, with one context for every view and thumbnail. It hands back images.
///
/// So a slow frame never holds up the window, and the window needs no OpenGL itself. With a QOpenGLWidget in
/// it, Qt would compose all of it anew at each key, which costs far more than the scene without a graphics
/// card.
class DrawingThread {
public:
    /// The first call has to be on the GUI thread. It starts loading the driver, and does not wait for that.
    static DrawingThread &instance();
    Q_DISABLE_COPY_MOVE(DrawingThread)

    /// For any thread, which waits. Fails where there is no OpenGL 3.3. The image's alpha is premultiplied.
    Result<QImage> draw(const ViewState &state, const QSize &pixels);

private:
    struct Context;

    DrawingThread();
    ~DrawingThread();
    void stop();

    QMutex m_turn;
    QThread m_thread;
    QObject m_inside; ///< What is invoked on it runs on the thread.
    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<Context> m_context;
};

} // namespace bestiary
