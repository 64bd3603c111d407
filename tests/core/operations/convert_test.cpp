#include "core/games/animator.h"
#include "core/games/registry/registry.h"
#include "core/games/voices.h"
#include "core/model/animation/pose.h"
#include "core/model/fitting/measure.h"
#include "core/operations/build_scene.h"
#include "core/operations/convert.h"
#include "tests/support/blockbench.h"
#include "tests/support/sample_pack.h"

#include <QDir>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

/// JSON with ` for ", which keeps it readable here.
QByteArray jsonOf(QByteArray text) {
    return text.replace('`', '"');
}

/// The sample pack, and an add-on beside it.
struct Rig : SamplePack {
    Result<Conversion> plan(const QString &file) const {
        return planConversion(subjectOf(file), *findGame("bedrock"), addOn);
    }

    Conversion convert(const QString &file) const {
        const auto conversion = plan(file);
        const auto written = conversion ? writeFiles(conversion->files) : conversion.failure();
        if (!written || !conversion->errors.isEmpty())
            qFatal("%s", qPrintable(written ? brief(conversion->errors) : failureOf(written)));
        return *conversion;
    }

    QString entity(const QString &name = "hornback") const {
        return addOn + "/behavior_pack/entities/" + name + ".json";
    }
    QString notes() const { return addOn + "/behavior_pack/bestiary.json"; }
    QString at(const QString &pointer, const QString &name = "hornback") const {
        return valueIn(testing::readFile(entity(name)), "/minecraft:entity" + pointer).remove(u'"');
    }
    QString complaints() const {
        Diagnostics problems = problemsOf(addOn);
        problems.removeIf([](const Diagnostic &problem) { return problem.severity == Severity::Hint; });
        return brief(problems);
    }

    QString addOn = scratch.filePath("addon");
};

QString said(const Conversion &conversion, Finding::Fidelity fidelity) {
    QStringList lines;
    for (const Finding &finding : conversion.findings) {
        if (finding.fidelity == fidelity)
            lines << finding.topic.untranslated() + ": " + finding.detail.untranslated();
    }
    return lines.join(u'\n');
}

/// Where two figures differ in any vertex's place or texel, at rest or in any animation; empty if nowhere.
QString differenceOf(const Figure &a, const Figure &b) {
    const qsizetype added = std::ranges::count(b.clips, QString("look_at_target"), &Clip::name);
    if (a.model->vertices.size() != b.model->vertices.size() || a.clips.size() + added != b.clips.size())
        return "the number of vertices or clips";
    QList<std::pair<Moment, Moment>> moments{{}};
    for (const Clip &clip : a.clips) {
        const auto converted = std::ranges::find(b.clips, clip.name, &Clip::name)->animation;
        // The games take the slope at the ends of a loop differently, whatever the keys.
        const auto original = std::make_shared<Animation>(*clip.animation);
        original->curvesWrap = converted->curvesWrap;
        for (const double time : {0.0, 0.3, 0.7})
            moments.append({{original, time}, {converted, time}});
    }
    for (const auto &[first, second] : moments) {
        const Pose before = poseOf(a, first);
        const Pose after = poseOf(b, second);
        for (size_t index = 0; index < a.model->vertices.size(); ++index) {
            const Vertex &one = a.model->vertices[index];
            const Vertex &other = b.model->vertices[index];
            if ((before[size_t(one.bone)].map(one.position) - after[size_t(other.bone)].map(other.position))
                        .length() > 1e-3 ||
                (one.uv - other.uv).length() > 1e-3)
                return a.model->bones[one.bone].name + u' ' +
                       (first.animation ? first.animation->name : "at rest");
        }
    }
    return {};
}

} // namespace

