#include "core/games/common/java/game_data.h"
#include "core/games/draws.h"
#include "core/games/links/listed_files.h"
#include "core/games/links/removal.h"
#include "core/games/links/unsaved.h"
#include "core/games/links/view.h"
#include "tests/support/cobblemon_pack.h"

using namespace bestiary;
using namespace bestiary::testing;

namespace {

const QString pool = "data/demo/spawn_pool_world/newt.json";

/// A spawn that is fine, but for `members`, which replace its own of the same key.
QByteArray spawn(const QByteArray &members = {}, const QByteArray &species = "demo:newt") {
    QByteArray text = "{'pokemon': '" + species +
                      "', 'type': 'pokemon', 'context': 'grounded', 'bucket': 'common', 'weight': 2}";
    const auto changes = json::Document::parse(QByteArray('{' + members + '}').replace('\'', '"'));
    text.replace('\'', '"');
    for (const json::Node &member : changes.root.children) {
        const json::Edit edit = member.kind == json::Kind::Null
                                    ? json::Edit(json::Remove{{member.key}})
                                    : json::Set{{member.key}, changes.source(member.span)};
        text = *json::edited(json::Document::parse(text), edit);
    }
    return text;
}

QByteArray poolOf(const QByteArrayList &spawns) {
    return "{\"spawns\": [" + spawns.join(", ") + "]}";
}

struct Pond : CobblemonPack {
    QString newt = species("newt", "'name': 'Newt', 'implemented': true");

    Diagnostics poolProblems() const {
        Diagnostics all = problemsOf(root);
        all.removeIf([](const Diagnostic &problem) { return !problem.file.contains("/spawn_"); });
        return all;
    }
    QString sentence() const {
        const auto values = subject(newt).game().values(subject(newt));
        return values->summaries().account(*values, "spawning").untranslated();
    }
    QString at(const QString &pointer) const { return valueIn(read(pool), pointer); }
};

/// A stand-in for the mod's jar.
struct Mod : CobblemonPack {
    Mod() {
        write("com/cobblemon/mod/common/Cobblemon.class", "");
        write("data/cobblemon/spawn_detail_presets/natural.json",
              "{'condition': {'neededBaseBlocks': ['#cobblemon:natural']}}");
        for (const QString name : {"wooper", "hoothoot", "eevee"})
            write("data/cobblemon/species/" + name + ".json", "{'primaryType': 'water'}");
        write("data/cobblemon/spawn_pool_world/all.json",
              poolOf(
                  {spawn("'weight': 6, 'presets': ['natural'], 'condition': {'biomes': ['swamp']}", "wooper"),
                   spawn("'weight': 9, 'condition': {'timeRange': 'night'}", "hoothoot"),
                   spawn("'bucket': 'rare'", "eevee"),
                   spawn("'condition': {'structures': ['#minecraft:village']}", "eevee")}));
    }
};

} // namespace

