#include "core/games/body.h"
#include "core/games/events.h"
#include "core/games/readiness.h"
#include "core/model/fitting/measure.h"
#include "tests/support/entity_pack.h"

#include <algorithm>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

const QByteArray walker =
    "'minecraft:collision_box': {'width': 1, 'height': 1.4}, 'minecraft:movement': {'value': 0.2}, "
    "'minecraft:movement.basic': {}, 'minecraft:navigation.walk': {}";

/// An entity whose changes stay in memory.
struct Draft {
    explicit Draft(const QString &file) : subject(subjectOf(file)) {}

    void apply(const ChangeSet &changes) {
        const auto outcome = applyChanges(changes, subject.files);
        VERIFY_OK(outcome);
        subject = Subject(subject.files.overlaid(*outcome), subject.creature);
    }
    void follow(const QString &recipe) { apply(values()->assign({"@recipes", recipe}, "true")); }

    std::unique_ptr<Values> values() const { return subject.game().values(subject); }
    QString at(const QString &pointer) const {
        return valueIn(subject.document->text, "/minecraft:entity" + pointer)
            .remove(u' ')
            .replace(u'"', u'\'');
    }
    QString verdict() const { return brief(subject.game().rules().check(subject)); }
    static Preview after(const QStringList &fired) {
        const Events &events = *AddOn::game().events();
        return events.withFired(events.bare(), fired);
    }
    /// Without `minecraft:`.
    QStringList componentsAfter(const QStringList &fired) const {
        QStringList names;
        for (const EventGraph::Part &part : subject.game().events()->outcome(subject, after(fired)).parts)
            names << part.name.section(u':', 1);
        return names;
    }

    /// The items that the table at `path` can give.
    QStringList itemsIn(const QString &path) const {
        QStringList items;
        const auto table = subject.files.json(subject.creature.pack.roots.first() + u'/' + path);
        for (const json::Node &pool : table->root["pools"].children) {
            const json::Node &entry = pool["entries"]["0"];
            items += entry["type"].string == u"item" ? QStringList{entry["name"].string}
                                                     : itemsIn(entry["name"].string);
        }
        return items;
    }
    QString dropsAfter(const QStringList &fired) const {
        for (const EventGraph::Part &part : subject.game().events()->outcome(subject, after(fired)).parts) {
            if (part.name == u"minecraft:loot")
                return itemsIn(subject.document->nearest(part.address)["table"].string).join(u' ');
        }
        return "no table";
    }

    Subject subject;
};

const QString spawned = "minecraft:entity_spawned";
const QString born = "minecraft:entity_born";

} // namespace

class BedrockRecipesTest : public QObject {
    Q_OBJECT
private slots:
    void theyFitTogetherInAnyOrder_data() {
        QTest::addColumn<QStringList>("order");
        QTest::addColumn<QByteArray>("format");
        QStringList order{"breeds", "fights", "rideable", "tameable"};
        for (int index = 0; index == 0 || std::ranges::next_permutation(order).found; ++index)
            QTest::addRow("%s", qPrintable(order.join(u' ')))
                << order << QByteArray(index % 2 ? "1.20.0" : "1.26.40");
    }
    void theyFitTogetherInAnyOrder() {
        QFETCH(QStringList, order);
        QFETCH(QByteArray, format);
        const EntityPack pack("'components': {" + walker + '}', format);
        Draft draft(pack.file);
        for (const QString &recipe : order + QStringList{"sits", "ranged"}) {
            draft.follow(recipe);
            QVERIFY(draft.values()->flag({"@recipes", recipe}));
            QCOMPARE(draft.verdict(), "");
        }
        const QStringList wild = draft.componentsAfter({spawned});
        QVERIFY(wild.contains("tameable") && wild.contains("breedable") && !wild.contains("sittable"));
        const QStringList young = draft.componentsAfter({born});
        QVERIFY(young.contains("is_baby") && young.contains("tameable") && !young.contains("breedable"));
        const QStringList mount = draft.componentsAfter({born, "grow_up", "on_tame", "on_saddled"});
        for (const char *has : {"is_tamed", "sittable", "rideable", "input_ground_controlled", "breedable",
                                "behavior.owner_hurt_target"})
            QVERIFY2(mount.contains(has), has);
        QVERIFY(!mount.contains("tameable") && !mount.contains("is_baby"));
        QCOMPARE(draft.at("/components/minecraft:interact").count("minecraft:is_tamed"), 1);
        QVERIFY(draft.at("/events/" + born).contains("'trigger':'on_tame'"));
        QCOMPARE(draft.at("/component_groups/adult/minecraft:breedable/require_tame"), "true");
    }

