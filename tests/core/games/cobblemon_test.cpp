#include "core/games/body.h"
#include "core/games/cobblemon/cobblemon.h"
#include "core/games/exporter.h"
#include "core/model/fitting/measure.h"
#include "core/operations/build_scene.h"
#include "core/operations/export.h"
#include "tests/support/blockbench.h"
#include "tests/support/cobblemon_pack.h"

#include <QTest>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

Diagnostics withoutHints(Diagnostics problems) {
    problems.removeIf([](const Diagnostic &problem) { return problem.severity == Severity::Hint; });
    return problems;
}

Diagnostics verdictOn(const QString &file) {
    const Subject subject = subjectOf(file);
    return withoutHints(subject.game().rules().check(subject));
}

QByteArray resting(const QByteArray &members) {
    return "'behaviour': {'resting': {'canSleep': true, " + members + "}}";
}

Result<> assign(const QString &file, const QString &address, const QByteArray &value) {
    const Subject subject = subjectOf(file);
    return commit(subject.game().values(subject)->assign(*json::Pointer::parse(address), value),
                  subject.files);
}

/// Such as "inherited 0.5".
QString shown(const QString &file, const QString &address) {
    const Subject subject = subjectOf(file);
    const auto values = subject.game().values(subject);
    const Effective value = values->at(*json::Pointer::parse(address));
    return (QStringList{"unset", "default", "inherited", "written"}[int(value.origin)] + u' ' +
            value.source())
        .trimmed();
}

QString sentence(const QString &file) {
    const Subject subject = subjectOf(file);
    return subject.game()
        .values(subject)
        ->summaries()
        .account(*subject.game().values(subject), "behaviour")
        .untranslated();
}

const QByteArray sleepyFlyer = "'behaviour': {'moving': {'fly': {'canFly': true}, 'walk': {'walkSpeed': "
                               "0.2}}, 'resting': {'canSleep': true, 'light': '0-4'}}";

} // namespace

