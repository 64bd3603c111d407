#include "core/document/recovery.h"
#include "tests/app/audit.h"
#include "tests/app/window_rig.h"
#include "tests/support/disk.h"
#include "tests/support/made_pack.h"

#include <QFileDialog>
#include <QListView>
#include <QPlainTextEdit>
#include <QProcess>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextDocument>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

// NOLINTNEXTLINE(modernize-raw-string-literal): moc misreads that.
const QRegularExpression startOfText("(: *|\\[)\"(?!\\d)");

QStringList recordsIn(const QString &folder) {
    return QDir(folder).entryList({"*.json"});
}

WindowRig::Answer choosing(const QString &path) {
    return [path](QWidget *dialog) {
        // Once its folder is listed, the proposed file is selected, and a selection goes before the text.
        dialog->findChild<QListView *>("listView")->clearSelection();
        // Not key by key: the dialog lists folders meanwhile, and its completions then rewrite the text.
        visible<QLineEdit>(dialog, "fileNameEdit")->setText(path);
        static_cast<QDialog *>(qobject_cast<QFileDialog *>(dialog))->accept();
    };
}

WindowRig::Answer reading(const QString &words, const QString &button) {
    return [=](QWidget *dialog) {
        const auto *difference = dialog->findChild<QPlainTextEdit *>("difference");
        const QString said =
            wordsIn(dialog) + (difference ? difference->toPlainText().simplified() : QString());
        WindowRig::pressing(button)(dialog);
        QVERIFY2(said.contains(words), qPrintable(said));
    };
}

/// Leaves the recovery file of a window that had changed the hornback's width to 3.
QString abandonEdit(const SamplePack &pack) {
    const QString folder = pack.scratch.filePath("recovery");
    const QByteArray basis = testing::readFile(pack.species());
    const QByteArray content =
        *json::edited(json::Document::parse(basis), json::Set{{"physical", "width"}, "3.0"});
    std::ignore = recovery::Slot::fresh(folder).store(
        {{}, {{"ancient-creature", {pack.root}}}, {{pack.species(), basis, content}}});
    return folder;
}

/// The texts in `window` that Qt would render as markup, and that have a pack's in them.
QStringList renderedMarkup(QWidget *window) {
    QStringList rendered;
    const auto inspect = [&](const QString &text, Qt::TextFormat format = Qt::AutoText) {
        if (text.contains("<h1>") &&
            (format == Qt::AutoText ? Qt::mightBeRichText(text) : format != Qt::PlainText))
            rendered << text;
    };
    for (const QWidget *widget : window->findChildren<QWidget *>()) {
        inspect(widget->toolTip());
        if (const auto *label = qobject_cast<const QLabel *>(widget))
            inspect(label->text(), label->textFormat());
        const auto *tabs = qobject_cast<const QTabBar *>(widget);
        for (int tab = 0; tabs && tab < tabs->count(); ++tab)
            inspect(tabs->tabToolTip(tab));
        const auto *view = qobject_cast<const QAbstractItemView *>(widget);
        for (int row = 0; view && view->model() && row < view->model()->rowCount(); ++row) {
            for (int column = 0; view->model()->hasIndex(row, column); ++column)
                inspect(view->model()->index(row, column).data(Qt::ToolTipRole).toString());
        }
    }
    return rendered;
}

} // namespace

