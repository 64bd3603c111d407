#include "core/games/bedrock/client/built_in.h"
#include "core/model/fitting/measure.h"
#include "core/operations/ready.h"
#include "tests/support/bedrock_mob.h"

#include <QDir>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

const Preview asBaby{{"age", "baby"}};
const Preview saddled{{"saddle", "on"}};

QString picture(const BedrockMob &mob, Qt::GlobalColor color) {
    return writeFile(mob.addOn.scratch.filePath(QString("art/%1.png").arg(int(color))), pngOf(color));
}

QByteArray skinIn(const BedrockMob &mob, const Preview &preview) {
    return testing::readFile(mob.look(preview).textureFiles.value(0));
}

QString hiddenIn(const BedrockMob &mob, const Preview &preview) {
    QStringList bones = mob.look(preview).figure.layers.value(0).hiddenBones.values();
    bones.sort();
    return bones.join(u' ');
}

QString lacks(const BedrockMob &mob) {
    QStringList ids;
    for (const Gap &gap : checklistOf(mob.subject().files, mob.subject().creature).missing())
        ids << idOf(gap.need);
    return ids.join(u' ');
}

} // namespace

class BedrockOutfitTest : public QObject {
    Q_OBJECT
private slots:
    void variantsGetGroupsLotsAndSkins() {
        const BedrockMob mob;
        VERIFY_OK(mob.apply(mob.values()->add({"@variants"}, {})));
        VERIFY_OK(mob.apply(mob.values()->add({"@variants"}, {})));
        VERIFY_OK(mob.set({"@variants", "2", "id"}, "snowy"));
        VERIFY_OK(mob.apply(mob.values()->assign({"@variants", "2", "weight"}, "2")));
        VERIFY_OK(mob.set({"@skins", "snowy"}, picture(mob, Qt::white)));
        VERIFY_OK(mob.set({"@skins", "variant_2"}, picture(mob, Qt::red)));
        QCOMPARE(mob.values()->items({"@variants"}).value(2).odds, 0.5);
        QCOMPARE(skinIn(mob, {{"variant", "variant_1"}}), pngOf(Qt::darkYellow));
        QCOMPARE(skinIn(mob, {{"variant", "variant_2"}}), pngOf(Qt::red));
        QCOMPARE(skinIn(mob, {}), pngOf(Qt::white)); // It is the likeliest to spawn.
        QCOMPARE(mob.problems(), "");

        const QString red = mob.values()->string({"@skins", "variant_2"});
        VERIFY_OK(mob.reset({"@variants", "1"}));
        QVERIFY(!QFileInfo::exists(red));
        QCOMPARE(skinIn(mob, {{"variant", "snowy"}}), pngOf(Qt::white));
        VERIFY_OK(mob.reset({"@variants", "1"}));
        VERIFY_OK(mob.reset({"@variants", "0"}));
        QCOMPARE(skinIn(mob, {}), pngOf(Qt::darkYellow));
        QCOMPARE(mob.problems(), "");
    }

    void theGamesPlainControllerGivesWayToItsOwn() {
        const BedrockMob mob({"idle", "walk"}, "grazer");
        QFile::remove(mob.renderControllers);
        mob.dress("/render_controllers", "[`controller.render.default`]");
        VERIFY_OK(mob.set({"@babySkin"}, picture(mob, Qt::cyan)));
        QCOMPARE(skinIn(mob, asBaby), pngOf(Qt::cyan));
        QCOMPARE(skinIn(mob, {}), pngOf(Qt::darkYellow));
        QCOMPARE(mob.problems(), "");
    }

    void whatAnotherEntityWearsIsLeftAlone() {
        const BedrockMob mob;
        const QString other = mob.addOn.add("pond:newt");
        const QString client = mob.resource("entity/pond_newt.entity.json");
        BedrockMob::put(client, "/minecraft:client_entity/description/render_controllers/0",
                        "`controller.render.pond.elk`");
        BedrockMob::put(client, "/minecraft:client_entity/description/textures/default",
                        "`textures/entity/pond/elk`");
        VERIFY_OK(mob.set({"@skins", "default"}, picture(mob, Qt::red)));
        VERIFY_OK(mob.set({"@babySkin"}, picture(mob, Qt::cyan)));
        QCOMPARE(skinIn(mob, {}), pngOf(Qt::red));
        QCOMPARE(skinIn(mob, asBaby), pngOf(Qt::cyan));
        QCOMPARE(testing::readFile(
                     AddOn::game().appearance().look(subjectOf(other), asBaby).textureFiles.value(0)),
                 pngOf(Qt::darkYellow));
    }