    void whatTheEntityHasIsKept() {
        const EntityPack pack(
            "'components': {" + walker +
            ", 'minecraft:scale': {'value': 2}, 'minecraft:behavior.random_stroll': {'priority': 2}, "
            "'minecraft:behavior.nearest_attackable_target': {'priority': 1}}, 'component_groups': {'wild': "
            "{'minecraft:variant': {'value': 1}}}, 'events': {'minecraft:entity_spawned': {'randomize': [ // "
            "dice\n"
            "{'add': {'component_groups': 'wild'}}]}}");
        Draft draft(pack.file);
        draft.follow("breeds");
        draft.follow("tameable");
        QCOMPARE(draft.verdict(), "");
        QVERIFY(draft.subject.document->text.contains("// dice"));
        QCOMPARE(draft.at("/component_groups/wild"), "{'minecraft:variant':{'value':1}}");
        QVERIFY(draft.componentsAfter({spawned}).contains("variant") &&
                draft.componentsAfter({born}).contains("variant"));
        QVERIFY(draft.componentsAfter({spawned}).contains("behavior.nearest_attackable_target"));
        QVERIFY(!draft.componentsAfter({spawned, "on_tame"}).contains("behavior.nearest_attackable_target"));
        QCOMPARE(draft.at("/component_groups/tame/minecraft:behavior.follow_owner/priority"), "1");
        const Body &body = AddOn::game().body();
        QCOMPARE(body.shape(draft.subject, Draft::after({born}))->scale, 1);
        QCOMPARE(body.shape(draft.subject, Draft::after({born, "grow_up"}))->scale, 2);
        QVERIFY(draft.values()->assign({"@recipes", "breeds"}, "true").changes.isEmpty());
        QVERIFY(!draft.values()->assign({"@recipes", "breeds"}, "false").refusal.isEmpty());
    }

    void aTameOneDoesNotHuntByAGoalInAGroup() {
        const EntityPack pack(
            "'components': {" + walker +
            "}, 'component_groups': {'grown': {'minecraft:behavior.nearest_attackable_target': "
            "{'entity_types': [{'filters': {'test': 'is_baby'}}, {'max_dist': 4}, "
            "{'filters': [{'test': 'is_baby'}]}]}}}");
        Draft draft(pack.file);
        draft.follow("tameable");
        const QString prey =
            "/component_groups/grown/minecraft:behavior.nearest_attackable_target/entity_types";
        QCOMPARE(draft.at(prey + "/0/filters/all_of/0/test"), "'is_baby'");
        for (const char *test : {"/0/filters/all_of/1", "/1/filters", "/2/filters/1"}) {
            QCOMPARE(draft.at(prey + test + "/operator"), "'not'");
            QCOMPARE(draft.at(prey + test + "/value"), "'minecraft:is_tamed'");
        }
    }

    void oneThatFightsBackNoLongerFleesABlow() {
        const EntityPack pack("'components': {" + walker + ", 'minecraft:behavior.panic': {'priority': 1}}");
        Draft draft(pack.file);
        draft.follow("fights");
        QVERIFY(draft.at("/components/minecraft:behavior.panic/damage_sources").contains("'fire'"));
    }

    void aMountsSeatIsOnItsBackAndCanBeDragged() {
        const AddOn addOn;
        Draft draft(addOn.add("pond:newt", "mount"));
        const Body &body = AddOn::game().body();
        const auto shape = body.shape(draft.subject, {});
        QCOMPARE(shape->seats.size(), 1);
        const Figure figure = AddOn::game().appearance().look(draft.subject, {}).figure;
        const Box back = measure(figure, idleMoment(figure.clips)).bones.value("body");
        const QVector3D seat = shape->seats.first().position;
        QVERIFY(std::abs(seat.y() - back.max.y()) < 0.02F && seat.z() > back.min.z() &&
                seat.z() < back.max.z());
        QVERIFY(body.shape(draft.subject, Draft::after({spawned}))->seats.isEmpty());

        const Handle forward = shape->handles.last();
        draft.apply(body.drag(draft.subject, {}, forward.id, forward.value + 0.5));
        QVERIFY(
            (body.shape(draft.subject, {})->seats.first().position - seat - 0.5F * forward.axis).length() <
            1e-3F);
        QVERIFY(
            testing::readFile(addOn.resources + "/texts/en_US.lang").contains("action.hint.exit.pond:newt="));
    }

    void theSaddleComesBackAndTheRestStays() {
        const EntityPack pack("'components': {" + walker +
                              ", 'minecraft:loot': {'table': 'loot_tables/meat.json'}, 'minecraft:rideable': "
                              "{'family_types': ['zombie']}}");
        pack.write("loot_tables/meat.json",
                   "{'pools': [{'rolls': 1, 'entries': [{'type': 'item', 'name': 'minecraft:beef'}]}]}");
        Draft draft(pack.file);
        draft.follow("rideable");
        QCOMPARE(draft.verdict(), "");
        QCOMPARE(draft.dropsAfter({spawned}), "minecraft:beef");
        QCOMPARE(draft.dropsAfter({spawned, "on_saddled"}), "minecraft:beef minecraft:saddle");

        const QString shearing = "/components/minecraft:interact/interactions/1";
        QVERIFY(draft.at(shearing + "/on_interact/filters").contains("minecraft:shears"));
        QCOMPARE(draft.at(shearing + "/on_interact/event"), "'on_unsaddled'");
        QCOMPARE(draft.itemsIn(draft.at(shearing + "/spawn_items/table").remove(u'\'')),
                 QStringList{"minecraft:saddle"});
        const QStringList shorn{spawned, "on_saddled", "on_unsaddled"};
        QCOMPARE(draft.dropsAfter(shorn), "minecraft:beef");
        QVERIFY(!draft.componentsAfter(shorn).contains("is_saddled"));
        QVERIFY(draft.componentsAfter(shorn).contains("rideable"));
        QCOMPARE(draft.at("/component_groups/unsaddled/minecraft:rideable"), "{'family_types':['zombie']}");
    }

