#pragma once

#include "core/base/result.h"

#include <QSurfaceFormat>

class QOpenGLContext;
class QOpenGLShaderProgram;

namespace bestiary {

/// OpenGL 3.3 core. macOS needs it as the default format before the application is made.
QSurfaceFormat openGlFormat();

/// Creates `context` in that format, or says why this computer cannot.
Result<> createContext(QOpenGLContext &context);

/// Builds resources/shaders/NAME.vert and NAME.frag in the current context.
Result<> buildProgram(QOpenGLShaderProgram &program, const QString &name);

} // namespace bestiary