    void aBabyModelIsDrawnAtItsOwnSize() {
        const BedrockMob mob;
        const QByteArray client = testing::readFile(mob.client);
        const auto heightIn = [&](const Preview &preview) {
            return measure(mob.look(preview).figure).bounds.max.y();
        };
        QCOMPARE(heightIn(asBaby), 0.5F);
        VERIFY_OK(mob.set({"@babyModel"}, mob.art({}, 12).model));
        QCOMPARE(heightIn(asBaby), 0.75F);
        QCOMPARE(heightIn({}), 1.0F);
        VERIFY_OK(mob.set({"@babyModel"}, mob.art({}, 10).model));
        QCOMPARE(heightIn(asBaby), 0.625F);
        QCOMPARE(mob.problems(), "");
        VERIFY_OK(mob.reset({"@babyModel"}));
        QCOMPARE(heightIn(asBaby), 0.5F);
        QCOMPARE(testing::readFile(mob.client), client);
        QVERIFY(mob.addOn.listing().filter("baby").isEmpty());
        QVERIFY(!BedrockMob({"idle"}, "monster").values()->applies({"@babyModel"}));
    }

    void takingABabysLookAwayLeavesTheAuthorsMolang() {
        const BedrockMob mob;
        const QString skin = "/render_controllers/controller.render.pond.elk/textures/0";
        BedrockMob::put(mob.renderControllers, skin, "`(Texture.default)`");
        VERIFY_OK(mob.set({"@babyModel"}, mob.art({}, 8).model));
        const QString scale = "query.is_baby ? 2 : (q.health) / (20)";
        mob.dress("/scripts/scale", json::quoted(scale));
        VERIFY_OK(mob.reset({"@babyModel"}));
        QCOMPARE(valueIn(testing::readFile(mob.renderControllers), skin), "\"(Texture.default)\"");
        QVERIFY(testing::readFile(mob.client).contains(scale.toUtf8()));
    }

    void theSaddleShowsOnlyWhenItIsOn() {
        const BedrockMob mob;
        QCOMPARE(hiddenIn(mob, {}), "horn saddle");
        QCOMPARE(hiddenIn(mob, saddled), "");
        VERIFY_OK(mob.set({"@saddle"}, "horn"));
        QCOMPARE(hiddenIn(mob, {}), "horn");
        VERIFY_OK(mob.reset({"@saddle"}));
        QCOMPARE(hiddenIn(mob, {}), "");
        VERIFY_OK(mob.set({"@saddleSkin"}, picture(mob, Qt::darkRed)));
        QCOMPARE(mob.look().textureFiles.size(), 1);
        QCOMPARE(testing::readFile(mob.look(saddled).textureFiles.value(1)), pngOf(Qt::darkRed));
        QCOMPARE(mob.problems(), "");
        VERIFY_OK(mob.reset({"@saddleSkin"}));
        QCOMPARE(mob.look(saddled).textureFiles.size(), 1);
        QCOMPARE(mob.problems(), "");
        QCOMPARE(hiddenIn(BedrockMob({"idle"}, "grazer"), {}), ""); // Nothing would ever show it.
    }

    void theEggHasColoursOrAPicture() {
        const BedrockMob mob;
        const auto egg = [&] {
            return valueIn(testing::readFile(mob.client), "/minecraft:client_entity/description/spawn_egg");
        };
        VERIFY_OK(mob.set({"@egg", "base_color"}, "#112233"));
        QVERIFY(egg().contains("#112233"));
        QVERIFY(!mob.set({"@egg", "base_color"}, "red"));
        VERIFY_OK(mob.set({"@egg", "picture"}, picture(mob, Qt::red)));
        VERIFY_OK(mob.set({"@egg", "picture"}, picture(mob, Qt::blue)));
        QCOMPARE(egg(), R"({ "texture": "pond_elk_spawn_egg" })");
        QCOMPARE(testing::readFile(mob.values()->string({"@egg", "picture"})), pngOf(Qt::blue));
        QCOMPARE(mob.problems(), "");
        VERIFY_OK(mob.set({"@egg", "overlay_color"}, "#445566"));
        QVERIFY(egg().contains("#445566") && egg().contains("base_color") && !egg().contains("texture"));
        QVERIFY(mob.addOn.listing().filter("spawn_egg").isEmpty());
    }

