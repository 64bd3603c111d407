#include "tests/support/cobblemon_pack.h"
#include "tests/support/made_pack.h"

using namespace bestiary;
using namespace bestiary::testing;

namespace {

const Game &game() {
    return *findGame("cobblemon");
}

QByteArray with(const QByteArray &project, const QString &pointer, QByteArray value) {
    return *json::edited(json::Document::parse(project),
                         json::Set{*json::Pointer::parse(pointer), value.replace('\'', '"')});
}

/// The project's faces use the first of these.
QByteArray projectWith(const QList<std::pair<QByteArray, Qt::GlobalColor>> &textures) {
    QByteArrayList entries;
    for (const auto &[name, color] : textures)
        entries << "{'name': '" + name + "', 'source': 'data:image/png;base64," + pngOf(color).toBase64() +
                       "'}";
    return with(boxProject(), "/textures", '[' + entries.join(',') + ']');
}

struct Pond : CobblemonPack {
    Pond() { species("anchor", "'primaryType': 'grass'"); }

    Result<ChangeSet> create(const QString &id, const QByteArray &project = boxProject()) const {
        const Opened opened = *openPaths({root});
        auto changes = game().authoring().create(
            opened.files, opened.packs.first(),
            {id, "Newt", "walker", {writeFile(scratch.filePath("newt.bbmodel"), project)}});
        if (changes)
            MadePack::must(commit(*changes, opened.files));
        return changes;
    }

    Result<> update(const QByteArray &project) const {
        const Subject subject = subjectOf(root + "/data/demo/species/newt.json");
        return commit(
            game().authoring().importModel(subject, {writeFile(scratch.filePath("newt.bbmodel"), project)}),
            subject.files);
    }

    QColor skin(const QString &colour) const {
        const Subject subject = subjectOf(root + "/data/demo/species/newt.json");
        return QImage(game().appearance().look(subject, {{"colour", colour}}).textureFiles.value(0))
            .pixelColor(0, 0);
    }

    Diagnostics problems(const QString &code) const {
        Diagnostics all = problemsOf(root);
        all.removeIf([&](const Diagnostic &problem) { return problem.code != code; });
        return all;
    }

    Result<> mend(const QString &code) const {
        return commit(problems(code).value(0).fix, openPaths({root})->files);
    }

    QString animations = root + "/assets/demo/bedrock/pokemon/animations/newt/newt.animation.json";
};

} // namespace

class CobblemonAuthoringTest : public QObject {
    Q_OBJECT
private slots:
    void idsThatTheModCannotNameAreNotMade() {
        const Pond pond;
        for (const auto &[id, better] : {std::pair("demo:mr-newt", "demo:mr_newt"),
                                         {"my.pack:newt", "my_pack:newt"},
                                         {"demo:Mr. Newt", "demo:mr_newt"}})
            QVERIFY2(failureOf(pond.create(id)).contains(better), id);
        const Subject anchor = subjectOf(pond.root + "/data/demo/species/anchor.json");
        QVERIFY(!game().authoring().rename(anchor, {"an-chor"}));
        QVERIFY(!game().authoring().duplicate(anchor, {"demo:an.chor"}));
        pond.write("data/a-b/species/old.json", "{}");
        const Opened opened = *openPaths({pond.root});
        QCOMPARE(game().authoring().suggestId(opened.files, opened.packs.first(), "Mr. Newt-Z"),
                 "a_b:mrnewtz");
    }

    void theModsOwnIdsAreTakenWithoutItsJar() {
        const Pond pond;
        QVERIFY(failureOf(pond.create("cobblemon:pikachu")).contains("already has"));
        const Subject anchor = subjectOf(pond.root + "/data/demo/species/anchor.json");
        QVERIFY(!game().authoring().rename(anchor, {"cobblemon:pikachu"}));
        QVERIFY(!game().authoring().duplicate(anchor, {"cobblemon:pikachu"}));
        VERIFY_OK(pond.create("demo:pikachu"));
    }

