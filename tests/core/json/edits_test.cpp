#include "core/json/edits.h"
#include "tests/support/testing.h"

using namespace bestiary;
using namespace bestiary::json;

namespace {

QString after(const QByteArray &text, const Edit &edit) {
    const auto result = edited(Document::parse(text), edit);
    return result ? QString::fromUtf8(*result) : result.failure().message.toString();
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT
private slots:
    void replacingTouchesOnlyTheValue() {
        QCOMPARE(after("{ \"a\" :1.50 , \"b\":2 }", Set{{"b"}, "3"}), "{ \"a\" :1.50 , \"b\":3 }");
    }

    void addingFollowsTheAuthorsLayout() {
        QCOMPARE(after("{\r\n\t\"a\": 1 // one\r\n}", Set{{"b", "c"}, "2"}),
                 "{\r\n\t\"a\": 1, // one\r\n\t\"b\": {\r\n\t\t\"c\": 2\r\n\t}\r\n}");
        QCOMPARE(after("[1, 2]", Insert{{"1"}, "9"}), "[1, 9, 2]");
        QCOMPARE(after("{\n  \"a\": []\n}", Set{{"a", "-"}, "{\"id\":1}"}),
                 "{\n  \"a\": [\n    { \"id\": 1 }\n  ]\n}");
        QCOMPARE(after("{\"a\": null}", Set{{"a", "-"}, "1"}), "{\"a\": [1]}");
    }

    void removingTakesTheLineAndLeavesComments() {
        QCOMPARE(after("{\n  // note\n  \"a\": 1,\n  \"b\": 2\n}", Remove{{"a"}}),
                 "{\n  // note\n  \"b\": 2\n}");
        QCOMPARE(after("{\n  \"a\": 1,\n  \"b\": 2\n}", Remove{{"b"}}), "{\n  \"a\": 1\n}");
        QCOMPARE(after("[1, 2, 3]", Remove{{"1"}}), "[1, 3]");
        QCOMPARE(after(R"({"a": {"b": 1}, "c": 2})", Remove{{"a", "b"}, true}), R"({"c": 2})");
        QCOMPARE(after(R"([{"b": 1}])", Remove{{"0", "b"}, true}), "[{}]");
    }

    void renamingAndSwapping() {
        QCOMPARE(after(R"({"a": 1.0})", RenameKey{{"a"}, "x\ty"}), R"({"x\ty": 1.0})");
        QCOMPARE(after("[1.0, [2]]", Swap{{"0"}, {"1"}}), "[[2], 1.0]");
    }

    void refusals() {
        QVERIFY(after("{\"a\": ", Set{{"a"}, "1"}).contains("line 1"));
        QVERIFY(after("{}", Set{{"a"}, "wheat"}).contains("not JSON"));
        QVERIFY(after("{}", Set{{"a"}, "1, \"b\": 2"}).contains("not JSON"));
        QVERIFY(after("{}", Set{{"a", "b"}, "1, \"c\": 2"}).contains("not JSON"));
        QVERIFY(after("[1]", Set{{"5"}, "1"}).contains("no entry 5"));
        QVERIFY(after("{\"a\": 1}", Set{{"a", "b"}, "1"}).contains("single value"));
        QVERIFY(after(R"({"a": 1, "b": 2})", RenameKey{{"a"}, "b"}).contains("already"));
    }

    void canonicalLinesBreakPast100Columns() {
        const auto lines = [](int length) {
            return canonical(Document::parse("{\"k\":[\"" + QByteArray(length, 'x') + "\"],\"z\":0}"),
                             nullptr)
                .count('\n');
        };
        QCOMPARE(lines(88), 4);
        QCOMPARE(lines(89), 6);
    }
};

BESTIARY_TEST(EditsTest)
#include "edits_test.moc"
