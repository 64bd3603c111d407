#include "core/base/interruption.h"
#include "core/model/formats/reader.h"
#include "core/pack/snapshot.h"
#include "tests/support/blockbench.h"
#include "tests/support/testing.h"

using namespace bestiary;
using namespace bestiary::testing;

class InterruptionTest : public QObject {
    Q_OBJECT
private slots:
    void everyReaderStops_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("project") << "/newt.bbmodel" << blockbenchProject();
        QTest::newRow("geometry")
            << "/newt.geo.json"
            << testing::readFile(
                   sourcePath("resources/sample/valley/assets/valley/ancientcreature/geo/hornback.geo.json"));
        QTest::newRow("assimp") << "/newt.obj" << QByteArray("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    }

    void everyReaderStops() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        for (const bool cancels : {false, true}) {
            Progress progress;
            const auto read = [&](const QString &) {
                progress.cancelled = cancels;
                return Result<QByteArray>(bytes);
            };
            bool hasModel = false;
            QCOMPARE(unlessCancelled(progress, [&] { hasModel = bool(readModel(name, read)); }), !cancels);
            QCOMPARE(hasModel, !cancels);
        }
    }

    void whatWasCutShortIsNotRemembered() {
        const Snapshot files;
        Progress progress;
        const auto answer = [&](int number) {
            return *files.remembered<int>("answer", [&](const Snapshot &) {
                progress.cancelled = true;
                stopIfCancelled();
                return number;
            });
        };
        QVERIFY(!unlessCancelled(progress, [&] { std::ignore = answer(1); }));
        QCOMPARE(answer(2), 2);
    }

    void onlyLargeFilesAreSlowAndOnlyUntilTheyAreRemembered() {
        const Snapshot files = Snapshot().overlaid(
            {{"/small.json", QByteArray("[]")}, {"/large.json", QByteArray(2 << 20, ' ') + "[]"}});
        QVERIFY(unlessSlow([&] { std::ignore = files.json("/small.json"); }));
        QVERIFY(!unlessSlow([&] { std::ignore = files.json("/large.json"); }));
        QVERIFY(!files.json("/large.json")->error);
        QVERIFY(unlessSlow([&] { std::ignore = files.json("/large.json"); }));
    }
};

BESTIARY_TEST(InterruptionTest)
#include "interruption_test.moc"
