#include "core/operations/trial/cast.h"
#include "core/operations/trial/narration.h"
#include "core/operations/trial/odds.h"
#include "core/operations/trial/playback.h"
#include "tests/support/menagerie.h"

#include <algorithm>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

using What = TrialEvent::What;
constexpr int minute = ticksPerMinute;

std::shared_ptr<const Arena> arenaOf(const TrialSetup &setup) {
    return *setup.groups.front().subject.game().play()->arena(setup);
}

struct Run : Recording {
    Run(const TrialSetup &setup, int ticks, quint64 seed = 1) : Recording(arenaOf(setup), seed, ticks) {}

    QList<int> ticksOf(What what, int who = 0) const {
        QList<int> ticks;
        for (const TrialEvent &event : events()) {
            if (event.what == what && event.who == who)
                ticks << event.tick;
        }
        return ticks;
    }
    bool has(What what, int who = 0) const { return !ticksOf(what, who).isEmpty(); }
    TrialActor last(int who = 0) const { return at(ticks())->actor(who); }

    /// The most that `measure` gives for that one at any tick.
    double most(const std::function<double(const TrialActor &)> &measure, int who = 0) const {
        double found = -HUGE_VAL;
        for (const auto trial = at(0); trial->tick() < ticks(); trial->advance(1, nullptr))
            found = std::max(found, measure(trial->actor(who)));
        return found;
    }
};

double speedOf(const TrialActor &actor) {
    return actor.activity.speed;
}

} // namespace

class TrialTest : public QObject {
    Q_OBJECT

    const Menagerie zoo;
    Subject wolf() const {
        return zoo.add("wolf", "apex_predator",
                       "'attributes': {'max_health': 60, 'attack_damage': 7, 'follow_range': 64}");
    }
    Subject sheep() const { return zoo.add("sheep", "passive", "'attributes': {'armor': 5}"); }
    Subject ox() const { return zoo.add("ox", "passive", "'attributes': {'max_health': 61}"); }

private slots:
    void aHuntBeginsWithHungerAndGoesAsTheFiguresSay() {
        const Matchup figures = wolf().game().play()->matchups({wolf()}, {sheep()})[0][0];
        for (const quint64 seed : {1, 2, 3}) {
            const Run run({.groups = {{wolf()}, {sheep(), 2}, {ox()}}}, 12 * minute, seed);
            QCOMPARE(run.ticksOf(What::Hungry), QList{12000});
            QVERIFY(run.ticksOf(What::Hunts).first() >= 12000);
            const QList<int> blows = run.ticksOf(What::Hits);
            QCOMPARE(blows.size(), figures.blowsToKill.value());
            QVERIFY(blows.first() >= run.ticksOf(What::Roars).first() + 48);
            QVERIFY(std::ranges::adjacent_find(blows, [](int one, int next) { return next - one < 20; }) ==
                    blows.end());
            QCOMPARE(run.ticksOf(What::Kills), QList{blows.last()}); // One is enough.
            QCOMPARE(run.last().hunger, 16);
            QVERIFY(run.has(What::Panics, 1) != run.has(What::Panics, 2));
            QCOMPARE(run.last(3).health, 61);
        }
    }

    void creaturesReachTheSpeedsOfTheirFigures() {
        for (const Subject &subject :
             {sheep(), zoo.add("bird", "flying_passive", "'entity_category': 'flying'"),
              zoo.add("eel", "aquatic_predator",
                      "'entity_category': 'aquatic', 'attributes': {'movement_speed': 0.7}")}) {
            const double roaming = subject.game().play()->balance(subject).speeds.last().value;
            const double reached =
                Run({.groups = {{subject}}, .width = 90, .length = 90}, 3 * minute).most(speedOf);
            QVERIFY2(reached <= roaming + 1e-6 && reached > 0.97 * roaming, qPrintable(subject.creature.id));
        }
    }

