#include "tests/widgets/viewport/scenes.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/actor_overlays.h"
#include "widgets/viewport/render/canvas.h"
#include "widgets/viewport/viewport.h"
#include "widgets/viewport/viewport_input.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QSlider>
#include <QTemporaryDir>
#include <QTimer>
#include <QToolButton>

using namespace bestiary;
using namespace bestiary::testing;

/// Plays the editor's part: it keeps three numbers, and shows the creature at twice their size.
class ViewportTest : public QObject {
    Q_OBJECT

    Scene scene() const {
        const auto blocks = [&](const char *id) { return float(2 * m_values[id]); };
        const float half = blocks("width") / 2;
        const auto handle = [&](const char *id, const QVector3D &position) {
            const bool radial = position.y() == 0 && position.z() == 0;
            return Handle{.id = id,
                          .label = Text::verbatim(id),
                          .position = position,
                          .axis = radial ? QVector3D(1, 0, 0) : QVector3D(0, 1, 0),
                          .radial = radial,
                          .onEyePlane = position.z() > 0,
                          .value = m_values[id],
                          .unitsPerBlock = radial ? 1 : 0.5,
                          .minimum = 0.05};
        };
        return {.actors = {{m_figure, Hitbox{Box::standing(2 * half, blocks("height")), blocks("eye")}}},
                .handles = {handle("width", {half, 0, 0}), handle("height", {0, blocks("height"), 0}),
                            handle("eye", {half, blocks("eye"), half})}};
    }

    PlacedHandle placed(const QString &id) const {
        const QList<PlacedHandle> handles = m_input->handles();
        const auto found =
            std::ranges::find(handles, id, [](const PlacedHandle &one) { return one.handle.id; });
        return found == handles.end() ? PlacedHandle() : *found;
    }

    /// Through the window, as the platform sends it.
    void mouse(QTest::MouseAction action, const QPointF &onInput, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers keys = {}) {
        QTest::mouseEvent(action, m_viewport->windowHandle(),
                          action == QTest::MouseMove ? Qt::NoButton : button, keys,
                          m_input->mapTo(m_viewport.get(), onInput.toPoint()));
    }

    void drag(const QPointF &from, const QPointF &to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers keys = {}) {
        mouse(QTest::MousePress, from, button, keys);
        mouse(QTest::MouseMove, (from + to) / 2, button, keys);
        mouse(QTest::MouseMove, to, button, keys);
        mouse(QTest::MouseRelease, to, button, keys);
    }

    template <typename Widget = QToolButton>
    Widget *control(const QString &accessibleName) const {
        for (Widget *widget : m_viewport->findChildren<Widget *>()) {
            if (widget->accessibleName() == accessibleName)
                return widget;
        }
        qFatal("No control is called %s", qPrintable(accessibleName));
    }

    static void trigger(const QMenu *menu, const QString &text) {
        const QList<QAction *> actions = menu->actions();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        QVERIFY2(found != actions.end(), qPrintable(text));
        (*found)->trigger();
    }

    const Camera &camera() const { return m_input->state().camera; }

