#include "core/games/links/removal.h"
#include "core/model/fitting/measure.h"
#include "core/operations/build_scene.h"
#include "core/operations/export.h"
#include "tests/support/blockbench.h"
#include "tests/support/sample_pack.h"

using namespace bestiary;
using namespace bestiary::testing;

namespace {

const json::Pointer description{"minecraft:client_entity", "description"};

Contents contentsOf(const QString &root) {
    Contents all;
    for (const QString &file : Source::open(root)->files(root))
        all.insert(file, testing::readFile(file));
    return all;
}

/// The files that differ from `before`, without those that are new.
QStringList alteredSince(const Contents &before) {
    QStringList names;
    for (const auto &[file, content] : before.asKeyValueRange()) {
        if (testing::readFile(file) != content)
            names << fileNameOf(file);
    }
    return names;
}

QImage skinOf(const QString &file, const QString &variant) {
    return buildScene(subjectOf(file), {{"variant", variant}})
        .scene.mainActor()
        .figure.layers.value(0)
        .texture;
}

Result<> change(const QString &file, const std::function<ChangeSet(const Values &)> &make) {
    const Subject subject = subjectOf(file);
    return commit(make(*subject.game().values(subject)), subject.files);
}

Result<> assign(const QString &file, const json::Pointer &address, const QByteArray &value) {
    return change(file, [&](const Values &values) { return values.assign(address, value); });
}

Result<> add(const QString &file, const json::Pointer &address, const QString &choice) {
    return change(file, [&](const Values &values) { return values.add(address, choice); });
}

Result<> create(const SamplePack &pack, const QString &model) {
    const Subject any = subjectOf(pack.species());
    const auto changes = any.game().authoring().create(any.files, any.creature.pack,
                                                       {"valley:newt", "Newt", "grazer", {model}});
    return changes ? commit(*changes, any.files) : changes.failure();
}

/// A second species that borrows the hornback's look and loot table.
void addBorrower(const SamplePack &pack) {
    writeFile(pack.species("twin"), testing::readFile(pack.species()));
    writeFile(pack.asset("species/twin.json"), R"({"client_entity": "valley:hornback"})");
    edit(pack.path("assets/valley/lang/en_us.json"), json::Set{{"species.valley.twin"}, "\"Twin\""});
}

} // namespace

class AuthoringTest : public QObject {
    Q_OBJECT
private slots:
    void aProjectBecomesACleanCreature() {
        const SamplePack pack;
        VERIFY_OK(create(pack, writeFile(pack.scratch.filePath("newt.bbmodel"), blockbenchProject())));
        QCOMPARE(brief(problemsOf(pack.root)), "");
        const Scene scene = buildScene(subjectOf(pack.species("newt")), {}).scene;
        QCOMPARE(measure(scene.mainActor().figure).bounds.size(), QVector3D(0.75, 1, 1.375));
        QVERIFY(scene.mainActor().hitbox->eyeHeight > 0.625F && scene.mainActor().hitbox->eyeHeight < 1);
        QCOMPARE(scene.mainActor().figure.clips.size(), 3);
        const QByteArray controller =
            testing::readFile(pack.asset("animation_controllers/newt.controller.json"));
        for (const QString state : {"idle", "walk", "attack"})
            QCOMPARE(valueIn(controller, "/animation_controllers/controller.animation.valley.newt/states/" +
                                             state + "/animations/0"),
                     u'"' + state + u'"');
    }

    void importingDressesABareSpeciesAndKeepsItsHitbox() {
        const SamplePack pack;
        VERIFY_OK(create(pack, {}));
        const QByteArray gameplay = testing::readFile(pack.species("newt"));
        QCOMPARE(brief(problemsOf(pack.root)), "warning no-appearance");
        VERIFY_OK(assign(pack.species("newt"), {"@model"},
                         json::quoted(writeFile(pack.scratch.filePath("a.bbmodel"), blockbenchProject()))));
        QVERIFY(!skinOf(pack.species("newt"), "default").isNull());
        QCOMPARE(testing::readFile(pack.species("newt")), gameplay);
    }

    void whatTheGameCannotDrawIsRefused() {
        const SamplePack pack;
        const Contents before = contentsOf(pack.root);
        QVERIFY(failureOf(create(pack, writeFile(pack.scratch.filePath("a.obj"), "v 0 0 0\n")))
                    .contains("a.obj"));
        QCOMPARE(contentsOf(pack.root), before);
    }

