#include "tests/widgets/viewport/scenes.h"
#include "widgets/viewport/render/offscreen.h"
#include "widgets/viewport/viewport.h"
#include "widgets/viewport/viewport_input.h"

#include <QMenu>
#include <QToolButton>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

/// A sheet one block square that faces the front, and whose texture is 64 texels from `u` on.
Figure sheet(const QByteArray &more = {}, int u = 0) {
    QByteArray text = "{`nodes`: [{`name`: `a`, `shape`: {`type`: `quad`, `settings`: {`size`: {`x`: 64, "
                      "`y`: 64}, `isPiece`: true}, `textureLayout`: {`front`: {`offset`: {`x`: " +
                      QByteArray::number(u) + "}}}, " + more + "}}]}";
    return figureOf(readModel("/a.blockymodel", filesOf({{"/a.blockymodel", text.replace('`', '"')}})));
}

QImage greenThenRed() {
    QImage image(128, 64, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, x < 64 ? qRgb(0, 255, 0) : qRgb(255, 0, 0));
    }
    return image;
}

QToolButton *buttonNamed(const QWidget &root, const QString &name) {
    const auto buttons = root.findChildren<QToolButton *>();
    return *std::ranges::find(buttons, name, &QWidget::accessibleName);
}

} // namespace

/// What a scene has besides one model in one box.
class SceneTest : public QObject {
    Q_OBJECT

    QRgb middleOf(const Figure &figure, float eyeZ = -9, const Moment &moment = {}) {
        const Shot shot{
            .size = 20, .eye = {{0, 0, eyeZ}}, .target = {{0, 0, 0}}, .orthoSpan = 2, .plain = true};
        return renderShot({.actors = {{.figure = figure, .pose = moment}}}, shot).valueOr({}).pixel(10, 10);
    }

private slots:
    void texelsSidesAndAttachmentsAreDrawn() {
        Figure figure = sheet();
        figure.layers = {Layer{greenThenRed()}};
        QVERIFY(isGreen(middleOf(figure)));
        QCOMPARE(middleOf(figure, 9), qRgb(255, 255, 255));
        Animation shifted{.length = 1, .nodeTracks = {{.bone = "a", .uvShift = {{0, {64, 0, 0, 0}}}}}};
        QVERIFY(isRed(middleOf(figure, -9, {std::make_shared<const Animation>(shifted)})));

        figure.attachments << Attachment{sheet("`doubleSided`: true", 64).model, greenThenRed()};
        QVERIFY(isRed(middleOf(figure)));
        QVERIFY(isRed(middleOf(figure, 9)));
    }

    void aLayerIsTinted() {
        Figure figure = sheet();
        figure.layers = {Layer{.texture = textureOf(Qt::white), .tint = Qt::blue}};
        QCOMPARE(middleOf(figure), qRgb(0, 0, 255));
    }

    void overlaysAndEstimatesAreLabelledAndTheArrowFollowsTheGaze() {
        const Actor actor{.hitbox = Hitbox{Box::standing(1, 1), 0.5, true}, .gaze = Gaze{{-90, 90, 90}, {}}};
        const Overlay tail{.labels = {{Text::verbatim("Tail"), Box::standing(0.5, 1.2F)}}};
        ViewState state{.scene = {{actor}, {tail}}};
        state.camera.screen = {500, 500};
        state.frame(0.5);
        QStringList texts;
        for (const Label &label : labelsOf(state, QFontMetricsF(QFont())))
            texts << label.text;
        QVERIFY(texts.contains("Tail"));
        QVERIFY(texts.contains("eye about 0.5 (estimate)"));
        QVERIFY((state.lookArrow(0).to - QVector3D(-1, 0.5, 0)).length() < 1e-5F);
    }

    void aHitboxMovesWithItsActorButDoesNotTurn() {
        Actor actor{.hitbox = Hitbox{Box::standing(1, 2), 1.5}};
        actor.placement.translate(4, 1, 0);
        actor.placement.rotate(45, 0, 1, 0);
        QCOMPARE(actor.placedHitbox(), (Hitbox{{{3.5, 1, -0.5}, {4.5, 3, 0.5}}, 2.5}));
    }

    void theEyesHandleStaysOnACornerOfALongBox() {
        ViewState state{
            .scene = {.actors = {{.hitbox = Hitbox{{{-1, 0, -5}, {1, 1, 2}}, 1}}},
                      .handles = {{.position = {1, 1, 2}, .axis = {0, 1, 0}, .onEyePlane = true}}}};
        for (const ViewAngle view :
             {ViewAngle::Front, ViewAngle::Side, ViewAngle::Back, ViewAngle::OtherSide}) {
            state.camera.turnTo(view);
            const QVector3D corner = placeHandles(state).first().handle.position;
            QVERIFY(qAbs(corner.x()) == 1 && (corner.z() == -5 || corner.z() == 2));
        }
    }

    void theDiceKeepToTheOddsAndChecksAddUp() {
        const auto option = [](const char *id, double weight) {
            return PreviewChoice::Option{id, Text::verbatim(id), weight};
        };
        Viewport viewport;
        viewport.setChoices({{"hat",
                              Text::verbatim("Hat"),
                              PreviewChoice::Style::Random,
                              {option("never", 0), option("cap", 1), option("none", 1)}},
                             {"on",
                              Text::verbatim("Groups"),
                              PreviewChoice::Style::Checks,
                              {option("a", 1), option("b", 1)}}});
        QSet<QString> drawn;
        for (int roll = 0; roll < 64; ++roll) {
            buttonNamed(viewport, "Roll the dice")->click();
            drawn << viewport.preview()["hat"];
        }
        QCOMPARE(drawn, (QSet<QString>{"cap", "none"}));
        const QAction *never =
            buttonNamed(viewport, "Random parts")->menu()->actions().first()->menu()->actions().first();
        QCOMPARE(never->text(), "never\t0%");

        const QList<QAction *> checks = buttonNamed(viewport, "Groups")->menu()->actions();
        checks[1]->trigger();
        checks[0]->trigger();
        QCOMPARE(viewport.preview()["on"], "a\nb");
        checks[0]->trigger();
        QCOMPARE(viewport.preview()["on"], "b");
    }

    void aClipThatPlaysOnceStopsAtItsEnd() {
        Figure figure = sheet();
        figure.clips << Clip{"idle", std::make_shared<const Animation>(Animation{.length = 0.05}), true};
        Viewport viewport;
        viewport.setScene(sceneOf(figure));
        viewport.show();
        QToolButton *play = buttonNamed(viewport, "Play");
        play->click();
        QTRY_COMPARE(play->accessibleName(), "Play");
        QCOMPARE(viewport.moment().time, 0.05);
    }
};

BESTIARY_TEST(SceneTest)
#include "scene_test.moc"