    void anUnnameableIdIsMendedWithWhatRefersToIt() {
        const Pond pond;
        pond.write("data/my-pack/species/mr-newt.json", "{'name': 'Mr Newt'}");
        const QString pool = pond.write("data/my-pack/spawn_pool_world/newt.json",
                                        "{'spawns': [{'pokemon': 'my-pack:mr-newt shiny'}]}");
        const QString resolver = pond.write("assets/my-pack/bedrock/pokemon/resolvers/newt.json",
                                            "{'species': 'my-pack:mr-newt'}");
        pond.write("data/demo/species_additions/any-name.json", "{'target': 'demo:anchor'}");
        QCOMPARE(brief(pond.problems("unnameable-id")), "warning unnameable-id");
        VERIFY_OK(pond.mend("unnameable-id"));
        QCOMPARE(brief(pond.problems("unnameable-id")), "");
        QVERIFY(QFileInfo::exists(pond.root + "/data/my_pack/species/mr_newt.json"));
        QCOMPARE(valueIn(testing::readFile(pool), "/spawns/0/pokemon"), "\"my_pack:mr_newt shiny\"");
        QCOMPARE(valueIn(testing::readFile(resolver), "/species"), "\"my_pack:mr_newt\"");
    }

    void newEvolutionsHaveIdsAndSpareTheHeldItem() {
        const Pond pond;
        const QString file = pond.species("newt", "'forms': [{'aspects': ['red']}]");
        QSet<QString> ids;
        for (const QString place : {"/evolutions/0", "/evolutions/1", "/forms/0/evolutions/0"}) {
            const Subject subject = subjectOf(file);
            VERIFY_OK(commit(game().values(subject)->add(json::Pointer::parse(place)->parent(), "trade"),
                             subject.files));
            const QByteArray text = testing::readFile(file);
            QCOMPARE(valueIn(text, place + "/variant"), "\"trade\"");
            QCOMPARE(valueIn(text, place + "/consumeHeldItem"), "false");
            QVERIFY(valueIn(text, place + "/id").startsWith("\"newt_"));
            ids << valueIn(text, place + "/id");
        }
        QCOMPARE(ids.size(), 3);
    }

    void bareEvolutionsAreMended() {
        const Pond pond;
        const QString file =
            pond.species("newt", "'evolutions': [{'variant': 'level_up'}, {'id': 'b', "
                                 "'variant': 'trade', 'requirements': [{'variant': 'held_item'}]}]");
        QCOMPARE(brief(pond.problems("destroys-held-item")),
                 "hint destroys-held-item /evolutions/0/consumeHeldItem");
        VERIFY_OK(pond.mend("destroys-held-item"));
        VERIFY_OK(pond.mend("missing-key"));
        QCOMPARE(valueIn(testing::readFile(file), "/evolutions/0/consumeHeldItem"), "false");
        QCOMPARE(valueIn(testing::readFile(file), "/evolutions/0/id"), "\"newt_evolution\"");
    }

    void skinsAreToldApartByName() {
        const Pond pond;
        const auto made = pond.create("demo:newt", projectWith({{"Newt Shiny.png", Qt::yellow},
                                                                {"newt_glow.png", Qt::white},
                                                                {"newt.png", Qt::green}}));
        VERIFY_OK(made);
        QCOMPARE(made->notes.size(), 1);
        QCOMPARE(pond.skin("plain"), QColor(Qt::green));
        QCOMPARE(pond.skin("shiny"), QColor(Qt::yellow));
        VERIFY_OK(pond.update(projectWith({{"shiny.png", Qt::red}, {"skin.png", Qt::blue}})));
        QCOMPARE(pond.skin("plain"), QColor(Qt::blue));
        QCOMPARE(pond.skin("shiny"), QColor(Qt::red));
    }

