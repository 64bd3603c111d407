#include "app/window/model_pane.h"
#include "core/operations/settings.h"
#include "tests/app/window_rig.h"
#include "tests/support/blockbench.h"
#include "widgets/controls/waiting.h"
#include "widgets/panels/problem_list.h"
#include "widgets/viewport/viewport_input.h"

#include <QProgressDialog>
#include <QSemaphore>
#include <QThreadPool>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

/// While this lives, every model, check and frame takes for ever. A window that waited for one would hang.
class StalledWorkers {
public:
    StalledWorkers() {
        waiting::setPatience({});
        waiting::pool().waitForDone();
        waiting::pool().setMaxThreadCount(1);
        waiting::pool().start([go = m_go] { go->acquire(); });
    }
    ~StalledWorkers() {
        waiting::setPatience(m_patience);
        waiting::pool().setMaxThreadCount(m_threads);
        m_go->release();
    }
    Q_DISABLE_COPY_MOVE(StalledWorkers)

private:
    std::chrono::milliseconds m_patience = waiting::patience();
    int m_threads = waiting::pool().maxThreadCount();
    std::shared_ptr<QSemaphore> m_go = std::make_shared<QSemaphore>();
};

/// The file of the creature in the viewport; empty without one.
QString shownIn(WindowRig &rig) {
    return visible<ViewportInput>(&rig.window)->state().scene.actors.value(0).id;
}

/// Runs `step`, and presses Cancel in its progress dialog. Returns whether there was one.
bool cancelling(const std::function<void()> &step) {
    bool hasPressed = false;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &poll, [&] {
        if (auto *dialog = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget())) {
            hasPressed = true;
            WindowRig::pressing("Cancel")(dialog);
        }
    });
    poll.start(10);
    step();
    return hasPressed;
}

} // namespace

class LateResultsTest : public QObject {
    Q_OBJECT
private slots:
    void anotherCreatureIsEditedBeforeItsModelComes() {
        WindowRig rig;
        rig.open(rig.pack.species());
        const QString glider = rig.pack.species("sky_glider");
        {
            const StalledWorkers stalled;
            rig.window.editor().openFile(rig.pack.species("reef_lurker"));
            rig.window.editor().openFile(glider);
            QCOMPARE(shownIn(rig), "");
            QVERIFY(!rig.window.editor().modelPane().fitAction()->isEnabled());
            QTRY_VERIFY(wordsIn(&rig.window).contains("Reading the model…"));
            type(&rig.window, "/physical/width", "1.25");
            rig.press(Qt::Key_S);
            QCOMPARE(valueIn(testing::readFile(glider), "/physical/width"), "1.25");
            QVERIFY(!rig.window.editor().hasDrawn());
        }
        rig.settle();
        QCOMPARE(shownIn(rig), glider);
        QCOMPARE(visible<ViewportInput>(&rig.window)->state().scene.mainActor().hitbox->box.size().x(),
                 1.25F);
        QVERIFY(!wordsIn(&rig.window).contains("Reading the model…"));
    }

    void uncheckedTextIsNotCalledFreeOfProblems() {
        WindowRig rig;
        rig.open(rig.pack.species());
        const auto *problems = visible<ProblemList>(&rig.window);
        type(&rig.window, "/attributes/max_health", "50");
        QVERIFY(!problems->isChecking()); // A quick verdict comes with the key, so nothing flickers.
        {
            const StalledWorkers stalled;
            type(&rig.window, "/attributes/max_health", "2000");
            QVERIFY(problems->isChecking());
            QCOMPARE(shownIn(rig), rig.pack.species());
        }
        rig.settle();
        QVERIFY(!problems->isChecking());
        QCOMPARE(brief(problems->problems()), "warning clamped /attributes/max_health");
        QVERIFY(wordsIn(&rig.window).contains("so the game uses 1024"));
    }