class SafetyWindowTest : public QObject {
    Q_OBJECT
private slots:
    /// It runs twice: in a process of its own it makes the edit, and here it kills that process.
    void editsSurviveAKill() {
        WindowRig rig;
        if (const QString file = qEnvironmentVariable("BESTIARY_TEST_DOOMED_FILE"); !file.isEmpty()) {
            rig.window.startRecovery(qEnvironmentVariable("BESTIARY_TEST_RECOVERY"));
            rig.open(file);
            type(&rig.window, "/physical/width", "3");
            QTRY_VERIFY_WITH_TIMEOUT(!QFile::exists(file), 120'000); // Until the other process has ended.
            QFAIL("Nobody killed this process.");
        }
        const QString folder = rig.pack.scratch.filePath("recovery");
        const QByteArray original = testing::readFile(rig.pack.species());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("BESTIARY_TEST_DOOMED_FILE", rig.pack.species());
        environment.insert("BESTIARY_TEST_RECOVERY", folder);
        environment.insert("TMPDIR", rig.pack.scratch.path());
        QProcess doomed;
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {"SafetyWindowTest", "editsSurviveAKill"});
        QTRY_COMPARE_WITH_TIMEOUT(recordsIn(folder).size(), 1, 120'000);
        QVERIFY(recovery::Slot::abandoned(folder).isEmpty());
        doomed.kill();
        QVERIFY(doomed.waitForFinished());
        QCOMPARE(doomed.exitStatus(), QProcess::CrashExit);

        const QStringList old = recordsIn(folder);
        rig.answering([&] { rig.window.startRecovery(folder); },
                      {reading("hornback.json, in valley", "Restore")});
        QCOMPARE(rig.window.editor().currentFile(), rig.pack.species());
        QCOMPARE(rig.at("/physical/width"), "3.0");
        QCOMPARE(testing::readFile(rig.pack.species()), original);
        QVERIFY(recordsIn(folder).size() == 1 && recordsIn(folder) != old);
        rig.run("save");
        QCOMPARE(valueIn(testing::readFile(rig.pack.species()), "/physical/width"), "3.0");
        QTRY_VERIFY(recordsIn(folder).isEmpty());
    }

    void anOfferCanWaitOrBeDeclined() {
        WindowRig rig;
        const QString folder = abandonEdit(rig.pack);
        writeFile(folder + "/newer.json", "{\"format\": 2}");
        rig.answering([&] { rig.window.startRecovery(folder); }, {WindowRig::pressing("Ask next time")});
        QCOMPARE(recordsIn(folder).size(), 2);
        writeFile(folder + "/cut.json", "{\"format\": 1, \"fi");
        rig.answering([&] { rig.window.startRecovery(folder); },
                      {WindowRig::pressing("Discard them"), reading("cut.json.damaged", "OK")});
        QCOMPARE(recordsIn(folder), QStringList{"newer.json"});
    }

    void editsOfAPackThatIsGoneCanBeSavedElsewhere() {
        WindowRig rig;
        const QString folder = abandonEdit(rig.pack);
        const QString copy = rig.pack.scratch.filePath("rescued.json");
        QDir(rig.pack.root).removeRecursively();
        rig.answering([&] { rig.window.startRecovery(folder); },
                      {WindowRig::pressing("Restore"), reading("is gone", "Save as…"), choosing(copy)});
        QCOMPARE(valueIn(testing::readFile(copy), "/physical/width"), "3.0");
        QVERIFY(recordsIn(folder).isEmpty());
    }

    void aChangeElsewhereReloadsOrShowsItsDifference() {
        WindowRig rig;
        rig.open(rig.pack.species());
        edit(rig.pack.species(), json::Set{{"physical", "width"}, "4.25"});
        QTRY_COMPARE(visible<QLineEdit>(&rig.window, "/physical/width")->text(), "4.25");
        QVERIFY(!rig.window.isWindowModified());

        type(&rig.window, "/physical/width", "3");
        edit(rig.pack.species(), json::Set{{"physical", "width"}, "5.125"});
        QTRY_VERIFY(wordsIn(&rig.window).contains("Another program has changed hornback.json"));
        rig.run("review-conflicts",
                {reading("on disk \"width\": 5.125, yours \"width\": 3.0,", "Load its version")});
        QCOMPARE(rig.at("/physical/width"), "5.125");
        QVERIFY(!wordsIn(&rig.window).contains("Another program"));
        rig.run("undo", {WindowRig::pressing("Keep mine")});
        QCOMPARE(rig.at("/physical/width"), "3.0");

        edit(rig.pack.species(), json::Set{{"physical", "width"}, "6"});
        QTRY_VERIFY(wordsIn(&rig.window).contains("Another program"));
        rig.run("review-conflicts", {WindowRig::pressing("Keep mine")});
        rig.run("save");
        QCOMPARE(valueIn(testing::readFile(rig.pack.species()), "/physical/width"), "3.0");
    }

    void aFailedSaveOffersSaveAs() {
        WindowRig rig;
        rig.open(rig.pack.species());
        type(&rig.window, "/physical/width", "3");
        QFile::setPermissions(rig.pack.species(), QFile::ReadOwner);
        const auto before = everythingIn(rig.pack.root);
        const QString copy = rig.pack.scratch.filePath("copy.json");
        rig.run("save", {reading("read-only", "Save as…"), choosing(copy)});
        QCOMPARE(valueIn(testing::readFile(copy), "/physical/width"), "3.0");
        QCOMPARE(everythingIn(rig.pack.root), before);
        QVERIFY(rig.window.isWindowModified());

        rig.open(rig.pack.species("sky_glider"));
        type(&rig.window, "/physical/width", "4");
        QDir(rig.pack.root).removeRecursively();
        rig.run("quit", {WindowRig::pressing("Save"), reading("is gone", "Save as…"),
                         choosing(rig.pack.scratch.path())});
        const QString rescued =
            rig.pack.species("sky_glider").replace(rig.pack.root, rig.pack.root + " (unsaved files)");
        QCOMPARE(valueIn(testing::readFile(rescued), "/physical/width"), "4.0");
        QVERIFY(!rig.window.isVisible() && !QFile::exists(rig.pack.root));
    }

    void markupInAPackStaysText() {
        for (const Game *game : allGames()) {
            const MadePack made(game->id());
            for (const QString &file : made.open().files.files(made.root)) {
                QString text = QString::fromUtf8(testing::readFile(file));
                if (file == made.creature)
                    text.insert(1, "\"<h1>key\": \"value\",");
                if (file == made.creature || file.contains("lang"))
                    writeFile(file, text.replace(startOfText, "\\1\"<h1>").replace(u'=', "=<h1>").toUtf8());
            }
            const QString root = made.scratch.filePath("<h1>pack");
            const QString file = QString(made.creature).replace("newt", "<h1>newt", Qt::CaseInsensitive);
            writeFile(file, testing::readFile(made.creature));
            QVERIFY(QDir().rename(made.root, root));
            WindowRig rig;
            rig.open(QString(file).replace(made.root, root));
            unfold(&rig.window, 2);
            QVERIFY2(wordsIn(&rig.window).contains("<h1>"), qPrintable(game->id()));
            rig.run("mode:1");
            rig.settle();
            QCOMPARE(renderedMarkup(&rig.window), QStringList());
        }
    }

    void aProjectOutsideThePackIsFollowedOnlyAfterConsent() {
        WindowRig rig;
        const QString project =
            writeFile(rig.pack.scratch.filePath("art/hornback.bbmodel"), blockbenchProject());
        edit(rig.pack.path("pack.mcmeta"),
             json::Set{{"bestiary", "sources", "valley:hornback"},
                       "{\"model\": \"../art/hornback.bbmodel\", \"digest\": \"0\"}"});
        rig.open(rig.pack.species());
        QVERIFY(!wordsIn(&rig.window).contains("has changed since"));
        rig.run("update-model", {reading(project, "Cancel")});
        QVERIFY(!rig.window.isWindowModified());
        rig.run("update-model", {WindowRig::pressing("Update")});
        QVERIFY(rig.window.isWindowModified());
        writeFile(project, blockbenchProject(32));
        QTRY_VERIFY(wordsIn(&rig.window).contains("has changed since"));
        rig.run("update-model");
        QVERIFY(!wordsIn(&rig.window).contains("has changed since"));
    }
};

BESTIARY_TEST(SafetyWindowTest)
#include "safety_window_test.moc"
