#include "tests/app/window_rig.h"
#include "widgets/viewport/bars/view_bar.h"

#include <QToolButton>

using namespace bestiary;
using namespace bestiary::testing;

class ViewBarWindowTest : public QObject {
    Q_OBJECT
private slots:
    void theBarFitsOneLineAt1280_data() {
        QTest::addColumn<QString>("sample");
        for (const char *sample :
             {"valley", "bedrock_high_moor", "cobblemon_lantern_marsh", "hytale_ember_woods"})
            QTest::newRow(sample) << sample;
    }

    void theBarFitsOneLineAt1280() {
        QFETCH(QString, sample);
        WindowRig rig;
        rig.open(copyFolder(sourcePath("resources/sample/" + sample), rig.pack.scratch.filePath("sample")));
        auto *bar = visible<ViewBar>(&rig.window);
        QTRY_COMPARE(buttonSaying(bar, "Model")->mapTo(bar, QPoint()).y(),
                     buttonSaying(bar, "3D")->mapTo(bar, QPoint()).y());
    }

    void aShortenedButtonSaysWhatWasChosen() {
        QWidget bar;
        ChoiceControls controls(&bar);
        controls.setChoices({{"posture",
                              Text::verbatim("Posture"),
                              PreviewChoice::Style::Menu,
                              {{"up", Text::verbatim("Standing")}, {"down", Text::verbatim("Asleep")}}}});
        auto *button = qobject_cast<QToolButton *>(controls.widgets().first());
        button->setParent(&bar);
        QCOMPARE(button->text(), "Posture: Standing");
        controls.setRoom(button->sizeHint().width() / 2, 0);
        QCOMPARE(button->text(), "Posture");
        controls.setPreview({{"posture", "down"}});
        QCOMPARE(button->text(), "Asleep");
        QVERIFY(button->toolTip().contains("Posture: Asleep"));
    }
};

BESTIARY_TEST(ViewBarWindowTest)
#include "view_bar_window_test.moc"
