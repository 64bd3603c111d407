#include "core/games/bedrock/client/abilities.h"
#include "core/games/common/client_entity/simple_controller.h"
#include "core/model/animation/state_player.h"
#include "core/model/fitting/measure.h"
#include "core/operations/build_scene.h"
#include "tests/support/bedrock_mob.h"

using namespace bestiary;
using namespace bestiary::testing;
using enum CreatureState;

namespace {

const QString table = "/animation_controllers/controller.animation.pond.elk";

/// Wires the mob by hand, through a controller with these states.
void wire(const BedrockMob &mob, const QByteArray &states) {
    BedrockMob::put(mob.controllers, table, "{`states`: " + states + '}');
}

Result<> update(const BedrockMob &mob, const ModelSource &source) {
    return mob.apply(AddOn::game().authoring().importModel(mob.subject(), source));
}

} // namespace

class BedrockAnimationTest : public QObject {
    Q_OBJECT
private slots:
    void everyStatePlaysItsClip() {
        const QStringList names{"idle",  "walk", "run", "swim",  "attack", "roar",
                                "graze", "eat",  "sit", "sleep", "hurt",   "death"};
        const BedrockMob mob(names);
        QCOMPARE(mob.problems(), "");
        for (const QString &name : names)
            QCOMPARE(mob.playing(creatureStateNamed(name).value_or(Idle)), name);
        QCOMPARE(mob.playing(Walk, 2.5), "walk"); // The clip was no loop in the project.
        QVERIFY(mob.frame(Death, 1).pose.roll > 80);
    }

    void flyersAndSwimmersPlayTheirOwn() {
        const BedrockMob flyer({"ground_idle", "ground_walk", "air_idle", "air_fly"}, "flyer");
        QCOMPARE(flyer.playing(Idle), "ground_idle");
        QCOMPARE(flyer.playing(Hover), "air_idle");
        QCOMPARE(flyer.playing(Fly), "air_fly");
        const BedrockMob swimmer({"idle", "swim"}, "swimmer");
        QCOMPARE(swimmer.playing(Idle), "idle");
        QCOMPARE(swimmer.playing(Swim), "swim");
        QVERIFY(!AddOn::game().animator()->graph(swimmer.subject(), {})->setup(Walk)->occurs);
        // A walker's jump is no flight.
        QCOMPARE(BedrockMob({"idle", "walk", "fly"}).playing(Hover), "idle");
    }

    void aBlowPlaysToTheEndOfItsClip() {
        const BedrockMob mob({"idle", "walk", "attack"}, "defender");
        StatePlayer player(AddOn::game().animator()->graph(mob.subject(), {}));
        player.enter(Attack);
        QStringList seen;
        for (int frame = 1; frame <= 30; ++frame) {
            player.advance(0.05);
            if (frame % 15 == 0)
                seen << BedrockMob::clipsIn(player.frame());
        }
        QCOMPARE(seen, QStringList({"attack", "idle"}));
    }

    void noStateLeadsToItself() {
        const BedrockMob mob({"idle", "walk", "sit", "hurt"});
        const auto document = json::Document::parse(testing::readFile(mob.controllers));
        const auto &states =
            document.root["animation_controllers"]["controller.animation.pond.elk"]["states"].children;
        QCOMPARE(states.size(), 4U);
        for (const json::Node &state : states) {
            for (const json::Node &row : state["transitions"].children)
                QVERIFY(!row.child(state.key));
        }
    }

    void theTableIsEditedInTheForm() {
        const BedrockMob mob({"idle", "walk", "prance"});
        QCOMPARE(mob.values()->string({"@states", "walk"}), "walk");
        VERIFY_OK(mob.set({"@states", "run"}, "prance"));
        QCOMPARE(mob.playing(Run), "prance");
        QCOMPARE(mob.playing(Walk), "walk");
        VERIFY_OK(mob.reset({"@states", "run"}));
        QCOMPARE(mob.playing(Run), "walk");
        QVERIFY(!mob.set({"@states", "run"}, "look_at_target"));
        QCOMPARE(mob.problems(), "");
    }

    void controllersNest() {
        const BedrockMob mob({"idle", "walk", "sit"});
        wire(mob, "{`default`: {`animations`: [`legs`], `transitions`: [{`down`: `q.is_sitting`}]}, `down`: "
                  "{`animations`: [`sit`]}}");
        BedrockMob::put(
            mob.controllers, table + "_legs",
            "{`states`: {`still`: {`animations`: [`idle`, `controller`], `transitions`: [{`gone`: `1`}, "
            "{`going`: `q.is_moving`}]}, `going`: {`animations`: [`walk`, `legs`]}}}");
        mob.dress("/animations/legs", "`controller.animation.pond.elk_legs`");
        QCOMPARE(mob.playing(Idle), "idle");
        QCOMPARE(mob.playing(Walk), "walk");
        QCOMPARE(mob.playing(Sit), "sit");
        QCOMPARE(mob.frame(Walk).controllers.size(), 2);
    }

