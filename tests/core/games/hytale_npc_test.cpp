#include "core/games/installer.h"
#include "core/games/links/removal.h"
#include "tests/support/hytale_den.h"

using namespace bestiary;
using namespace bestiary::testing;

class HytaleNpcTest : public QObject {
    Q_OBJECT
private slots:
    void everyStartingPointGivesAReadyCreature() {
        for (const Authoring::StartingPoint &start : HytaleDen().authoring().startingPoints()) {
            const HytaleDen den;
            den.create(start.id);
            const bool lives = start.id != "Projectiles" && start.id != "Vehicles";
            QVERIFY2(brief(den.problems()) + den.missing() == "",
                     qPrintable(start.id + brief(den.problems()) + den.missing()));
            QCOMPARE(den.creature().game().readiness()->isCreature(den.creature()), lives);
            QCOMPARE(den.creature().game().layout().nameOf(den.open().files, den.creature().creature),
                     lives ? "Pond Newt" : "Newt");
        }
    }

    void aParentWhoseRoleIsBrokenIsStillACreature() {
        const HytaleDen den;
        den.define("Newt", den.look + ',' + den.box);
        den.define("Eft", "'Parent': 'Newt'");
        const auto isCreature = [&] { return den.creature().game().readiness()->isCreature(den.creature()); };
        QVERIFY(!isCreature());
        den.role("Newt", "'Type': 'Variant',,");
        QVERIFY(isCreature());
    }

    void readyClosesTheGapsOfALookAlone() {
        const HytaleDen den;
        den.define("Newt", den.look + ',' + den.box);
        den.role("Newt", "'Type': 'Abstract', " + den.wholeRole);
        writeFile(den.names(), "# mine\r\nitems.A.name=A");
        QCOMPARE(den.missing(), "animates named appears");
        den.carryOut(checklistOf(den.open().files, den.creature().creature).gap(Need::Appears)->fix);
        QCOMPARE(den.missing(), "animates");
        QCOMPARE(den.in("NPC/Roles/Newt", "/Type"), "'Abstract'");
        QCOMPARE(testing::readFile(den.names()),
                 "# mine\r\nitems.A.name=A\r\nnpcRoles.Newt_2.name = Newt 2\r\n");
        QCOMPARE(den.creature()
                     .game()
                     .installer()
                     .commandsFor(den.open().files, den.creature().creature)
                     .first()
                     .text,
                 "/npc spawn Newt_2");
    }

    void onlyAWorkingSpawnOrAnEggMakesItAppear() {
        const HytaleDen den;
        den.create();
        den.set("/@spawns/0/Weight", "0");
        QCOMPARE(den.missing(), "appears");
        den.reset("/@spawns/0");
        den.write(den.server("NPC/Groups/Pond.json"), "{'IncludeRoles': ['Newt']}");
        QCOMPARE(den.missing(), "appears");
        den.write(den.server("Item/Items/Egg.json"),
                  "{'Interactions': [{'Type': 'SpawnNPC', 'EntityId': 'Newt'}]}");
        QCOMPARE(den.missing(), "");
    }

    void aRoleIsFoundAndEditedThroughItsTemplates() {
        const HytaleDen den;
        den.addLook();
        den.role(
            "Base",
            "'Type': 'Abstract', 'Appearance': {'Compute': 'Look'}, 'MaxHealth': {'Compute': 'Life'}, "
            "'NameTranslationKey': 'server.npcRoles.Newt.name', 'MotionControllerList': [{'Type': 'Walk'}], "
            "'Parameters': {'Look': {'Value': 'Fox'}, 'Life': {'Value': 9}}");
        den.role("Middle", "'Type': 'Variant', 'Reference': 'Base', 'Modify': {'Look': {'Compute': 'Skin'}, "
                           "'Life': {'Compute': 'Hearts'}, "
                           "'_CombatConfig': {'Compute': 'HatSizes'}}, 'Parameters': {'Skin': {'Value': "
                           "'Fox'}, 'Hearts': {'Value': 12}, "
                           "'HatSizes': {'Value': [1, 2], 'Description': 'Of its hats'}}");
        den.role("Eft", "'Type': 'Variant', 'Reference': 'middle', 'Modify': {'Skin': {'Compute': 'Own'}}, "
                        "'Parameters': {'Own': {'Value': 'newt'}}");
        const auto values = den.values();
        QCOMPARE(values->number({"@role", "health"}), 12);
        QVERIFY(!values->at({"@role", "health"}).isWritten() && !values->at({"@role", "speed"}).field);
        QCOMPARE(values->at({"@role", "settings", "HatSizes"}).field->help.toString(), "Of its hats");
        den.set("/@role/health", "30");
        den.set("/@role/settings/HatSizes/1", "5");
        QCOMPARE(den.in("NPC/Roles/Eft", "/Modify"),
                 "{'Skin':{'Compute':'Own'},'Hearts':30,'HatSizes':[1,5]}");
        QVERIFY(!values->assign({"@role", "health"}, "\"many\"").refusal.isEmpty());
        QVERIFY(!values->assign({"@role", "settings", "Life"}, "1").refusal.isEmpty());
        den.carryOut(*den.authoring().rename(den.creature(), {"Triton"}));
        QCOMPARE(den.in("NPC/Roles/Eft", "/Parameters/Own/Value"), "'Triton'");
    }

