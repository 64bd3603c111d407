#include "tests/widgets/forms/form_rig.h"
#include "widgets/forms/editors/input.h"
#include "widgets/forms/heading.h"

#include <QAction>
#include <QBoxLayout>
#include <QColorDialog>
#include <QTimer>

using namespace bestiary;
using namespace bestiary::testing;

class PartsTest : public QObject {
    Q_OBJECT
private slots:
    void aPickerSearchesKeysButNotIds() {
        QWidget window;
        window.resize(400, 400);
        window.show();
        QString chosen;
        const Picker::Options options{"Search", {{"/data/a.json", "Ant"}, {"1", "Bee", {}, {}, "data_bee"}}};
        Picker::openUnder(&window, 300, options, [&](const QString &id) { chosen = id; });
        QTest::keyClicks(visible<QLineEdit>(visible<Picker>(&window)), "data");
        QCOMPARE(visible<QAbstractItemView>(&window)->model()->rowCount(), 1);
        pick(&window, {});
        QCOMPARE(chosen, "1");
    }

    void aRankedRowTakesASecondLineForItsSummary() {
        QWidget window;
        auto *heading = new Heading(false);
        (new QVBoxLayout(&window))->addWidget(heading);
        const QString summary = "within 28 blocks · when hungry · adults";
        heading->setTitle("Hunt animals");
        heading->setSummary(summary, std::nullopt);
        heading->setPriority(3);
        const int line = heading->fontMetrics().height();
        const int width = heading->fontMetrics().horizontalAdvance(summary);
        window.resize(3 * width, 200);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QVERIFY(heading->height() < 2 * line);
        window.resize(width + 5 * line, 200);
        QTRY_VERIFY(heading->height() >= 2 * line);
        window.resize(3 * width, 200);
        QTRY_VERIFY(heading->height() < 2 * line);
    }

    void aColoursRowMayGoWhileItsDialogIsOpen() {
        const SamplePack pack;
        FormContext form{.values = valuesOf(subjectOf(pack.species()))};
        int edits = 0;
        form.submit = [&](const ChangeSet &, Gesture) { ++edits; };
        Field colour;
        colour.type = Field::Type::String;
        colour.editor = EditorKind::Color;
        QWidget window;
        QWidget *input = makeInput({form, colour, {"colour"}})->widget();
        input->setParent(&window);
        QTimer::singleShot(0, &window, [&] {
            delete input;
            window.findChild<QColorDialog *>()->accept();
        });
        input->actions().first()->trigger();
        QCOMPARE(edits, 0);
    }
};

BESTIARY_TEST(PartsTest)
#include "parts_test.moc"
