#include "core/operations/settings.h"
#include "core/pack/archive.h"
#include "tests/app/window_rig.h"
#include "tests/support/made_pack.h"
#include "widgets/panels/code_edit.h"
#include "widgets/panels/problem_list.h"

#include <QRegularExpression>
#include <QStandardPaths>

using namespace bestiary;
using namespace bestiary::testing;

class WindowTest : public QObject {
    Q_OBJECT
private slots:
    void theOpenCreaturesProblemsComeFirstInWhicheverFile() {
        WindowRig rig;
        const QString entity = rig.pack.asset("entity/sky_glider.entity.json");
        edit(rig.pack.species("dune_strider"), json::Set{{"attributes", "max_health"}, "2000"});
        edit(entity, json::Set{{"minecraft:client_entity", "description", "animations", "lost"},
                               json::quoted("animation.lost")});
        rig.open(rig.pack.root);
        rig.window.editor().openFile(rig.pack.species("sky_glider"));
        const auto *problems = visible<ProblemList>(&rig.window);
        QTRY_VERIFY(problems->problems().size() > 1);
        QCOMPARE(problems->problems().first().file, entity);
    }

    void openTypeFixUndoSaveExport() {
        WindowRig rig;
        QWidget *window = &rig.window;
        rig.open(rig.pack.species());
        type(window, "/attributes/max_health", "2000");
        QVERIFY(wordsIn(window).contains("so the game uses 1024"));
        auto *problems = visible<ProblemList>(window);
        QTRY_COMPARE(brief(problems->problems()), "warning clamped /attributes/max_health");

        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {}, problems->linkRect(0).center());
        QCOMPARE(rig.at("/attributes/max_health"), "1024.0");
        QTRY_VERIFY(problems->problems().isEmpty());
        QCOMPARE(window->focusWidget()->objectName(), "/attributes/max_health");
        rig.press(Qt::Key_Z);
        QCOMPARE(visible<QLineEdit>(window, "/attributes/max_health")->text(), "2000");
        rig.press(Qt::Key_Y);
        QVERIFY(window->isWindowModified());
        rig.press(Qt::Key_S);
        QVERIFY(!window->isWindowModified());
        QCOMPARE(valueIn(testing::readFile(rig.pack.species()), "/attributes/max_health"), "1024.0");

