#include "core/games/common/client_entity/client_entity.h"

#include "core/games/common/client_entity/file_kinds.h"

namespace bestiary::client {
namespace {

using json::Node;
using json::Pointer;

molang::Value evaluate(const Node &node, const molang::Context &context) {
    if (!node.isString())
        return node.isNumber() ? node.number : node.boolean ? 1.0 : 0.0;
    const auto expression = molang::Expression::compile(node.string);
    return expression ? expression->evaluate(context) : molang::Value();
}

/// Whether `name` is `pieces` with anything between them.
bool matches(QStringView name, const QStringList &pieces) {
    if (pieces.size() == 1)
        return name == pieces.first();
    if (!name.startsWith(pieces.first()))
        return false;
    qsizetype at = pieces.first().size();
    for (qsizetype index = 1; index + 1 < pieces.size(); ++index) {
        at = name.indexOf(pieces[index], at);
        if (at < 0)
            return false;
        at += pieces[index].size();
    }
    return name.mid(at).endsWith(pieces.last());
}

/// For a list such as `[{"*": true}, {"saddle*": "q.is_saddled"}]`: each bone's value. Later entries win.
QHash<QString, molang::Value> perBone(const Node &list, const QStringList &bones,
                                      const molang::Context &context) {
    QHash<QString, molang::Value> values;
    for (const Node &entry : list.children) {
        for (const Node &rule : entry.children) {
            const molang::Value value = evaluate(rule, context);
            const QStringList pieces = rule.key.toLower().split(u'*');
            for (const QString &bone : bones) {
                if (matches(bone, pieces))
                    values.insert(bone, value);
            }
        }
    }
    return values;
}

} // namespace

const Node &descriptionIn(const Node &root) {
    return root["minecraft:client_entity"]["description"];
}

QString prefixOf(Kind kind) {
    static const QMap<Kind, QString> prefixes{{Kind::Geometry, "geometry."},
                                              {Kind::Animation, "animation."},
                                              {Kind::AnimationController, "controller.animation."},
                                              {Kind::RenderController, "controller.render."}};
    return prefixes.value(kind);
}

bool isController(const QString &identifier) {
    return identifier.startsWith("controller.", Qt::CaseInsensitive);
}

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
    for (qsizetype index = 0; const Node &entry : node["scripts"]["animate"].children) {
        entity.animate << Link{entry.children.empty() ? entry.string : entry.children.front().key,
                               description / "scripts" / "animate" / index++};
    }
    for (qsizetype index = 0; const Node &entry : node["animation_controllers"].children) {
        for (const Node &named : entry.children)
            entity.animationControllers
                << Link{named.string, description / "animation_controllers" / index / named.key};
        ++index;
    }
    return entity;
}

Material materialNamed(const QString &name) {
    const QString lower = name.toLower();
    if (lower.contains("blend") || lower.contains("translucent"))
        return Material::Translucent;
    return lower.contains("emissive") ? Material::Emissive : Material::Cutout;
}

Dresser::Dresser(const Entity &entity, molang::Context queries, MaterialNamed material)
    : m_entity(entity), m_context(std::move(queries)), m_material(material) {
    for (const QString &name : entity.geometry.keys())
        m_context.values.insert("geometry." + name, name);
    for (const QString &name : entity.textures.keys())
        m_context.values.insert("texture." + name, name);
    for (const auto &[name, link] : entity.materials.asKeyValueRange())
        m_context.values.insert("material." + name, link.target);
    for (const QString &line : entity.setup)
        molang::Expression::compile(line).valueOr(molang::Expression()).execute(m_context);
}

molang::Value Dresser::valueOf(const Node &node) const {
    return evaluate(node, m_context);
}

bool Dresser::holds(const QString &condition) const {
    return condition.isEmpty() ||
           molang::Expression::compile(condition).valueOr(molang::Expression()).evaluate(m_context).isTrue();
}

molang::Context Dresser::withArrays(const Node &controller) const {
    molang::Context context = m_context;
    for (const Node &group : controller["arrays"].children) {
        for (const Node &array : group.children) {
            QList<molang::Value> values;
            for (const Node &element : array.children)
                values << evaluate(element, context);
            context.arrays.insert(array.key.toLower(), values);
        }
    }
    return context;
}

QString Dresser::geometry(const Node &controller) const {
    return evaluate(controller["geometry"], withArrays(controller)).string();
}

QList<Coat> Dresser::coats(const Node &controller, QStringList bones) const {
    const molang::Context context = withArrays(controller);
    for (QString &bone : bones)
        bone = bone.toLower();

    // A layer has one material, so bones with different ones take a pass each.
    const auto visibility = perBone(controller["part_visibility"], bones, context);
    const auto materials = perBone(controller["materials"], bones, context);
    QMap<Material, QSet<QString>> shownWith;
    for (const QString &bone : bones) {
        if (visibility.value(bone, 1.0).isTrue())
            shownWith[m_material(materials.value(bone, m_entity.materials.value("default").target).string())]
                << bone;
    }
    if (shownWith.isEmpty())
        shownWith.insert(Material::Cutout, {});

    QList<Coat> result;
    const QSet<QString> all(bones.begin(), bones.end());
    for (const Node &layer : controller["textures"].children) {
        const molang::Value texture = evaluate(layer, context);
        for (const auto &[material, shown] : shownWith.asKeyValueRange()) {
            if (texture.isString())
                result << Coat{texture.string().toLower(), material, all - shown};
        }
    }
    return result;
}

QStringList identifiersIn(const QByteArray &bytes, Kind kind) {
    QStringList names;
    for (const Mention &definition : definitionsIn(bytes, kind))
        names << definition.text;
    return names;
}

} // namespace bestiary::client
