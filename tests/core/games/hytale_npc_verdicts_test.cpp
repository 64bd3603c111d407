#include "core/games/hytale/npc/expression.h"
#include "tests/support/hytale_den.h"

using namespace bestiary;
using namespace bestiary::testing;

namespace {

QByteArray generic() {
    return "'Type': 'Generic', " + HytaleDen::wholeRole;
}

const QByteArray ownTemplate =
    "'Type': 'Abstract', 'Appearance': {'Compute': 'Look'}, 'MaxHealth': {'Compute': 'Size * 10'}, "
    "'NameTranslationKey': 'server.npcRoles.Newt.name', 'MotionControllerList': [{'Type': 'Walk'}], "
    "'Parameters': {'Look': {'Value': 'Newt'}, 'Size': {'Value': 2}, 'Secret': {'Value': 1, 'Private': "
    "true}}";

QByteArray variantOf(const QByteArray &id, const QByteArray &settings) {
    return "'Type': 'Variant', 'Reference': '" + id + "', 'Modify': {" + settings + '}';
}

QByteArray grazer(const QByteArray &more) {
    return variantOf("Template_Animal_Neutral",
                     "'Appearance': 'Newt', 'NameTranslationKey': 'server.npcRoles.Newt.name'" + more);
}

void addRow(const char *name, const QByteArray &text, const QString &expected) {
    QTest::newRow(name) << text << expected;
}

void addColumns() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
}

} // namespace

class HytaleNpcVerdictsTest : public QObject {
    Q_OBJECT

