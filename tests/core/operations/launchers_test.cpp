#include "core/games/installer.h"
#include "core/games/registry/registry.h"
#include "tests/support/launcher.h"

#include <QTemporaryDir>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

/// The launcher of each world that is found at `folder`.
QStringList launchersOf(const QString &game, const QString &folder) {
    QStringList launchers;
    for (const Installer::World &world : findGame(game)->installer().worlds({})) {
        if (world.folder == folder)
            launchers << world.launcher;
    }
    return launchers;
}

} // namespace

class LaunchersTest : public QObject {
    Q_OBJECT
private slots:
    void worldsAreFound_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("world");
        QTest::addColumn<QString>("launcher");
        const QString bedrockWorld = "/games/com.mojang/minecraftWorlds/w";
        const QList<QStringList> rows{
            {"cobblemon", "APPDATA", ".minecraft/saves/w", "Minecraft"},
            {"cobblemon", "APPDATA", "PrismLauncher/instances/A/minecraft/saves/w", "PrismLauncher · A"},
            {"cobblemon", "APPDATA", "ModrinthApp/profiles/A/saves/w", "Modrinth · A"},
            {"cobblemon", "APPDATA", "ATLauncher/instances/A/saves/w", "ATLauncher · A"},
            {"cobblemon", "XDG_DATA_HOME", "atlauncher/instances/A/saves/w", "ATLauncher · A"},
            {"cobblemon", "XDG_DATA_HOME", "multimc/instances/A/.minecraft/saves/w", "MultiMC · A"},
            {"cobblemon", "LOCALAPPDATA", "MultiMC/instances/A/.minecraft/saves/w", "MultiMC · A"},
            {"cobblemon", "USERPROFILE", "CurseForge/Minecraft/instances/A/saves/w", "CurseForge · A"},
            {"hytale", "APPDATA", "Hytale/UserData/Saves/w", "Hytale"},
            {"hytale", "XDG_DATA_HOME", "hytale/UserData/Saves/w", "Hytale"},
            {"bedrock", "APPDATA", "Minecraft Bedrock/Users/12" + bedrockWorld, "Minecraft Bedrock"},
            {"bedrock", "LOCALAPPDATA",
             "Packages/Microsoft.MinecraftUWP_8wekyb3d8bbwe/LocalState" + bedrockWorld,
             "Minecraft for Windows"},
            {"bedrock", "XDG_DATA_HOME", "mcpelauncher" + bedrockWorld, "mcpelauncher"}};
        for (const QStringList &row : rows)
            QTest::newRow(qPrintable(row[1] + u'/' + row[2])) << row[0] << row[1] << row[2] << row[3];
    }

    void worldsAreFound() {
        QFETCH(QString, game);
        QFETCH(QString, variable);
        QFETCH(QString, world);
        QFETCH(QString, launcher);
        const QTemporaryDir scratch;
        const FakeHome home(scratch.filePath("home"));
        qputenv(qPrintable(variable), scratch.filePath("elsewhere").toLocal8Bit());
        const QString folder = writeWorld(scratch.filePath("elsewhere/" + world), "Park", "1.21.1");
        QCOMPARE(launchersOf(game, folder), QStringList{launcher});
    }

    void flatpaksAreFound() {
        if (QSysInfo::productType() == "windows")
            QSKIP("Windows has no Flatpak");
        const QTemporaryDir scratch;
        const FakeHome home(scratch.path());
        for (const QString inside :
             {"com.mojang.Minecraft/.minecraft", "com.atlauncher.ATLauncher/data/instances/A",
              "org.prismlauncher.PrismLauncher/data/PrismLauncher/instances/A/minecraft"}) {
            const QString folder =
                writeWorld(scratch.filePath(".var/app/" + inside + "/saves/w"), "Park", "26.1");
            QCOMPARE(launchersOf("ancient-creature", folder).size(), 1);
        }
    }

    void theEnvironmentsFolderComesFirst() {
        const QTemporaryDir scratch;
        const FakeHome home(scratch.path());
        const QString assets = "/Hytale/install/release/package/game/latest/Assets.zip";
        const QString usual = writeFile(scratch.filePath("AppData/Roaming") + assets, "old");
        QCOMPARE(findGame("hytale")->installer().baseGame(), usual);
        const QString moved = writeFile(scratch.filePath("moved") + assets, "new");
        qputenv("APPDATA", scratch.filePath("moved").toLocal8Bit());
        QCOMPARE(findGame("hytale")->installer().baseGame(), moved);
    }
};

BESTIARY_TEST(LaunchersTest)
#include "launchers_test.moc"
