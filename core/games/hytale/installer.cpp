#include "core/games/installer.h"
#include "core/games/common/launcher_folders.h"
#include "core/games/hytale/internal.h"
#include "core/games/hytale/npc/role.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>

namespace bestiary::hytale {
namespace {

bool hasFolder(const QString &parent, const char *name) {
    return QFileInfo(parent + u'/' + name).isDir();
}

/// Where the launcher keeps the game, on each system.
QStringList gameFolders() {
    return foldersAt(dataFolders(), "Hytale");
}

/// What the game knows a pack by; empty for what is no manifest.
QString packIdIn(const QByteArray &manifest) {
    const auto document = json::Document::parse(manifest);
    const json::Node &root = document.root;
    return root["Name"].isString() ? QString(root["Group"].string + u':' + root["Name"].string) : QString();
}

class PackInstaller final : public Installer {
public:
    QList<World> worlds(const Progress &) const override {
        QFileInfoList saves;
        QList<World> shared;
        for (const QString &folder : gameFolders()) {
            const QString userData = folder + "/UserData";
            saves += foldersIn(userData + "/Saves");
            if (QFileInfo(userData).isDir())
                shared << World{userData, "Hytale", Text::tr("All worlds").toString()};
        }
        std::ranges::stable_sort(saves, std::greater(),
                                 [](const QFileInfo &save) { return save.lastModified(); });
        QList<World> found;
        for (const QFileInfo &save : std::as_const(saves))
            found << World{save.filePath(), "Hytale"};
        return found + shared;
    }

    Result<QString> packsFolder(const QString &world, const QString &) const override {
        const bool exists = QFileInfo(world).isDir();
        if (exists && fileNameOf(world).compare("mods", Qt::CaseInsensitive) == 0)
            return world;
        if (exists && (fileNameOf(world) == "UserData" || hasFolder(world, "Saves")))
            return world + "/Mods";
        if (exists && (fileNameOf(folderOf(world)) == "Saves" || hasFolder(world, "universe") ||
                       hasFolder(world, "mods")))
            return world + "/mods";
        return Failure{Text::tr("%1 is neither a Hytale world, a server's folder nor the UserData folder.")
                           .arg(fileNameOf(world))};
    }

    bool takesFor(const QString &folder, const Bundle &bundle) const override {
        const QString id = packIdIn(bundle.entries["manifest.json"]);
        return !id.isEmpty() && packIdIn(readFile(folder + "/manifest.json").valueOr({})) == id;
    }

    Text installHint() const override {
        return Text::tr("Choose a world, a server's folder, or UserData for all worlds.");
    }

    QString baseGame() const override {
        for (const QString &folder : gameFolders()) {
            for (const char *channel : {"release", "pre-release"}) {
                if (QString file = folder + "/install/" + channel + "/package/game/latest/Assets.zip";
                    QFileInfo(file).isFile())
                    return file;
            }
        }
        return {};
    }

    QList<Command> commandsFor(const Snapshot &files, const Creature &creature) const override {
        constexpr qsizetype mostRoles = 3;
        if (creature.id.isEmpty())
            return {};
        QList<Command> commands;
        for (const auto &role : rolesOf(files, creature).mid(0, mostRoles))
            commands << Command{"/npc spawn " + role->id(), Text::tr("Spawn %1").arg(role->id())};
        return commands + QList<Command>{{"/model set " + creature.id, Text::tr("Put the model on yourself")},
                                         {"/model reset", Text::tr("Take it off again")}};
    }

    Text afterInstalling(const QString &) const override {
        return Text::tr("Turn the pack on in the world's settings first.");
    }
};

} // namespace

const Installer &installer() {
    static const PackInstaller instance;
    return instance;
}

} // namespace bestiary::hytale
