#include "core/operations/ready.h"
#include "tests/support/add_on.h"

using namespace bestiary;
using namespace bestiary::testing;

namespace {

const json::Pointer description{"minecraft:client_entity", "description"};
const json::Pointer biomes{"spawn", "biomes"};

Checklist listOf(const QString &file) {
    const Subject subject = subjectOf(file);
    return checklistOf(subject.files, subject.creature);
}

QString lacks(const QString &file) {
    QStringList ids;
    for (const Gap &gap : listOf(file).missing())
        ids << idOf(gap.need);
    return ids.join(u' ');
}

Result<> closeGap(const QString &file, Need need) {
    const Checklist list = listOf(file);
    const Gap *gap = list.gap(need);
    if (!gap || gap->fix.isEmpty())
        return Failure{Text::verbatim("No fix is offered")};
    return commit(gap->fix, subjectOf(file).files);
}

} // namespace

class ReadyTest : public QObject {
    Q_OBJECT
private slots:
    void theSampleIsReady() {
        const SamplePack pack;
        const Opened opened = *openPaths({pack.root});
        QCOMPARE(unreadyIn(opened.files, opened.packs.first(), Progress()).size(), 0);
    }

    void aBareSpeciesLacksAllThatTheAuthorMustSupply() {
        const SamplePack pack;
        const QString newt =
            writeFile(pack.species("newt"), jsonOf("{'physical': {'width': 1, 'height': 1}, 'behavior': "
                                                   "{'profile': 'ancientcreature:passive'}}"));
        QCOMPARE(lacks(newt), "drawn animates named");
        const Checklist list = listOf(newt);
        QVERIFY(list.gap(Need::Sounds));
        QVERIFY(list.gap(Need::Drops));
        QVERIFY(list.gap(Need::Drawn)->fix.isEmpty());
        QCOMPARE(list.gap(Need::Drawn)->field.toString(), "/@model");
        VERIFY_OK(closeGap(newt, Need::Named));
        QCOMPARE(lacks(newt), "drawn animates");
    }

    void whatComesWithTheModIsNoGap() {
        const SamplePack pack;
        QCOMPARE(lacks(writeFile(pack.path("data/ancientcreature/ancientcreature/species/triceratops.json"),
                                 jsonOf("{'physical': {'width': 1, 'height': 1}, 'behavior': {'profile': "
                                        "'ancientcreature:passive'}}"))),
                 "");
    }

    void aSkinThatIsCutShortIsNotDrawn() {
        const SamplePack pack;
        const QString skin = pack.path("assets/valley/textures/entity/hornback.png");
        writeFile(skin, testing::readFile(skin).left(300));
        QCOMPARE(lacks(pack.species()), "drawn");
    }

    void anErrorMeansThatItDoesNotLoad() {
        const SamplePack pack;
        edit(pack.species(), json::Set{{"physical", "width"}, "-1"});
        QCOMPARE(lacks(pack.species()), "loads");
        QCOMPARE(listOf(pack.species()).gaps.first().cause->code, "out-of-range");
        writeFile(pack.species(), "{");
        QCOMPARE(lacks(pack.species()), "loads");
    }

    void aSkinMustBeAPicture() {
        const SamplePack pack;
        const Subject subject = subjectOf(pack.species());
        writeFile(subject.game().appearance().look(subject, {}).textureFiles.first(), "no picture");
        QCOMPARE(lacks(pack.species()), "drawn");
    }

    void clipsThatNothingPlaysAreWired() {
        const SamplePack pack;
        edit(pack.asset("entity/hornback.entity.json"), json::Remove{description / "scripts"});
        QCOMPARE(lacks(pack.species()), "animates");
        VERIFY_OK(closeGap(pack.species(), Need::Animates));
        QCOMPARE(lacks(pack.species()), "");
    }

    void oneClipIsEnoughUnlessItIsForRest() {
        const SamplePack pack;
        const QString entity = pack.asset("entity/hornback.entity.json");
        edit(entity, json::Set{description / "scripts" / "animate", jsonOf("['walk']")});
        QCOMPARE(lacks(pack.species()), "");
        edit(entity, json::Set{description / "scripts" / "animate", jsonOf("['idle']")});
        QCOMPARE(lacks(pack.species()), "animates");
        QVERIFY2(listOf(pack.species()).gap(Need::Animates)->fix.isEmpty(), "wiring made by hand stays");
        edit(entity, json::Set{description / "scripts" / "animate", jsonOf("[{'walk': 'query.is_moving'}]")});
        QCOMPARE(lacks(pack.species()), "animates");
    }

