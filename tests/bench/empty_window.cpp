// The least that an OpenGL editor can do at start: open a window, clear it, save a picture of it.
#include <QApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>

namespace {

class Blank final : public QOpenGLWidget {
    void paintGL() override { context()->functions()->glClear(GL_COLOR_BUFFER_BIT); }
};

} // namespace

int main(int argc, char **argv) {
    const QApplication application(argc, argv);
    Blank window;
    bool isDrawn = false;
    QObject::connect(&window, &QOpenGLWidget::frameSwapped, [&] { isDrawn = true; });
    window.resize(1440, 860);
    window.show();
    while (!isDrawn)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return window.grab().save(QApplication::arguments().value(1)) ? 0 : 1;
}
