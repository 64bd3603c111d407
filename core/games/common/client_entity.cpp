#include "core/games/common/client_entity.h"

#include "core/model/reader.h"

#include <QRegularExpression>

namespace bestiary::client {
namespace {

using json::Node;
using json::Pointer;

const Pointer description{"minecraft:client_entity", "description"};

const Node &descriptionIn(const Node &root) {
    return root["minecraft:client_entity"]["description"];
}

molang::Value evaluate(const Node &node, const Pointer &pointer, const molang::Context &context,
                       const Dresser::OnFailure &onFailure) {
    if (!node.isString())
        return node.isNumber() ? node.number : node.boolean ? 1.0 : 0.0;
    const auto expression = molang::Expression::compile(node.string);
    if (!expression)
        onFailure(pointer, expression.failure().message);
    return expression ? expression->evaluate(context) : molang::Value();
}

/// For a list such as `[{"*": true}, {"saddle*": "q.is_saddled"}]`: each bone's value. Later entries win.
QHash<QString, molang::Value> perBone(const Node &controller, const QString &key, const QStringList &bones,
                                      const molang::Context &context, const Dresser::OnFailure &onFailure) {
    QHash<QString, molang::Value> values;
    for (qsizetype index = 0; const Node &entry : controller[key].children) {
        for (const Node &rule : entry.children) {
            const molang::Value value = evaluate(rule, Pointer{key} / index / rule.key, context, onFailure);
            const QString pattern = QRegularExpression::escape(rule.key.toLower()).replace("\\*", ".*");
            for (const QString &bone :
                 bones.filter(QRegularExpression(QRegularExpression::anchoredPattern(pattern))))
                values.insert(bone, value);
        }
        ++index;
    }
    return values;
}

} // namespace

Entity Entity::read(const QString &file, const json::Document &document) {
    const Node &node = descriptionIn(document.root);
    const auto links = [&](const QString &key) {
        Links result;
        for (const Node &entry : node[key].children)
            result.insert(entry.key.toLower(), {entry.string, description / key / entry.key});
        return result;
    };
    Entity entity{file, links("geometry"), links("textures"), links("materials"), links("animations")};
    for (qsizetype index = 0; const Node &entry : node["render_controllers"].children) {
        const Pointer pointer = description / "render_controllers" / index++;
        if (entry.isString())
            entity.controllers << Controller{{entry.string, pointer}};
        for (const Node &conditional : entry.children)
            entity.controllers << Controller{{conditional.key, pointer}, conditional.string};
    }
    for (const char *script : {"initialize", "pre_animation"}) {
        for (const Node &line : node["scripts"][script].children)
            entity.setup << line.string;
    }
    return entity;
}

Material materialNamed(const QString &name) {
    const QString lower = name.toLower();
    if (lower.contains("blend") || lower.contains("translucent"))
        return Material::Translucent;
    return lower.contains("emissive") ? Material::Emissive : Material::Cutout;
}

Dresser::Dresser(const Entity &entity, molang::Context queries, QStringList bones)
    : m_entity(entity), m_context(std::move(queries)), m_bones(std::move(bones)) {
    for (QString &bone : m_bones)
        bone = bone.toLower();
    for (const QString &name : entity.textures.keys())
        m_context.values.insert("texture." + name, name);
    for (const auto &[name, link] : entity.materials.asKeyValueRange())
        m_context.values.insert("material." + name, link.target);
    for (const QString &line : entity.setup)
        molang::Expression::compile(line).valueOr(molang::Expression()).execute(m_context);
}

bool Dresser::holds(const QString &condition) const {
    return condition.isEmpty() ||
           molang::Expression::compile(condition).valueOr(molang::Expression()).evaluate(m_context).isTrue();
}

QList<Coat> Dresser::coats(const Node &controller, const OnFailure &onFailure) const {
    molang::Context context = m_context;
    for (const Node &group : controller["arrays"].children) {
        for (const Node &array : group.children) {
            QList<molang::Value> values;
            for (const Node &element : array.children)
                values << evaluate(element, Pointer{"arrays", group.key, array.key} / values.size(), context,
                                   onFailure);
            context.arrays.insert(array.key.toLower(), values);
        }
    }

    // A layer has one material, so bones with different ones take a pass each.
    const auto visibility = perBone(controller, "part_visibility", m_bones, context, onFailure);
    const auto materials = perBone(controller, "materials", m_bones, context, onFailure);
    QMap<Material, QSet<QString>> shownWith;
    for (const QString &bone : m_bones) {
        if (visibility.value(bone, 1.0).isTrue())
            shownWith[materialNamed(
                materials.value(bone, m_entity.materials.value("default").target).string())]
                << bone;
    }
    if (shownWith.isEmpty())
        shownWith.insert(Material::Cutout, {});

    QList<Coat> result;
    const QSet<QString> all(m_bones.begin(), m_bones.end());
    for (qsizetype index = 0; const Node &layer : controller["textures"].children) {
        const molang::Value texture = evaluate(layer, Pointer{"textures"} / index++, context, onFailure);
        for (const auto &[material, shown] : shownWith.asKeyValueRange()) {
            if (texture.isString())
                result << Coat{texture.string().toLower(), material, all - shown};
        }
    }
    return result;
}

QStringList identifiersIn(const QByteArray &bytes, Kind kind) {
    if (kind == Kind::Geometry) {
        // A file that does not parse still answers to the names in it, so that its fault is what gets
        // reported.
        static const QRegularExpression name(R"re("(geometry\.[^":]+))re");
        QStringList names = geometryIdentifiers(bytes);
        for (const QRegularExpressionMatch &match :
             name.globalMatch(names.isEmpty() ? QString::fromUtf8(bytes) : QString()))
            names << match.captured(1);
        return names;
    }
    const auto document = json::Document::parse(bytes);
    if (kind == Kind::Entity)
        return {descriptionIn(document.root)["identifier"].string};
    QStringList names;
    for (const Node &entry : document
                                 .root[kind == Kind::Animation             ? "animations"
                                       : kind == Kind::AnimationController ? "animation_controllers"
                                                                           : "render_controllers"]
                                 .children)
        names << entry.key;
    return names;
}

QHash<QString, QString> indexOf(const Snapshot &files, const QStringList &paths, Kind kind) {
    QHash<QString, QString> index;
    for (const QString &path : paths) {
        const auto identifiers = files.remembered<QStringList>(
            "defines" + QString::number(int(kind)) + path,
            [&](const Snapshot &current) { return identifiersIn(current.read(path).valueOr({}), kind); });
        for (const QString &identifier : *identifiers)
            index.insert(identifier.toLower(), path);
    }
    return index;
}

} // namespace bestiary::client
