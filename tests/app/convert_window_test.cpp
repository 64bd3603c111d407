#include "tests/app/window_rig.h"

using namespace bestiary;
using namespace bestiary::testing;

class ConvertWindowTest : public QObject {
    Q_OBJECT
private slots:
    void reportsFirstAndAsksBeforeReplacing() {
        WindowRig rig;
        const QString addOn = rig.pack.scratch.filePath("addon");
        const QString entity = addOn + "/behavior_pack/entities/hornback.json";
        rig.open(rig.pack.species());
        QString report;
        rig.run("convert:bedrock", {[&](QWidget *dialog) {
                    report = wordsIn(dialog);
                    type(dialog, "folder", addOn);
                    WindowRig::pressing("Convert")(dialog);
                }});
        rig.settle();
        QVERIFY(report.contains("The hunger meter is the mod's own."));
        QCOMPARE(rig.window.editor().currentFile(), entity);
        QVERIFY(!rig.window.findChild<QAction *>("convert:bedrock")->isEnabled());

        const QByteArray converted = testing::readFile(entity);
        writeFile(entity, converted + "// Tuned by hand\n");
        rig.open(rig.pack.species());
        QString question;
        rig.run("convert:bedrock", {WindowRig::pressing("Convert"), [&](QWidget *dialog) {
                                        question = wordsIn(dialog);
                                        WindowRig::pressing("Replace")(dialog);
                                        // Or the rig may take it for a new dialog before it has closed.
                                        dialog->parentWidget()->hide();
                                    }});
        QVERIFY(question.contains("behavior_pack/entities/hornback.json"));
        QCOMPARE(testing::readFile(entity), converted);
    }
};

BESTIARY_TEST(ConvertWindowTest)
#include "convert_window_test.moc"
