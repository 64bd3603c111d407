#include "core/games/family.h"
#include "core/games/links/removal.h"
#include "core/games/links/view.h"
#include "core/games/rows.h"
#include "tests/support/cobblemon_pack.h"

using namespace bestiary;
using namespace bestiary::testing;

namespace {

QString preEvolutionOf(const QString &file) {
    return valueIn(testing::readFile(file), "/preEvolution");
}

/// Such as "Newt; 0>Olm* Level 16", with a star for the subject.
QString lineOf(const Subject &subject) {
    const auto values = subject.game().values(subject);
    QStringList parts;
    for (const Relative &one : dynamic_cast<const Family *>(values->viewAt({"@family"}))->relatives())
        parts << ((one.parent < 0 ? QString() : QString::number(one.parent) + u'>') +
                  one.name.untranslated() + (one.isSubject ? "* " : " ") + one.how.untranslated())
                     .trimmed();
    return parts.join("; ");
}

} // namespace

class CobblemonEvolutionTest : public QObject {
    Q_OBJECT
private slots:
    void byLevelStartsWithALevelAndNeedsAResult() {
        const CobblemonPack pack;
        const QString newt = pack.species("newt", "");
        const Subject subject = subjectOf(newt);
        VERIFY_OK(commit(subject.game().values(subject)->add({"evolutions"}, "level_up"), subject.files));
        QCOMPARE(valueIn(testing::readFile(newt), "/evolutions/0/requirements/0/minLevel"), "16");
        QCOMPARE(brief(subject.game().rules().check(subjectOf(newt))),
                 "warning no-result /evolutions/0/result");
        VERIFY_OK(pack.set(newt, "/evolutions/0/result", "'eevee'"));
        VERIFY_OK(pack.set(newt, "/evolutions/0/requirements/-",
                           "{'variant': 'owner_held_item', 'itemCondition': 'a'}"));
        QCOMPARE(brief(subject.game().rules().check(subjectOf(newt))), "");
    }

    void theResultIsToldWhatItEvolvesFrom() {
        const CobblemonPack pack;
        const QString newt =
            pack.species("newt", "'evolutions': [{'variant': 'trade'}], 'forms': [{'name': 'Red'}]");
        const QString olm = pack.species("olm", "");
        const QString eft = pack.species("eft", "");
        const QString taken = pack.species("taken", "'preEvolution': 'eevee'");
        VERIFY_OK(pack.set(newt, "/evolutions/0/result", "'demo:olm shiny'"));
        QCOMPARE(preEvolutionOf(olm), "\"demo:newt\"");
        VERIFY_OK(pack.set(newt, "/evolutions/0/result", "'demo:taken'"));
        QCOMPARE(preEvolutionOf(olm) + preEvolutionOf(taken), "\"eevee\"");
        VERIFY_OK(pack.set(newt, "/forms/0/evolutions/-", "{'variant': 'trade', 'result': 'demo:eft'}"));
        QCOMPARE(preEvolutionOf(eft), "\"demo:newt form=red\"");

        // Left as it was, it would stop all species from loading.
        VERIFY_OK(commit(removal(subjectOf(newt)), subjectOf(newt).files));
        QCOMPARE(preEvolutionOf(eft) + preEvolutionOf(taken), "\"eevee\"");
    }

    void aBareNameIsTheMods() {
        const CobblemonPack pack;
        pack.species("olm", "'preEvolution': 'demo:newt'");
        const QString newt = pack.species(
            "newt",
            "'evolutions': [{'id': 'a', 'variant': 'trade', 'consumeHeldItem': false, 'result': 'olm'}]");
        const Subject subject = subjectOf(newt);
        const Diagnostics problems = subject.game().rules().check(subject);
        QCOMPARE(brief(problems), "warning unknown-id /evolutions/0/result");
        QCOMPARE(problems.first().fix.label.untranslated(), "Use demo:olm");
    }

