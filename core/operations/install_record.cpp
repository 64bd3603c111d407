#include "core/operations/install_record.h"

#include "core/base/paths.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bestiary {

std::optional<InstallRecord> InstallRecord::in(const QString &folder) {
    const auto document = json::Document::parse(readFile(fileIn(folder)).valueOr({}));
    if (document.error || !document.root["files"].isArray())
        return std::nullopt;
    InstallRecord record;
    for (const json::Node &name : document.root["files"].children)
        record.fingerprints.insert(name.string, {});
    for (const json::Node &fingerprint : document.root["fingerprints"].children) {
        if (record.fingerprints.contains(fingerprint.key))
            record.fingerprints.insert(fingerprint.key, fingerprint.string);
    }
    if (const json::Node &pack = document.root["pack"]; pack.isObject()) {
        record.pack = {pack["id"].string, pack["name"].string,
                       cleanPath(QDir(realPath(folder)).absoluteFilePath(pack["place"].string))};
    }
    return record;
}

QByteArray InstallRecord::textFor(const QString &folder) const {
    QJsonObject byPath;
    for (const auto &[path, fingerprint] : fingerprints.asKeyValueRange())
        byPath.insert(path, fingerprint);
    QJsonObject record{
        {"format", 2}, {"files", QJsonArray::fromStringList(fingerprints.keys())}, {"fingerprints", byPath}};
    // Worlds are shared, and a relative path seldom has the user's name in it.
    if (pack) {
        record.insert(
            "pack", QJsonObject{{"id", pack->id},
                                {"name", pack->name},
                                {"place", QDir(realPath(folder)).relativeFilePath(systemPath(pack->place))}});
    }
    return QJsonDocument(record).toJson();
}

} // namespace bestiary