    /// Every fix has to leave fewer problems than there were.
    static void expect(const HytaleDen &den, const QString &expected) {
        const Diagnostics before = den.problems();
        QCOMPARE(brief(before), expected);
        if (!before.isEmpty() && !before.first().fix.isEmpty()) {
            den.carryOut(before.first().fix);
            QVERIFY2(den.problems().size() < before.size(), qPrintable(brief(den.problems())));
        }
    }

private slots:
    void roles_data() {
        addColumns();
        addRow("whole", generic() + ", '$Comment': 1, 'HotbarSize': 3", "");
        addRow("broken", "'Type': 'Variant',, 'x'", "error syntax");
        addRow("no type", HytaleDen::wholeRole, "error missing-key /Type");
        addRow("out of range", generic() + ", 'KnockbackScale': -1", "error out-of-range /KnockbackScale");
        addRow("stray key", generic() + ", 'Invulnerabel': true", "warning unknown-key /Invulnerabel");
        addRow("unknown drops", generic() + ", 'DropList': 'Drop_Foxx'", "warning unknown-id /DropList");
        addRow("untested state", generic() + ", 'StartState': 'Idle'", "error unmatched-state /StartState");
        addRow("unset state",
               generic() + ", 'DeathInstruction': {'Sensor': {'Type': 'State', 'State': 'Dead.Down'}}",
               "error unmatched-state /DeathInstruction/Sensor/State");
        addRow("state set by a plugin",
               generic() + ", 'DeathInstruction': {'Sensor': {'Type': 'State', 'State': 'A', "
                           "'IgnoreMissingSetState': true}}",
               "");
        addRow("motion and instructions",
               generic() + ", 'DeathInstruction': {'BodyMotion': {}, 'Instructions': []}",
               "error motion-and-instructions /DeathInstruction/BodyMotion");
        addRow("computed",
               generic() + ", 'Invulnerable': {'Compute': '!Soft'}, 'Parameters': {'Soft': {'Value': true}}",
               "");
        addRow("unknown name",
               generic() + ", 'Invulnerable': {'Compute': 'Sofft'}, 'Parameters': {'Soft': {'Value': true}}",
               "error unknown-parameter /Invulnerable/Compute");
        addRow("list without a hint", generic() + ", 'Parameters': {'Hats': {'Value': []}}",
               "error missing-key /Parameters/Hats/TypeHint");
        addRow("variant", variantOf("base", "'Size': 3, '_CombatConfig': 'x'"), "");
        addRow("undeclared", variantOf("Base", "'Speed': 3"), "error unknown-parameter /Modify/Speed");
        addRow("private", variantOf("Base", "'Secret': 3"), "error private-parameter /Modify/Secret");
        addRow("wrong type", variantOf("Base", "'Size': '3'"), "error wrong-type /Modify/Size");
        addRow("outside Modify", variantOf("Base", "") + ", 'Size': 3", "warning unknown-key /Size");
        addRow("not passed on", variantOf("Base", "") + ", 'Parameters': {'Size': {'Value': 3}}",
               "warning unused-parameter /Parameters/Size");
        addRow("unknown look", variantOf("Base", "'Look': 'Newtt'"), "warning unknown-id /Modify/Look");
        addRow("itself", variantOf("Newt", ""), "error parent-cycle /Reference");
        addRow("unknown template", grazer("").replace("Neutral", "Neutrall"),
               "warning unknown-id /Reference");
        addRow("the game's template", grazer(", 'MaxSpeed': 5, 'DropList': 'Drop_Fox'"), "");
        addRow("another build's parameter", grazer(", 'GreetAnimation': 'x'"),
               "warning unknown-parameter /Modify/GreetAnimation");
        addRow("no life", grazer(", 'MaxHealth': 0"), "error out-of-range /Modify/MaxHealth");
        addRow("called Template", variantOf("Template_Predator", "'Appearance': 'Newt'"),
               "warning missing-name /Modify/NameTranslationKey");
        addRow("flock of templates", grazer("").replace("Animal_Neutral", "Birds_Passive"),
               "warning flock-of-template /Modify/FlockArray");
    }
    void roles() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const HytaleDen den;
        den.addLook();
        den.role("Base", ownTemplate);
        den.role("!Skipped", "'Type': 3");
        den.role("Newt", text);
        if (expected == "error syntax")
            QCOMPARE(worstOf(den.problems()), Severity::Error);
        else
            expect(den, expected);
    }

    void theAuthorsBuildDecides() {
        HytaleDen den;
        den.addLook();
        den.addBaseGame();
        den.write(den.libraries.first() + "/Server/NPC/Roles/_Core/Template_Animal_Neutral.json",
                  '{' + ownTemplate + '}');
        den.role("Newt", variantOf("Template_Animal_Neutral", "'Size': 1, 'MaxSpeed': 4"));
        expect(den, "error unknown-parameter /Modify/MaxSpeed");
        den.role("Newt", variantOf("Template_Predator", ""));
        expect(den, "error unknown-id /Reference");
    }

    void spawns_data() {
        addColumns();
        const QByteArray plains = "'Environments': ['Env_Zone1_Plains'], ";
        const auto entry = [&](const QByteArray &more) {
            return plains + "'NPCs': [{'Id': 'newt', 'Weight': 1" + more + "}]";
        };
        addRow("night", entry("") + ", 'DayTimeRange': [19, 5]", "");
        addRow("no hour", entry("") + ", 'DayTimeRange': [6, 25]", "error out-of-range /DayTimeRange/1");
        addRow("nowhere", "'NPCs': []", "error missing-key /Environments");
        addRow("a child", "'Parent': 'Other', 'NPCs': []", "");
        addRow("repeated place", "'Environments': ['Env_Zone2', 'Env_Zone2'], 'NPCs': []",
               "error duplicate-id /Environments/1");
        addRow("misspelt place", "'Environments': ['Env_Zone1_Plain'], 'NPCs': []",
               "warning unknown-id /Environments/0");
        addRow("a template", plains + "'NPCs': [{'Id': 'Base', 'Weight': 1}]",
               "error not-spawnable /NPCs/0/Id");
        addRow("block set Water",
               plains + "'NPCs': [{'Id': 'Bluegill', 'Weight': 1, 'SpawnBlockSet': 'Water'}]",
               "error unknown-id /NPCs/0/SpawnBlockSet");
        addRow("a walker in water", entry(", 'SpawnFluidTag': 'Water'"),
               "warning never-spawns /NPCs/0/SpawnFluidTag");
        addRow("backward light", entry("") + ", 'LightRanges': {'Light': [50, 10]}",
               "error inverted-range /LightRanges/Light");
        addRow("listed twice", entry("}, {'Id': 'Newt', 'Weight': 2"), "warning duplicate-id /NPCs/0/Id");
        addRow("paired twice", entry("").replace("Plains", "Swamps"),
               "error paired-twice /NPCs/0/Id; error paired-twice /NPCs/0/Id");
    }
    void spawns() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const HytaleDen den;
        den.addLook();
        den.role("Base", ownTemplate);
        den.role("Newt", generic());
        den.spawn("Other", "'Environments': ['Env_Zone1_Swamps'], 'NPCs': [{'Id': 'Newt', 'Weight': 1}]");
        den.spawn("Wild", text);
        expect(den, expected);
    }

    void dropLists_data() {
        addColumns();
        const QByteArray fibre = "'Type': 'Single', 'Item': {'ItemId': 'Ingredient_Fibre'";
        addRow("maybe none", fibre + ", 'QuantityMin': 0}", "");
        addRow("none", fibre + ", 'QuantityMin': 0, 'QuantityMax': 0}",
               "error out-of-range /Container/Item/QuantityMax");
        addRow("backward", fibre + ", 'QuantityMin': 3}",
               "warning inverted-range /Container/Item/QuantityMin");
        addRow("a namespace", "'Type': 'Single', 'Item': {'ItemId': 'hytale:Ingredient_Fibre'}",
               "error unknown-id /Container/Item/ItemId");
        addRow("no chance", "'Type': 'Multiple', 'Containers': [{'Weight': 0, " + fibre + "}}]",
               "warning zero-weights /Container/Containers/0/Weight");
        addRow("itself", "'Type': 'Droplist', 'DroplistId': 'Loot'",
               "warning drop-cycle /Container/DroplistId");
    }
    void dropLists() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const HytaleDen den;
        den.write(den.server("Drops/Loot.json"), "{'Container': {" + text + "}}");
        expect(den, expected);
    }

    void languageFiles_data() {
        addColumns();
        const QByteArray name = "npcRoles.Newt.name = Newt";
        addRow("as Notepad saves it", "\xEF\xBB\xBF" + name + "\r\n# note\r\n\r\na = b \\\r\n c", "");
        addRow("repeated", name + '\n' + name, "error duplicate-key /npcRoles.Newt.name");
        addRow("no equals sign", name + "\nEft", "error bad-line /Eft");
        addRow("no text", name + "\na = ", "error bad-line /a");
        addRow("doubled prefix", "server." + name, "warning missing-name /NameTranslationKey");
    }
    void languageFiles() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const HytaleDen den;
        den.addLook();
        den.role("Newt", generic());
        writeFile(den.names(), text);
        expect(den, expected);
    }

    void models_data() {
        addColumns();
        const auto cube = [](const QByteArray &more) {
            return "{'name': 'A', 'shape': {'type': 'box', 'settings': {'size': {'x': 8, 'y': 8, 'z': 8}}" +
                   more + "}}";
        };
        const QByteArray painted = cube(", 'textureLayout': {'front': {}}");
        addRow("as many as can be", painted + QByteArray(", {}").repeated(254), "");
        addRow("too many", painted + QByteArray(", {}").repeated(255), "warning too-many-nodes /Model");
        addRow("no nodes", "", "warning invisible-model /Model");
        addRow("no faces", cube(""), "warning invisible-model /Model");
        addRow("hidden", cube(", 'visible': false, 'textureLayout': {'front': {}}"),
               "warning invisible-model /Model");
        addRow("on nothing", cube(", 'textureLayout': {'front': {'offset': {'x': 16}}}"),
               "warning invisible-model /Model");
        addRow("off the edge", cube(", 'textureLayout': {'top': {}, 'front': {'mirror': {'x': true}}}"),
               "warning texture-size /Model");
    }
    void models() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const HytaleDen den;
        den.addLook();
        QImage skin(32, 32, QImage::Format_ARGB32);
        skin.fill(Qt::transparent);
        skin.setPixel(2, 2, qRgb(1, 2, 3));
        writeFile(den.common("NPC/Fox/Models/Texture.png"), pngBytes(skin));
        den.write(den.common("NPC/Fox/Models/Model.blockymodel"), "{'nodes': [" + text + "]}");
        QCOMPARE(brief(den.creature().game().rules().check(den.creature())), expected);
    }

    void expressions() {
        const hytale::Scope scope{{"A", {.kind = json::Kind::Number, .number = 4}}};
        const auto result = [&](const QString &text) {
            return hytale::spelt(hytale::compute(text, scope).value);
        };
        QCOMPARE(result("1 + A * (2 - -1) / 2"), "7");
        QCOMPARE(result("2 * A ** 2 % 5"), "2");
        QCOMPARE(result("!(A <= 3) && max(A, 0.5) == 4 || false"), "true");
        QCOMPARE(result("isEmpty('') != isEmptyNumberArray(makeRange(A))"), "true");
        QCOMPARE(result("A + random()"), "null");
        for (const QString &text :
             QStringList{"", "A +", "(A", "A A", "'open", "nothing(1, 2)", QString(100'000, u'(')})
            QVERIFY2(!hytale::compute(text, scope).isUnderstood, qPrintable(text.left(20)));
    }

    void publishedRolesRaiseNoError() {
        REQUIRE_SHARED();
        const Opened opened = *openPaths({sharedPath("corpus/hytale")});
        for (const Pack &pack : opened.packs)
            QCOMPARE(countOf(checkPack(opened.files, pack).otherProblems, Severity::Error), 0);
    }
};

BESTIARY_TEST(HytaleNpcVerdictsTest)
#include "hytale_npc_verdicts_test.moc"