    void aNewCreatureLeavesFilesOfItsNameAlone() {
        const SamplePack pack;
        const QString mine = writeFile(pack.path("assets/valley/textures/entity/newt.png"), "mine");
        VERIFY_OK(create(pack, writeFile(pack.scratch.filePath("a.bbmodel"), blockbenchProject())));
        QCOMPARE(testing::readFile(mine), "mine");
        QVERIFY(!skinOf(pack.species("newt"), "default").isNull());
    }

    void updatingKeepsGameplayControllerAndOtherSkins() {
        const SamplePack pack;
        const QString project = writeFile(pack.scratch.filePath("art/newt.bbmodel"), blockbenchProject());
        VERIFY_OK(create(pack, project));
        const QString newt = pack.species("newt");
        edit(newt, json::Set{{"variants"}, R"([{"id": "default"}, {"id": "red"}])"});
        VERIFY_OK(assign(newt, {"@skins", "red"},
                         json::quoted(writeFile(pack.scratch.filePath("red.png"), pngOf(Qt::red)))));
        QCOMPARE(valueIn(testing::readFile(pack.path("pack.mcmeta")), "/bestiary/sources/valley:newt/model"),
                 "\"../art/newt.bbmodel\"");
        const auto stale = [&] {
            return staleModels(subjectOf(newt).files, subjectOf(newt).creature.pack).size();
        };
        QCOMPARE(stale(), 0);

        writeFile(project, blockbenchProject(32));
        QCOMPARE(stale(), 1);
        const Contents before = contentsOf(pack.root);
        VERIFY_OK(assign(newt, {"@model"}, json::quoted(project)));
        QCOMPARE(stale(), 0);
        QStringList altered = alteredSince(before);
        altered.removeAll("newt.animation.json");
        QCOMPARE(altered, QStringList({"newt.geo.json", "pack.mcmeta"}));
        QCOMPARE(skinOf(newt, "red").pixelColor(0, 0), QColor(Qt::red));
    }

