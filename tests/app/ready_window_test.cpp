#include "tests/app/window_rig.h"
#include "widgets/panels/problem_list.h"

#include <QDir>

#include <algorithm>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

const QString language = "assets/valley/lang/en_us.json";

void unname(const SamplePack &pack) {
    edit(pack.path(language), json::Remove{{"species.valley.hornback"}});
}

bool shows(QWidget *root, const QString &name) {
    return std::ranges::any_of(root->findChildren<QWidget *>(name),
                               [](const QWidget *one) { return one->isVisible() && one->isEnabled(); });
}

} // namespace

class ReadyWindowTest : public QObject {
    Q_OBJECT
private slots:
    void aGapIsClosedAboveTheFormAndUndone() {
        WindowRig rig;
        unname(rig.pack);
        rig.open(rig.pack.species());
        QTRY_VERIFY(shows(&rig.window, "fix:named"));
        const auto *problems = rig.window.findChild<ProblemList *>();
        QTRY_VERIFY(problems->textWhenEmpty().contains("not ready to play"));
        click(&rig.window, "fix:named");
        QTRY_VERIFY(wordsIn(visible(&rig.window, "checklist")).contains("Ready to play"));
        QTRY_COMPARE(problems->textWhenEmpty(), "No problems found.");
        rig.run("undo");
        QTRY_VERIFY(shows(&rig.window, "fix:named"));
    }

    void exportSavesTheGapThatWasClosedInIt() {
        WindowRig rig;
        unname(rig.pack);
        const QString folder = rig.pack.scratch.filePath("out");
        QSettings().setValue("exportFolder", folder);
        rig.open(rig.pack.species());
        const auto closing = [](QWidget *dialog) {
            QTRY_VERIFY(shows(dialog, "fix:named"));
            QVERIFY(buttonSaying(dialog, "Export")->isEnabled());
            click(dialog, "fix:named");
            WindowRig::pressing("Export")(dialog);
        };
        rig.run("export", {closing, WindowRig::pressing("Save and export"), WindowRig::pressing("OK")});
        const QString archive = folder + u'/' + QDir(folder).entryList({"*res*.zip"}).value(0);
        QVERIFY(
            Snapshot().with(*Source::open(archive)).read(archive + u'/' + language)->contains("Hornback"));
    }

    void installLeadsToWhatTheAuthorMustSupply() {
        WindowRig rig;
        const QString newt = writeFile(rig.pack.species("newt"), "{}");
        rig.open(rig.pack.species());
        rig.run("install", {[](QWidget *dialog) {
                    QTRY_VERIFY(shows(dialog, "show:drawn"));
                    click(dialog, "show:drawn");
                }});
        QCOMPARE(rig.window.editor().currentFile(), newt);
        QVERIFY(shows(&rig.window, "/@model"));
    }
};

BESTIARY_TEST(ReadyWindowTest)
#include "ready_window_test.moc"
