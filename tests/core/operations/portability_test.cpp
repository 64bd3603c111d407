#include "core/operations/convert.h"
#include "core/operations/export.h"
#include "core/pack/archive.h"
#include "core/pack/portable.h"
#include "tests/support/cobblemon_pack.h"
#include "tests/support/disk.h"
#include "tests/support/installing.h"
#include "tests/support/made_pack.h"

#include <QScopeGuard>
#include <QThreadPool>
#include <QTranslator>
#include <QtConcurrentRun>

using namespace bestiary;
using namespace bestiary::testing;

// These pass whether or not the temporary folder's disk ignores case. Set TMPDIR to try the other kind.
namespace {

/// Translates every text, as no real language would.
class Bracketing final : public QTranslator {
public:
    Bracketing() { QCoreApplication::installTranslator(this); }
    bool isEmpty() const override { return false; }
    QString translate(const char *, const char *source, const char *, int) const override {
        return "[[[" + QString::fromUtf8(source) + "]]]";
    }
};

/// `made`, with further files that are only in the snapshot, since not every disk could hold them.
Opened withFiles(const MadePack &made, const QStringList &names) {
    Opened opened = made.open();
    for (const QString &name : names)
        opened.files = opened.files.overlaid({{folderOf(made.creature) + u'/' + name, "notes"}});
    return opened;
}

QString worldIn(const QTemporaryDir &scratch) {
    return folderOf(writeFile(scratch.filePath("saves/World/level.dat"), ""));
}

} // namespace

class PortabilityTest : public QObject {
    Q_OBJECT
private slots:
    void aWorkerOpensAPackOnAMachineWithOneCore() {
        const CobblemonPack pack;
        const QString file = pack.species("olm", "'name': 'Olm'");
        QThreadPool *pool = QThreadPool::globalInstance();
        const auto restore = qScopeGuard([pool, usual = pool->maxThreadCount()] {
            pool->setMaxThreadCount(usual);
            pool->waitForDone();
        });
        pool->setMaxThreadCount(1);
        const QFuture<bool> opens = QtConcurrent::run([file] { return bool(openPaths({file})); });
        QTRY_VERIFY(opens.isFinished());
        QVERIFY(opens.result());
    }

