#include "core/operations/build_scene.h"
#include "core/operations/bulk_edit.h"
#include "core/operations/overriding.h"
#include "core/operations/table.h"
#include "tests/support/bedrock_mob.h"
#include "tests/support/made_pack.h"

using namespace bestiary;
using namespace bestiary::testing;

namespace {

const json::Pointer health{"attributes", "max_health"};

/// An empty pack of the author's, beside a library.
struct Mine {
    Mine(const Game &its, QString libraryRoot) : game(its), library(std::move(libraryRoot)) {
        MadePack::must(
            createPack(game, root, {.name = "Mine", .versions = game.packSetup().defaultVersions()}));
        reopen();
    }

    void reopen() {
        opened = *openPaths({root}, {.game = &game, .acceptsEmptyPack = true, .libraries = {library}});
    }
    const Pack &pack() const { return opened.packs.first(); }

    void take(const ChangeSet &changes) {
        MadePack::must(commit(changes, opened.files));
        reopen();
    }

    QList<TableRow> rows(const QSet<QString> &hidden = {}) const {
        QList<PackStatus> statuses;
        for (const Pack &one : opened.packs + opened.libraries)
            statuses << checkPack(opened.files, one);
        return tableRows(opened.files, statuses, game, hidden);
    }

    QList<Creature> creatures() const {
        QList<Creature> all;
        for (const TableRow &row : rows())
            all << row.status.creature;
        return all;
    }

    /// An override has a star.
    QString names(const QSet<QString> &hidden = {}) const {
        QStringList all;
        for (const TableRow &row : rows(hidden))
            all << row.status.name + (row.original ? "*" : "");
        return all.join(", ");
    }

    QString faults() const {
        Diagnostics all = checkPack(opened.files, pack()).allProblems();
        all.removeIf([](const Diagnostic &problem) { return problem.severity == Severity::Hint; });
        return brief(all);
    }

    const Game &game;
    QString library;
    QTemporaryDir scratch;
    QString root = scratch.filePath("mine");
    Opened opened;
};

const Game &ancientCreature() {
    return *findGame("ancient-creature");
}

QByteArray computed(const QString &file, const QString &id) {
    const Subject subject = subjectOf(file);
    const QList<ComputedColumn> &all = subject.game().computedColumns()->all();
    const ComputedColumn *column = &*std::ranges::find(all, id, &ComputedColumn::id);
    return cellsOf(subject.files, subject.creature, {TableColumn{{}, column}})->first().value;
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT
private slots:
    void anOverrideTakesTheRowOfItsOriginal() {
        const SamplePack library;
        Mine mine(ancientCreature(), library.root);
        writeFile(mine.root + "/data/mine/ancientcreature/species/yak.json",
                  testing::readFile(library.species()));
        mine.reopen();
        QCOMPARE(mine.names(), "Yak, Dune Strider, Hornback, Reef Lurker, Sky Glider");
        const TableRow before = mine.rows()[2];
        mine.take(editingField({mine.opened.files, before.status.creature}, health, "60.0", mine.pack()));

        QCOMPARE(mine.names(), "Yak, Dune Strider, Hornback*, Reef Lurker, Sky Glider");
        const TableRow after = mine.rows()[2];
        QCOMPARE(after.key, before.key);
        QVERIFY(before.isReadOnly && !after.isReadOnly);
        QCOMPARE(testing::readFile(after.status.creature.file),
                 testing::readFile(library.species()).replace("56.0", "60.0"));
        QCOMPARE(mine.names({library.root}), "Hornback*, Yak");
        QCOMPARE(mine.names({mine.root}), "Dune Strider, Hornback*, Reef Lurker, Sky Glider");

        // A row that has not caught up must not copy the library's file over the override.
        mine.take(editingField({mine.opened.files, before.status.creature}, {"attributes", "armor"}, "5.0",
                               mine.pack()));
        QCOMPARE(valueIn(testing::readFile(after.status.creature.file), health.toString()), "60.0");
    }

    void aBulkEditOverridesOnlyWhatItChanges() {
        const SamplePack library;
        Mine mine(ancientCreature(), library.root);
        const auto plan = [&](BulkEdit::Operation operation, const QByteArray &operand) {
            return planBulkEdit(mine.opened.files, mine.creatures(), health, operation, operand, mine.pack());
        };
        QVERIFY(plan(BulkEdit::Operation::Multiply, "1").changes.isEmpty());
        QVERIFY(planBulkEdit(mine.opened.files, mine.creatures(), health, BulkEdit::Operation::Set, "1")
                    .changes.isEmpty());
        QCOMPARE(brief(plan(BulkEdit::Operation::Set, "5000").rows[0].trouble),
                 "warning clamped /attributes/max_health");

        const BulkEdit levelled = plan(BulkEdit::Operation::Set, "56");
        QCOMPARE(levelled.overridden, 3);
        mine.take(levelled.changes);
        QCOMPARE(mine.names(), "Dune Strider*, Hornback, Reef Lurker*, Sky Glider*");
        const BulkEdit doubled = plan(BulkEdit::Operation::Multiply, "2");
        QCOMPARE(doubled.overridden, 1);
        mine.take(doubled.changes);
        for (const Creature &creature : mine.creatures())
            QCOMPARE(valueIn(testing::readFile(creature.file), health.toString()), "112.0");
        QCOMPARE(mine.faults(), "");
        QCOMPARE(valueIn(testing::readFile(library.species()), health.toString()), "56.0");
    }

    void cellsCompareByWhatTheGameReads() {
        QVERIFY(TableCell{"56"}.readsLike({"56.0", 56, true}));
        QVERIFY(TableCell{"[1,\r\n 2]"}.readsLike({"[1, 2]"}));
        QVERIFY(!TableCell{"56"}.readsLike({"56.5"}));
        QVERIFY(!TableCell{"0"}.readsLike({}));
    }

    void onlyTheEditedRowIsWorkedOutAgain() {
        const SamplePack pack;
        const Opened opened = *openPaths({pack.root});
        const QList<Creature> creatures = opened.askedCreatures();
        const QList<TableColumn> columns = usualColumns(ancientCreature());
        const auto edited = cellsOf(opened.files, creatures[0], columns);
        const auto untouched = cellsOf(opened.files, creatures[1], columns);
        const Snapshot after = opened.files.overlaid(
            *applyChanges(editingField({opened.files, creatures[0]}, health, "7", {}), opened.files));
        QVERIFY(cellsOf(after, creatures[1], columns) == untouched);
        QVERIFY(edited->at(2).number != 7);
        QVERIFY(cellsOf(after, creatures[0], columns)->at(2).number == 7);
    }

    void aCellIsTheComponentThatAnEntitySpawnsWith() {
        const BedrockMob mob;
        writeFile(mob.file, BedrockMob::text(R"({`format_version`: `1.21.0`, `minecraft:entity`: {
            `description`: {`identifier`: `pond:elk`}, `components`: {`minecraft:health`: {`value`: 5}},
            `component_groups`: {`adult`: {`minecraft:health`: {`value`: 30}}},
            `events`: {`minecraft:entity_spawned`: {`add`: {`component_groups`: [`adult`]}}}}})"));
        const json::Pointer own{"minecraft:entity", "components", "minecraft:health", "value"};
        const auto shown = [&] {
            return cellsOf(mob.subject().files, mob.subject().creature, {TableColumn{own}})->first().value;
        };
        QCOMPARE(shown(), "30");
        QVERIFY(mob.apply(editingField(mob.subject(), own, "40", {})));
        QCOMPARE(shown(), "40");
        QVERIFY(mob.apply(planBulkEdit(mob.subject().files, {mob.subject().creature}, own,
                                       BulkEdit::Operation::Multiply, "2")
                              .changes));
        QCOMPARE(shown(), "80");
        QCOMPARE(valueIn(testing::readFile(mob.file), own.toString()), "5");
    }

