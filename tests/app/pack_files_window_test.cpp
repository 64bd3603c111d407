#include "tests/app/window_rig.h"
#include "tests/support/add_on.h"
#include "widgets/panels/pack_list.h"

#include <QListView>
#include <QPlainTextEdit>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

QListView *listIn(WindowRig &rig) {
    return visible<QListView>(visible<PackList>(&rig.window));
}

QModelIndex rowSaying(WindowRig &rig, const QString &title) {
    const QAbstractItemModel *rows = listIn(rig)->model();
    return rows->match(rows->index(0, 0), Qt::DisplayRole, title, 1, Qt::MatchExactly).value(0);
}

void clickRows(WindowRig &rig, const QStringList &titles) {
    for (const QString &title : titles) {
        QVERIFY2(rowSaying(rig, title).isValid(), qPrintable(title));
        QTest::mouseClick(listIn(rig)->viewport(), Qt::LeftButton, {},
                          listIn(rig)->visualRect(rowSaying(rig, title)).center());
    }
}

} // namespace

class PackFilesWindowTest : public QObject {
    Q_OBJECT
private slots:
    void theOpenCreatureStaysMarkedWhenTheRowsChange() {
        WindowRig rig;
        rig.open(rig.pack.species());
        auto *filter = visible<QLineEdit>(&rig.window, "filter");
        filter->setText("horn");
        filter->clear();
        QCOMPARE(listIn(rig)->currentIndex().data().toString(), "Hornback");
    }

    void theManifestIsAForm() {
        const AddOn addOn;
        WindowRig rig;
        rig.open(addOn.folder);
        clickRows(rig, {"Behavior manifest"});
        QCOMPARE(visible<QLineEdit>(&rig.window, "/header/version")->text(), "1.0.0");
        type(&rig.window, "/header/version", "2.10.0");
        QTest::keyClick(rig.window.focusWidget(), Qt::Key_Return);
        QCOMPARE(rig.at("/header/version"), "[2, 10, 0]");
        rig.run("undo");
        QCOMPARE(rig.window.session().workspace().modifiedFiles(), QStringList());

        click(&rig.window, "section:header");
        click(&rig.window, "section:settings");
        click(&rig.window, "add:/settings");
        pick(&rig.window, "slider");
        type(&rig.window, "/settings/0/max", "3");
        QTRY_VERIFY(wordsIn(&rig.window).contains("The slider goes only from 0 to 3."));
        rig.run("save");
        QCOMPARE(valueIn(testing::readFile(addOn.manifest), "/header/version"), json::quoted("1.0.0"));
    }

    void otherFilesOpenAsWhatTheyAre() {
        const AddOn addOn;
        const QString function = writeFile(addOn.behavior + "/functions/hello.mcfunction", "say hi\r\n");
        writeFile(addOn.behavior + "/hut.mcstructure", QByteArray(4, '\0'));
        writeFile(addOn.resources + "/textures/moss.png", pngOf(Qt::green));
        WindowRig rig;
        rig.open(addOn.folder);
        QVERIFY(!rowSaying(rig, "behavior_pack").isValid());
        clickRows(rig, {"Other files", "behavior_pack", "functions", "hello.mcfunction"});
        QTest::keyClicks(visible<QPlainTextEdit>(&rig.window), "# ");
        rig.run("save");
        QCOMPARE(testing::readFile(function), "# say hi\r\n");

        clickRows(rig, {"hut.mcstructure"});
        QVERIFY(wordsIn(&rig.window).contains("It is exported as it is."));
        type(&rig.window, "filter", "moss");
        clickRows(rig, {"textures/moss.png"});
        QVERIFY(wordsIn(&rig.window).contains("4 × 4 pixels"));
    }
};

BESTIARY_TEST(PackFilesWindowTest)
#include "pack_files_window_test.moc"