    void names_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("nearest");
        const QList<std::pair<QString, QString>> rows{
            {"CON", "CON_"},       {"nul.geo.json", "nul_.geo.json"},
            {"Com1", "Com1_"},     {"lpt².png", "lpt²_.png"},
            {"aux .a", "aux_ .a"}, {"dodo.", "dodo_"},
            {"dodo ", "dodo_"},    {"a:b?", "a_b_"},
            {"a\\b", "a_b"},       {"a\tb", "a_b"},
            {"condor", "condor"},  {"com10", "com10"},
            {"my.con", "my.con"},  {"Zoë's 恐竜", "Zoë's 恐竜"}};
        for (const auto &[name, nearest] : rows)
            QTest::newRow(qUtf8Printable(name)) << name << nearest;
    }

    void names() {
        QFETCH(QString, name);
        QFETCH(QString, nearest);
        QCOMPARE(portableName(name), nearest);
        QCOMPARE(whyNotPortable("data/" + name + "/a.json").isEmpty(), name == nearest);
        QVERIFY(whyNotPortable(nearest).isEmpty());
    }

    void pathsOfWindowsAreCompared() {
        QVERIFY(isWithin("C:/packs/a", "C:/") && isWithin("//server/share/a", "//server/share"));
        QVERIFY(!isWithin("C:/packs2", "C:/packs") && !isWithin("D:/packs/a", "C:/packs"));
        QCOMPARE(pathWithin("C:/packs/a", "C:/"), "packs/a");
        QVERIFY(!staysInside("C:/a") && !staysInside("a\\..\\..\\b"));
    }

    void noCreatureTakesADevicesName() {
        for (const Game *game : allGames()) {
            const MadePack made(game->id());
            const Subject subject = subjectOf(made.creature);
            const Authoring &authoring = game->authoring();
            const NewCreature aux{authoring.suggestId(subject.files, subject.creature.pack, "Aux"), "Aux",
                                  authoring.startingPoints().first().id, made.source};
            for (const auto &changes : {authoring.create(subject.files, subject.creature.pack, aux),
                                        authoring.duplicate(subject, aux), authoring.rename(subject, aux)}) {
                const auto outcome = changes ? applyChanges(*changes, subject.files) : changes.failure();
                QVERIFY2(outcome || failureOf(outcome).contains("for a device"),
                         qPrintable(failureOf(outcome)));
                for (const QString &file : outcome.valueOr({}).keys())
                    QVERIFY2(!file.contains(QRegularExpression("/[Aa]ux([./]|$)")), qPrintable(file));
            }
        }
    }

    void noPackTakesADevicesName() {
        const MadePack made("hytale");
        QVERIFY(failureOf(createPack(made.game, made.scratch.filePath("Nul"), {})).contains("for a device"));
        edit(made.root + "/manifest.json", json::Set{{"Name"}, "\"Con\""});
        const Opened opened = made.open();
        const auto exported = exportPacks(opened.files, opened.packs, made.scratch.filePath("Ausgabe ü 出"));
        VERIFY_OK(exported);
        QCOMPARE(fileNameOf(exported->files.first().path), "Con_.zip");
        QCOMPARE(made.open(exported->files.first().path).askedCreatures().size(), 1);
    }

    void namesThatCannotTravelAreReportedAndStay_data() {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<QString>("cause");
        QTest::newRow("device") << QStringList{"prn.txt"} << "for a device";
        QTest::newRow("character") << QStringList{"why?.txt"} << "allows no “?”";
        QTest::newRow("twins") << QStringList{"Lines.txt", "lines.txt"} << "would be one file";
    }

    void namesThatCannotTravelAreReportedAndStay() {
        QFETCH(QStringList, names);
        QFETCH(QString, cause);
        const MadePack made("ancient-creature");
        const Opened opened = withFiles(made, names);
        const Pack &pack = opened.packs.first();
        QCOMPARE(brief(checkPack(opened.files, pack).otherProblems), "warning unportable-name");
        const QString out = made.scratch.filePath("out");
        const QString world = worldIn(made.scratch);
        VERIFY_OK(
            exportPacks(opened.files, opened.packs, made.scratch.filePath("zips"))); // A zip holds any name.
        QVERIFY(failureOf(copyAsFolder(opened.files, pack, out)).contains(cause));
        QVERIFY(failureOf(installPack(opened.files, pack, world)).contains(cause));
        QVERIFY(!QFileInfo::exists(out) && !QFileInfo::exists(world + "/datapacks"));
        const QString file = folderOf(made.creature) + u'/' + names.last();
        VERIFY_OK(applyChanges({{}, {{file, WriteFile{"edited"}}}}, opened.files));
        VERIFY_OK(applyChanges({{}, {{file, MoveFile{made.root + "/fine.txt"}}}}, opened.files));
    }

    void noFileGetsATwin() {
        const QTemporaryDir dir;
        const QString other = writeFile(dir.filePath("other.json"), "2");
        writeFile(dir.filePath("Dodo.json"), "1");
        const Snapshot files = Snapshot().with(*Source::open(dir.path()));
        const QList<QList<Change>> attempts{
            {{dir.filePath("dodo.json"), WriteFile{"3"}}},
            {{other, MoveFile{dir.filePath("DODO.json")}}},
            {{dir.filePath("a/b"), WriteFile{"3"}}, {dir.filePath("A/b"), WriteFile{"4"}}}};
        for (const QList<Change> &changes : attempts)
            QVERIFY(failureOf(applyChanges({{}, changes}, files)).contains("would be one file"));
    }

    void onlyTheCaseOfANameChanges_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("file") << "data/Dodo.json" << "data/dodo.json";
        QTest::newRow("folder") << "data/Valley/dodo.json" << "data/valley/dodo.json";
    }

    void onlyTheCaseOfANameChanges() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const QTemporaryDir dir;
        writeFile(dir.filePath(from), "1");
        Workspace workspace(Snapshot().with(*Source::open(dir.path())));
        VERIFY_OK(workspace.apply({{}, {{dir.filePath(from), MoveFile{dir.filePath(to)}}}}));
        for (const QString &name : {to, from}) {
            workspace.mount(*Source::open(dir.path()));
            QCOMPARE(workspace.conflicts(), QStringList());
            VERIFY_OK(workspace.save());
            const Source onDisk = *Source::open(dir.path());
            QCOMPARE(onDisk.files(dir.path()), QStringList{dir.filePath(name)});
            workspace.mount(onDisk);
            QCOMPARE(workspace.snapshot().files(dir.path()), QStringList{dir.filePath(name)});
            QCOMPARE(testing::readFile(dir.filePath(name)), "1");
            workspace.history().undo();
        }
    }

    void savingTakesAwayOnlyTheFoldersThatItEmpties() {
        const QTemporaryDir dir;
        const QString moved = writeFile(dir.filePath("a/old/deep/1.json"), "1");
        const QString deleted = writeFile(dir.filePath("b/2.json"), "2");
        writeFile(dir.filePath("b/.gitkeep"), "");
        QVERIFY(QDir().mkpath(dir.filePath("empty")));
        const auto before = everythingIn(dir.path());
        Workspace workspace(Snapshot().with(*Source::open(dir.path())));
        VERIFY_OK(
            workspace.apply({{}, {{moved, MoveFile{dir.filePath("a/1.json")}}, {deleted, DeleteFile{}}}}));
        VERIFY_OK(workspace.save());
        QCOMPARE(everythingIn(dir.path()).keys(),
                 QStringList({"a/", "a/1.json", "b/", "b/.gitkeep", "empty/"}));
        workspace.history().undo();
        VERIFY_OK(workspace.save());
        QCOMPARE(everythingIn(dir.path()), before);
    }

    void anInstalledFileMayChangeItsCase() {
        const MadePack made("ancient-creature");
        const QString world = worldIn(made.scratch);
        for (const QString name : {"Lines.txt", "lines.txt"}) {
            const Opened opened = withFiles(made, {name});
            const auto folders = installPack(opened.files, opened.packs.first(), world);
            VERIFY_OK(folders);
            const QStringList found = Source::open(world)->files(world).filter("lines", Qt::CaseInsensitive);
            QCOMPARE(found.size(), 1);
            QCOMPARE(fileNameOf(found.first()), name);
        }
    }

    void aPathMayBeTypedInAnyCase() {
        const SamplePack pack;
        const QString typed = pack.path("DATA/valley/ancientcreature/species/HornBack.json");
        if (!QFileInfo::exists(typed))
            QSKIP("This disk tells capitals from small letters");
        QCOMPARE(openPaths({typed})->askedCreatures().first().id, "valley:hornback");
    }

    void filesDoNotChangeWithTheLanguage() {
        const Bracketing translator;
        QCOMPARE(Text::tr("Lost").toString(), "[[[Lost]]]");
        Contents all;
        for (const Game *game : allGames()) {
            const MadePack made(game->id());
            const Subject subject = subjectOf(made.creature);
            for (const QString &file : subject.files.files(made.root))
                all.insert(file, testing::readFile(file));
            if (const auto conversion =
                    planConversion(subject, *findGame("bedrock"), made.scratch.filePath("to")))
                all.insert(conversion->files);
        }
        QVERIFY(!all.keys().filter("/to/").isEmpty());
        for (const auto &[file, content] : all.asKeyValueRange())
            QVERIFY2(!content.value_or("").contains("[[["), qPrintable(file));

        const CobblemonPack pack;
        const Subject addition =
            subjectOf(pack.write("data/demo/species_additions/a.json", "{'target': 'demo:olm'}"));
        QCOMPARE(addition.game().layout().nameOf(addition.files, addition.creature), "Olm");
        QCOMPARE(addition.game().layout().captionOf(addition.files, addition.creature).toString(),
                 "[[[Olm (addition)]]]");
    }
};

BESTIARY_TEST(PortabilityTest)
#include "portability_test.moc"