    void computedColumnsFollowTheRulesOfPlay() {
        const SamplePack pack;
        const QString file = writeFile(pack.species("yak"), R"({
            "physical": {"width": 1, "height": 1}, "attributes": {"movement_speed": 0.2},
            "care": {"space": 50},
            "hunger": {"max": 20, "hunt_threshold": 5, "decay_interval": 600},
            "behavior": {"components": [{"type": "ancientcreature:wander", "speed_modifier": 1},
                                        {"type": "ancientcreature:panic", "speed_modifier": 2}]}})");
        QCOMPARE(computed(file, "roaming-speed"), "1.8");
        QCOMPARE(computed(file, "top-speed"), "7.0");
        QCOMPARE(computed(file, "ridden-speed"), "8.6");
        QCOMPARE(computed(file, "time-to-hunger"), "7.5");
        QCOMPARE(computed(file, "pen-side"), "8");
        QCOMPARE(computed(pack.species("sky_glider"), "pen-side"), "");
        QCOMPARE(computed(writeFile(file, "{\"physical\": "), "time-to-hunger"), "");
    }

    void aLibrarysCreatureIsOverriddenAndDuplicated_data() {
        QTest::addColumn<QString>("game");
        for (const Game *game : allGames())
            QTest::newRow(qPrintable(game->id())) << game->id();
    }
    void aLibrarysCreatureIsOverriddenAndDuplicated() {
        QFETCH(QString, game);
        const MadePack library(game);
        Mine mine(library.game, library.root);
        const Creature newt = creatureIn(mine.opened.files, mine.opened.libraries, library.creature).value();
        const QString id = library.game.authoring().suggestId(mine.opened.files, mine.pack(), "Eft");
        const auto copy = duplicatingInto({mine.opened.files, newt}, mine.pack(), {id, "Eft"});
        VERIFY_OK(copy);
        mine.take(*copy);
        QCOMPARE(mine.faults(), "");
        QVERIFY2(!mine.names().contains(u'*'), qPrintable(mine.names()));
        const Creature eft =
            creatureIn(mine.opened.files, mine.opened.packs, copy->changes.first().file).value();
        QCOMPARE(eft.id, id);
        QVERIFY(buildScene({mine.opened.files, eft}, {}).scene.mainActor().figure.model);

        mine.take(overriding(mine.opened.files, {newt}, mine.pack()));
        QCOMPARE(mine.faults(), "");
        QVERIFY2(mine.names().contains("Newt*"), qPrintable(mine.names()));
        QVERIFY(overriding(mine.opened.files, {newt}, mine.pack()).isEmpty());
    }

    void anEntityIsOverriddenByItsIdFromAnyFile() {
        const MadePack library("bedrock");
        Mine mine(library.game, library.root);
        const QString file = writeFile(mine.pack().roots.first() + "/entities/tweaks.json",
                                       testing::readFile(library.creature));
        mine.reopen();
        QCOMPARE(mine.names(), "Newt*");
        const Creature newt = mine.rows().first().original.value();
        QCOMPARE(madeEditable(mine.opened.files, {newt}, mine.pack()).creatures.first().file, file);
    }
};

BESTIARY_TEST(TableTest)
#include "table_test.moc"
