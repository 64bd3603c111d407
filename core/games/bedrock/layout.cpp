#include "core/base/paths.h"
#include "core/games/bedrock/client/texts.h"
#include "core/games/bedrock/file_kinds.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/mentions.h"
#include "core/games/common/java/id.h"
#include "core/games/links/index.h"
#include "core/pack/archive.h"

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

/// Whether a folder is named as one that holds halves of one kind: `behavior_packs`, `Resource Packs`, `BP`.
bool isCollection(const QString &folder) {
    static const QRegularExpression name(
        R"(^(development[\W_]*)?((behaviou?r|resource)s?([\W_]*packs?)?|[br]ps?)$)",
        QRegularExpression::CaseInsensitiveOption);
    return fileNameOf(folder).contains(name);
}

/// The folders that may hold both halves: the one directly above a pack, and that above its collection.
QStringList projectsOf(const QString &root) {
    const QString parent = folderOf(root);
    return isCollection(parent) ? QStringList{parent, folderOf(parent)} : QStringList{parent};
}

/// Where the other half of a pack may lie.
QStringList foldersNear(const QString &root) {
    QStringList folders = projectsOf(root);
    for (const QString &project : projectsOf(root)) {
        for (const QFileInfo &entry : foldersIn(project)) {
            if (isCollection(entry.filePath()))
                folders << entry.filePath();
        }
    }
    folders.removeDuplicates();
    return folders;
}

/// The identifier in an entity file, even while the file does not parse.
QString identifierOf(const json::Document &document, const QString &file) {
    const QString id = identifierIn(document, entityKey);
    return id.isEmpty() ? fileNameOf(file).section(u'.', 0, 0) : id;
}

/// Authors may keep an entity's animations and controllers beside it.
bool isSomethingElse(const json::Document &document) {
    const json::Node &root = document.root;
    return !root.child(entityKey) && (root.child("animation_controllers") || root.child("animations"));
}

/// Whether the folder or archive around a pack holds just one other.
bool hasOneSibling(const Snapshot &files, const QString &root) {
    const QString parent = folderOf(root);
    QStringList folders;
    if (const Source *source = files.sourceOf(root); source && source->isArchive()) {
        for (const QString &name : source->archive()->names()) {
            if (const QString folder = folderOf(source->archivePath() + u'/' + name);
                name.endsWith("/manifest.json") && folderOf(folder) == parent)
                folders << folder;
        }
        return folders.size() == 2;
    }
    // On disk, two packs among many other folders are more likely to be strangers.
    constexpr qsizetype mostInAProject = 8;
    folders = QDir(systemPath(parent)).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    return folders.size() <= mostInAProject &&
           std::ranges::count_if(folders, [&](const QString &name) {
               return QFileInfo::exists(Manifest::fileIn(parent + u'/' + name));
           }) == 2;
}

bool isSubpack(const QString &folder) {
    return fileNameOf(folderOf(folder)) == "subpacks";
}

/// What tells a behavior pack that has lost its manifest from a mere folder of entities.
QStringList signsOfAPack() {
    return {"pack_icon.png", "spawn_rules",       "loot_tables", "manifest.json",
            "Manifest.json", "manifest.json.txt", "manifest.txt"};
}

QStringList rootsWithoutManifest(const Snapshot &files, const QStringList &paths, const QString &folder,
                                 const QStringList &known) {
    QStringList roots;
    QString tried;
    for (const QString &file : paths) {
        const qsizetype end = file.indexOf(u"/entities/", folder.size());
        if (end < 0 || !file.endsWith(".json") ||
            std::exchange(tried, file.left(end)) == QStringView(file).first(end))
            continue;
        const auto holdsIt = [&](const QString &root) { return isWithin(file, root); };
        const auto isThere = [&](const QString &name) {
            return files.exists(tried + u'/' + name) || !files.files(tried + u'/' + name).isEmpty();
        };
        if (!isSubpack(tried) && std::ranges::none_of(known + roots, holdsIt) &&
            std::ranges::any_of(signsOfAPack(), isThere) && layout().recognises(*documentAt(files, file)))
            roots << tried;
    }
    return roots;
}

