#include "core/base/decimal.h"
#include "core/base/result.h"
#include "core/json/document.h"
#include "core/model/formats/json_file.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace bestiary;

namespace {

/// Empty if it parses.
QString refusalOf(const QByteArray &text) {
    try {
        const JsonFile file(text);
        return {};
    } catch (const Failure &failure) {
        return failure.message.untranslated();
    }
}

bool isSame(const JsonValue &value, const json::Node &node) {
    if (node.isScalar()) {
        return node.isString()                 ? value.isString() && value.string() == node.string
               : node.isNumber()               ? value.isNumber() && value.exactNumber() == node.number
               : node.kind == json::Kind::Bool ? value.isBoolean() && value.boolean() == node.boolean
                                               : value.isNull();
    }
    if (node.isObject() ? !value.isObject() : !value.isArray())
        return false;
    return std::ranges::equal(
        node.isObject() ? value.members() : value.items(), node.children,
        [](const JsonValue &a, const json::Node &b) { return a.key() == b.key && isSame(a, b); });
}

} // namespace

class JsonFileTest : public QObject {
    Q_OBJECT
private slots:
    void refusesWhatIsNotJsonWithItsPlace() {
        for (const char *text :
             {"", "[01]", "[1.]", "[-]", "[1e999]", "{\"a\" 1}", "{a: 1}", "[1] 2", "[tru]", "[[1]", "[,]",
              "[\"a", "[\"a\\", "[\"\\q\"]", "[\"\xe9\"]", "[\"a\nb\"]", "[1 /* 2]", "[1 / 2]"})
            QVERIFY2(refusalOf(text).startsWith("line 1, column "), text);
        QVERIFY(refusalOf("{\r\n\"é\": 1,5}").startsWith("line 2, column "));
        QVERIFY(refusalOf(QByteArray(1000, '[') + QByteArray(1000, ']')).contains("nests deeper"));
    }

    void agreesWithTheParserOfAuthorsFiles() {
        const QByteArray whole = "\xEF\xBB\xBF{\"a\": [10, -1.5e3, 0.25, true, \"x\\n\\u00e9\",], // c\n"
                                 "\"b\\\"\": {\"ü\": null, /* d */ \"d\": [false]}}";
        QRandomGenerator random(7);
        int taken = 0;
        for (int round = 0; round < 3000; ++round) {
            QByteArray text = whole;
            for (int slip = 0; slip < round % 3; ++slip)
                text[random.bounded(int(text.size()))] = whole[random.bounded(int(whole.size()))];
            const auto document = json::Document::parse(text, json::Dialect::TrailingCommas);
            const bool isTaken = refusalOf(text).isEmpty();
            const bool isFlawless =
                !document.error && std::ranges::all_of(document.oddities, [](const auto &oddity) {
                    return oddity.code == u"trailing-comma";
                });
            QVERIFY2(isTaken || !isFlawless || refusalOf(text).contains("too large"), text);
            if (!isTaken)
                continue;
            ++taken;
            QVERIFY2(!document.error && isSame(JsonFile(text).root(), document.root), text);
        }
        QVERIFY(taken > 1100);
    }

    void knowsTheSlipsThatItPassesOver() {
        QVERIFY(JsonFile(R"({"a": {"a": 1}, "b": [{"a": 1}, {"a": 2}]})").isTidy());
        QVERIFY(!JsonFile(R"({"a": [1,]})").isTidy());
        QVERIFY(!JsonFile(R"([{"a": 1, "b": 2, "\u0061": 3}])").isTidy());
    }

    void findsKeysAndStringsAtAnyDepth() {
        const JsonFile file(R"({"a": [{"b": "c"}]})");
        QVERIFY(file.hasKey("b") && !file.hasKey("c"));
        QVERIFY(file.hasString([](QByteArrayView text) { return text.startsWith('c'); }));
        QVERIFY(!file.hasString([](QByteArrayView text) { return text.startsWith('b'); }));
    }

    void shortDecimalsAreExact() {
        QRandomGenerator random(11);
        for (int round = 0; round < 20'000; ++round) {
            const QByteArray text = QByteArray::number(random.bounded(2e6) - 1e6, 'f', round % 9);
            QVERIFY2(shortDecimal(text) == text.toDouble(), text);
        }
        for (const char *text : {"", "-", "1.", ".5", "1.2.3", "1e3", "+1", "1 ", "1234567890123456"})
            QVERIFY2(!shortDecimal(QByteArrayView(text)), text);
    }
};

BESTIARY_TEST(JsonFileTest)
#include "json_file_test.moc"
