#pragma once

#include "core/base/result.h"
#include "core/model/model.h"

#include <map>
#include <span>

namespace bestiary {

/// A cube in model units and the world's axes. A `to` below `from` turns it inside out.
struct Cube {
    enum Side { East, North, West, South, Up, Down };
    static constexpr std::array sideNames{"east", "north", "west", "south", "up", "down"};

    struct Face {
        QVector2D from; ///< The UV of the top left corner as seen from outside, 0 to 1.
        QVector2D to;
        int degrees = 0; ///< How far the picture is turned clockwise.
        int texture = -1;
    };

    QVector3D from;
    QVector3D to;
    float inflate = 0;
    QMatrix4x4 transform;
    std::array<std::optional<Face>, 6> faces; ///< By Side. An absent one is not drawn.
};

/// Assembles a Model, and refuses (see reading.h) one that is past the limits.
class ModelBuilder {
public:
    /// Returns its index. Its parent must have been added.
    int addBone(Bone bone);
    void addLocator(Locator locator);
    /// Returns its index. A texture that could not be read becomes a warning, and -1.
    int addTexture(const Result<QImage> &image);
    /// Spares the lists from growing while so many cubes are added.
    void expectCubes(size_t count);
    void addCube(int bone, const Cube &cube);
    /// A volume to weigh and to measure, whose faces come from addFace().
    void addSolid(const Solid &solid);
    /// Its corners are the top left, top right, bottom left and bottom right.
    void addFace(const std::array<Vertex, 4> &corners, int texture);

    /// Triangles and polygons up to the next endMesh() enclose one volume. A null normal is worked out.
    void addTriangles(std::span<const Vertex> vertices, std::span<const quint32> indices, int texture);
    void addPolygon(std::span<const Vertex> outline, int texture);
    void endMesh();

    Model finish();

private:
    void count(qsizetype triangles);

    Model m_model;
    std::map<int, std::vector<quint32>> m_indicesByTexture;
    std::vector<quint32> m_mesh;
    qint64 m_triangles = 0;
};

} // namespace bestiary
