#include "core/games/ancient_creature/parts.h"
#include "core/games/common/java_pack.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

/// Captures the root, `data` or `assets`, and the namespace of a path in one of the mod's folders.
QRegularExpressionMatch matchModFolder(const QString &path) {
    static const QRegularExpression pattern("^(.*)/(data|assets)/([^/]+)/ancientcreature(/|$)");
    return pattern.match(path);
}

/// Where launchers and authors put the other half of the pack at `root`.
QStringList nearbyFolders(const QString &root) {
    const QString parent = folderOf(root);
    QStringList folders{parent};
    if (fileNameOf(parent) == "datapacks") // Beside it in a project, or above saves/<world>/ in the game.
        folders << folderOf(parent) + "/resourcepacks" << QDir::cleanPath(parent + "/../../../resourcepacks");
    if (fileNameOf(parent) == "resourcepacks") {
        folders << folderOf(parent) + "/datapacks";
        for (const QFileInfo &world :
             QDir(folderOf(parent) + "/saves").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            folders << world.filePath() + "/datapacks";
    }
    return folders;
}

class SpeciesLayout final : public Layout {
public:
    QString rootAbove(const QString &path) const override {
        if (const auto match = matchModFolder(path); match.hasMatch())
            return match.captured(1);
        for (QString folder = path; folder != folderOf(folder); folder = folderOf(folder)) {
            const bool isTop = fileNameOf(folder) == "data" || fileNameOf(folder) == "assets";
            if ((isTop || fileNameOf(folder) == "pack.mcmeta") &&
                QFileInfo::exists(java::PackMeta::fileIn(folderOf(folder))))
                return folderOf(folder);
        }
        return {};
    }

    QStringList rootsUnder(const Snapshot &files, const QString &folder) const override {
        QStringList roots;
        for (const QString &file : files.files(folder)) {
            if (file.endsWith("/pack.mcmeta") &&
                java::PackMeta::markedGame(files, folderOf(file)) == "ancient-creature")
                roots << folderOf(file);
            else if (const auto match = matchModFolder(file);
                     match.hasMatch() && isWithin(match.captured(1), folder))
                roots << match.captured(1);
        }
        roots.removeDuplicates();
        return roots;
    }

    bool couldHoldCreatures(const Snapshot &files, const QString &folder) const override {
        return files.exists(java::PackMeta::fileIn(folder));
    }

    PackPart describe(const Snapshot &files, const QString &root) const override {
        PackPart part{root};
        for (const QString &file : files.files(root + "/data") + files.files(root + "/assets")) {
            if (const auto match = matchModFolder(file); match.captured(1) == root) {
                (match.captured(2) == "data" ? part.hasGameplay : part.hasResources) = true;
                part.names << match.captured(3);
            }
        }
        return part;
    }

    QStringList likelyPartners(const PackPart &half) const override {
        QStringList partners;
        for (const QString &folder : nearbyFolders(half.root)) {
            for (const QFileInfo &entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                const auto hasNamespace = [&](const QString &space) {
                    return QFileInfo::exists(entry.filePath() + (half.hasGameplay ? "/assets/" : "/data/") +
                                             space + u'/' + modId);
                };
                if (std::ranges::any_of(half.names, hasNamespace))
                    partners << entry.filePath();
            }
        }
        return partners;
    }

    bool recognises(const json::Document &document) const override {
        if (document.error)
            return document.text.contains("\"physical\"") || document.text.contains("\"entity_category\"");
        const json::Node &root = document.root;
        return root.child("physical") || root.child("entity_category") || root["behavior"].child("profile") ||
               root["behavior"].child("components");
    }

    QList<Creature> creatures(const Snapshot &files, const Pack &pack) const override {
        if (pack.isLoose)
            return {{pack, pack.roots.first(), QFileInfo(pack.roots.first()).completeBaseName()}};
        QList<Creature> result;
        const auto species = java::PackFiles(files, pack).jsonFiles("data", modId + "/species");
        for (const auto &[id, file] : species.asKeyValueRange())
            result << Creature{pack, file, id};
        return result;
    }

    QString nameOf(const Snapshot &files, const Pack &pack) const override {
        return java::PackMeta(files, pack, releases()).name();
    }

    QString nameOf(const Snapshot &files, const Creature &creature) const override {
        const auto id = java::Id::split(creature.id);
        const QString language = java::PackFiles::withLibraries(files, creature.pack).find(languagePath(id));
        const QString name = files.json(language)->root[languageKey(id)].string.simplified();
        return name.isEmpty() ? java::readableName(id.path) : name;
    }
};

} // namespace

QString speciesPath(const QString &top, const java::Id &id) {
    return top + u'/' + id.space + u'/' + modId + "/species/" + id.path + ".json";
}

QString languagePath(const java::Id &id, const QString &language) {
    return "assets/" + id.space + "/lang/" + language + ".json";
}

QList<Change> naming(const Snapshot &files, const Pack &pack, const java::Id &id, const QString &name,
                     const QString &language) {
    return java::setKey(files, java::PackFiles(files, pack).placeFor(languagePath(id, language)),
                        {languageKey(id)}, json::quoted(name));
}

QString languageKey(const java::Id &id) {
    return "species." + id.space + u'.' + id.path;
}

const Layout &layout() {
    static const SpeciesLayout instance;
    return instance;
}

} // namespace bestiary::ancient_creature