    void aFasterPreyEscapesOnOpenGround() {
        const auto survives = [&](const QByteArray &speed) {
            const Subject deer =
                zoo.add("deer", "skittish_herbivore", "'attributes': {'movement_speed': " + speed + '}');
            const Run run({.groups = {{wolf()}, {deer}}, .width = 256, .length = 256, .startsHungry = true},
                          minute / 4);
            return run.has(What::Flees, 1) && run.last(1).isAlive();
        };
        QVERIFY(survives("0.4"));
        QVERIFY(!survives("0.1"));
    }

    void preyFightsBackAndCanWin() {
        const Subject bull =
            zoo.add("bull", "defensive_herbivore", "'attributes': {'max_health': 60, 'attack_damage': 20}");
        const Run run({.groups = {{wolf()}, {bull}}, .startsHungry = true}, minute);
        QVERIFY(run.ticksOf(What::Retaliates, 1).first() >= run.ticksOf(What::Hits).first());
        QCOMPARE(run.ticksOf(What::Hits, 1).size(), 3);
        QVERIFY(run.last().isGone && run.last(1).isAlive());
    }

    void aPackLandsTwoBlowsASecondAtMost() {
        const Subject tough =
            zoo.add("tough", "passive", "'attributes': {'max_health': 60, 'movement_speed': 0}");
        const Run run({.groups = {{tough}, {wolf(), 8}}, .startsHungry = true}, minute);
        int before = -10;
        for (const TrialEvent &event : run.events())
            QVERIFY(event.what != What::Hits || event.tick - std::exchange(before, event.tick) >= 10);
        QVERIFY(!run.last().isAlive());
    }

    void aFlyerCirclesAndThenDivesButIsNoPrey() {
        const Subject hawk = zoo.add("hawk", "flying_predator",
                                     "'entity_category': 'flying', 'attributes': {'follow_range': 64, "
                                     "'flying_speed': 0.7, 'attack_damage': 30}");
        const Subject mole = zoo.add("mole", "passive", "'attributes': {'movement_speed': 0.05}");
        const Run hunt({.groups = {{hawk}, {mole}}, .startsHungry = true}, 2 * minute);
        QVERIFY(hunt.ticksOf(What::Kills).value(0) >= hunt.ticksOf(What::Hunts).first() + 100);
        QVERIFY(!Run({.groups = {{wolf()}, {hawk}}, .startsHungry = true}, minute).has(What::Hunts));
    }

    void grazersStayFedAndOthersStarve() {
        const QByteArray hunger =
            "'hunger': {'decay_interval': 400, 'starve_damage': 6}, 'attributes': {'armor': 20}";
        const Run run({.groups = {{zoo.add("idle", "passive", hunger)},
                                  {zoo.add("cow", "skittish_herbivore", hunger)}}},
                      10 * minute);
        QCOMPARE(run.ticksOf(What::Starves), (QList{8199, 8399, 8599, 8799}));
        QCOMPARE(run.ticksOf(What::Dies), QList{8799});
        QVERIFY(run.has(What::Eats, 1) && !run.has(What::Hungry, 1));
    }

    void aBrowserNeedsTrees() {
        const Subject giraffe =
            zoo.add("giraffe", "sauropod_browser", "'attributes': {'movement_speed': 0.3}");
        QVERIFY(!Run({.groups = {{giraffe}}}, 11 * minute).has(What::Eats));
        QVERIFY(!Run({.groups = {{giraffe}}, .hasTrees = true}, 11 * minute).has(What::Hungry));
    }