class ConvertTest : public QObject {
    Q_OBJECT
private slots:
    void everySampleLooksTheSameAndChecksClean() {
        const Rig rig;
        for (const QString name : {"hornback", "dune_strider", "reef_lurker", "sky_glider"}) {
            rig.convert(rig.species(name));
            for (const char *age : {"adult", "baby"}) {
                const Scene before = buildScene(subjectOf(rig.species(name)), {{"age", age}}).scene;
                const Scene after = buildScene(subjectOf(rig.entity(name)), {{"age", age}}).scene;
                QCOMPARE(differenceOf(before.mainActor().figure, after.mainActor().figure), "");
                QCOMPARE(after.mainActor().figure.layers.first().texture,
                         before.mainActor().figure.layers.first().texture);
                QVERIFY((after.mainActor().hitbox.value_or(Hitbox()).box.max -
                         before.mainActor().hitbox.value_or(Hitbox()).box.max)
                            .length() < 1e-4);
            }
        }
        QCOMPARE(rig.complaints(), "");
    }

    void variantsAndSaddlesKeepTheirSkins() {
        const Rig rig;
        rig.convert(rig.species());
        const Figure before = buildScene(subjectOf(rig.species()), {{"variant", "ember"}, {"saddle", "on"}})
                                  .scene.mainActor()
                                  .figure;
        const Figure after =
            buildScene(subjectOf(rig.entity()), {{"groups", "valley:variant_ember\nvalley:saddled"}})
                .scene.mainActor()
                .figure;
        QCOMPARE(after.layers.size(), 2);
        for (const int layer : {0, 1})
            QVERIFY(after.layers[layer].texture == before.layers[layer].texture &&
                    after.layers[layer].hiddenBones.isEmpty());
        QCOMPARE(buildScene(subjectOf(rig.entity()), {}).scene.mainActor().figure.layers.first().hiddenBones,
                 QSet<QString>{"saddle"});
        QCOMPARE(rig.at("/events/minecraft:entity_spawned/sequence/1/randomize/1/weight"), "25");
    }

    void gameplayGoesOver() {
        const Rig rig;
        edit(rig.species(),
             json::Set{{"diet", "items"}, jsonOf("[`melon`, `mod:kibble`, `minecraft:wheat`]")});
        const Conversion conversion = rig.convert(rig.species());
        QCOMPARE(rig.at("/components/minecraft:health"), "{ value: 56, max: 56 }");
        QCOMPARE(rig.at("/components/minecraft:attack/damage"), "7");
        QCOMPARE(rig.at("/components/minecraft:damage_sensor/triggers/0/damage_multiplier"), "0.84");
        QCOMPARE(rig.at("/components/minecraft:behavior.ram_attack/ram_speed"), "1.6");
        QCOMPARE(rig.at("/components/minecraft:behavior.tempt/priority"), "4");
        QCOMPARE(rig.at("/components/minecraft:ambient_sound_interval/value"), "14");
        QCOMPARE(rig.at("/component_groups/valley:baby/minecraft:ageable/duration"), "1500");
        QCOMPARE(rig.at("/component_groups/valley:adult/minecraft:breedable/breed_items"),
                 "[minecraft:melon_block, minecraft:wheat]");
        QCOMPARE(rig.at("/component_groups/valley:adult/minecraft:behavior.nearest_attackable_target/"
                        "entity_types/1/filters/value"),
                 "monster");
        QCOMPARE(valueIn(testing::readFile(rig.addOn + "/resource_pack/sounds.json"),
                         "/entity_sounds/entities/valley:hornback/events/attack"),
                 jsonOf("`mob.ravager.bite`"));
        QVERIFY(testing::readFile(rig.addOn + "/resource_pack/texts/en_US.lang")
                    .contains("entity.valley:hornback.name=Hornback\n"));
        for (const char *loss : {"Hunger:", "Eye height:", "Care:", "mod:kibble"})
            QVERIFY2(said(conversion, Finding::Fidelity::Lost).contains(loss), loss);
        QVERIFY(said(conversion, Finding::Fidelity::Exact).contains("Hitbox: 1.5 wide and 1.8 high."));
    }

