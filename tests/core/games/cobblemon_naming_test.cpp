#include "tests/support/cobblemon_pack.h"

using namespace bestiary;
using namespace bestiary::testing;

namespace {

const QString english = "assets/demo/lang/en_us.json";
const QString german = "assets/demo/lang/de_de.json";

struct Pond : CobblemonPack {
    QString newt = species("newt", "'name': 'Newt', 'primaryType': 'water'");

    QString at(const QString &relative, const QString &pointer) const {
        return valueIn(read(relative), pointer).remove(u'"');
    }
    QString own(const QString &pointer) const { return at("data/demo/species/newt.json", pointer); }
    void addForm() const {
        const Subject now = subject(newt);
        VERIFY_OK(commit(now.game().values(now)->add({"forms"}, {}), now.files));
    }
};

} // namespace

class CobblemonNamingTest : public QObject {
    Q_OBJECT
private slots:
    void aNewFormsAspectIsMadeOfItsName() {
        const Pond pond;
        pond.addForm();
        pond.addForm();
        QCOMPARE(pond.own("/forms/1/aspects/0"), "new_2");

        const QString resolver = "assets/demo/bedrock/pokemon/resolvers/newt.json";
        const QString pool = "data/demo/spawn_pool_world/newt.json";
        pond.write(resolver, "{'species': 'demo:newt', 'variations': [{'aspects': ['shiny', 'new']}]}");
        pond.write(pool, "{'spawns': [{'pokemon': 'demo:newt aspect=new'}, {'pokemon': 'demo:newt new_2'}]}");
        VERIFY_OK(pond.set(pond.newt, "/forms/0/name", "'Red Belly'"));
        QCOMPARE(pond.own("/forms/0/aspects/0"), "red_belly");
        QCOMPARE(pond.at(resolver, "/variations/0/aspects/1"), "red_belly");
        QCOMPARE(pond.at(pool, "/spawns/0/pokemon"), "demo:newt aspect=red_belly");
        QCOMPARE(pond.at(pool, "/spawns/1/pokemon"), "demo:newt new_2");

        // By now other packs and caught Pokémon may rely on it.
        VERIFY_OK(pond.set(pond.newt, "/forms/0/name", "'Fire Belly'"));
        QCOMPARE(pond.own("/forms/0/aspects/0"), "red_belly");
    }

    void whatEvolvesFromAFormFollowsItsName() {
        const Pond pond;
        pond.species("olm", "'name': 'Olm'");
        pond.addForm();
        VERIFY_OK(pond.set(pond.newt, "/forms/0/evolutions/-", "{'variant': 'trade', 'result': 'demo:olm'}"));
        VERIFY_OK(pond.set(pond.newt, "/forms/0/name", "'Red'"));
        QCOMPARE(pond.at("data/demo/species/olm.json", "/preEvolution"), "demo:newt form=red");
    }

    void aTradeFollowsItsPartnersRename() {
        const Pond pond;
        pond.species("olm", "'evolutions': [{'variant': 'trade', 'requiredContext': 'demo:newt shiny'}, "
                            "{'variant': 'item_interact', 'requiredContext': 'demo:newt'}]");
        const Subject newt = pond.subject(pond.newt);
        VERIFY_OK(commit(*newt.game().authoring().rename(newt, {.id = "demo:eft"}), newt.files));
        QCOMPARE(pond.at("data/demo/species/olm.json", "/evolutions/0/requiredContext"), "demo:eft shiny");
        QCOMPARE(pond.at("data/demo/species/olm.json", "/evolutions/1/requiredContext"), "demo:newt");
    }

    void textsAndTheAmbientCallFollowTheName() {
        const Pond pond;
        const QString sounds = "assets/demo/sounds.json";
        pond.write(english, "{'demo.species.newt.name': 'Newt'}");
        pond.write(german, "{'demo.species.newt.name': 'Molch'}");
        pond.write(sounds, "{'pokemon.demonewt.ambient': {'subtitle': 'croak'}}");
        VERIFY_OK(pond.set(pond.newt, "/@description/de_de", "'Nass.'"));
        VERIFY_OK(pond.set(pond.newt, "/name", "'Eft'"));
        QCOMPARE(pond.at(english, "/demo.species.eft.name"), "Eft");
        QCOMPARE(pond.at(german, "/demo.species.eft.name"), "Molch");
        QCOMPARE(pond.at(german, u'/' + pond.own("/pokedex/0")), "Nass.");
        QCOMPARE(pond.at(sounds, "/pokemon.demoeft.ambient/subtitle"), "croak");
        QVERIFY(!pond.read(german).contains("newt"));
    }

    void anotherSpeciesKeepsItsTexts() {
        const Pond pond;
        pond.species("olm", "'name': 'Olm'");
        pond.write(english, "{'demo.species.newt.name': 'Newt', 'demo.species.olm.name': 'Cave Olm'}");
        VERIFY_OK(pond.set(pond.newt, "/name", "'Olm'"));
        QCOMPARE(pond.at(english, "/demo.species.olm.name"), "Cave Olm");
    }
};

BESTIARY_TEST(CobblemonNamingTest)
#include "cobblemon_naming_test.moc"
