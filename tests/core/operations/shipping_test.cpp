#include "core/games/exporter.h"
#include "core/games/links/listed_files.h"
#include "core/operations/export.h"
#include "core/operations/install_record.h"
#include "core/operations/left_out.h"
#include "core/pack/archive.h"
#include "tests/support/disk.h"
#include "tests/support/installing.h"
#include "tests/support/made_pack.h"

#include <QDir>
#include <QSettings>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

/// A pack of any game, with a world to install it in and a folder to export it to.
struct Rig : MadePack {
    explicit Rig(const QString &gameId, const QString &name = "Newt") : MadePack(gameId, name) {
        writeFile(world + "/level.dat", "x");
    }

    Result<QStringList> installed(const QString &from = {}) const {
        const Opened opened = open(from);
        return installPack(opened.files, opened.packs.first(), world);
    }

    InstallPlan plan(const QString &from = {}) const {
        const Opened opened = open(from);
        return planInstall(opened.files, opened.packs.first(), world).valueOr({});
    }

    QStringList exported(const QString &from = {}) const {
        const Opened opened = open(from);
        QStringList paths;
        for (const Exported::File &file : exportPacks(opened.files, opened.packs, out).valueOr({}).files)
            paths << file.path;
        return paths;
    }

    void rename(const QString &name, const QString &folder = {}) const {
        const Opened opened = open(folder);
        PackSettings settings = game.packSetup().settingsOf(opened.files, opened.packs.first());
        settings.name = name;
        must(commit(game.packSetup().changeSettings(opened.files, opened.packs.first(), settings),
                    opened.files));
    }

    void renameCreature(const QString &name) {
        const Subject subject = subjectOf(creature);
        const QString id = game.authoring().suggestId(subject.files, subject.creature.pack, name);
        must(commit(*game.authoring().rename(subject, {id}), subject.files));
        creature = open().askedCreatures().first().file;
    }

    QString world = scratch.filePath("game/Saves/w");
    QString out = scratch.filePath("out");
};

QStringList namesIn(const QStringList &archives) {
    QStringList names;
    for (const QString &archive : archives)
        names += (*Archive::open(archive))->names();
    return names;
}

/// Leaves only what format 1 has in the records of `folders`.
void useFormatOne(const QStringList &folders) {
    for (const QString &folder : folders) {
        edit(InstallRecord::fileIn(folder), json::Remove{{"pack"}});
        edit(InstallRecord::fileIn(folder), json::Remove{{"fingerprints"}});
        edit(InstallRecord::fileIn(folder), json::Set{{"format"}, "1"});
    }
}

QString installedCreature(const Rig &rig, const QStringList &folders) {
    return folders.first() + u'/' + rig.open().packs.first().relativePath(rig.creature);
}

} // namespace

class ShippingTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("game");
        for (const Game *game : allGames())
            QTest::newRow(qPrintable(game->id())) << game->id();
    }

    void onlyWhatTheGameReadsAndLicencesShip() {
        QFETCH_GLOBAL(QString, game);
        const Rig rig(game);
        const QString top = rig.open().packs.first().roots.first();
        const QString inside = folderOf(rig.creature);
        for (const QString name :
             {"TODO-private.txt", "notes/plan.txt", "notes/b/c.png", "secrets.json", "deploy.sh", "old.zip",
              "README.md", "LICENSE-MIT", "licences/cc-by-4.0.txt"})
            writeFile(top + u'/' + name, "{}");
        for (const QString name : {"a.json.old", "a.psd", "todo.md", "zoo.zip", "x-data.zip", "notes/c.ogg",
                                   "guide.md", "main.js", "splashes.txt"})
            writeFile(inside + u'/' + name, "{}");
        const QStringList names = namesIn(rig.exported());
        for (const QString kept :
             {"LICENSE-MIT", "cc-by-4.0.txt", "c.ogg", "guide.md", "main.js", "splashes.txt"})
            QVERIFY2(!names.filter(kept).isEmpty(), qPrintable(kept));

        const Opened opened = rig.open();
        QStringList listed;
        for (const LeftOut &entry : leftOutOf(opened.files, opened.packs.first()))
            listed << entry.path.section(u'/', -1, -1, QString::SectionSkipEmpty);
        listed.sort();
        QCOMPARE(listed,
                 QStringList({"README.md", "TODO-private.txt", "a.json.old", "a.psd", "deploy.sh", "notes",
                              "old.zip", "secrets.json", "todo.md", "x-data.zip", "zoo.zip"}));
        listed.replace(listed.indexOf("notes"), "plan.txt");
        for (const QString &left : std::as_const(listed))
            QCOMPARE(names.filter(left), QStringList());
    }

    void aFolderThatCannotBeReadStopsTheExport() {
        SKIP_UNLESS_UNIX();
        QFETCH_GLOBAL(QString, game);
        const Rig rig(game);
        const QString folder = folderOf(writeFile(folderOf(rig.creature) + "/more/a.png", "x"));
        const auto usual = QFile::permissions(folder);
        QFile::setPermissions(folder, {});
        const bool isShut = !QFileInfo(folder).isReadable();
        const QString problems = brief(rig.problems());
        const QStringList archives = rig.exported();
        QFile::setPermissions(folder, usual);
        if (!isShut)
            QSKIP("An administrator can read every folder");
        QVERIFY(problems.contains("error unreadable"));
        QCOMPARE(archives, QStringList());
    }

    void aLinkedFolderThatTheGameDoesNotReadStopsNothing() {
        SKIP_UNLESS_UNIX();
        QFETCH_GLOBAL(QString, game);
        const Rig rig(game);
        QVERIFY(QFile::link(rig.world, rig.open().packs.first().roots.first() + "/art"));
        QVERIFY(!rig.exported().isEmpty());
    }

    void packsKeepApart_data() {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        QTest::newRow("script") << "恐龙" << "海洋";
        QTest::newRow("punctuation") << "Zoo!" << "Zoo?";
        QTest::newRow("namesakes") << "Zoo" << "Zoo";
    }

    void packsKeepApart() {
        QFETCH_GLOBAL(QString, game);
        QFETCH(QString, one);
        QFETCH(QString, other);
        if (game == "hytale" && one == other)
            QSKIP("Hytale knows a pack by its name, and so cannot have both");
        const Rig first(game);
        const Rig second(game);
        first.rename(one);
        second.rename(other);
        writeFile(folderOf(second.creature) + "/extra.txt", "x");
        const QStringList places = first.exported() + first.installed().valueOr({});
        const auto before = everythingIn(first.scratch.path());
        const QStringList others = first.exported(second.root) + first.installed(second.root).valueOr({});
        QCOMPARE(others.size(), places.size());
        auto after = everythingIn(first.scratch.path());
        for (const QString &path : before.keys()) {
            if (!path.contains("/world_"))
                QVERIFY2(after.value(path, "gone") == before[path], qPrintable(path));
        }
        // Each finds its own again.
        QCOMPARE(first.exported(second.root) + first.installed(second.root).valueOr({}), others);
        QCOMPARE(first.exported() + first.installed().valueOr({}), places);
    }

    void aCopyOfAPackIsAnotherPack() {
        QFETCH_GLOBAL(QString, game);
        const Rig rig(game);
        const QStringList archives = rig.exported();
        const QStringList folders = rig.installed().valueOr({});
        const QString copy = copyFolder(rig.root, rig.scratch.filePath("copy"));
        QCOMPARE(rig.exported(copy), archives); // Nothing is lost while they are equal.
        writeFile(copy + folderOf(rig.creature).mid(rig.root.size()) + "/extra.txt", "x");
        QVERIFY(!archives.contains(rig.exported(copy).first()));
        rig.rename("Fork", copy);
        const InstallPlan plan = rig.plan(copy);
        QCOMPARE(plan.oldCopies.size(), 0);
        // Only where the game cannot have both does it come to a question.
        QCOMPARE(plan.folders == folders, game == "bedrock");
        QCOMPARE(plan.displaced.isEmpty(), game != "bedrock");
    }

    void aRenamedPackLeavesNoOldCopy() {
        QFETCH_GLOBAL(QString, game);
        const Rig rig(game);
        const QStringList before = rig.installed().valueOr({});
        rig.rename("Ark");
        const auto after = rig.installed();
        VERIFY_OK(after);
        for (const QString &folder : before)
            QCOMPARE(QFileInfo::exists(folder), after->contains(folder));
    }

    void aPackIsItselfAfterMovingAndChanging() {
        QFETCH_GLOBAL(QString, game);
        Rig rig(game);
        const QStringList places = rig.exported() + rig.installed().valueOr({});
        rig.renameCreature("Eft");
        QCOMPARE(rig.exported() + rig.installed().valueOr({}), places);
        const QString moved = rig.scratch.filePath("moved");
        QVERIFY(QDir().rename(rig.root, moved));
        QCOMPARE(rig.exported(moved) + rig.installed(moved).valueOr({}), places);
    }

    void editsInTheGameAreAskedAbout() {
        QFETCH_GLOBAL(QString, game);
        const Rig rig(game);
        const QStringList folders = rig.installed().valueOr({});
        writeFile(rig.creature, testing::readFile(rig.creature) + "\n");
        QCOMPARE(rig.plan().allChanged(), QStringList());
        const QString edited = writeFile(installedCreature(rig, folders), "{}");
        QCOMPARE(rig.plan().allChanged(), QStringList{edited});
        rig.rename("Ark");
        QCOMPARE(rig.plan().allChanged(), QStringList{edited});
    }

    void recordsOfFormatOneAreHonoured() {
        QFETCH_GLOBAL(QString, game);
        const Rig rig(game);
        const QStringList folders = rig.installed().valueOr({});
        useFormatOne(folders);
        QCOMPARE(rig.installed().valueOr({}), folders);

        useFormatOne(folders);
        const QString edited = writeFile(installedCreature(rig, folders), "{}");
        QCOMPARE(rig.plan().allChanged(), QStringList{edited});
        const Rig namesake(game, "Eft");
        const InstallPlan plan = rig.plan(namesake.root);
        QCOMPARE(folders.contains(plan.folders.first()), game == "hytale");
        QCOMPARE(plan.needsConsent(), game == "hytale");
        QCOMPARE(plan.oldCopies.size(), 0);
    }

    void anArchiveOfUnknownOriginIsJudgedByItsFiles() {
        QFETCH_GLOBAL(QString, game);
        const Rig rig(game);
        const QStringList archives = rig.exported();
        QSettings().remove("exportedBy");
        const Rig namesake(game, "Eft");
        QVERIFY(!archives.contains(rig.exported(namesake.root).first()));
        writeFile(folderOf(rig.creature) + "/extra.txt", "x");
        QCOMPARE(rig.exported(), archives);
    }
};

