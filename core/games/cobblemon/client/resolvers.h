#pragma once

#include "core/games/cobblemon/internal.h"
#include "core/model/model.h"

// A species names no model. Resolvers lead from its aspects to a model, a texture, layers and a poser.
namespace bestiary::cobblemon {

/// The file that an id names, in the pack or a library; empty when there is none.
QString assetFile(const Snapshot &files, const Pack &pack, Asset kind, const QString &id);
QString textureFile(const Snapshot &files, const Pack &pack, const QString &id);
/// A client file, read as the mod reads it.
std::shared_ptr<const json::Document> clientDocument(const Snapshot &files, const QString &file);

/// Of two resolvers of one species, that of the higher order wins.
double orderOf(const json::Document &resolver);
QSet<QString> aspectsOf(const json::Node &variation);
/// The resolver files of a species, in the order that the mod joins them.
QStringList resolversOf(const Snapshot &files, const Pack &pack, const QString &species);

/// What the resolvers give for one set of aspects.
struct Resolved {
    /// The variation that has the last word on something.
    struct Giver {
        QString file;
        qsizetype index = 0;
        QSet<QString> aspects;

        json::Pointer at() const { return json::Pointer{"variations"} / index; }
    };
    struct Coat {
        QString name;
        QStringList frames; ///< The ids of its texture, which has several if it is animated.
        Layer layer;
        Giver giver;
        qsizetype place = 0; ///< Among the layers of that variation.
    };

    QStringList resolvers;
    QString model;
    QString poser;
    Giver modelGiver;
    Giver poserGiver;
    Coat skin;
    QList<Coat> layers;
    QSet<QString> knownAspects; ///< All that any variation asks for.
    bool hasConditions = false; ///< Some variations ask about more than aspects.

    QString texture() const { return skin.frames.value(0); }

    static Resolved of(const Snapshot &files, const Pack &pack, const QString &species,
                       const QSet<QString> &aspects);
};

/// A geometry as the mod loads it.
struct Geometry {
    std::shared_ptr<const Model> model; ///< Null when it cannot be drawn at all.
    Text fault;                         ///< Why the mod fails on it.
    bool isTidy = false;                ///< As JsonFile::isTidy().
};

std::shared_ptr<const Geometry> geometryIn(const Snapshot &files, const QString &file);

/// What checks ask of a geometry. It outlasts the model, which then need not be read again.
struct GeometryFacts {
    Text fault;
    bool isTidy = false;
    QSize textureSize;
    QStringList bones;
    QList<int> parents; ///< As Bone::parent.
    QStringList locators;

    /// The one top-level bone that the mod draws for a poser.
    int rootFor(const QString &rootBone, const QString &poserId) const;
    /// The names of the bones inside one, at any depth.
    QStringList bonesUnder(int bone) const;
};

GeometryFacts factsOfGeometry(const Snapshot &files, const QString &file);

enum class Clips { All, Idle };
/// With the lengths and the endings that the mod gives them.
std::shared_ptr<const Result<QList<Clip>>> clipsIn(const Snapshot &files, const QString &file, Clips which);

/// What the check of an animation file asks of its idle and its text. It outlasts them, as GeometryFacts do.
struct AnimationGlance {
    Text fault;           ///< Why the idle cannot be read.
    bool isPlain = false; ///< It has no slips of syntax, step keys, particles or doubtful Molang.
};

AnimationGlance glanceAtAnimations(const Snapshot &files, const QString &file);

} // namespace bestiary::cobblemon
