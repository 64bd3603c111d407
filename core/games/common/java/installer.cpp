#include "core/games/common/java/installer.h"

#include "core/games/common/java/level_file.h"
#include "core/games/common/java/mod_jars.h"
#include "core/games/common/launcher_folders.h"
#include "core/games/common/minecraft.h"

#include <QDateTime>
#include <QDir>
#include <QVersionNumber>

#include <algorithm>
#include <array>

namespace bestiary::java {
namespace {

using World = Installer::World;

bool isServer(const QString &folder) {
    return QFileInfo(folder + "/server.properties").isFile();
}

/// The world that was meant by choosing `folder`.
Result<QString> worldIn(const QString &folder) {
    if (QFileInfo::exists(folder + "/level.dat"))
        return folder;
    if (!isServer(folder))
        return Failure{Text::tr("%1 is not a Minecraft world: it has no level.dat.").arg(fileNameOf(folder))};
    const auto name = levelNameOf(folder, "world");
    if (!name)
        return name;
    if (!QFileInfo::exists(folder + u'/' + *name + "/level.dat"))
        return Failure{Text::tr("This server has no world “%1” yet. Start it once.").arg(*name)};
    return QString(folder + u'/' + *name);
}

/// The folder with `mods` and `resourcepacks`. It is above `saves`; a server's world lies directly in it.
QString gameFolderOf(const QString &world) {
    const QString above = folderOf(world);
    return fileNameOf(above) == "saves" ? folderOf(above) : above;
}

bool isOnServer(const QString &world) {
    return isServer(folderOf(world));
}

Text whereAServersResourcesGo(const QString &world) {
    return Text::tr("A server does not load resource packs. Each player must copy the one in %1 to the "
                    "“resourcepacks” folder of their own game. Or export the pack, host its resources zip, "
                    "and give that address as “resource-pack” in server.properties.")
        .arg(QDir::toNativeSeparators(fileNameOf(gameFolderOf(world)) + "/resourcepacks"));
}

struct Launcher {
    const char *name;
    const char *instances; ///< The folder with a game folder for each instance.
};

constexpr std::array launchers{Launcher{"PrismLauncher", "PrismLauncher/instances"},
                               Launcher{"MultiMC", "MultiMC/instances"},
                               Launcher{"ATLauncher", "ATLauncher/instances"},
                               Launcher{"Modrinth", "ModrinthApp/profiles"},
                               Launcher{"Modrinth", "com.modrinth.theseus/profiles"},
                               Launcher{"CurseForge", "curseforge/minecraft/Instances"}};

QList<World> launchersWorlds() {
    const QStringList bases = dataFolders() + personalFolders();
    QMap<QString, World> byPath;
    const auto addGameFolder = [&](const QString &folder, const QString &launcher) {
        for (const char *inside : {"", "/.minecraft", "/minecraft"}) {
            for (const QFileInfo &world : foldersIn(folder + inside + "/saves")) {
                if (QFileInfo::exists(world.filePath() + "/level.dat"))
                    byPath.insert(world.canonicalFilePath(), {world.filePath(), launcher});
            }
        }
    };
    const auto addInstances = [&](const QStringList &instances, const QString &launcher) {
        for (const QString &instance : instances)
            addGameFolder(instance, launcher + " · " + fileNameOf(instance));
    };
    for (const QString &base : bases)
        addGameFolder(base, "Minecraft");
    for (const auto &[name, instances] : launchers)
        addInstances(foldersAt(bases, QString(instances) + "/*"), name);
    // As a Flatpak, it makes no folder of its own name.
    addInstances(foldersAt({QDir::homePath() + "/.var/app/com.atlauncher.ATLauncher/data"}, "instances/*"),
                 "ATLauncher");
    return byPath.values();
}

} // namespace

QList<World> PackInstaller::worlds(const Progress &progress) const {
    QList<World> found = launchersWorlds();
    QMap<QString, bool> lacksMod;
    for (World &world : found) {
        const LevelFile level = LevelFile::of(world.folder);
        world.name = level.name;
        world.version = level.version;
        const QString game = gameFolderOf(world.folder);
        if (!lacksMod.contains(game))
            lacksMod.insert(game, modJarIn(game, m_modId, progress).isEmpty() && !progress.cancelled);
        world.lacksMod = lacksMod[game];
    }
    std::ranges::stable_sort(found, std::greater(), [](const World &world) {
        return std::pair(!world.lacksMod,
                         QFileInfo(world.folder + "/level.dat").lastModified().toMSecsSinceEpoch());
    });
    return found;
}

Result<QString> PackInstaller::packsFolder(const QString &world, const QString &slot) const {
    const auto folder = worldIn(world);
    if (!folder)
        return folder;
    return QString((slot == "datapacks" ? *folder : gameFolderOf(*folder)) + u'/' + slot);
}

Installer::Advice PackInstaller::adviceOn(const QString &world) const {
    const auto folder = worldIn(world);
    if (!folder)
        return {};
    const QString game = gameFolderOf(*folder);
    Advice advice{.modFile = modJarIn(game, m_modId)};
    if (advice.modFile.isEmpty()) {
        advice.warnings << Text::tr("%1 is not in this world's “mods” folder. Without it, the creatures will "
                                    "not appear.")
                               .arg(m_modName);
    }
    if (const Text objection = objectionToVersion(LevelFile::of(*folder).version); !objection.isEmpty())
        advice.warnings << objection;
    if (isOnServer(*folder))
        advice.warnings << whereAServersResourcesGo(*folder);
    return advice;
}

Text PackInstaller::objectionToVersion(const QString &version) const {
    QStringList supported;
    for (const Release &release : m_releases)
        supported << (release.minecraft.isEmpty() ? release.name : release.minecraft);
    supported.removeDuplicates();
    // A snapshot's name, such as 25w14a, does not tell which release it leads to.
    const QVersionNumber played = QVersionNumber::fromString(version);
    if (played.segmentCount() < 2 || std::ranges::any_of(supported, [&](const QString &one) {
            return QVersionNumber::fromString(one).isPrefixOf(played);
        }))
        return {};
    return Text::tr("This world was last played in Minecraft %1, but the pack is for %2 on %3.")
        .arg(version)
        .arg(m_modName)
        .arg(supported.join(", "));
}

Text PackInstaller::afterInstalling(const QString &world) const {
    if (const auto folder = worldIn(world); folder && isOnServer(*folder))
        return whereAServersResourcesGo(*folder);
    return Text::tr("The first time, turn the resource pack on under Options › Resource Packs. After that, "
                    "F3+T reloads it.");
}

} // namespace bestiary::java
