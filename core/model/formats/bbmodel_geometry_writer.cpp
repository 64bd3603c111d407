#include "core/model/formats/geo_shapes.h"
#include "core/model/formats/reading.h"
#include "core/model/formats/unique_names.h"
#include "core/model/formats/writing.h"
#include "core/model/transform.h"

namespace bestiary {
namespace {

bool isDrawn(const JsonValue &face) {
    return face.exists() && !face["texture"].isNull();
}

Cube::Face rectangleOf(const JsonValue &face) {
    const std::vector<float> uv = face["uv"].numbers(4);
    return {{uv[0], uv[1]}, {uv[2], uv[3]}, (int(face["rotation"].number()) / 90 % 4 + 4) % 4 * 90};
}

/// The faces hold the finished rectangles, so they decide, whatever the cube's `box_uv` says.
bool followsBoxLayout(const JsonValue &cube, const QVector3D &writtenSize) {
    const Faces layout =
        boxFaces(cube["uv_offset"].vector2(), writtenSize, cube["mirror_uv"].boolean(), GeoAxes::Mirrored);
    for (size_t side = 0; side < layout.size(); ++side) {
        const JsonValue json = cube["faces"][Cube::sideNames[side]];
        if (!isDrawn(json))
            return false;
        const Cube::Face face = rectangleOf(json);
        if (face.degrees != 0 || face.from.distanceToPoint(layout[side]->from) > 1.5F * boxUvInset ||
            face.to.distanceToPoint(layout[side]->to) > 1.5F * boxUvInset)
            return false;
    }
    return true;
}

class GeometryWriter {
public:
    explicit GeometryWriter(const BbmodelProject &project) : m_project(project) {}

    WrittenGeometry write(const QString &identifier) {
        JsonOut bones = writeBones();
        if (!m_hasCubes)
            refuse(Text::tr("The model has no cubes that are shown and exported."));
        const QVector2D uvSize = m_project.uvSize(m_texture);
        JsonOut geometry;
        geometry["description"] = {{"identifier", identifier.toStdString()},
                                   {"texture_width", rounded(uvSize.x())},
                                   {"texture_height", rounded(uvSize.y())}};
        geometry["bones"] = std::move(bones);
        WrittenGeometry written{.texture = m_texture};
        written.file["format_version"] = m_turnsUv ? "1.21.0" : "1.12.0"; // The first with uv_rotation.
        written.file["minecraft:geometry"].push_back(std::move(geometry));
        return written;
    }

private:
    JsonOut writeBones() {
        JsonOut bones = JsonOut::array();
        QStringList names;
        std::vector<JsonValue> ungrouped;
        for (const BbmodelProject::Part &part : m_project.parts()) {
            names << part.name;
            if (!part.group.exists()) {
                ungrouped.push_back(part.elements.front());
            } else if (part.shown) {
                JsonOut bone{{"name", part.name.toStdString()}};
                if (part.parent >= 0)
                    bone["parent"] = names[part.parent].toStdString();
                bone["pivot"] = rounded(part.group["origin"].vector3() * geoPointSigns);
                if (const QVector3D angles = part.group["rotation"].vector3(); !angles.isNull())
                    bone["rotation"] = rounded(angles * geoAngleSigns);
                bones.push_back(withElements(std::move(bone), part.elements));
            }
        }
        if (!ungrouped.empty()) {
            const QString name = uniqueNames(names << "ungrouped", {}).last();
            bones.push_back(
                withElements({{"name", name.toStdString()}, {"pivot", rounded(QVector3D())}}, ungrouped));
        }
        return bones;
    }

    JsonOut withElements(JsonOut bone, const std::vector<JsonValue> &elements) {
        QStringList names;
        std::vector<JsonOut> locators;
        for (const JsonValue &json : elements) {
            stopIfCancelled();
            within(Text::tr("element “%1”"), json["name"].string(), [&] {
                const QString type = json["type"].string();
                if (type == "mesh" || type == "texture_mesh")
                    refuse(Text::tr("It is a mesh, and the game draws only cubes. Rebuild it from cubes, or "
                                    "turn off its Export switch in Blockbench."));
                if (type.isEmpty() || type == "cube") {
                    bone["cubes"].push_back(cube(json));
                } else if (type == "locator") {
                    names << json["name"].string();
                    locators.push_back(locator(json));
                }
            });
        }
        names = uniqueNames(names, "locator");
        for (JsonOut &one : locators)
            bone["locators"][names.takeFirst().toStdString()] = std::move(one);
        return bone;
    }

    static JsonOut locator(const JsonValue &json) {
        JsonOut offset = rounded(json["position"].vector3(json["from"].vector3()) * geoPointSigns);
        const QVector3D angles = json["rotation"].vector3();
        if (angles.isNull())
            return offset;
        return {{"offset", offset}, {"rotation", rounded(angles * geoAngleSigns)}};
    }

    JsonOut cube(const JsonValue &json) {
        m_hasCubes = true;
        const QVector3D from = json["from"].vector3();
        const QVector3D to = json["to"].vector3();
        const JsonOut size = rounded(to - from);
        JsonOut out{{"origin", rounded(QVector3D(-to.x(), from.y(), from.z()))}, {"size", size}};
        if (const float inflate = json["inflate"].number(); inflate != 0)
            out["inflate"] = rounded(inflate);
        if (const QVector3D angles = json["rotation"].vector3(); !angles.isNull()) {
            out["pivot"] = rounded(json["origin"].vector3() * geoPointSigns);
            out["rotation"] = rounded(angles * geoAngleSigns);
        }
        out["uv"] = listedFaces(json["faces"]);
        if (followsBoxLayout(json, {size[0].get<float>(), size[1].get<float>(), size[2].get<float>()})) {
            out["uv"] = rounded(json["uv_offset"].vector2());
            if (json["mirror_uv"].boolean())
                out["mirror"] = true;
        }
        return out;
    }

    JsonOut listedFaces(const JsonValue &faces) {
        JsonOut all = JsonOut::object();
        for (size_t side = 0; side < Cube::sideNames.size(); ++side) {
            const JsonValue json = faces[Cube::sideNames[side]];
            if (!isDrawn(json))
                continue;
            useTexture(m_project.textureOf(json));
            Cube::Face face = rectangleOf(json);
            if (side == Cube::Up || side == Cube::Down)
                std::swap(face.from, face.to);
            JsonOut &out = all[Cube::sideNames[side]];
            out = {{"uv", rounded(face.from)}, {"uv_size", rounded(face.to - face.from)}};
            if (face.degrees != 0) {
                out["uv_rotation"] = face.degrees;
                m_turnsUv = true;
            }
        }
        return all;
    }

    void useTexture(int texture) {
        if (texture >= 0 && m_texture >= 0 && texture != m_texture)
            refuse(Text::tr("It uses the texture “%1” while other faces use “%2”, and the game draws a model "
                            "with one texture. Combine them in Blockbench.")
                       .arg(m_project.textureName(texture))
                       .arg(m_project.textureName(m_texture)));
        m_texture = std::max(m_texture, texture);
    }

    const BbmodelProject &m_project;
    int m_texture = -1;
    bool m_hasCubes = false;
    bool m_turnsUv = false;
};

} // namespace

WrittenGeometry geometryOfProject(const BbmodelProject &project, const QString &identifier) {
    return GeometryWriter(project).write(identifier);
}

} // namespace bestiary