    void aProjectWithoutItsPictureSaysWhatToDo() {
        const BedrockMob mob;
        const QString project =
            writeFile(mob.addOn.scratch.filePath("bare.bbmodel"),
                      blockbenchProject().replace(pngOf(Qt::darkGreen).toBase64(), "data:,"));
        const QString why = failureOf(mob.set({"@model"}, project));
        QVERIFY2(why.contains("“newt.png” has no picture") && why.contains("--texture"), qPrintable(why));
        VERIFY_OK(mob.apply(
            AddOn::game().authoring().importModel(mob.subject(), {project, picture(mob, Qt::red)})));
    }

    void aFlatModelsBoxIsNotTakenForModelUnits() {
        const BedrockMob mob({"idle"}, "grazer");
        BedrockMob::put(
            mob.resource("models/entity/pond_elk.geo.json"), "/minecraft:geometry/0/bones",
            "[{`name`: `body`, `cubes`: [{`origin`: [-8, 0, -8], `size`: [16, 0.25, 16], `uv`: [0, 0]}]}]");
        BedrockMob::put(mob.file, "/minecraft:entity/components/minecraft:collision_box",
                        "{`width`: 0.4, `height`: 0.4}");
        QVERIFY(!mob.problems().contains("model-units"));
    }

    void aKitOfPartsIsPutTogether() {
        Model model{.identifier = "geometry.dragon"};
        const json::Node &joints = bedrock::builtIn()["kits"][model.identifier]["joints"];
        QStringList names{"root", "neck", "wing", "wing1", "frontleg", "frontleg1", "rearleg", "rearleg1"};
        for (const json::Node &joint : joints.children)
            names << joint.key;
        for (const QString &name : std::as_const(names))
            model.bones << Bone{name, -1, {name == "root" ? 0.0F : 1.0F, 0, 0}, {}, {{2, 0, 0}}};
        bedrock::addWhatIsBuiltIn(model);
        const auto bone = [&](const char *name) {
            return *std::ranges::find(model.bones, name, &Bone::name);
        };
        QCOMPARE(model.bones.size(), names.size() + 16);
        QCOMPARE(bone("tail12").parent, 0);
        QCOMPARE(bone("rearfoot").pivot.x(), 3);
        QCOMPARE(bone("wing1").corners.front().x(), 0);
        bedrock::addWhatIsBuiltIn(model);
        QCOMPARE(model.bones.size(), names.size() + 16);
    }

    void readyFindsAndClosesEachGap() {
        const BedrockMob mob;
        QCOMPARE(lacks(mob), "");
        mob.dress("/scripts/animate", "[`look_at_target`]");
        mob.dress("/render_controllers", "[]");
        writeFile(mob.resource("texts/en_US.lang"), "item.spawn_egg.entity.pond:elk.name=Mine\n");
        QVERIFY(QDir(mob.addOn.behavior + "/spawn_rules").removeRecursively());
        QCOMPARE(lacks(mob), "drawn animates named");
        BedrockMob::put(mob.file, "/minecraft:entity/description/is_spawnable", "false");
        QCOMPARE(lacks(mob), "drawn animates named appears");
        for (int step = 0; step < 4; ++step)
            VERIFY_OK(
                mob.apply(checklistOf(mob.subject().files, mob.subject().creature).missing().value(0).fix));
        QCOMPARE(lacks(mob), "");
        QCOMPARE(mob.playing(CreatureState::Walk), "walk");
        QVERIFY(testing::readFile(mob.resource("texts/en_US.lang")).contains("=Mine"));

        mob.dress("/materials/default", "`elk_fur`");
        QCOMPARE(lacks(mob), "drawn");
        BedrockMob::put(mob.file, "/minecraft:entity/components/minecraft:projectile", "{}");
        QVERIFY(!AddOn::game().readiness()->isCreature(mob.subject()));
    }
};

BESTIARY_TEST(BedrockOutfitTest)
#include "bedrock_outfit_test.moc"