    void comfortSettlesAndHeals() {
        const Subject cow =
            zoo.add("cow", "defensive_herbivore",
                    "'care': {'social': 'herd', 'group_min': 2, 'group_max': 4, 'climate': 'cold'}");
        const auto comfort = [&](int count, double temperature) {
            return Run({.groups = {{cow, count}}, .width = 20, .length = 20, .temperature = temperature},
                       2 * minute)
                .last()
                .comfort;
        };
        QCOMPARE(comfort(1, 0), 65);
        QCOMPARE(comfort(2, 0), 90);
        QCOMPARE(comfort(5, 2), 46);
        const Subject boar = zoo.add("boar", "defensive_herbivore", "'attributes': {'attack_damage': 60}");
        const Run fight({.groups = {{boar}, {wolf()}}, .startsHungry = true}, 3 * minute);
        QVERIFY(fight.has(What::Hits, 1));
        QCOMPARE(fight.last().health, 20);
    }

    void onlyTheWideRampageWhenDistressed() {
        const auto cramped = [&](const QByteArray &width) {
            const QByteArray rest =
                "'care': {'space': 900, 'climate': 'cold'}, 'physical': {'height': 2, 'width': ";
            return Run({.groups = {{zoo.add("x", "passive", rest + width + '}')}}, .width = 9, .length = 9},
                       9 * minute);
        };
        const Run wide = cramped("1.2");
        QVERIFY(wide.ticksOf(What::Rampages).first() > wide.ticksOf(What::Distressed).first());
        QCOMPARE(sentenceOf(wide.events().front(), wide.arena(), {"X"}).toString(),
                 "X is distressed. Worst: Space");
        QVERIFY(cramped("1.1").has(What::Distressed) && !cramped("1.1").has(What::Rampages));
    }

    void aHerdKeepsTogether() {
        const auto widest = [&](const QByteArray &profile) {
            const Run run({.groups = {{zoo.add("x", profile, ""), 2}}, .width = 256, .length = 256},
                          20 * minute);
            float distance = 0;
            for (int tick = 0; tick < run.ticks(); tick += 100)
                distance = std::max(distance, run.at(tick)->actor(0).position.distanceToPoint(
                                                  run.at(tick)->actor(1).position));
            return distance;
        };
        QVERIFY(widest("skittish_herbivore") < 20);
        QVERIFY(widest("passive") > 30);
    }

    void aPlayerIsAttackedAsTheComponentsSay() {
        const Subject guard = zoo.add("guard", "defensive_herbivore",
                                      "'attributes': {'attack_damage': 5, 'movement_speed': 0.12}");
        const auto with = [&](const Subject &subject, TrialSetup::Player player) {
            return Run(
                {.groups = {{subject}}, .width = 20, .length = 20, .startsHungry = true, .player = player},
                minute);
        };
        QVERIFY(!with(guard, {}).has(What::Defends));
        QCOMPARE(with(guard, {.isArmed = true}).ticksOf(What::Hits).size(), 4);
        const Run fled = with(guard, {.isArmed = true, .runs = true});
        QVERIFY(fled.has(What::Defends) && fled.last(1).isAlive());
        QVERIFY(with(zoo.add("deer", "skittish_herbivore", ""), {}).has(What::Flees));
        QVERIFY(with(zoo.add("shark", "aquatic_predator",
                             "'entity_category': 'aquatic', 'attributes': "
                             "{'movement_speed': 1, 'attack_damage': 9}"),
                     {})
                    .has(What::Kills));
    }

    void everyoneStaysWhereTheyBelong() {
        const QByteArray wild =
            "'attributes': {'movement_speed': 1024, 'attack_knockback': 5, 'knockback_resistance': -2}";
        const Run run(
            {.groups = {{zoo.add("cat", "pack_predator", wild), 3},
                        {zoo.add("hare", "skittish_herbivore", wild), 3},
                        {zoo.add("eel", "aquatic_predator", wild + ", 'entity_category': 'aquatic'")},
                        {zoo.add("huge", "passive", "'physical': {'width': 64, 'height': 64}")}},
             .width = 12,
             .length = 8,
             .startsHungry = true},
            minute);
        for (int who = 0; who < 8; ++who) {
            const double middle = who == 6 ? 3 : -3;
            const auto outside = [&](const TrialActor &actor) {
                return std::max(std::abs(actor.position.x() - middle) - 3,
                                std::abs(double(actor.position.z())) - 4);
            };
            QVERIFY(run.most(outside, who) < 0 && std::isfinite(run.last(who).position.length()));
        }
    }

