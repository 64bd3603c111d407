#include "tests/support/cobblemon_pack.h"
#include "tests/support/hytale_den.h"
#include "tests/widgets/forms/form_rig.h"
#include "widgets/forms/editors/line_inputs.h"

#include <QCompleter>
#include <QTableWidget>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

QString nameOf(const Subject &creature, const QString &registry, const QString &id) {
    Field field;
    field.registry = registry;
    field.defaultNamespace = "minecraft";
    return valuesOf(creature)->nameOf(field, id);
}

} // namespace

class IdNamesTest : public QObject {
    Q_OBJECT
private slots:
    void cobblemonsIdsHaveNames_data() {
        QTest::addColumn<QString>("registry");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("name");
        QTest::newRow("listed move") << "move" << "thunderpunch" << "Thunder Punch";
        QTest::newRow("the pack's move") << "move" << "bogspit" << "Bog Spit";
        QTest::newRow("unknown move") << "move" << "thunderpnch" << "thunderpnch";
        QTest::newRow("hidden ability") << "ability" << "h:waterabsorb" << "Water Absorb (hidden)";
        QTest::newRow("a library's item") << "item" << "beef" << "Raw Beef";
        QTest::newRow("a library's block") << "item" << "minecraft:hay_block" << "Hay Bale";
        QTest::newRow("item without a text") << "item" << "cobblemon:oran_berry" << "Oran berry";
        QTest::newRow("tag") << "item" << "#minecraft:fishes" << "#minecraft:fishes";
        QTest::newRow("the pack's species") << "species" << "demo:newt" << "Pond Newt";
        QTest::newRow("the mod's species") << "species" << "pikachu" << "Pikachu";
        QTest::newRow("more than a species") << "pokemon" << "pikachu shiny" << "pikachu shiny";
    }

    void cobblemonsIdsHaveNames() {
        QFETCH(QString, registry);
        QFETCH(QString, id);
        CobblemonPack pack;
        const CobblemonPack library;
        library.species("other", "");
        library.write("assets/minecraft/lang/en_us.json",
                      "{'item.minecraft.beef': 'Raw Beef', 'block.minecraft.hay_block': 'Hay Bale'}");
        pack.libraries << library.root;
        pack.write("assets/demo/lang/en_us.json", "{'cobblemon.move.bogspit': 'Bog Spit'}");
        QTEST(nameOf(pack.subject(pack.species("newt", "'name': 'Pond Newt'")), registry, id), "name");
    }

    void hytalesIdsHaveNames() {
        const HytaleDen den;
        den.create();
        den.write(den.server("Item/Items/Newt_Tail.json"), "{}");
        den.write(den.names(), "npcRoles.Newt.name = Pond Newt\nitems.Newt_Tail.name = Lucky Tail\n");
        const Subject newt = den.creature();
        QCOMPARE(nameOf(newt, "role-template", "Template_Animal_Neutral"), "Grazer");
        QCOMPARE(nameOf(newt, "environment", "Env_Zone1_Forests"), "Zone 1 forests");
        QCOMPARE(nameOf(newt, "item", "Ingredient_Bone_Fragment"), "Bone fragment");
        QCOMPARE(nameOf(newt, "item", "Newt_Tail"), "Lucky Tail");
        QCOMPARE(nameOf(newt, "role", "Newt"), "Pond Newt");
    }

    void bedrocksIdsHaveNames() {
        const QTemporaryDir scratch;
        const QString root =
            copyFolder(sourcePath("resources/sample/bedrock_high_moor"), scratch.filePath("moor"));
        writeFile(root + "/resource_pack/texts/en_US.lang",
                  "item.beef.name=Raw Beef\nentity.moor:fellram.name=Fell Ram\n");
        const Subject fellram = subjectOf(root + "/behavior_pack/entities/fellram.json");
        QCOMPARE(nameOf(fellram, "item", "minecraft:beef"), "Raw Beef");
        QCOMPARE(nameOf(fellram, "entity", "moor:fellram"), "Fell Ram");
        QCOMPARE(nameOf(fellram, "item", "golden_apple"), "Golden apple");
        QCOMPARE(nameOf(fellram, "item", "dye:4"), "dye:4");
    }

    void anAdditionsSummariesCountNothingThatIsNotAtHand() {
        const CobblemonPack pack;
        pack.species("newt", "");
        const auto values = valuesOf(pack.subject(
            pack.write("data/demo/species_additions/axew.json", "{'target': 'cobblemon:axew'}")));
        const Summaries &summaries = values->summaries();
        QCOMPARE(summaries.summary(*values, "species").toString(), "Changes Axew");
        QCOMPARE(summaries.summary(*values, "stats").toString(), "");
        QCOMPARE(summaries.summary(*values, "moves").toString(), "");
        QCOMPARE(summaries.reading(*values, {"behaviour", "moving", "walk"}).toString(), "Yes");
    }

    void anInputShowsTheNameAndTakesANameOrAnId() {
        const CobblemonPack pack;
        FormRig rig({}, {pack.species("newt", "'abilities': ['runaway']")});
        QCOMPARE(visible(&rig.form, "section:moves")
                     ->accessibleDescription()
                     .section(" · ", 0, 0)
                     .section(", ", -1),
                 "Run Away");
        rig.form.reveal({"abilities", "0"});
        const auto *input = visible<LineInput>(&rig.form, "/abilities/0");
        QCOMPARE(input->caption(), "Run Away");
        QCOMPARE(input->text(), "runaway");

        type(&rig.form, "/abilities/0", "swift swim");
        commitTyping(&rig.form);
        QCOMPARE(rig.at("/abilities/0"), "\"swiftswim\"");
        type(&rig.form, "/abilities/0", "h:waterabsorb");
        commitTyping(&rig.form);
        QCOMPARE(rig.at("/abilities/0"), "\"h:waterabsorb\"");
        QCOMPARE(input->caption(), "Water Absorb (hidden)");
    }

    void aCompletionIsFoundByItsNameAndWritesItsId() {
        const CobblemonPack pack;
        FormRig rig({}, {pack.species("newt", "'abilities': ['runaway']")});
        rig.form.reveal({"abilities", "0"});
        QLineEdit *input = rig.line("/abilities/0");
        input->selectAll();
        QTest::keyClicks(input, "ter abs");
        QTest::keyClick(input->completer()->popup(), Qt::Key_Down);
        QTest::keyClick(input->completer()->popup(), Qt::Key_Return);
        QCOMPARE(rig.at("/abilities/0"), "\"waterabsorb\"");
    }

    void movesAreListedAndPickedByName() {
        const CobblemonPack pack;
        FormRig rig({}, {pack.species("newt", "'moves': ['1:watergun']")});
        rig.form.reveal({"moves"});
        QCOMPARE(visible<QTableWidget>(&rig.form, "rows:/moves")->item(0, 2)->text(), "Water Gun");
        click(&rig.form, "add:/moves");
        pick(&rig.form, "king's sh");
        QCOMPARE(rig.at("/moves/1"), "\"1:kingsshield\"");
    }
};

BESTIARY_TEST(IdNamesTest)
#include "id_names_test.moc"