    void theFixOfAnEarlierVerdictIsWorkedOutAgain() {
        WindowRig rig;
        rig.open(rig.pack.species());
        type(&rig.window, "/attributes/max_health", "2000");
        rig.settle();
        auto *problems = visible<ProblemList>(&rig.window);
        const auto fix = [&] {
            QTest::mouseClick(problems->viewport(), Qt::LeftButton, {}, problems->linkRect(0).center());
        };
        const StalledWorkers stalled;
        type(&rig.window, "/physical/width", "1.25");
        fix();
        QCOMPARE(rig.at("/attributes/max_health"), "1024.0");

        type(&rig.window, "/attributes/max_health", "50");
        rig.answering(fix, {[](QWidget *dialog) {
                          QVERIFY(wordsIn(dialog).contains("no longer applies"));
                          WindowRig::pressing("OK")(dialog);
                      }});
        QCOMPARE(rig.at("/attributes/max_health").toDouble(), 50);
    }

    void whatNeedsALargeModelComesWithIt() {
        WindowRig rig;
        rig.open(rig.pack.species("sky_glider"));
        const SamplePack other;
        const QString model = other.asset("geo/hornback.geo.json");
        writeFile(model, testing::readFile(model) + QByteArray(2 << 20, ' '));
        writeFile(other.path("assets/valley/textures/entity/hornback_ember.png"), pngOf(Qt::red, 1024));
        const auto isLeftForLater = [&] {
            return visible(&rig.window, "section:appearance")->accessibleDescription() ==
                   "Reading the model…";
        };
        {
            const StalledWorkers stalled;
            rig.window.open({other.species()});
            QVERIFY(isLeftForLater());
            type(&rig.window, "/physical/width", "1.25");
        }
        rig.settle();
        QVERIFY(!isLeftForLater());
        QCOMPARE(shownIn(rig), other.species());
        QCOMPARE(rig.at("/physical/width"), "1.25");
        QTRY_VERIFY(!visible<QAbstractButton>(&rig.window, "picture:/@skins/ember")->icon().isNull());
    }

    void theWindowClosesWhileAModelIsRead() {
        auto rig = std::make_unique<WindowRig>();
        rig->open(rig->pack.species());
        const StalledWorkers stalled;
        rig->window.editor().openFile(rig->pack.species("sky_glider"));
        QVERIFY(rig->window.close());
        rig.reset();
    }

    void cancelLeavesNothingBehind() {
        WindowRig rig;
        rig.open(rig.pack.species());
        const QString project = writeFile(rig.pack.scratch.filePath("newt.bbmodel"), blockbenchProject());
        ModelPane &pane = rig.window.editor().modelPane();
        {
            const StalledWorkers stalled;
            QVERIFY(cancelling([&] { pane.loadModel(project); }));
            QVERIFY(!settings::standInFor(rig.pack.species()));
            QVERIFY(cancelling([&] { rig.run("convert:bedrock"); }));
        }
        rig.settle();
        QVERIFY(!wordsIn(&rig.window).contains("Previewing"));

        pane.loadModel(project);
        {
            const StalledWorkers stalled;
            QVERIFY(cancelling([&] { rig.run("adopt-model"); }));
        }
        rig.settle();
        QVERIFY(wordsIn(&rig.window).contains("Previewing newt.bbmodel"));
        QCOMPARE(rig.window.session().workspace().history().count(), 0);
    }

    void newCreatureIsCancelledWhileItsModelIsRead() {
        WindowRig rig;
        rig.open(rig.pack.species());
        const QString project = writeFile(rig.pack.scratch.filePath("newt.bbmodel"), blockbenchProject());
        std::optional<StalledWorkers> stalled;
        rig.run("new-creature", {[&](QWidget *dialog) {
                    stalled.emplace();
                    visible<QLineEdit>(dialog, "model")->setText(project);
                    type(dialog, "name", "Newt");
                    QVERIFY(!buttonSaying(dialog, "Create")->isEnabled());
                    WindowRig::pressing("Cancel")(dialog);
                }});
        QCOMPARE(rig.window.session().workspace().history().count(), 0);
    }

    void createWaitsForWhatWasLastTyped() {
        WindowRig rig;
        rig.open(rig.pack.species());
        rig.run("new-creature", {[](QWidget *dialog) {
                    type(dialog, "name", "Frog");
                    const StalledWorkers stalled;
                    type(dialog, "name", "Newt");
                    WindowRig::pressing("Create")(dialog);
                    QVERIFY(dialog->isVisible());
                }});
        QCOMPARE(rig.window.editor().currentFile(), rig.pack.species("newt"));
    }
};

BESTIARY_TEST(LateResultsTest)
#include "late_results_test.moc"