    void aSeedDecidesTheRun() {
        const TrialSetup setup{.groups = {{wolf(), 2}, {sheep(), 3}}, .startsHungry = true};
        const Run run(setup, 3 * minute, 7);
        QVERIFY(run.events() == Run(setup, 3 * minute, 7).events());
        QVERIFY(run.events() != Run(setup, 3 * minute, 8).events());
        // The same on every platform. A change to how creatures behave changes it too.
        QCOMPARE(run.ticksOf(What::Kills).value(0), 262);
        const auto straight = run.arena().start(7);
        straight->advance(1777, nullptr);
        QCOMPARE(run.at(1777)->actor(0).position, straight->actor(0).position);
    }

    void limitsAreRefused() {
        const auto refusal = [&](const TrialSetup &setup) {
            return failureOf(sheep().game().play()->arena(setup));
        };
        QVERIFY(refusal({.groups = {{sheep(), 101}}}).contains("at most 100"));
        QVERIFY(refusal({.groups = {{sheep()}}, .width = 257}).contains("from 1 to 256"));
        const Subject busy =
            zoo.add("busy", "'behavior': {'components': [" +
                                QByteArray("{'type': 'ac:wander'},").repeated(64) + "{'type': 'ac:float'}]}");
        QVERIFY(refusal({.groups = {{busy}}}).contains("64 behaviour components"));
    }

    void oddsCountRunsAndCanBeCancelled() {
        const auto arena = arenaOf({.groups = {{wolf()}, {sheep()}, {ox()}}, .startsHungry = true});
        Progress progress;
        QStringList lines;
        for (const Outcome &outcome : oddsOf(*arena, 1, 10, minute, progress).valueOr({}))
            lines << sentenceOf(outcome, *arena, {"Wolf", "Sheep", "Ox"}).toString() + u' ' +
                         QString::number(outcome.runs);
        QCOMPARE(lines.join("; "),
                 "Wolf kills Sheep 10; Wolf goes for Sheep 10; Wolf survives 10; Sheep survives 0; "
                 "Ox survives 10; Sheep dies 10");
        QCOMPARE(progress.done.load(), 10);
        progress.cancelled = true;
        QVERIFY(!oddsOf(*arena, 1, 10, minute, progress));
    }

    void theSampleMakesAHuntThatItsControllersAnimate() {
        const SamplePack pack;
        const Subject hornback = subjectOf(pack.species());
        const QList<CastEntry> cast = suggestCast(hornback, rivalsOf(hornback, {}));
        QVERIFY(cast == (QList<CastEntry>{{pack.species("dune_strider"), 2}, {pack.species(), 4}}));
        Playback playback(*stageTrial(
            {.groups = {{subjectOf(cast[0].file), 2}, {hornback, 4}}, .startsHungry = true}, 1, minute / 2));
        QSet<QString> clips;
        for (; !playback.hasEnded(); playback.play(0.75)) {
            for (const Actor &actor : playback.scene().actors) {
                for (const Moment &moment : actor.pose.moments)
                    clips << moment.animation->name.section(u'.', -2);
            }
        }
        for (const char *clip : {"dune_strider.roar", "dune_strider.run", "dune_strider.attack",
                                 "dune_strider.eat", "hornback.run", "hornback.hurt", "hornback.death"})
            QVERIFY2(clips.contains(clip), clip);
        const QVector3D end = playback.actors().first().position;
        playback.seek(10.5);
        playback.play(minute);
        QCOMPARE(playback.actors().first().position, end);
    }
};

BESTIARY_TEST(TrialTest)
#include "trial_test.moc"
