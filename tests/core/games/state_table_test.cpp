#include "core/games/ancient_creature/client/state_table.h"
#include "core/games/common/client_entity/simple_controller.h"
#include "core/games/origin.h"
#include "core/json/compose.h"
#include "tests/support/blockbench.h"
#include "tests/support/sample_pack.h"

#include <algorithm>

using namespace bestiary;
using namespace bestiary::testing;
using ancient_creature::StateTable;
using client::description;

namespace {

QString spelt(const StateClips &clips) {
    QStringList rows;
    for (const auto &[state, clip] : clips.asKeyValueRange())
        rows << state + u'=' + clip;
    return rows.join(u' ');
}

/// A picture of the shape that the hornback's model has.
QByteArray wideSkin(Qt::GlobalColor color) {
    QImage image(8, 4, QImage::Format_RGB32);
    image.fill(color);
    return pngBytes(image);
}

/// The sample pack with a newt that is made from a .geo.json, whose clips all play once.
struct NewtPack : SamplePack {
    explicit NewtPack(const QStringList &clips, const QString &start = "apex_predator") {
        writeFile(model, testing::readFile(asset("geo/hornback.geo.json")));
        writeFile(scratch.filePath("art/newt.png"), wideSkin(Qt::green));
        animate(clips);
        const Subject any = subjectOf(species());
        const auto made = any.game().authoring().create(
            any.files, any.creature.pack, {"valley:newt", "Newt", start, ModelSource::beside(model)});
        VERIFY_OK(commit(*made, any.files));
    }

    void animate(const QStringList &clips) const {
        Members all;
        for (const QString &clip : clips)
            all.append({"animation.x." + clip,
                        R"({"animation_length": 1, "bones": {"head": {"rotation": [5, 0, 0]}}})"});
        writeFile(scratch.filePath("art/newt.animation.json"), objectOf({{"animations", objectOf(all)}}));
    }

    Result<> update() const {
        const Subject now = subjectOf(newt);
        return commit(now.game().authoring().importModel(now, sourceOf({root}, model)), now.files);
    }

    Result<> assign(const json::Pointer &address, const QString &text, const QString &name = "newt") const {
        const Subject now = subjectOf(species(name));
        return commit(now.game().values(now)->assign(address, json::quoted(text)), now.files);
    }

    QString shown(const json::Pointer &address, const QString &name = "newt") const {
        const Subject now = subjectOf(species(name));
        return now.game().values(now)->string(address);
    }

    QString table() const { return spelt(StateTable(subjectOf(newt)).clips()); }
    QString loopOf(const QString &clip) const {
        return valueIn(testing::readFile(asset("animations/newt.animation.json")),
                       "/animations/animation.valley.newt." + clip + "/loop");
    }
    QString linkOf(const QString &name) const {
        return valueIn(testing::readFile(entity), (description / "animations" / name).toString());
    }
    QStringList layers(const Preview &preview) const {
        const Subject now = subjectOf(newt);
        QStringList files = now.game().appearance().look(now, preview).textureFiles;
        std::ranges::transform(files, files.begin(), [](const QString &file) { return fileNameOf(file); });
        return files;
    }

    QString model = scratch.filePath("art/newt.geo.json");
    QString newt = species("newt");
    QString entity = asset("entity/newt.entity.json");
    QString controller = asset("animation_controllers/newt.controller.json");
    json::Pointer states{"animation_controllers", "controller.animation.valley.newt", "states"};
};

} // namespace

class StateTableTest : public QObject {
    Q_OBJECT
private slots:
    void namesSayTheirState_data() {
        QTest::addColumn<QString>("clips");
        QTest::addColumn<QString>("table");
        QTest::newRow("by medium")
            << "battle_idle air_idle water_idle ground_idle air_fly ground_walk water_swim"
            << "fly=air_fly hover=air_idle idle=ground_idle swim=water_swim walk=ground_walk";
        QTest::newRow("other words")
            << "Walking animation.fly.bite die Sprint get_hit"
            << "attack=animation.fly.bite death=die hurt=get_hit run=Sprint walk=Walking";
        QTest::newRow("written as one")
            << "walkcycle rexidle FlyIdle" << "hover=FlyIdle idle=rexidle walk=walkcycle";
        QTest::newRow("the plainest") << "idle2 idle run_attack attack walk_fast walk sit_down sit_idle sit"
                                      << "attack=attack idle=idle run=walk_fast sit=sit walk=walk";
        QTest::newRow("none") << "stand_up play_dead baby_walk crest threat idle_to_walk blink" << "";
        QTest::newRow("a baby's own") << "baby_idle baby_walk" << "idle=baby_idle walk=baby_walk";
    }
    void namesSayTheirState() {
        QFETCH(QString, clips);
        QTEST(spelt(clipsByName(clips.split(u' '))), "table");
    }

