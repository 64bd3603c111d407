#include "widgets/viewport/render/opengl.h"

#include <QOpenGLContext>
#include <QOpenGLShaderProgram>

namespace bestiary {

QSurfaceFormat openGlFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    return format;
}

Result<> createContext(QOpenGLContext &context) {
    context.setFormat(openGlFormat());
    if (!context.create())
        return Failure{Text::tr("Drawing needs OpenGL 3.3, and this display offers none. Updating the "
                                "graphics driver usually helps.")};
    const QSurfaceFormat format = context.format();
    if (context.isOpenGLES() || format.version() < std::pair(3, 3)) {
        const QString offered = QString(context.isOpenGLES() ? "ES %1.%2" : "%1.%2")
                                    .arg(format.majorVersion())
                                    .arg(format.minorVersion());
        return Failure{Text::tr("Drawing needs OpenGL 3.3, and this display offers only OpenGL %1. Updating "
                                "the graphics driver usually helps.")
                           .arg(offered)};
    }
    return {};
}

Result<> buildProgram(QOpenGLShaderProgram &program, const QString &name) {
    // Where the driver can hand back what it has compiled, Qt spares it the work at the next start.
    if (program.addCacheableShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/" + name + ".vert") &&
        program.addCacheableShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/" + name + ".frag") &&
        program.link())
        return {};
    return Failure{Text::tr("The graphics driver refused the “%1” shader: %2").arg(name).arg(program.log())};
}

} // namespace bestiary