    void theLineIsTheSameFromEveryStage() {
        const CobblemonPack pack;
        const QString newt = pack.species(
            "newt",
            "'evolutions': [{'variant': 'level_up', 'result': 'demo:olm', 'requirements': [{'variant': "
            "'level', 'minLevel': 20}]}]");
        const QString olm =
            pack.species("olm", "'evolutions': [{'variant': 'trade', 'result': 'demo:newt'}]");
        QCOMPARE(lineOf(subjectOf(olm)), "Newt; 0>Olm* Level 20");
        edit(olm, json::Set{{"evolutions", "0", "result"}, "\"eevee\""});
        pack.write(
            "data/demo/species_additions/more.json",
            "{'target': 'demo:newt', 'evolutions': [{'variant': 'item_interact', 'result': 'demo:anchor', "
            "'requiredContext': 'cobblemon:fire_stone'}]}");
        QCOMPARE(lineOf(subjectOf(newt)), "Newt*; 0>Olm Level 20; 1>Eevee By trade; 0>Anchor Fire stone");
    }

    void pastedMoves_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("entries");
        const auto row = [](const char *name, const QString &text, const QString &entries) {
            QTest::newRow(name) << text << entries;
        };
        row("another file", "[\"1:tackle\", \"egg:bite\",\r\n \"form_change:overheat\"]",
            "1:tackle egg:bite form_change:overheat");
        row("a table", "Level\tMove\tType\n7\tConfusion\tPsychic\t50\nTM24\tThunderbolt\tElectric",
            "7:confusion tm:thunderbolt");
        row("a spreadsheet", "12,King's Shield\nU-turn,30", "12:kingsshield 30:uturn");
        row("prose", "Lv. 5 Egg Bomb\nConversion 2 at level 9", "5:eggbomb 9:conversion2");
        row("only names", "Conversion 2\nEmber\tFire\t40", "1:conversion2 1:ember");
        row("headings", "Egg moves\nBite, Wish\nTutor\nSurf", "egg:bite egg:wish tutor:surf");
        row("a slip stays, to be mended", "4 Growll\nhello", "4:growll");
    }

    void pastedMoves() {
        QFETCH(QString, text);
        QFETCH(QString, entries);
        const CobblemonPack pack;
        const Subject subject = subjectOf(pack.species("newt", ""));
        const auto values = subject.game().values(subject);
        QCOMPARE(dynamic_cast<const Rows &>(*values).entriesIn(text).entries.join(u' '), entries);
    }

    void anAdditionIsInThePacksOwnNamespace() {
        const CobblemonPack pack;
        const QString anchor = pack.species("newt", "");
        const Subject subject = subjectOf(anchor);
        const Authoring &authoring = subject.game().authoring();
        QVERIFY(authoring.targets(subject.files, subject.creature.pack).contains("eevee"));
        const NewCreature addition = authoring.amendment(subject.files, subject.creature.pack, "Eevee");
        VERIFY_OK(commit(*authoring.create(subject.files, subject.creature.pack, addition), subject.files));
        QCOMPARE(valueIn(pack.read("data/demo/species_additions/eevee.json"), ""),
                 R"({ "target": "cobblemon:eevee" })");
        QCOMPARE(authoring.amendment(subjectOf(anchor).files, subject.creature.pack, "cobblemon:eevee").id,
                 "demo:eevee");
        QCOMPARE(authoring.amendment(subject.files, subject.creature.pack, "demo:newt").id, "demo:newt_2");
    }

    void dropsAndAlternativesAreCheckedLikeTheRest() {
        const CobblemonPack pack;
        const QString newt = pack.species(
            "newt",
            "'evolutions': [{'id': 'a', 'variant': 'trade', 'result': 'eevee', 'consumeHeldItem': false, "
            "'drops': {'entries': [{'item': 'minecraft:fether'}]}, 'requirements': [{'variant': 'any', "
            "'possibilities': [{'variant': 'any', 'possibilities': [{'variant': 'time_range', 'range': "
            "'nite'}]}]}]}]");
        const Subject subject = subjectOf(newt);
        QStringList places;
        for (const Diagnostic &problem : subject.game().rules().check(subject))
            places << problem.pointer.rest().rest().toString();
        QCOMPARE(places.join(u' '),
                 "/drops/entries/0/item /requirements/0/possibilities/0/possibilities/0/range");
    }
};

BESTIARY_TEST(CobblemonEvolutionTest)
#include "cobblemon_evolution_test.moc"
