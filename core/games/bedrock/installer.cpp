#include "core/games/installer.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/pack_files.h"
#include "core/games/common/launcher_folders.h"
#include "core/games/common/minecraft.h"
#include "core/json/compose.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace bestiary::bedrock {
namespace {

bool hasAny(const QString &folder, const QStringList &names) {
    return std::ranges::any_of(names,
                               [&](const QString &name) { return QFileInfo::exists(folder + u'/' + name); });
}

/// A folder that packs can be installed to.
struct Target {
    QString base;   ///< It holds `behavior_packs` and `resource_packs`.
    QString prefix; ///< Of those two.
    QString world;  ///< Whose lists of packs take the new ones; empty for the development folders.
};

Result<Target> serverIn(const QString &folder) {
    const auto level = levelNameOf(folder, "Bedrock level");
    if (!level)
        return level.failure();
    return Target{folder, {}, folder + "/worlds/" + *level};
}

Result<Target> targetIn(const QString &folder) {
    const QString name = fileNameOf(folder);
    if (name == "development_behavior_packs" || name == "development_resource_packs")
        return Target{folderOf(folder), "development_"};
    if (hasAny(folder, {"server.properties"}) &&
        hasAny(folder, {"bedrock_server", "bedrock_server.exe", "behavior_packs", "worlds"}))
        return serverIn(folder);
    if (hasAny(folder, {"db", "levelname.txt", "world_behavior_packs.json"}) &&
        hasAny(folder, {"level.dat", "levelname.txt"}))
        return Target{folder, {}, folder};
    if (hasAny(folder, {"level.dat"}) && hasAny(folder, {"region", "datapacks", "dimensions"}))
        return Failure{Text::tr("%1 is a world of Minecraft Java, which cannot load an add-on.").arg(name)};
    if (hasAny(folder, {"level.dat"}))
        return Target{folder, {}, folder};
    if ((name == "com.mojang" && QFileInfo(folder).isDir()) ||
        hasAny(folder, {"development_behavior_packs", "development_resource_packs", "minecraftWorlds"}))
        return Target{folder, "development_"};
    return Failure{
        Text::tr("%1 is not the game's com.mojang folder, a world or a dedicated server.").arg(name)};
}

/// Every `com.mojang` that there may be, with the name of the game that keeps it.
QList<Installer::World> gameFolders() {
    const QList<Installer::World> places{
        {"Minecraft Bedrock/Users/*", "Minecraft Bedrock"},
        {"Minecraft Bedrock Preview/Users/*", "Minecraft Bedrock Preview"},
        {"Packages/Microsoft.MinecraftUWP_8wekyb3d8bbwe/LocalState", "Minecraft for Windows"},
        {"Packages/Microsoft.MinecraftWindowsBeta_8wekyb3d8bbwe/LocalState", "Minecraft Preview"},
        {"mcpelauncher", "mcpelauncher"}};
    const QStringList bases = dataFolders();
    QList<Installer::World> found;
    for (const Installer::World &place : places) {
        for (const QString &folder : foldersAt(bases, place.folder + "/games/com.mojang"))
            found << Installer::World{folder, place.launcher};
    }
    return found;
}

json::Document manifestOf(const QByteArray &text) {
    return json::Document::parse(text, json::Dialect::TrailingCommas);
}

QString uuidOf(const QByteArray &manifest) {
    return manifestOf(manifest).root["header"]["uuid"].string.toLower();
}

/// The list with the pack in it. Packs that are there keep their places, and a new one goes last.
Result<QByteArray> listing(const QByteArray &list, const Installer::Bundle &bundle) {
    const auto manifest = manifestOf(bundle.entries["manifest.json"]);
    const json::Node &header = manifest.root["header"];
    const QVersionNumber number = versionOf(header["version"]);
    const QByteArray version = '[' + number.toString().replace(u'.', ", ").toUtf8() + ']';
    const auto document = manifestOf(list.trimmed().isEmpty() || list.trimmed() == "null" ? "[]\n" : list);
    if (!document.error && !document.root.isArray())
        return Failure{Text::tr("It does not hold a list.")};
    for (qsizetype index = 0; const json::Node &entry : document.root.children) {
        if (entry["pack_id"].string.compare(header["uuid"].string, Qt::CaseInsensitive) == 0) {
            return versionOf(entry["version"]) == number
                       ? document.text
                       : json::edited(document, json::Set{json::Pointer() / index / "version", version});
        }
        ++index;
    }
    return json::edited(
        document,
        json::Set{{"-"}, objectOf({{"pack_id", json::quoted(header["uuid"].string)}, {"version", version}})});
}

class AddOnInstaller final : public Installer {
public:
    QList<World> worlds(const Progress &) const override {
        QList<World> development;
        QList<World> saved;
        for (const World &base : gameFolders()) {
            const QString &folder = base.folder;
            const QString &game = base.launcher;
            // Windows keeps a folder for each player's worlds, and a shared one for packs.
            if (!game.startsWith("Minecraft Bedrock") ||
                folder.endsWith("/Shared/games/com.mojang", Qt::CaseInsensitive))
                development << World{folder, game,
                                     Text::tr("Development folders, for every world").toString()};
            for (const QFileInfo &world : foldersIn(folder + "/minecraftWorlds")) {
                const QByteArray title = readFile(world.filePath() + "/levelname.txt").valueOr({}).left(200);
                if (hasAny(world.filePath(), {"level.dat"}))
                    saved << World{world.filePath(), game, withoutFormatting(QString::fromUtf8(title))};
            }
        }
        std::ranges::stable_sort(saved, std::greater(), [](const World &world) {
            return QFileInfo(world.folder + "/level.dat").lastModified();
        });
        return development + saved;
    }