class AddOnLayout final : public Layout {
public:
    QString rootAbove(const QString &path) const override {
        for (QString folder = path, below; folder != below && folder != u"/";
             below = std::exchange(folder, folderOf(folder))) {
            if (QFileInfo(Manifest::fileIn(folder)).isFile() &&
                Manifest::describesAPack(manifestOnDisk(folder)))
                return folder;
        }
        const QString root = path.left(std::max<qsizetype>(0, path.lastIndexOf("/entities/")));
        const auto isThere = [&](const QString &name) { return QFileInfo::exists(root + u'/' + name); };
        return !root.isEmpty() && std::ranges::any_of(signsOfAPack(), isThere) &&
                       recognises(json::Document::parse(readFile(path).valueOr({})))
                   ? root
                   : QString();
    }

    QStringList rootsUnder(const Snapshot &files, const QString &folder) const override {
        const QStringList paths = files.files(folder);
        QStringList roots;
        for (const QString &file : paths) {
            if (!file.endsWith(u"/manifest.json") || !Manifest::describesAPack(*documentAt(files, file)))
                continue;
            // Skin packs and world templates have such a manifest too.
            const auto manifest = Manifest::in(files, folderOf(file));
            if (!isSubpack(folderOf(file)) &&
                (manifest->isBehavior || manifest->isResources || documentAt(files, file)->error))
                roots << folderOf(file);
        }
        return roots + rootsWithoutManifest(files, paths, folder, roots);
    }

    bool couldHoldCreatures(const Snapshot &files, const QString &folder) const override {
        return Manifest::describesAPack(*documentAt(files, Manifest::fileIn(folder)));
    }

    PackPart describe(const Snapshot &files, const QString &root) const override {
        const auto manifest = Manifest::in(files, root);
        PackPart part{root, manifest->isBehavior, manifest->isResources};
        // A half answers to its own UUID, and asks for a half of the other kind by its dependencies.
        const QString own = manifest->isBehavior ? "behavior " : "resources ";
        const QString other = manifest->isBehavior ? "resources " : "behavior ";
        if (!manifest->uuid.isEmpty())
            part.names << own + manifest->uuid;
        for (const QString &uuid : manifest->dependencies)
            part.names << other + uuid;
        for (const QString &project : projectsOf(root))
            part.names << project + u'/' + stemOf(root);
        if (hasOneSibling(files, root))
            part.names << folderOf(root);
        return part;
    }

    QStringList likelyPartners(const PackPart &half) const override {
        QStringList partners;
        for (const QString &folder : foldersNear(half.root)) {
            for (const QFileInfo &entry : foldersIn(folder)) {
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
        QList<Creature> result;
        for (const QString &file : Index(files, pack).ownFilesOf(entityKind())) {
            if (const auto document = documentAt(files, file); !isSomethingElse(*document))
                result << Creature{pack, file, identifierOf(*document, file)};
        }
        return result;
    }

    std::optional<Creature> creatureIn(const Snapshot &files, const Pack &pack,
                                       const QString &file) const override {
        if (pack.isLoose)
            return creatures(files, pack).first();
        const bool isEntityFile =
            pack.holds(file) && files.exists(file) && Index(files, pack).kindOf(file) == &entityKind();
        const auto document = isEntityFile ? documentAt(files, file) : nullptr;
        return document && !isSomethingElse(*document)
                   ? std::optional(Creature{pack, file, identifierOf(*document, file)})
                   : std::nullopt;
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

    bool listsOtherFiles() const override { return true; }

    QString folderInCopy(const Snapshot &files, const Pack &pack, const QString &root) const override {
        const Half half = Manifest::in(files, root)->isResources ? Half::Resources : Half::Behavior;
        return pack.roots.size() > 1 ? fileNameOf(folderFor({}, half)) : QString();
    }
};

} // namespace

const Layout &layout() {
    static const AddOnLayout instance;
    return instance;
}

} // namespace bestiary::bedrock
