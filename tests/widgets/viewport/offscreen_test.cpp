#include "tests/widgets/viewport/scenes.h"
#include "widgets/viewport/actor_overlays.h"
#include "widgets/viewport/render/offscreen.h"

using namespace bestiary;
using namespace bestiary::testing;

class OffscreenTest : public QObject {
    Q_OBJECT

    /// From the creature's right, 100 pixels to a block, with (0, 0.5, 0) in the middle.
    QImage fromTheSide(Scene scene, bool plain = true, const Moment &moment = {}) {
        scene.mainActor().pose = moment;
        const Result<QImage> image = renderShot(
            scene,
            {.size = 300, .eye = {{9, 0.5, 0}}, .target = {{0, 0.5, 0}}, .orthoSpan = 3, .plain = plain});
        [&] { VERIFY_OK(image); }();
        return image.valueOr({});
    }

private slots:
    void plainShowsTheModelAlone() {
        const QImage image = fromTheSide(sceneOf(blockFigure(), Hitbox{Box::standing(1, 1), 0.5}));
        QCOMPARE(countPixels(image, [](QRgb pixel) { return pixel == qRgb(0, 255, 0); }),
                 100 * 100 + 50 * 50);
        QCOMPARE(countPixels(image, [](QRgb pixel) { return pixel != qRgb(255, 255, 255); }),
                 100 * 100 + 50 * 50);
        QVERIFY(isGreen(image.pixel(225, 125)));
    }

    void layersAndMaterials() {
        Scene scene = sceneOf(blockFigure());
        scene.mainActor().figure.layers << Layer{textureOf(Qt::transparent)}
                                        << Layer{textureOf(Qt::red), Material::Cutout, {"body"}};
        QVERIFY(isGreen(fromTheSide(scene).pixel(150, 150)));
        QVERIFY(isRed(fromTheSide(scene).pixel(225, 125)));

        scene.mainActor().figure.layers << Layer{textureOf({0, 0, 255, 128}), Material::Translucent};
        const QRgb mixed = fromTheSide(scene).pixel(150, 150);
        QVERIFY(qAbs(qGreen(mixed) - 127) <= 2 && qAbs(qBlue(mixed) - 128) <= 2);

        scene.mainActor().figure = blockFigure();
        QVERIFY(qGreen(fromTheSide(scene, false).pixel(150, 150)) < 230);
        scene.mainActor().figure.layers[0].material = Material::Emissive;
        QCOMPARE(fromTheSide(scene, false).pixel(150, 150), qRgb(0, 255, 0));
    }

    void aRepaintedTextureIsUploadedAgain() {
        Scene scene = sceneOf(blockFigure());
        QVERIFY(isGreen(fromTheSide(scene).pixel(150, 150)));
        scene.mainActor().figure.layers[0].texture.fill(Qt::red);
        QVERIFY(isRed(fromTheSide(scene).pixel(150, 150)));
    }

    void thousandsOfBonesMove() {
        Scene scene = sceneOf(figureOf(readBones(QByteArray("{`name`: `spare`},").repeated(5000) +
                                                 "{`name`: `last`, `cubes`: [{`size`: [8, 8, 8]}]}")));
        scene.mainActor().figure.layers = blockFigure().layers;
        const Moment raised{
            readClips("`a`: {`bones`: {`last`: {`position`: [0, 16, 0]}}}")->first().animation};
        QVERIFY(isGreen(fromTheSide(scene).pixel(125, 175)));
        QVERIFY(isGreen(fromTheSide(scene, true, raised).pixel(125, 75)));
    }

    void overlaysShowThroughTheModel() {
        const QImage image =
            fromTheSide(sceneOf(blockFigure(), Hitbox{Box::standing(0.8F, 0.9F), 0.7F}), false);
        QVERIFY(isRed(image.pixel(130, 130)));
        QVERIFY(isBlue(image.pixel(170, 130)) && isBlue(image.pixel(245, 130)));
        QVERIFY(qRed(image.pixel(110, 170)) > 100); // The white box, inside the green body.
    }

    void eachActorHasItsOwnPlaceAndPose() {
        Scene scene = sceneOf(blockFigure());
        scene.mainActor().placement.translate(0, 0, 1);
        Actor other{blockFigure()};
        other.figure.layers = {Layer{textureOf(Qt::red)}};
        other.pose =
            Moment{readClips("`a`: {`bones`: {`body`: {`position`: [0, 16, 0]}}}")->first().animation};
        other.placement.translate(0, 0, -1);
        scene.actors << other;
        const QImage image = fromTheSide(scene);
        QVERIFY(isGreen(image.pixel(50, 175)));
        QVERIFY(isRed(image.pixel(250, 75)));
        QCOMPARE(image.pixel(250, 175), qRgb(255, 255, 255));
    }

