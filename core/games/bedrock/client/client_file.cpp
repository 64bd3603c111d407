#include "core/games/bedrock/client/client_file.h"

#include "core/games/bedrock/entity/blocks.h"
#include "core/games/common/client_entity/expression_rules.h"

#include <algorithm>

namespace bestiary::bedrock {

ClientFile::ClientFile(const Subject &subject, const Preview &preview)
    : files(subject.files),
      pack(subject.creature.pack),
      assets(files, pack, previewedSubpack(subject, preview)) {
    read(assets.fileOf(client::Kind::Entity, subject.creature.id));
}

ClientFile::ClientFile(const Snapshot &snapshot, const Pack &addOn, const QString &subpack,
                       const QString &file)
    : files(snapshot), pack(addOn), assets(files, pack, subpack) {
    read(file);
}

void ClientFile::read(const QString &file) {
    document = file.isEmpty() ? std::make_shared<const json::Document>() : documentAt(files, file);
    entity = client::Entity::read(file, *document);
    entity.setup.clear(); // dresser() runs the scripts, which are compiled once for all who ask.
}

bool ClientFile::isForTheGames() const {
    return isTheGames(description()["identifier"].string);
}

bool ClientFile::isOld() const {
    const auto format = QVersionNumber::fromString(document->root["format_version"].string);
    return !format.isNull() && format < QVersionNumber(1, 10);
}

QString ClientFile::mainGeometry() const {
    return entity.geometry.isEmpty() ? QString()
                                     : entity.geometry.value("default", entity.geometry.first()).target;
}

QString ClientFile::mainModelFile() const {
    return assets.fileOf(client::Kind::Geometry, mainGeometry());
}

std::shared_ptr<const Model> ClientFile::mainModel() const {
    const auto model = mainModelFile().isEmpty() ? nullptr : assets.model(mainGeometry());
    return model && *model ? std::shared_ptr<const Model>(model, &**model) : nullptr;
}

QList<molang::Expression> ClientFile::script(const QString &name) const {
    const json::Node &lines = description()["scripts"][name];
    if (lines.kind == json::Kind::Null)
        return {};
    const auto compiled = client::CompiledExpressions::of(files, entity.file);
    if (const auto whole = compiled->at(client::joinedLines(lines)))
        return {*whole};
    QList<molang::Expression> each;
    for (const json::Node &line : lines.children)
        each << compiled->at(line).valueOr(molang::Expression());
    return each;
}

client::Dresser ClientFile::dresser(const molang::Context &queries) const {
    client::Dresser result(entity, queries, materialNamed);
    for (const molang::Expression &part : script("initialize") + script("pre_animation"))
        result.run(part);
    return result;
}

Change ClientFile::setting(const json::Pointer &inside, const QByteArray &value) const {
    return {entity.file, json::Set{client::description / inside, value}};
}

QList<Change> ClientFile::playing(const QByteArray &entry) const {
    QList<Change> changes{setting({"scripts", "animate", "-"}, entry)};
    if (isOld())
        changes << Change{entity.file, json::Set{{"format_version"}, json::quoted("1.10.0")}};
    return changes;
}

QString freeResource(const ClientFile &client, const QString &path) {
    return freePlace(client.files, PackFiles(client.files, client.pack).root(Half::Resources) + u'/' + path);
}

QString clientEntityOf(const Subject &subject) {
    return Assets(subject.files, subject.creature.pack, previewedSubpack(subject, {}))
        .fileOf(client::Kind::Entity, subject.creature.id);
}

ChangeSet inOwnClientFiles(const Subject &subject, const EditStep &step) {
    return inOwnFiles(subject, step, clientEntityOf);
}

Material materialNamed(const QString &name) {
    static const QStringList seeThrough{"blend",     "translucent", "additive", "beam",       "ghost",
                                        "spectator", "slime_outer", "charged",  "breeze_wind"};
    const QString lower = name.toLower();
    if (std::ranges::any_of(seeThrough, [&](const QString &word) { return lower.contains(word); }))
        return Material::Translucent;
    return lower == "entity_alphatest" ? Material::Cutout : Material::Masked;
}

} // namespace bestiary::bedrock
