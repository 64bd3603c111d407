#include "app/window/inspector.h"
#include "tests/app/audit.h"
#include "tests/app/window_rig.h"
#include "widgets/controls/keyboard.h"
#include "widgets/panels/code_edit.h"
#include "widgets/panels/pack_list.h"
#include "widgets/panels/problem_list.h"

#include <QListView>
#include <QTabBar>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

const QString loot = "data/valley/loot_table/entities/hornback.json";

QString currentTab(WindowRig &rig) {
    const auto *tabs = visible<QTabBar>(&rig.window, "files");
    return tabs->tabText(tabs->currentIndex());
}

QStringList markedRows(WindowRig &rig) {
    const QAbstractItemModel *rows = visible<QListView>(visible<PackList>(&rig.window))->model();
    QStringList titles;
    for (const QModelIndex &row :
         rows->match(rows->index(0, 0), Qt::AccessibleDescriptionRole, "unsaved", -1, Qt::MatchEndsWith))
        titles << row.data().toString();
    return titles;
}

bool canRevert(WindowRig &rig) {
    return rig.window.findChild<QAction *>("revert")->isEnabled();
}

void chooseFile(WindowRig &rig, const QString &start) {
    choose(&rig.window, "file-chooser",
           visible<QComboBox>(&rig.window, "file-chooser")->findText(start, Qt::MatchStartsWith));
}

void clickFirstProblem(WindowRig &rig) {
    QTest::mouseClick(visible<ProblemList>(&rig.window)->viewport(), Qt::LeftButton, {}, {40, 8});
}

} // namespace

class LinkedFilesWindowTest : public QObject {
    Q_OBJECT
private slots:
    void aNameMarksOnlyItsCreatureAndIsReverted() {
        WindowRig rig;
        rig.open(rig.pack.species());
        QVERIFY(!canRevert(rig));
        click(&rig.window, "section:appearance");
        type(&rig.window, "/@names/en_us", "Ram");
        QCOMPARE(currentTab(rig), "Ram •");
        QTRY_COMPARE(markedRows(rig), QStringList({"Valley of Giants", "Ram"}));
        rig.run("revert");
        QCOMPARE(currentTab(rig), "Hornback");
        QVERIFY(!rig.window.isWindowModified());
        rig.run("undo");
        QCOMPARE(currentTab(rig), "Ram •");
        rig.run("save");
        QCOMPARE(currentTab(rig), "Ram");
        QTRY_COMPARE(markedRows(rig), QStringList());
    }

    void revertFollowsARenameAndSparesACopy() {
        WindowRig rig;
        const auto naming = [](const QString &name, const QString &verb) {
            return [=](QWidget *dialog) {
                type(dialog, "name", name);
                WindowRig::pressing(verb)(dialog);
            };
        };
        rig.open(rig.pack.species());
        rig.run("rename", {naming("Spike", "Rename")});
        rig.run("revert");
        QCOMPARE(rig.window.editor().currentFile(), rig.pack.species());
        QVERIFY(!rig.window.isWindowModified());
        rig.run("duplicate", {naming("Twin", "Duplicate")});
        QVERIFY(!canRevert(rig));
    }

    void undoShowsTheFieldOfAnotherCreature() {
        WindowRig rig;
        rig.open(rig.pack.species());
        click(&rig.window, "section:drops");
        click(&rig.window, "entry:/@drops/1");
        type(&rig.window, "/@drops/1/max", "9");
        rig.run("close-tab");
        rig.open(rig.pack.species("sky_glider"));
        rig.run("undo");
        QCOMPARE(rig.window.editor().currentFile(), rig.pack.species());
        QCOMPARE(rig.window.focusWidget()->objectName(), "/@drops/1/max");
    }

    void aProblemInALinkedFileLeadsToItsField() {
        WindowRig rig;
        edit(rig.pack.asset("species/hornback.json"), json::Set{{"shadow_radius"}, "99"});
        rig.open(rig.pack.species("sky_glider"));
        clickFirstProblem(rig);
        QCOMPARE(rig.window.editor().currentFile(), rig.pack.species());
        QCOMPARE(rig.window.focusWidget()->objectName(), "/@client/shadow_radius");
        QCOMPARE(wordsIn(&rig.window).count("Shadow radius must be"), 1);
    }

    void oneWithoutAFieldNamesItsFileAndLeadsThere() {
        WindowRig rig;
        const QString entity = rig.pack.asset("entity/hornback.entity.json");
        edit(entity, json::Set{{"minecraft:client_entity", "description", "materials"},
                               R"({"a": [], "b": [], "c": []})"});
        rig.open(rig.pack.species());
        QCOMPARE(wordsIn(&rig.window).count("hornback.entity.json: "), 1);
        QVERIFY(wordsIn(&rig.window).contains("Problems lists 2 more."));
        clickFirstProblem(rig);
        QCOMPARE(rig.window.editor().currentFile(), entity);
        QCOMPARE(rig.window.focusWidget()->objectName(), "/minecraft:client_entity/description/materials/a");
    }

