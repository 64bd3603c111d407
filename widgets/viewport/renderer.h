#pragma once

#include "widgets/viewport/figure_renderer.h"
#include "widgets/viewport/sketch.h"

#include <QOpenGLBuffer>
#include <QOpenGLFramebufferObject>
#include <QOpenGLVertexArrayObject>

namespace bestiary {

/// Draws pictures. It knows no widget; its context must be current whenever it is made, used or destroyed.
class Renderer : private QOpenGLExtraFunctions {
public:
    static Result<std::unique_ptr<Renderer>> create();

    /// Draws into the bound framebuffer, which is `pixels` large and has a depth buffer.
    void draw(const Picture &picture, const QSize &pixels);

private:
    Renderer();
    void drawScene(const Picture &picture, const QSize &pixels);
    void drawSketch(const Sketch &sketch);

    FigureRenderer m_figure;
    QOpenGLShaderProgram m_sketchProgram;
    QOpenGLVertexArrayObject m_sketchArray;
    QOpenGLBuffer m_sketchBuffer;
    bool m_multisamples = false;
    std::unique_ptr<QOpenGLFramebufferObject> m_multisampled;
};

} // namespace bestiary
