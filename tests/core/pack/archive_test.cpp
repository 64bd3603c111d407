#include "core/pack/archive.h"
#include "core/pack/snapshot.h"
#include "tests/support/disk.h"

#include <QTemporaryDir>

using namespace bestiary;
using namespace bestiary::testing;

class ArchiveTest : public QObject {
    Q_OBJECT
private slots:
    void packsInsideAnAddOnAreFoldersOneLevelDeep() {
        const QTemporaryDir dir;
        const QByteArray inner = *zipped({{"manifest.json", "{}"}, {"deeper.mcpack", *zipped({{"x", "1"}})}});
        const QString path =
            writeFile(dir.filePath("a.MCADDON"),
                      *zipped({{"bp.mcpack", inner}, {"rp.zip", inner}, {"__MACOSX/._bp.mcpack", "junk"}}));
        const auto source = Source::open(path);
        VERIFY_OK(source);
        QCOMPARE(source->files(path).replaceInStrings(path, ""),
                 QStringList({"/bp.mcpack/deeper.mcpack", "/bp.mcpack/manifest.json", "/rp.zip/deeper.mcpack",
                              "/rp.zip/manifest.json"}));
        QCOMPARE(*source->narrowed(path + "/rp.zip").rescanned()->read(path + "/rp.zip/manifest.json"), "{}");

        writeFile(path, *zipped({{"cut.mcpack", inner.left(40)}}));
        QVERIFY(failureOf(Source::open(path)).startsWith("cut.mcpack cannot be read"));
    }

    void noEntryLeadsOutside() {
        const QTemporaryDir dir;
        QByteArray zip =
            *zipped({{"@@/up", "1"}, {"in/%%%%%/up", "1"}, {"C#/drive", "1"}, {"=root", "1"}, {"a\\b", "1"}});
        for (const auto &[from, to] :
             {std::pair("@@/up", "../up"), {"%%%%%", "..\\.."}, {"C#/drive", "C:/drive"}, {"=root", "/root"}})
            zip = renamedIn(zip, from, to);
        const auto archive = Archive::open(writeFile(dir.filePath("a.zip"), zip));
        VERIFY_OK(archive);
        QCOMPARE((*archive)->names(), QStringList({"a/b", "root"}));
        QCOMPARE((*archive)->flaws().escaping.size(), 3);
        QCOMPARE((*archive)->flaws().backslashed, QStringList{"a\\b"});
        for (const QString name : {"../x", "a\\..\\..\\x", "/x", "C:x"})
            QVERIFY(failureOf(zipped({{name, "1"}})).contains(name));
    }

    void theFileIsClosedBetweenReads() {
        const QTemporaryDir dir;
        const QString path = writeFile(dir.filePath("模组 ü.jar"), *zipped({{"a", "1"}}));
        const auto source = Source::open(path);
        VERIFY_OK(source);
        QCOMPARE(source->read(path + "/a").valueOr({}), "1");
        for (const QFileInfo &handle : QDir("/proc/self/fd").entryInfoList(QDir::Files))
            QVERIFY(handle.symLinkTarget() != realPath(path));
        QVERIFY(QFile::remove(path)); // Windows refuses while it is open.
        QVERIFY(failureOf(source->read(path + "/a")).contains("changed or removed 模组 ü.jar"));
    }

    void aReplacedFileIsNotReadByTheOldList() {
        const QTemporaryDir dir;
        const QString path = writeFile(dir.filePath("a.jar"), *zipped({{"b", "old"}}));
        const Source old = *Source::open(path);
        QCOMPARE(old.rescanned()->archive(), old.archive());
        const Snapshot before = Snapshot().with(old);
        VERIFY_OK(writeFiles({{path, *zipped({{"a", "other"}, {"b", "7"}})}}));
        QVERIFY(failureOf(old.read(path + "/b")).contains("changed or removed"));
        QVERIFY(before.json(path + "/b")->error);
        QCOMPARE(before.with(*old.rescanned()).json(path + "/b")->root.number, 7.0);
    }

    void aFileThatWasAwayIsReadAgain() {
        const QTemporaryDir dir;
        const QString path = writeFile(dir.filePath("a.jar"), *zipped({{"a", "7"}}));
        const Source source = *Source::open(path);
        const Snapshot files = Snapshot().with(source);
        QVERIFY(QFile::rename(path, path + ".disabled"));
        QVERIFY(files.json(path + "/a")->error);
        QVERIFY(QFile::rename(path + ".disabled", path));
        QCOMPARE(files.with(*source.rescanned()).json(path + "/a")->root.number, 7.0);
    }

    void anEmptyFileIsNoArchive() {
        const QTemporaryDir dir;
        QVERIFY(failureOf(Archive::open(writeFile(dir.filePath("a.zip"), ""))).contains("as a zip archive"));
    }

    void aDanglingLinkIsNoPlaceToWrite() {
        SKIP_UNLESS_UNIX();
        const QTemporaryDir dir;
        writeFile(dir.filePath("pack/a.json"), "{}");
        QVERIFY(QFile::link("../outside", dir.filePath("pack/trap")));
        const Snapshot files = Snapshot().with(*Source::open(dir.filePath("pack")));
        QVERIFY(!files.isWritable(dir.filePath("pack/trap")) &&
                !files.isWritable(dir.filePath("pack/trap/b.json")));
        QCOMPARE(realPath(dir.filePath("pack/trap/b.json")), realPath(dir.path()) + "/outside/b.json");
    }
};

BESTIARY_TEST(ArchiveTest)
#include "archive_test.moc"