class ShippedFoldersTest : public QObject {
    Q_OBJECT
private slots:
    void hytalePacksOfOneGroupAndNameReplaceEachOther() {
        const Rig first("hytale");
        const Rig second("hytale", "Eft");
        const QStringList folders = first.installed().valueOr({});
        QCOMPARE(first.plan(second.root).folders, folders);
        QCOMPARE(first.plan(second.root).displaced.size(), 1);
        QVERIFY(first.exported() != first.exported(second.root));

        edit(second.root + "/manifest.json", json::Set{{"Group"}, "\"Others\""});
        QVERIFY(first.plan(second.root).folders != folders);
        QVERIFY(!first.plan(second.root).needsConsent());
    }

    void anOverlayIsPartOfItsPack() {
        const Rig rig("ancient-creature");
        edit(rig.root + "/pack.mcmeta",
             json::Set{{"overlays"},
                       R"({"entries": [{"directory": "new", "min_format": 107, "max_format": 121}]})"});
        const QString path = "new/" + pathWithin(rig.creature, rig.root);
        const QString before = brief(rig.problems());
        const QString file = writeFile(rig.root + u'/' + path, testing::readFile(rig.creature));
        for (const QString &asked : {rig.root, rig.root + "/new", file})
            QCOMPARE(rig.open(asked).packs.first().roots, QStringList{rig.root});
        QCOMPARE(rig.open().packs.size(), 1);
        QCOMPARE(brief(rig.problems()), before);
        QVERIFY(namesIn(rig.exported()).contains(path));
        const Opened opened = rig.open();
        const ListedFile listed = listedFiles(opened.files, opened.packs.first()).value(0);
        QCOMPARE(listed.file, file);
        QCOMPARE(listed.title.toString(), "newt.json, in the overlay new");
        edit(file, json::Set{{"physical", "width"}, "0"});
        QVERIFY(brief(rig.problems()).contains("error out-of-range /physical/width"));
    }

    void anAddOnShipsFoldersThatItsFilesName() {
        const Rig rig("bedrock");
        const QString resources = rig.open().packs.first().roots.last();
        writeFile(resources + "/ui/hud.json", R"({"texture": "art/icons/heart"})");
        writeFile(resources + "/art/icons/heart.png", "x");
        writeFile(resources + "/art/drafts/heart.png", "x");
        QCOMPARE(namesIn(rig.exported()).filter("heart"), QStringList{"zoo_rp/art/icons/heart.png"});
    }

    void namesKeepTheirScript() {
        QCOMPARE(fileStem("恐龙 2/海", "2"), "恐龙_2_海");
        QCOMPARE(fileStem("Großer Bär!", "grosser_bar"), "grosser_bar");
        QCOMPARE(fileStem(QString("龙").repeated(300), "pack").size(), 50);
    }

    void anOldCopyNamedInLatinLettersIsRemoved() {
        const Rig rig("ancient-creature");
        rig.rename("pack");
        const QStringList old = rig.installed().valueOr({});
        useFormatOne(old);
        rig.rename("恐龙");
        QCOMPARE(fileNameOf(rig.installed().valueOr({}).value(0)), "恐龙-data");
        QVERIFY(!QFileInfo::exists(old.first()));
    }
};

BESTIARY_TEST(ShippingTest)
BESTIARY_TEST(ShippedFoldersTest)
#include "shipping_test.moc"