    void theJsonTabEditsAnyOfTheCreaturesFiles() {
        WindowRig rig;
        rig.open(rig.pack.species());
        rig.run("show-json");
        chooseFile(rig, "Loot table");
        QTest::keyClicks(visible<CodeEdit>(&rig.window), " ");
        QCOMPARE(rig.window.session().workspace().modifiedFiles(), QStringList{rig.pack.path(loot)});
        auto *chooser = visible<QComboBox>(&rig.window, "file-chooser");
        QCOMPARE(chooser->currentText(), "Loot table · hornback.json •");
        chooseFile(rig, "Species");
        rig.run("undo");
        QCOMPARE(chooser->currentText(), "Loot table · hornback.json");

        chooseFile(rig, "Client entity");
        click(&rig.window, "open-form");
        QCOMPARE(rig.window.editor().currentFile(), rig.pack.asset("entity/hornback.entity.json"));
        QTRY_VERIFY(wordsIn(&rig.window).contains("Used by\nHornback"));
        click(&rig.window, "goto:/minecraft:client_entity/description/geometry/default");
        QCOMPARE(rig.window.editor().currentFile(), rig.pack.asset("geo/hornback.geo.json"));
    }

    void everyFileWithASchemaIsAForm_data() {
        QTest::addColumn<QString>("query");
        for (const char *query :
             {"client entity hornback", "client settings hornback", "tag woods", "en_us.json", "pack.mcmeta"})
            QTest::newRow(query) << query;
    }

    void everyFileWithASchemaIsAForm() {
        QFETCH(QString, query);
        WindowRig rig;
        writeFile(rig.pack.path("data/valley/tags/worldgen/biome/woods.json"),
                  R"({"values": ["minecraft:forest", {"id": "other:grove", "required": false}]})");
        rig.open(rig.pack.species());
        rig.press(Qt::Key_K);
        pick(&rig.window, query);
        QVERIFY(rig.window.editor().currentFile().contains(query.section(u' ', -1)));
        QVERIFY(rig.window.editor().currentFile() != rig.pack.species());
        QCOMPARE(rig.window.editor().inspector().page(), Inspector::Page::Form);
        QVERIFY(rig.window.editor().inspector().isAncestorOf(rig.window.focusWidget()));
        unfold(&rig.window, 3);
        QCOMPARE(clippedText(&rig.window) + unnamedControls(&rig.window), QStringList());
        QVERIFY(!rig.window.isWindowModified());
    }

    void aSharedFileIsCopiedOrEditedForAll() {
        WindowRig rig;
        edit(rig.pack.species("sky_glider"), json::Set{{"loot_table"}, "\"valley:entities/hornback\""});
        rig.open(rig.pack.species("sky_glider"));
        click(&rig.window, "section:drops");
        click(&rig.window, "entry:/@drops/0");
        QTRY_VERIFY(wordsIn(&rig.window).contains("hornback.json is also used by Hornback."));
        type(&rig.window, "/@drops/0/max", "9");
        commitTyping(&rig.window);
        QVERIFY(wordsIn(&rig.window).contains("now has its own copy"));
        QVERIFY(!rig.window.session().workspace().isModified(rig.pack.path(loot)));
        rig.run("undo");
        QVERIFY(!wordsIn(&rig.window).contains("now has its own copy"));

        QTRY_VERIFY(wordsIn(&rig.window).contains("Edit for all"));
        QTest::mouseClick(buttonSaying(&rig.window, "Edit for all"), Qt::LeftButton);
        type(&rig.window, "/@drops/0/max", "9");
        commitTyping(&rig.window);
        QCOMPARE(rig.window.session().workspace().modifiedFiles(), QStringList{rig.pack.path(loot)});
        QTRY_COMPARE(markedRows(rig), QStringList({"Valley of Giants", "Hornback", "Sky Glider"}));
    }

    void aRefusedEditSaysWhy() {
        WindowRig rig;
        writeFile(rig.pack.asset("species/hornback.json"), "{\"shadow_radius\": ");
        rig.open(rig.pack.species());
        click(&rig.window, "section:appearance");
        type(&rig.window, "/@client/render_scale", "2");
        QVERIFY(wordsIn(&rig.window.editor()).contains("Cannot change hornback.json."));
    }

    void renameAndDeleteTellWhatIsLeft() {
        WindowRig rig;
        writeFile(rig.pack.path("data/valley/function/herd.mcfunction"), "say valley:hornback\n");
        rig.open(rig.pack.species());
        QString words;
        rig.run("rename", {[&](QWidget *dialog) {
                    type(dialog, "name", "Spike");
                    words = wordsIn(dialog);
                    dialog->close();
                }});
        QVERIFY(words.contains("herd.mcfunction still names"));

        rig.run("delete", {WindowRig::pressing("Delete")});
        QVERIFY(rig.window.session().files().exists(rig.pack.path(loot)));
        rig.run("undo");
        rig.run("delete", {[](QWidget *dialog) {
                    click(dialog, "also-delete");
                    WindowRig::pressing("Delete")(dialog);
                }});
        QVERIFY(!rig.window.session().files().exists(rig.pack.path(loot)));
    }

    void aPreviewedModelReloadsEachTimeItIsReplaced() {
        WindowRig rig;
        const QString file = rig.pack.scratch.filePath("wedge.obj");
        const auto wedge = [](int width) {
            return "v 0 0 0\nv " + QByteArray::number(width) + " 0 0\nv 0 32 48\nf 1 2 3\n";
        };
        rig.open(rig.pack.species());
        rig.drop(writeFile(file, wedge(16)));
        QTRY_VERIFY(wordsIn(&rig.window).contains("Model 16 ×"));
        for (const int width : {17, 18}) {
            VERIFY_OK(writeFiles({{file, wedge(width)}}));
            QTRY_VERIFY(wordsIn(&rig.window).contains(QString("Model %1 ×").arg(width)));
        }
    }
};

BESTIARY_TEST(LinkedFilesWindowTest)
#include "linked_files_window_test.moc"
