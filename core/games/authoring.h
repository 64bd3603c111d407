#pragma once

#include "core/games/creature.h"
#include "core/model/preview.h"
#include "core/report/change_set.h"

namespace bestiary {

/// An author's own files on disk. Texture and animations are optional, and replace the model's own.
struct ModelSource {
    QString model;
    QString texture;
    QString animations;

    /// `model`, and for `x.geo.json` the `x.png` and `x.animation.json` beside it, where they exist.
    static ModelSource beside(const QString &model);
    /// The pictures on disk that may be the skin of a model which names none.
    static QStringList picturesBeside(const QString &model);
};

/// A texture, with the name that it had in a project or on disk.
struct Skin {
    QString name;
    QByteArray png;

    bool operator==(const Skin &other) const = default;
};

/// What an author says about a creature that is to be made.
struct NewCreature {
    QString id;
    QString name;
    QString startingPoint;
    ModelSource source;   ///< Without a model, only its gameplay is made.
    QList<Skin> variants; ///< Further skins for the model; see DialogOptions::takesVariants.
    QString target;       ///< The creature that it changes; see StartingPoint::hasTarget.
};

/// Making creatures. Everything comes back as a change set, so it can be shown first and undone.
class Authoring {
public:
    /// What the dialogs ask for, and what they say.
    struct DialogOptions {
        QStringList modelSuffixes{"bbmodel", "geo.json"};
        Text startingPointLabel = Text::tr("Starting point");
        Text afterCreating; ///< What a new creature still needs.
        /// With %1 for the old id.
        Text renameWarning = Text::tr("Existing worlds still hold %1, and their creatures will not follow.");
        /// The command that changes a library's creature without copying it. Empty where there is none.
        Text amendLabel;
        bool hasNames = true;        ///< Creatures have a name besides their id.
        bool takesAnimations = true; ///< From one file that the author picks.
        bool takesVariants = false;  ///< Further textures can become variants of a new creature.
        bool derives = false;        ///< See derive().
    };

    struct StartingPoint {
        QString id;
        Text label;
        Text description;       ///< One sentence.
        bool hasTarget = false; ///< It changes a creature that exists, which is one of targets().
    };

    virtual ~Authoring() = default;

    virtual DialogOptions dialogOptions() const { return {}; }

    virtual QList<StartingPoint> startingPoints() const = 0;
    /// A valid id for a creature called `name`, in keeping with the pack's others.
    virtual QString suggestId(const Snapshot &files, const Pack &pack, const QString &name) const = 0;
    /// The ids of the creatures that a starting point with a target can change.
    virtual QStringList targets(const Snapshot & /*files*/, const Pack & /*pack*/) const { return {}; }
    /// What to create() in `pack` to change the creature `target`, for a game with an `amendLabel`.
    virtual NewCreature amendment(const Snapshot & /*files*/, const Pack & /*pack*/,
                                  const QString & /*target*/) const {
        return {};
    }
    /// The creature's own file is the first change.
    virtual Result<ChangeSet> create(const Snapshot &files, const Pack &pack,
                                     const NewCreature &creature) const = 0;
    virtual Result<ChangeSet> duplicate(const Subject &original, const NewCreature &copy) const = 0;
    /// A variant that inherits all from `parent`, but for the texture of its source if it has one.
    virtual Result<ChangeSet> derive(const Subject & /*parent*/, const NewCreature & /*child*/) const {
        return Failure{};
    }
    /// Carries along its files and whatever refers to it. An empty name stays as it was.
    virtual Result<ChangeSet> rename(const Subject &subject, const NewCreature &renamed) const = 0;
    /// Gives the creature this model with its texture and animations, and keeps the rest.
    virtual ChangeSet importModel(const Subject &subject, const ModelSource &source) const = 0;

    struct Origin {
        QString file;
        bool hasChanged = false;
    };
    /// The project file on disk that the creature's model was made from, if that is known.
    virtual std::optional<Origin> originOf(const Subject & /*subject*/) const { return std::nullopt; }
};

} // namespace bestiary
