#include "core/games/common/java/layout.h"

#include "core/games/common/java/overlays.h"
#include "core/games/common/java/pack_meta.h"

#include <QDir>

#include <algorithm>

namespace bestiary::java {
namespace {

/// Where launchers and authors put the other half of the pack at `root`.
QStringList nearbyFolders(const QString &root) {
    const QString parent = folderOf(root);
    QStringList folders{parent};
    if (fileNameOf(parent) == "datapacks") // Beside it in a project, or above saves/<world>/ in the game.
        folders << folderOf(parent) + "/resourcepacks" << QDir::cleanPath(parent + "/../../../resourcepacks");
    if (fileNameOf(parent) == "resourcepacks") {
        folders << folderOf(parent) + "/datapacks";
        for (const QFileInfo &world : foldersIn(folderOf(parent) + "/saves"))
            folders << world.filePath() + "/datapacks";
    }
    return folders;
}

/// Whether two files are in one folder, and so have the same place.
bool liesBeside(QStringView file, QStringView other) {
    return file.first(file.lastIndexOf(u'/') + 1) == other.first(other.lastIndexOf(u'/') + 1);
}

} // namespace

ModLayout::ModLayout(QString game, const QStringList &folders) : m_game(std::move(game)) {
    for (const QString &folder : folders)
        m_folders << Folder{u'/' + folder.section(u'*', 0, 0), folder.section(u'*', 1) + u'/'};
}

std::optional<ModLayout::Place> ModLayout::placeOf(const QString &path) const {
    for (const auto &[top, name] : m_folders) {
        for (qsizetype at = path.lastIndexOf(name); at > 0; at = path.lastIndexOf(name, at - 1)) {
            const qsizetype space = path.lastIndexOf(u'/', at - 1) + 1;
            if (QStringView(path).first(space).endsWith(top))
                return Place{path.first(space - top.size()), path.sliced(space, at - space),
                             top == u"/data/"};
        }
    }
    return std::nullopt;
}

QString ModLayout::rootAbove(const QString &path) const {
    if (const auto place = placeOf(path + u'/'))
        return isOverlayOnDisk(place->root) ? folderOf(place->root) : place->root;
    for (QString folder = path; folder != folderOf(folder); folder = folderOf(folder)) {
        if (isOverlayOnDisk(folder))
            return folderOf(folder);
        const bool isTop = fileNameOf(folder) == "data" || fileNameOf(folder) == "assets";
        if ((isTop || fileNameOf(folder) == "pack.mcmeta") &&
            QFileInfo::exists(PackMeta::fileIn(folderOf(folder))))
            return folderOf(folder);
    }
    return {};
}

QStringList ModLayout::rootsUnder(const Snapshot &files, const QString &folder) const {
    QStringList roots;
    std::optional<Place> place;
    for (QString previous; const QString &file : files.files(folder)) {
        if (!liesBeside(file, std::exchange(previous, file)))
            place = placeOf(file);
        if (file.endsWith(u"/pack.mcmeta") && PackMeta::markedGame(files, folderOf(file)) == m_game)
            roots << folderOf(file);
        else if (place && isWithin(place->root, folder) && !roots.contains(place->root) &&
                 isEvidence(files, file))
            roots << place->root;
    }
    for (QString &root : roots) {
        if (root == folder ? isOverlayOnDisk(root) : isOverlay(files, root))
            root = folderOf(root);
    }
    roots.removeIf([&](const QString &root) { return !isWithin(root, folder); });
    roots.removeDuplicates();
    return roots;
}

bool ModLayout::couldHoldCreatures(const Snapshot &files, const QString &folder) const {
    return files.exists(PackMeta::fileIn(folder));
}

PackPart ModLayout::describe(const Snapshot &files, const QString &root) const {
    PackPart part{root};
    QStringList layers{root};
    for (const QString &overlay : overlaysOf(files, root))
        layers << root + u'/' + overlay;
    for (const QString &layer : std::as_const(layers)) {
        for (QString previous;
             const QString &file : files.files(layer + "/data") + files.files(layer + "/assets")) {
            if (liesBeside(file, std::exchange(previous, file)))
                continue;
            if (const auto place = placeOf(file); place && place->root == layer) {
                (place->isData ? part.hasGameplay : part.hasResources) = true;
                part.names << place->space;
            }
        }
    }
    return part;
}

QStringList ModLayout::likelyPartners(const PackPart &half) const {
    const QString otherTop = half.hasGameplay ? "/assets/" : "/data/";
    QStringList partners;
    // The two archives of an export.
    const QString suffix = half.hasGameplay ? "-data.zip" : "-resources.zip";
    if (half.root.endsWith(suffix))
        partners << half.root.chopped(suffix.size()) + (half.hasGameplay ? "-resources.zip" : "-data.zip");
    for (const QString &folder : nearbyFolders(half.root)) {
        for (const QFileInfo &entry : foldersIn(folder)) {
            for (const QFileInfo &space : foldersIn(entry.filePath() + otherTop)) {
                const auto isThere = [&](const Folder &own) {
                    return own.top == otherTop && QFileInfo::exists(space.filePath() + own.name);
                };
                if (std::ranges::any_of(m_folders, isThere))
                    partners << entry.filePath();
            }
        }
    }
    partners.removeDuplicates();
    return partners;
}

} // namespace bestiary::java