    void renameCarriesFilesAndReferences_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("file");
        QTest::newRow("same namespace") << "ram" << "data/valley/ancientcreature/species/ram.json";
        QTest::newRow("another namespace")
            << "hills:big/ram" << "data/hills/ancientcreature/species/big/ram.json";
    }
    void renameCarriesFilesAndReferences() {
        QFETCH(QString, id);
        QFETCH(QString, file);
        for (const bool shared : {false, true}) {
            const SamplePack pack;
            edit(pack.species("sky_glider"),
                 json::Set{{"hybrid", "parents"}, R"(["valley:hornback", "smilodon"])"});
            if (shared)
                addBorrower(pack);
            const QImage ember = skinOf(pack.species(), "ember");
            const Subject old = subjectOf(pack.species());
            VERIFY_OK(commit(*old.game().authoring().rename(old, {id}), old.files));
            QCOMPARE(brief(problemsOf(pack.root)), "");
            QCOMPARE(skinOf(pack.path(file), "ember"), ember);
            QCOMPARE(old.game().layout().nameOf(subjectOf(pack.path(file)).files,
                                                subjectOf(pack.path(file)).creature),
                     "Hornback");
            QCOMPARE(contentsOf(pack.root).keys().filter("hornback").isEmpty(), !shared);
            if (shared)
                QCOMPARE(skinOf(pack.species("twin"), "ember"), ember);
        }
    }

    void updatingFromTheModelKeepsAnotherVariantsSkin() {
        const SamplePack pack;
        const QImage ember = skinOf(pack.species(), "ember");
        Subject subject = subjectOf(pack.species());
        VERIFY_OK(
            commit(subject.game().values(subject)->edit({}, json::Swap{{"variants", "0"}, {"variants", "1"}}),
                   subject.files));
        subject = subjectOf(pack.species());
        const QString project = writeFile(pack.scratch.filePath("a.bbmodel"), blockbenchProject());
        const ChangeSet update = subject.game().authoring().importModel(subject, {project});
        VERIFY_OK(commit(update, subject.files));
        QCOMPARE(skinOf(pack.species(), "ember"), ember);
    }

    void aClipRenamedInTheProjectBringsANoteOnTheOldOne() {
        const SamplePack pack;
        const Subject subject = subjectOf(pack.species());
        const auto notesFor = [&](const QByteArray &bytes) {
            const QString project = writeFile(pack.scratch.filePath("a.bbmodel"), bytes);
            const QList<Text> notes = subject.game().authoring().importModel(subject, {project}).notes;
            return Text::joined({notes.begin(), notes.end()}, " ").untranslated();
        };
        QVERIFY(!notesFor(blockbenchProject()).contains("not in the model"));
        QVERIFY(notesFor(blockbenchProject().replace("newt.walk", "newt.stroll")).contains("walk"));
    }

    void theFirstVariantThatIsAddedLeavesTheUsualOne() {
        const SamplePack pack;
        edit(pack.species(), json::Remove{{"variants"}});
        const Subject subject = subjectOf(pack.species());
        VERIFY_OK(commit(subject.game().values(subject)->add({"variants"}, {}), subject.files));
        const QByteArray text = testing::readFile(pack.species());
        QCOMPARE(valueIn(text, "/variants/0/id"), "\"default\"");
        QCOMPARE(valueIn(text, "/variants/1/id"), "\"variant_2\"");
    }

    void aDuplicateSharesNothing() {
        const SamplePack pack;
        const Contents before = contentsOf(pack.root);
        const Subject original = subjectOf(pack.species());
        VERIFY_OK(
            commit(*original.game().authoring().duplicate(original, {"valley:ram", "Ram"}), original.files));
        QCOMPARE(alteredSince(before), QStringList({"en_us.json", "sounds.json"}));
        const Subject hornback = subjectOf(pack.species());
        VERIFY_OK(commit(removal(hornback), hornback.files));
        for (const QString &file : before.keys().filter("hornback"))
            QFile::remove(file);
        QCOMPARE(brief(problemsOf(pack.root)), "");
        QVERIFY(!skinOf(pack.species("ram"), "ember").isNull());
        QVERIFY(!testing::readFile(pack.asset("entity/ram.entity.json")).contains("hornback"));
    }

    void aVariantsSkinShowsThroughAControllerWithOnlyOne() {
        const SamplePack pack;
        const json::Pointer controller{"render_controllers", "controller.render.valley.hornback"};
        const QString file = pack.asset("render_controllers/hornback.render_controllers.json");
        edit(file, json::Set{controller / "textures" / "0", json::quoted("Texture.default")});
        edit(file, json::Remove{controller / "arrays"});
        const auto skinOf = [&](const QString &variant) {
            const Subject species = subjectOf(pack.species());
            return testing::readFile(
                species.game().appearance().look(species, {{"variant", variant}}).textureFiles.value(0));
        };
        const QByteArray usual = skinOf("default");
        const Subject species = subjectOf(pack.species());
        const QString picture = writeFile(pack.scratch.filePath("red.png"), pngOf(Qt::red));
        VERIFY_OK(commit(species.game().values(species)->assign({"@skins", "ember"}, json::quoted(picture)),
                         species.files));
        QCOMPARE(QImage::fromData(skinOf("ember")).pixelColor(0, 0), QColor(Qt::red));
        QCOMPARE(skinOf("default"), usual);
    }

    void reorderingVariantsKeepsTheirSkins() {
        for (const bool controllerIsShared : {false, true}) {
            const SamplePack pack;
            if (controllerIsShared)
                edit(pack.asset("entity/sky_glider.entity.json"),
                     json::Set{description / "render_controllers",
                               R"(["controller.render.valley.hornback"])"});
            const Contents before = contentsOf(pack.root);
            const QImage ember = skinOf(pack.species(), "ember");
            VERIFY_OK(change(pack.species(), [](const Values &values) {
                return values.edit({}, json::Swap{{"variants", "0"}, {"variants", "1"}});
            }));
            QCOMPARE(skinOf(pack.species(), "ember"), ember);
            VERIFY_OK(
                change(pack.species(), [](const Values &values) { return values.reset({"variants", "1"}); }));
            QCOMPARE(skinOf(pack.species(), "ember"), ember);
            QCOMPARE(alteredSince(before).contains("hornback.render_controllers.json"), !controllerIsShared);
        }
    }

    void aRenamedVariantKeepsItsSkin() {
        const SamplePack pack;
        const QString glider = pack.species("sky_glider");
        const QImage frost = skinOf(glider, "frost");
        for (const char *typed : {"", "I", "Ice"})
            VERIFY_OK(assign(glider, {"variants", "1", "id"}, json::quoted(typed)));
        QCOMPARE(skinOf(glider, "Ice"), frost);
        QCOMPARE(brief(problemsOf(pack.root)), "");
    }

    void dropsAndBiomesAreChecked() {
        const SamplePack pack;
        VERIFY_OK(assign(pack.species(), {"@drops", "0", "item"}, "\"minecraft:beaf\""));
        VERIFY_OK(add(pack.species(), {"@biomes"}, "minecraft:dessert"));
        QCOMPARE(brief(problemsOf(pack.root)),
                 "error unknown-id /pools/0/entries/0/name; warning unknown-id /values/1");
    }

    void missingThingsHaveFixes() {
        const SamplePack pack;
        for (const char *name : {"hornback", "sky_glider"})
            edit(pack.species(name), json::Set{{"variants", "-"}, R"({"id": "albino"})"});
        edit(pack.species("reef_lurker"), json::Set{{"loot_table"}, "\"valley:entities/something_else\""});
        edit(pack.path("assets/valley/lang/en_us.json"), json::Remove{{"species.valley.dune_strider"}});
        edit(pack.asset("entity/dune_strider.entity.json"),
             json::Set{description / "textures" / "dusk", "\"textures/entity/dune_stridr_dusk\""});
        edit(pack.asset("entity/reef_lurker.entity.json"),
             json::Set{description / "geometry" / "default", "\"geometry.gone\""});
        edit(pack.asset("entity/reef_lurker.entity.json"),
             json::Set{description / "textures" / "kelp", "\"textures/entity/gone\""});
        edit(pack.species("reef_lurker"),
             json::Set{{"diet", "items"}, R"(["minecraft:cod", "minecraft:nothing_of_the_kind"])"});
        for (qsizetype left = 8; left > 0; --left) {
            const Diagnostics problems = problemsOf(pack.root);
            QVERIFY2(problems.size() == left, qPrintable(brief(problems)));
            VERIFY_OK(commit(problems.first().fix, subjectOf(pack.species()).files));
        }
        QCOMPARE(brief(problemsOf(pack.root)), "");
    }

    void dropsLeaveTheRestOfTheTable() {
        const SamplePack pack;
        const QString table = pack.path("data/valley/loot_table/entities/hornback.json");
        edit(table, json::Set{{"pools", "0", "entries", "0", "functions"},
                              R"([{"function": "minecraft:furnace_smelt"}])"});
        const QString secondPool = valueIn(testing::readFile(table), "/pools/1");
        for (const auto &[key, value] :
             {std::pair("looting", "2"), {"max", "4"}, {"min", "2"}, {"chance", "0.5"}})
            VERIFY_OK(assign(pack.species(), {"@drops", "0", key}, value));
        VERIFY_OK(add(pack.species(), {"@drops"}, "minecraft:egg"));
        const auto values = subjectOf(pack.species()).game().values(subjectOf(pack.species()));
        QCOMPARE(values->at({"@drops", "0"}).source(),
                 R"({"item":"minecraft:beef","min":2,"max":4,"chance":0.5,"looting":2})");
        QCOMPARE(values->string({"@drops", "3", "item"}), "minecraft:egg");
        QCOMPARE(valueIn(testing::readFile(table), "/pools/0/entries/0/functions/1/function"),
                 "\"minecraft:furnace_smelt\"");
        QCOMPARE(valueIn(testing::readFile(table), "/pools/1"), secondPool);
    }

    void sharedFilesAreCopiedOrLeftAlone() {
        const SamplePack pack;
        addBorrower(pack);
        const Contents before = contentsOf(pack.root);
        VERIFY_OK(add(pack.species("twin"), {"@drops"}, "minecraft:egg"));
        QVERIFY(failureOf(assign(pack.species("twin"), {"@skins", "ember"},
                                 json::quoted(writeFile(pack.scratch.filePath("a.png"), pngOf(Qt::red)))))
                    .contains("Hornback"));
        QCOMPARE(alteredSince(before), QStringList{"twin.json"});
        QCOMPARE(valueIn(testing::readFile(pack.species("twin")), "/loot_table"), "\"valley:entities/twin\"");
    }

    void pickingBiomesWritesTheirTag() {
        const SamplePack pack;
        edit(pack.species(), json::Remove{{"spawn"}});
        for (const char *biome : {"minecraft:desert", "minecraft:taiga"})
            VERIFY_OK(add(pack.species(), {"@biomes"}, biome));
        QCOMPARE(valueIn(testing::readFile(pack.species()), "/spawn/biomes"), "\"#valley:spawns_hornback\"");
        QCOMPARE(valueIn(testing::readFile(pack.path("data/valley/tags/worldgen/biome/spawns_hornback.json")),
                         "/values"),
                 R"(["minecraft:desert", "minecraft:taiga"])");
        QCOMPARE(brief(problemsOf(pack.root)), "");
    }
};

BESTIARY_TEST(AuthoringTest)
#include "authoring_test.moc"