    void aWholeRoleHasTheSameFields() {
        const HytaleDen den;
        den.addLook();
        den.role("Newt", "// mine\n'Type': 'Generic', " + den.wholeRole);
        QCOMPARE(den.values()->number({"@role", "speed"}), 3);
        den.set("/@role/speed", "4.5");
        den.set("/@role/settings/Invulnerable", "true");
        QCOMPARE(den.in("NPC/Roles/Newt", "/MotionControllerList"), "[{'Type':'Walk','MaxWalkSpeed':4.5}]");
        QVERIFY(testing::readFile(den.server("NPC/Roles/Newt.json")).contains("// mine"));
        QVERIFY(!den.values()->reset({"@role", "health"}).refusal.isEmpty());
        QCOMPARE(brief(den.problems()), "");
    }

    void damageComesAndGoesWithItsBlock() {
        const HytaleDen den;
        den.create("predator");
        const QByteArray before = testing::readFile(den.server("NPC/Roles/Newt.json"));
        QCOMPARE(den.values()->number({"@role", "damage"}), 10);
        den.set("/@role/damage", "15");
        den.set("/@role/damage", "16");
        QCOMPARE(den.in("NPC/Roles/Newt",
                        "/Modify/_InteractionVars/Melee_Damage/Interactions/0/DamageCalculator/BaseDamage"),
                 "{'Physical':16}");
        den.reset("/@role/damage");
        QCOMPARE(testing::readFile(den.server("NPC/Roles/Newt.json")), before);
    }

    void anotherTemplateTakesAwayWhatItLacks() {
        const HytaleDen den;
        den.create();
        den.set("/@role/speed", "6");
        den.set("/@role/template", "'Template_Birds_Passive'");
        QCOMPARE(den.in("NPC/Roles/Newt", "/Modify/MaxSpeed"), "");
        QCOMPARE(brief(den.problems()), "hint missing-state /AnimationSets");
    }

    void aFurtherRoleHasItsOwnNameAndSpawn() {
        const HytaleDen den;
        den.create();
        den.carryOut(den.values()->add({"@roles"}, "predator"));
        den.set("/@roles/0/name", "'Fierce Newt'");
        QCOMPARE(testing::readFile(den.names()),
                 "npcRoles.Newt.name = Pond Newt\nnpcRoles.Newt_2.name = Fierce Newt\n");
        QCOMPARE(den.values()->items({"@spawns"}).size(), 2);
        den.reset("/@roles/0");
        QCOMPARE(den.values()->items({"@spawns"}).size(), 1);
        QCOMPARE(brief(den.problems()), "");
    }

    void aSharedNameIsLeftToTheOthers() {
        const HytaleDen den;
        den.addLook();
        writeFile(den.names("de-DE"), "npcRoles.Newt.name=Molch");
        den.role("Eft", "'Type': 'Generic', " + den.wholeRole);
        den.role("Guard", "'Type': 'Generic', " + QByteArray(den.wholeRole).replace("'Newt'", "'Fox'"));
        den.set("/@names/en-US", R"('Red\nEft\\')");
        QCOMPARE(testing::readFile(den.names()),
                 "npcRoles.Newt.name = Newt\nnpcRoles.Eft.name = \"Red Eft\\\"\n");
        QCOMPARE(den.values()->string({"@names", "de-DE"}), "Molch");
        den.reset("/@names/de-DE");
        QCOMPARE(testing::readFile(den.names("de-DE")), "npcRoles.Newt.name=Molch\n");
        QVERIFY(!den.values()->assign({"@names", "../x"}, "\"a\"").refusal.isEmpty());
        QCOMPARE(brief(den.problems()), "");
    }