    std::unique_ptr<Viewport> m_viewport;
    ViewportInput *m_input = nullptr;
    Figure m_figure;
    QMap<QString, double> m_values;

private slots:
    void init() {
        m_values = {{"width", 0.6}, {"height", 0.6}, {"eye", 0.4}};
        m_figure = blockFigure();
        m_viewport = std::make_unique<Viewport>();
        m_input = m_viewport->findChild<ViewportInput *>();
        connect(m_viewport.get(), &Viewport::handleMoved, this, [this](const QString &id, double value) {
            m_values[id] = value;
            m_viewport->setScene(scene());
        });
        m_viewport->setScene(scene());
        m_viewport->resize(560, 520);
        m_viewport->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_viewport.get()));
    }
    void cleanup() { m_viewport.reset(); }

    void theShowMenuFramingAndLabelsFollowFromAnOverlay() {
        const QColor penColor(72, 200, 120);
        const Box floor = Box::standing(12, 0);
        Scene penned = scene();
        penned.overlays << Overlay{
            .shownBy = {"pen", Text::verbatim("Pen"), false, true},
            .shapes = {{Overlay::Outline{levelOf(floor, 0)}, {penColor}, 2, Overlay::Depth::Floor}},
            .labels = {{Text::verbatim("12 × 12"), floor, Overlay::Label::Place::Under}}};
        const auto offered = [&] {
            return std::ranges::count(m_viewport->viewActions(), QString("Pen"), &QAction::text);
        };
        QCOMPARE(offered(), 0);
        m_viewport->setScene(penned);
        const auto labelled = [&] {
            return std::ranges::count(m_input->labels(), QString("12 × 12"), &Label::text) == 1;
        };
        const auto penPixels = [&] {
            return countPixels(m_viewport->snapshot(), [&](QRgb pixel) { return pixel == penColor.rgb(); });
        };
        QVERIFY(!labelled());
        QCOMPARE(penPixels(), 0);
        const Camera before = camera();

        m_viewport->showOverlay("pen");
        QVERIFY(labelled());
        QVERIFY(penPixels() > 100);
        for (const QVector3D &corner : cornersOf(Box::standing(12, 0)))
            QVERIFY(m_input->rect().contains(camera().project(corner).value().toPoint()));
        trigger(control("Show")->menu(), "Pen");
        QVERIFY(!labelled());
        QVERIFY(camera() == before);
        QCOMPARE(offered(), 1);
        m_viewport->setScene(scene());
        QCOMPARE(offered(), 0);
    }

    void aRiderAndTheSeatsHandlesShareASwitch() {
        Scene ridden = scene();
        const QVector3D seat(0, 1, 0);
        ridden.seats << Seat{seat};
        ridden.handles << Handle{.id = "seat", .position = {0.6F, 1, 0}, .axis = {1, 0, 0}, .seat = seat};
        m_viewport->setScene(ridden);
        m_input->setView(ViewAngle::Front);
        const auto shirtPixels = [&] {
            return countPixels(m_viewport->snapshot(), [](QRgb pixel) {
                return std::abs(QColor(pixel).hue() - 189) < 6 && QColor(pixel).saturation() > 110;
            });
        };
        QVERIFY(shirtPixels() > 500);
        QVERIFY(m_input->rect().contains(camera().project({0, 2.27F, 0}).value().toPoint()));
        QCOMPARE(placed("seat").handle.id, "seat");
        trigger(control("Show")->menu(), "Rider");
        QVERIFY(shirtPixels() < 50);
        QCOMPARE(placed("seat").handle.id, "");
    }

    void aRiderStaysOffASmallCreatureUntilAskedFor() {
        const auto show = [&](float scale) {
            m_values = {{"width", 0.6 * scale}, {"height", 0.6 * scale}, {"eye", 0}};
            m_figure = blockFigure();
            m_figure.placement.scale(scale);
            Scene ridden = scene();
            ridden.seats << Seat{{0, scale, 0}};
            m_viewport->setScene(ridden);
            return m_input->state().riders().size();
        };
        QCOMPARE(show(1), 1);
        QCOMPARE(show(0.2F), 0);
        trigger(control("Show")->menu(), "Rider");
        QCOMPARE(show(0.2F), 1);
    }

    void aScaledHandleShowsBothNumbers() {
        Scene scaled = scene();
        scaled.handles[1].scale = 2;
        m_viewport->setScene(scaled);
        QCOMPARE(std::ranges::count(m_input->labels(), QString("height 1.20 (unscaled 0.60)"), &Label::text),
                 1);
        QCOMPARE(std::ranges::count(m_input->labels(), QString("width 0.60"), &Label::text), 1);
    }

    void labelsKeepOffASmallCreature_data() {
        QTest::addColumn<float>("size");
        QTest::newRow("tiny") << 0.15F;
        QTest::newRow("filling half the view") << 0.45F;
    }
    void labelsKeepOffASmallCreature() {
        m_values = {{"width", 0.05}, {"height", 0.05}, {"eye", 0.04}};
        QFETCH(float, size);
        m_figure.placement.scale(size);
        Scene small = scene();
        for (Handle &handle : small.handles)
            handle.scale = 2; // Its label is then twice as long.
        m_viewport->setScene(small);
        for (const ViewAngle view : {ViewAngle::Perspective, ViewAngle::Side}) {
            m_input->setView(view);
            QPolygonF outline;
            for (const QVector3D &corner : cornersOf(m_input->state().actorBounds(0)))
                outline << camera().project(corner).value();
            QCOMPARE(m_input->labels().size(), 4);
            for (const Label &label : m_input->labels())
                QVERIFY2(!label.rect.intersects(outline.boundingRect()), qPrintable(label.text));
        }
    }

    void theHitboxStandsOutInTheLightTheme() {
        theme::apply(theme::Mode::Light);
        const auto restore = qScopeGuard([] { theme::apply(theme::Mode::Dark); });
        QTRY_COMPARE(m_input->state().background, theme::color(theme::Role::Canvas));
        m_input->setView(ViewAngle::Front);
        const QPoint onEdge =
            (camera().project({0.3F, 1.2F, 0}).value() * m_viewport->devicePixelRatio()).toPoint();
        const QImage across =
            m_viewport->findChild<Canvas *>()->snapshot().copy(onEdge.x(), onEdge.y() - 5, 1, 11);
        QVERIFY(countPixels(across, [](QRgb pixel) { return qGray(pixel) < 110; }) > 0);
    }

    void fitsItsBarOnOneLine() {
        const auto option = [](const char *name) {
            return PreviewChoice::Option{name, Text::verbatim(name)};
        };
        m_viewport->setChoices(
            {{"age", Text::verbatim("Age"), PreviewChoice::Style::Buttons, {option("Adult"), option("Baby")}},
             {"variant", Text::verbatim("Variant"), PreviewChoice::Style::Menu, {option("default")}}});
        QAction action("Replace");
        m_viewport->setMenuActions({&action});
        m_viewport->resize(620, 520);
        QTRY_COMPARE(m_input->width(), 620);
        QTRY_COMPARE(control("Model")->y(), control("Variant")->y());
        QVERIFY(control("Model")->x() > control("Show")->x());
    }

    void dragsEachHandle_data() {
        QTest::addColumn<int>("view");
        for (int view = 0; view <= int(ViewAngle::Bottom); ++view)
            QTest::addRow("view %d", view) << view;
    }
    void dragsEachHandle() {
        QFETCH(int, view);
        m_input->setView(ViewAngle(view));
        const Camera before = camera();
        const QSignalSpy released(m_viewport.get(), &Viewport::handleReleased);
        for (const auto &[id, wanted] : {std::pair{"width", 0.75}, {"height", 0.75}, {"eye", 0.55}}) {
            const PlacedHandle from = placed(id);
            const auto blocks = float(0.15 / from.handle.unitsPerBlock);
            QPointF to = camera().project(from.handle.position + blocks * from.handle.axis).value();
            if (QLineF(from.position, to).length() < 1) // Seen end-on, it follows a drag up the screen.
                to.ry() -= blocks / camera().blocksPerPixel();
            drag(from.position, to);
            QCOMPARE(m_values[id], wanted);
        }
        QCOMPARE(released.count(), 3);
        QVERIFY(camera() == before);
    }

    void shiftIsFreeAndTheMinimumHolds() {
        QTest::mouseClick(control("Front view"), Qt::LeftButton);
        drag(placed("height").position, placed("height").position - QPointF(0, 7), Qt::LeftButton,
             Qt::ShiftModifier);
        QVERIFY(qAbs(m_values["height"] - (0.6 + 3.5 * camera().blocksPerPixel())) < 0.001);
        drag(placed("width").position, {5, placed("width").position.y()});
        QCOMPARE(m_values["width"], 0.05);
    }

    void aClickChangesNothingAndEscapeCancels() {
        const QSignalSpy moved(m_viewport.get(), &Viewport::handleMoved);
        const QSignalSpy released(m_viewport.get(), &Viewport::handleReleased);
        const QSignalSpy cancelled(m_viewport.get(), &Viewport::handleCancelled);
        const QPointF start = placed("eye").position;
        mouse(QTest::MouseClick, start);
        QCOMPARE(moved.count(), 0);
        mouse(QTest::MousePress, start);
        mouse(QTest::MouseMove, start - QPointF(0, 40));
        QTest::keyClick(m_input, Qt::Key_Escape);
        mouse(QTest::MouseMove, start - QPointF(0, 80));
        mouse(QTest::MouseRelease, start);
        QCOMPARE(QList({moved.count(), released.count(), cancelled.count()}), QList<qsizetype>({1, 1, 1}));
    }

    void movesTheCameraAndKeepsItAcrossEdits() {
        const Camera framed = camera();
        drag({10, 10}, {60, 10});
        QVERIFY(camera().yaw != framed.yaw && camera().target == framed.target);
        drag({10, 10}, {60, 10}, Qt::RightButton);
        QVERIFY(qAbs(camera().project(framed.target)->x() - m_input->width() / 2.0 - 50) < 0.1);
        QWheelEvent wheel({9, 9}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(m_input, &wheel);
        QVERIFY(camera().span < framed.span);
        const Camera moved = camera();
        m_figure = blockFigure(); // As when the model's file is saved again.
        m_viewport->setScene(scene());
        QVERIFY(camera() == moved);

        QTest::keyClick(m_input, Qt::Key_8, Qt::KeypadModifier);
        QVERIFY(control("Top view")->isChecked() && camera().orthographic);
        QTest::keyClick(m_input, Qt::Key_5, Qt::KeypadModifier);
        QVERIFY(!camera().orthographic);
        QTest::keyClick(m_input, Qt::Key_1, Qt::KeypadModifier);
        QVERIFY(camera() == framed);
    }

    void clickingAPartNamesItsBone() {
        const QSignalSpy eye(m_viewport.get(), &Viewport::eyeRequested);
        const QSignalSpy head(m_viewport.get(), &Viewport::headPicked);
        mouse(QTest::MouseClick, camera().project({0, 0.6F, -1}).value());
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QCOMPARE(menu->actions().first()->text(), "Bone “<b>&&head”");
        trigger(menu, "Put the eye here");
        trigger(menu, "Use as the head");
        QVERIFY(qAbs(eye.value(0).value(0).toFloat() - 0.6F) < 0.02F);
        QCOMPARE(head.value(0).value(0), "<b>&head");
    }

    void labelsNeverOverlap() {
        trigger(control("Show")->menu(), "Dimensions");
        m_values = {{"width", 0.05}, {"height", 0.05}, {"eye", 0.05}};
        m_viewport->setScene(scene());
        for (int view = 0; view <= int(ViewAngle::Bottom); ++view) {
            m_input->setView(ViewAngle(view));
            const QList<Label> labels = m_input->labels();
            QVERIFY(labels.size() >= 6);
            for (const Label &label : labels)
                QCOMPARE(std::ranges::count_if(
                             labels, [&](const Label &other) { return other.rect.intersects(label.rect); }),
                         1);
        }
    }

    void saysWhichGapItFits() {
        const QList<Text> said = gapSentences({.box = Box::standing(2, 0.9F), .largestScale = 1.1});
        QCOMPARE(said.value(0).toString(), "Fits through a gap 2 wide × 1 high");
        QCOMPARE(said.value(1).toString(), "The largest individuals need 3 wide × 1 high");
    }

    void drawsOnlyWhenSomethingChanged() {
        QTest::qWait(200);
        QSignalSpy drawn(m_viewport.get(), &Viewport::drawn);
        QVERIFY(!drawn.wait(150));
        m_viewport->setScene(scene());
        QVERIFY(drawn.wait());
    }

    void drawsWhereTheHandlesAre() {
        m_input->setView(ViewAngle::Front);
        const double scale = m_viewport->devicePixelRatio();
        const QPoint onPlane = ((placed("eye").position - QPointF(30, 0)) * scale).toPoint();
        const auto isRedThere = [&] {
            return countPixels(m_viewport->snapshot().copy(onPlane.x(), onPlane.y() - 1, 1, 2), isRed) > 0;
        };
        QVERIFY(isRedThere());
        trigger(control("Show")->menu(), "Hitbox");
        QVERIFY(!isRedThere() && m_input->handles().isEmpty());

        theme::apply(theme::Mode::Light);
        const auto restore = qScopeGuard([] { theme::apply(theme::Mode::Dark); });
        trigger(control("Show")->menu(), "Block grid");
        QTRY_COMPARE(m_viewport->snapshot().pixelColor(0, 0), theme::color(theme::Role::Canvas));
    }

    void copiesAndSavesTheView() {
        trigger(control("Show")->menu(), "Copy the view");
        QVERIFY(countPixels(QApplication::clipboard()->image(), isGreen) > 1000);
        const QTemporaryDir folder;
        QTimer::singleShot(0, this, [&] {
            auto *dialog = m_viewport->findChild<QFileDialog *>();
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText(folder.filePath("view"));
            static_cast<QDialog *>(dialog)->accept();
        });
        trigger(control("Show")->menu(), "Save the view as PNG…");
        QCOMPARE(QImage(folder.filePath("view.png")).size(), m_input->size() * m_input->devicePixelRatio());
    }

    void playsAndScrubs() {
        auto *list = control<QComboBox>("Animation");
        QVERIFY(!list->isVisible());
        const QByteArray clips = "`a.walk`: {`loop`: true, `animation_length`: 2, `bones`: {`body`: "
                                 "{`scale`: `1 +`}}}, `a.idle`: {}";
        m_figure.clips = *readClips(clips);
        m_viewport->setScene(scene());
        QCOMPARE(list->currentText(), "idle");
        QTest::keyClick(list, Qt::Key_Up);
        QVERIFY(control("Animation warnings")->isVisible());
        QTest::keyClick(control<QSlider>("Time"), Qt::Key_PageUp);
        m_figure.clips = *readClips(clips);
        m_viewport->setScene(scene());
        QVERIFY(m_viewport->moment() == Moment({m_figure.clips[0].animation, 0.2}));

        QTest::mouseClick(control("Play"), Qt::LeftButton);
        QTRY_VERIFY(m_input->state().scene.mainActor().pose.moments.value(0).time > 0.25);
        QTest::mouseClick(control("Pause"), Qt::LeftButton);
        const Moment paused = m_viewport->moment();
        QTest::qWait(60);
        QVERIFY(m_viewport->moment() == paused);
    }

    void offersTheGamesChoicesWithoutClipping() {
        const auto choice = [](const QString &id, PreviewChoice::Style style, const QString &other) {
            return PreviewChoice{id,
                                 Text::verbatim(id),
                                 style,
                                 {{"usual", Text::verbatim("Usual")}, {other, Text::verbatim(other)}}};
        };
        using enum PreviewChoice::Style;
        const QString wordy = QString("mottled").repeated(20);
        QAction load("Load");
        m_viewport->setMenuActions({&load});
        m_viewport->setChoices({choice("age", Buttons, "baby"), choice("variant", Menu, wordy),
                                choice("tack", Extra, "saddle")});
        const QSignalSpy changed(m_viewport.get(), &Viewport::previewChanged);
        m_viewport->setPreview({{"tack", "saddle"}});
        QTest::mouseClick(control("baby"), Qt::LeftButton);
        trigger(control("variant")->menu(), wordy);
        QCOMPARE(changed.count(), 2);
        QCOMPARE(m_viewport->preview(), Preview({{"age", "baby"}, {"variant", wordy}, {"tack", "saddle"}}));

        QTest::qWait(50);
        QCOMPARE(m_viewport->width(), 560);
        for (const QToolButton *button : m_viewport->findChildren<QToolButton *>()) {
            QVERIFY2(!button->isVisible() || (button->visibleRegion() == button->rect() &&
                                              button->width() >= button->sizeHint().width()),
                     qPrintable(button->accessibleName()));
        }
        m_viewport->setChoices({choice("variant", Menu, "striped")});
        QVERIFY(!m_viewport->preview().contains("variant"));
    }

    void aNoticeMayBeClearedByItsOwnButton() {
        QAction apply("Apply");
        connect(&apply, &QAction::triggered, this, [this] { m_viewport->setNotice({}); });
        m_viewport->setNotice(QString("Many words. ").repeated(30), {&apply});
        QTRY_VERIFY(control("Apply")->visibleRegion() == control("Apply")->rect());
        QTest::mouseClick(control("Apply"), Qt::LeftButton);
        QVERIFY(!control<QFrame>("Notice")->isVisible());
    }
};

BESTIARY_TEST(ViewportTest)
#include "viewport_test.moc"
