#include "core/pack/archive.h"
#include "core/pack/snapshot.h"
#include "tests/support/disk.h"

#include <QTemporaryDir>

using namespace bestiary;
using testing::failureOf;
using testing::writeFile;

class SnapshotTest : public QObject {
    Q_OBJECT
private slots:
    void overlayHidesAndAddsWithoutTouchingTheOriginal() {
        const QTemporaryDir dir;
        const QString a = writeFile(dir.filePath("a.json"), "1");
        const QString b = dir.filePath("sub/b.json");
        const Snapshot before = Snapshot().with(*Source::open(dir.path()));
        const Snapshot after = before.overlaid({{a, std::nullopt}, {b, "2"}});
        QCOMPARE(before.files(dir.path()), QStringList{a});
        QCOMPARE(after.files(dir.path()), QStringList{b});
        QCOMPARE(after.json(b)->root.number, 2);
        QCOMPARE(after.json(a)->error->code, "unreadable");
    }

    void resultsLastUntilWhatTheyReadChanges() {
        const QTemporaryDir dir;
        const QString read = writeFile(dir.filePath("read.json"), "1");
        const QString missing = dir.filePath("missing.json");
        int runs = 0;
        const auto sum = [&](const Snapshot &files) {
            return *files.remembered<double>("sum", [&](const Snapshot &current) {
                ++runs;
                return current.json(read)->root.number + (current.exists(missing) ? 10 : 0) +
                       double(current.files(dir.filePath("list")).size());
            });
        };
        Snapshot files = Snapshot().with(*Source::open(dir.path()));
        QCOMPARE(sum(files), 1);
        QCOMPARE(sum(files = files.overlaid({{dir.filePath("other.json"), "5"}})), 1);
        QCOMPARE(runs, 1);
        QCOMPARE(sum(files = files.overlaid({{read, "2"}})), 2);
        QCOMPARE(sum(files = files.overlaid({{missing, "0"}})), 12);
        QCOMPARE(sum(files = files.overlaid({{dir.filePath("list/x"), "0"}})), 13);
        QCOMPARE(sum(files.overlaid({{dir.filePath("list/x"), "only its name was read"}})), 13);
        QCOMPARE(runs, 4);
    }

    void resultsAreLearntFromAnotherSnapshotWhereTheyHold() {
        const QTemporaryDir dir;
        const QString a = writeFile(dir.filePath("a/x.json"), "1");
        const QString b = writeFile(dir.filePath("b/x.json"), "20");
        const Source first = *Source::open(dir.filePath("a"));
        const Source second = *Source::open(dir.filePath("b"));
        int runs = 0;
        const auto number = [&](const Snapshot &files, const QString &file) {
            return *files.remembered<double>(file, [&](const Snapshot &current) {
                ++runs;
                return current.json(file)->root.number;
            });
        };
        const auto count = [&](const Snapshot &files) {
            return *files.remembered<int>(
                "count", [&](const Snapshot &current) { return int(current.files(dir.path()).size()); });
        };
        const Snapshot opened = Snapshot().with(second);
        QCOMPARE(number(opened, a), 0);
        QCOMPARE(number(opened, b), 20);
        QCOMPARE(count(opened), 1);

        const Snapshot both = Snapshot().with(first).with(second).learningFrom(opened);
        QCOMPARE(number(both, b), 20);
        QCOMPARE(runs, 2);
        QCOMPARE(number(both, a), 1);
        QCOMPARE(count(both), 2);
        QCOMPARE(number(both.overlaid({{b, "21"}}), b), 21);
        QCOMPARE(number(Snapshot().with(second).overlaid({{b, "22"}}).learningFrom(opened), b), 22);
        writeFile(b, "300");
        QCOMPARE(number(Snapshot().with(*second.rescanned()).learningFrom(opened), b), 300);
    }

    void nothingOutsideTheSourceIsReadOrWritten() {
        SKIP_UNLESS_UNIX();
        const QTemporaryDir dir;
        const QString secret = writeFile(dir.filePath("secret.json"), "1");
        const QString inside = writeFile(dir.filePath("pack/inside.json"), "2");
        writeFile(dir.filePath("pack/.git/config"), "3");
        QFile::link(secret, dir.filePath("pack/out.json"));
        QFile::link(inside, dir.filePath("pack/in.json"));
        QFile::link(dir.path(), dir.filePath("pack/loop"));
        const Snapshot files = Snapshot().with(Source::open(dir.path())->narrowed(dir.filePath("pack")));
        QCOMPARE(files.files(dir.filePath("pack")), QStringList({dir.filePath("pack/in.json"), inside}));
        QVERIFY(!files.read(dir.filePath("pack/../secret.json")));
        QVERIFY(files.isWritable(dir.filePath("pack/new.json")));
        for (const char *path : {"pack/../secret.json", "pack/out.json", "pack/loop/x.json", "secret.json"})
            QVERIFY2(!files.isWritable(dir.filePath(path)), path);
        QVERIFY(failureOf(readFileWithin(dir.filePath("pack"), dir.filePath("pack/out.json")))
                    .contains("outside"));
    }

    void archivesReadAsFolders() {
        const QTemporaryDir dir;
        const QString zip = writeFile(
            dir.filePath("a.ZIP"), *zipped({{"x\\é.json", "7"}, {"__MACOSX/y", "1"}, {"x/.DS_Store", "1"}}));
        const Snapshot files = Snapshot().with(*Source::open(zip));
        QCOMPARE(files.files(zip), QStringList{zip + "/x/é.json"});
        QCOMPARE(files.json(zip + "/x/é.json")->root.number, 7);
        QVERIFY(!files.isWritable(zip + "/x/é.json"));
        QVERIFY(failureOf(Source::open(writeFile(zip, testing::readFile(zip).left(40)))).contains("damaged"));
    }

    void aFileIsReadWholeAlthoughItsSizeHasChanged() {
        const QTemporaryDir dir;
        const QString file = writeFile(dir.filePath("a.json"), "1234");
        const Source source = *Source::open(dir.path());
        for (const char *content : {"1234", "12345", "123456789", "12", ""}) {
            writeFile(file, content);
            QCOMPARE(*source.read(file), content);
        }
        QFile::remove(file);
        QVERIFY(failureOf(source.read(file)).contains("no file"));
    }

    void aFailedWriteTouchesNoFile() {
        const QTemporaryDir dir;
        const QString first = writeFile(dir.filePath("a.json"), "old");
        const QString doomed = writeFile(dir.filePath("b.json"), "old");
        QVERIFY(
            failureOf(writeFiles({{first, "new"}, {doomed, std::nullopt}, {first + "/under-a-file", "new"}}))
                .contains("under-a-file"));
        QCOMPARE(testing::readFile(first), "old");
        QCOMPARE(testing::readFile(doomed), "old");
    }
};

BESTIARY_TEST(SnapshotTest)
#include "snapshot_test.moc"
