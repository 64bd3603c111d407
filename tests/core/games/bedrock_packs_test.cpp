#include "core/operations/export.h"
#include "core/pack/archive.h"
#include "tests/support/add_on.h"
#include "tests/support/installing.h"

#include <QDir>
#include <QStringEncoder>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

using Entries = QMap<QString, QByteArray>;

Entries entriesOf(const QString &root, const QString &prefix = {}) {
    Entries entries;
    for (const QString &file : Source::open(root)->files(root))
        entries.insert(prefix + pathWithin(file, root), testing::readFile(file));
    return entries;
}

Entries joined(Entries first, const Entries &second) {
    first.insert(second);
    return first;
}

QString at(const QString &file, const QString &pointer) {
    return valueIn(testing::readFile(file), pointer);
}

Result<QStringList> install(const AddOn &addOn, const QString &target) {
    const Opened opened = addOn.open();
    return installPack(opened.files, opened.packs.first(), target);
}

} // namespace

class BedrockPacksTest : public QObject {
    Q_OBJECT
private slots:
    void aNewAddOnIsOnePackWithoutProblems() {
        const AddOn addOn;
        for (const QString &path : {addOn.folder, addOn.behavior, addOn.resourceManifest})
            QCOMPARE(openPaths({path})->packs.first().roots, QStringList({addOn.behavior, addOn.resources}));
        QCOMPARE(at(addOn.manifest, "/dependencies/0/uuid"), at(addOn.resourceManifest, "/header/uuid"));
        QCOMPARE(brief(problemsOf(addOn.folder)), "");
    }

    void halvesArePairedByDependencyAmongOthers() {
        const AddOn first;
        const AddOn second;
        const QString game = first.scratch.filePath("com.mojang");
        const QString behavior = copyFolder(first.behavior, game + "/development_behavior_packs/one");
        copyFolder(second.behavior, game + "/development_behavior_packs/two");
        const QString resources = copyFolder(first.resources, game + "/development_resource_packs/zebra");
        copyFolder(second.resources, game + "/development_resource_packs/other");
        QCOMPARE(openPaths({behavior})->packs.first().roots, QStringList({behavior, resources}));
        QCOMPARE(openPaths({game})->packs.size(), 2);
        QCOMPARE(openPaths({game})->packs.first().roots, QStringList({behavior, resources}));
    }

    void halvesWithoutDependenciesArePairedAsSiblings() {
        const AddOn addOn;
        edit(addOn.manifest, json::Remove{{"dependencies"}});
        edit(addOn.resourceManifest, json::Remove{{"dependencies"}});
        QCOMPARE(brief(problemsOf(addOn.folder)), "hint no-dependency /dependencies");
        QVERIFY(QDir().rename(addOn.resources, addOn.folder + "/looks"));
        QCOMPARE(openPaths({addOn.behavior})->packs.first().roots.size(), 2);
        // A third pack leaves no telling which is meant.
        copyFolder(AddOn().resources, addOn.folder + "/stranger");
        QCOMPARE(openPaths({addOn.behavior})->packs.first().roots.size(), 1);
    }

