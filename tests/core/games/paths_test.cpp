#include "core/games/common/paths.h"
#include "tests/support/sample_pack.h"

using namespace bestiary;
using namespace bestiary::testing;

class PathsTest : public QObject {
    Q_OBJECT
private slots:
    void aFileIsSentWhereItBelongs_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("isCreature");
        QTest::addColumn<QString>("mended"); // Empty when nothing is wrong.
        const QString species = "data/v/ancientcreature/species/x.json";
        const auto row = [](const char *path, bool isCreature, const QString &mended) {
            QTest::newRow(path) << QString(path) << isCreature << mended;
        };
        row("data/v/ancient_creature/species/x.json", true, species);
        row("data/v/ancientcreatures/speceis/x.json", true, species);
        row("Data/v/ancientcreature/species/x.json", true, species);
        row("data/v/species/x.json", true, species);
        row("data/v/ancientcreature/x.json", true, species);
        row("data/v/mods/ancientcreature/species/x.json", true, species);
        row("data/v/species/sea/x.json", true, "data/v/ancientcreature/species/sea/x.json");
        row("assets/v/ancientcreature/animation/x.json", false, "assets/v/ancientcreature/animations/x.json");
        row("data/v/loot_tables/entities/x.json", false, "data/v/loot_table/entities/x.json");
        row("assets/v/textures/Fire Fox.PNG", false, "assets/v/textures/fire_fox.png");
        row("assets/v/lang/en_US.json", false, "assets/v/lang/en_us.json");
        row("data/My Pack/ancientcreature/species/Zoë.JSON", true,
            "data/my_pack/ancientcreature/species/zoe.json");
        row("data/v/species/another_mods.json", false, "");
        row("data/valley/loot_tables/entities/hornback.json", false, "");
        row("assets/v/textures/My Sketch.psd", false, "");
    }

    void aFileIsSentWhereItBelongs() {
        QFETCH(QString, path);
        QFETCH(bool, isCreature);
        const SamplePack pack;
        if (path.startsWith("Data/") && QFileInfo::exists(pack.path("Data")))
            QSKIP("On this disk, Data is the folder data");
        writeFile(pack.path(path), isCreature ? testing::readFile(pack.species()) : "{}");
        QStringList targets;
        for (const Diagnostic &problem : problemsOf(pack.root)) {
            if (problem.code == "misplaced-file" || problem.code == "bad-file-name")
                targets << pathWithin(std::get<MoveFile>(problem.fix.changes.at(0).action).target, pack.root);
        }
        QTEST(targets.join(u' '), "mended");
    }

    void aPackWhoseOnlyCreatureIsMisplacedStillOpens() {
        const SamplePack sample;
        writeFile(sample.scratch.filePath("all/bare/pack.mcmeta"), "{}");
        writeFile(sample.scratch.filePath("all/bare/data/v/ancient_creature/species/x.json"),
                  testing::readFile(sample.species()));
        QVERIFY(brief(problemsOf(sample.scratch.filePath("all"))).contains("warning misplaced-file"));
        QCOMPARE(openPaths({sample.scratch.filePath("all")})->askedCreatures().size(), 1);
    }
};

BESTIARY_TEST(PathsTest)
#include "paths_test.moc"
