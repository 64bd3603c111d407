#pragma once

#include "core/games/behavior_kind.h"
#include "core/model/figure.h"

#include <QStringList>

namespace bestiary {

/// How well one thing about a creature came through a conversion.
struct Finding {
    enum class Fidelity { Exact, Approximate, Lost };

    Fidelity fidelity = Fidelity::Exact;
    Text topic;
    Text detail;
};

/// A creature in no game's own terms: what one game describes, and another builds.
///
/// Lengths are blocks before any scale, times are seconds, and health is half hearts. Items, sounds and
/// biomes go by their ids in Minecraft Java, and speeds are its numbers.
struct Blueprint {
    enum class Habitat { Land, Water, Air };

    struct Stats {
        double health = 20;
        double speed = 0.25; ///< In its own habitat.
        double attackDamage = 1;
        double attackKnockback = 0;
        double followRange = 16;
        double temptRange = 10;
        double knockbackResistance = 0;
        double stepHeight = 0.6;
        double jumpStrength = 0.42;
        double armor = 0;
        double fallDamage = 1; ///< A multiplier.
        double gravity = 1;    ///< A multiplier.
        double breath = 15;    ///< How long it can hold that.
    };

    /// Something that it does. Each kind reads only the members that make sense for it.
    struct Goal {
        using Kind = BehaviorKind;
        enum class Trait {
            AdultsOnly,
            OnlyWhenHungry,
            Timid,
            Persistent,
            AlertsKin,
            BreaksBlocks,
            MindsPlayers,
            MindsOnlyArmedPlayers,
            MindsOtherCreatures,
            OnlyInWater,
        };

        Kind kind = Kind::Wander;
        Text name;
        int priority = 0; ///< The lowest goes first.
        double speed = 1; ///< This and the next multiply the creature's own.
        double sprint = 1;
        double range = 0;
        double height = 0;
        double nearest = 0; ///< How close it comes.
        double chance = 1;  ///< That it starts, in each twentieth of a second.
        double duration = 0;
        double cooldown = 0;
        QList<Trait> traits;

        bool is(Trait trait) const { return traits.contains(trait); }
    };

    struct Range {
        double least = 1;
        double most = 1;
    };

    /// Each roll picks one of its drops.
    struct LootPool {
        struct Odds {
            double chance = 1;
            bool needsPlayerKill = false;
        };
        struct Drop {
            QString item; ///< Empty for nothing.
            double weight = 1;
            Range count;
            double looting = 0; ///< The most that a level of Looting adds.
            bool cooksInFire = false;
            Odds odds;
        };

        Range rolls;
        Odds odds;
        QList<Drop> drops;
    };

    struct Variant {
        QString name;
        double weight = 1;
    };

    struct Spawning {
        QStringList biomes; ///< Ids, and the game's own tags after a `#`.
        Range group;
    };

    struct Riding {
        QVector3D seat;   ///< Where the rider's hips are.
        double lunge = 0; ///< The strength of a dash forward that its rider can call for.
        double cooldown = 0;
    };

    /// In Bedrock's file formats, with Bedrock's Molang: several games read those.
    struct Look {
        /// One pass over the model.
        struct Coat {
            QString texture; ///< A key of `textures`.
            Material material = Material::Cutout;
            QSet<QString> hiddenBones;
        };
        struct Outfit {
            qsizetype variant = 0;
            bool isBaby = false;
            bool isSaddled = false;
            QList<Coat> coats;
        };

        QByteArray geometry;                  ///< A modern .geo.json of one geometry.
        double scale = 1;                     ///< Of the model alone.
        QString headBone;                     ///< Empty unless the model surely has a head.
        QMap<QString, QByteArray> textures;   ///< PNGs, by names made of [a-z0-9_].
        QList<Outfit> outfits;                ///< One for each variant, age and saddle.
        QMap<QString, QByteArray> animations; ///< The JSON of each, by short name; likewise the next two.
        QMap<QString, QByteArray> controllers;
        QMap<QString, QByteArray> scripts; ///< `initialize`, `pre_animation` and `animate`.
        QMap<QString, QString> sounds; ///< The id of each that those play, by its short name in lower case.
    };

    QString id;                   ///< `namespace:name`.
    QMap<QString, QString> names; ///< By language, such as `en_us`, which is always there.
    Habitat habitat = Habitat::Land;
    bool breathesAir = true;
    bool breathesWater = false;
    double width = 1;
    double height = 1;
    double adultScale = 1;
    double babyScale = 0.5;
    double growingTime = 1200;
    Stats stats;
    QList<Goal> goals;
    QStringList food;
    QList<LootPool> loot;
    QList<Variant> variants;
    /// By occasion: `ambient`, `hurt`, `death`, `step`, `attack` and `alert`.
    QMap<QString, QString> sounds;
    /// The Ogg Vorbis files of the sounds that are its pack's own, by id.
    QMap<QString, QList<QByteArray>> recordings;
    double ambientInterval = 12;
    std::optional<Spawning> spawning;
    std::optional<Riding> riding;
    std::optional<Look> look;

    QList<Finding> findings; ///< What the description itself had to bend or leave out.
};

} // namespace bestiary
