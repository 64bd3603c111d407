#include "core/base/limits.h"
#include "core/base/memory_tally.h"
#include "core/model/animation/animation.h"
#include "core/model/animation/idle.h"
#include "core/model/formats/bbmodel_project.h"
#include "core/model/formats/json_file.h"
#include "core/model/formats/reading.h"

#include <cmath>

namespace bestiary {
namespace {

using molang::Expression;
using Triple = Keyframe::Value;

constexpr std::array<std::pair<const char *, Channel Track::*>, 3> channels{
    {{"rotation", &Track::rotation}, {"position", &Track::position}, {"scale", &Track::scale}}};

Keyframe::Curve curveNamed(const QString &name) {
    if (name == "catmullrom" || name == "bezier")
        return Keyframe::Curve::CatmullRom;
    return name == "step" ? Keyframe::Curve::Step : Keyframe::Curve::Linear;
}

Animation::Ending endingOf(const JsonValue &loop) {
    if (!loop.isString())
        return loop.boolean() ? Animation::Ending::Loop : Animation::Ending::Stop;
    if (loop.string().startsWith("hold"))
        return Animation::Ending::Hold;
    return loop.string() == "loop" || loop.string() == "true" ? Animation::Ending::Loop
                                                              : Animation::Ending::Stop;
}

/// The one value of an effect key, or each of a list of them.
std::vector<JsonValue> oneOrMany(const JsonValue &json) {
    return json.isArray() ? json.items() : std::vector{json};
}

/// The values of a map from times, such as `sound_effects`. The rest of a clip plays whatever is wrong here.
std::vector<std::pair<double, JsonValue>> effectKeys(const JsonValue &json) {
    std::vector<std::pair<double, JsonValue>> keys;
    for (const JsonValue &key : json.isObject() ? json.members() : std::vector<JsonValue>()) {
        const auto time = key.keyAsNumber();
        for (const JsonValue &value : oneOrMany(key)) {
            if (time)
                keys.emplace_back(std::max(0.0F, *time), value);
        }
    }
    std::ranges::stable_sort(keys, {}, &std::pair<double, JsonValue>::first);
    return keys;
}

/// Reads the animations of one file, compiling each distinct expression once.
class AnimationReader {
public:
    explicit AnimationReader(GeoAxes axes, Timing timing = Timing::Blockbench)
        : m_axes(axes), m_timing(timing) {}

    Clip fromAnimationFile(const JsonValue &json) {
        return read(json.key(), json["animation_length"], json["loop"], [&] {
            for (const JsonValue &bone : json["bones"].members()) {
                addTrack(bone.key(), [&](Track &track) {
                    for (const auto &[name, member] : channels)
                        track.*member = channel(bone[name]);
                    track.ignoresParentRotation = bone["relative_to"]["rotation"].exists();
                });
            }
            addEffects(json);
            if (m_timing == Timing::AsStated && json["animation_length"].number() > 0)
                m_animation.length = json["animation_length"].number();
            m_animation.curvesWrap = m_timing == Timing::Blockbench;
        });
    }

    Clip fromProject(const BbmodelProject &project, const JsonValue &json) {
        return read(json["name"].string(), json["length"], json["loop"], [&] {
            for (const JsonValue &animator : json["animators"].members()) {
                if (animator["type"].exists() && animator["type"].string() != "bone") {
                    addProjectSounds(animator);
                    continue;
                }
                addTrack(project.boneOf(animator), [&](Track &track) {
                    for (const JsonValue &key : animator["keyframes"].items())
                        addProjectKey(key, track);
                    track.ignoresParentRotation = animator["rotation_global"].boolean();
                });
            }
        });
    }

private:
    /// A few bytes of text can ask for a whole track or keyframe. The Molang compiler adds its own share.
    void spend(qint64 bytes) {
        MemoryTally::add(bytes);
        if (m_tally.bytes() > limits::animationMemory)
            refuse(Text::tr("The animations take more than the limit of %1 MiB of memory.")
                       .arg(double(limits::animationMemory) / limits::mebibyte));
    }