    void controllersThatMultiplyStillEnd() {
        const BedrockMob mob;
        for (int level = 0; level < 30; ++level) {
            const QByteArray next = "`c" + QByteArray::number(level + 1) + '`';
            BedrockMob::put(mob.controllers, table + QString::number(level),
                            "{`states`: {`default`: {`animations`: " + arrayOf({next, next, next, next}) +
                                "}}}");
            mob.dress("/animations/c" + QString::number(level),
                      "`controller.animation.pond.elk" + QByteArray::number(level) + '`');
        }
        mob.dress("/scripts/animate/-", "`c0`");
        QCOMPARE(mob.playing(Idle, 0.05), "idle");
    }

    void aControllerAsksOnlyAboutItself() {
        const BedrockMob mob({"idle", "walk", "sit"});
        wire(mob,
             "{`default`: {`animations`: [`idle`], `transitions`: [{`next`: `q.all_animations_finished`}]}, "
             "`next`: {`animations`: [`walk`], `transitions`: [{`last`: `q.state_time > 0.5`}]}, `last`: "
             "{`animations`: [`sit`]}}");
        QCOMPARE(mob.playing(Idle, 0.9), "idle");
        QCOMPARE(mob.playing(Idle, 1.2), "walk");
        QCOMPARE(mob.playing(Idle, 1.7), "sit");
    }

    void aStatesVariablesFollowTheirCurves() {
        const BedrockMob mob;
        wire(mob,
             "{`default`: {`variables`: {`Pace`: {`input`: `q.is_moving * 2`}, `share`: {`input`: `v.pace`, "
             "`remap_curve`: {`1`: 0.2, `3`: 0.8}}}, `animations`: [{`walk`: `v.share`}]}}");
        const auto weightIn = [&](CreatureState state) { return mob.frame(state).playing.last().weight; };
        QCOMPARE(weightIn(Idle), 0.2F);
        QCOMPARE(weightIn(Walk), 0.5F);
        QCOMPARE(mob.problems(), "");
        BedrockMob::put(mob.controllers, table + "/states/default/variables/Pace/input", "`q.is_movin`");
        QVERIFY(mob.problems().contains("unknown-query"));
    }

    void updatingKeepsTheSoundsOfClips() {
        const BedrockMob mob;
        const QString sounds = "/animations/animation.pond.elk.walk/sound_effects";
        BedrockMob::put(mob.clips, sounds, "{`0.5`: {`effect`: `clop`}}");
        mob.dress("/animations/walk", "`animation.pond.Elk.walk`");
        VERIFY_OK(update(mob, mob.art({"idle", "walk"})));
        QVERIFY(valueIn(testing::readFile(mob.clips), sounds).contains("clop"));
        QVERIFY(!testing::readFile(mob.clips).contains("Elk.walk"));
    }

    void theOldListOfControllersRuns() {
        const BedrockMob mob;
        BedrockMob::put(mob.client, "/format_version", "`1.8.0`");
        mob.dress("/scripts", "{}");
        mob.dress("/animation_controllers", "[{`walk`: `controller.animation.pond.elk`}]");
        QCOMPARE(mob.playing(Walk), "walk");
    }

    void itsHeadTurns() {
        const BedrockMob mob;
        const auto headAt = [&](const QString &look) {
            const Preview preview{{"look", look}};
            return measure(mob.look(preview).figure, mob.frame(Idle, 0, preview).pose).bones["head"].center();
        };
        QCOMPARE(mob.values()->string({"@head"}), "head");
        QVERIFY(headAt("left").x() < -0.1 && headAt("right").x() > 0.1 &&
                headAt("up").y() > headAt("ahead").y() + 0.05);
        VERIFY_OK(mob.set({"@head"}, "horn"));
        QCOMPARE(mob.values()->string({"@head"}), "horn");
        QVERIFY(qAbs(headAt("left").x()) < 1e-4);
        QVERIFY(!mob.set({"@head"}, "tail"));
        VERIFY_OK(mob.reset({"@head"}));
        VERIFY_OK(update(mob, mob.art({"idle", "walk"})));
        QCOMPARE(mob.values()->string({"@head"}), "");
        VERIFY_OK(mob.set({"@head"}, "head"));
        VERIFY_OK(update(mob, mob.art({"idle", "walk"}, 16, "Head_main")));
        QCOMPARE(mob.values()->string({"@head"}), "Head_main");
        QCOMPARE(mob.problems(), "");
    }

