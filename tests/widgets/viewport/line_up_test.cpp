#include "tests/widgets/viewport/scenes.h"
#include "widgets/viewport/drawing_area.h"
#include "widgets/viewport/line_up.h"
#include "widgets/viewport/render/canvas.h"
#include "widgets/viewport/viewport_input.h"

#include <QLabel>
#include <QSignalSpy>
#include <QToolButton>

using namespace bestiary;
using namespace bestiary::testing;

class LineUpTest : public QObject {
    Q_OBJECT

    /// Of three sizes, each with a model of its own.
    static QList<Actor> herd(int count) {
        QList<Actor> actors;
        for (int i = 0; i < count; ++i) {
            const auto size = float(1 + i % 3);
            actors << Actor{.figure = blockFigure(),
                            .hitbox = Hitbox{Box::standing(size, 1.5F * size), 1.2F * size},
                            .id = QString("demo:%1").arg(i),
                            .name = QString("Newt %1").arg(i)};
            actors.last().figure.placement.scale(size);
        }
        return actors;
    }

    const ViewState &state() const { return m_input->state(); }
    QImage snapshot() const { return m_lineUp->findChild<DrawingArea *>()->snapshot(); }

    QRectF onScreen(const Box &box) const {
        QPolygonF corners;
        for (const QVector3D &corner : cornersOf(box))
            corners << state().camera.project(corner).value();
        return corners.boundingRect();
    }

    bool saysItIsEmpty() const {
        return std::ranges::any_of(m_lineUp->findChildren<QLabel *>(), [](const QLabel *label) {
            return label->isVisible() && label->text().contains("no creatures");
        });
    }

    std::unique_ptr<LineUp> m_lineUp;
    ViewportInput *m_input = nullptr;

private slots:
    void init() {
        m_lineUp = std::make_unique<LineUp>();
        m_input = m_lineUp->findChild<ViewportInput *>();
        m_lineUp->resize(900, 620);
        m_lineUp->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_lineUp.get()));
    }
    void cleanup() { m_lineUp.reset(); }

    void showsEveryCreature_data() {
        QTest::addColumn<QString>("view");
        QTest::addColumn<int>("count");
        for (const char *view : {"3D", "Front", "Side", "Top"}) {
            for (const int count : {1, 4, 30})
                QTest::addRow("%s, %d", view, count) << QString(view) << count;
        }
    }
    void showsEveryCreature() {
        QFETCH(QString, view);
        QFETCH(int, count);
        m_lineUp->setActors(herd(count));
        QCoreApplication::processEvents();
        const QList<QToolButton *> buttons = m_lineUp->findChildren<QToolButton *>();
        const auto button = std::ranges::find(buttons, view, &QToolButton::text);
        QVERIFY(button != buttons.end());
        QTest::mouseClick(*button, Qt::LeftButton);
        QVERIFY((*button)->isChecked());

        const QImage image = m_lineUp->findChild<Canvas *>()->snapshot();
        QList<QRectF> taken{onScreen(state().playerBounds())};
        QCOMPARE(state().scene.actors.size(), count);
        for (int index = 0; index < count; ++index) {
            const QRectF rect = onScreen(state().actorBounds(index));
            QVERIFY(QRectF(m_input->rect()).contains(rect));
            QVERIFY(std::ranges::none_of(taken, [&](const QRectF &other) { return other.intersects(rect); }));
            taken << rect;
            QVERIFY(qAbs(state().scene.actors[index].placedHitbox()->box.min.y()) < 1e-4F);
            QVERIFY(countPixels(image.copy(rect.toRect()),
                                [](QRgb pixel) { return qGreen(pixel) > qBlue(pixel) + 30; }) > 0);
        }
        QCOMPARE(m_input->labels().size(), count);
    }

    void showsTheIdlePoseAndBoxesWithoutModels() {
        QList<Actor> actors = herd(2);
        actors[0].figure.clips =
            *readClips("`animation.a.idle`: {`bones`: {`body`: {`position`: [0, 32, 0]}}}");
        actors[1] = {.hitbox = Hitbox{Box::standing(0.6F, 1.25F), 1}, .id = "bare", .name = "<b>Bare\n&"};
        actors << Actor{.id = "nothing", .name = "Nothing"};
        m_lineUp->setActors(actors);
        QCoreApplication::processEvents();
        QCOMPARE(state().placedModelBounds(0).max.y(), 3.0F);
        QVERIFY(countPixels(snapshot().copy(onScreen(state().actorBounds(1)).toRect()), isRed) > 20);
        QCOMPARE(m_input->labels().value(1).text, "<b>Bare &\n0.6 × 1.25");
        QCOMPARE(m_input->labels().value(2).text, "Nothing");
    }

    void reframesOnlyForOtherCreatures() {
        QList<Actor> actors = herd(3);
        m_lineUp->setActors(actors);
        QCoreApplication::processEvents();
        const Camera before = state().camera;
        actors[1].hitbox->box = Box::standing(9, 9);
        actors.swapItemsAt(0, 2);
        m_lineUp->setActors(actors);
        QVERIFY(state().camera == before);
        QCOMPARE(state().scene.actors[1].hitbox->box.size().y(), 9.0F);
        actors[0].id = "demo:other";
        m_lineUp->setActors(actors);
        QVERIFY(state().camera.span > before.span);
    }

    void choosesByDoubleClick() {
        m_lineUp->setActors(herd(3));
        QCoreApplication::processEvents();
        QSignalSpy chosen(m_lineUp.get(), &LineUp::chosen);
        const QPoint second = onScreen(state().placedModelBounds(1)).center().toPoint();
        QTest::mouseClick(m_input, Qt::LeftButton, {}, second);
        QTest::mouseDClick(m_input, Qt::LeftButton, {}, {3, 3});
        QCOMPARE(chosen.count(), 0);
        QTest::mouseDClick(m_input, Qt::LeftButton, {}, second);
        QTest::mouseDClick(m_input, Qt::LeftButton, {}, m_input->labels()[2].rect.center().toPoint());
        QCOMPARE(chosen.count(), 2);
        QCOMPARE(chosen[0][0].toString(), "demo:1");
        QCOMPARE(chosen[1][0].toString(), "demo:2");
    }

    void saysWhenThereAreNone() {
        QVERIFY(saysItIsEmpty());
        m_lineUp->setActors(herd(1));
        QVERIFY(!saysItIsEmpty());
        m_lineUp->setActors({});
        QVERIFY(saysItIsEmpty());
    }
};

BESTIARY_TEST(LineUpTest)
#include "line_up_test.moc"
