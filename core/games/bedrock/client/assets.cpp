#include "core/games/bedrock/client/assets.h"

#include "core/games/bedrock/file_kinds.h"
#include "core/model/animation/animation.h"
#include "core/model/reshaping.h"
#include "core/pack/large_results.h"
#include "core/report/suggestion.h"
#include "core/schema/schema.h"

#include <QRegularExpression>

#include "core/games/common/id_lists.h"
#include <algorithm>

namespace bestiary::bedrock {
namespace {

using client::Kind;

/// The word that tells what an asset is of: `cow` in `geometry.cow.v2` and in
/// `textures/entity/cow/cow_v2`.
QString topicOf(const QString &name) {
    static const QRegularExpression topic(
        R"(^(?:geometry\.|animation\.|controller\.\w+\.|textures/entity/|textures/)(\w+))");
    return topic.match(name.toLower()).captured(1);
}

/// The one of the game's own topics that `name` is about; empty for any other name.
QString vanillaTopicOf(const QString &name) {
    static const QStringList topics = idList("bedrock/asset_topic");
    const QString topic = topicOf(name);
    const auto found = std::ranges::find_if(topics, [&](const QString &known) {
        return topic.startsWith(known) && (topic.size() == known.size() || !topic[known.size()].isLetter());
    });
    return found == topics.end() ? QString() : *found;
}

} // namespace

bool isAboutTheGamesOwn(const QString &name) {
    return !vanillaTopicOf(name).isEmpty();
}

QString nearestAsset(const QString &name, const QStringList &candidates) {
    // A boat is no misspelt goat.
    const QString meant = nearestSpelling(name, candidates);
    const QString topic = vanillaTopicOf(name);
    return topic.isEmpty() || topic == vanillaTopicOf(meant) ? meant : QString();
}

/// The game takes the newest that the pack's engine version allows.
QString Assets::clientEntityAmong(const Mentions &definitions) const {
    const QStringList layers = m_stack.layers(Half::Resources);
    const QVersionNumber engine = Manifest::in(m_files, m_stack.root(Half::Resources))->minEngineVersion;
    const auto rankOf = [&](const Mention &definition) {
        const auto document = documentAt(m_files, definition.file);
        const json::Node *written = document->root.find(client::description / "min_engine_version");
        const auto version = QVersionNumber::fromString(written ? written->string : QString());
        const auto layer = std::ranges::find_if(
            layers, [&](const QString &folder) { return isWithin(definition.file, folder); });
        return std::tuple(engine.isNull() || version.normalized() <= engine.normalized(),
                          layers.end() - layer, version);
    };
    // From the end, since of equals the later wins.
    return std::max_element(definitions.crbegin(), definitions.crend(),
                            [&](const Mention &a, const Mention &b) { return rankOf(a) < rankOf(b); })
        ->file;
}

QString Assets::fileOf(Kind kind, const QString &name) const {
    const Mentions definitions = m_index.definitions(client::registryOf(kind)).value(name.toLower());
    if (kind == Kind::Entity && definitions.size() > 1)
        return clientEntityAmong(definitions);
    const bool sharesRegistry = kind == Kind::Animation || kind == Kind::AnimationController;
    for (auto definition = definitions.crbegin(); definition != definitions.crend(); ++definition) {
        if (!sharesRegistry || m_index.kindOf(definition->file) == &clientKind(kind))
            return definition->file;
    }
    return {};
}

QStringList Assets::identifiers(Kind kind) const {
    QStringList ids = m_index.definitions(client::registryOf(kind)).keys();
    if (kind == Kind::Animation || kind == Kind::AnimationController)
        ids.removeIf(
            [&](const QString &id) { return client::isController(id) == (kind == Kind::Animation); });
    return ids;
}

std::shared_ptr<const json::Node> Assets::controller(Kind kind, const QString &name) const {
    const QString file = fileOf(kind, name);
    if (file.isEmpty())
        return nullptr;
    const auto document = documentAt(m_files, file);
    const QString section = kind == Kind::RenderController ? "render_controllers" : "animation_controllers";
    for (const json::Node &node : document->root[section].children) {
        if (node.key.compare(name, Qt::CaseInsensitive) == 0)
            return {document, &node};
    }
    return nullptr;
}

QString Assets::textureFile(const QString &path) const {
    QString file = m_index.fileOf("texture", path.toLower());
    for (const QString &suffix : pictureSuffixes) {
        if (file.isEmpty())
            file = m_stack.find(Half::Resources, path.endsWith(suffix) ? path : path + suffix);
    }
    return file;
}

std::shared_ptr<const Result<Model>> Assets::model(const QString &geometry) const {
    return rememberLarge<Result<Model>>(m_files, key() + geometry, [&](const Snapshot &files) {
        const Assets assets(files, m_pack, m_subpack);
        const auto fileOf = [&](const QString &name) { return assets.fileOf(Kind::Geometry, name); };
        auto model = readModel(fileOf(geometry), files.reader(),
                               {.geometry = geometry, .fileOfGeometry = fileOf, .defaultUvSize = 64});
        if (model)
            addWhatIsBuiltIn(*model);
        return model;
    });
}

std::shared_ptr<const Model> Assets::combined(const QList<std::pair<QString, QString>> &geometries) const {
    if (geometries.size() == 1) {
        const auto only = model(geometries.first().first);
        return {only, &**only};
    }
    QString names;
    for (const auto &[geometry, suffix] : geometries)
        names += geometry + suffix + u'\n';
    return rememberLarge<Model>(m_files, key() + names, [&](const Snapshot &files) {
        const Assets assets(files, m_pack, m_subpack);
        Model all = **assets.model(geometries.first().first);
        for (const auto &[geometry, suffix] : geometries.mid(1))
            addOverlay(all, **assets.model(geometry), suffix);
        return all;
    });
}

std::shared_ptr<const Result<QList<Clip>>> Assets::clips(const QString &file) const {
    return rememberLarge<Result<QList<Clip>>>(
        m_files, file, [&](const Snapshot &files) { return readAnimations(file, files.reader()); });
}

std::shared_ptr<const Animation> Assets::clip(const QString &id) const {
    const QString file = fileOf(Kind::Animation, id);
    std::shared_ptr<const Animation> found;
    for (const Clip &clip : file.isEmpty() ? QList<Clip>() : clips(file)->valueOr({})) {
        if (clip.name.compare(id, Qt::CaseInsensitive) == 0)
            found = clip.animation;
    }
    return found;
}

std::optional<Assets::Descent> Assets::brokenDescent(QString geometry) const {
    QSet<QString> seen;
    for (QString file = fileOf(Kind::Geometry, geometry); !file.isEmpty();) {
        seen << geometry.toLower();
        // A parent is written right after the geometry that extends it, and a colon.
        QString parent;
        for (const Mention &reference : m_index.referencesIn(file)) {
            if (reference.span.begin ==
                m_index.definitions("geometry")[geometry.toLower()].last().span.end + 1)
                parent = reference.text;
        }
        if (parent.isEmpty())
            break;
        geometry = parent;
        const QString next = fileOf(Kind::Geometry, geometry);
        if (next.isEmpty() || seen.contains(geometry.toLower()))
            return Descent{file, parent, !next.isEmpty()};
        file = next;
    }
    return std::nullopt;
}

bool Assets::hasGamesOwn() const {
    // Every copy of it has this controller, and add-ons have no need to.
    return !fileOf(Kind::RenderController, "controller.render.default").isEmpty();
}

bool Assets::mayComeWithGame(const QString &name) const {
    return !hasGamesOwn() && isAboutTheGamesOwn(name);
}

} // namespace bestiary::bedrock
