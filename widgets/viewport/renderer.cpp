#include "widgets/viewport/renderer.h"

#include "widgets/viewport/opengl.h"
#include "widgets/viewport/overlays.h"

#include <QRegularExpression>

namespace bestiary {

Renderer::Renderer() {
    initializeOpenGLFunctions();
    // Without a graphics card, multisampling doubles the time to the first frame.
    static const QRegularExpression software("llvmpipe|softpipe|swrast|swiftshader|software|basic render",
                                             QRegularExpression::CaseInsensitiveOption);
    m_multisamples =
        !software.match(QString::fromLatin1(reinterpret_cast<const char *>(glGetString(GL_RENDERER))))
             .hasMatch();

    const QOpenGLVertexArrayObject::Binder binder(&m_sketchArray);
    m_sketchBuffer.create();
    m_sketchBuffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
    m_sketchBuffer.bind();
    const auto describe = [&](GLuint attribute, int floats, size_t offset) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(attribute, floats, GL_FLOAT, GL_FALSE, sizeof(Sketch::Point),
                              reinterpret_cast<const void *>(offset));
    };
    describe(0, 4, offsetof(Sketch::Point, position));
    describe(1, 4, offsetof(Sketch::Point, color));
    describe(2, 2, offsetof(Sketch::Point, across));
}

Result<std::unique_ptr<Renderer>> Renderer::create() {
    std::unique_ptr<Renderer> renderer(new Renderer);
    for (const Result<> &built :
         {renderer->m_figure.build(), buildProgram(renderer->m_sketchProgram, "sketch")}) {
        if (!built)
            return built.failure();
    }
    return renderer;
}

void Renderer::draw(const Picture &picture, const QSize &pixels) {
    if (!m_multisamples || picture.display.plain)
        return drawScene(picture, pixels);

    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    if (!m_multisampled || m_multisampled->size() != pixels) {
        QOpenGLFramebufferObjectFormat format;
        format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
        format.setSamples(4);
        m_multisampled = std::make_unique<QOpenGLFramebufferObject>(pixels, format);
    }
    const bool valid = m_multisampled->isValid();
    glBindFramebuffer(GL_FRAMEBUFFER, valid ? m_multisampled->handle() : GLuint(target));
    drawScene(picture, pixels);
    if (valid) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, GLuint(target));
        glBlitFramebuffer(0, 0, pixels.width(), pixels.height(), 0, 0, pixels.width(), pixels.height(),
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, GLuint(target));
    }
}

void Renderer::drawScene(const Picture &picture, const QSize &pixels) {
    const QColor &background = picture.background;
    glViewport(0, 0, pixels.width(), pixels.height());
    glClearColor(background.redF(), background.greenF(), background.blueF(), background.alphaF());
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL); // A later layer covers an earlier one.
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

    const QMatrix4x4 worldToClip = picture.camera.worldToClip(picture.reach());
    m_figure.draw(picture, worldToClip);

    const Sketch blank(worldToClip, picture.camera.screen,
                       float(pixels.height() / picture.camera.screen.height()));
    Sketch among = blank;
    Sketch over = blank;
    sketchAmongModel(picture, among);
    sketchOverModel(picture, over);
    glDepthMask(GL_FALSE);
    drawSketch(among);
    glDisable(GL_DEPTH_TEST);
    drawSketch(over);
    glDepthMask(GL_TRUE);
}

void Renderer::drawSketch(const Sketch &sketch) {
    const std::vector<Sketch::Point> &points = sketch.points();
    if (points.empty())
        return;
    const QOpenGLVertexArrayObject::Binder binder(&m_sketchArray);
    m_sketchProgram.bind();
    m_sketchBuffer.bind();
    m_sketchBuffer.allocate(points.data(), int(points.size() * sizeof(Sketch::Point)));
    glDrawArrays(GL_TRIANGLES, 0, GLsizei(points.size()));
}

} // namespace bestiary
