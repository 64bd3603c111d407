#include "core/games/bedrock/parts.h"
#include "core/games/bedrock/texts.h"
#include "core/games/common/java_id.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace bestiary::bedrock {
namespace {

json::Document manifestOnDisk(const QString &root) {
    return json::Document::parse(readFile(Manifest::fileIn(root)).valueOr({}));
}

/// A folder's name without what marks its half: `Dodo BP` and `dodo_resource_pack` are both `dodo`.
QString stemOf(const QString &root) {
    static const QRegularExpression marks(
        R"((behaviou?rs?|resources?)[\W_]*(packs?)?|(?<![a-z])(bp|rp|beh|res|b|r)(?![a-z])|(bp|rp)$|\.(mcpack|zip)$|[\W_])",
        QRegularExpression::UseUnicodePropertiesOption);
    return fileNameOf(root).toLower().remove(marks);
}

/// The folder that holds both halves: above `behavior_packs/x`, or else directly above the pack.
QString projectOf(const QString &root) {
    static const QRegularExpression collection("^(development_)?(behaviou?r|resource)_packs$");
    const QString parent = folderOf(root);
    return fileNameOf(parent).contains(collection) ? folderOf(parent) : parent;
}

/// The identifier in an entity file, even while the file does not parse.
QString identifierOf(const json::Document &document, const QString &file) {
    static const QRegularExpression written(R"re("identifier"\s*:\s*"([^"\\]+)")re");
    const QString id = document.error ? written.match(QString::fromUtf8(document.text)).captured(1)
                                      : document.root[entityKey]["description"]["identifier"].string;
    return id.isEmpty() ? fileNameOf(file).section(u'.', 0, 0) : id;
}

/// Authors may keep an entity's animations and controllers beside it.
bool isSomethingElse(const json::Document &document) {
    const json::Node &root = document.root;
    return !root.child(entityKey) && (root.child("animation_controllers") || root.child("animations"));
}

class AddOnLayout final : public Layout {
public:
    QString rootAbove(const QString &path) const override {
        for (QString folder = path; folder != folderOf(folder); folder = folderOf(folder)) {
            if (QFileInfo(Manifest::fileIn(folder)).isFile() &&
                Manifest::describesAPack(manifestOnDisk(folder)))
                return folder;
        }
        return {};
    }

    QStringList rootsUnder(const Snapshot &files, const QString &folder) const override {
        QStringList roots;
        for (const QString &file : files.files(folder)) {
            if (!file.endsWith("/manifest.json") || !Manifest::describesAPack(*documentAt(files, file)))
                continue;
            const auto manifest = Manifest::in(files, folderOf(file));
            if (manifest->isBehavior || manifest->isResources || documentAt(files, file)->error)
                roots << folderOf(file);
        }
        return roots;
    }

    bool couldHoldCreatures(const Snapshot &files, const QString &folder) const override {
        return Manifest::describesAPack(*documentAt(files, Manifest::fileIn(folder)));
    }

    PackPart describe(const Snapshot &files, const QString &root) const override {
        const auto manifest = Manifest::in(files, root);
        PackPart part{root, manifest->isBehavior, manifest->isResources};
        part.names = QSet(manifest->dependencies.begin(), manifest->dependencies.end());
        if (!manifest->uuid.isEmpty())
            part.names << manifest->uuid;
        part.names << projectOf(root) + u'/' + stemOf(root);
        return part;
    }

    QStringList likelyPartners(const PackPart &half) const override {
        const QString collection = half.hasGameplay ? "resource_packs" : "behavior_packs";
        const QString project = projectOf(half.root);
        QStringList partners;
        for (const QString &folder :
             {folderOf(half.root), project + u'/' + collection, project + "/development_" + collection}) {
            for (const QFileInfo &entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                if (!QFileInfo::exists(Manifest::fileIn(entry.filePath())))
                    continue;
                // Listing a pack is slow, so its manifest alone has to make it likely.
                const auto source = Source::open(Manifest::fileIn(entry.filePath()));
                if (source &&
                    describe(Snapshot().with(*source), entry.filePath()).names.intersects(half.names))
                    partners << entry.filePath();
            }
        }
        partners.removeDuplicates();
        return partners;
    }

    bool recognises(const json::Document &document) const override {
        return document.error ? document.text.contains(json::quoted(entityKey))
                              : document.root.child(entityKey) != nullptr;
    }

    QList<Creature> creatures(const Snapshot &files, const Pack &pack) const override {
        if (pack.isLoose)
            return {{pack, pack.roots.first(),
                     identifierOf(*documentAt(files, pack.roots.first()), pack.roots.first())}};
        const QString root = PackFiles(files, pack).root(Half::Behavior);
        if (root.isEmpty())
            return {};
        QStringList paths = files.files(root + "/entities");
        for (const Manifest::Subpack &subpack : Manifest::in(files, root)->subpacks)
            paths += files.files(root + "/subpacks/" + subpack.folder + "/entities");
        paths.removeDuplicates();
        QList<Creature> result;
        for (const QString &file : std::as_const(paths)) {
            if (!file.endsWith(".json", Qt::CaseInsensitive))
                continue;
            if (const auto document = documentAt(files, file); !isSomethingElse(*document))
                result << Creature{pack, file, identifierOf(*document, file)};
        }
        return result;
    }

    QString nameOf(const Snapshot &files, const Pack &pack) const override {
        const PackFiles packFiles(files, pack);
        for (const Half half : {Half::Behavior, Half::Resources}) {
            const QString written = Manifest::in(files, packFiles.root(half))->name;
            const QString translated = lookUp(files, packFiles, half, written);
            if (QString name = withoutFormatting(translated.isEmpty() ? written : translated);
                !name.isEmpty() && name != "pack.name")
                return name;
        }
        return fileNameOf(pack.roots.first());
    }

    QString nameOf(const Snapshot &files, const Creature &creature) const override {
        const QString subpack = subpackOf(creature.pack, creature.file);
        QString name =
            withoutFormatting(lookUp(files, PackFiles::withLibraries(files, creature.pack, subpack),
                                     Half::Resources, nameKey(creature.id)));
        if (name.isEmpty())
            name = java::readableName(creature.id.section(u':', -1));
        return subpack.isEmpty() ? name : name + " (" + subpack + u')';
    }
};

} // namespace

const Layout &layout() {
    static const AddOnLayout instance;
    return instance;
}

} // namespace bestiary::bedrock
