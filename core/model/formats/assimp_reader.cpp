#include "core/model/formats/assimp_files.h"
#include "core/model/formats/model_builder.h"
#include "core/model/formats/reading.h"

#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <QUrl>

#include <cmath>

namespace bestiary {
namespace {

QString toString(const aiString &text) {
    return QString::fromUtf8(text.C_Str());
}

QVector3D toVector(const aiVector3D &vector) {
    return {vector.x, vector.y, vector.z};
}

QMatrix4x4 toMatrix(const aiMatrix4x4 &m) {
    return {m.a1, m.a2, m.a3, m.a4, m.b1, m.b2, m.b3, m.b4, m.c1, m.c2, m.c3, m.c4, 0, 0, 0, 1};
}

/// Bakes a scene's meshes into the pose that its nodes stand in. Each node becomes a bone that does not turn.
class SceneReader {
public:
    SceneReader(const aiScene &scene, const QString &path, const ReadFile &read)
        : m_scene(scene),
          m_path(path),
          m_read(read),
          m_linearColors(QFileInfo(path).suffix().startsWith("gl", Qt::CaseInsensitive)) {}

    Model read(const QMatrix4x4 &toWorld) {
        m_nodes.push_back({m_scene.mRootNode, -1, toWorld * toMatrix(m_scene.mRootNode->mTransformation)});
        for (size_t i = 0; i < m_nodes.size(); ++i) {
            const Node node = m_nodes[i];
            const QString name = toString(node.source->mName);
            m_builder.addBone({.name = name, .parent = node.parent});
            m_boneByName.insert(name, m_boneByName.value(name, int(i)));
            for (const aiNode *child : std::span(node.source->mChildren, node.source->mNumChildren))
                m_nodes.push_back({child, int(i), node.transform * toMatrix(child->mTransformation)});
        }
        for (size_t i = 0; i < m_nodes.size(); ++i) {
            const aiNode &node = *m_nodes[i].source;
            within(Text::tr("bone “%1”"), toString(node.mName), [&] {
                for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes))
                    addMesh(*m_scene.mMeshes[mesh], int(i));
            });
            m_builder.endMesh();
        }
        return m_builder.finish();
    }

private:
    struct Node {
        const aiNode *source;
        int parent;
        QMatrix4x4 transform;
    };

    void addMesh(const aiMesh &mesh, int bone) {
        const aiMaterial &material = *m_scene.mMaterials[mesh.mMaterialIndex];
        const int texture = mesh.HasTextureCoords(0) ? textureOf(material) : -1;
        const aiColor4D tint = colorOf(material, texture >= 0);
        std::vector<Vertex> vertices = placedVertices(mesh, bone);
        const auto plain = toBytes(tint);
        for (size_t i = 0; i < vertices.size(); ++i) {
            if (mesh.HasTextureCoords(0))
                vertices[i].uv = {mesh.mTextureCoords[0][i].x, 1 - mesh.mTextureCoords[0][i].y};
            vertices[i].color = mesh.HasVertexColors(0) ? toBytes(tint * mesh.mColors[0][i]) : plain;
        }
        std::vector<quint32> indices;
        for (const aiFace &face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices == 3)
                indices.insert(indices.end(), face.mIndices, face.mIndices + 3);
        }
        m_builder.addTriangles(vertices, indices, texture);
    }

    /// A skinned vertex follows its joints and not its node, and belongs to the joint that pulls hardest.
    std::vector<Vertex> placedVertices(const aiMesh &mesh, int bone) const {
        std::vector<Vertex> vertices(mesh.mNumVertices);
        std::vector<float> total(vertices.size());
        std::vector<float> strongest(vertices.size());
        const auto pull = [&](size_t i, int joint, const QMatrix4x4 &transform, float weight) {
            vertices[i].position += weight * transform.map(toVector(mesh.mVertices[i]));
            if (mesh.HasNormals())
                vertices[i].normal += weight * transform.mapVector(toVector(mesh.mNormals[i]));
            total[i] += weight;
            if (weight > strongest[i]) {
                strongest[i] = weight;
                vertices[i].bone = joint;
            }
        };
        for (const aiBone *skin : std::span(mesh.mBones, mesh.mNumBones)) {
            const int joint = m_boneByName.value(toString(skin->mName), -1);
            if (joint < 0)
                continue;
            const QMatrix4x4 transform = m_nodes[size_t(joint)].transform * toMatrix(skin->mOffsetMatrix);
            for (const aiVertexWeight &weight : std::span(skin->mWeights, skin->mNumWeights)) {
                if (weight.mVertexId < vertices.size() && weight.mWeight > 0)
                    pull(weight.mVertexId, joint, transform, weight.mWeight);
            }
        }
        for (size_t i = 0; i < vertices.size(); ++i) {
            if (total[i] == 0)
                pull(i, bone, m_nodes[size_t(bone)].transform, 1);
            vertices[i].position /= total[i];
            vertices[i].normal.normalize();
        }
        return vertices;
    }

    static aiColor4D colorOf(const aiMaterial &material, bool textured) {
        aiColor4D color(1, 1, 1, 1);
        // In OBJ and FBX a texture replaces the diffuse colour; in glTF the base colour tints it.
        if (material.Get(AI_MATKEY_BASE_COLOR, color) != AI_SUCCESS && !textured)
            material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
        return color;
    }

    std::array<quint8, 4> toBytes(const aiColor4D &color) const {
        const auto byte = [&](float value) {
            value = value > 0 ? std::min(value, 1.0F) : 0;
            return quint8(std::lround(255 * (m_linearColors ? std::pow(value, 1 / 2.2F) : value)));
        };
        return {byte(color.r), byte(color.g), byte(color.b), 255};
    }

    int textureOf(const aiMaterial &material) {
        aiString name;
        if (material.GetTexture(aiTextureType_BASE_COLOR, 0, &name) != AI_SUCCESS &&
            material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != AI_SUCCESS)
            return -1;
        const QString reference = toString(name);
        if (!m_textures.contains(reference))
            m_textures.insert(reference, m_builder.addTexture(image(reference)));
        return m_textures.value(reference);
    }

    Result<QImage> image(const QString &reference) const {
        const aiTexture *embedded = m_scene.GetEmbeddedTexture(reference.toUtf8().constData());
        if (embedded && embedded->mHeight == 0) // It is still a picture file, of mWidth bytes.
            return decodeTexture(
                QByteArray::fromRawData(reinterpret_cast<const char *>(embedded->pcData), embedded->mWidth));
        Result<QImage> found = readTextureOf(m_path, reference, m_read);
        if (!found && reference.contains(u'%')) // glTF names files by URL.
            return readTextureOf(m_path, QUrl::fromPercentEncoding(reference.toUtf8()), m_read);
        return found;
    }

    const aiScene &m_scene;
    QString m_path;
    const ReadFile &m_read;
    bool m_linearColors;
    std::vector<Node> m_nodes; ///< In the order of the bones.
    QHash<QString, int> m_boneByName;
    QHash<QString, int> m_textures;
    ModelBuilder m_builder;
};

