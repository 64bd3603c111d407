#include "core/base/paths.h"
#include "core/pack/files.h"
#include "core/pack/source.h"
#include "tests/support/disk.h"

#include <QTemporaryDir>

using namespace bestiary;
using namespace bestiary::testing;

class PathSpellingTest : public QObject {
    Q_OBJECT
private slots:
    void aNameCanBeJoinedToEveryTop_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("top");
        QTest::newRow("drive") << "E:/" << "E:";
        QTest::newRow("back to the drive") << "E:/packs/.." << "E:";
        QTest::newRow("Unix") << "/" << "/.";
    }

    void aNameCanBeJoinedToEveryTop() {
        QFETCH(QString, typed);
        QFETCH(QString, top);
        QCOMPARE(cleanPath(typed), top);
        const QString file = top + "/data/a.json";
        QCOMPARE(cleanPath(file), file);
        QCOMPARE(folderOf(folderOf(file)), top);
        QVERIFY(isWithin(file, top));
        QCOMPARE(pathWithin(file, top), "data/a.json");
    }

    void nothingIsAboveADriveOrAShare() {
        for (const QString top : {"E:", "//server/share"}) {
            QCOMPARE(folderOf(top + "/pack"), top);
            QCOMPARE(folderOf(top), top);
            QCOMPARE(spellingOnDisk(top), top);
        }
        QCOMPARE(fileNameOf("E:"), "E:");
        QCOMPARE(systemPath("E:"), "E:/");
        QCOMPARE(systemPath("E:/pack"), "E:/pack");
    }

    void pathsAsWindowsGivesThem() {
        if (QSysInfo::productType() != "windows")
            QSKIP("Elsewhere these are ordinary names");
        QCOMPARE(absolutePath("c:\\packs\\Zoo\\"), "C:/packs/Zoo");
        QCOMPARE(absolutePath("\"C:\\my packs\\Zoo\""), "C:/my packs/Zoo");
        QCOMPARE(absolutePath("C:\\my packs\\Zoo\""), "C:/my packs/Zoo");
        QCOMPARE(absolutePath("C:\\"), "C:");
        QCOMPARE(absolutePath("C:"), "C:");
    }

    void whatSystemsKeepOnADriveIsNoPartOfAPack() {
        const QTemporaryDir dir;
        for (const QString name : {"System Volume Information/IndexerVolumeGuid", "$RECYCLE.BIN/a/b.json",
                                   "lost+found/1", "a.json"})
            writeFile(dir.filePath(name), "{}");
        QCOMPARE(Source::open(dir.path())->files(dir.path()), QStringList{dir.filePath("a.json")});
    }

    void aPathMayBeVeryLong() {
        const QTemporaryDir dir;
        const QString folder = dir.path() + QString("/恐竜 with a long name").repeated(20);
        const QString one = folder + "/a.json";
        const QString other = folder + "/b.json";
        VERIFY_OK(writeFiles({{one, "1"}, {other, "1"}}));
        VERIFY_OK(writeFiles({{one, "2"}, {other, std::nullopt}}));
        const auto source = Source::open(dir.path());
        VERIFY_OK(source);
        QCOMPARE(source->files(dir.path()), QStringList{one});
        QCOMPARE(source->read(one).valueOr({}), "2");
        QVERIFY(source->isCurrent(one));
        QCOMPARE(everythingIn(folder).size(), 1);
    }
};

BESTIARY_TEST(PathSpellingTest)
#include "paths_test.moc"
