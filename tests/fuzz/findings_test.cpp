#include "tests/fuzz/targets/targets.h"
#include "tests/support/testing.h"

#include <QDir>

using namespace bestiary;

class FindingsTest : public QObject {
    Q_OBJECT
private slots:
    void staysMended_data() {
        QTest::addColumn<QString>("file");
        for (const QFileInfo &file :
             QDir(testing::sourcePath("tests/fuzz/findings")).entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    /// A finding is named after its target. One of memory or arithmetic needs the sanitizers to fail again.
    void staysMended() {
        QFETCH(QString, file);
        const QMap<QString, void (*)(const QByteArray &)> targets{{"json", fuzz::json},
                                                                  {"molang", fuzz::molang},
                                                                  {"model", fuzz::model},
                                                                  {"animation", fuzz::animation}};
        const auto target = targets.value(QFileInfo(file).fileName().section(u'-', 0, 0));
        QVERIFY(target);
        QVERIFY_THROWS_NO_EXCEPTION(target(testing::readFile(file)));
    }
};

BESTIARY_TEST(FindingsTest)
#include "findings_test.moc"