    void changingWhereItLivesLeavesOthersWhereTheyAre() {
        const HytaleDen den;
        den.addLook();
        den.role("Newt", "'Type': 'Generic', " + den.wholeRole);
        den.spawn("Pond", "'Environments': ['Env_Zone1_Plains'], 'NPCs': [{'Id': 'Fox', 'Weight': 1}, {'Id': "
                          "'Newt', 'Weight': 2}]");
        den.set("/@spawns/0/Weight", "3");
        QCOMPARE(den.in("NPC/Spawn/World/Pond", "/NPCs/1/Weight"), "3");
        den.set("/@spawns/0/DayTimeRange/0", "19");
        QCOMPARE(den.in("NPC/Spawn/World/Pond", ""),
                 "{'Environments':['Env_Zone1_Plains'],'NPCs':[{'Id':'Fox','Weight':1}]}");
        QCOMPARE(den.in("NPC/Spawn/World/Spawns_Newt", "/DayTimeRange"), "[19,24]");
        den.carryOut(den.values()->add({"@spawns"}, {}));
        den.set("/@spawns/1/more/LightRanges/Light/1", "40");
        QCOMPARE(den.in("NPC/Spawn/World/Spawns_Newt_2", "/Environments"), "['Env_Zone1_Forests']");
        QCOMPARE(den.in("NPC/Spawn/World/Spawns_Newt_2", "/LightRanges"), "{'Light':[0,40]}");
        QCOMPARE(brief(den.problems()), "");
    }

    void dropsShowTheirOdds() {
        const HytaleDen den;
        den.addLook();
        den.role("Newt", "'Type': 'Generic', 'DropList': 'Loot', " + den.wholeRole);
        const QByteArray fibre = "'Type': 'Single', 'Item': {'ItemId': 'Ingredient_Fibre'}";
        den.write(den.server("Drops/Loot.json"),
                  "{'Container': {'Type': 'Multiple', 'Containers': [{'Type': 'Choice', 'Weight': 40, "
                  "'Containers': [{" +
                      fibre + "}]}, {'Type': 'Choice', 'RollsMin': 1, 'RollsMax': 2, 'Containers': [{" +
                      fibre + "}, {'Type': 'Empty'}]}]}}");
        const QList<Item> drops = den.values()->items({"@drops"});
        QCOMPARE(drops[0].odds.value_or(0), 0.4);
        QCOMPARE(drops[1].odds.value_or(0), (0.5 + 0.75) / 2);
        den.set("/@drops/0/chance", "0.07");
        den.set("/@drops/0/min", "3");
        QCOMPARE(den.in("Drops/Loot", "/Container/Containers/0/Weight"), "7");
        QCOMPARE(den.values()->number({"@drops", "0", "max"}), 3);
        QVERIFY(!den.values()->assign({"@drops", "1", "chance"}, "1").refusal.isEmpty());
    }

    void aSharedOrMissingDropListBecomesItsOwn() {
        const HytaleDen den;
        den.create();
        den.carryOut(*den.authoring().duplicate(den.creature(), {"Eft", "Eft"}));
        const QByteArray shared = testing::readFile(den.server("Drops/Drop_Newt.json"));
        den.set("/@drops/0/max", "9", "Eft");
        QCOMPARE(testing::readFile(den.server("Drops/Drop_Newt.json")), shared);
        QCOMPARE(den.values("Eft")->number({"@drops", "0", "max"}), 9);
        den.reset("/@role/settings/DropList");
        den.carryOut(den.values()->add({"@drops"}, "Ingredient_Fibre"));
        QCOMPARE(den.values()->items({"@drops"}).size(), 1);
        QCOMPARE(brief(den.problems()), "");
    }

    void renameDuplicateAndDeleteCarryEverything() {
        const HytaleDen den;
        den.create();
        const ChangeSet renaming = *den.authoring().rename(den.creature(), {"Eft", "Red Eft"});
        QCOMPARE(renaming.notes.size(), 0);
        den.carryOut(renaming);
        QCOMPARE(den.open().files.files(den.root).filter("Newt"), QStringList());
        QCOMPARE(den.in("NPC/Roles/Eft", "/Modify/FlockArray"), "['Eft']");
        QVERIFY(den.authoring().originOf(den.creature("Eft")));
        den.carryOut(*den.authoring().duplicate(den.creature("Eft"), {"Olm", "Olm"}));
        QCOMPARE(testing::readFile(den.names()), "npcRoles.Eft.name = Red Eft\nnpcRoles.Olm.name = Olm\n");
        QCOMPARE(brief(den.problems()) + den.missing("Eft") + den.missing("Olm"), "");
        den.carryOut(removal(den.creature("Olm")));
        QCOMPARE(den.open().files.files(den.root).filter("Olm"), QStringList());
        QCOMPARE(testing::readFile(den.names()), "npcRoles.Eft.name = Red Eft\n");
    }

