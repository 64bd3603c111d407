#pragma once

#include "core/games/creature.h"
#include "core/model/figure.h"
#include "core/model/molang/molang.h"

/// Bedrock's way of dressing a model, which Java mods have adopted: client entities and render controllers.
namespace bestiary::client {

/// Where a client entity keeps all but its `format_version`.
inline const json::Pointer description{"minecraft:client_entity", "description"};
const json::Node &descriptionIn(const json::Node &root);

enum class Kind { Entity, Geometry, Animation, AnimationController, RenderController };

/// What identifiers of a kind start with, such as `geometry.`. Empty for entities.
QString prefixOf(Kind kind);
/// The `animations` of a client entity name both animations and their controllers.
bool isController(const QString &identifier);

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
    QStringList setup;                ///< Molang that sets variables before anything is drawn.
    QList<Link> animate;              ///< The short names of the animations that it plays.
    QList<Link> animationControllers; ///< Those that a file of format 1.8.0 runs.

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

/// Runs the render controllers of one entity in one state. An expression that does not compile counts as 0.
class Dresser {
public:
    using MaterialNamed = Material (*)(const QString &);

    Dresser(const Entity &entity, molang::Context queries, MaterialNamed material = materialNamed);

    /// Runs a script that the caller has compiled already, after those of the entity's `setup`.
    void run(const molang::Expression &script) { script.execute(m_context); }

    /// The queries, and the variables that the entity's scripts have set.
    const molang::Context &context() const { return m_context; }
    /// Of a number, a boolean or an expression.
    molang::Value valueOf(const json::Node &node) const;
    bool holds(const QString &condition) const;
    /// The short name of what a controller draws; empty when it names none.
    QString geometry(const json::Node &controller) const;
    QList<Coat> coats(const json::Node &controller, QStringList bones) const;

private:
    molang::Context withArrays(const json::Node &controller) const;

    const Entity &m_entity;
    molang::Context m_context;
    MaterialNamed m_material;
};

/// The identifiers of a kind that a file defines. A file that does not parse still answers to the names in
/// it, so that its fault is what gets reported.
QStringList identifiersIn(const QByteArray &bytes, Kind kind);

} // namespace bestiary::client
