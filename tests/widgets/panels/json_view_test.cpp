#include "tests/support/driving.h"
#include "tests/support/json_generators.h"
#include "tests/support/testing.h"
#include "widgets/panels/code_edit.h"
#include "widgets/panels/json_view.h"

#include <QTemporaryDir>
#include <QTextBlock>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

struct Rig {
    explicit Rig(const QByteArray &bytes)
        : file(writeFile(dir.filePath("x.json"), bytes)), workspace(Snapshot().with(*Source::open(file))) {
        QObject::connect(&workspace, &Workspace::changed, &view,
                         [this] { view.present(workspace.snapshot(), file, {}); });
        QObject::connect(&view, &JsonView::edited, &view, [this](const ChangeSet &changes, Gesture gesture) {
            VERIFY_OK(workspace.apply(changes, gesture));
        });
        view.present(workspace.snapshot(), file, {});
        view.show();
    }

    QTemporaryDir dir;
    QString file;
    Workspace workspace;
    JsonView view;
    CodeEdit *editor = view.findChild<CodeEdit *>();
};

} // namespace

class JsonViewTest : public QObject {
    Q_OBJECT
private slots:
    void anEditChangesOnlyItsOwnBytes() {
        QVERIFY(rc::check([] {
            const auto some = [] {
                QByteArray bytes;
                for (int count = below(6); count > 0; --count)
                    bytes += oneOf<QByteArray>({"a", "\r\n", "\u00A0", "\xE9", "🦕", "🦖", "\u2029", "恐"});
                return bytes;
            };
            const QByteArray head = oneOf<QByteArray>({"", "\xEF\xBB\xBF"}) + "[" + some();
            const QByteArray tail = some() + "]";
            const EditorText before(head + "<" + some() + ">" + tail);
            const QString typed = EditorText(head).text() + "🦕" + EditorText(tail).text();
            const auto splice = before.spliceFor(EditorText::between(before.text(), typed).value());
            RC_ASSERT(json::spliced(before.bytes(), {splice}) == head + "🦕" + tail);
        }));
    }

    void typingKeepsTheFilesOddBytesAndIsOneStep() {
        Rig rig("\xEF\xBB\xBF{\r\n  \"a\u00A0\xE9\": 1\r\n}");
        rig.view.reveal({17, 17});
        QTest::keyClicks(rig.editor, "25,");
        QTest::keyClick(rig.editor, Qt::Key_Return);
        QTest::keyClicks(rig.editor, "\"b\": 2");
        QCOMPARE(*rig.workspace.snapshot().read(rig.file),
                 "\xEF\xBB\xBF{\r\n  \"a\u00A0\xE9\": 125,\r\n  \"b\": 2\r\n}");
        QCOMPARE(rig.workspace.history().count(), 1);
        rig.workspace.history().undo();
        QCOMPARE(rig.editor->blockCount(), 3);
    }

    void problemsAreUnderlinedAndTokensColoured() {
        Rig rig("{\"é\": 12}");
        rig.view.present(rig.workspace.snapshot(), rig.file,
                         {{.file = rig.file, .span = {7, 9}, .message = Text::verbatim("Too big")}});
        QCOMPARE(rig.editor->extraSelections().value(0).cursor.selectedText(), "12");
        QVERIFY(wordsIn(&rig.view).contains("Too big"));
        QTRY_COMPARE(rig.editor->document()->firstBlock().layout()->formats().size(), 2);
    }

    void findGoesRound() {
        Rig rig("[\"cod\", \"Cod\"]");
        rig.view.startFind();
        type(&rig.view, "find", "cod");
        for (const int position : {2, 9, 2}) {
            QCOMPARE(rig.editor->textCursor().selectionStart(), position);
            QTest::keyClick(visible(&rig.view, "find"), Qt::Key_Return);
        }
        QVERIFY(wordsIn(&rig.view).contains("2 of 2"));
    }
};

BESTIARY_TEST(JsonViewTest)
#include "json_view_test.moc"