    void updatingWiresNewClips() {
        const BedrockMob mob(QStringList{});
        QCOMPARE(mob.playing(Walk), "");
        VERIFY_OK(update(mob, mob.art({"idle", "walk", "prance"})));
        QCOMPARE(mob.playing(Walk), "walk");
        VERIFY_OK(mob.set({"@states", "walk"}, "prance"));
        VERIFY_OK(update(mob, mob.art({"idle", "walk", "prance", "sit"})));
        QCOMPARE(mob.playing(Sit), "sit");
        QCOMPARE(mob.playing(Walk, 2.5), "prance");
        QCOMPARE(mob.problems(), "");
    }

    void anEarlierReleasesControllerBecomesATable() {
        const BedrockMob mob({"idle", "walk", "sit"});
        writeFile(mob.controllers,
                  client::simpleControllerFile(
                      "controller.animation.pond.elk", {"idle", "walk"}, "walk",
                      {"query.modified_move_speed > 0.05", "query.modified_move_speed <= 0.05"}));
        QCOMPARE(mob.playing(Sit), "idle");
        VERIFY_OK(mob.apply(bedrock::showing(mob.subject(), bedrock::Ability::Sit)));
        QCOMPARE(mob.playing(Sit), "sit");
        QCOMPARE(mob.playing(Walk), "walk");
    }

    void wiringByHandIsOnlyAddedTo() {
        const BedrockMob mob({"idle"});
        wire(mob, "{`default`: {`animations`: [{`idle`: `!q.is_sitting`}]}}");
        const QByteArray before = testing::readFile(mob.controllers);
        const ChangeSet changes =
            AddOn::game().authoring().importModel(mob.subject(), mob.art({"idle", "sit"}));
        QVERIFY(changes.notes.value(0).untranslated().endsWith("new ones yet: sit."));
        VERIFY_OK(mob.apply(changes));
        QCOMPARE(mob.playing(Sit), "");
        VERIFY_OK(mob.apply(bedrock::showing(mob.subject(), bedrock::Ability::Sit)));
        QCOMPARE(mob.playing(Sit), "sit");
        QCOMPARE(testing::readFile(mob.controllers), before);
        QCOMPARE(bedrock::showing(mob.subject(), bedrock::Ability::Attack).notes.size(), 1);
    }

    void theGamesOwnMobsWalk() {
        REQUIRE_SHARED();
        const Opened opened = *openPaths({sharedPath("corpus/bedrock/vanilla")});
        for (const Creature &creature : opened.askedCreatures()) {
            if (!QStringList{"minecraft:cow", "minecraft:creeper", "minecraft:iron_golem"}.contains(
                    creature.id))
                continue;
            const Subject subject(opened.files, creature);
            const Figure figure = AddOn::game().appearance().look(subject, {}).figure;
            const auto graph = AddOn::game().animator()->graph(subject, {});
            const auto boundsIn = [&](CreatureState state) {
                return measure(figure, hold(*startIdle(*graph), graph->setup(state)->activity, 0.45).pose)
                    .bounds;
            };
            QVERIFY2(qAbs(boundsIn(Idle).max.y() - measure(figure).bounds.max.y()) < 0.01,
                     qPrintable(creature.id));
            QVERIFY2(boundsIn(Walk) != boundsIn(Idle), qPrintable(creature.id));
        }
    }

    void theDragonIsWhole() {
        REQUIRE_SHARED();
        const Subject dragon =
            subjectOf(sharedPath("corpus/bedrock/vanilla/behavior_pack/entities/ender_dragon.json"));
        const BuiltScene built = buildScene(dragon, {}, Textures::Skip);
        QVERIFY(built.remark.isEmpty());
        const auto bones = measure(built.scene.mainActor().figure).bones;
        const auto touch = [&](const char *one, const char *other) {
            const QVector3D apart = bones[one].center() - bones[other].center();
            const QVector3D reach = (bones[one].size() + bones[other].size()) / 2 * 1.1F;
            return qAbs(apart.x()) < reach.x() && qAbs(apart.y()) < reach.y() && qAbs(apart.z()) < reach.z();
        };
        QVERIFY(touch("body", "neck1") && touch("neck5", "head") && touch("body", "tail1") &&
                touch("tail11", "tail12"));
        QVERIFY(touch("wing", "wingtip") && touch("wing1", "wingtip1") && touch("rearlegtip1", "rearfoot1"));
        QVERIFY(bones["head"].center().z() < bones["tail12"].center().z() - 10);
        QVERIFY(qAbs(bones["wing"].center().x() + bones["wing1"].center().x() -
                     2 * bones["body"].center().x()) < 0.2);
    }
};

BESTIARY_TEST(BedrockAnimationTest)
#include "bedrock_animation_test.moc"