    void aNewCreatureIsWiredByName() {
        const NewtPack pack({"Idle", "ground_walk", "bite", "die", "wave"});
        QCOMPARE(pack.table(), "attack=bite death=die idle=idle walk=ground_walk");
        QCOMPARE(StateTable(subjectOf(pack.newt)).unusedClips(), QStringList{"wave"});
        QCOMPARE(pack.loopOf("idle"), "true");
        QCOMPARE(pack.loopOf("ground_walk"), "true");
        QCOMPARE(pack.loopOf("bite"), "");
        QCOMPARE(pack.loopOf("die"), "\"hold_on_last_frame\"");
        QCOMPARE(pack.linkOf("death"), pack.linkOf("die"));
        QCOMPARE(valueIn(testing::readFile(pack.controller),
                         (pack.states / "walk" / "transitions" / "0").toString()),
                 R"({ "death": "query.is_dead" })");
        QCOMPARE(
            valueIn(testing::readFile(pack.controller), (pack.states / "death" / "transitions").toString()),
            "");
    }

    void aFlyerFliesOnlyInTheAir() {
        QCOMPARE(NewtPack({"idle", "fly"}, "flyer").table(), "fly=fly hover=fly idle=idle");
    }

    void anEditKeepsWhatItDoesNotManage() {
        const NewtPack pack({"idle", "walk", "wave", "die"});
        edit(pack.controller, json::Set{pack.states / "walk" / "on_entry", R"(["v.steps = 0;"])"});
        edit(pack.controller, json::Set{pack.states / "idle" / "blend_transition", "0.75"});
        writeFile(pack.controller,
                  testing::readFile(pack.controller).replace("{ \"walk\":", "/* mine */ { \"walk\":"));
        VERIFY_OK(pack.assign({"@states", "run"}, "wave"));
        VERIFY_OK(pack.assign({"@states", "walk"}, ""));
        VERIFY_OK(pack.assign({"@states", "death"}, ""));
        QCOMPARE(pack.table(), "idle=idle run=wave");
        QCOMPARE(pack.loopOf("wave"), "true");
        QCOMPARE(pack.linkOf("death"), "");
        for (const char *kept : {"v.steps", "0.75", "/* mine */"})
            QVERIFY2(testing::readFile(pack.controller).contains(kept), kept);
        QVERIFY(failureOf(pack.assign({"@states", "run"}, "dance")).contains("dance"));
        QVERIFY(failureOf(pack.assign({"@states", "dance"}, "wave")).contains("dance"));
    }

    void anUpdateKeepsChoicesAndPlacesNewClips() {
        const NewtPack pack({"idle", "walk", "wave", "roar", "die"});
        VERIFY_OK(pack.assign({"@states", "walk"}, "wave"));
        VERIFY_OK(pack.assign({"@states", "roar"}, ""));
        const QString clips = pack.asset("animations/newt.animation.json");
        edit(clips, json::Set{{"animations", "animation.valley.newt.roar", "sound_effects"},
                              R"({"0.0": {"effect": "a"}})"});
        const auto hasChanged = [&] {
            return subjectOf(pack.newt).game().authoring().originOf(subjectOf(pack.newt)).value().hasChanged;
        };
        QVERIFY(!hasChanged());
        pack.animate({"idle", "walk", "wave", "roar", "die", "death", "hurt"});
        QVERIFY(hasChanged());
        VERIFY_OK(pack.update());
        QVERIFY(!hasChanged());
        QCOMPARE(pack.table(), "death=death hurt=hurt idle=idle walk=wave");
        QCOMPARE(pack.linkOf("death"), "\"animation.valley.newt.death\"");
        QCOMPARE(pack.loopOf("wave"), "true");
        QVERIFY(testing::readFile(clips).contains("sound_effects"));
    }

    void aSimpleControllerGetsTheOtherStates() {
        const QStringList clips{"idle", "fly", "bite", "hurt"};
        const NewtPack pack(clips, "flyer");
        writeFile(pack.controller,
                  client::simpleControllerFile("controller.animation.valley.newt", clips, "fly",
                                               {"q.is_moving", "!query.is_moving", "query.action == 'attack'",
                                                "query.action != 'attack'"}));
        QCOMPARE(pack.table(), "attack=bite idle=idle walk=fly");
        VERIFY_OK(pack.update());
        QCOMPARE(pack.table(), "attack=bite fly=fly hover=fly hurt=hurt idle=idle");
    }