    void statesSoundsAndTheSeatGoOver() {
        const Rig rig;
        rig.convert(rig.species());
        const Subject before = subjectOf(rig.species());
        const Subject after = subjectOf(rig.entity());
        const auto shownBy = [](const Subject &subject, CreatureState state) {
            const auto graph = subject.game().animator()->graph(subject, {});
            const AnimationFrame frame = hold(*startIdle(*graph), graph->setup(state)->activity, 0.25);
            QStringList clips = frame.clipNames();
            clips.removeAll("animation.valley.hornback.look_at_target");
            return clips.join(u' ') + (frame.sounds.contains("eat") ? " aloud" : "");
        };
        using enum CreatureState;
        for (const CreatureState state : {Idle, Walk, Run, Attack, Graze, Eat, Sit, Hurt, Death})
            QCOMPARE(shownBy(after, state), shownBy(before, state));
        QCOMPARE(testing::readFile(soundFilesOf(after, "eat").value(0)),
                 testing::readFile(soundFilesOf(before, "eat").value(0)));
        const QList<Seat> seats = buildScene(after, {{"groups", "valley:saddled"}}).scene.seats;
        QCOMPARE(seats.size(), 1);
        QVERIFY((seats.first().position - buildScene(before, {}).scene.seats.value(0).position).length() <
                0.01);
    }

    void itsHeadTracksUnlessAClipSeesToThat() {
        const Rig rig;
        const auto trackingBone = [&] {
            const Subject entity = subjectOf(rig.entity());
            return entity.game().values(entity)->string({"@head"});
        };
        QVERIFY(said(rig.convert(rig.species()), Finding::Fidelity::Approximate).contains("Head:"));
        QCOMPARE(trackingBone(), "head");
        edit(rig.asset("animations/hornback.animation.json"),
             json::Set{{"animations", "animation.valley.hornback.idle", "bones", "body", "rotation"},
                       jsonOf("[0, `q.head_yaw`, 0]")});
        QVERIFY(!said(rig.convert(rig.species()), Finding::Fidelity::Approximate).contains("Head:"));
        QCOMPARE(trackingBone(), "body");
    }

    void theSaddleComesBack() {
        const Rig rig;
        rig.convert(rig.species());
        const auto tableAt = [&](const QString &pointer) {
            return testing::readFile(rig.addOn + "/behavior_pack/" + rig.at("/component_groups" + pointer));
        };
        const QString usual = rig.at("/component_groups/valley:adult/minecraft:loot/table");
        const QByteArray saddled = tableAt("/valley:saddled/minecraft:loot/table");
        QVERIFY(saddled.contains("minecraft:saddle") && saddled.contains(json::quoted(usual)));
        const QByteArray shorn = tableAt("/valley:adult/minecraft:interact/interactions/1/spawn_items/table");
        QVERIFY(shorn.contains("minecraft:saddle") && !shorn.contains(json::quoted(usual)));
        QCOMPARE(rig.at("/events/valley:unsaddle/add/component_groups"), "[valley:unsaddled]");
        QCOMPARE(rig.at("/component_groups/valley:unsaddled/minecraft:loot/table"), usual);
    }

    void whatIsNamedInFullAndALoneScriptGoOver() {
        const Rig rig;
        const json::Pointer description{"minecraft:client_entity", "description"};
        const QString client = rig.asset("entity/hornback.entity.json");
        edit(client, json::Remove{description / "animations" / "move"});
        edit(client,
             json::Set{description / "scripts", jsonOf("{`initialize`: `v.size = 2`, `animate`: "
                                                       "[`controller.animation.valley.hornback.move`]}")});
        rig.convert(rig.species());
        QCOMPARE(rig.complaints(), "");
        const Subject entity = subjectOf(rig.entity());
        const auto graph = entity.game().animator()->graph(entity, {});
        QVERIFY(hold(*startIdle(*graph), graph->setup(CreatureState::Walk)->activity, 0.25)
                    .clipNames()
                    .contains("animation.valley.hornback.walk"));
        QVERIFY(testing::readFile(rig.addOn + "/resource_pack/entity/valley_hornback.entity.json")
                    .contains("v.size = 2;"));
    }