    void aMountsLaterDropsComeWithItsSaddleToo() {
        const AddOn addOn;
        Draft draft(addOn.add("pond:newt", "mount"));
        QVERIFY(AddOn::game().readiness()->gap(draft.subject, Need::Drops));
        draft.apply(draft.values()->add({"@loot", "0", "pools"}, "leather"));
        QVERIFY(!AddOn::game().readiness()->gap(draft.subject, Need::Drops));
        QCOMPARE(draft.dropsAfter({spawned}), "minecraft:leather");
        QCOMPARE(draft.dropsAfter({spawned, "on_saddled"}), "minecraft:leather minecraft:saddle");
    }

    void theSaddlesTableFollowsTheOneThatItIncludes() {
        const EntityPack pack("'components': {" + walker +
                              ", 'minecraft:loot': {'table': 'loot_tables/entities/cow.json'}}");
        Draft draft(pack.file);
        draft.follow("rideable");
        draft.apply(draft.values()->add({"@loot", "0", "pools"}, "bone"));
        QCOMPARE(draft.dropsAfter({spawned}), "minecraft:bone");
        QCOMPARE(draft.dropsAfter({spawned, "on_saddled"}), "minecraft:bone minecraft:saddle");
    }

    void aMountThatComesWithANewAddOnFindsItsTables() {
        const AddOn addOn;
        // While it is being made, an add-on goes by the folder around its halves.
        const Snapshot files = addOn.open().files;
        const auto changes = AddOn::game().authoring().create(files, {&AddOn::game(), {addOn.folder}},
                                                              {"pond:newt", {}, "mount"});
        VERIFY_OK(changes);
        VERIFY_OK(commit(*changes, files));
        const Draft draft(changes->changes.first().file);
        QCOMPARE(draft.dropsAfter({spawned, "on_saddled"}), "minecraft:saddle");
    }

    void aFlyerAndASwimmerAreSteeredOffTheGround() {
        const AddOn addOn;
        for (const QString start : {"flyer", "swimmer"}) {
            Draft draft(addOn.add("pond:" + start, start));
            draft.follow("rideable");
            QVERIFY(draft.componentsAfter({spawned, "on_saddled"}).contains("free_camera_controlled"));
        }
    }

    void aSeatWithoutAPositionGetsOne() {
        const EntityPack pack("'components': {'minecraft:rideable': {'seats': {}}}");
        Draft draft(pack.file);
        const Body &body = AddOn::game().body();
        draft.apply(body.drag(draft.subject, {}, body.shape(draft.subject, {})->handles.last().id, 0.5));
        QCOMPARE(draft.at("/components/minecraft:rideable/seats"), "{'position':[0,0,0.5]}");
    }

    void aNewCreatureSpawnsWhereItLives() {
        const AddOn addOn;
        for (const auto &[start, population] :
             {std::pair("pet", "animal"), {"monster", "monster"}, {"swimmer", "water_animal"}}) {
            const Draft draft(addOn.add(QString("pond:") + start, start));
            QCOMPARE(draft.values()->string(
                         {"@spawn", "minecraft:spawn_rules", "description", "population_control"}),
                     population);
            QCOMPARE(draft.values()->items({"@spawn", "minecraft:spawn_rules", "conditions"}).size(), 1);
        }
    }

    void mojangsEntitiesTakeEveryRecipe() {
        REQUIRE_SHARED();
        const QTemporaryDir scratch;
        const QString pack =
            copyFolder(sharedPath("corpus/bedrock/vanilla/behavior_pack"), scratch.filePath("pack"));
        for (const QString name : {"cat", "pig", "creeper", "blaze", "horse", "bat"}) {
            Draft draft(pack + "/entities/" + name + ".json");
            const auto warnings = [&] {
                return countOf(AddOn::game().rules().check(draft.subject), Severity::Warning);
            };
            const qsizetype before = warnings();
            for (const QString recipe : {"rideable", "sits", "breeds", "fights", "ranged"})
                draft.follow(recipe);
            QVERIFY2(warnings() == before, qPrintable(name + ": " + draft.verdict()));
        }
    }
};

BESTIARY_TEST(BedrockRecipesTest)
#include "bedrock_recipes_test.moc"
