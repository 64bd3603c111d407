#include "core/model/json_file.h"
#include "core/model/model_builder.h"
#include "core/model/reading.h"
#include "core/model/transform.h"

namespace bestiary {
namespace {

QHash<QString, JsonValue> byUuid(const JsonValue &list) {
    QHash<QString, JsonValue> all;
    for (const JsonValue &item : list.items())
        all.insert(item["uuid"].string(), item);
    return all;
}

bool isShown(const JsonValue &json) {
    return json["visibility"].boolean(true) && json["export"].boolean(true);
}

/// Older files list a quad's corners in any order. In outline order, its diagonals span the most area.
void sortQuad(std::vector<Vertex> &quad) {
    const auto area = [&](size_t a, size_t b, size_t c, size_t d) {
        return QVector3D::crossProduct(quad[c].position - quad[a].position,
                                       quad[d].position - quad[b].position)
            .length();
    };
    const float asListed = area(0, 1, 2, 3);
    if (area(0, 1, 3, 2) > std::max(asListed, area(0, 2, 1, 3)))
        std::swap(quad[2], quad[3]);
    else if (area(0, 2, 1, 3) > asListed)
        std::swap(quad[1], quad[2]);
}

class ProjectReader {
public:
    ProjectReader(const JsonValue &root, const QString &path, const ReadFile &read)
        : m_elements(byUuid(root["elements"])), m_groups(byUuid(root["groups"])) {
        m_untextured.uvSize = uvSize(root["resolution"]["width"], root["resolution"]["height"], {16, 16});
        const bool sizePerTexture = root["meta"]["model_format"].string() == "free";
        for (const JsonValue &json : root["textures"].items()) {
            m_textures.push_back({m_builder.addTexture(image(json, path, read)),
                                  sizePerTexture
                                      ? uvSize(json["uv_width"], json["uv_height"], m_untextured.uvSize)
                                      : m_untextured.uvSize});
        }
        // The games' formats put one texture on every face, whether or not the face names it.
        if (!sizePerTexture && !m_textures.empty())
            m_untextured = m_textures.front();
    }

    Model read(const JsonValue &outliner) {
        for (const JsonValue &node : outliner.items())
            addNode(node, -1, true);
        return m_builder.finish();
    }

private:
    struct Texture {
        int index = -1;
        QVector2D uvSize;
    };

    static QVector2D uvSize(const JsonValue &width, const JsonValue &height, const QVector2D &fallback) {
        return width.number() >= 1 && height.number() >= 1 ? QVector2D(width.number(), height.number())
                                                           : fallback;
    }

    static Result<QImage> image(const JsonValue &json, const QString &path, const ReadFile &read) {
        if (const QString source = json["source"].string(); source.startsWith("data:")) {
            Result<QImage> embedded =
                decodeTexture(QByteArray::fromBase64(source.section(u',', 1).toLatin1()));
            if (!embedded)
                return Failure{placed(Text::verbatim(json["name"].string()), embedded.failure().message)};
            return embedded;
        }
        Result<QImage> found =
            Failure{Text::tr("The texture “%1” has no picture.").arg(json["name"].string())};
        for (const char *key : {"relative_path", "path"}) {
            if (!found && !json[key].string().isEmpty())
                found = readTextureOf(path, json[key].string(), read);
        }
        return found;
    }

    Texture textureOf(const JsonValue &face) const {
        const float index = face["texture"].isNumber() ? face["texture"].number() : -1;
        return index >= 0 && size_t(index) < m_textures.size() ? m_textures[size_t(index)] : m_untextured;
    }

