#include "core/games/body.h"
#include "core/games/exporter.h"
#include "core/model/fitting/measure.h"
#include "core/operations/advice.h"
#include "core/operations/build_scene.h"
#include "core/operations/export.h"
#include "tests/support/hytale_pack.h"
#include "tests/support/installing.h"

#include <QDir>

using namespace bestiary;
using namespace bestiary::testing;
using json::Pointer;

namespace {

const QByteArray &box = HytalePack::box;
const QByteArray &look = HytalePack::look;

QByteArray playing(const QByteArray &state, const QByteArray &more = {}) {
    return '\'' + state + "': {'Animations': [{'Animation': 'NPC/Fox/Animations/Default/Idle.blockyanim'" +
           more + "}]}";
}

Pointer pointerOf(const QString &text) {
    return Pointer::parse(text).value();
}

} // namespace

class HytaleTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Values> values(const QString &id = "Cub") const {
        const Subject subject = m_pack->subject(id);
        return subject.game().values(subject);
    }
    Diagnostics verdict(const QString &id = "Cub") const {
        const Subject subject = m_pack->subject(id);
        return subject.game().rules().check(subject);
    }
    void carryOut(const ChangeSet &changes, const QString &id = "Cub") const {
        VERIFY_OK(commit(changes, m_pack->subject(id).files));
    }
    QString written(const QString &pointer, const QString &id = "Cub") const {
        return valueIn(testing::readFile(m_pack->fileOf(id)), pointer).remove(u' ').replace(u'"', u'\'');
    }

    std::unique_ptr<HytalePack> m_pack;

