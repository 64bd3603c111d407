#include "core/pack/files.h"
#include "core/pack/transaction.h"
#include "tests/support/disk.h"

#include <QTemporaryDir>

using namespace bestiary;
using namespace bestiary::testing;

class TransactionTest : public QObject {
    Q_OBJECT
private slots:
    void aLateFailureChangesNothing_data() {
        QTest::addColumn<QString>("fault");
        for (const char *fault : {"read-only", "full", "rename", "name too long"})
            QTest::newRow(fault) << fault;
    }

    void aLateFailureChangesNothing() {
        QFETCH(QString, fault);
        if (fault == "full")
            SKIP_UNLESS_UNIX();
        const QTemporaryDir dir;
        Contents contents{{dir.filePath("a/new/deep.json"), "new"},
                          {writeFile(dir.filePath("doomed.json"), "old"), std::nullopt},
                          {writeFile(dir.filePath("Moved.json"), "old"), std::nullopt},
                          {dir.filePath("moved.json"), "old"}};
        for (int i = 0; i < 300; ++i) // More than some systems let a process keep open.
            contents.insert(writeFile(dir.filePath(QString("many/%1.json").arg(i)), "old"), "new");
        const QString last = dir.filePath("z");
        std::optional<FullDisk> full;
        if (fault == "read-only") {
            QFile::setPermissions(writeFile(last, "old"), QFile::ReadOwner);
            contents.insert(last, "new");
        } else if (fault == "full") {
            contents.insert(last, QByteArray(5000, 'x'));
            full.emplace(1000);
        } else if (fault == "rename") { // Both can be staged, but then z is a folder.
            contents.insert({{last, "file"}, {last + "/inner", "file"}});
        } else {
            contents.insert(last + QString(300, u'z'), "new");
        }
        const auto before = everythingIn(dir.path());
        const QString failure = failureOf(writeFiles(contents));
        full.reset();
        QVERIFY2(failure.contains(QDir::toNativeSeparators(last)), qPrintable(failure));
        QCOMPARE(everythingIn(dir.path()), before);
    }

    void successLeavesNoSpareFiles() {
        const QTemporaryDir dir;
        VERIFY_OK(writeFiles({{writeFile(dir.filePath("Dodo"), "1"), std::nullopt},
                              {dir.filePath("dodo"), "1"},
                              {writeFile(dir.filePath("b"), "old"), "new"},
                              {dir.filePath("c/d"), ""},
                              {dir.filePath("never there"), std::nullopt}}));
        const QMap<QString, QByteArray> expected{{"b", "new"}, {"c/", ""}, {"c/d", ""}, {"dodo", "1"}};
        QCOMPARE(everythingIn(dir.path()), expected);
    }

    void nothingHappensWithoutACommit() {
        const QTemporaryDir dir;
        const QString old = writeFile(dir.filePath("old"), "1");
        const auto before = everythingIn(dir.path());
        {
            Transaction transaction;
            VERIFY_OK(transaction.write(dir.filePath("a/b/c"), "2"));
            transaction.remove(old);
        }
        QCOMPARE(everythingIn(dir.path()), before);
    }

    void linksAndPermissionsAreKept() {
        SKIP_UNLESS_UNIX();
        const QTemporaryDir dir;
        const QString file = writeFile(dir.filePath("real/file"), "old");
        const QString link = dir.filePath("link");
        QFile::setPermissions(file,
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::ReadGroup);
        const auto permissions = QFile::permissions(file);
        QVERIFY(QFile::link("real/file", link));
        VERIFY_OK(writeFiles({{link, "new"}, {dir.filePath("other"), "1"}}));
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(testing::readFile(file), "new");
        QCOMPARE(QFile::permissions(file), permissions);
        VERIFY_OK(writeFiles({{link, std::nullopt}}));
        QVERIFY(!QFileInfo(link).isSymLink() && QFile::exists(file));
    }

    void aRingOfLinksEndsInAMessage() {
        SKIP_UNLESS_UNIX();
        const QTemporaryDir dir;
        QVERIFY(QFile::link("b", dir.filePath("a")) && QFile::link("a", dir.filePath("b")));
        QVERIFY(failureOf(writeFiles({{dir.filePath("a"), "1"}})).contains("not a file"));
        QVERIFY(failureOf(bestiary::readFile(dir.filePath("a"))).contains("no file"));
    }
};

BESTIARY_TEST(TransactionTest)
#include "transaction_test.moc"