    void everyProfileAndHabitatChecksClean() {
        const Rig rig;
        const auto profiles = json::Document::parse(
            testing::readFile(sourcePath("resources/games/ancient-creature/profiles.json")));
        for (int index = 0; const json::Node &profile : profiles.root.children) {
            const QString file =
                writeFile(rig.species("kind" + QString::number(index++)), testing::readFile(rig.species()));
            edit(file, json::Set{{"behavior"}, jsonOf("{`profile`: `" + profile.key.toUtf8() + "`}")});
            edit(file, json::Set{{"entity_category"},
                                 json::quoted(profile.key.contains("flying")    ? "flying"
                                              : profile.key.contains("aquatic") ? "aquatic"
                                                                                : "land")});
            QVERIFY(said(rig.convert(file), Finding::Fidelity::Lost).contains("Model:"));
        }
        QCOMPARE(rig.complaints(), "");
    }

    void tagsAndLootTablesAreFollowed() {
        const Rig rig;
        edit(rig.species(), json::Set{{"diet", "items"}, jsonOf("`#valley:treats`")});
        writeFile(rig.path("data/valley/tags/item/treats.json"),
                  jsonOf("{`values`: [`apple`, `#fox_food`, `#valley:treats`, `#mod:nuts`]}"));
        writeFile(
            rig.path("data/valley/loot_table/entities/hornback.json"),
            jsonOf(
                "{`pools`: [{`rolls`: 2, `entries`: [{`type`: `loot_table`, `value`: `valley:meat`}]},"
                "{`rolls`: 1, `entries`: [{`type`: `loot_table`, `value`: `valley:entities/hornback`}]}]}"));
        writeFile(rig.path("data/valley/loot_table/meat.json"),
                  jsonOf("{`pools`: [{`rolls`: 1, `entries`: [{`type`: `item`, `name`: `beef`, `functions`: "
                         "[{`function`: `set_name`},"
                         "{`function`: `set_count`, `count`: {`min`: 1, `max`: 3}}]}]}]}"));
        const QString lost = said(rig.convert(rig.species()), Finding::Fidelity::Lost);
        QCOMPARE(rig.at("/components/minecraft:behavior.tempt/items"),
                 "[minecraft:apple, minecraft:sweet_berries, minecraft:glow_berries]");
        const QByteArray loot = testing::readFile(
            rig.addOn + "/behavior_pack/" + rig.at("/component_groups/valley:adult/minecraft:loot/table"));
        QCOMPARE(valueIn(loot, "/pools/0/rolls"), "2");
        QCOMPARE(valueIn(loot, "/pools/0/entries/0/functions/0/count/max"), "3");
        QCOMPARE(valueIn(loot, "/pools/1"), "");
        QVERIFY(lost.contains("#mod:nuts") && lost.contains("set_name"));
    }