        const auto fillIn = [&](QWidget *dialog) {
            type(dialog, "folder", rig.pack.scratch.filePath("out"));
            WindowRig::pressing("Export")(dialog);
        };
        rig.run("export", {fillIn, WindowRig::pressing("OK")});
        const auto archive = Archive::open(rig.pack.scratch.filePath("out/valley_of_giants-data.zip"));
        VERIFY_OK(archive);
        QCOMPARE(*(*archive)->read(pathWithin(rig.pack.species(), rig.pack.root)),
                 testing::readFile(rig.pack.species()));
    }

    void errorsBlockExportAndLeadToTheirField() {
        WindowRig rig;
        edit(rig.pack.species("sky_glider"), json::Set{{"riding", "power"}, "11"});
        rig.open(rig.pack.species());
        rig.run("export", {[](QWidget *dialog) {
                    QVERIFY(!buttonSaying(dialog, "Export")->isEnabled());
                    QTest::mouseClick(visible<ProblemList>(dialog)->viewport(), Qt::LeftButton, {}, {40, 8});
                }});
        QCOMPARE(rig.window.editor().currentFile(), rig.pack.species("sky_glider"));
        QCOMPARE(rig.window.focusWidget()->objectName(), "/riding/power");
    }

    void formAndJsonFollowEachOther() {
        WindowRig rig;
        rig.open(rig.pack.species());
        type(&rig.window, "/physical/height", "2.5");
        rig.press(Qt::Key_2);
        auto *editor = visible<CodeEdit>(&rig.window);
        QTest::keyClicks(editor, "1");
        QCOMPARE(rig.at("/physical/height"), "12.5");
        rig.press(Qt::Key_1);
        QCOMPARE(qobject_cast<QLineEdit *>(rig.window.focusWidget())->text(), "12.5");
        rig.press(Qt::Key_Z);
        rig.press(Qt::Key_Z);
        QVERIFY(!rig.window.isWindowModified());
    }

    void aBrokenFileOpensAsJsonAtItsFault() {
        WindowRig rig;
        writeFile(rig.pack.species(), "{\n  \"physical\": {\"width\": 1,8}\n}");
        rig.open(rig.pack.species());
        QCOMPARE(visible<CodeEdit>(&rig.window)->textCursor().blockNumber(), 1);
        QVERIFY(wordsIn(&rig.window).contains("Line 2, column 26") &&
                wordsIn(&rig.window).contains("decimal comma"));
    }

    void soDoesABrokenPackMeta() {
        WindowRig rig;
        const QString meta = writeFile(rig.pack.path("pack.mcmeta"), "{\n\n  \"pack\": {\"a\": 1,8}\n}");
        rig.open(rig.pack.species());
        rig.window.editor().openFile(meta);
        QCOMPARE(visible<CodeEdit>(&rig.window)->textCursor().blockNumber(), 2);
    }

    void unsavedWorkIsAskedAbout() {
        WindowRig rig;
        const QByteArray original = testing::readFile(rig.pack.species());
        rig.open(rig.pack.species());
        type(&rig.window, "/physical/width", "3");
        rig.run("quit", {WindowRig::pressing("Cancel")});
        QVERIFY(rig.window.isVisible());
        writeFile(rig.pack.species(), original + "\n");
        rig.run("close-pack", {WindowRig::pressing("Save"), WindowRig::pressing("Cancel")});
        QCOMPARE(testing::readFile(rig.pack.species()), original + "\n");
        rig.run("close-pack", {WindowRig::pressing("Save"), WindowRig::pressing("Overwrite")});
        QCOMPARE(valueIn(testing::readFile(rig.pack.species()), "/physical/width"), "3.0");
    }

    void theStartPageOpensTheSampleAndRecentPacks() {
        WindowRig rig;
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
        click(&rig.window, "start:open-sample");
        QCOMPARE(rig.window.session().statuses().value(0).name, "Valley of Giants");
        rig.run("close-pack");
        click(&rig.window, "recent");
        QTRY_VERIFY(!rig.window.editor().currentFile().isEmpty());
    }

    void newPackCreatureDuplicateAndDelete() {
        WindowRig rig;
        const auto naming = [&](const QString &name, const QString &verb) {
            return [&, name, verb](QWidget *dialog) {
                type(dialog, "name", name);
                if (dialog->findChild<QLineEdit *>("location"))
                    type(dialog, "location", rig.pack.scratch.path());
                WindowRig::pressing(verb)(dialog);
            };
        };
        rig.run("new-creature", {naming("My Zoo", "Create"), naming("Fire Fox", "Create")});
        rig.run("duplicate", {naming("Ice Fox", "Duplicate")});
        rig.run("save");
        const QString folder = rig.pack.scratch.filePath("My Zoo/data/my_zoo/ancientcreature/species");
        QCOMPARE(QDir(folder).entryList(QDir::Files), QStringList({"fire_fox.json", "ice_fox.json"}));
        rig.run("delete", {WindowRig::pressing("Delete")});
        rig.run("save");
        QCOMPARE(QDir(folder).entryList(QDir::Files), QStringList{"fire_fox.json"});
        rig.run("undo");
        QCOMPARE(rig.window.editor().currentFile(), folder + "/ice_fox.json");
    }

    void problemsWrapAtAnyWidth() {
        WindowRig rig;
        edit(rig.pack.species(), json::Set{{"attributes", "max_health"}, "2000.0"});
        rig.open(rig.pack.species());
        auto *problems = visible<ProblemList>(&rig.window);
        const auto row = [&] { return problems->visualRect(problems->model()->index(0, 0)); };
        const int oneLine = row().height();
        rig.window.editor().setSizes({300, 340, 636});
        QTRY_VERIFY(row().height() > oneLine && row().contains(problems->linkRect(0).center()));
    }

    void sectionsStayOpenAcrossGames() {
        WindowRig rig;
        const MadePack other("hytale");
        rig.open(rig.pack.species());
        click(&rig.window, "section:hunger");
        rig.open(other.creature);
        rig.open(rig.pack.species());
        QVERIFY(visible<QAbstractButton>(&rig.window, "section:hunger")->isChecked());
    }

    void anIdIsMadeOfPlainLetters() {
        WindowRig rig;
        rig.open(rig.pack.species());
        rig.run("duplicate", {[](QWidget *dialog) {
                    visible<QLineEdit>(dialog, "name")->setText("Großer Bär");
                    const QString id = visible<QLineEdit>(dialog, "id")->text();
                    visible<QLineEdit>(dialog, "name")->setText("恐竜");
                    const QString words = wordsIn(dialog);
                    dialog->close();
                    QCOMPARE(id, "valley:grosser_bar");
                    QVERIFY(words.contains("letters a to z"));
                }});
    }

    void newCreatureLeadsToANewPack() {
        WindowRig rig;
        rig.open(rig.pack.species());
        rig.run("new-creature", {[](QWidget *dialog) { click(dialog, "another-pack"); },
                                 [](QWidget *dialog) {
                                     const QString title = dialog->windowTitle();
                                     dialog->close();
                                     QCOMPARE(title, "New pack");
                                 }});
    }

    void ctrlKJumpsToFieldsAndCreatures() {
        WindowRig rig;
        rig.open(rig.pack.species());
        for (const char *query : {"reef", "hatches"}) {
            rig.press(Qt::Key_K);
            pick(&rig.window, query);
        }
        QCOMPARE(rig.window.editor().currentFile(), rig.pack.species("reef_lurker"));
        QCOMPARE(rig.window.focusWidget()->objectName(), "/spawn/incubation_time");
    }

    void ctrlKFindsTheMenuPreviewByItsButton() {
        WindowRig rig;
        rig.open(sourcePath("resources/sample/cobblemon_lantern_marsh/data/marsh/species/wicklet.json"));
        rig.press(Qt::Key_K);
        pick(&rig.window, "menu preview");
        QTRY_VERIFY(wordsIn(&rig.window).contains("Auto-frame"));
    }

    void aDroppedArchiveIsReadOnly() {
        WindowRig rig;
        rig.drop(writeFile(
            rig.pack.scratch.filePath("a.jar"),
            *zipped({{"data/v/ancientcreature/species/x.json", testing::readFile(rig.pack.species())}})));
        QTRY_VERIFY(!rig.window.editor().currentFile().isEmpty());
        QVERIFY(wordsIn(&rig.window).contains("Save a copy as a folder"));
        QVERIFY(visible<QLineEdit>(&rig.window, "/physical/width")->isReadOnly());
    }

    void aDroppedModelIsPreviewedAndRemembered() {
        WindowRig rig;
        rig.open(rig.pack.species());
        rig.drop(
            writeFile(rig.pack.scratch.filePath("wedge.obj"), "v 0 0 0\nv 16 0 0\nv 0 32 48\nf 1 2 3\n"));
        QTRY_VERIFY(wordsIn(&rig.window).contains("Model 16 × 32 × 48 blocks"));
        rig.run("adjust-model", {[](QWidget *dialog) {
                    choose(dialog, "units", 1);
                    choose(dialog, "facing", 2);
                    WindowRig::pressing("Apply")(dialog);
                }});
        QVERIFY(!rig.window.isWindowModified());
        rig.run("close-pack");
        rig.open(rig.pack.species("reef_lurker"));
        rig.open(rig.pack.species());
        QVERIFY(wordsIn(&rig.window).contains("Model 3 × 2 × 1 blocks"));
    }

    void fitIsProposedThenAppliedAsOneStep() {
        WindowRig rig;
        edit(rig.pack.species(), json::Set{{"physical"}, "{\"width\": 9, \"height\": 9}"});
        rig.open(rig.pack.species());
        QTest::mouseClick(buttonSaying(&rig.window, "Fit to model"), Qt::LeftButton);
        QVERIFY(wordsIn(&rig.window).contains("Proposed") && !rig.window.isWindowModified());
        QTest::mouseClick(buttonSaying(&rig.window, "Apply"), Qt::LeftButton);
        QVERIFY(rig.at("/physical/width").toDouble() < 2.5 &&
                rig.at("/physical/eye_height").toDouble() > 0.8);
        QCOMPARE(rig.window.session().workspace().history().count(), 1);
    }

    void fitOffersTheHeightOfTheBack() {
        WindowRig rig;
        edit(rig.pack.species("dune_strider"), json::Set{{"riding", "rideable"}, "true"});
        rig.open(rig.pack.species("dune_strider"));
        QTest::mouseClick(buttonSaying(&rig.window, "Fit to model"), Qt::LeftButton);
        const QRegularExpression floats("Proposed.*A rider floats");
        QVERIFY(wordsIn(&rig.window).contains(floats));
        QTest::mouseClick(buttonSaying(&rig.window, "Height of the back"), Qt::LeftButton);
        QVERIFY(!wordsIn(&rig.window).contains(floats));
        QTest::mouseClick(buttonSaying(&rig.window, "Apply"), Qt::LeftButton);
        QCOMPARE(rig.at("/physical/height"), "1.45");
    }

    void savingTheModelElsewhereReloadsIt() {
        WindowRig rig;
        rig.open(rig.pack.species());
        QVERIFY(!wordsIn(&rig.window).contains("Model 20 ×"));
        edit(rig.pack.asset("geo/hornback.geo.json"),
             json::Set{{"minecraft:geometry", "0", "bones", "-"},
                       R"({"name": "beam", "cubes": [{"origin": [-160, 0, 0], "size": [320, 1, 1]}]})"});
        QTRY_VERIFY(wordsIn(&rig.window).contains("Model 20 ×"));
    }
};

BESTIARY_TEST(WindowTest)
#include "window_test.moc"