class CobblemonSpawningTest : public QObject {
    Q_OBJECT
private slots:
    void verdicts_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<bool>("isMended");
        const auto row = [](const char *name, const QByteArray &members, QString verdict,
                            bool isMended = true) {
            QTest::newRow(name) << members << verdict.replace(" /", " /spawns/0/")
                                << (isMended && !verdict.isEmpty());
        };
        row("plain", "", "");
        row("both spellings", "'preset': 'wild', 'levelRange': 7, 'conditions': [{'timeRange': 'dawn,dusk'}]",
            "");
        row("other mods' ids",
            "'condition': {'biomes': ['#c:is_swamp', 'terralith:bog', '#cobblemon:is_sky']}", "");
        row("one of the mod's", "'pokemon': 'Ho-Oh shiny'", "");
        row("a fixed share", "'weight': null, 'percentage': 5", "");
        row("no context", "'context': null", "error missing-key /context");
        row("no type", "'type': null", "error missing-key /type");
        row("the newer key", "'context': null, 'spawnablePositionType': 'surface'",
            "error missing-key /spawnablePositionType");
        row("a herd", "'type': 'pokemon-herd'", "error unknown-value /type", false);
        row("bucket", "'bucket': 'ultra_rare'", "error unknown-value /bucket");
        row("no namespace", "'pokemon': 'newt shiny'", "error unknown-id /pokemon");
        row("a slip in the mod's", "'pokemon': 'pikachuu'", "warning unknown-id /pokemon");
        row("another add-on's", "'pokemon': 'other:thing'", "hint unchecked-id /pokemon", false);
        row("no species", "'pokemon': null", "error no-species /pokemon", false);
        row("no weight", "'weight': null", "error no-weight /weight");
        row("reversed levels", "'level': '30-5'", "error inverted-range /level");
        row("spaced levels", "'level': '5 - 30'", "warning truncated /level");
        row("preset", "'presets': ['naturel']", "warning unknown-id /presets/0");
        row("natural in water", "'presets': ['natural'], 'context': 'surface'",
            "warning never-spawns /presets/0");
        row("an empty exception", "'anticondition': {'biomes': []}", "warning never-spawns /anticondition");
        row("another context's key", "'condition': {'minDepth': 3}",
            "warning ignored-key /condition/minDepth");
        row("no hash", "'condition': {'biomes': ['cobblemon:is_swamp']}",
            "warning unknown-id /condition/biomes/0");
        row("no such tag", "'condition': {'biomes': ['#cobblemon:is_swamps']}",
            "warning unknown-id /condition/biomes/0");
        row("a later biome", "'condition': {'biomes': ['minecraft:pale_garden']}",
            "warning unknown-id /condition/biomes/0");
        row("no blocks", "'condition': {'neededBaseBlocks': []}",
            "warning never-holds /condition/neededBaseBlocks");
        row("reversed heights", "'condition': {'minY': 60, 'maxY': 0}",
            "warning never-holds /condition/minY");
        row("under lava", "'context': 'lavafloor', 'condition': {'maxY': 9}",
            "warning never-holds /condition");
        row("a time", "'weightMultiplier': {'multiplier': 2, 'condition': {'timeRange': 'dawn, dusk'}}",
            "warning dropped-time /weightMultiplier/condition/timeRange");
    }

    void verdicts() {
        QFETCH(QByteArray, members);
        QFETCH(QString, verdict);
        QFETCH(bool, isMended);
        const Pond pond;
        pond.write(pool, poolOf({spawn(members)}));
        const Diagnostics problems = pond.poolProblems();
        QCOMPARE(brief(problems), verdict);
        if (!isMended)
            return;
        VERIFY_OK(commit(problems.first().fix, pond.subject(pond.newt).files));
        QCOMPARE(brief(pond.poolProblems()), "");
    }

    void aStrayCommaCostsASpawnOrAllOfThem() {
        const Pond pond;
        pond.write(
            pool,
            poolOf({spawn("'condition': {'biomes': ['swamp']}").replace("\"swamp\"", "\"swamp\","), ""}));
        Diagnostics errors = pond.poolProblems();
        errors.removeIf([](const Diagnostic &problem) { return problem.severity != Severity::Error; });
        QCOMPARE(brief(errors), "error null-entry /spawns/0/condition/biomes/1; error null-entry /spawns/1");
        QVERIFY(errors[0].message.untranslated().contains("drops the spawn"));
        QVERIFY(errors[1].message.untranslated().contains("stops all spawn pools"));
    }

    void aPresetSuppliesAndForbids() {
        const Pond pond;
        pond.write(
            "data/demo/spawn_detail_presets/deep.json",
            "{'context': 'submerged', 'bucket': 'rare', 'condition': {'biomes': ['#cobblemon:is_ocean']}}");
        pond.write(pool,
                   poolOf({spawn("'context': null, 'bucket': null, 'presets': ['demo:deep'], 'level': 7")}));
        QCOMPARE(brief(pond.poolProblems()), "");
        QCOMPARE(pond.sentence(), "Rare under water in oceans, level 7");
        pond.write(
            "data/demo/spawn_detail_presets/deep.json",
            "{'context': 'submerged', 'bucket': 'rare', 'anticondition': {'neededBaseBlocks': ['sand']}}");
        QVERIFY(brief(pond.poolProblems()).contains("warning never-spawns /spawns/0/presets/0"));
    }

    void aCombinedPackMayDeclareEitherFormat() {
        const Pond pond;
        edit(pond.root + "/pack.mcmeta", json::Set{{"pack", "pack_format"}, "34"});
        QVERIFY(brief(problemsOf(pond.root)).contains("pack-format"));
        pond.write("assets/demo/lang/en_us.json", "{}");
        QVERIFY(!brief(problemsOf(pond.root)).contains("pack-format"));
    }

    void editsLeaveNoTraps() {
        const Pond pond;
        QCOMPARE(pond.sentence(), "It never appears in the wild.");
        VERIFY_OK(pond.set(pond.newt, "/@spawns/-", "{}"));
        VERIFY_OK(pond.set(pond.newt, "/@spawns/0/context", "'submerged'"));
        QCOMPARE(pond.at("/spawns/0/presets"), "[\"water\"]");
        VERIFY_OK(pond.set(pond.newt, "/@spawns/0/anticondition/biomes/-", "'river'"));
        VERIFY_OK(pond.set(pond.newt, "/@spawns/0/anticondition/biomes/0", {}));
        QCOMPARE(pond.at("/spawns/0/anticondition"), "");
        VERIFY_OK(pond.set(pond.newt, "/@spawns/0/condition/timeRange", "'any,night'"));
        QCOMPARE(pond.sentence(), "Common under water in forests at night, levels 5–30");
        QCOMPARE(brief(pond.poolProblems()), "");
        for (const auto &[address, value] : {std::pair("/@spawns/0/weight", "'much'"),
                                             {"/@spawns/0/wieght", "1"},
                                             {"/@spawns/0/@share", "1"},
                                             {"/@spawns/0/pokemon", "'eevee'"},
                                             {"/@spawns/1/weight", "1"}})
            QVERIFY2(!pond.set(pond.newt, address, value), address);
        VERIFY_OK(pond.set(pond.newt, "/@spawns/0", {}));
        QVERIFY(!pond.has(pool));
    }

    void itsShareIsAmongWhatFitsTheSameSpot() {
        const Mod mod;
        Pond pond;
        pond.write(pool, poolOf({spawn("'condition': {'biomes': ['#cobblemon:is_swamp']}")}));
        const auto sharesIn = [&](const QString &biome) {
            const auto values = pond.subject(pond.newt).game().values(pond.subject(pond.newt));
            QStringList parts;
            for (const Draw::Part &part : dynamic_cast<const Draws *>(values->viewAt({"@spawns"}))
                                              ->drawAt({"0", "@share"}, biome)
                                              .parts)
                parts << part.name.untranslated() + u' ' + formatNumber(part.share, 2);
            return parts.join(", ");
        };
        QCOMPARE(sharesIn("minecraft:swamp"), "");
        pond.libraries = {mod.root};
        QCOMPARE(sharesIn("minecraft:swamp"), "Newt 0.25, Wooper 0.75");
        QCOMPARE(sharesIn("minecraft:mangrove_swamp"), "Newt 1");
        VERIFY_OK(pond.set(pond.newt, "/@spawns/0/condition/timeRange", "'night'"));
        VERIFY_OK(pond.set(pond.newt, "/@spawns/0/weightMultipliers/-", "{'multiplier': 2.5}"));
        QCOMPARE(sharesIn("minecraft:swamp"), "Newt 0.25, Hoothoot 0.45, Wooper 0.3");
    }

    void anAdditionChangesACopyOfTheModsPool() {
        const Mod mod;
        Pond pond;
        pond.libraries = {mod.root};
        const QString addition = pond.write("data/demo/species_additions/eevee.json", "{'target': 'eevee'}");
        const QString copy = "data/cobblemon/spawn_pool_world/all.json";
        VERIFY_OK(pond.set(addition, "/@spawns/1/weight", "7"));
        QCOMPARE(valueIn(pond.read(copy), "/spawns/3/weight"), "7");
        QCOMPARE(valueIn(pond.read(copy), "/spawns/0/weight"), "6");
        VERIFY_OK(commit(removal(pond.subject(addition)), pond.subject(addition).files));
        QCOMPARE(valueIn(pond.read(copy), "/spawns/3/weight"), "7");
    }

    void renameDuplicateAndDeleteCarryItsEntries() {
        const Pond pond;
        const QString shared = "data/demo/spawn_pool_world/pond.json";
        pond.write(pool, poolOf({spawn("'id': 'newt-1'")}));
        pond.write(shared,
                   poolOf({spawn("'id': 'newt-2'", "demo:newt shiny"), spawn({}, "demo:anchor"), spawn()}));
        const Subject newt = pond.subject(pond.newt);
        const Authoring &authoring = newt.game().authoring();
        VERIFY_OK(commit(*authoring.rename(newt, {"cave:olm"}), newt.files));
        QVERIFY(!pond.has(pool));
        QCOMPARE(valueIn(pond.read("data/cave/spawn_pool_world/olm.json"), "/spawns/0/id"), "\"olm-1\"");
        QCOMPARE(valueIn(pond.read(shared), "/spawns/0/pokemon"), "\"cave:olm shiny\"");

        const QString olm = pond.root + "/data/cave/species/olm.json";
        VERIFY_OK(
            commit(*authoring.duplicate(pond.subject(olm), {"demo:eft", "Eft"}), pond.subject(olm).files));
        const QByteArray copy = pond.read("data/demo/spawn_pool_world/eft.json");
        QCOMPARE(valueIn(copy, "/spawns/1/pokemon") + valueIn(copy, "/spawns/2/id"),
                 "\"demo:eft shiny\"\"eft-3\"");

        const ChangeSet deleting = removal(pond.subject(olm));
        QCOMPARE(deleting.notes, QList<Text>());
        VERIFY_OK(commit(deleting, pond.subject(olm).files));
        QVERIFY(!pond.has("data/cave/spawn_pool_world/olm.json"));
        QCOMPARE(valueIn(pond.read(shared), "/spawns/0/pokemon") + valueIn(pond.read(shared), "/spawns/1"),
                 "\"demo:anchor\"");
    }

    void revertGoesByOwnerNotByPosition() {
        const Pond pond;
        const QString other = pond.species("olm", "");
        const QString file =
            pond.write(pool, poolOf({spawn({}, "demo:olm"), spawn(), spawn({}, "demo:anchor")}));
        const Subject saved = pond.subject(pond.newt);
        const Creature olm = pond.subject(other).creature;
        Snapshot files = saved.files;
        const auto take = [&](const ChangeSet &step) { files = files.overlaid(*applyChanges(step, files)); };
        take(saved.game().values({files, olm})->reset({"@spawns", "0"}));
        QVERIFY(isUnsaved({files, olm}, saved.files, {file}));
        QVERIFY(!isUnsaved({files, saved.creature}, saved.files, {file}));

        take(saved.game().values({files, saved.creature})->assign({"@spawns", "0", "weight"}, "9"));
        take(saved.game().values({files, saved.creature})->add({"@spawns"}, {}));
        take(reverting({files, saved.creature}, saved.files));
        QCOMPARE(valueIn(*files.read(file), ""), valueIn(poolOf({spawn(), spawn({}, "demo:anchor")}), ""));
        take(reverting({files, olm}, saved.files));
        QCOMPARE(*files.read(file), pond.read(pool));
    }

    void theModsOwnFilesHaveOnlyTheirRealMistakes() {
        REQUIRE_SHARED();
        QStringList files;
        for (const Diagnostic &problem : problemsOf(sharedPath("corpus/cobblemon/base"))) {
            // The items that its spawns drop can be checked only against the jar, which is no mistake.
            const bool isUncheckedDrop =
                problem.code == u"unchecked-id" && problem.pointer.tokens().contains("drops");
            if (!isUncheckedDrop && (problem.file.contains("/spawn_") || problem.file.contains("/dex")))
                files << fileNameOf(problem.file);
        }
        files.removeDuplicates();
        QCOMPARE(files.join(u' '),
                 "jungle_pyramid.json mansion.json ruined_portal.json 0194_wooper.json 0340_whiscash.json");
    }

    void aSpawnsOwnDropsAreAForm() {
        const Pond pond;
        pond.write(pool, poolOf({spawn()}));
        const Subject newt = pond.subject(pond.newt);
        VERIFY_OK(
            commit(newt.game().values(newt)->add({"@spawns", "0", "drops", "entries"}, {}), newt.files));
        VERIFY_OK(pond.set(pond.newt, "/@spawns/0/drops/entries/0/percentage", "25"));
        QCOMPARE(pond.at("/spawns/0/drops/entries/0/percentage"), "25");
        QCOMPARE(brief(pond.poolProblems()), "");
        VERIFY_OK(pond.set(pond.newt, "/@spawns/0/drops/entries/0/item", "'minecraft:fether'"));
        QCOMPARE(brief(pond.poolProblems()), "warning unknown-id /spawns/0/drops/entries/0/item");
    }

    void aSpawnBecomesAHerdInItsPool() {
        const Pond pond;
        pond.write("pack.mcmeta",
                   "{'pack': {'pack_format': 48, 'description': ''}, 'bestiary': {'versions': ['1.7']}}");
        const QString file = pond.write(pool, poolOf({spawn()}));
        const auto form = [&] {
            const Subject newt = pond.subject(pond.newt);
            return valuesOf({newt.files, {newt.creature.pack, file}});
        };
        const json::Pointer first{"spawns", "0"};
        QVERIFY(form()->applies(first / "type") && !form()->applies(first / "herdablePokemon"));
        VERIFY_OK(commit(form()->assign(first / "type", R"("pokemon-herd")"), form()->subject().files));
        QCOMPARE(pond.at("/spawns/0/herdablePokemon/0/pokemon"), R"("demo:newt")");
        QVERIFY(!form()->applies(first / "pokemon") && form()->applies(first / "maxHerdSize"));
        QVERIFY(form()->applies(first / "herdablePokemon" / "0" / "levelRange"));
        QCOMPARE(form()->items({"spawns"}).first().title.untranslated(), "Herd of Newt");
        QCOMPARE(pond.sentence(), "In a herd: Common in any biome, levels 1–100");
        QCOMPARE(brief(pond.poolProblems()), "");

        pond.write(pool, pond.read(pool).replace("demo:newt", "demo:newtt"));
        QCOMPARE(brief(pond.poolProblems()), "error unknown-id /spawns/0/herdablePokemon/0/pokemon");
        pond.write(pool, poolOf({spawn("'type': 'pokemon-herd', 'pokemon': null")}));
        QCOMPARE(brief(pond.poolProblems()), "warning never-spawns /spawns/0/herdablePokemon");
    }

    void poolsThatNoCreatureShowsAreListed() {
        const Pond pond;
        pond.write(pool, poolOf({spawn()}));
        pond.write("data/demo/species_additions/eevee.json", "{'target': 'cobblemon:eevee'}");
        pond.write("data/demo/spawn_pool_world/eevee.json", poolOf({spawn({}, "eevee")}));
        pond.write("data/demo/spawn_pool_world/empty.json", poolOf({}));
        pond.write("data/demo/spawn_pool_world/mixed.json", poolOf({spawn(), spawn({}, "wooper")}));
        const Subject newt = pond.subject(pond.newt);
        QStringList titles;
        for (const ListedFile &listed : listedFiles(newt.files, newt.creature.pack))
            titles << listed.title.untranslated();
        QCOMPARE(titles.join("; "), "Spawn pool: empty; Spawn pool: mixed");
    }

    void aTagHasTheMembersOfThePackAndOfItsLibraries() {
        const CobblemonPack library;
        const QString tag = "data/demo/tags/worldgen/biome/wet.json";
        library.species("olm", "");
        library.write(tag, "{'values': ['minecraft:swamp']}");
        Pond pond;
        pond.libraries << library.root;
        const auto membersWith = [&](const QByteArray &text) {
            pond.write(tag, text);
            const Subject newt = pond.subject(pond.newt);
            return java::GameData(newt.files, newt.creature.pack)
                .membersOf("worldgen/biome", "#demo:wet")
                .join(u' ');
        };
        QCOMPARE(membersWith("{'values': ['river']}"), "minecraft:swamp minecraft:river");
        QCOMPARE(membersWith("{'replace': true, 'values': ['river']}"), "minecraft:river");
    }
};

BESTIARY_TEST(CobblemonSpawningTest)
#include "cobblemon_spawning_test.moc"