    void thumbnailsAreTightAndClear() {
        const Result<QImage> image = renderShot(sceneOf(blockFigure(), Hitbox{Box::standing(9, 9), 5}),
                                                {.size = 64, .thumbnail = true});
        VERIFY_OK(image);
        QCOMPARE(qAlpha(image->pixel(0, 0)), 0);
        QVERIFY(countPixels(*image, isGreen) > 64 * 64 / 3);
    }

    void refusesImpossibleShots() {
        VERIFY_REFUSED(renderShot({}, {.size = 0}), "8192");
        VERIFY_REFUSED(renderShot({}, {.orthoSpan = -1}), "above 0");
    }

    void survivesAbsurdSizes() {
        for (const float size : {0.0F, -1.0F, 1e-9F, 1e9F, 1e38F, Box::unbounded}) {
            const Hitbox hitbox{Box::standing(size, size), size};
            Scene scene = sceneOf(blockFigure(), hitbox);
            scene.overlays << proposalOverlay(hitbox);
            VERIFY_OK(renderShot(scene, {.size = 64}));
        }
    }

    void eachSideShowsItsOwnTexelsUpright() {
        // A cube of 4 units at 20 pixels to a unit. The colour of a texel tells where it is in the picture.
        const auto colorAt = [](int u, int v) { return qRgb(16 * u, 16 * v, 0); };
        QImage texture(16, 16, QImage::Format_RGBA8888);
        for (int i = 0; i < 16 * 16; ++i)
            texture.setPixel(i % 16, i / 16, colorAt(i % 16, i / 16));
        Scene scene = sceneOf(figureOf(readBones(
            "{`name`: `a`, `cubes`: [{`origin`: [-2, -2, -2], `size`: [4, 4, 4], `uv`: [0, 3]}]}")));
        scene.mainActor().figure.layers = {Layer{texture}};
        for (const auto &[eye, left] :
             {std::pair(QVector3D(9, 0, 0), 0), {{0, 0, -9}, 4}, {{-9, 0, 0}, 8}, {{0, 0, 9}, 12}}) {
            const Result<QImage> image = renderShot(
                scene, {.size = 160, .eye = eye, .target = QVector3D(), .orthoSpan = 0.5, .plain = true});
            VERIFY_OK(image);
            for (int i = 0; i < 4 * 4; ++i)
                QCOMPARE(image->pixel(50 + 20 * (i % 4), 50 + 20 * (i / 4)),
                         colorAt(left + i % 4, 7 + i / 4));
        }
    }

    void matchesBlockbench() {
        REQUIRE_SHARED();
        double worst = 1;
        for (const QJsonValue &entry : oracle("geometry/renders.json", "renders")) {
            Scene scene = sceneOf(oracleFigure(entry));
            scene.mainActor().figure.layers = {
                Layer{readTexture(oraclePath(entry["texture"]), fromDisk).valueOr({})}};
            const QImage theirs(oraclePath(entry["image"]));
            const Result<QImage> ours = renderShot(scene, {.size = theirs.width(),
                                                           .eye = vectorOf(entry["eye"]),
                                                           .target = vectorOf(entry["target"]),
                                                           .orthoSpan = float(entry["view_size"].toDouble()),
                                                           .plain = true});
            VERIFY_OK(ours);
            int drawn = 0;
            int alike = 0;
            for (int i = 0; i < theirs.width() * theirs.height(); ++i) {
                const QRgb a = ours->pixel(i % theirs.width(), i / theirs.width());
                const QRgb b = theirs.pixel(i % theirs.width(), i / theirs.width());
                if (a != qRgb(255, 255, 255) || b != a) {
                    ++drawn;
                    alike += std::max({qAbs(qRed(a) - qRed(b)), qAbs(qGreen(a) - qGreen(b)),
                                       qAbs(qBlue(a) - qBlue(b))}) <= 24;
                }
            }
            worst = std::min(worst, double(alike) / drawn);
        }
        qInfo("The worst render agrees in %.1f%% of its pixels", 100 * worst);
        QVERIFY(worst >= 0.97);
    }
};

BESTIARY_TEST(OffscreenTest)
#include "offscreen_test.moc"
