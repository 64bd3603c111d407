#include "core/operations/ready.h"
#include "core/pack/archive.h"
#include "tests/app/window_rig.h"
#include "tests/support/hytale_pack.h"
#include "tests/support/launcher.h"

#include <QDir>
#include <QScopeGuard>

using namespace bestiary;
using namespace bestiary::testing;

class HytaleWindowTest : public QObject {
    Q_OBJECT
private slots:
    void fromAModelToAnInstalledPack() {
        const HytalePack source;
        WindowRig rig;
        const QString world = rig.pack.scratch.filePath("UserData/Saves/Home");
        QDir().mkpath(world);
        const auto filling = [](const QString &field, const QString &text, const QString &verb,
                                const QString &words = {}) {
            return [=](QWidget *dialog) {
                type(dialog, field, text);
                const QString said = wordsIn(dialog);
                WindowRig::pressing(verb)(dialog);
                QVERIFY2(said.contains(words), qPrintable(said));
            };
        };
        rig.answering([&] { rig.drop(source.common("NPC/Fox/Models/Model.blockymodel")); },
                      {filling("location", rig.pack.scratch.path(), "Create"),
                       filling("id", "Fox", "Create", "which this one replaces")});
        QTRY_VERIFY(wordsIn(&rig.window).contains("Model 0.75 × 1.75 × 1.63 blocks"));
        QCOMPARE(rig.at("/Model"), "\"NPC/Beast/Fox/Models/Model.blockymodel\"");

        rig.run("fit");
        QTest::mouseClick(buttonSaying(&rig.window, "Apply"), Qt::LeftButton);
        QVERIFY(rig.at("/HitBox/Max/Z").toDouble() > -rig.at("/HitBox/Min/Z").toDouble() + 0.2);
        rig.run("fit");
        QTest::mouseClick(buttonSaying(&rig.window, "Keep it square"), Qt::LeftButton);
        QTest::mouseClick(buttonSaying(&rig.window, "Apply"), Qt::LeftButton);
        QCOMPARE(rig.at("/HitBox/Min/Z"), u'-' + rig.at("/HitBox/Max/X"));

        rig.run("rename", {filling("id", "Red_Fox", "Rename", "roles will follow")});
        QCOMPARE(fileNameOf(rig.window.editor().currentFile()), "Red_Fox.json");
        rig.run("install", {filling("world", world, "Save and install"), WindowRig::pressing("Close")});
        QCOMPARE(brief(problemsOf(world + "/mods")), "");
        QCOMPARE(openPaths({world + "/mods"})->askedCreatures().first().id, "Red_Fox");
    }

    void aModelFolderBecomesAReadyAnimalWithAVariant() {
        const HytalePack source;
        source.addArt();
        QFile::rename(source.scratch.filePath("art/Rig/Newt.png"),
                      source.scratch.filePath("art/Rig/Green.png"));
        const QString red = source.scratch.filePath("art/Rig/Red.png");
        HytalePack::picture(red, Qt::red);
        WindowRig rig;
        rig.answering([&] { rig.drop(source.scratch.filePath("art")); },
                      {[&](QWidget *dialog) {
                           type(dialog, "location", rig.pack.scratch.path());
                           WindowRig::pressing("Create")(dialog);
                       },
                       [](QWidget *dialog) {
                           const bool waited = !buttonSaying(dialog, "Create")->isEnabled();
                           choose(dialog, "skin", 0);
                           WindowRig::pressing("Create")(dialog);
                           QVERIFY(waited);
                       }});
        QTRY_COMPARE(fileNameOf(rig.window.editor().currentFile()), "Newt.json");
        QTRY_VERIFY(wordsIn(&rig.window).contains("Swim"));
        rig.run("new-variant", {[&](QWidget *dialog) {
                    type(dialog, "name", "Red Newt");
                    type(dialog, "texture", red);
                    WindowRig::pressing("Create")(dialog);
                }});
        QCOMPARE(rig.at("/Parent") + rig.at("/HitBox"), "\"Newt\"");
        const QString variant = rig.window.editor().currentFile();
        rig.run("show-menu-frame");
        QTest::mouseClick(buttonSaying(&rig.window, "Render into the pack"), Qt::LeftButton);
        rig.run("save");
        const Subject saved = subjectOf(variant);
        const QImage icon(saved.creature.pack.roots.first() + "/Common/Icons/ModelsGenerated/Red_Newt.png");
        QCOMPARE(icon.size(), QSize(128, 128));
        QCOMPARE(icon.pixelColor(0, 0).alpha(), 0);
        int reds = 0;
        for (int index = 0; index < 128 * 128; ++index) {
            const QColor color = icon.pixelColor(index % 128, index / 128);
            reds += int(color.alpha() == 255 && color.red() > 2 * color.green());
        }
        QVERIFY2(reds > 100, qPrintable(QString::number(reds)));
        QCOMPARE(brief(problemsOf(saved.creature.pack.roots.first())), "");
        QCOMPARE(unreadyIn(saved.files, saved.creature.pack, {}).size(), 0);
    }

    void theGamesAssetsAreOfferedAsALibrary() {
        const HytalePack source;
        source.define("Newt", HytalePack::box);
        const FakeHome home(source.scratch.path());
        writeFile(
            source.scratch.filePath("AppData/Roaming/Hytale/install/release/package/game/latest/Assets.zip"),
            *zipped({{"manifest.json", R"({"Group": "Hytale", "Name": "Hytale"})"},
                     {"Server/Models/Player.json", "{}"}}));
        WindowRig rig;
        const auto *offer = rig.window.findChild<QWidget *>("library-offer");
        QVERIFY(!offer->isVisible());
        rig.drop(source.root);
        QTRY_VERIFY(offer->isVisible());
        QTest::mouseClick(buttonSaying(&rig.window, "Add it as a library"), Qt::LeftButton);
        QTRY_VERIFY(!offer->isVisible());
        QCOMPARE(rig.window.editor().currentPack()->libraries.size(), 1);
    }
};

BESTIARY_TEST(HytaleWindowTest)
#include "hytale_window_test.moc"
