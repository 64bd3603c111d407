#include "widgets/viewport/render/drawing_thread.h"

#include "core/base/interruption.h"
#include "widgets/viewport/render/opengl.h"
#include "widgets/viewport/render/renderer.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace bestiary {
namespace {

Failure noSurface() {
    return {Text::tr("OpenGL cannot draw off screen on this display.")};
}

} // namespace

/// It is made, used and destroyed on the thread, where it stays current.
struct DrawingThread::Context {
    QOpenGLContext context;
    Result<std::unique_ptr<Renderer>> renderer;
    std::unique_ptr<QOpenGLFramebufferObject> target;

    explicit Context(QOffscreenSurface &surface) {
        if (const Result<> created = createContext(context); !created) {
            renderer = created.failure();
            return;
        }
        surface.create(); // Unless that has been done.
        renderer = context.makeCurrent(&surface) ? Renderer::create() : noSurface();
    }

    Result<QImage> draw(const ViewState &state, const QSize &pixels) {
        if (!renderer)
            return renderer.failure();
        if (!target || target->size() != pixels)
            target = std::make_unique<QOpenGLFramebufferObject>(
                pixels, QOpenGLFramebufferObject::CombinedDepthStencil);
        if (!target->bind())
            return Failure{
                Text::tr("The graphics driver cannot draw a picture %1 pixels wide.").arg(pixels.width())};
        (*renderer)->draw(state, pixels);
        return target->toImage();
    }
};

DrawingThread &DrawingThread::instance() {
    static DrawingThread &only = *new DrawingThread; // Never destroyed, since a worker may still come to it.
    return only;
}

DrawingThread::DrawingThread() : m_surface(std::make_unique<QOffscreenSurface>()) {
    m_surface->setFormat(openGlFormat());
    // Elsewhere it is a hidden window, which only this thread may make. On X11 that would wait for the
    // driver.
    if (QGuiApplication::platformName() != u"xcb")
        m_surface->create();
    m_thread.setObjectName("Drawing");
    m_thread.setStackSize(8 << 20); // For deep expressions in animations.
    m_inside.moveToThread(&m_thread);
    m_thread.start();
    QMetaObject::invokeMethod(&m_inside, [this] { m_context = std::make_unique<Context>(*m_surface); });
    qAddPostRoutine([] { instance().stop(); });
}

DrawingThread::~DrawingThread() = default;

void DrawingThread::stop() {
    const QMutexLocker lock(&m_turn);
    QMetaObject::invokeMethod(&m_inside, [this] { m_context.reset(); }, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
    m_surface.reset();
}

Result<QImage> DrawingThread::draw(const ViewState &state, const QSize &pixels) {
    const QMutexLocker lock(&m_turn);
    stopIfCancelled();
    Result<QImage> picture = noSurface();
    if (m_surface)
        QMetaObject::invokeMethod(
            &m_inside, [&] { picture = m_context->draw(state, pixels); }, Qt::BlockingQueuedConnection);
    return picture;
}

} // namespace bestiary
