#include "core/document/difference.h"
#include "core/document/recovery.h"
#include "tests/support/disk.h"
#include "tests/support/json_generators.h"

#include <QDir>
#include <QTemporaryDir>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

struct Shelf {
    QTemporaryDir dir;
    QString root = dir.filePath("pack");
    QString a = writeFile(root + "/in/a.json", "1");
    QString b = writeFile(root + "/b.json", "1");

    Snapshot open() const { return Snapshot().with(*Source::open(root)); }
};

Result<> put(Workspace &workspace, const QString &file, const QByteArray &bytes) {
    return workspace.apply({{}, {{file, WriteFile{bytes}}}});
}

QString shown(const QList<DifferenceLine> &lines) {
    QStringList texts;
    for (const DifferenceLine &line : lines)
        texts << QString(" -+…")[int(line.kind)] + line.text;
    return texts.join(u'|');
}

const QByteArray recordOfFormat1 = "{\"format\": 1, \"time\": \"2026-01-02T03:04:05Z\","
                                   "\"packs\": [{\"game\": \"g\", \"roots\": [\"/p\"]}],"
                                   "\"files\": [{\"path\": \"/p/a\", \"basis\": null, \"content\": \"e30=\"},"
                                   "{\"path\": \"/p/b\", \"basis\": \"\", \"content\": null}]}";

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT
private slots:
    void ofTwoWindowsTheSecondMustChoose() {
        const Shelf shelf;
        Workspace first(shelf.open());
        Workspace second(shelf.open());
        QVERIFY(put(first, shelf.a, "2") && put(second, shelf.a, "3") && put(second, shelf.b, "3"));
        VERIFY_OK(first.save());
        QVERIFY(failureOf(second.save()).contains("has changed a.json"));
        QCOMPARE(testing::readFile(shelf.a) + testing::readFile(shelf.b), "21");

        second.mount(*Source::open(shelf.root));
        QCOMPARE(second.conflicts(), QStringList{shelf.a});
        second.keepMine(shelf.a);
        writeFile(shelf.a, "4"); // While the author was looking at the 2.
        QVERIFY(!second.save());
        QCOMPARE(second.theirs(shelf.a), Content("4"));
        second.keepMine(shelf.a);
        VERIFY_OK(second.save());
        QCOMPARE(testing::readFile(shelf.a), "3");
        QVERIFY(second.conflicts().isEmpty());
    }

    void filesThatOthersMadeOrDeletedConflictToo() {
        const Shelf shelf;
        Workspace workspace(shelf.open());
        const QString fresh = shelf.root + "/c.json";
        QVERIFY(put(workspace, shelf.a, "2") && put(workspace, fresh, "2") &&
                workspace.apply({{}, {{shelf.b, DeleteFile{}}}}));
        QFile::remove(shelf.a);
        writeFile(shelf.b, "theirs");
        writeFile(fresh, "theirs");
        workspace.lookAtDisk();
        QCOMPARE(workspace.conflicts(), workspace.modifiedFiles());
        writeFile(fresh, "2");
        workspace.lookAtDisk();
        QVERIFY(!workspace.conflicts().contains(fresh));
    }

    void aRewriteOfWhatIsOutOfDateIsRefused() {
        const Shelf shelf;
        Workspace workspace(shelf.open());
        writeFile(shelf.a, "\"unnoticed\"");
        QVERIFY(failureOf(put(workspace, shelf.a, "1\n")).contains("just changed a.json"));
        VERIFY_OK(put(workspace, shelf.a, "\"unnoticed\"\n"));
    }

    void aFailedSaveLeavesTheFileWholeAndUnsaved_data() {
        QTest::addColumn<QString>("cause");
        for (const char *cause : {"read-only", "too large", "is gone", "through a link"})
            QTest::newRow(cause) << cause;
    }

    void aFailedSaveLeavesTheFileWholeAndUnsaved() {
        QFETCH(QString, cause);
        if (cause == "too large" || cause == "through a link")
            SKIP_UNLESS_UNIX();
        const Shelf shelf;
        Workspace workspace(shelf.open());
        VERIFY_OK(put(workspace, shelf.a, QByteArray(5000, '7')));
        if (cause == "read-only")
            QFile::setPermissions(shelf.a, QFile::ReadOwner);
        if (cause == "is gone")
            QVERIFY(QDir().rename(shelf.root, shelf.root + " moved"));
        if (cause == "through a link")
            QVERIFY(QDir().rename(shelf.root + "/in", shelf.dir.filePath("out")) &&
                    QFile::link("../out", shelf.root + "/in"));
        const auto before = everythingIn(shelf.dir.path());
        const QString failure = [&] {
            const auto full = cause == "too large" ? std::make_unique<FullDisk>(100) : nullptr;
            return failureOf(workspace.save());
        }();
        QVERIFY2(failure.contains(cause), qPrintable(failure));
        QCOMPARE(everythingIn(shelf.dir.path()), before);
        QVERIFY(workspace.isModified(shelf.a));
    }

    void permissionsFollowAMoveAndComeBackWithUndo() {
        SKIP_UNLESS_UNIX();
        const Shelf shelf;
        QFile::setPermissions(shelf.a, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const auto permissions = QFile::permissions(shelf.a);
        Workspace workspace(shelf.open());
        VERIFY_OK(workspace.apply({{}, {{shelf.a, MoveFile{shelf.root + "/c.json"}}}}));
        VERIFY_OK(workspace.save());
        QCOMPARE(QFile::permissions(shelf.root + "/c.json"), permissions);
        workspace.history().undo();
        VERIFY_OK(workspace.save());
        QCOMPARE(QFile::permissions(shelf.a), permissions);
    }

    void restoredEditsStillKnowTheirBasis() {
        const Shelf shelf;
        Workspace earlier(shelf.open());
        QVERIFY(put(earlier, shelf.a, QByteArray("\xff\0\r\n", 4)) &&
                put(earlier, shelf.root + "/empty", "") && earlier.apply({{}, {{shelf.b, DeleteFile{}}}}));
        const auto record = recovery::decoded(recovery::encoded({.files = earlier.unsaved()}));
        writeFile(shelf.a, "newer");
        Workspace later(shelf.open());
        VERIFY_OK(later.restore(record->value().files));
        QCOMPARE(later.unsaved(), earlier.unsaved());
        QCOMPARE(later.conflicts(), QStringList{shelf.a});
        QVERIFY(!later.save());
        QVERIFY(!later.restore({{shelf.dir.filePath("outside.json"), {}, "1"}}));
    }

    void recoveryFormat1StaysReadable() {
        const QString pack = QDir::rootPath() + "p"; // On Windows, with a drive.
        const QByteArray record = QByteArray(recordOfFormat1).replace("/p", pack.toUtf8());
        const recovery::Record expected{QDateTime::fromSecsSinceEpoch(1767323045),
                                        {{"g", {pack}}},
                                        {{pack + "/a", std::nullopt, "{}"}, {pack + "/b", "", std::nullopt}}};
        QCOMPARE(recovery::decoded(record)->value(), expected);
        QVERIFY(!recovery::decoded(QByteArray(record).replace(": 1,", ": 2,"))->has_value());
        for (const auto &[from, to] :
             {std::pair("e30=", "e3?="), {"\"content\": null", "\"x\": 0"}, {"/p/a", "/p/../a"}, {"}]}", ""}})
            QVERIFY2(!recovery::decoded(QByteArray(record).replace(from, to)), from);
    }

    void onlyAnAbandonedSlotIsOfferedAndOnlyOnce() {
        const QTemporaryDir dir;
        auto living = std::optional(recovery::Slot::fresh(dir.path()));
        VERIFY_OK(living->store({.files = {{dir.filePath("a"), "1", "2"}}}));
        QVERIFY(recovery::Slot::abandoned(dir.path()).isEmpty());
        living.reset();
        const auto claimed = recovery::Slot::abandoned(dir.path());
        QCOMPARE(claimed.size(), 1);
        QVERIFY(recovery::Slot::abandoned(dir.path()).isEmpty());
        VERIFY_OK(claimed.first().store({}));
        QVERIFY(!QFile::exists(claimed.first().file()));
    }

    void aDifferenceShowsChangedLinesInContext() {
        QCOMPARE(shown(differenceOf("a\nb\nc\nd\ne\nf\ng", "a\nb\nC\nd\ne\nf\ng\nh", 1)),
                 "…| b|-c|+C| d|…| g|+h");
        QVERIFY(differenceOf("\xEF\xBB\xBF"
                             "a\r\nb",
                             "a\nb")
                    .isEmpty());
        const QByteArray many = QByteArray("x\n").repeated(5000);
        QCOMPARE(shown(differenceOf("a\n" + many + "a", "b\n" + many + "b", 1)), "-a|+b| x|…| x|-a|+b");
        QCOMPARE(differenceOf(QByteArray("a\n").repeated(3000), QByteArray("b\n").repeated(2000)).size(),
                 5001);
        QCOMPARE(differenceOf(QByteArray("a\n").repeated(30'000), "b").size(), 30'002);
    }

    void aDifferenceHoldsBothTexts() {
        QVERIFY(rc::check([] {
            QStringList first{"same"};
            QStringList second{"same"};
            for (int count = below(30); count > 0; --count)
                (below(2) == 0 ? first : second) << oneOf<QString>({"a", "b", "c", ""});
            RC_PRE(first != second);
            QStringList firstShown;
            QStringList secondShown;
            for (const DifferenceLine &line :
                 differenceOf(first.join(u'\n').toUtf8(), second.join(u'\n').toUtf8(), 99)) {
                if (line.kind != DifferenceLine::Kind::OnlySecond)
                    firstShown << line.text;
                if (line.kind != DifferenceLine::Kind::OnlyFirst)
                    secondShown << line.text;
            }
            RC_ASSERT(bool(firstShown == first && secondShown == second));
        }));
    }
};

BESTIARY_TEST(SafetyTest)
#include "safety_test.moc"
