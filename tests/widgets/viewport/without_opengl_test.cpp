#include "tests/widgets/viewport/scenes.h"
#include "widgets/viewport/line_up.h"
#include "widgets/viewport/render/offscreen.h"
#include "widgets/viewport/viewport.h"

#include <QLabel>
#include <QSignalSpy>

using namespace bestiary;
using namespace bestiary::testing;

class WithoutOpenGlTest : public QObject {
    Q_OBJECT
private slots:
    void explainsItself() {
        if (renderShot({}, {}))
            QSKIP("This display has OpenGL. The test viewport_without_opengl runs on one that has none.");
        Viewport viewport;
        QSignalSpy drawn(&viewport, &Viewport::drawn);
        viewport.setScene(sceneOf(blockFigure()));
        viewport.show();
        QTRY_COMPARE(drawn.count(), 1);
        QTRY_VERIFY(std::ranges::any_of(viewport.findChildren<QLabel *>(), [](const QLabel *label) {
            return label->isVisible() && label->text().contains("OpenGL 3.3");
        }));
        QVERIFY(viewport.isDrawn());
        VERIFY_REFUSED(renderShot({}, {}), "OpenGL 3.3");
    }

    void lineUpExplainsItself() {
        if (renderShot({}, {}))
            QSKIP("This display has OpenGL. The test viewport_without_opengl runs on one that has none.");
        LineUp lineUp;
        lineUp.setActors({{.figure = blockFigure(), .id = "demo:newt", .name = "Newt"}});
        lineUp.show();
        QTRY_VERIFY(std::ranges::any_of(lineUp.findChildren<QLabel *>(), [](const QLabel *label) {
            return label->isVisible() && label->text().contains("OpenGL 3.3");
        }));
    }
};

BESTIARY_TEST(WithoutOpenGlTest)
#include "without_opengl_test.moc"
