#include "core/games/hytale/client/assets.h"
#include "core/games/hytale/internal.h"
#include "core/games/hytale/manifest.h"
#include "core/games/hytale/npc/language.h"

#include <QFileInfo>

namespace bestiary::hytale {
namespace {

/// The folder that holds the Server/Models which `path` is, or lies in; empty when there is none.
QString rootOfDefinition(const QString &path) {
    return path.left(std::max<qsizetype>(QString(path + u'/').lastIndexOf(u"/Server/Models/"), 0));
}

class DefinitionLayout final : public Layout {
public:
    QString rootAbove(const QString &path) const override {
        if (QString root = rootOfDefinition(path); !root.isEmpty())
            return root;
        for (QString entry = path; entry != folderOf(entry); entry = folderOf(entry)) {
            const QString root = folderOf(entry);
            if (!QStringList{"Common", "Server", "manifest.json"}.contains(fileNameOf(entry)))
                continue;
            if (QFileInfo(root + "/Server/Models").isDir() ||
                Manifest::isOurs(json::Document::parse(readFile(root + "/manifest.json").valueOr({})).root))
                return folderOf(entry);
        }
        return {};
    }

    QStringList rootsUnder(const Snapshot &files, const QString &folder) const override {
        QStringList roots;
        for (const QString &file : files.files(folder)) {
            if (file.endsWith(u"/manifest.json") && Manifest::isOurs(files.json(file)->root))
                roots << folderOf(file);
            else if (const QString root = file.endsWith(u".json") ? rootOfDefinition(file) : QString();
                     !root.isEmpty() && isWithin(root, folder) && (roots.isEmpty() || roots.last() != root))
                roots << root;
        }
        roots.removeDuplicates();
        return roots;
    }

    bool couldHoldCreatures(const Snapshot &files, const QString &folder) const override {
        return files.json(folder + "/manifest.json")->root["Name"].isString();
    }

    PackPart describe(const Snapshot &, const QString &root) const override { return {root, true, true}; }
    QStringList likelyPartners(const PackPart &) const override { return {}; }

    bool recognises(const json::Document &document) const override {
        if (document.error)
            return document.text.contains("\"HitBox\"") || document.text.contains("\"AnimationSets\"");
        const json::Node &root = document.root;
        // An item has a model too, and any asset may have a parent.
        const bool isItem =
            root.child("TranslationProperties") || root.child("Categories") || root.child("BlockType");
        return root.child("HitBox") || root.child("AnimationSets") || root.child("EyeHeight") ||
               root.child("RandomAttachmentSets") || root.child("DefaultAttachments") ||
               (root.child("Parent") && root.child("MinScale")) ||
               (!isItem && (root["Model"].string.endsWith(".blockymodel") ||
                            (root.child("Parent") && root["Texture"].string.endsWith(".png"))));
    }

    QList<Creature> creatures(const Snapshot &files, const Pack &pack) const override {
        if (pack.isLoose)
            return {{pack, pack.roots.first(), stemOf(pack.roots.first())}};
        QList<Creature> result;
        for (const QString &file : files.files(pack.roots.first() + u'/' + definitions.folder)) {
            if (file.endsWith(definitions.suffix))
                result << Creature{pack, file, stemOf(file)};
        }
        std::ranges::stable_sort(result, [](const Creature &a, const Creature &b) {
            return a.id.compare(b.id, Qt::CaseInsensitive) < 0;
        });
        return result;
    }

    QString nameOf(const Snapshot &files, const Pack &pack) const override {
        return pack.isLoose ? fileNameOf(pack.roots.first()) : Manifest(files, pack.roots.first()).name();
    }

    QString nameOf(const Snapshot &files, const Creature &creature) const override {
        return hytale::nameOf(files, creature);
    }
};

} // namespace

const Layout &layout() {
    static const DefinitionLayout instance;
    return instance;
}

} // namespace bestiary::hytale