/// The importers ignore what Update() returns, but an exception ends the import.
class CancelHandler final : public Assimp::ProgressHandler {
public:
    bool Update(float) override {
        stopIfCancelled();
        return true;
    }
};

/// A number from an FBX file's header, whichever type this version of assimp keeps it in.
double setting(const aiScene &scene, const char *key, double fallback) {
    float single = 0;
    int whole = 0;
    if (!scene.mMetaData || scene.mMetaData->Get(key, fallback))
        return fallback;
    return scene.mMetaData->Get(key, single)  ? single
           : scene.mMetaData->Get(key, whole) ? double(whole)
                                              : fallback;
}

float largestSide(const Model &model) {
    Box bounds;
    for (const Vertex &vertex : model.vertices)
        bounds.include(vertex.position);
    return std::max({bounds.size().x(), bounds.size().y(), bounds.size().z()});
}

} // namespace

Model readWithAssimp(const QString &path, const QByteArray &bytes, const ReadFile &read) {
    checkBeforeImport(path, bytes);
    Assimp::Importer importer;
    importer.SetIOHandler(new AssimpFiles(path, bytes, read)); // The importer owns it.
    importer.SetProgressHandler(new CancelHandler);            // And this.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    const aiScene *scene =
        importer.ReadFile(path.toStdString(), aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    stopIfCancelled(); // Assimp has caught the first exception, and the file is not to blame.
    if (!scene || !scene->mRootNode)
        refuse(Text::tr("The model cannot be read (%1).")
                   .arg(QString::fromUtf8(importer.GetErrorString()).simplified()));

    QMatrix4x4 upright;
    if (setting(*scene, "UpAxis", 1) == 2)
        upright.rotate(-90, 1, 0, 0);
    QMatrix4x4 inMetres = upright;
    const auto metresPerUnit = float(setting(*scene, "UnitScaleFactor", 100) / 100);
    inMetres.scale(metresPerUnit);
    Model model = SceneReader(*scene, path, read).read(inMetres);
    // Some exporters write metres under FBX's default unit, the centimetre.
    constexpr float smallestCreature = 0.1F;
    if (metresPerUnit < 1 && largestSide(model) < smallestCreature)
        model = SceneReader(*scene, path, read).read(upright);
    if (model.indices.empty())
        refuse(Text::tr("The model has no faces."));
    model.identifier = QFileInfo(path).baseName();
    return model;
}

} // namespace bestiary
