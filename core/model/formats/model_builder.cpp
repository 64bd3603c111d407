#include "core/model/formats/model_builder.h"

#include "core/base/limits.h"
#include "core/base/memory_tally.h"
#include "core/model/fitting/solids.h"
#include "core/model/formats/reading.h"
#include "core/model/transform.h"

namespace bestiary {
namespace {

// Each side's top left, top right, bottom left and bottom right corner. The bits are x, y and z.
constexpr std::array<std::array<size_t, 4>, 6> sideCorners{{{0b111, 0b110, 0b101, 0b100},
                                                            {0b110, 0b010, 0b100, 0b000},
                                                            {0b010, 0b011, 0b000, 0b001},
                                                            {0b011, 0b111, 0b001, 0b101},
                                                            {0b010, 0b110, 0b011, 0b111},
                                                            {0b001, 0b101, 0b000, 0b100}}};

std::array<QVector2D, 4> cornerUvs(const Cube::Face &face) {
    std::array uv{face.from, QVector2D(face.to.x(), face.from.y()), QVector2D(face.from.x(), face.to.y()),
                  face.to};
    for (int turns = (face.degrees / 90 % 4 + 4) % 4; turns > 0; --turns)
        uv = {uv[2], uv[0], uv[3], uv[1]};
    return uv;
}

/// Null for a triangle without area. QVector3D::normal() also gives that for one that is merely small.
QVector3D normalOf(const QVector3D &a, const QVector3D &b, const QVector3D &c) {
    const QVector3D normal = QVector3D::crossProduct(b - a, c - a);
    const float length = normal.length();
    return length > 0 ? normal / length : QVector3D();
}

void makeRoomAmong(qsizetype count) {
    if (count >= limits::bones)
        refuse(Text::tr("The model has more than the limit of %1 bones or locators.")
                   .arg(double(limits::bones)));
    MemoryTally::add(sizeof(Bone));
}

} // namespace

int ModelBuilder::addBone(Bone bone) {
    Q_ASSERT(bone.parent < m_model.bones.size());
    makeRoomAmong(m_model.bones.size());
    m_model.bones << std::move(bone);
    return int(m_model.bones.size()) - 1;
}

void ModelBuilder::addLocator(Locator locator) {
    makeRoomAmong(m_model.locators.size());
    m_model.locators << std::move(locator);
}

int ModelBuilder::addTexture(const Result<QImage> &image) {
    if (!image) {
        m_model.warnings << image.failure().message;
        return -1;
    }
    // A small file can hold any number of pictures that are huge once unpacked.
    qint64 bytes = image->sizeInBytes();
    for (const QImage &earlier : std::as_const(m_model.textures))
        bytes += earlier.sizeInBytes();
    if (bytes > limits::textureMemory)
        refuse(Text::tr("Its textures take more than the limit of %1 MiB.")
                   .arg(double(limits::textureMemory) / limits::mebibyte));
    m_model.textures << *image;
    return int(m_model.textures.size()) - 1;
}

void ModelBuilder::expectCubes(size_t count) {
    constexpr size_t verticesPerCube = 24;
    count = std::min(count, size_t(limits::triangles / 12));
    m_model.vertices.reserve(count * verticesPerCube);
    m_model.solids.reserve(count);
}

void ModelBuilder::addCube(int bone, const Cube &cube) {
    count(12);
    const QVector3D margin(cube.inflate, cube.inflate, cube.inflate);
    const std::array ends{cube.from - margin, cube.to + margin};
    std::array<QVector3D, 8> corners;
    for (size_t i = 0; i < corners.size(); ++i)
        corners[i] = cube.transform.map(QVector3D(ends[i >> 2].x(), ends[i >> 1 & 1].y(), ends[i & 1].z())) /
                     unitsPerBlock;
    auto &ownCorners = m_model.bones[bone].corners;
    ownCorners.insert(ownCorners.end(), corners.begin(), corners.end());
    m_model.solids.push_back({.bone = bone,
                              .center = (corners[0] + corners[7]) / 2,
                              .halfEdges = {(corners[4] - corners[0]) / 2, (corners[2] - corners[0]) / 2,
                                            (corners[1] - corners[0]) / 2}});

    for (size_t side = 0; side < cube.faces.size(); ++side) {
        const std::array<size_t, 4> &at = sideCorners[side];
        const QVector3D normal = normalOf(corners[at[0]], corners[at[2]], corners[at[1]]);
        if (!cube.faces[side] || normal.isNull())
            continue;
        const std::array<QVector2D, 4> uv = cornerUvs(*cube.faces[side]);
        std::array<Vertex, 4> face;
        for (size_t i = 0; i < at.size(); ++i)
            face[i] = {.position = corners[at[i]], .normal = normal, .uv = uv[i], .bone = bone};
        addFace(face, cube.faces[side]->texture);
    }
}

void ModelBuilder::addSolid(const Solid &solid) {
    count(12);
    for (const float x : {-1.0F, 1.0F}) {
        for (const float y : {-1.0F, 1.0F}) {
            for (const float z : {-1.0F, 1.0F}) {
                const QVector3D corner =
                    solid.center + x * solid.halfEdges[0] + y * solid.halfEdges[1] + z * solid.halfEdges[2];
                if (!isWithinReach(corner))
                    refuse(Text::tr("A point is not a finite number, or is too far away."));
                m_model.bones[solid.bone].corners.push_back(corner);
            }
        }
    }
    m_model.solids.push_back(solid);
}

void ModelBuilder::addFace(const std::array<Vertex, 4> &corners, int texture) {
    const auto first = quint32(m_model.vertices.size());
    m_model.vertices.insert(m_model.vertices.end(), corners.begin(), corners.end());
    std::vector<quint32> &indices = m_indicesByTexture[texture];
    indices.insert(indices.end(), {first, first + 2, first + 1, first + 2, first + 3, first + 1});
}

void ModelBuilder::addTriangles(std::span<const Vertex> vertices, std::span<const quint32> indices,
                                int texture) {
    count(qsizetype(indices.size() / 3));
    constexpr quint32 unplaced = ~0U;
    std::vector<quint32> places(vertices.size(), unplaced);
    std::vector<quint32> &batch = m_indicesByTexture[texture];
    for (size_t i = 0; i < indices.size(); ++i) {
        const quint32 *triangle = &indices[i - i % 3];
        Vertex vertex = vertices[indices[i]];
        vertex.bone = vertices[triangle[0]].bone;
        const bool flat = vertex.normal.isNull();
        quint32 &place = places[indices[i]];
        if (place == unplaced || flat || m_model.vertices[place].bone != vertex.bone) {
            if (!isWithinReach(vertex.position))
                refuse(Text::tr("A point is not a finite number, or is too far away."));
            if (flat)
                vertex.normal = normalOf(vertices[triangle[0]].position, vertices[triangle[1]].position,
                                         vertices[triangle[2]].position);
            place = quint32(m_model.vertices.size());
            m_model.vertices.push_back(vertex);
            m_model.bones[vertex.bone].corners.push_back(vertex.position);
        }
        batch.push_back(place);
        m_mesh.push_back(place);
    }
}

void ModelBuilder::addPolygon(std::span<const Vertex> outline, int texture) {
    std::vector<quint32> fan;
    for (quint32 i = 2; i < outline.size(); ++i)
        fan.insert(fan.end(), {0, i - 1, i});
    addTriangles(outline, fan, texture);
}

void ModelBuilder::endMesh() {
    packWithSolids(m_model.vertices, m_mesh, m_model.solids);
    m_mesh.clear();
}

Model ModelBuilder::finish() {
    for (const auto &[texture, indices] : m_indicesByTexture) {
        m_model.batches << Batch{texture, int(m_model.indices.size()), int(indices.size())};
        m_model.indices.insert(m_model.indices.end(), indices.begin(), indices.end());
    }
    return std::move(m_model);
}

void ModelBuilder::count(qsizetype triangles) {
    stopIfCancelled();
    // A cube has two vertices for each triangle.
    MemoryTally::add(triangles * qint64(2 * sizeof(Vertex) + 3 * sizeof(quint32)));
    m_triangles += triangles;
    if (m_triangles > limits::triangles)
        refuse(Text::tr("The model has more than the limit of %1 triangles.").arg(double(limits::triangles)));
}

} // namespace bestiary