    void theModsOwnReadingOfAModelIsKept_data() {
        QTest::addColumn<bool>("isFormat1");
        QTest::newRow("format 1") << true;
        QTest::newRow("format 2") << false;
    }
    void theModsOwnReadingOfAModelIsKept() {
        QFETCH(bool, isFormat1);
        const Rig rig;
        writeFile(
            rig.asset("geo/hornback.geo.json"),
            jsonOf(
                "{`geometry.valley.hornback:geometry.base`: {`bones`: [{`name`: `fin`, `parent`: `BODY`, "
                "`pivot`: [3, 9, 1],"
                "`rotation`: [5, 10, 20], `mirror`: true, `bind_pose_rotation`: [40, 90, 0], `cubes`: ["
                "{`origin`: [1, 2, 3], `size`: [2.5, 3.25, 4], `uv`: [3, 5]},"
                "{`origin`: [4, 2, 3], `size`: [2, 3, 4], `rotation`: [10, 20, 30], `uv`: [8, 5]}]}]},"
                "`geometry.base`: {`bones`: [{`name`: `body`, `pivot`: [2, 8, 0], `inflate`: 0.5, `cubes`: ["
                "{`origin`: [0, 0, 0], `size`: [3, 8, 5], `rotation`: [0, 25, 15], `uv`: {`up`: {`uv`: [1, "
                "2]}}}]}]}}"));
        writeFile(
            rig.asset("animations/hornback.animation.json"),
            jsonOf("{`animations`: {`animation.valley.hornback.idle`: {`loop`: true, `sound_effects`: {`0`: "
                   "{`effect`: `call`}}, `particle_effects`: {`0`: {`effect`: `dust`}},"
                   "`bones`: {`body`: {`rotation`: [`10 + q.anim_time * 30`, `t.a = 5; return t.a + 1;`, 7],"
                   "`position`: {`0`: {`post`: 2, `lerp_mode`: `step`}, `0.5`: [1, 2, 3], `1`: {`pre`: [4, "
                   "0, 0], `post`: [0, 0, 0]}}}}}}}"));
        writeFile(rig.asset("animation_controllers/old.controller.json"),
                  jsonOf("{`format_version`: 1, `states`: {`idle`: {`animations`: [`idle`], `transitions`: "
                         "[{`idle`: `q.is_dead || q.is_hungry`}, {`rest`: `q.is_baby`}]}, `rest`: {}}}"));
        writeFile(rig.asset("species/hornback.json"),
                  jsonOf(isFormat1
                             ? "{`format_version`: 1, `render_scale`: 0.38, `geometry`: `valley:hornback`, "
                               "`animations`: `valley:hornback`,"
                               "`controller`: `valley:old`, `texture`: `valley:textures/entity/hornback.png`}"
                             : "{`render_scale`: 2}"));
        // This model declares no texture size, and so has a square one.
        for (const QString skin : {"hornback", "hornback_ember", "hornback_saddle"})
            writeFile(rig.path("assets/valley/textures/entity/" + skin + ".png"), pngOf(Qt::red));
        QVERIFY(said(rig.convert(rig.species()), Finding::Fidelity::Lost).contains("Animation effects"));
        QCOMPARE(differenceOf(buildScene(subjectOf(rig.species()), {}).scene.mainActor().figure,
                              buildScene(subjectOf(rig.entity()), {}).scene.mainActor().figure),
                 "");
        // Only `idle` is left of the clips that the controller of format 2 plays, here as in the species.
        const QStringList complaints = rig.complaints().split("; ", Qt::SkipEmptyParts);
        QCOMPARE(complaints.isEmpty(), isFormat1);
        QCOMPARE(complaints.filter("missing-animation /animation_controllers/"), complaints);
        QCOMPARE(
            testing::readFile(
                rig.addOn + "/resource_pack/animation_controllers/valley_hornback.animation_controllers.json")
                .contains("{ \"rest\": \"!((!query.is_alive) || 0) && (q.is_baby)\" }"),
            isFormat1);
    }

    void convertingAgainKeepsTheAddOn() {
        const Rig rig;
        QVERIFY(rig.plan(rig.species()) && !QFileInfo::exists(rig.addOn));
        rig.convert(rig.species());
        const QByteArray manifest = testing::readFile(rig.addOn + "/behavior_pack/manifest.json");
        QVERIFY(rig.convert(rig.species("sky_glider")).conflicts.isEmpty());
        QCOMPARE(rig.convert(rig.species()).files.keys(), QStringList());

        QVERIFY(QDir(rig.addOn).rename("resource_pack", "RP"));
        edit(rig.species(), json::Set{{"physical", "width"}, "1.25"});
        const Conversion again = rig.convert(rig.species());
        QCOMPARE(again.files.keys(), QStringList({rig.notes(), rig.entity()}));
        QCOMPARE(again.conflicts, QStringList());
        QCOMPARE(testing::readFile(rig.addOn + "/behavior_pack/manifest.json"), manifest);
        QVERIFY(testing::readFile(rig.addOn + "/RP/texts/en_US.lang").contains("sky_glider"));
    }