    /// Recursion is safe here: the outliner nests no deeper than the JSON does.
    void addNode(const JsonValue &node, int parent, bool shown) {
        if (node.isString()) {
            const JsonValue element = m_elements.take(node.string());
            if (element.exists() && shown && isShown(element))
                within(Text::tr("element “%1”"), element["name"].string(),
                       [&] { addElement(element, parent); });
            return;
        }
        const JsonValue group = m_groups.value(node["uuid"].string(), node);
        const QString name = group["name"].string();
        const int bone = within(Text::tr("bone “%1”"), name, [&] {
            return m_builder.addBone({.name = name,
                                      .parent = parent,
                                      .pivot = group["origin"].vector3() / unitsPerBlock,
                                      .rotation = group["rotation"].vector3()});
        });
        for (const JsonValue &child : node["children"].items())
            addNode(child, bone, shown && isShown(group));
    }

    void addElement(const JsonValue &json, int bone) {
        if (bone < 0)
            bone = m_builder.addBone({.name = json["name"].string()});
        const QString type = json["type"].string();
        if (type.isEmpty() || type == "cube")
            addCube(json, bone);
        else if (type == "mesh")
            addMesh(json, bone);
        else if (type == "locator")
            m_builder.addLocator({json["name"].string(), bone,
                                  json["position"].vector3(json["from"].vector3()) / unitsPerBlock});
    }

    void addCube(const JsonValue &json, int bone) {
        Cube cube{.from = json["from"].vector3(),
                  .to = json["to"].vector3(),
                  .inflate = json["inflate"].number(),
                  .transform = rotationAbout(json["origin"].vector3(), json["rotation"].vector3())};
        for (size_t side = 0; side < cube.faces.size(); ++side) {
            const JsonValue face = json["faces"][Cube::sideNames[side]];
            if (!face.exists() || face["texture"].isNull())
                continue;
            const Texture texture = textureOf(face);
            const std::vector<float> uv = face["uv"].numbers(4);
            cube.faces[side] = {QVector2D(uv[0], uv[1]) / texture.uvSize,
                                QVector2D(uv[2], uv[3]) / texture.uvSize, int(face["rotation"].number()),
                                texture.index};
        }
        m_builder.addCube(bone, cube);
    }

    void addMesh(const JsonValue &json, int bone) {
        // A mesh turns in the opposite order to cubes and groups: about Z first.
        QMatrix4x4 transform;
        transform.translate(json["origin"].vector3());
        transform *= rotationOf(-json["rotation"].vector3()).transposed();
        QHash<QString, QVector3D> points;
        for (const JsonValue &point : json["vertices"].members())
            points.insert(point.key(), transform.map(point.vector3()) / unitsPerBlock);

        for (const JsonValue &face : json["faces"].members()) {
            const std::vector<JsonValue> keys = face["vertices"].items();
            if (face["texture"].isNull() || keys.size() > 4)
                continue;
            const Texture texture = textureOf(face);
            std::vector<Vertex> outline;
            for (const JsonValue &key : keys) {
                if (!points.contains(key.string()))
                    key.mustBe(Text::tr("one of the mesh's vertices"));
                outline.push_back({.position = points.value(key.string()),
                                   .uv = face["uv"][key.string().toStdString()].vector2() / texture.uvSize,
                                   .bone = bone});
            }
            if (outline.size() == 4)
                sortQuad(outline);
            m_builder.addPolygon(outline, texture.index);
        }
        m_builder.endMesh();
    }

    QHash<QString, JsonValue> m_elements;
    QHash<QString, JsonValue> m_groups;
    std::vector<Texture> m_textures;
    Texture m_untextured;
    ModelBuilder m_builder;
};

} // namespace

Model readBbmodel(const JsonValue &root, const QString &path, const ReadFile &read) {
    if (!root["meta"].exists())
        refuse(Text::tr("This is not a Blockbench project: it has no “meta”."));
    Model model = ProjectReader(root, path, read).read(root["outliner"]);
    model.identifier = root["model_identifier"].string();
    if (model.identifier.isEmpty())
        model.identifier = QFileInfo(path).baseName();
    model.clips = readBbmodelAnimations(root);
    return model;
}

} // namespace bestiary
