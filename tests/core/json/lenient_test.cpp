#include "core/json/edits.h"
#include "tests/support/testing.h"

#include <QTest>

using namespace bestiary::json;

class LenientTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatGsonReads_data() {
        QTest::addColumn<QString>("lenient");
        QTest::addColumn<QString>("standard");
        QTest::newRow("words") << "{a: b, 'c': 'd\\'', e: TRUE, f: Null}"
                               << "{\"a\": \"b\", \"c\": \"d'\", \"e\": true, \"f\": null}";
        QTest::newRow("signs") << "{a = 1; b => 2 # note\n}" << "{\"a\": 1, \"b\": 2}";
        QTest::newRow("numbers") << "[.5, 1., +2, 0.25F, 007, 1e2d, 1x]"
                                 << "[0.5, 1, 2, 0.25, 7, 100, \"1x\"]";
        QTest::newRow("left out") << "[,1,,2,]" << "[null, 1, null, 2, null]";
        QTest::newRow("line break") << "['a\nb']" << "[\"a\\nb\"]";
    }

    void readsWhatGsonReads() {
        QFETCH(QString, lenient);
        QFETCH(QString, standard);
        QVERIFY(Document::parse(lenient.toUtf8()).error);
        const auto document = Document::parse(lenient.toUtf8(), Dialect::Gson);
        const auto expected = Document::parse(standard.toUtf8());
        QVERIFY(!document.error && document.liberty && !expected.error);
        QCOMPARE(document.root.children.size(), expected.root.children.size());
        QVERIFY(!firstDifference(document.root, expected.root));
        QVERIFY(!firstDifference(Document::parse(canonical(document, nullptr), Dialect::Gson).root,
                                 expected.root));
    }

    void namesTheSlipThatGsonRefuses_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("mended");
        QTest::newRow("trailing comma") << "{a: 1,\nb: 2,\n}" << "{a: 1,\nb: 2\n}";
        QTest::newRow("missing comma") << "{'a': 1,\n\"b\": 2\n\"c\": 3}" << "{'a': 1,\n\"b\": 2,\n\"c\": 3}";
        QTest::newRow("decimal comma") << "{\"a\": 0,5\n}" << "{\"a\": 0.5\n}";
    }

    void namesTheSlipThatGsonRefuses() {
        QFETCH(QString, text);
        QFETCH(QString, mended);
        const auto document = Document::parse(text.toUtf8(), Dialect::Gson);
        QVERIFY(document.error);
        QCOMPARE(QString(spliced(document.text, document.error->fix)), mended);
    }

    void editsKeepTheLiberties() {
        const auto document = Document::parse("{a: 1; b: [x,]}", Dialect::Gson);
        QCOMPARE(*edited(document, Remove{{"a"}}), "{b: [x,]}");
        QCOMPARE(*edited(document, Remove{{"b", "1"}}), "{a: 1; b: [x]}");
        QCOMPARE(*edited(document, Set{{"b", "1"}, "2"}), "{a: 1; b: [x,2]}");
    }
};

BESTIARY_TEST(LenientTest)
#include "lenient_test.moc"
