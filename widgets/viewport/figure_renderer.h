#pragma once

#include "core/model/pose.h"
#include "widgets/viewport/picture.h"

#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>

namespace bestiary {

/// Draws the model. Its mesh and textures are uploaded once; only the bones' matrices go up with each frame.
class FigureRenderer : private QOpenGLExtraFunctions {
public:
    FigureRenderer();
    ~FigureRenderer();
    Q_DISABLE_COPY_MOVE(FigureRenderer)

    Result<> build();
    void draw(const Picture &picture, const QMatrix4x4 &worldToClip);

private:
    void uploadMesh(const std::shared_ptr<const Model> &model);
    void uploadBones(const Pose &pose, const Layer &layer);
    void drawLayer(const Layer &layer, const Display &display);
    void drawBatch(const Batch &batch, const QImage &texture, GLint wrap);
    GLuint makeTexture();
    GLuint textureFor(const QImage &image);

    QOpenGLShaderProgram m_program;
    GLuint m_vertexArray = 0;
    std::array<GLuint, 2> m_buffers{}; ///< Vertices and indices.
    GLuint m_bones = 0;
    std::shared_ptr<const Model> m_model;
    QHash<qint64, GLuint> m_textures;     ///< Those of this frame, by QImage::cacheKey().
    QHash<qint64, GLuint> m_lastTextures; ///< Those of the frame before that have not been asked for again.
};

} // namespace bestiary