    void archivesOpen_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("behavior"); // The prefix of its entries.
        QTest::addColumn<QString>("resources");
        QTest::addColumn<QString>("codes");
        QTest::newRow("at the root") << "a.mcpack" << "" << "-" << "unchecked-id";
        QTest::newRow("one wrapping folder") << "a.zip" << "x/" << "-" << "unchecked-id";
        QTest::newRow("two wrapping folders") << "a.mcpack" << "x/y/" << "-" << "wrapped-pack unchecked-id";
        QTest::newRow("folders in an add-on") << "a.mcaddon" << "x/b/" << "x/r/" << "";
        QTest::newRow("packs in an add-on") << "a.MCADDON" << "b.mcpack" << "r.mcpack" << "";
        QTest::newRow("two in a pack") << "a.mcpack" << "b/" << "r/" << "wrapped-pack";
    }
    void archivesOpen() {
        QFETCH(QString, behavior);
        QFETCH(QString, resources);
        QFETCH(QString, name);
        const AddOn addOn;
        addOn.add("pond:newt");
        const auto packed = [](const QString &root, const QString &prefix) {
            if (prefix.endsWith(".mcpack"))
                return Entries{{prefix, *zipped(entriesOf(root))}};
            return prefix == "-" ? Entries() : entriesOf(root, prefix);
        };
        const QString archive =
            writeFile(addOn.scratch.filePath(name),
                      *zipped(joined(packed(addOn.behavior, behavior), packed(addOn.resources, resources))));
        const Opened opened = *openPaths({archive});
        QCOMPARE(opened.packs.size(), 1);
        QCOMPARE(opened.packs.first().roots.size(), resources == "-" ? 1 : 2);
        QCOMPARE(opened.askedCreatures().first().id, "pond:newt");
        QStringList codes;
        for (const Diagnostic &problem : checkPack(opened.files, opened.packs.first()).otherProblems)
            codes << problem.code;
        QTEST(codes.join(u' '), "codes");
    }

    void backslashesAndLitterOpenWithANote() {
        const AddOn addOn;
        addOn.add("pond:newt");
        Entries entries{{"__MACOSX/b/._manifest.json", "\x05"}, {"b/.DS_Store", "\x05"}};
        const Entries plain = joined(entriesOf(addOn.behavior, "b/"), entriesOf(addOn.resources, "r/"));
        for (const auto &[name, bytes] : plain.asKeyValueRange())
            entries.insert(QString(name).replace(u'/', u'\\'), bytes);
        const QString archive = writeFile(addOn.scratch.filePath("a.mcaddon"), *zipped(entries));
        QCOMPARE(openPaths({archive})->askedCreatures().size(), 1);
        QCOMPARE(worstOf(problemsOf(archive)), Severity::Warning);
        QVERIFY(brief(problemsOf(archive)).contains("backslash"));
    }

    void aLostManifestCanBeMadeAgain() {
        const AddOn addOn;
        addOn.add("pond:newt");
        writeFile(addOn.behavior + "/pack_icon.png", pngOf(Qt::red));
        QVERIFY(QFile::rename(addOn.manifest, addOn.manifest + ".txt"));
        for (int round = 0; round < 2; ++round) {
            Diagnostics problems = problemsOf(addOn.folder);
            problems.removeIf([](const Diagnostic &problem) { return problem.severity != Severity::Error; });
            QCOMPARE(brief(problems), "error manifest-missing");
            VERIFY_OK(commit(problems.first().fix, addOn.open().files));
            QCOMPARE(countOf(problemsOf(addOn.folder), Severity::Error), 0);
            QVERIFY(QFile::remove(addOn.manifest));
        }
    }

    void anEmptyFolderBecomesTheMissingHalf() {
        const AddOn addOn;
        QVERIFY(QFile::remove(addOn.resourceManifest));
        const Snapshot files = addOn.open().files.with(*Source::open(addOn.resources));
        const Diagnostics problems =
            checkPack(files, Pack{&AddOn::game(), {addOn.behavior, addOn.resources}}).otherProblems;
        QCOMPARE(problems.last().code, "manifest-missing");
        VERIFY_OK(commit(problems.last().fix, files));
        QCOMPARE(at(addOn.resourceManifest, "/modules/0/type"), json::quoted("resources"));
    }

    void otherFilesAreCheckedForSyntax() {
        const AddOn addOn;
        writeFile(addOn.behavior + "/items/fine.json", "// A comment.\n{}");
        writeFile(addOn.behavior + "/recipes/comma.json", "{\n\"a\": [1,],\n\"b\": 2}");
        writeFile(addOn.behavior + "/trading/broken.json", "{\n\n\"a\" 1}");
        writeFile(addOn.behavior + "/functions/hello.mcfunction", "say {");
        const Diagnostics problems = problemsOf(addOn.folder);
        QCOMPARE(brief(problems), "warning trailing-comma /a; error syntax");
        QCOMPARE(problems[0].position.line, 2);
        QCOMPARE(problems[1].position.line, 3);
    }

    void textsAreReadHoweverTheyWereSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("needsFix");
        const QString text = "## Names\nentity.pond:newt.name=Kröte\nother=x\n";
        QTest::newRow("BOM and CRLF") << "\xEF\xBB\xBF" + text.toUtf8().replace('\n', "\r\n") << false;
        QTest::newRow("CR") << text.toUtf8().replace('\n', '\r') << false;
        QTest::newRow("Windows-1252") << text.toLatin1() << true;
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(QStringEncoder::Utf16LE,
                                                             QStringEncoder::Flag::WriteBom)(text))
                                << true;
    }
    void textsAreReadHoweverTheyWereSaved() {
        QFETCH(QByteArray, bytes);
        QFETCH(bool, needsFix);
        const AddOn addOn;
        const QString newt = addOn.add("pond:newt");
        writeFile(addOn.resources + "/texts/en_US.lang", bytes);
        const Opened opened = addOn.open();
        const Diagnostics problems = checkPack(opened.files, opened.packs.first()).otherProblems;
        QCOMPARE(brief(problems), needsFix ? "warning encoding" : "");
        if (needsFix)
            VERIFY_OK(commit(problems.first().fix, opened.files));
        const Subject subject = subjectOf(newt);
        QCOMPARE(AddOn::game().layout().nameOf(subject.files, subject.creature), "Kröte");
    }

    void aTrailingCommaInAnyFileIsOnlyAWarning() {
        const AddOn addOn;
        const QString newt = addOn.add("pond:newt");
        QStringList verdicts;
        for (const QString &file : addOn.listing().filter(".json")) {
            const QByteArray text = testing::readFile(addOn.folder + u'/' + file).trimmed();
            writeFile(addOn.folder + u'/' + file, text.chopped(1) + ',' + text.back());
            verdicts << (file.endsWith("bestiary.json") ? "hint unread-file" : "warning trailing-comma");
        }
        QCOMPARE(brief(problemsOf(addOn.folder)), verdicts.join("; "));
        const Figure figure = AddOn::game().appearance().look(subjectOf(newt), {}).figure;
        QVERIFY(figure.model && !figure.clips.isEmpty());
    }

    void subpackEntitiesAreCreaturesOfTheirOwn() {
        const AddOn addOn;
        const QString newt = addOn.add("pond:newt");
        writeFile(addOn.behavior + "/subpacks/rich/entities/newt.json", testing::readFile(newt));
        QCOMPARE(brief(problemsOf(addOn.folder)), "warning unlisted-subpack /subpacks");
        VERIFY_OK(commit(problemsOf(addOn.folder).first().fix, addOn.open().files));
        const Opened opened = addOn.open();
        QCOMPARE(AddOn::game().layout().nameOf(opened.files, opened.askedCreatures().at(1)), "Newt (rich)");
        QCOMPARE(brief(problemsOf(addOn.folder)), "");
    }

    void thePreviewedSubpackSuppliesItsFiles() {
        const AddOn addOn;
        const QString newt = addOn.add("pond:newt");
        edit(addOn.resourceManifest,
             json::Set{{"subpacks"},
                       jsonOf("[{'folder_name': 'low', 'name': 'Low', 'memory_tier': 0}, {'folder_name': "
                              "'high', 'name': 'High', 'memory_tier': 8}]")});
        const QString texture = "/textures/entity/pond/newt.png";
        const QString high = writeFile(addOn.resources + "/subpacks/high" + texture, pngOf(Qt::red));
        const Appearance &appearance = AddOn::game().appearance();
        QCOMPARE(appearance.look(subjectOf(newt), {}).textureFiles, QStringList{high});
        QCOMPARE(appearance.look(subjectOf(newt), {{"subpack", "low"}}).textureFiles,
                 QStringList{addOn.resources + texture});
    }

    void exportKeepsEveryFileAsItIs() {
        const AddOn addOn;
        addOn.add("pond:newt");
        writeFile(addOn.behavior + "/structures/hut.mcstructure", QByteArray("\x0a\0\xff", 3));
        writeFile(addOn.behavior + "/items/net.json", "\xEF\xBB\xBF{ // Kept.\r\n}");
        Entries expected =
            joined(entriesOf(addOn.behavior, "pond_life_bp/"), entriesOf(addOn.resources, "pond_life_rp/"));
        QCOMPARE(expected.remove("pond_life_bp/bestiary.json"), 1);
        for (const QString left :
             {"/models/newt.bbmodel", "/old.mcpack", "/node_modules/a/index.js", "/.git/HEAD"})
            writeFile(addOn.resources + left, "x");
        const Opened opened = addOn.open();
        const auto exported = exportPacks(opened.files, opened.packs, addOn.scratch.path());
        VERIFY_OK(exported);
        const QString archive = exported->files.first().path;
        QCOMPARE(fileNameOf(archive), "pond_life.mcaddon");
        Entries actual;
        const Source source = *Source::open(archive);
        for (const QString &file : source.files(archive))
            actual.insert(pathWithin(file, archive), *source.read(file));
        QCOMPARE(actual, expected);
    }

    void oneHalfIsExportedAsAPack() {
        const AddOn addOn;
        QVERIFY(QDir(addOn.resources).removeRecursively());
        const Opened opened = addOn.open();
        const QString archive =
            exportPacks(opened.files, opened.packs, addOn.scratch.path())->files.first().path;
        QCOMPARE(fileNameOf(archive), "pond_life.mcpack");
        QCOMPARE((*Archive::open(archive))->names(), QStringList{"manifest.json"});
    }

    void aCopyOfAnArchiveKeepsItsHalvesApart() {
        const AddOn addOn;
        addOn.add("pond:newt");
        const Opened opened = *openPaths(
            {writeFile(addOn.scratch.filePath("a.mcaddon"),
                       *zipped(joined(entriesOf(addOn.behavior, "b/"), entriesOf(addOn.resources, "r/"))))});
        VERIFY_OK(copyAsFolder(opened.files, opened.packs.first(), addOn.scratch.filePath("copy")));
        QCOMPARE(entriesOf(addOn.scratch.filePath("copy")), entriesOf(addOn.folder));
    }

    void installsToTheDevelopmentFolders() {
        const AddOn addOn;
        const QString game = addOn.scratch.filePath("com.mojang");
        QVERIFY(QDir().mkpath(game));
        const QStringList folders{game + "/development_behavior_packs/pond_life_bp",
                                  game + "/development_resource_packs/pond_life_rp"};
        QCOMPARE(install(addOn, game).valueOr({}), folders);
        // Under another name it is still the same pack, and another pack of the same name is not.
        edit(addOn.manifest, json::Set{{"header", "name"}, json::quoted("Renamed")});
        QCOMPARE(install(addOn, game + "/development_behavior_packs").valueOr({}), folders);
        QVERIFY(!folders.contains(install(AddOn(), game)->first()));
        QCOMPARE(at(folders.first() + "/manifest.json", "/header/name"), json::quoted("Renamed"));
    }

    void installingKeepsTheOrderOfAWorldsPacks() {
        const AddOn addOn;
        const QString world = folderOf(writeFile(addOn.scratch.filePath("world/level.dat"), "x"));
        const QString list = world + "/world_behavior_packs.json";
        const QByteArray uuid = at(addOn.manifest, "/header/uuid").toUtf8();
        writeFile(list, jsonOf("[{'pack_id': 'b', 'version': [2, 0, 0], 'subpack': 'low'}, {'pack_id': 'a', "
                               "'version': [1, 0, 0]}]"));
        VERIFY_OK(install(addOn, world));
        QCOMPARE(at(list, "/0/subpack") + at(list, "/1/pack_id") + at(list, "/2/pack_id"),
                 jsonOf("'low''a'") + uuid);
        QCOMPARE(at(world + "/world_resource_packs.json", "/0/pack_id"),
                 at(addOn.resourceManifest, "/header/uuid"));

        edit(list, json::Swap{{"0"}, {"2"}});
        QByteArray expected = testing::readFile(list);
        edit(addOn.manifest, json::Set{{"header", "version"}, "[1, 2, 0]"});
        VERIFY_OK(install(addOn, world));
        QCOMPARE(testing::readFile(list), expected.replace(expected.indexOf("[1, 0, 0]"), 9, "[1, 2, 0]"));
    }

    void installsToAServersWorld() {
        const AddOn addOn;
        const QString server = folderOf(writeFile(addOn.scratch.filePath("server/bedrock_server"), "x"));
        writeFile(server + "/server.properties", "# level-name=No\r\nlevel-name=My World\r\n");
        QCOMPARE(install(addOn, server)->first(), server + "/behavior_packs/pond_life_bp");
        QCOMPARE(at(server + "/worlds/My World/world_behavior_packs.json", "/0/version"), "[1, 0, 0]");
        writeFile(server + "/server.properties", "level-name=../elsewhere");
        QVERIFY(failureOf(install(addOn, server)).contains("level-name"));
    }

    void aRefusedInstallWritesNothing() {
        const AddOn addOn;
        const QString world = folderOf(writeFile(addOn.scratch.filePath("world/level.dat"), "x"));
        writeFile(world + "/world_resource_packs.json", "[\n{]");
        const Entries before = entriesOf(world);
        const QString failure = failureOf(install(addOn, world));
        QVERIFY2(failure.contains("world_resource_packs.json") && failure.contains("line 2"),
                 qPrintable(failure));
        QCOMPARE(entriesOf(world), before);
        QVERIFY(QDir().mkpath(world + "/region"));
        QVERIFY(failureOf(install(addOn, world)).contains("Minecraft Java"));
        QVERIFY(failureOf(install(addOn, addOn.scratch.path())).contains("is not the game's"));
    }

    void vanillaEntitiesKeepTheirComments() {
        REQUIRE_SHARED();
        const Opened opened = *openPaths({sharedPath("corpus/bedrock/vanilla")});
        const auto commentsIn = [](const QByteArray &text) {
            const auto document = json::Document::parse(text);
            QByteArrayList comments;
            for (const json::Span span : document.comments)
                comments << document.source(span).trimmed();
            std::ranges::sort(comments);
            return comments;
        };
        QCOMPARE(opened.askedCreatures().size(), 77);
        for (const Creature &creature : opened.askedCreatures()) {
            const Subject subject(opened.files, creature);
            const QByteArray formatted = json::canonical(*subject.document, &AddOn::game().schema().root());
            QCOMPARE(commentsIn(formatted), commentsIn(subject.document->text));
            QVERIFY(!json::firstDifference(json::Document::parse(formatted).root, subject.document->root));
        }
    }
};

BESTIARY_TEST(BedrockPacksTest)
#include "bedrock_packs_test.moc"