    void handEditsAreConflicts_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const char *file, const QByteArray &before,
                            const QByteArray &after) { QTest::newRow(name) << file << before << after; };
        row("a value", "behavior_pack/entities/hornback.json", "56", "777");
        row("a comment", "behavior_pack/entities/hornback.json", "\n}", "\n// Mine\n}");
        row("a slip", "behavior_pack/entities/hornback.json", "\n}", "");
        row("the skin", "resource_pack/textures/entity/valley/hornback.png", "IEND", "IEND!");
        row("the name", "resource_pack/texts/en_US.lang", "=Hornback\n", "=Horny\n");
        row("a sound", "resource_pack/sounds.json", "mob.ravager.bite", "mob.cow.say");
    }
    void handEditsAreConflicts() {
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Rig rig;
        rig.convert(rig.species());
        const QString path = rig.addOn + u'/' + file;
        const QByteArray converted = testing::readFile(path);
        writeFile(path, QByteArray(converted).replace(before, after));
        QCOMPARE(rig.convert(rig.species()).conflicts, QStringList{path});
        QCOMPARE(testing::readFile(path).simplified(), converted.simplified());
    }

    void itsOwnOutputIsReplacedWhateverLiesAround() {
        const Rig rig;
        rig.convert(rig.species());
        const QString texts = rig.addOn + "/resource_pack/texts/en_US.lang";
        const QString sounds = rig.addOn + "/resource_pack/sounds.json";
        writeFile(texts, testing::readFile(texts) + "mine=Mine\n");
        edit(sounds, json::Set{{"mine"}, "1"});
        for (const QString &file : {texts, sounds, rig.entity()})
            writeFile(file, "\xEF\xBB\xBF" + testing::readFile(file).replace("\n", "\r\n"));
        QCOMPARE(rig.plan(rig.species())->files.keys(), QStringList());

        edit(rig.species(), json::Set{{"physical", "width"}, "1.25"});
        writeFile(rig.species(), testing::readFile(rig.species()).replace("ravager.attack", "cow.hurt"));
        const QString names = rig.path("assets/valley/lang/en_us.json");
        writeFile(names, testing::readFile(names).replace("Hornback", "Spike"));
        const Conversion again = rig.convert(rig.species());
        QCOMPARE(again.conflicts, QStringList());
        QCOMPARE(again.files.keys(), QStringList({rig.notes(), rig.entity(), sounds, texts}));
        QVERIFY(testing::readFile(texts).contains("mine=Mine"));
    }

    void withoutARecordOnlyFreshOutputIsItsOwn() {
        const Rig rig;
        rig.convert(rig.species());
        const QByteArray notes = jsonOf("{`format`: 1, `sources`: {`a:b`: {`model`: `b.bbmodel`}}}");
        writeFile(rig.notes(), notes);
        const Conversion same = rig.convert(rig.species());
        QCOMPARE(same.conflicts, QStringList());
        QCOMPARE(same.files.keys(), QStringList{rig.notes()});
        QCOMPARE(valueIn(testing::readFile(rig.notes()), "/sources/a:b/model"), jsonOf("`b.bbmodel`"));
        QCOMPARE(valueIn(testing::readFile(rig.notes()), "/format"), "1");

        writeFile(rig.notes(), notes);
        edit(rig.species(), json::Set{{"physical", "width"}, "1.25"});
        QCOMPARE(rig.plan(rig.species())->conflicts, QStringList{rig.entity()});
    }

    void aCreatureThatBedrockSpellsAlikeIsAConflict() {
        const Rig rig;
        const QString first = writeFile(rig.species("t-rex"), testing::readFile(rig.species()));
        const QString second =
            writeFile(rig.species("t_rex"), testing::readFile(rig.species("dune_strider")));
        rig.convert(first);
        QVERIFY(rig.convert(second).conflicts.contains(rig.entity("t_rex")));
        QVERIFY(rig.plan(first)->conflicts.contains(rig.entity("t_rex")));
    }

    void awkwardIdsFindAPlace() {
        const Rig rig;
        rig.convert(rig.species());
        rig.convert(writeFile(rig.path("data/other/ancientcreature/species/hornback.json"),
                              testing::readFile(rig.species())));
        rig.convert(writeFile(rig.path("data/minecraft/ancientcreature/species/3/big-cow.json"),
                              testing::readFile(rig.species())));
        QCOMPARE(rig.at("/description/identifier"), "valley:hornback");
        QCOMPARE(rig.at("/description/identifier", "other_hornback"), "other:hornback");
        QCOMPARE(rig.at("/description/identifier", "mob_3_big_cow"), "custom:mob_3_big_cow");
        QCOMPARE(rig.complaints(), "");
    }

    void anAddOnFurtherDownIsLeftAlone() {
        const Rig rig;
        rig.convert(rig.species());
        const QString above = rig.scratch.path();
        const auto plan = planConversion(subjectOf(rig.species("sky_glider")), *findGame("bedrock"), above);
        QVERIFY(plan->files.contains(above + "/behavior_pack/entities/sky_glider.json"));
        QCOMPARE(plan->files.keys().filter(rig.addOn), QStringList());
    }

    void refusals() {
        const Rig rig;
        rig.convert(rig.species());
        const Game &bedrock = *findGame("bedrock");
        const auto into = [&](const QString &folder) {
            return failureOf(planConversion(subjectOf(rig.species()), bedrock, folder));
        };
        QVERIFY(into(rig.path("data/x")).contains("own pack"));
        QVERIFY(into(rig.entity()).contains("not a folder"));
        QVERIFY(into(rig.addOn + "/behavior_pack").contains("one half"));
        QVERIFY(failureOf(planConversion(subjectOf(rig.entity()), bedrock, rig.scratch.filePath("x")))
                    .contains("cannot be converted"));
        edit(rig.species(), json::Set{{"physical", "width"}, "-1"});
        const auto refused = rig.plan(rig.species());
        QCOMPARE(brief(refused->errors), "error out-of-range /physical/width");
        QVERIFY(refused->files.isEmpty());
    }

    void aWholePackWithStepKeysMovesTheSameInOneAddOn() {
        const Rig rig;
        for (const QString &file : subjectOf(rig.species()).files.files(rig.asset("animations"))) {
            const auto document = json::Document::parse(testing::readFile(file));
            const json::Node &clip = document.root["animations"].children.at(0);
            edit(file,
                 json::Set{{"animations", clip.key, "bones", clip["bones"].children.at(0).key, "position"},
                           jsonOf("{`0.0`: {`post`: [3, 1, 0], `lerp_mode`: `step`}, `0.7`: [0, 5, 2]}")});
        }
        const QList<Creature> creatures = openPaths({rig.root})->askedCreatures();
        QCOMPARE(creatures.size(), 4);
        for (const Creature &creature : creatures)
            rig.convert(creature.file);
        for (const Creature &creature : creatures) {
            const QString entity = rig.entity(creature.id.section(u':', 1));
            QCOMPARE(differenceOf(buildScene(subjectOf(creature.file), {}).scene.mainActor().figure,
                                  buildScene(subjectOf(entity), {}).scene.mainActor().figure),
                     "");
        }
        QCOMPARE(rig.complaints(), "");
    }

    void theModsOwnSpecies() {
        REQUIRE_SHARED();
        const Rig rig;
        const Opened opened = *openPaths({sharedPath("corpus/ancient-creature")});
        for (const Creature &creature : opened.askedCreatures()) {
            rig.convert(creature.file);
            const Figure before = buildScene({opened.files, creature}, {}).scene.mainActor().figure;
            if (before.model)
                QCOMPARE(
                    differenceOf(before, buildScene(subjectOf(rig.entity(creature.id.section(u':', 1))), {})
                                             .scene.mainActor()
                                             .figure),
                    "");
        }
        QCOMPARE(rig.complaints(), "");
    }
};

BESTIARY_TEST(ConvertTest)
#include "convert_test.moc"
