#include "core/games/bedrock/manifest/manifest.h"

#include "core/games/common/java/id.h"
#include "core/json/compose.h"

#include <QRegularExpression>
#include <QUuid>

#include <algorithm>

namespace bestiary::bedrock {
namespace {

bool hasAnyFolder(const Snapshot &files, const QString &root, const QStringList &folders) {
    return std::ranges::any_of(
        folders, [&](const QString &folder) { return !files.files(root + u'/' + folder).isEmpty(); });
}

QList<Manifest::Subpack> subpacksIn(const json::Node &list) {
    QList<Manifest::Subpack> subpacks;
    for (const json::Node &entry : list.children) {
        const QString &folder = entry["folder_name"].string;
        if (folder.isEmpty() || folder.startsWith(u'.') || folder.contains(u'/'))
            continue;
        const json::Node *tier = entry.child("memory_performance_tier");
        // Of two on one tier the game takes the later.
        subpacks.prepend({folder, entry["name"].string.isEmpty() ? folder : entry["name"].string,
                          (tier ? *tier : entry["memory_tier"]).number});
    }
    std::ranges::stable_sort(subpacks, std::greater(), &Manifest::Subpack::tier);
    return subpacks;
}

Manifest read(const Snapshot &files, const QString &root) {
    const auto document = documentAt(files, Manifest::fileIn(root));
    const json::Node &header = document->root["header"];
    Manifest manifest{.name = header["name"].string,
                      .uuid = header["uuid"].string.toLower(),
                      .version = versionOf(header["version"]),
                      .minEngineVersion = versionOf(header["min_engine_version"]),
                      .subpacks = subpacksIn(document->root["subpacks"])};
    for (const json::Node &dependency : document->root["dependencies"].children) {
        if (dependency["uuid"].isString())
            manifest.dependencies << dependency["uuid"].string.toLower();
    }
    for (const json::Node &module : document->root["modules"].children) {
        const QString &type = module["type"].string;
        manifest.isBehavior |=
            type == "data" || type == "script" || type == "javascript" || type == "client_data";
        manifest.isResources |= type == "resources";
    }
    if (!manifest.isBehavior && !manifest.isResources) {
        manifest.isBehavior =
            hasAnyFolder(files, root, {"entities", "spawn_rules", "loot_tables", "recipes"});
        manifest.isResources =
            !manifest.isBehavior && hasAnyFolder(files, root, {"entity", "models", "textures"});
    }
    return manifest;
}

QByteArray versionList(const QVersionNumber &version) {
    return arrayOf({QByteArray::number(version.majorVersion()), QByteArray::number(version.minorVersion()),
                    QByteArray::number(version.microVersion())});
}

} // namespace

std::shared_ptr<const Manifest> Manifest::in(const Snapshot &files, const QString &root) {
    return files.remembered<Manifest>(
        root, [&](const Snapshot &current) { return root.isEmpty() ? Manifest() : read(current, root); });
}

bool Manifest::describesAPack(const json::Document &document) {
    if (document.error) {
        QByteArray text = document.text;
        text.replace('\0', ""); // UTF-16.
        return text.contains("header") && (text.contains("uuid") || text.contains("modules"));
    }
    return document.root["header"].isObject() ||
           (document.root.child("format_version") && document.root.child("modules"));
}

QVersionNumber versionOf(const json::Node &value) {
    if (value.isString()) {
        static const QRegularExpression semantic(R"(^\d{1,9}\.\d{1,9}\.\d{1,9}([-+][0-9A-Za-z.+-]+)?$)");
        return value.string.contains(semantic) ? QVersionNumber::fromString(value.string) : QVersionNumber();
    }
    QList<int> parts;
    for (const json::Node &part : value.children) {
        if (!value.isArray() || !part.isNumber() || part.number < 0 || part.number > 1e9)
            return {};
        parts << int(part.number);
    }
    return parts.size() == 3 ? QVersionNumber(parts) : QVersionNumber();
}

QString newUuid() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

QString namespaceFor(const QString &name) {
    const QString slug = java::slug(name).left(40);
    if (slug.isEmpty() || slug == "minecraft")
        return "mypack";
    return slug.front().isLetter() ? slug : "my_" + slug;
}

QByteArray newManifest(Half half, const PackSettings &settings, const Manifest &partner,
                       const QString &uuid) {
    using json::quoted;
    const QByteArray first = versionList({1, 0, 0});
    const QByteArray engine =
        versionList(QVersionNumber::fromString(settings.versions.value(0, currentRelease)));
    const QByteArray module = objectOf({{"type", quoted(half == Half::Behavior ? "data" : "resources")},
                                        {"uuid", quoted(newUuid())},
                                        {"version", first}});
    Members manifest{{"format_version", "2"},
                     {"header", objectOf({{"name", quoted(settings.name)},
                                          {"description", quoted(settings.description)},
                                          {"uuid", quoted(uuid)},
                                          {"version", first},
                                          {"min_engine_version", engine}})},
                     {"modules", arrayOf({module})}};
    if (!partner.uuid.isEmpty())
        manifest.append({"dependencies", arrayOf({objectOf({{"uuid", quoted(partner.uuid)},
                                                            {"version", versionList(partner.version)}})})});
    return tidy(objectOf(manifest));
}

QString folderFor(const QString &folder, Half half) {
    return folder + (half == Half::Behavior ? "/behavior_pack" : "/resource_pack");
}

QList<Change> newAddOn(const Snapshot &files, const QString &folder, const PackSettings &settings) {
    const auto identity = [&](Half half) {
        const auto known = Manifest::in(files, folderFor(folder, half));
        return known->uuid.isEmpty() ? Manifest{.uuid = newUuid(), .version = QVersionNumber(1, 0, 0)}
                                     : *known;
    };
    const QMap<Half, Manifest> halves{{Half::Behavior, identity(Half::Behavior)},
                                      {Half::Resources, identity(Half::Resources)}};
    QList<Change> changes;
    for (const Half half : halves.keys()) {
        const QString root = folderFor(folder, half);
        const Half other = half == Half::Behavior ? Half::Resources : Half::Behavior;
        if (!files.exists(Manifest::fileIn(root)))
            changes << Change{Manifest::fileIn(root),
                              WriteFile{newManifest(half, settings, halves[other], halves[half].uuid)}};
        if (!settings.icon.isEmpty() && !files.exists(root + "/pack_icon.png"))
            changes << Change{root + "/pack_icon.png", WriteFile{settings.icon}};
    }
    return changes;
}

} // namespace bestiary::bedrock