    Clip read(const QString &name, const JsonValue &length, const JsonValue &loop,
              const std::function<void()> &addTracks) {
        within(Text::tr("animation “%1”"), name, [&] {
            m_animation = {.name = name,
                           .length = std::max(0.0F, length.number()),
                           .ending = endingOf(loop),
                           .axes = m_axes};
            spend(sizeof(Clip) + sizeof(Animation));
            m_warned.clear();
            addTracks();
        });
        return {name, std::make_shared<const Animation>(std::move(m_animation))};
    }

    /// All but the bones.
    void addEffects(const JsonValue &json) {
        for (const auto &[time, value] : effectKeys(json["sound_effects"]))
            addSound(time, value);
        for (const auto &[time, value] : effectKeys(json["timeline"])) {
            spend(sizeof(ScriptKey));
            m_animation.scripts.push_back({time, setting(value).value_or(Expression())});
        }
        m_animation.weight = setting(json["blend_weight"]).value_or(Expression(1));
        m_animation.startDelay = setting(json["start_delay"]).value_or(Expression());
        m_animation.loopDelay = setting(json["loop_delay"]).value_or(Expression());
        m_animation.timeUpdate = setting(json["anim_time_update"]);
        const JsonValue overrides = json["override_previous_animation"];
        m_animation.overridesPrevious = overrides.isBoolean() && overrides.boolean();
    }

    void addProjectSounds(const JsonValue &animator) {
        for (const JsonValue &key : oneOrMany(animator["keyframes"])) {
            if (!key.isObject() || !key["time"].isNumber())
                continue;
            if (key["channel"].isString() && key["channel"].string() == "sound") {
                for (const JsonValue &point : oneOrMany(key["data_points"]))
                    addSound(key["time"].number(), point);
            }
        }
    }

    void addSound(double time, const JsonValue &json) {
        if (!json.isObject() || !json["effect"].isString() || json["effect"].string().isEmpty())
            return;
        spend(sizeof(SoundKey));
        m_animation.sounds.push_back({time, json["effect"].string()});
    }

    /// A number or an expression that is no part of a key. Nothing if it is absent or blank.
    std::optional<Expression> setting(const JsonValue &json) {
        if (json.isNumber())
            return Expression(json.number());
        if (!json.isString() || json.string().trimmed().isEmpty())
            return std::nullopt;
        return compiled(json.string()).valueOr(Expression());
    }

    const Result<Expression> &compiled(const QString &source) {
        const auto known = m_compiled.constFind(source);
        return known != m_compiled.cend() ? *known : *m_compiled.insert(source, Expression::compile(source));
    }

    void addTrack(const QString &bone, const std::function<void(Track &)> &fill) {
        spend(sizeof(Track));
        Track &track = m_animation.tracks.emplace_back(Track{.bone = bone});
        within(Text::tr("bone “%1”"), bone, [&] { fill(track); });
        for (const auto &[name, member] : channels) {
            Channel &keys = track.*member;
            std::ranges::sort(keys, {}, &Keyframe::time);
            if (!keys.empty())
                m_animation.length = std::max(m_animation.length, keys.back().time);
        }
    }

    Channel channel(const JsonValue &json) {
        if (!json.exists())
            return {};
        if (!json.isObject() || json["pre"].exists() || json["post"].exists())
            return {keyframe(json, 0)};
        Channel keys;
        for (const JsonValue &key : json.members()) {
            const auto time = key.keyAsNumber();
            if (!time)
                refuse(Text::tr("“%1” is not a time in seconds.").arg(key.key()));
            keys.push_back(keyframe(key, *time));
        }
        return keys;
    }

    Keyframe keyframe(const JsonValue &json, double time) {
        spend(sizeof(Keyframe));
        if (!json.isObject())
            return {.time = time, .pre = value(json)};
        const JsonValue pre = json["pre"];
        const JsonValue post = json["post"];
        if (!pre.exists() && !post.exists())
            json.mustBe(Text::tr("a value, or have “pre” or “post”"));
        return {.time = time,
                .pre = value(pre.exists() ? pre : post),
                .post = pre.exists() && post.exists() ? std::optional(value(post)) : std::nullopt,
                .curve = curveNamed(json["lerp_mode"].string())};
    }

