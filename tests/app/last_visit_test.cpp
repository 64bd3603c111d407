#include "core/pack/archive.h"
#include "tests/app/window_rig.h"
#include "tests/support/made_pack.h"
#include "widgets/panels/code_edit.h"

using namespace bestiary;
using namespace bestiary::testing;

class LastVisitTest : public QObject {
    Q_OBJECT
private slots:
    void packsTabsAndLayoutComeBack() {
        WindowRig rig;
        const MadePack other("hytale");
        const QString inArchive = "data/v/ancientcreature/species/x.json";
        const QString archive = writeFile(rig.pack.scratch.filePath("a.zip"),
                                          *zipped({{inArchive, testing::readFile(rig.pack.species())}}));
        const QString loose =
            writeFile(rig.pack.scratch.filePath("loose.json"), testing::readFile(rig.pack.species()));
        for (const QString &path :
             {rig.pack.species(), archive, other.creature, loose, rig.pack.species("sky_glider")})
            rig.open(path);
        rig.window.editor().openFile(other.creature);
        rig.run("show-json");
        rig.window.editor().setSizes({300, 500, 476});
        rig.window.editor().problemsSplitter().setSizes({300, 300});
        rig.run("quit");

        MainWindow next;
        next.restoreLayout();
        next.show();
        next.reopenLastVisit();
        QCOMPARE(next.editor().openFiles().size(), 5);
        QCOMPARE(next.editor().openFiles(), rig.window.editor().openFiles());
        QCOMPARE(next.editor().currentFile(), other.creature);
        QVERIFY(visible<CodeEdit>(&next)->exactText().contains("HitBox"));
        QTRY_COMPARE(next.editor().sizes(), rig.window.editor().sizes());
        QTRY_COMPARE(next.editor().problemsSplitter().sizes(),
                     rig.window.editor().problemsSplitter().sizes());

        MainWindow afterACrashInOpening;
        afterACrashInOpening.reopenLastVisit();
        QVERIFY(afterACrashInOpening.session().packs().isEmpty());
    }

    void theyComeBackWithoutAProperEnd() {
        WindowRig rig;
        rig.window.restoreLayout();
        rig.open(rig.pack.species("sky_glider"));
        QTRY_VERIFY(QSettings().contains("lastVisit/current"));
        MainWindow next;
        next.reopenLastVisit();
        QCOMPARE(next.editor().currentFile(), rig.pack.species("sky_glider"));
    }

    void whatHasGoneIsLeftOut() {
        WindowRig rig;
        const SamplePack gone;
        for (const QString &path : {rig.pack.species(), rig.pack.species("sky_glider"), gone.species()})
            rig.open(path);
        rig.run("mode:1");
        rig.run("quit");
        QDir(gone.root).removeRecursively();
        QFile::remove(rig.pack.species());

        MainWindow next;
        next.reopenLastVisit();
        QCOMPARE(next.editor().openFiles(), QStringList{rig.pack.species("sky_glider")});
        QCOMPARE(next.editor().mode(), EditorPage::Mode::Table);
    }

    void aFileFromTheDesktopOpens() {
        WindowRig rig;
        QFileOpenEvent doubleClicked(rig.pack.species());
        QApplication::sendEvent(qApp, &doubleClicked);
        QTRY_COMPARE(rig.window.editor().currentFile(), rig.pack.species());
    }
};

BESTIARY_TEST(LastVisitTest)
#include "last_visit_test.moc"
