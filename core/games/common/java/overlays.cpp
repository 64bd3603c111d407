#include "core/games/common/java/overlays.h"

#include "core/games/common/java/pack_files.h"
#include "core/games/common/java/pack_setup.h"

#include <QRegularExpression>

namespace bestiary::java {
namespace {

/// By the name of the folder. Mod loaders have lists of their own, whose entries may have conditions.
QMap<QString, const json::Node *> entriesIn(const json::Document &meta) {
    static const QRegularExpression valid(R"(\A[\w-][\w.-]*\z)");
    QMap<QString, const json::Node *> entries;
    for (const char *list : {"overlays", "fabric:overlays", "neoforge:overlays"}) {
        for (const json::Node &entry : meta.root[list]["entries"].children) {
            if (const QString &folder = entry["directory"].string; folder.contains(valid))
                entries.insert(folder, &entry);
        }
    }
    return entries;
}

/// An entry that gives no bounds is taken to apply.
bool appliesTo(const json::Node &entry, const Release &release) {
    const auto bound = [&](const char *key, double otherwise) {
        const json::Node &major = entry[key].isArray() ? entry[key]["0"] : entry[key];
        return major.isNumber() ? major.number : otherwise;
    };
    return bound("min_format", 0) <= release.dataFormat && release.dataFormat <= bound("max_format", 1e9);
}

} // namespace

QStringList overlaysOf(const Snapshot &files, const QString &root) {
    return *files.remembered<QStringList>("overlays" + root, [&](const Snapshot &current) {
        return entriesIn(*current.json(PackMeta::fileIn(root))).keys();
    });
}

bool isOverlay(const Snapshot &files, const QString &folder) {
    return overlaysOf(files, folderOf(folder)).contains(fileNameOf(folder));
}

bool isOverlayOnDisk(const QString &folder) {
    const auto meta = json::Document::parse(readFile(PackMeta::fileIn(folderOf(folder))).valueOr({}));
    return entriesIn(meta).contains(fileNameOf(folder));
}

QString overlayHolding(const Pack &pack, const QString &file) {
    const auto isTop = [](QStringView path) {
        return path.startsWith(u"data/") || path.startsWith(u"assets/");
    };
    for (const QString &root : pack.roots) {
        if (file == root || !isWithin(file, root))
            continue;
        const QStringView inside = QStringView(file).mid(root.size() + 1);
        if (const qsizetype slash = inside.indexOf(u'/'); !isTop(inside) && isTop(inside.mid(slash + 1)))
            return file.left(root.size() + 1 + slash);
    }
    return {};
}

QStringList creatureFilesInOverlays(const Snapshot &files, const Pack &pack) {
    QStringList found;
    for (const QString &root : pack.isLoose ? QStringList() : pack.roots) {
        for (const QString &folder : overlaysOf(files, root)) {
            const Pack overlay{.game = pack.game, .roots = {root + u'/' + folder}};
            for (const Creature &creature : pack.game->layout().creatures(files, overlay))
                found << creature.file;
        }
    }
    return found;
}

Text titleInOverlay(const Snapshot &files, const QString &file) {
    QString overlay = folderOf(file);
    while (overlay != folderOf(overlay) && !isOverlay(files, overlay))
        overlay = folderOf(overlay);
    return Text::tr("%1, in the overlay %2").arg(fileNameOf(file)).arg(fileNameOf(overlay));
}

QList<Release> releasesOf(const Snapshot &files, const Pack &pack) {
    const auto *setup = dynamic_cast<const ModPackSetup *>(&pack.game->packSetup());
    if (!setup)
        return {};
    const QStringList versions = PackMeta(files, pack, setup->knownReleases()).versions();
    QList<Release> releases = setup->knownReleases();
    releases.removeIf([&](const Release &release) { return !versions.contains(release.name); });
    return releases;
}

QList<Release> releasesReading(const Snapshot &files, const Pack &pack, const QString &file) {
    QList<Release> releases = releasesOf(files, pack);
    const QString overlay = overlayHolding(pack, file);
    for (const QString &root : pack.isLoose ? QStringList() : pack.roots) {
        if (!isWithin(file, root))
            continue;
        const auto meta = files.json(PackMeta::fileIn(root));
        const auto entries = entriesIn(*meta);
        const json::Node *own = overlay.isEmpty() ? nullptr : entries.value(fileNameOf(overlay));
        const QString relative = pathWithin(file, own ? overlay : root);
        if (own)
            releases.removeIf([&](const Release &release) { return !appliesTo(*own, release); });
        for (const auto &[folder, entry] : entries.asKeyValueRange()) {
            const json::Node &other = *entry;
            const bool isLater = !own || other.span.begin > own->span.begin;
            if (isLater && files.exists(root + u'/' + folder + u'/' + relative))
                releases.removeIf([&](const Release &release) { return appliesTo(other, release); });
        }
    }
    return releases;
}

Diagnostics checkOverlays(const Snapshot &files, const Pack &pack, const QList<Release> &releases) {
    const QStringList versions = PackMeta(files, pack, releases).versions();
    Diagnostics all;
    for (const QString &root : pack.roots) {
        const auto meta = files.json(PackMeta::fileIn(root));
        const auto entries = entriesIn(*meta);
        for (const auto &[folder, entry] : entries.asKeyValueRange()) {
            // It is read as a pack that has the real one for a library.
            Pack overlay{.game = pack.game, .roots = {root + u'/' + folder}};
            overlay.libraries = pack.roots + pack.libraries;
            for (const Release &release : releases) {
                if (versions.contains(release.name) && appliesTo(*entry, release))
                    overlay.versions << release.name;
            }
            for (const Creature &creature : pack.game->layout().creatures(files, overlay)) {
                if (!overlay.versions.isEmpty())
                    all += pack.game->rules().check({files, creature});
            }
            all += checkSyntax(files, overlay, pack.game->schema().root().dialect());
        }
    }
    return all;
}

} // namespace bestiary::java
