#include "widgets/viewport/canvas.h"

#include "widgets/viewport/opengl.h"
#include "widgets/viewport/renderer.h"

#include <QOpenGLContext>
#include <QScopedValueRollback>

namespace bestiary {

Canvas::Canvas(const Picture &picture, QWidget *parent) : QOpenGLWidget(parent), m_picture(picture) {
    setFormat(openGlFormat());
}

Canvas::~Canvas() {
    if (context())
        context()->disconnect(this);
    release();
}

void Canvas::initializeGL() {
    // Moving to another window replaces the context, and this runs again.
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Canvas::release);
    if (Result<std::unique_ptr<Renderer>> renderer = Renderer::create())
        m_renderer = std::move(*renderer);
    else
        emit failed(renderer.failure().message.toString());
}

void Canvas::resizeEvent(QResizeEvent *event) {
    // Qt draws at each new size, and bars that come and go give several before anything reaches the screen.
    const QScopedValueRollback resizing(m_isResizing, true);
    QOpenGLWidget::resizeEvent(event);
    update();
}

void Canvas::paintGL() {
    if (m_isResizing)
        return;
    if (m_renderer)
        m_renderer->draw(m_picture, size() * devicePixelRatio());
    emit drawn();
}

void Canvas::release() {
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

} // namespace bestiary
