#include "core/operations/save.h"
#include "tests/support/cobblemon_pack.h"
#include "tests/widgets/forms/walker.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QTableWidget>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

/// From one fraction of a bar's length to another.
void dragAlong(FormRig &rig, const QString &address, double from, double to) {
    rig.form.reveal(*json::Pointer::parse(address));
    QWidget *bar = visible(&rig.form, "bar:" + address);
    const auto place = [&](double fraction) { return QPoint(int(fraction * bar->width()), 4); };
    QTest::mousePress(bar, Qt::LeftButton, {}, place(from));
    QTest::mouseMove(bar, place(to));
    QTest::mouseRelease(bar, Qt::LeftButton, {}, place(to));
}

} // namespace

class CobblemonFormTest : public QObject {
    Q_OBJECT

private slots:
    void everyFieldIsEditedThroughItsWidgetAndSaved_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<int>("fewest");
        QTest::newRow("1.6, all of it") << "1.6" << 180;
        QTest::newRow("1.7, what differs") << "1.7" << 50;
    }

    void everyFieldIsEditedThroughItsWidgetAndSaved() {
        QFETCH(QString, version);
        QFETCH(int, fewest);
        const CobblemonPack pack;
        edit(pack.root + "/pack.mcmeta", json::Set{{"bestiary", "versions", "0"}, json::quoted(version)});
        FormRig rig({}, {pack.species("newt", "")});
        Walker walker(rig);
        const Schema &schema = rig.creature.pack.game->schema();
        for (const Schema::Section &section : schema.sections()) {
            for (const QString &key : section.keys) {
                if (key.startsWith(u'@')) // It lies in another file.
                    continue;
                const Field &field = *schema.root().named(key);
                if (key != "forms" && (version == "1.6" || key == "behaviour" || field.version == u"1.7"))
                    walker.fill(field, {key});
            }
            if (visible<QAbstractButton>(&rig.form, "section:" + section.id)->isChecked())
                click(&rig.form, "section:" + section.id);
        }
        // A form repeats the species' fields. Those of its own are the rest.
        rig.form.reveal({"forms"});
        click(&rig.form, "add:/forms");
        for (const Field *field : schema.root().named("forms")->item->fields) {
            if (!schema.root().named(field->key) || field->key == "aspects" || field->key == "baseScale")
                walker.fill(*field, {"forms", "0", field->key});
        }
        VERIFY_OK(saveAll(rig.workspace, {rig.creature.pack}));

        QVERIFY2(walker.expected.size() > fewest, qPrintable(QString::number(walker.expected.size())));
        const QByteArray saved = testing::readFile(rig.file);
        for (const auto &[pointer, value] : walker.expected.asKeyValueRange())
            QCOMPARE(pointer + u' ' + valueIn(saved, pointer), pointer + u' ' + value);
    }

    void everyFieldHasAPlaceInTheForm() {
        const CobblemonPack pack;
        const Schema &schema = subjectOf(pack.species("newt", "")).game().schema();
        QStringList placed;
        for (const Schema::Section &section : schema.sections())
            placed += section.keys;
        for (const Field *field : schema.root().fields)
            QVERIFY2(placed.contains(field->key) != field->hidden, qPrintable(field->key));
    }

    void timesAreChosenByNameAndByDragging() {
        const CobblemonPack pack;
        FormRig rig({}, {pack.species("newt", "")});
        const QString times = "/behaviour/resting/times";
        rig.form.reveal(*json::Pointer::parse(times));
        click(&rig.form, "time:" + times + "/noon");
        QCOMPARE(rig.at(times), "\"night,noon\"");
        dragAlong(rig, times, 0.005, 0.12);
        QCOMPARE(rig.at(times), "\"night,noon,0-2999\"");
        dragAlong(rig, times, 0.755, 1);
        QCOMPARE(rig.at(times), "\"12542-17999,noon,0-2999\"");
        dragAlong(rig, "/behaviour/resting/light", 0.47, 0.15);
        QCOMPARE(rig.at("/behaviour/resting/light"), "\"2-7\"");
    }

    void statsHaveATotalAndQuotedValuesShowPlainly() {
        const CobblemonPack pack;
        FormRig rig({},
                    {pack.species("newt", "'baseStats': {'hp': '50', 'speed': 20}, 'primaryType': 'FIRE'")});
        const QByteArray before = rig.text();
        rig.form.reveal({"baseStats", "hp"});
        QCOMPARE(rig.line("/baseStats/hp")->text(), "50");
        QCOMPARE(visible<QLabel>(&rig.form, "reading:/baseStats")->text(), "Total 74");
        rig.form.reveal({"primaryType"});
        QCOMPARE(visible<QComboBox>(&rig.form, "/primaryType")->currentText(), "Fire");
        QCOMPARE(rig.text(), before);
        rig.form.reveal({"behaviour", "moving", "walk", "walkSpeed"});
        type(&rig.form, "/behaviour/moving/walk/walkSpeed", "0.2 + 0.05");
        QCOMPARE(rig.at("/behaviour/moving/walk/walkSpeed"), "\"0.2 + 0.05\"");
    }

    void movesAreATable() {
        const CobblemonPack pack;
        FormRig rig({}, {pack.species("newt", "'moves': ['tm:surf', '1:growl']")});
        rig.form.reveal({"moves", "1"});
        auto *table = visible<QTableWidget>(&rig.form, "rows:/moves");
        QCOMPARE(table->item(0, 0)->text() + table->item(1, 1)->text() + table->item(1, 2)->text(),
                 "TM1Growl");
        QTest::keyClick(table, Qt::Key_Return);
        QTest::keyClicks(visible<QLineEdit>(table), "12");
        commitTyping(&rig.form);
        QCOMPARE(rig.at("/moves/1"), "\"12:growl\"");
        QTest::keyClick(visible<QLineEdit>(table), Qt::Key_Escape);

        click(&rig.form, "add:/moves");
        pick(&rig.form, "ember");
        QCOMPARE(rig.at("/moves/2"), "\"12:ember\"");
        QApplication::clipboard()->setText("TM03 Surf\n20\tWater Gun\tWater\negg: bite");
        click(&rig.form, "paste:/moves");
        QCOMPARE(rig.at("/moves"), R"(["tm:surf", "12:growl", "12:ember", "20:watergun", "egg:bite"])");
        table->setRangeSelected({0, 0, 4, 2}, false);
        table->setRangeSelected({1, 0, 3, 2}, true);
        QTest::keyClick(table, Qt::Key_Delete);
        QCOMPARE(rig.at("/moves"), R"(["tm:surf", "egg:bite"])");
    }

    void aFormTakesAPastedListOnTopOfWhatItInherits() {
        const CobblemonPack pack;
        FormRig rig({}, {pack.species("newt", "'moves': ['1:growl'], 'forms': [{'aspects': ['red']}]")});
        rig.form.reveal({"forms", "0", "moves"});
        QApplication::clipboard()->setText("5 Ember, 9 Bite");
        click(&rig.form, "paste:/forms/0/moves");
        QCOMPARE(rig.at("/forms/0/moves"), R"(["1:growl", "5:ember", "9:bite"])");
    }

    void anEntryStaysInItsListWhenItsShapeChangesOrItIsEmptied() {
        const CobblemonPack pack;
        FormRig rig({}, {pack.species("newt", "'shoulderEffects': [{'type': 'potion_effect'}, 'other']")});
        rig.form.reveal({"shoulderEffects", "0"});
        choose(&rig.form, "shape:/shoulderEffects/0", 1);
        QCOMPARE(rig.at("/shoulderEffects"), R"(["slow_fall", "other"])");
        type(&rig.form, "/shoulderEffects/0", {});
        QCOMPARE(rig.at("/shoulderEffects"), R"(["", "other"])");
    }

    void aSpawnIsMadeWithoutTypingJson() {
        const CobblemonPack pack;
        FormRig rig({}, {pack.species("newt", "'primaryType': 'poison'")});
        const auto condition = [&](const QString &key) {
            const auto pool =
                rig.workspace.snapshot().read(pack.root + "/data/demo/spawn_pool_world/newt.json");
            return valueIn(pool.valueOr({}), "/spawns/0/condition/" + key);
        };
        rig.form.reveal({"@spawns"});
        click(&rig.form, "add:/@spawns");
        QVERIFY(wordsIn(&rig.form).contains("Mangrove swamp, Swamp"));
        click(&rig.form, "time:/@spawns/0/condition/timeRange/day");
        QCOMPARE(visible<QLabel>(&rig.form, "account:spawning")->text(),
                 "Common in swamps by day, levels 5–30");
        dragAlong(rig, "/@spawns/0/condition/minSkyLight", 0.47, 0.15);
        QCOMPARE(condition("minSkyLight") + u' ' + condition("maxSkyLight"), "2 7");
        click(&rig.form, "add:/@spawns/0/condition/biomes");
        pick(&rig.form, "is_river");
        QCOMPARE(condition("biomes/1"), "\"#cobblemon:is_river\"");

        QVERIFY(!wordsIn(&rig.form).contains("Raining"));
        click(&rig.form, "add:/@spawns/0/condition");
        pick(&rig.form, "Raining");
        QCOMPARE(condition("isRaining"), "true");
        click(&rig.form, "clear:/@spawns/0/condition/isRaining");
        QVERIFY(!wordsIn(&rig.form).contains("Raining"));
    }

    void theLineOpensItsMembers() {
        const CobblemonPack pack;
        const QString olm = pack.species("olm", "");
        FormRig rig({}, {pack.species("newt", "'evolutions': [{'variant': 'trade', 'result': 'demo:olm'}]")});
        QString opened;
        connect(&rig.form, &Form::fileRequested, this, [&](const QString &file) { opened = file; });
        rig.form.reveal({"@family"});
        QCOMPARE(visible(&rig.form, "relative:demo:olm")->accessibleName(), "Olm, By trade");
        click(&rig.form, "relative:demo:olm");
        QCOMPARE(opened, olm);
    }

    void theDescriptionIsTypedAsText() {
        const CobblemonPack pack;
        FormRig rig({}, {pack.species("newt", "'name': 'Newt'")});
        rig.form.reveal({"@description", "en_us"});
        QTest::keyClicks(visible<QPlainTextEdit>(&rig.form, "/@description/en_us"), "It is wet.");
        QCOMPARE(rig.at("/pokedex"), R"(["demo.species.newt.desc"])");
        QCOMPARE(valueIn(*rig.workspace.snapshot().read(pack.root + "/assets/demo/lang/en_us.json"), ""),
                 R"({ "demo.species.newt.desc": "It is wet." })");
    }
};

BESTIARY_TEST(CobblemonFormTest)
#include "cobblemon_form_test.moc"