    void aVariantInheritsEverything() {
        const HytaleDen den;
        den.create();
        den.carryOut(*den.authoring().derive(den.creature(), {"Newt_Big", "Big Newt"}));
        QCOMPARE(den.in("Models/Beast/Newt_Big", ""), "{'Parent':'Newt'}");
        QCOMPARE(brief(den.problems()) + den.missing("Newt_Big"), "");

        const Opened opened = den.open();
        den.carryOut(*den.authoring().create(opened.files, opened.packs.first(), {"Eft", {}, "grazer"}));
        den.set("/Parent", "'New'", "Eft");
        QVERIFY(den.in("Models/Beast/Eft", "/HitBox") != "");
        den.set("/Parent", "'Newt'", "Eft");
        QCOMPARE(den.in("Models/Beast/Eft", ""), "{'Parent':'Newt'}");
    }

    void aVariantOfARoleWithAnotherNameGetsOneToo() {
        const HytaleDen den;
        den.addLook();
        den.role("Lurker", "'Type': 'Generic', " + den.wholeRole);
        den.spawn("Pond", "'Environments': ['Env_Zone1_Plains'], 'NPCs': [{'Id': 'Fox', 'Weight': 1}, {'Id': "
                          "'Lurker', 'Weight': 2}]");
        den.carryOut(*den.authoring().derive(den.creature(), {"Eft", "Eft"}));
        QCOMPARE(den.in("NPC/Spawn/World/Spawns_Eft", "/NPCs"), "[{'Id':'Eft','Weight':2}]");
        QCOMPARE(den.values()->string({"@names", "en-US"}), "Newt");
        QCOMPARE(brief(den.problems()) + den.missing("Eft"), "animates");
    }

    void deleteTakesOnlyItsOwnEntriesOfASharedSpawn() {
        const HytaleDen den;
        den.addLook();
        for (const QString role : {"Newt", "Newt_Big"})
            den.write(den.server("NPC/Roles/" + role + ".json"),
                      "{'Type': 'Generic', " + HytaleDen::wholeRole + '}');
        // Its main role, whose entry is found first, stands after the other.
        const QByteArray both = "{'Id': 'Newt_Big', 'Weight': 1}, {'Id': 'Newt', 'Weight': 1}";
        den.write(den.server("NPC/Spawn/World/Pond.json"),
                  "{'NPCs': [" + both + ", {'Id': 'Frog_Green', 'Weight': 1}]}");
        const QString own = den.write(den.server("NPC/Spawn/World/Ditch.json"), "{'NPCs': [" + both + "]}");
        den.carryOut(removal(den.creature()));
        QCOMPARE(den.in("NPC/Spawn/World/Pond", "/NPCs"), "[{'Id':'Frog_Green','Weight':1}]");
        QVERIFY(!QFileInfo::exists(own));
    }

    void theRecordOfItsModelFollowsRenameAndDelete() {
        const HytaleDen den;
        den.create();
        const auto records = [&] { return testing::readFile(den.root + "/bestiary.json"); };
        QVERIFY(den.authoring().originOf(den.creature()));
        const ChangeSet renaming = *den.authoring().rename(den.creature(), {"Olm"});
        QVERIFY(!Text::joined({renaming.notes.begin(), renaming.notes.end()}, " ")
                     .untranslated()
                     .contains("bestiary.json"));
        den.carryOut(renaming);
        QVERIFY(den.authoring().originOf(den.creature("Olm")));
        QVERIFY(!records().contains("\"Newt\""));
        den.carryOut(removal(den.creature("Olm")));
        QVERIFY(!records().contains("Olm"));
    }

    void aTemplateWithoutASpeedSaysSo() {
        for (const QString start : {"bird", "fish", "grazer"}) {
            const HytaleDen den;
            den.create(start);
            const auto values = den.values();
            QCOMPARE(values->summaries().account(*values, "role").untranslated().contains("speed is fixed"),
                     start != u"grazer");
        }
    }
};

BESTIARY_TEST(HytaleNpcTest)
#include "hytale_npc_test.moc"