private slots:
    void init() {
        m_pack = std::make_unique<HytalePack>();
        m_pack->define(
            "Base/Adult",
            look + ',' + box +
                ", '$Comment': 'mine', 'EyeHeight': 1.6, 'MinScale': 0.5, 'GradientSet': 'Hair', 'Light': "
                "{'Color': '#f80', 'Radius': 4},"
                "'PhysicsValues': {'Mass': 9, 'DragCoefficient': 2}, 'Particles': [], 'DetailBoxes': "
                "{'Head': [{'Offset': {'Z': -3}}]},"
                "'Camera': {'PositionOffset': {'X': 1, 'Y': 2}, 'Yaw': {'AngleRange': {'Min': -30, 'Max': "
                "90}, 'TargetNodes': ['Head']}},"
                "'DefaultAttachments': [{" +
                look + "}, {}], 'RandomAttachmentSets': {'Hat': {'None': {}, 'Cap': {'Weight': 3, " + look +
                "}}},"
                "'AnimationSets': {" +
                playing("Wag", ", 'Speed': 4, 'Looping': false") + ',' + playing("Idle") + '}');
        m_pack->define("Young", "'Parent': 'ADULT', 'MaxScale': 2");
        m_pack->define("Cub", "'Parent': 'Young'");
    }

    void inheritance_data() {
        QTest::addColumn<QByteArray>("own");
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("seen");
        const auto row = [](const QByteArray &own, const QString &pointer, const QString &seen) {
            QTest::newRow(own + pointer.toUtf8()) << own << pointer << seen;
        };
        row("", "/EyeHeight", "1.6 inherited from Adult.json");
        row("", "/MaxScale", "2 inherited from Young.json");
        row("", "/$Comment", "unset");
        row(", 'MinScale': null", "/MinScale", "0.95 default cleared");
        row(", 'GradientSet': null", "/GradientSet", "unset cleared");
        row(", 'Light': {'Radius': 1}", "/Light/Color", "\"#f80\" inherited from Adult.json");
        row(", 'Light': null", "/Light/Color", "unset");
        row(", 'HitBox': {'Max': {'Y': 1}}", "/HitBox/Max/X", "0.4 inherited from Adult.json");
        row(", 'HitBox': {'Max': {'Y': 1}}", "/HitBox/Min/X", "0 default");
        row(", 'Camera': {'PositionOffset': {'X': 5}}", "/Camera/PositionOffset/Y",
            "2 inherited from Adult.json");
        row(", 'Camera': {'PositionOffset': {'X': 5}}", "/Camera/Yaw", "unset");
        row(", 'Camera': {'Yaw': {'AngleRange': {'Min': 1}}}", "/Camera/Yaw/AngleRange/Max", "0 default");
        row(", 'PhysicsValues': {}", "/PhysicsValues/Mass", "1 default");
        row(", 'PhysicsValues': null", "/PhysicsValues/Mass", "68 default");
        row(", 'AnimationSets': {}", "/AnimationSets/Wag/Animations/0/Speed", "4 inherited");
        row(", 'AnimationSets': {" + playing("Wag") + '}', "/AnimationSets/Wag/Animations/0/Speed",
            "1 default");
        row(", 'DefaultAttachments': []", "/DefaultAttachments/0", "unset");
        row(", 'RandomAttachmentSets': {'Boots': {}}", "/RandomAttachmentSets/Hat", "unset");
        row(", 'EyeHeight': 1, 'EyeHeight': 2", "/EyeHeight", "2 written");
    }
    void inheritance() {
        QFETCH(QByteArray, own);
        QFETCH(QString, pointer);
        m_pack->define("Cub", "'Parent': 'Young'" + own);
        const auto cub = values();
        const Effective value = cub->at(pointerOf(pointer));
        const QStringList origins{"unset", "default", "inherited", "written"};
        QTEST((value.source() + u' ' + origins[int(value.origin)] + u' ' + value.explanation.untranslated())
                  .trimmed(),
              "seen");
    }

    void superIsTheOverriddenDefinition() {
        m_pack->define("Player", "'Parent': 'super'");
        QCOMPARE(brief(verdict("Player")), "hint not-in-pack /Parent");
        m_pack->addBaseGame();
        QCOMPARE(brief(verdict("Player")), "");
        QCOMPARE(values("Player")->at({"EyeHeight"}).explanation.untranslated(),
                 "from the library's Player.json");
    }

    void editsWriteWhatTheLoaderNeeds_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("unit");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *pointer, const QString &unit, const QString &text) {
            QTest::newRow(pointer) << pointer << unit << text;
        };
        row("/HitBox/Max/Y", "/HitBox", "{'Min':{'X':-0.4,'Y':0,'Z':-0.5},'Max':{'X':0.4,'Y':7,'Z':0.5}}");
        row("/Light/Radius", "/Light", "{'Radius':7}");
        row("/PhysicsValues/Mass", "/PhysicsValues", "{'Mass':7,'DragCoefficient':2}");
        row("/Camera/Pitch/AngleRange/Max", "/Camera",
            "{'PositionOffset':{'X':1,'Y':2},'Yaw':{'AngleRange':{'Min':-30,'Max':90},'TargetNodes':['Head']}"
            ",'Pitch':{'AngleRange':{'Max':7},'TargetNodes':['Head']}}");
        row("/DetailBoxes/Head/0/Box/Max/Y", "/DetailBoxes",
            "{'Head':[{'Offset':{'Z':-3},'Box':{'Min':{'X':0,'Y':0,'Z':0},'Max':{'X':1,'Y':7,'Z':1}}}]}");
        row("/AnimationSets/Wag/Animations/0/Speed", "/AnimationSets",
            "{'Wag':{'Animations':[{'Animation':'NPC/Fox/Animations/Default/"
            "Idle.blockyanim','Speed':7,'Looping':false}]}}");
        row("/IconProperties/Rotation/1", "/IconProperties", "{'Rotation':[0,7,0]}");
    }
    void editsWriteWhatTheLoaderNeeds() {
        QFETCH(QString, pointer);
        QFETCH(QString, unit);
        carryOut(values()->assign(pointerOf(pointer), "7"));
        QTEST(written(unit), "text");
    }

    void aNewBlockKeepsWhatItsAbsenceMeant() {
        m_pack->define("Cub", box);
        carryOut(values()->assign({"PhysicsValues", "InvertedGravity"}, "true"));
        QCOMPARE(values()->number({"PhysicsValues", "Mass"}), 68);
        m_pack->define("Cub", "'Parent': 'Young', 'HitBox': {'Max': {'Y': 1}}");
        carryOut(values()->assign({"HitBox", "Min", "Y"}, "-1"));
        QCOMPARE(values()->number({"HitBox", "Min", "X"}), 0);
    }

    void removingAnInheritedEntryKeepsTheOthers() {
        carryOut(values()->reset({"DefaultAttachments", "0"}));
        QCOMPARE(written("/DefaultAttachments"), "[{}]");
        carryOut(values()->reset({"RandomAttachmentSets", "Hat", "Cap"}));
        QCOMPARE(written("/RandomAttachmentSets"), "{'Hat':{'None':{}}}");
        carryOut(values()->reset({"RandomAttachmentSets", "Hat"}));
        QCOMPARE(written("/RandomAttachmentSets"), "{}");
    }

    void entriesHaveGroupsAndOdds() {
        const QList<Item> states = values()->items({"AnimationSets"});
        QCOMPARE(states[0].token + u' ' + states[0].group.untranslated() + u' ' +
                     states[0].badge.untranslated(),
                 "Idle Movement from Adult.json");
        QCOMPARE(states[1].group.untranslated(), "Other states");
        QCOMPARE(values()->items({"RandomAttachmentSets", "Hat"})[1].odds, std::optional(0.75));
    }

    void verdicts_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("said");
        QTest::addColumn<bool>("mends");
        const auto row = [](const QByteArray &members, const QString &said, bool mends = false) {
            QTest::newRow(members) << (members.contains("HitBox") || members.contains("Parent")
                                           ? members
                                           : box + ',' + members)
                                   << said << mends;
        };
        const auto model = [](const QByteArray &path) { return "'Model': '" + path + '\''; };
        row("'HitBox': null", "error missing-key /HitBox", true);
        row("'Parent': 'Young', 'HitBox': null, 'EyeHeight': 0", "error missing-key /HitBox", true);
        row("'HitBox': {'Min': {'X': 2}, 'Max': {'X': 1, 'Y': 1, 'Z': 1}}",
            "error inverted-range /HitBox/Max/X", true);
        row("'HitBox': {'Max': {'X': 1, 'Z': 1}}", "error inverted-range /HitBox/Max/Y");
        row("'HitBox': {'Min': {'Y': -2}, 'Max': {'X': 1, 'Y': -1, 'Z': 1}}", "");
        row("'Parent': 'Player', 'HitBox': {'Max': {'Y': 1}}, 'MinScale': 3", "hint not-in-pack /Parent");
        row("'Parent': 'Cub'", "error parent-cycle /Parent");
        row("'Parent': 'Base/Adult.json'", "error unknown-id /Parent", true);
        row("'Parent': 'Young', 'HitBox': {'Min': {}, 'Max': {'Y': 1}}",
            "warning eye-above-hitbox /EyeHeight", true);
        row("'MinScale': 1.2", "warning inverted-range /MinScale", true);
        row("'AnimationSets': {'a': {'Animations': [{'Animation': "
            "'NPC/Fox/Animations/Swim/Idle.blockyanim'}], 'NextAnimationDelay': {'Max': 1}}}",
            "");
        row("'MinScale': 0", "warning out-of-range /MinScale");
        row("'CrouchOffset': -2", "warning inverted-range /CrouchOffset");
        row("'eyeHeight': 1, '$Position': 1, 'Light': {'$Comment': 1}", "warning unknown-key /eyeHeight",
            true);
        row("'Light': {'Color': 'f80'}", "error unknown-value /Light/Color", true);
        row("'PhysicsValues': {'Mass': 0}", "error out-of-range /PhysicsValues/Mass");
        row("'Phobia': 'arachnophobia'", "error unknown-value /Phobia", true);
        row("'DetailBoxes': {'a': [{}, {'Box': {'Max': {'X': 1, 'Y': 1}}}]}",
            "error inverted-range /DetailBoxes/a/1/Box/Max/Z");
        row("'Camera': {'Yaw': {}}", "error missing-key /Camera/Yaw/TargetNodes", true);
        row(look + ", 'Camera': {'Yaw': {'TargetNodes': ['None', 'Head', 'Belly']}}",
            "warning unknown-bone /Camera/Yaw/TargetNodes/2");
        row(look + ", 'Trails': [{'TargetNodeName': 'head'}, {'TargetNodeName': ''}, {'TargetNodeName': "
                   "'Tip', 'TargetEntityPart': 'PrimaryItem'}]",
            "warning unknown-bone /Trails/0/TargetNodeName", true);
        row("'AnimationSets': {'Any': {'Animations': []}}",
            "error wrong-count /AnimationSets/Any/Animations");
        row("'AnimationSets': {" + playing("Any", ", 'FootstepIntervals': [101]") + '}',
            "error out-of-range /AnimationSets/Any/Animations/0/FootstepIntervals/0", true);
        row("'RandomAttachmentSets': {'Hat': {'a': {'Weight': 0}}}",
            "warning zero-weights /RandomAttachmentSets/Hat");
        row("'GradientSet': 'skin'", "warning unknown-id /GradientSet", true);
        row(model("NPC/Wolf/Model.blockymodel") +
                ", 'Texture': 'NPC/Wolf/a.png', 'Particles': [{'SystemId': 'Fire'}]",
            "hint not-in-pack /Model");
        const QByteArray skin = ", 'Texture': 'NPC/Fox/Models/Texture.png'";
        row(model("NPC/fox/models/model.blockymodel") + skin, "error missing-model /Model", true);
        row(model("Common/NPC/Fox/Models/Model.blockymodel") + skin, "error bad-path /Model", true);
        row(model("Fox/Models/Model.blockymodel") + skin, "error bad-path /Model", true);
        row(model("NPC\\\\Fox\\\\Models\\\\Model.blockymodel") + skin, "error bad-path /Model", true);
        row(model("NPC/Fox/Models/Model") + skin, "error bad-path /Model", true);
        row(model("Items/NPC/Fox/Models/Model.blockymodel") + skin, "warning missing-model /Model", true);
        row(model("NPC/Fox/Models/Model.blockymodel"), "warning missing-texture /Texture");
        row(model("Cosmetics/Cap.blockymodel"), "error bad-path /Model");
        row("'Icon': 'NPC/Fox/Models/Texture.png'", "error bad-path /Icon");
    }
    void verdicts() {
        QFETCH(QByteArray, members);
        QFETCH(bool, mends);
        m_pack->define("Cub", members);
        const Diagnostics said = verdict();
        QTEST(brief(said), "said");
        if (mends) {
            carryOut(said.first().fix);
            QCOMPARE(brief(verdict()), "");
        }
    }

    void aFileInARefusedFolderIsMoved() {
        HytalePack::picture(m_pack->common("MyMod/NPC/Skin.png"), Qt::red);
        m_pack->define("Cub", box + ", 'Texture': 'MyMod/NPC/Skin.png'");
        carryOut(verdict().first().fix);
        QCOMPARE(written("/Texture"), "'NPC/MyMod/Skin.png'");
        QCOMPARE(brief(verdict()), "");
    }

    void withTheBaseGameWhatIsMissingIsAnError() {
        m_pack->addBaseGame();
        m_pack->define("Cub", "'Parent': 'Playr', 'Model': 'NPC/a.blockymodel', 'DefaultAttachments': "
                              "[{'GradientSet': 'Skin'}], 'AnimationSets': {" +
                                  playing("Idle", ", 'SoundEventId': 'SFX_Stop'") + '}');
        QCOMPARE(brief(verdict()), "error unknown-id /Parent; error missing-model /Model; error unknown-id "
                                   "/DefaultAttachments/0/GradientSet; "
                                   "error unknown-id /AnimationSets/Idle/Animations/0/SoundEventId");
    }

    void brokenFilesAreNamed() {
        writeFile(m_pack->common("NPC/Fox/Models/Model.blockymodel"), "{");
        writeFile(m_pack->common("NPC/Fox/Animations/Default/Idle.blockyanim"), "[]");
        writeFile(m_pack->fileOf("Young"), "{");
        writeFile(m_pack->fileOf("Other/cub"), "[]");
        HytalePack::write(m_pack->fileOf("Loud").replace(".json", ".JSON"), '{' + box + '}');
        QFile::remove(m_pack->root + "/manifest.json");
        const QString said = brief(problemsOf(m_pack->root));
        for (const char *expected :
             {"error bad-model /Model", "error bad-model /DefaultAttachments/0/Model",
              "warning bad-animation", "error bad-parent /Parent", "warning duplicate-id",
              "warning bad-file-name", "error wrong-type", "warning pack-meta-missing"})
            QVERIFY2(said.contains(expected), qPrintable(said));
    }

    void theSceneFollowsThePreview() {
        m_pack->define("Cub", "'Parent': 'Young', 'CrouchOffset': -0.5, 'AnimationSets': {" +
                                  playing("Crouch", ", 'Speed': 2") + '}');
        const Subject cub = m_pack->subject("Cub");
        const Scene standing = buildScene(cub, {}).scene;
        QCOMPARE(standing.overlays.first().bounds(), (Box{{0, 0, -3}, {1, 1, -2}}));
        QCOMPARE(standing.mainActor().figure.attachments.size(), 2);
        QVERIFY(!standing.mainActor().figure.attachments[1].texture.isNull());
        const Clip wag = standing.mainActor().figure.clips.last();
        QVERIFY(wag.name == "Wag" && wag.playsOnce && wag.animation->length == 0.5);

        const Scene other =
            buildScene(cub,
                       {{"posture", "Crouch"}, {"size", "largest"}, {"slot/Hat", "None"}, {"look", "left"}})
                .scene;
        QCOMPARE(other.mainActor().hitbox->box.max, QVector3D(0.8F, 2.6F, 1));
        QCOMPARE(other.mainActor().hitbox->eyeHeight, 2.2F);
        QCOMPARE(other.mainActor().figure.attachments.size(), 1);
        QCOMPARE(idleMoment(other.mainActor().figure.clips).animation->length, 1);
        QCOMPARE(other.mainActor().gaze->yaw.now, 90);
        QVERIFY(qAbs(measure(other.mainActor().figure).bones["Head"].center().x() + 2 * 12 / 64.0F) < 1e-4F);
    }

    void greyIsTintedOrExplained() {
        m_pack->define("Cub", look + ", 'GradientSet': 'Hair', 'GradientId': 'Red'");
        HytalePack::picture(m_pack->common("NPC/Fox/Models/Texture.png"), {99, 99, 99});
        QVERIFY(buildScene(m_pack->subject("Cub"), {}).remark.untranslated().contains("grey"));
        m_pack->addBaseGame();
        const BuiltScene stage = buildScene(m_pack->subject("Cub"), {});
        QVERIFY(stage.remark.isEmpty());
        QCOMPARE(stage.scene.mainActor().figure.layers[0].texture.pixel(0, 0), qRgb(255, 0, 0));
    }

    void eachFaceHasAHandleAndFitFollowsTheBody() {
        const Body &body = m_pack->subject("Cub").game().body();
        const QList<Handle> handles = body.shape(m_pack->subject("Cub"), {})->handles;
        QCOMPARE(handles.size(), 7 + 6); // The hitbox with the eye, and a detail box.
        carryOut(body.drag(m_pack->subject("Cub"), {}, handles[4].id, -2));
        QCOMPARE(body.shape(m_pack->subject("Cub"), {})->hitbox.box,
                 (Box{{-0.4F, 0, -2}, {0.4F, 1.8F, 0.5F}}));
        QCOMPARE(body.shape(m_pack->subject("Cub"), {{"posture", "Crouch"}})->handles[3].id, "/CrouchOffset");

        m_pack->define("Cub", "'Parent': 'Young'");
        const Preview large{{"size", "largest"}};
        carryOut(fitting(m_pack->subject("Cub"), large,
                         fitOf(buildScene(m_pack->subject("Cub"), large).scene.mainActor().figure).value()));
        const Hitbox fitted = body.shape(m_pack->subject("Cub"), {})->hitbox;
        QVERIFY((fitted.box.min - QVector3D(-0.36F, 0, -0.54F)).length() < 0.05F);
        QVERIFY(qAbs(fitted.box.max.z() - 0.85F) < 0.03F && qAbs(fitted.eyeHeight - 1.6F) < 0.01F);
    }

    void fillFromFolder() {
        m_pack->define(
            "Cub",
            look + ',' + box +
                ", 'AnimationSets': {'Crouch': {'Animations': [{'Animation': 'NPC/mine.blockyanim'}]}}");
        QCOMPARE(values()->string({"@fill"}), "NPC/Fox/Animations");
        carryOut(values()->assign({"@fill"}, json::quoted("NPC/Fox/Animations")));
        QCOMPARE(written("/AnimationSets")
                     .remove("NPC/Fox/Animations/")
                     .remove(".blockyanim")
                     .remove("'Animation':")
                     .remove("'Animations':"),
                 "{'Crouch':{[{'NPC/mine'}]},'Idle':{[{'Default/Idle'},{'Default/"
                 "Idle_02'}]},'WalkBackward':{[{'Default/Walk_Backward'}]},"
                 "'SwimIdle':{[{'Swim/Idle'}]},'Hurt':{[{'Damage/"
                 "Hurt','Looping':false}]},'TailWag':{[{'Flavor/tail_wag'}]}}");
        QVERIFY(!values()->assign({"@fill"}, json::quoted("NPC/Fox/Animations")).refusal.isEmpty());
    }

    void aNewCreatureBringsItsFilesAndIsClean() {
        const HytalePack elsewhere;
        const Subject cub = m_pack->subject("Cub");
        const auto create = [&](const QString &id, const QString &model) {
            return cub.game().authoring().create(cub.files, cub.creature.pack,
                                                 {id, {}, "flying_beast", ModelSource::beside(model)});
        };
        const QString model = elsewhere.common("NPC/Fox/Models/Model.blockymodel");
        for (const char *id : {"cub", "../Up", "demo:x", "super", ""})
            QVERIFY2(!create(id, model), id);
        QVERIFY(failureOf(create("Bat", "/a.bbmodel")).contains(".blockymodel"));
        carryOut(*create("Bat", model));
        QCOMPARE(written("/Texture", "Flying_Beast/Bat"), "'NPC/Flying_Beast/Bat/Models/Texture.png'");
        QCOMPARE(written("/AnimationSets/Hurt/Animations/0/Animation", "Flying_Beast/Bat"),
                 "'NPC/Flying_Beast/Bat/Animations/Damage/Hurt.blockyanim'");
        const Subject bat = m_pack->subject("Flying_Beast/Bat");
        QCOMPARE(brief(checkCreature(bat.files, bat.creature)), "");
        const auto inPlace =
            applyChanges(*create("Vixen", m_pack->common("NPC/Fox/Models/Model.blockymodel")), cub.files);
        QCOMPARE(inPlace->keys().filter("/Common/"), QStringList());
    }

    void renamingCarriesChildrenRolesAndTheIcon() {
        HytalePack::picture(m_pack->common("Icons/ModelsGenerated/Young.png"), Qt::red);
        edit(m_pack->fileOf("Young"), json::Set{{"Icon"}, json::quoted("Icons/ModelsGenerated/Young.png")});
        const QString role = HytalePack::write(
            m_pack->root + "/Server/NPC/Roles/Young.json",
            "{'Parent': 'Young', 'Appearance': 'young', 'Parameters': {'Appearance': {'Value': 'Young'}}}");
        const Subject young = m_pack->subject("Young");
        carryOut(*young.game().authoring().rename(young, {"Teen"}));
        QCOMPARE(written("/Parent"), "'Teen'");
        QCOMPARE(written("/Icon", "Teen"), "'Icons/ModelsGenerated/Teen.png'");
        QCOMPARE(
            testing::readFile(role).replace('"', '\''),
            "{'Parent': 'Young', 'Appearance': 'Teen', 'Parameters': {'Appearance': {'Value': 'Teen'}}}");
        QCOMPARE(brief(verdict("Teen")), "");
        QVERIFY(!QFile::exists(m_pack->fileOf("Young")));
    }

    void exportAndInstallGiveALoadablePack() {
        HytalePack::write(m_pack->root + "/manifest.json",
                          "{'Name': '${n}', 'Version': '${v}', 'Authors': [{'Name': '${a}', 'Url': '${u}'}, "
                          "{'Name': 'Kept'}], 'Main': '${m}'}");
        writeFile(m_pack->common("NPC/Fox/Fox.bbmodel"), "{}");
        const Subject cub = m_pack->subject("Cub");
        const Exporter::Bundle bundle = cub.game().exporter().bundles(cub.files, cub.creature.pack)->first();
        QCOMPARE(bundle.fileName(), "demo.zip");
        QCOMPARE(QByteArray(bundle.entries["manifest.json"]).replace('"', '\''),
                 "{'Name': 'demo', 'Version': '1.0.0', 'Authors': [{'Name': 'Kept'}]}");
        QVERIFY(bundle.entries.contains("Server/Models/Cub.json") &&
                !bundle.entries.contains("Common/NPC/Fox/Fox.bbmodel"));

        const QString world = m_pack->scratch.filePath("UserData/Saves/Home");
        QDir().mkpath(world);
        QVERIFY(!installPack(cub.files, cub.creature.pack, m_pack->scratch.path()));
        VERIFY_OK(installPack(cub.files, cub.creature.pack, world));
        VERIFY_OK(installPack(cub.files, cub.creature.pack, m_pack->scratch.filePath("UserData")));
        QVERIFY(QFile::exists(world + "/mods/demo/manifest.json"));
        QVERIFY(QFile::exists(m_pack->scratch.filePath("UserData/Mods/demo/Server/Models/Cub.json")));
    }

    void realPacksLoadWithOneHintAtMost() {
        REQUIRE_SHARED();
        const Opened opened = *openPaths({sharedPath("corpus/hytale")});
        QCOMPARE(opened.askedCreatures().size(), 25);
        for (const Creature &creature : opened.askedCreatures()) {
            const Diagnostics said = checkCreature(opened.files, creature);
            QVERIFY2(countOf(said, Severity::Error) == 0 && brief(said).count("not-in-pack") <= 1,
                     qPrintable(creature.id + brief(said)));
        }
    }

    void aTextureIsFoundOrImportedLater() {
        const HytalePack pack;
        const QString model = writeFile(pack.scratch.filePath("art/Model.blockymodel"),
                                        testing::readFile(pack.common("NPC/Fox/Models/Model.blockymodel")));
        pack.define("Fox", HytalePack::box);
        const Game &game = pack.subject("Fox").game();
        const auto look = [&] { return game.appearance().look(pack.subject("Fox"), {}); };
        VERIFY_OK(commit(game.authoring().importModel(pack.subject("Fox"), ModelSource::beside(model)),
                         pack.subject("Fox").files));
        QVERIFY(look().remark.untranslated().contains("No texture was found"));

        const QString red = pack.scratch.filePath("art/Model_Textures/Red.png");
        HytalePack::picture(red, Qt::red);
        QCOMPARE(ModelSource::beside(model).texture, red);
        VERIFY_OK(commit(game.values(pack.subject("Fox"))->assign({"@texture"}, json::quoted(red)),
                         pack.subject("Fox").files));
        QCOMPARE(testing::readFile(game.values(pack.subject("Fox"))->string({"@texture"})),
                 testing::readFile(red));
        QCOMPARE(look().remark.untranslated(), "");
    }
};

BESTIARY_TEST(HytaleTest)
#include "hytale_test.moc"