    void aLoneShinyTextureIsRemarkedOnAndAnUpdateAddsThePair() {
        const Pond pond;
        const auto made = pond.create("demo:newt", projectWith({{"newt_shiny.png", Qt::yellow}}));
        VERIFY_OK(made);
        QVERIFY(made->notes.value(0).untranslated().contains("newt_shiny.png"));
        QCOMPARE(pond.skin("plain"), QColor(Qt::yellow));
        VERIFY_OK(pond.update(projectWith({{"newt.png", Qt::green}, {"newt_shiny.png", Qt::red}})));
        QCOMPARE(pond.skin("plain"), QColor(Qt::green));
        QCOMPARE(pond.skin("shiny"), QColor(Qt::red));
    }

    void onlyParticlesThatExistAreWritten() {
        const Pond pond;
        pond.write("assets/demo/bedrock/particles/any.particle.json",
                   "{'particle_effect': {'description': {'identifier': 'demo:drip'}}}");
        const QByteArray project =
            with(boxProject(), "/animations/0/animators/effects",
                 "{'type': 'effect', 'keyframes': ["
                 "{'channel': 'particle', 'time': 0, 'data_points': [{'effect': 'smoke'}]},"
                 "{'channel': 'particle', 'time': 1, 'data_points': [{'effect': 'demo:drop'}, {'effect': "
                 "'demo:drip'}]}]}");
        const auto effects = [&] {
            return valueIn(testing::readFile(pond.animations),
                           "/animations/animation.newt.idle/particle_effects");
        };
        const auto made = pond.create("demo:newt", project);
        VERIFY_OK(made);
        QCOMPARE(effects(), "{ \"1.0\": { \"effect\": \"demo:drip\" } }");
        QVERIFY(made->notes.value(0).untranslated().contains("smoke, demo:drop"));
        QCOMPARE(brief(pond.problems("missing-particle")), "");

        QVERIFY(QFile::remove(pond.root + "/assets/demo/bedrock/particles/any.particle.json"));
        QCOMPARE(pond.problems("missing-particle").size(), 1);
        VERIFY_OK(pond.update(project));
        QCOMPARE(effects(), "");
    }

    void stepKeysInAPackAreMended() {
        const Pond pond;
        const QString file = pond.write(
            "assets/demo/bedrock/pokemon/animations/a.animation.json",
            "{'animations': { // Mine\n'a': {'bones': {'leg': {'position': {'0.0': {'post': [1, 0, 0], "
            "'lerp_mode': 'step'}, '1.0': [2, 0, 0]}}}}}}");
        QCOMPARE(brief(pond.problems("step-keys")), "warning step-keys /animations/a/bones/leg/position");
        VERIFY_OK(pond.mend("step-keys"));
        QCOMPARE(brief(pond.problems("step-keys")), "");
        QCOMPARE(valueIn(testing::readFile(file), "/animations/a/bones/leg/position/0.9999/pre"),
                 "[1, 0, 0]");
        QVERIFY(testing::readFile(file).contains("// Mine"));
    }

    void whatTheModToleratesIsNoError() {
        const Pond pond;
        pond.write("assets/demo/bedrock/pokemon/models/newt.animation.json", "{'animations': {}}");
        pond.write("assets/demo/bedrock/pokemon/animations/notes.json", "to do");
        pond.species("newt", "'drops': {'entries': [{'item': ''}]}");
        QCOMPARE(countOf(problemsOf(pond.root), Severity::Error), 0);
        QCOMPARE(brief(pond.problems("unread-file")), "hint unread-file; hint unread-file");
        QCOMPARE(brief(pond.problems("unknown-id")), "warning unknown-id /drops/entries/0/item");

        pond.write("assets/demo/bedrock/pokemon/resolvers/newt.json",
                   "{'species': 'demo:newt', 'variations': [{'model': 'demo:newt.animation'}]}");
        QCOMPARE(brief(pond.problems("missing-model")), "error missing-model /variations/0/model");
    }
};

BESTIARY_TEST(CobblemonAuthoringTest)
#include "cobblemon_authoring_test.moc"