class CobblemonTest : public QObject {
    Q_OBJECT

private slots:
    void theQuickCaptionIsTheCaption_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("caption");
        const auto row = [](const char *name, const QByteArray &members, const QString &caption) {
            QTest::newRow(name) << members << caption;
        };
        row("after a form's name", "'forms': [{'name': 'Pale'}], 'name': 'Mr. Olm'", "Mr. Olm");
        row("escaped", R"('name': 'Olm\u00e9')", "Olmé");
        row("twice", "'name': 'First', /* 'name': 'No', */ 'name': 'Last'", "Last");
        row("translated", "'name': 'Cave Olm'", "Proteus");
        row("without quotes", "name: Lenient", "Lenient");
        row("absent", "'forms': [{'name': 'Pale'}]", "Olm");
    }

    void theQuickCaptionIsTheCaption() {
        QFETCH(QByteArray, members);
        const CobblemonPack pack;
        pack.write("assets/demo/lang/en_us.json", "{'demo.species.caveolm.name': 'Proteus'}");
        const Subject olm = pack.subject(pack.species("olm", members));
        QTEST(olm.game().layout().quickCaptionOf(olm.files, olm.creature).toString(), "caption");
        QTEST(olm.game().layout().captionOf(olm.files, olm.creature).toString(), "caption");
    }

    void verdictsAndTheirFixes_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("pointer"); // After the first fix,
        QTest::addColumn<QString>("value");   // this is there.
        const auto row = [](const char *name, const QByteArray &members, const QString &verdict,
                            const QString &pointer = {}, const QString &value = {}) {
            QTest::newRow(name) << members << verdict << pointer << QString(value).replace(u'\'', u'"');
        };
        const QString times = "/behaviour/resting/times";
        const QString light = "/behaviour/resting/light";
        row("quoted scalars",
            resting("'sleepChance': '0.5', 'willSleepOnBed': 'TRUE', 'light': 7, 'times': ['day']"), "");
        row("lenient text", "baseScale = .5F; labels => [a, b] # note\n", "");
        row("any case", "'primaryType': 'FIRE', 'eggGroups': ['Water_1']", "");
        row("misplaced", "'behaviour': {'walk': {'walkSpeed': 0.2}}", "warning unknown-key /behaviour/walk",
            "/behaviour/moving/walk/walkSpeed", "0.2");
        row("misplaced and misspelt", "'behaviour': {'walking': {'walkSpeed': 0.2}}",
            "warning unknown-key /behaviour/walking", "/behaviour/moving/walk/walkSpeed", "0.2");
        row("misplaced beside the real one",
            "'behaviour': {'moving': {'walk': {'canWalk': true}, 'walking': {'walkSpeed': 0.2}}}",
            "warning unknown-key /behaviour/moving/walking", "/behaviour/moving/walk",
            "{ 'canWalk': true, 'walkSpeed': 0.2 }");
        row("misplaced in a form", "'forms': [{'aspects': ['a'], 'canFly': true}]",
            "warning unknown-key /forms/0/canFly", "/forms/0/behaviour/moving/fly/canFly", "true");
        row("american", "'behavior': {}", "warning unknown-key /behavior", "/behaviour", "{}");
        row("old swim key", "'behaviour': {'moving': {'swim': {'canSwim': false}}}",
            "warning unknown-key /behaviour/moving/swim/canSwim", "/behaviour/moving/swim/canSwimInWater",
            "false");
        row("space", resting("'times': 'dawn, dusk'"), "warning dropped-time " + times, times, "'dawn,dusk'");
        row("wraps", resting("'times': '22000-2000'"), "warning dropped-time " + times, times,
            "'22000-23999,0-2000'");
        row("unknown time", resting("'times': 'nighttime'"), "warning dropped-time " + times, times,
            "'night'");
        row("list of times", resting("'times': ['dawn', 'dusk']"), "error wrong-type " + times, times,
            "'dawn,dusk'");
        row("reversed light", resting("'light': '7-0'"), "warning inverted-range " + light, light, "'0-7'");
        row("spaced light", resting("'light': '0 - 7'"), "warning truncated " + light, light, "'0-7'");
        row("negative light", resting("'light': -1"), "warning out-of-range " + light, light, "");
        row("worded light", resting("'light': 'dark'"), "error wrong-type " + light, light, "");
        row("never sleeps", "'behaviour': {'resting': {'light': '0-4'}}",
            "warning filter-without-sleep " + light, "/behaviour/resting/canSleep", "true");
        row("yes", "'implemented': 'yes'", "warning read-as-false /implemented", "/implemented", "true");
        row("fraction", "'catchRate': 7.5", "error wrong-type /catchRate");
        row("trailing comma", "'labels': ['a',]", "warning null-entry /labels/1", "/labels", "['a']");
        row("null block", "'behaviour': null, 'secondaryType': null, 'catchRate': null",
            "warning null-value /behaviour", "/behaviour", "");
        row("stat", "'baseStats': {'defense': 5}", "error unknown-key /baseStats/defense",
            "/baseStats/defence", "5");
        row("stat twice", "'evYield': {'hp': 1, 'hp': 2}", "error duplicate-key /evYield/hp", "/evYield",
            "{ 'hp': 2 }");
        row("ability", "'abilities': ['h:Solar_Power']", "error unknown-id /abilities/0", "/abilities/0",
            "'h:solarpower'");
        row("move", "'moves': ['1:tackel']", "warning unknown-id /moves/0", "/moves/0", "'1:tackle'");
        row("no way to learn", "'moves': ['tackle']", "warning skipped-move /moves/0", "/moves/0",
            "'1:tackle'");
        row("eye in blocks", "'hitbox': {'width': 1, 'height': 2}, 'standingEyeHeight': 1.5",
            "warning eye-above-hitbox /standingEyeHeight", "/standingEyeHeight", "0.75");
        row("block", resting("'blocks': ['#minecraft:sand', 'grass_blok']"),
            "warning unknown-id /behaviour/resting/blocks/1", "/behaviour/resting/blocks/1", "'grass_block'");
        row("form resets",
            sleepyFlyer + ", 'forms': [{'aspects': ['a'], 'behaviour': {'moving': {'canLook': false}}}]",
            "warning resets-inherited /forms/0/behaviour/moving", "/forms/0/behaviour/moving/fly/canFly",
            "true");
    }

    void verdictsAndTheirFixes() {
        QFETCH(QByteArray, members);
        QFETCH(QString, verdict);
        QFETCH(QString, pointer);
        QFETCH(QString, value);
        const CobblemonPack pack;
        const QString file = pack.species("newt", members);
        const Diagnostics problems = verdictOn(file);
        QCOMPARE(brief(problems), verdict);
        for (const Diagnostic &problem : problems)
            QCOMPARE(problem.message.untranslated().contains("stops all species"),
                     problem.severity == Severity::Error);
        if (pointer.isEmpty())
            return;
        VERIFY_OK(commit(problems.first().fix, subjectOf(file).files));
        QCOMPARE(valueIn(testing::readFile(file), pointer), value);
        QCOMPARE(brief(verdictOn(file)), "");
    }

    void nothingMayFollowTheClosingBrace() {
        const CobblemonPack pack;
        QCOMPARE(brief(verdictOn(writeFile(pack.species("newt", ""), "{} // the end"))),
                 "error trailing-text");
    }

    void twoFilesWithOneIdAreBothTold() {
        const CobblemonPack pack;
        const QString first = pack.species("a/newt", "");
        QCOMPARE(brief(verdictOn(pack.species("b/newt", ""))), "warning duplicate-id");
        QCOMPARE(brief(verdictOn(first)), "warning duplicate-id");
    }

    void theModsIdsAreHintsUntilItIsAtHand() {
        const CobblemonPack pack;
        const QString file = pack.species("newt", "'preEvolution': 'pikachuu'");
        QCOMPARE(brief(problemsOf(file)), "hint unchecked-id /preEvolution");
        const CobblemonPack jar;
        jar.write("com/cobblemon/mod/common/Cobblemon.class", "");
        jar.write("data/cobblemon/species/pikachu.json", "{}");
        const Opened opened = *openPaths({file}, {.libraries = {jar.root}});
        const Diagnostics problems = checkPack(opened.files, opened.packs.first()).allProblems();
        QCOMPARE(brief(problems), "error unknown-id /preEvolution");
        QCOMPARE(problems.first().fix.label.untranslated(), "Use pikachu");
    }

    void theVersionDecidesWhichKeysApply() {
        const CobblemonPack pack;
        const QString file =
            pack.species("newt", "'behaviour': {'fireImmune': true, 'moving': {'looksAtEntities': false}}");
        QCOMPARE(shown(file, "/behaviour/moving/swim/canSwimInLava"), "default true");
        const Diagnostics guessed = problemsOf(file);
        QCOMPARE(brief(guessed), "hint ignored-key /behaviour/fireImmune");
        VERIFY_OK(commit(guessed.first().fix, subjectOf(file).files));
        QCOMPARE(brief(problemsOf(file)), "warning ignored-key /behaviour/moving/looksAtEntities");
        QCOMPARE(shown(file, "/behaviour/moving/swim/canSwimInLava"), "default false");
        QVERIFY(!cobblemon::game()
                     .values(subjectOf(file))
                     ->applies({"behaviour", "moving", "swim", "hurtByLava"}));
    }

    void aFormInheritsAndItsFirstEditCopiesTheSection() {
        const CobblemonPack pack;
        const QString file =
            pack.species("newt", sleepyFlyer + ", 'secondaryType': 'fire', 'swimmingEyeHeight': 0.4, "
                                               "'evolutions': [], 'forms': [{'aspects': ['a']}, {'aspects': "
                                               "['b'], 'primaryType': 'ice', 'standingEyeHeight': 0.9}]");
        QCOMPARE(shown(file, "/forms/0/behaviour/moving/walk/walkSpeed"), "inherited 0.2");
        QCOMPARE(shown(file, "/forms/0/secondaryType"), "inherited \"fire\"");
        QCOMPARE(shown(file, "/forms/1/secondaryType"), "unset");
        QCOMPARE(shown(file, "/forms/0/evolutions"), "unset");
        QCOMPARE(shown(file, "/forms/0/swimmingEyeHeight"), "inherited 0.4");
        QCOMPARE(shown(file, "/forms/1/swimmingEyeHeight"), "inherited 0.9");
        QCOMPARE(shown(file, "/forms/0/flyingEyeHeight"), "default 0.85");
        VERIFY_OK(assign(file, "/forms/0/behaviour/moving/walk/walkSpeed", "0.5"));
        QCOMPARE(shown(file, "/forms/0/behaviour/moving/fly/canFly"), "written true");
        QCOMPARE(shown(file, "/forms/0/behaviour/resting/canSleep"), "inherited true");
        QCOMPARE(brief(verdictOn(file)), "");
    }

    void anAdditionReplacesMergesOrAppends() {
        const CobblemonPack pack;
        pack.species("newt", sleepyFlyer + ", 'baseStats': {'hp': 9, 'speed': 7}, 'labels': ['old']");
        const QString file = pack.write("data/demo/species_additions/more.json", "{'target': 'Demo:Newt'}");
        QCOMPARE(shown(file, "/labels/@0"), "inherited \"old\"");
        QVERIFY(!assign(file, "/labels/@0", "\"other\""));
        VERIFY_OK(assign(file, "/labels/-", "\"new\""));
        VERIFY_OK(assign(file, "/baseStats/hp", "1"));
        VERIFY_OK(assign(file, "/behaviour/moving/walk/walkSpeed", "0.5"));
        QCOMPARE(valueIn(testing::readFile(file), "/labels"), "[\"new\"]");
        QCOMPARE(shown(file, "/baseStats/speed"), "inherited 7");
        QCOMPARE(shown(file, "/behaviour/resting/canSleep"), "written true");
        QCOMPARE(brief(verdictOn(file)), "");

        edit(file, json::Remove{{"behaviour", "resting"}});
        edit(file, json::Set{{"catchRate"}, "null"});
        QCOMPARE(brief(verdictOn(file)), "warning resets-inherited /behaviour; error null-value /catchRate");
    }

    void aLenientFileIsEditedInPlace() {
        const CobblemonPack pack;
        const QByteArray before = "{\r\n\tbaseScale: .5; # small\r\n\t'hitbox': {width: 1, height: 2}\r\n}";
        const QString file = writeFile(pack.species("newt", ""), before);
        VERIFY_OK(assign(file, "/hitbox/width", "3"));
        QCOMPARE(testing::readFile(file), QByteArray(before).replace("width: 1", "width: 3"));
    }

    void theBehaviourIsSummedUp() {
        const CobblemonPack pack;
        QCOMPARE(sentence(pack.species("a", "")), "Walks and swims. Never sleeps.");
        QCOMPARE(sentence(pack.species("b", sleepyFlyer)),
                 "Walks, swims and flies. Sleeps at night in light 0 to 4, after about 1 min.");
        QCOMPARE(sentence(pack.species("c", resting("'times': 'dawn, dusk', 'sleepChance': '0.01'"))),
                 "Walks and swims. Sleeps at dawn, after about 10 s.");
        QCOMPARE(sentence(pack.species("d", resting("'light': -1"))),
                 "Walks and swims. Could sleep, but its filters never let it.");
    }

    void sizesAreWrittenInTheFilesUnits() {
        const CobblemonPack pack;
        const QString file = pack.species("newt", "'baseScale': 0.5");
        const Body &body = cobblemon::game().body();
        QCOMPARE(body.shape(subjectOf(file), {})->hitbox, (Hitbox{Box::standing(1, 1), 0.85F}));
        VERIFY_OK(commit(body.resize(subjectOf(file), {}, {1, 2, 1.5}), subjectOf(file).files));
        QCOMPARE(valueIn(testing::readFile(file), "/hitbox"), "{ \"width\": 2, \"height\": 4 }");
        QCOMPARE(valueIn(testing::readFile(file), "/standingEyeHeight"), "0.75");
        const Handle eye = body.shape(subjectOf(file), {})->handles.last();
        VERIFY_OK(commit(body.drag(subjectOf(file), {}, eye.id, eye.value - 0.5 * eye.unitsPerBlock),
                         subjectOf(file).files));
        QCOMPARE(body.shape(subjectOf(file), {})->hitbox.eyeHeight, 1.0F);
    }

    void resolversChooseByAspects_data() {
        QTest::addColumn<QByteArray>("quote");
        QTest::newRow("plain values") << QByteArray();
        QTest::newRow("values in quotes") << QByteArray("'");
    }

    void resolversChooseByAspects() {
        QFETCH(QByteArray, quote);
        const CobblemonPack pack;
        const QString file = pack.species(
            "newt", "'baseScale': 2, 'forms': [{'name': 'Big', 'aspects': ['big'], 'baseScale': 4}]");
        pack.write("assets/demo/bedrock/pokemon/models/x/newt.geo.json",
                   "{'minecraft:geometry': [{'bones': ["
                   "{'name': 'stray', 'cubes': [{'origin': [90, 0, 0], 'size': [1, 1, 1], 'uv': [0, 0]}]},"
                   "{'name': 'newt', 'pivot': [0, 8, 0], 'rotation': [45, 0, 0], 'inflate': 4, 'cubes': "
                   "[{'origin': [0, 8, 0], 'size': [8, 8, 8], 'uv': [0, 0]}]}]}]}");
        for (const QString name : {"plain", "shiny", "glow", "big"})
            writeFile(pack.root + "/assets/demo/textures/" + name + ".png", pngOf(Qt::red));
        pack.write("assets/demo/bedrock/pokemon/resolvers/a.json",
                   "{'species': 'demo:newt', 'order': " + quote + '1' + quote +
                       ", 'variations': ["
                       "{'aspects': ['big'], 'texture': 'demo:textures/big.png', 'layers': [{'name': 'glow', "
                       "'enabled': " +
                       quote + "false" + quote + "}]}]}");
        pack.write("assets/demo/bedrock/posers/newt.json", "{'poses': {'all': {'allPoseTypes': true}}}");
        pack.write("assets/demo/bedrock/species/b.json",
                   "{'name': 'demo:newt', 'variations': [{'aspects': [], 'model': 'demo:newt.geo', "
                   "'poser': 'demo:newt', 'texture': 'demo:textures/plain.png', 'layers': [{'name': 'glow', "
                   "'texture': {'frames': ['demo:textures/glow.png']}}]},"
                   "{'aspects': ['shiny'], 'texture': 'demo:textures/shiny.png'}]}");
        const auto texturesOf = [&](const Preview &preview) {
            QStringList names;
            for (const QString &texture :
                 cobblemon::game().appearance().look(subjectOf(file), preview).textureFiles)
                names << fileNameOf(texture).chopped(4);
            return names.join(u' ');
        };
        QCOMPARE(texturesOf({}), "plain glow");
        QCOMPARE(texturesOf({{"colour", "shiny"}}), "shiny glow");
        QCOMPARE(texturesOf({{"colour", "shiny"}, {"form", "Big"}}), "big");
        const auto boundsOf = [&](const Preview &preview) {
            return measure(buildScene(subjectOf(file), preview, Textures::Skip).scene.mainActor().figure)
                .bounds;
        };
        QCOMPARE(boundsOf({}), (Box{{-1, 0, 0}, {0, 1, 1}}));
        QCOMPARE(boundsOf({{"form", "Big"}}).size(), QVector3D(2, 2, 2));
        QCOMPARE(brief(withoutHints(problemsOf(file))), "");
    }

    void whatTheModCannotLoadIsAnError() {
        const CobblemonPack pack;
        const QString file = pack.species("newt", "");
        pack.write("assets/demo/bedrock/pokemon/models/newt.geo.json",
                   "{'minecraft:geometry': [{'bones': [{'name': 'a', 'cubes': [{'size': [1, 1, 1], 'uv': "
                   "{'up': {'uv': [0, 0]}}}]}]}]}");
        pack.write("assets/demo/bedrock/pokemon/resolvers/newt.json",
                   "{'species': 'demo:newt', 'variations': [{'model': 'demo:newt'}]}");
        const Diagnostics problems = problemsOf(file);
        QCOMPARE(brief(problems), "error bad-model; error missing-model /variations/0/model");
        QVERIFY(problems[0].message.untranslated().contains("per-face UV"));
        QCOMPARE(problems[1].fix.label.untranslated(), "Use demo:newt.geo");
    }

    void aCreatureIsMadeRenamedCopiedAndExported() {
        const CobblemonPack pack;
        const QString older =
            pack.species("eft", "'evolutions': [{'variant': 'trade', 'result': 'demo:newt shiny'}]");
        const Authoring &authoring = cobblemon::game().authoring();
        const QString model =
            sourcePath("resources/sample/valley/assets/valley/ancientcreature/geo/hornback.geo.json");
        const ModelSource source{
            model, {}, QString(model).replace("/geo/", "/animations/").replace(".geo.", ".animation.")};
        const Subject anchor = subjectOf(older);
        VERIFY_OK(commit(
            *authoring.create(anchor.files, anchor.creature.pack, {"demo:newt", "Newt", "flyer", source}),
            anchor.files));
        const QString newt = pack.root + "/data/demo/species/newt.json";
        const Scene scene = buildScene(subjectOf(newt), {}).scene;
        QCOMPARE(measure(scene.mainActor().figure).bounds, measure(loadModelFile(model)->figure).bounds);
        QVERIFY(!scene.mainActor().figure.clips.isEmpty() &&
                scene.mainActor().hitbox->box != Box::standing(1, 1));

        const QString addition =
            pack.write("data/demo/species_additions/more.json", "{'target': 'demo:newt'}");
        VERIFY_OK(commit(*authoring.rename(subjectOf(newt), {"olm", "Cave Olm"}), subjectOf(newt).files));
        const QString olm = pack.root + "/data/demo/species/olm.json";
        QCOMPARE(valueIn(testing::readFile(older), "/evolutions/0/result"), "\"demo:olm shiny\"");
        QCOMPARE(valueIn(testing::readFile(addition), "/target"), "\"demo:olm\"");
        QCOMPARE(valueIn(testing::readFile(pack.root + "/assets/demo/lang/en_us.json"), ""),
                 "{ \"demo.species.caveolm.name\": \"Cave Olm\" }");
        VERIFY_OK(commit(*authoring.duplicate(subjectOf(olm), {"demo:twin", "Twin"}), subjectOf(olm).files));
        for (const QString &file : {olm, addition, pack.root + "/data/demo/species/twin.json"})
            QVERIFY2(buildScene(subjectOf(file), {}).scene.mainActor().figure.model, qPrintable(file));
        QCOMPARE(brief(withoutHints(problemsOf(olm))), "");

        QStringList formats;
        for (const Exporter::Bundle &bundle :
             cobblemon::game().exporter().bundles(subjectOf(olm).files, anchor.creature.pack).valueOr({}))
            formats << valueIn(bundle.entries["pack.mcmeta"], "/pack/pack_format");
        QCOMPARE(formats, (QStringList{"48", "34"}));
    }

    void theShippedSpeciesAreMendedByTheirFixes() {
        REQUIRE_SHARED();
        const Opened opened = *openPaths({sharedPath("corpus/cobblemon/base")});
        int mended = 0;
        for (const Creature &creature : opened.askedCreatures()) {
            Snapshot files = opened.files;
            const auto verdict = [&] {
                return withoutHints(cobblemon::game().rules().check({files, creature}));
            };
            for (int step = 0; step < 6 && !verdict().isEmpty(); ++step, ++mended)
                files = files.overlaid(applyChanges(verdict().first().fix, files).valueOr({}));
            QCOMPARE(creature.id + brief(verdict()), creature.id);
        }
        QVERIFY(mended > 10);
    }

    void aChangedNameAsksForItsEntry() {
        const CobblemonPack pack;
        const QString file = pack.species("newt", "'name': 'Newt'");
        const QString language =
            pack.write("assets/demo/lang/en_us.json", "{'demo.species.newt.name': 'Newt'}");
        QVERIFY(!brief(problemsOf(file)).contains("missing-name"));
        edit(file, json::Set{{"name"}, "\"Red Eft\""});
        const Diagnostics problems = problemsOf(file);
        const auto hint = std::ranges::find(problems, QString("missing-name"), &Diagnostic::code);
        QVERIFY(hint != problems.end());
        VERIFY_OK(commit(hint->fix, subjectOf(file).files));
        QCOMPARE(valueIn(testing::readFile(language), "/demo.species.redeft.name"), "\"Red Eft\"");
        QVERIFY(!brief(problemsOf(file)).contains("missing-name"));
    }
};

BESTIARY_TEST(CobblemonTest)
#include "cobblemon_test.moc"