    void wiringByHandIsReplacedOnlyOnRequest() {
        const NewtPack pack({"idle", "walk", "blink"});
        edit(pack.controller, json::Set{pack.states / "idle" / "transitions", R"([{"walk": "q.is_hurt"}])"});
        edit(pack.entity, json::Set{description / "scripts" / "animate" / "-", "\"blink\""});
        const QByteArray mine = testing::readFile(pack.controller);
        QVERIFY(failureOf(pack.assign({"@states", "run"}, "walk")).contains("by hand"));
        VERIFY_OK(pack.update());
        const Subject newt = subjectOf(pack.newt);
        QCOMPARE(StateTable(newt).kind(), StateTable::Kind::ByHand);
        QVERIFY(ancient_creature::wiringByName(newt).isEmpty());
        VERIFY_OK(commit(newt.game().values(newt)->offers({"@states"}).value(0), newt.files));
        QCOMPARE(pack.table(), "idle=idle walk=walk");
        QCOMPARE(StateTable(subjectOf(pack.newt)).unusedClips(), QStringList());
        QCOMPARE(testing::readFile(pack.controller), mine);
    }

    void whatNothingPlaysIsWiredOnce_data() {
        QTest::addColumn<int>("fault");
        QTest::newRow("no scripts") << 0;
        QTest::newRow("no links either") << 1;
        QTest::newRow("a controller that the game drops") << 2;
    }
    void whatNothingPlaysIsWiredOnce() {
        QFETCH(int, fault);
        const NewtPack pack({"idle", "walk"});
        if (fault == 2)
            edit(pack.controller, json::Remove{pack.states / "walk"});
        else
            edit(pack.entity, json::Remove{description / "scripts"});
        if (fault == 1)
            edit(pack.entity, json::Remove{description / "animations"});
        VERIFY_OK(commit(ancient_creature::wiringByName(subjectOf(pack.newt)), subjectOf(pack.newt).files));
        QCOMPARE(StateTable(subjectOf(pack.newt)).kind(), StateTable::Kind::Table);
        QCOMPARE(pack.table(), "idle=idle walk=walk");
        QVERIFY(ancient_creature::wiringByName(subjectOf(pack.newt)).isEmpty());
    }

    void sharedFilesAreCopied() {
        const NewtPack pack({"idle", "walk", "wave"});
        writeFile(pack.species("twin"), testing::readFile(pack.newt));
        writeFile(pack.asset("species/twin.json"), R"({"client_entity": "valley:newt"})");
        VERIFY_OK(pack.assign({"@states", "run"}, "wave", "twin"));
        QCOMPARE(pack.shown({"@states", "run"}, "twin"), "wave");
        QCOMPARE(pack.shown({"@states", "walk"}, "twin"), "walk");
        QCOMPARE(pack.table(), "idle=idle walk=walk");
        QCOMPARE(pack.loopOf("wave"), "");
    }

    void gearIsDrawnOverEachVariantsSkin() {
        const NewtPack pack({"idle", "walk"});
        const QString picture = writeFile(pack.scratch.filePath("a.png"), wideSkin(Qt::red));
        edit(pack.newt, json::Set{{"variants"}, R"([{"id": "default"}, {"id": "dark-red"}])"});
        VERIFY_OK(pack.assign({"@skins", "dark-red"}, picture));
        VERIFY_OK(pack.assign({"@gear", "saddle"}, picture));
        VERIFY_OK(pack.assign({"@gear", "armor_golden"}, picture));
        VERIFY_OK(pack.assign({"@gear", "saddle"}, picture));
        QCOMPARE(pack.layers({}), QStringList{"newt.png"});
        QCOMPARE(pack.layers({{"armor", "1"}}), QStringList{"newt.png"});
        const Preview all{{"variant", "dark-red"}, {"armor", "2"}, {"saddle", "on"}};
        QCOMPARE(pack.layers(all),
                 QStringList({"newt_dark_red.png", "newt_armor_golden.png", "newt_saddle.png"}));
        QCOMPARE(fileNameOf(pack.shown({"@skins", "dark-red"})), "newt_dark_red.png");

        const QString saddle = pack.shown({"@gear", "saddle"});
        const Subject newt = subjectOf(pack.newt);
        VERIFY_OK(commit(newt.game().values(newt)->reset({"@gear", "saddle"}), newt.files));
        QCOMPARE(pack.layers(all), QStringList({"newt_dark_red.png", "newt_armor_golden.png"}));
        QVERIFY(!QFile::exists(saddle));
        QCOMPARE(brief(problemsOf(pack.root)), "");
    }

    void theSamplePlaysAllItsClips() {
        const SamplePack pack;
        for (const char *name : {"dune_strider", "hornback", "reef_lurker", "sky_glider"}) {
            const Subject creature = subjectOf(pack.species(name));
            QCOMPARE(StateTable(creature).kind(), StateTable::Kind::Table);
            QCOMPARE(StateTable(creature).unusedClips(), QStringList());
            QVERIFY(ancient_creature::wiringByName(creature).isEmpty());
        }
    }
};

BESTIARY_TEST(StateTableTest)
#include "state_table_test.moc"
