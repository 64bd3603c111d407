#include "core/base/text.h"
#include "tests/support/testing.h"

#include <QTranslator>

using namespace bestiary;

namespace {

class Shouting final : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char *, const char *source, const char *, int) const override {
        return QString::fromUtf8(source).toUpper();
    }
};

} // namespace

class TextTest : public QObject {
    Q_OBJECT
private slots:
    void argumentsStayLiteral() {
        QCOMPARE(Text::tr("%1 and %2, 85%").arg("%2").arg(1.50).toString(), "%2 and 1.5, 85%");
    }

    void englishPlurals() {
        QCOMPARE(Text::tr("%n file(s)", nullptr, 1).toString(), "1 file");
        QCOMPARE(Text::tr("%n file(s)", nullptr, 0).untranslated(), "0 files");
    }

    void joiningSkipsEmptyParts() {
        QCOMPARE(Text::joined({Text::verbatim("a"), {}, Text::verbatim("b")}, ", ").toString(), "a, b");
        QVERIFY(Text::joined({{}, {}}, ", ").isEmpty());
    }

    void translatesWhenShown() {
        const Text text = Text::tr("%1 of %2").arg(Text::fromSchema("Width")).arg("dodo");
        Shouting translator;
        QCoreApplication::installTranslator(&translator);
        QCOMPARE(text.toString(), "WIDTH OF dodo");
        QCOMPARE(text.untranslated(), "Width of dodo");
    }

    void numbers() {
        QCOMPARE(formatNumber(1200), "1200");
        QCOMPARE(formatNumber(100, 0), "100");
        QCOMPARE(formatNumber(2.2099999, 2), "2.21");
        QCOMPARE(formatNumber(-0.00001), "0");
    }
};

BESTIARY_TEST(TextTest)
#include "text_test.moc"
