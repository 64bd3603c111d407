#pragma once

#include "core/base/text.h"
#include "core/model/box.h"

#include <QImage>
#include <QList>
#include <QMap>
#include <QMatrix4x4>
#include <QSet>

#include <memory>
#include <optional>

// What there is to draw, as plain data. One frame serves every game: right-handed, +Y up, feet at the
// origin, the creature facing -Z, in blocks.
namespace bestiary {

struct Animation;
struct Model;

enum class Material { Cutout, Translucent, Emissive };

/// One pass over the model. With a null texture, the model's own textures are used, or else plain shading.
struct Layer {
    QImage texture;
    Material material = Material::Cutout;
    QSet<QString> hiddenBones; ///< Lower-case names of bones whose own shapes this layer leaves out.
};

/// An animation under the name that the author knows it by.
struct Clip {
    QString name;
    std::shared_ptr<const Animation> animation;
};

/// A model, dressed and placed as a game shows it.
struct Figure {
    std::shared_ptr<const Model> model; ///< Null when there is none.
    QList<Layer> layers;                ///< Empty means one default layer.
    QList<Clip> clips;
    QMatrix4x4 placement;
};

struct Hitbox {
    Box box;
    float eyeHeight = 0;

    bool operator==(const Hitbox &other) const = default;
};

/// A grip that changes one number of the creature's file when dragged along `axis`.
struct Handle {
    QString id;
    Text label;
    QVector3D position;
    QVector3D axis;           ///< A unit vector. Dragging this way raises the value.
    bool radial = false;      ///< It sits on a square footprint, so it may move to whichever side is in view.
    bool onEyePlane = false;  ///< It takes the plane's colour, and may move to any of its corners.
    double value = 0;         ///< In the file's own units.
    double unitsPerBlock = 1; ///< The change of value for one block of travel.
    double minimum = 0;
};

struct Scene {
    /// The square of floor that a creature needs, centred on the origin.
    struct Pen {
        float side = 0; ///< In blocks.
        Text label;
    };

    Figure figure;
    std::optional<Hitbox> hitbox;
    std::optional<Hitbox> ghost; ///< A proposal, drawn dashed.
    QList<Handle> handles;
    double largestScale = 1; ///< How much larger than `hitbox` an individual can be.
    std::optional<Pen> pen;
};

/// A way of looking at a creature that its game offers, such as age or variant. It changes no file.
struct PreviewChoice {
    enum class Style { Buttons, Menu, Extra }; ///< Extra choices go in the Show menu.
    struct Option {
        QString id;
        Text label;
        bool operator==(const Option &other) const = default;
    };

    QString id;
    Text label;
    Style style = Style::Menu;
    QList<Option> options; ///< The first is the default.

    bool operator==(const PreviewChoice &other) const = default;
};

/// The chosen option of each PreviewChoice, by id. An absent one means the default.
using Preview = QMap<QString, QString>;

} // namespace bestiary
