#pragma once

#include "core/base/text.h"
#include "core/model/box.h"

#include <QImage>
#include <QList>
#include <QMap>
#include <QMatrix4x4>
#include <QQuaternion>
#include <QSet>

#include <memory>
#include <optional>

// What there is to draw, as plain data. One frame serves every game: right-handed, +Y up, feet at the
// origin, the creature facing -Z, in blocks.
namespace bestiary {

namespace molang {
struct Script;
}
struct Animation;
struct Model;

enum class Material {
    Cutout,
    Translucent,
    Emissive,
    Masked, ///< Alpha marks what the game tints or lights up, so only 0 is a hole.
};

/// One pass over the model. With a null texture, the model's own textures are used, or else plain shading.
struct Layer {
    QImage texture;
    Material material = Material::Cutout;
    QSet<QString> hiddenBones; ///< Lower-case names of bones whose own shapes this layer leaves out.
    QColor tint = Qt::white;   ///< Multiplies the texture.
};

/// An animation under the name that the author knows it by.
struct Clip {
    QString name;
    std::shared_ptr<const Animation> animation;
    bool playsOnce = false; ///< A preview stops at its end. Otherwise it repeats even what the game does not.
};

/// A further model with a texture of its own. Its bones that are marked so follow the figure's, by name.
struct Attachment {
    std::shared_ptr<const Model> model;
    QImage texture;
};

/// A model, dressed and placed as a game shows it.
struct Figure {
    std::shared_ptr<const Model> model; ///< Null when there is none.
    QList<Layer> layers;                ///< Empty means one default layer.
    QList<Clip> clips;
    QMatrix4x4 placement;
    QList<std::shared_ptr<const Animation>> stance; ///< Each is applied at its time 0, in every pose.
    QMap<QString, QQuaternion> turns; ///< Of the first bone of each name, about the model's own axes.
    QList<Attachment> attachments;
    std::shared_ptr<const molang::Script> script; ///< What its animations' expressions know of the creature.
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
    double maximum = std::numeric_limits<double>::infinity();
    bool isMinor = false; ///< Its label shows only while the pointer is on it.
};

/// A further box that a game knows of.
struct Mark {
    enum class Kind { HitZone, Seat };

    Box box;
    Text label;
    Kind kind = Kind::HitZone;

    bool operator==(const Mark &other) const = default;
};

/// Where a creature can look and is looking, in degrees. Yaw is to its left, and pitch is up.
struct Gaze {
    struct Angle {
        float min = 0;
        float max = 0;
        float now = 0;
    };

    Angle yaw;
    Angle pitch;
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
    QList<Mark> marks;
    bool eyeIsEstimate = false; ///< No file gives the eye height, so it is drawn dashed and labelled so.
    std::optional<Gaze> gaze;
};

/// A way of looking at a creature that its game offers, such as age or variant. It changes no file.
struct PreviewChoice {
    enum class Style {
        Buttons,
        Menu,
        Extra,  ///< It goes in the Show menu.
        Checks, ///< Any number of options, none by default. The Preview holds their ids, joined by '\n'.
        Random, ///< The game draws it by lot. All such choices share one menu and a dice button.
    };
    struct Option {
        QString id;
        Text label;
        double weight = 1; ///< Its share of the lots.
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