    void aNameCountsInAnyNamespace() {
        const SamplePack pack;
        const QString usual = pack.path("assets/valley/lang/en_us.json");
        QByteArray names = testing::readFile(usual);
        QVERIFY(QFile::remove(usual));
        QVERIFY(brief(problemsOf(pack.species())).contains("missing-name"));
        writeFile(pack.path("assets/minecraft/lang/en_us.json"), names.replace("Hornback", "Old Horn"));
        QVERIFY(!brief(problemsOf(pack.species())).contains("missing-name"));
        QVERIFY(!listOf(pack.species()).gap(Need::Named));
        const Subject species = subjectOf(pack.species());
        QCOMPARE(species.game().layout().nameOf(species.files, species.creature), "Old Horn");
    }

    void aBrokenLanguageFileIsNotReplaced() {
        const SamplePack pack;
        writeFile(pack.path("assets/valley/lang/en_us.json"), "{ \"a\": ");
        const Checklist list = listOf(pack.species());
        QVERIFY(list.gap(Need::Named));
        QVERIFY(list.gap(Need::Named)->fix.isEmpty());
    }

    void fossilsNeedABiome_data() {
        QTest::addColumn<QByteArray>("values");
        QTest::addColumn<bool>("appears");
        QTest::newRow("a biome") << jsonOf("'plains'") << true;
        QTest::newRow("a tag") << jsonOf("'#minecraft:is_forest'") << true;
        QTest::newRow("another mod's") << jsonOf("'elsewhere:bog'") << true;
        QTest::newRow("empty") << QByteArray() << false;
        QTest::newRow("itself") << jsonOf("'plains', '#valley:home'") << false;
        QTest::newRow("an unknown biome") << jsonOf("'plains', 'minecraft:moon'") << false;
        QTest::newRow("an optional one")
            << jsonOf("'plains', {'id': 'minecraft:moon', 'required': false}") << true;
    }

    void fossilsNeedABiome() {
        QFETCH(QByteArray, values);
        QFETCH(bool, appears);
        const SamplePack pack;
        const QByteArray text = "{\"values\": [" + values + "]}";
        const QString tag = writeFile(pack.path("data/valley/tags/worldgen/biome/home.json"), text);
        edit(pack.species(), json::Set{biomes, "\"#valley:home\""});
        QCOMPARE(lacks(pack.species()), appears ? "" : "appears");
        if (appears)
            return;
        VERIFY_OK(closeGap(pack.species(), Need::Appears));
        QCOMPARE(lacks(pack.species()), "");
        QCOMPARE(testing::readFile(tag), text);
    }

    void aMisspeltTagIsMended() {
        const SamplePack pack;
        edit(pack.species(), json::Set{biomes, "\"#minecraft:is_forrest\""});
        VERIFY_OK(closeGap(pack.species(), Need::Appears));
        QCOMPARE(valueIn(testing::readFile(pack.species()), "/spawn/biomes"), "\"#minecraft:is_forest\"");
    }

    void aHybridAppearsIfItsParentsDo() {
        const SamplePack pack;
        const QString cross = writeFile(pack.species("cross"), testing::readFile(pack.species()));
        const auto appearsWith = [&](const QByteArray &parent) {
            edit(cross, json::Set{{"hybrid"}, jsonOf("{'parents': ['triceratops', '") + parent + "\"]}"});
            return !listOf(cross).gap(Need::Appears);
        };
        edit(cross, json::Set{biomes, "\"#valley:nowhere\""});
        QVERIFY(appearsWith("valley:hornback"));
        QVERIFY(!appearsWith("valley:nobody"));
        QVERIFY(!appearsWith("valley:cross"));
        edit(pack.species(), json::Set{biomes, "\"#valley:nowhere\""});
        QVERIFY(!appearsWith("valley:hornback"));
    }
};

BESTIARY_TEST(ReadyTest)
#include "ready_test.moc"