    Triple value(const JsonValue &json) {
        const std::vector<JsonValue> parts = oneOrMany(json);
        if (std::ranges::any_of(parts, &JsonValue::isObject)) {
            m_animation.warnings << Text::tr("Bone “%1”: a list of turns about single axes is not shown.")
                                        .arg(m_animation.tracks.back().bone);
            return Triple();
        }
        if (parts.size() == 1)
            return {expression(parts[0]), expression(parts[0]), expression(parts[0])};
        if (parts.size() < 3)
            json.mustBe(Text::tr("one value or three"));
        return {expression(parts[0]), expression(parts[1]), expression(parts[2])};
    }

    void addProjectKey(const JsonValue &json, Track &track) {
        spend(sizeof(Keyframe));
        const auto point = [&](const JsonValue &at) {
            return Keyframe::Value{expression(at["x"]), expression(at["y"]), expression(at["z"])};
        };
        const std::vector<JsonValue> points = json["data_points"].items();
        for (const auto &[name, member] : channels) {
            if (json["channel"].string() == name && !points.empty()) {
                (track.*member)
                    .push_back({.time = json["time"].number(),
                                .pre = point(points[0]),
                                .post = points.size() > 1 ? std::optional(point(points[1])) : std::nullopt,
                                .curve = curveNamed(json["interpolation"].string())});
            }
        }
    }

    Expression expression(const JsonValue &json) {
        if (!json.isString())
            return molang::Expression(json.number());
        const QString source = json.string();
        const Result<Expression> &result = compiled(source);
        if (!result && !m_warned.contains(source)) {
            m_warned << source;
            constexpr qsizetype longestQuote = 60;
            m_animation.warnings << Text::tr("Bone “%1”: “%2” counts as 0. %3")
                                        .arg(m_animation.tracks.back().bone)
                                        .arg(source.size() > longestQuote ? source.left(longestQuote) + u'…'
                                                                          : source)
                                        .arg(result.failure().message);
        }
        return result.valueOr(molang::Expression());
    }

    GeoAxes m_axes;
    Timing m_timing;
    MemoryTally m_tally;
    Animation m_animation;
    QHash<QString, Result<molang::Expression>> m_compiled;
    QSet<QString> m_warned;
};

std::vector<JsonValue> animationsIn(const JsonFile &file) {
    if (!file.root()["animations"].exists())
        refuse(Text::tr("This is not an animation file: it has no “animations”."));
    return file.root()["animations"].members();
}

} // namespace

QList<Clip> readBbmodelAnimations(const BbmodelProject &project) {
    AnimationReader reader(project.keyframeAxes());
    QList<Clip> clips;
    for (const JsonValue &json : project.root()["animations"].items())
        clips << reader.fromProject(project, json);
    return clips;
}

QList<Clip> readIdle(const JsonFile &file) {
    JsonValue idle;
    for (int best = 0; const JsonValue &json : animationsIn(file)) {
        if (const int rank = idleRank(json.key()); rank > best) {
            best = rank;
            idle = json;
        }
    }
    return idle.exists() ? QList{AnimationReader(GeoAxes::Mirrored).fromAnimationFile(idle)} : QList<Clip>();
}

Result<QList<Clip>> readAnimations(const QString &path, const ReadFile &read, GeoAxes axes, Timing timing) {
    return readWith(cleanedPath(path), read, [&](const QByteArray &bytes) {
        const JsonFile file(bytes);
        if (path.endsWith(".blockyanim", Qt::CaseInsensitive)) {
            Animation animation = readBlockyAnimation(file.root());
            animation.name = QFileInfo(path).completeBaseName();
            return QList{Clip{animation.name, std::make_shared<const Animation>(animation)}};
        }
        if (file.root()["outliner"].exists())
            return readBbmodelAnimations(BbmodelProject(file.root()));
        AnimationReader reader(axes, timing);
        QList<Clip> clips;
        for (const JsonValue &json : animationsIn(file))
            clips << reader.fromAnimationFile(json);
        return clips;
    });
}

} // namespace bestiary
