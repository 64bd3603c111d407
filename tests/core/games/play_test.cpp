#include "core/games/ancient_creature/play/comfort.h"
#include "core/games/ancient_creature/play/damage.h"
#include "core/games/ancient_creature/play/growth.h"
#include "core/games/ancient_creature/play/hunger.h"
#include "core/games/ancient_creature/play/presence.h"
#include "core/games/ancient_creature/play/riding.h"
#include "core/games/ancient_creature/play/speed.h"
#include "core/games/ancient_creature/play/targets.h"
#include "core/games/ancient_creature/species/species.h"
#include "tests/support/menagerie.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace bestiary;
using namespace bestiary::ancient_creature;
using namespace bestiary::testing;

namespace {

using Kind = Behavior::Kind;

Stats statsIn(const Subject &subject, const Individual &individual = {}) {
    return statsOf(Species(subject), individual);
}

QString rounded(double value) {
    return formatNumber(value, 2);
}

Subject shipped(const QString &id) {
    return subjectOf(sharedPath("corpus/ancient-creature/data/" + id.section(u':', 0, 0) +
                                "/ancientcreature/species/" + id.section(u':', 1) + ".json"));
}

double speedAsked(const Stats &stats, const QJsonObject &given) {
    const Behavior &behavior = *std::ranges::find_if(stats.behaviors, [&](const Behavior &one) {
        return nameOf(one.kind) == given["component"].toString();
    });
    return given["threat_distance"].toDouble(nearThreatDistance) < nearThreatDistance
               ? topSpeed(stats.mobility, nearThreatGait(behavior), stats.mobility.home)
               : topSpeed(stats, behavior);
}

/// What the rules say to one of the reference's questions.
double answerTo(const QString &question, const Subject &subject, const QJsonObject &given) {
    const Species species(subject);
    const Stats stats = statsOf(species, {.genomeSize = given["genome_size"].toDouble(1)});
    const Stats other = given.contains("other") ? statsIn(shipped(given["other"].toString())) : Stats();
    const Circumstances circumstances{.hunger = given["hunger"].toDouble(),
                                      .group = given["group"].toInt(1),
                                      .temperature = given["temperature"].toDouble(),
                                      .space = given["space"].toDouble()};
    const Behavior *graze = stats.find(Kind::Graze);
    const QHash<QString, double> answers{
        {"seat_height", seatHeight(stats)},
        {"rider_origin_height", riderOriginHeight(stats)},
        {"ridden_speed", riddenSpeed(stats.mobility, stats.mobility.home)},
        {"speed", given.contains("component") ? speedAsked(stats, given) : 0},
        {"hunts", hunts(stats, other, circumstances.hunger)},
        {"flees", flees(stats, other)},
        {"territory_radius", territoryRadius(stats)},
        {"reach_between_centres", reachBetweenCentres(stats, other)},
        {"damage_per_blow", damagePerBlow(stats, other)},
        {"blows_to_kill", blowsToKill(stats, other).value_or(0)},
        {"ticks_until_hungry", ticksUntilHungry(stats.hunger)},
        {"mean_ticks_between_meals", graze ? meanTicksBetweenMeals(*graze) : 0},
        {"comfort_target", comfortOf(stats, circumstances).target},
        {"ticks_to_heal", heals(stats, given["comfort"].toDouble(), circumstances.hunger)
                              ? ticksToHeal(stats, given["health"].toDouble())
                              : HUGE_VAL},
        {"can_break_fences", canBreakFences(stats)},
        {"ticks_to_grow_up", ticksToGrowUp},
        {"mean_ticks_between_ambient_sounds", meanTicksBetweenAmbientSounds(species)},
        {"journal_attack", attributeInJournal(species, "attack_damage")}};
    return answers.value(question, qQNaN());
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT
private slots:
    void theReferenceCases() {
        REQUIRE_SHARED();
        const QJsonArray cases = QJsonDocument::fromJson(testing::readFile(
            sharedPath("cases/ancient-creature-in-play.json")))["cases"]
                                     .toArray();
        QVERIFY(cases.size() >= 30);
        for (const QJsonValue one : cases) {
            const QTemporaryDir scratch;
            const Subject subject =
                one["species"].isString()
                    ? shipped(one["species"].toString())
                    : subjectOf(writeFile(scratch.filePath("x.json"),
                                          QJsonDocument(one["species"].toObject()).toJson()));
            const double answer = answerTo(one["question"].toString(), subject, one["given"].toObject());
            QVERIFY2(std::abs(answer - one["value"].toVariant().toDouble()) <= one["tolerance"].toDouble(),
                     qPrintable(one["name"].toString() + " is " + QString::number(answer)));
        }
    }

    void statsHaveWhatTheModRunsInItsOrder() {
        const Stats stats = statsIn(Menagerie().add(
            "x", "'behavior': {'components': [{'type': 'ac:wander', 'priority': 3}, {'type': 'ac:fly'}, "
                 "{'type': 'ac:tempt'}, {'type': 'ac:random_look'}, {'type': 'other:dance'}, {'type': "
                 "'ac:rampage'}, "
                 "{'type': 'ac:roar_attack', 'roar_duration': 9.9, 'break_blocks': false}]}"));
        QStringList names;
        for (const Behavior &behavior : stats.behaviors)
            names << nameOf(behavior.kind);
        QCOMPARE(names.join(u' '), "roar_attack rampage wander");
        const Behavior expected{.kind = Kind::RoarAttack,
                                .priority = 1,
                                .speed = 1.35,
                                .duration = 9,
                                .cooldown = 240,
                                .adultsOnly = true};
        QVERIFY(stats.behaviors.front() == expected);
    }

    void valuesThatTheGameRefusesStayUsable() {
        const Stats stats = statsIn(Menagerie().add(
            "x", "'physical': {'width': 1e99, 'height': 'tall'}, 'hunger': {'decay_interval': 0, 'max': []}, "
                 "'behavior': {'components': [{'type': 'ac:graze', 'chance': -4}, 7]}"));
        QCOMPARE(stats.width, 64);
        QCOMPARE(stats.hunger.decayInterval, 1);
        QCOMPARE(stats.hunger.max, 20);
        QCOMPARE(stats.find(Kind::Graze)->interval, 1);
    }

    void sizeFollowsAgeAndGenome() {
        const Menagerie zoo;
        const Subject subject = zoo.add("x", "passive", "'attributes': {'scale': 2, 'attack_damage': 10}");
        QCOMPARE(seatHeight(statsIn(subject)), 4);
        QCOMPARE(rounded(riderOriginHeight(statsIn(subject))), "3.4");
        QCOMPARE(statsIn(subject, {.isBaby = true}).width, 1);
        QCOMPARE(statsIn(subject, {.genomeSize = 1.2}).attackDamage, 11.5);
    }

    void speedsGrowWithTheSquareOnLandAndAreCappedElsewhere() {
        const Mobility slow{Medium::Ground, 0.2, 0.5};
        const Mobility fast{Medium::Ground, 0.4, 0.8};
        QCOMPARE(topSpeed(fast, {}, Medium::Ground), 4 * topSpeed(slow, {}, Medium::Ground));
        QCOMPARE(rounded(topSpeed(fast, {3}, Medium::Water)), "2");
        QCOMPARE(rounded(topSpeed(fast, {3, true}, Medium::Water)), "4");
        QCOMPARE(rounded(topSpeed(fast, {}, Medium::Air)), "3.14");
        QVERIFY(isCapped(fast, {}, Medium::Air) && !isCapped(slow, {}, Medium::Air));
        QCOMPARE(rounded(riddenSpeed(slow, Medium::Ground)), "8.63");
        QCOMPARE(rounded(riddenSpeed({Medium::Air, 0.2, 0.5}, Medium::Air)), "11.11");
        QCOMPARE(rounded(riddenSpeed({Medium::Air, 0.2, 0.5}, Medium::Ground)), "22.03");
    }

    void armourHasAFloorAndACeiling() {
        QCOMPARE(damageThrough(10, 0, 0), 10);
        QCOMPARE(damageThrough(10, 15, 0), 6);
        QCOMPARE(damageThrough(10, 15, 12), 4.8);
        QCOMPARE(damageThrough(100, 10, 0), 92);
        QCOMPARE(damageThrough(1, 30, 0), 0.2);
        QCOMPARE(blowsToKill({.attackDamage = 10}, {.maxHealth = 18, .armor = 15}).value(), 3);
        QVERIFY(!blowsToKill({.attackDamage = 0}, {}));
        QVERIFY(!blowsToKill({.attackDamage = 1e-300}, {}));
    }

    void whoHuntsAndFleesWhom() {
        const Menagerie zoo;
        const Stats wolf = statsIn(zoo.add("wolf", "pack_predator", ""));
        const Subject deerFile = zoo.add("deer", "skittish_herbivore", "");
        const Stats deer = statsIn(deerFile);
        QVERIFY(hunts(wolf, deer, 10) && !hunts(wolf, deer, 11) && !hunts(deer, wolf) && !hunts(wolf, wolf));
        QVERIFY(!hunts(wolf, statsIn(zoo.add("ox", "passive", "'attributes': {'max_health': 21}"))));
        QVERIFY(!hunts(wolf, statsIn(zoo.add("bird", "flying_passive", "'entity_category': 'flying'"))));
        const Stats toothless =
            statsIn(zoo.add("toothless", "'behavior': {'components': [{'type': 'ac:hunt_animals'}]}"));
        QVERIFY(!hunts(toothless, deer) && flees(deer, toothless));
        const Stats cub = statsIn(zoo.add("cub", "pack_predator", ""), {.isBaby = true});
        QVERIFY(!hunts(cub, deer) && !flees(deer, cub) && !flees(wolf, deer));
        QVERIFY(!chaseOf(wolf, deer).catches());
        QVERIFY(chaseOf(wolf, statsIn(zoo.add("cow", "skittish_herbivore",
                                              "'attributes': {'movement_speed': 0.15}")))
                    .catches());
        QVERIFY(!chaseOf(wolf, statsIn(zoo.add("fish", "passive", "'entity_category': 'aquatic'"))).canMeet);
        QCOMPARE(territoryRadius(wolf), 16);
        QCOMPARE(territoryRadius(deer), 0);
    }

    void whoFeedsItself() {
        const Menagerie zoo;
        const auto feeds = [&](const QByteArray &profile, const QByteArray &more = {}) {
            return feedsItself(statsIn(zoo.add("x", profile, more)));
        };
        QVERIFY(feeds("defensive_herbivore") && feeds("sauropod_browser") && feeds("apex_predator"));
        QVERIFY(!feeds("passive"));
        QVERIFY(!feeds("apex_predator", "'hunger': {'kill_value': 0}"));
        QVERIFY(!feeds("skittish_herbivore", "'hunger': {'decay_interval': 100}"));
        QVERIFY(!givesMeals({}, {.kind = Kind::BrowseLeaves, .hungerValue = 8, .duration = 241}));
        QCOMPARE(ticksUntilStarved({.hunger = {.starveDamage = 3}}).value(), 24000 + 7 * 200);
    }

    void comfortIsTheSumOfItsTerms() {
        const Stats herd{.width = 1, .care = {Care::Climate::Warm, Care::Social::Herd, 4, 6}};
        const Comfort comfort = comfortOf(herd, {.hunger = 0, .group = 2, .temperature = 0.5, .space = 27});
        QCOMPARE(comfort[ComfortTerm::Hunger], -30);
        QCOMPARE(comfort[ComfortTerm::Company], -10);
        QCOMPARE(comfort[ComfortTerm::Climate], -10);
        QCOMPARE(comfort[ComfortTerm::Space], -10);
        QCOMPARE(comfort.target, 10);
        QCOMPARE(comfort.worst(), ComfortTerm::Hunger);
        QCOMPARE(comfortOf(herd, {.space = 0}).target, 0);
        QCOMPARE(companyPoints(herd, 6), 10);
        QCOMPARE(companyPoints(herd, 30), -20);
        QCOMPARE(companyPoints({.care = {.social = Care::Social::Pair}}, 3), -6);
        QCOMPARE(climatePoints(Care::Climate::Warm, 0.7), 5);
        QCOMPARE(climatePoints(Care::Climate::Temperate, 1.5), 0);
        QCOMPARE(drifted(70, 20), 67);
        QCOMPARE(drifted(70, 71.5), 71.5);
    }

    void whatKeepsThemFromBreeding() {
        const Menagerie zoo;
        const auto obstacle = [&](const QByteArray &profile, const QByteArray &more) {
            return obstacleToBreeding(statsIn(zoo.add("x", profile, more)));
        };
        const QByteArray diet = "'diet': {'items': ['wheat']}";
        QCOMPARE(obstacle("passive", diet), BreedingObstacle::None);
        QCOMPARE(obstacle("passive", ""), BreedingObstacle::NoDiet);
        QCOMPARE(obstacle("aquatic_predator", diet), BreedingObstacle::NoComponent);
        QCOMPARE(obstacle("passive", diet + ", 'hybrid': {'parents': ['a', 'b']}"),
                 BreedingObstacle::Sterile);
    }
};

BESTIARY_TEST(PlayTest)
#include "play_test.moc"
