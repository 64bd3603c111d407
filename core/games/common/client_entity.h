#pragma once

#include "core/games/creature.h"
#include "core/model/molang.h"
#include "core/model/scene.h"

/// Bedrock's way of dressing a model, which Java mods have adopted: client entities and render controllers.
namespace bestiary::client {

/// A name in one file for something in another.
struct Link {
    QString target;
    json::Pointer pointer;
};

struct Entity {
    /// By short name, in lower case.
    using Links = QMap<QString, Link>;

    struct Controller {
        Link link;
        QString condition; ///< Molang; empty for always.
    };

    QString file;
    Links geometry;
    Links textures;
    Links materials;
    Links animations;
    QList<Controller> controllers;
    QStringList setup; ///< Molang that sets variables before anything is drawn.

    static Entity read(const QString &file, const json::Document &document);
};

/// One pass of a render controller.
struct Coat {
    QString texture; ///< A short name of the entity.
    Material material = Material::Cutout;
    QSet<QString> hiddenBones;

    bool operator==(const Coat &other) const = default;
};

Material materialNamed(const QString &name);

/// Runs the render controllers of one entity in one state.
class Dresser {
public:
    /// Told where an expression stands that does not compile. It then counts as 0.
    using OnFailure = std::function<void(const json::Pointer &, const Text &)>;

    Dresser(const Entity &entity, molang::Context queries, QStringList bones);

    bool holds(const QString &condition) const;
    QList<Coat> coats(const json::Node &controller, const OnFailure &onFailure) const;

private:
    const Entity &m_entity;
    molang::Context m_context;
    QStringList m_bones;
};

enum class Kind { Entity, Geometry, Animation, AnimationController, RenderController };

/// The identifiers of a kind that a file defines.
QStringList identifiersIn(const QByteArray &bytes, Kind kind);

/// Which of `paths` defines each identifier of a kind, in lower case. Of two, the later wins.
QHash<QString, QString> indexOf(const Snapshot &files, const QStringList &paths, Kind kind);

} // namespace bestiary::client