    Result<QString> packsFolder(const QString &world, const QString &slot) const override {
        const auto target = targetIn(world);
        if (!target)
            return target.failure();
        return target->base + u'/' + target->prefix + slot + "_packs";
    }

    bool takesFor(const QString &folder, const Bundle &bundle) const override {
        const QString uuid = uuidOf(bundle.entries["manifest.json"]);
        return !uuid.isEmpty() && uuidOf(readFile(Manifest::fileIn(folder)).valueOr({})) == uuid;
    }

    Result<Contents> registration(const QString &world, const QList<Bundle> &halves) const override {
        const auto target = targetIn(world);
        if (!target)
            return target.failure();
        Contents lists;
        for (const Bundle &half : target->world.isEmpty() ? QList<Bundle>() : halves) {
            const QString file = target->world + "/world_" + half.slot + "_packs.json";
            const auto before = QFileInfo::exists(file) ? readFile(file) : QByteArray();
            const auto after = before ? listing(*before, half) : before;
            if (!after)
                return Failure{Text::tr("The pack cannot be added to %1. %2")
                                   .arg(QDir::toNativeSeparators(file))
                                   .arg(after.failure().message)};
            if (*after != *before)
                lists.insert(file, *after);
        }
        return lists;
    }

    Text installHint() const override {
        return Text::tr("It can be com.mojang, for the development folders, a world's folder, or that of a "
                        "dedicated server.");
    }

    QList<Command> commandsFor(const Snapshot &, const Creature &creature) const override {
        QList<Command> commands{{"/reload all", Text::tr("Load the changes")}};
        if (!creature.id.isEmpty())
            commands << Command{"/summon " + creature.id, Text::tr("Summon one")};
        return commands;
    }

    Text afterInstalling(const QString &) const override {
        return Text::tr(
            "A pack in the development folders has to be turned on once in the world's settings. A world "
            "has to be entered anew the first time, and a server restarted.");
    }
};

} // namespace

const Installer &installer() {
    static const AddOnInstaller instance;
    return instance;
}

} // namespace bestiary::bedrock
