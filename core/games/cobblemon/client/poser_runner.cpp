#include "core/games/cobblemon/client/poser_runner.h"

#include "core/games/cobblemon/client/clip_facts.h"
#include "core/games/cobblemon/client/pose_rows.h"
#include "core/games/ticks.h"
#include "core/model/animation/clip_player.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bestiary::cobblemon {
namespace {

std::shared_ptr<const Poser> guessedPoser(const Rig &rig) {
    const QString group = rig.groups.value(0);
    const QString file = rig.animationFile(group);
    return rig.subject().files.remembered<Poser>("guessed from " + file, [&](const Snapshot &files) {
        const StateClips rows = rowsByName(AnimationFacts::in(files, file)->namesIn(group));
        return Poser::read(json::Document::parse(newPoser({.group = group}, rows)).root);
    });
}

/// How far a primary animation has taken over from the pose, `phase` of the way through.
float strengthOf(const QString &curve, double phase) {
    const double fromEnds = std::min(phase, 1 - phase);
    if (curve == u"symmetrical_wide")
        return float(0.5 - 0.5 * std::cos(std::numbers::pi * std::clamp(fromEnds * 5, 0.0, 1.0)));
    return curve == u"one" ? 1
                           : float(std::clamp((curve == u"symmetrical" ? fromEnds : phase) * 10, 0.0, 1.0));
}

class PoserRunner final : public AnimationRunner {
public:
    PoserRunner(std::shared_ptr<const LoadedPoser> loaded, quint32 seed)
        : m_loaded(std::move(loaded)), m_random(seed) {}

    AnimationFrame step(double seconds, const Activity &activity) override {
        const double before = m_time;
        follow(activity, seconds);
        choosePose();
        if (std::exchange(m_state, activity.state) != activity.state) {
            const QString name = oneOffOf(activity.state);
            if (const Cue *cue = name.isEmpty() ? nullptr : m_loaded->named(name, m_pose))
                start(*cue, cue->call.isPrimary());
        }
        fireQuirks();
        m_time += seconds;
        return frame(before);
    }

private:
    /// A clip that plays once.
    struct Run {
        std::shared_ptr<const Animation> animation;
        double started = 0;
        bool isPrimary = false;
        QString curve;
    };

    Situation situationOf(const Activity &activity) const {
        Situation now = m_loaded->atRest();
        const bool moves = activity.speed > 0;
        // At the surface it counts as standing or walking.
        const bool isAtSurface = now.touchesWater && !now.isUnderWater;
        const bool isInAir = activity.medium == Medium::Air;
        now.isUnderWater = !isInAir && !isAtSurface && (now.isUnderWater || activity.medium == Medium::Water);
        now.touchesWater = !isInAir && (isAtSurface || now.isUnderWater);
        if (activity.state == CreatureState::Sleep)
            now.type = "SLEEP";
        else if (now.isUnderWater)
            now.type = moves ? "SWIM" : "FLOAT";
        else if (isInAir)
            now.type = moves ? "FLY" : "HOVER";
        else
            now.type = moves ? "WALK" : "STAND";
        return now;
    }

    void follow(const Activity &activity, double seconds) {
        if (const Situation now = situationOf(activity); now != m_situation) {
            m_situation = now;
            m_context = now.context();
            m_context.seed = m_random.generate();
        }
        const double amount = std::min(1.0, 4 * activity.speed / ticksPerSecond);
        m_limbSwing += amount * seconds * ticksPerSecond;
        m_context.values.insert({{"variable.limb_swing", m_limbSwing},
                                 {"variable.limb_swing_amount", amount},
                                 {"variable.age_in_ticks", m_time * ticksPerSecond}});
    }

    /// The pose stays for as long as it fits, and changes only between primary animations.
    void choosePose() {
        const PoserPose *next = m_loaded->poser().chosen(*m_situation);
        if (next == m_pose || (m_pose && m_pose->fits(*m_situation)) || primary())
            return;
        m_left = std::exchange(m_pose, next);
        m_leftAt = m_time;
        m_quirksDue.clear();
        if (!m_left)
            return;
        const auto transition = m_left->transitions.constFind(next->name);
        if (transition != m_left->transitions.cend() && start(*transition, true)) {
            m_runs.last().curve = "one";
            m_left = nullptr;
        }
    }

    const Run *primary() const {
        const auto found = std::ranges::find_if(m_runs, &Run::isPrimary);
        return found == m_runs.end() ? nullptr : &*found;
    }

    bool start(const Cue &cue, bool isPrimary, double delay = 0) {
        molang::Context context = m_context;
        context.seed = m_random.generate();
        const auto animation = m_loaded->animationOf(cue, context);
        if (!animation)
            return false;
        const auto givesWay = [&](const Run &run) {
            return (isPrimary && run.isPrimary) || (delay == 0 && run.animation == animation);
        };
        m_runs.removeIf(givesWay);
        m_runs << Run{animation, m_time + delay, isPrimary && animation->length > 0, cue.call.curve()};
        return true;
    }

    double waitFor(const Quirk &quirk) {
        constexpr double shortest = 0.05;
        return std::max(shortest, quirk.shortestWait +
                                      m_random.generateDouble() * (quirk.longestWait - quirk.shortestWait));
    }

    void fireQuirks() {
        constexpr int mostInARow = 8;
        for (qsizetype index = 0; m_pose && !primary() && index < m_pose->quirks.size(); ++index) {
            const Quirk &quirk = m_pose->quirks[index];
            if (m_quirksDue.size() <= index)
                m_quirksDue << m_time + waitFor(quirk);
            if (m_time < m_quirksDue[index] || !quirk.condition.holds(m_context))
                continue;
            const int times = 1 + m_random.bounded(std::min(quirk.mostTimes, mostInARow));
            double length = 0;
            for (const Cue &cue : quirk.cues) {
                const bool isPrimary = cue.call.isPrimary();
                double delay = 0;
                for (int turn = 0; turn < times && start(cue, isPrimary, delay); ++turn) {
                    delay += m_runs.last().animation->length;
                    if (isPrimary || delay == 0)
                        break;
                }
                length = std::max(length, delay);
            }
            m_quirksDue[index] = m_time + length + waitFor(quirk);
        }
    }

    static void hear(const Animation &animation, double from, double to, QStringList &sounds) {
        const double period = animation.ending == Animation::Ending::Loop ? animation.length : 0;
        for (const SoundKey &key : animation.sounds) {
            if (passesKey(key.time, from, to, period))
                sounds << key.effect;
        }
    }

    AnimationFrame frame(double before) {
        AnimationFrame frame;
        for (const Run &run : std::as_const(m_runs))
            hear(*run.animation, before - run.started, m_time - run.started, frame.sounds);
        m_runs.removeIf([&](const Run &run) { return !run.animation->localTime(m_time - run.started); });
        const Run *lead = primary();
        const float strength =
            lead ? strengthOf(lead->curve, (m_time - lead->started) / lead->animation->length) : 0;
        const double fade = m_left ? m_left->secondsToLeave : 0;
        const auto arrived = float(fade > 0 ? std::min(1.0, (m_time - m_leftAt) / fade) : 1);
        if (arrived < 1) {
            m_loaded->pose(*m_left, m_time, 1 - arrived, (1 - arrived) * (1 - strength), m_context, frame);
            frame.playing.clear();
        }
        if (m_pose) {
            m_loaded->pose(*m_pose, m_time, arrived, arrived * (1 - strength), m_context, frame);
            frame.controllers << AnimationFrame::Controller{"pose", m_pose->name};
        }
        for (const Moment &moment : std::as_const(frame.playing))
            hear(*moment.animation, before, m_time, frame.sounds);
        for (const Run &run : std::as_const(m_runs)) {
            const Moment moment{run.animation, *run.animation->localTime(m_time - run.started),
                                run.isPrimary ? strength : 1};
            if (run.started > m_time || moment.weight <= 0)
                continue;
            frame.pose.moments << moment;
            frame.playing << moment;
        }
        frame.pose.context = std::make_shared<const molang::Context>(m_context);
        frame.pose.replacesStance = true;
        frame.pose.age = m_time;
        return frame;
    }

    std::shared_ptr<const LoadedPoser> m_loaded;
    QRandomGenerator m_random;
    double m_time = 0;
    double m_limbSwing = 0;
    CreatureState m_state = CreatureState::Idle;
    std::optional<Situation> m_situation;
    molang::Context m_context;
    const PoserPose *m_pose = nullptr;
    const PoserPose *m_left = nullptr; ///< The pose before, which fades out.
    double m_leftAt = 0;
    QList<double> m_quirksDue; ///< For each quirk of the pose.
    QList<Run> m_runs;
};

} // namespace

LoadedPoser::LoadedPoser(const Rig &rig)
    : m_poser(rig.hasModsPoser() ? guessedPoser(rig) : rig.poser), m_atRest(rig.atRest()) {
    if (rig.modelFile.isEmpty())
        return;
    const GeometryFacts geometry = rig.geometry();
    const Parts parts(geometry, rig.rootIn(geometry));
    QHash<QString, QList<Clip>> groups;
    for (const QString &group : m_poser->groups())
        groups.insert(group, rig.clipsOf(group, Clips::All));
    for (const Cue *cue : m_poser->cues()) {
        const PoseCall &call = cue->call;
        if (!cue->worksInItsSlot())
            continue;
        if (const auto motion = builtInMotion(call, parts))
            m_choices[cue] << motion;
        const QList<Clip> clips = groups.value(call.group());
        for (const QString &name : call.clips()) {
            if (const auto clip = std::ranges::find(clips, clipId(call.group(), name), &Clip::name);
                clip != clips.end())
                m_choices[cue] << clip->animation;
        }
        if (call.clips().size() > 1 && !call.arguments[1].contains(u"array("))
            m_choosers.insert(cue, compileMolang(call.arguments[1]).valueOr(molang::Expression()));
    }
    for (const PoserPose &one : m_poser->poses)
        m_transformations.emplace(&one, Transformation(m_poser->parts + one.parts, parts));
}

std::shared_ptr<const Animation> LoadedPoser::animationOf(const Cue &cue,
                                                          const molang::Context &context) const {
    const Animations choices = choicesOf(cue);
    const auto chooser = m_choosers.constFind(&cue);
    if (chooser == m_choosers.cend())
        return choices.isEmpty() ? nullptr : choices[qsizetype(context.seed) % choices.size()];
    const QString id = clipId(cue.call.group(), chooser->evaluate(context).string());
    const auto found = std::ranges::find(choices, id, [](const auto &animation) { return animation->name; });
    return found == choices.end() ? nullptr : *found;
}

const Cue *LoadedPoser::named(const QString &name, const PoserPose *pose) const {
    for (const auto *cues : {pose ? &pose->named : &m_poser->named, &m_poser->named}) {
        const auto cue = cues->constFind(name);
        if (cue != cues->cend() && (m_choices.contains(&*cue) || cue->call.group() == emptyGroup))
            return &*cue;
    }
    return nullptr;
}

void LoadedPoser::pose(const PoserPose &pose, double time, float weight, float motion,
                       const molang::Context &context, AnimationFrame &frame) const {
    if (const auto transformation = m_transformations.find(&pose);
        transformation != m_transformations.end()) {
        for (const auto &animation : transformation->second.animations(context))
            frame.pose.moments << Moment{animation, 0, weight};
    }
    for (const Cue &cue : pose.animations) {
        const auto animation =
            motion > 0 && cue.condition.holds(context) ? animationOf(cue, context) : nullptr;
        const auto local = animation ? animation->localTime(time) : std::nullopt;
        if (!local)
            continue;
        const Moment moment{animation, *local, motion};
        frame.pose.moments << moment;
        // The last is the one that the time slider follows, and that should be a clip.
        frame.playing.insert(cue.call.playsClips() ? frame.playing.size() : 0, moment);
    }
}

Blend LoadedPoser::still(const Situation &situation) const {
    AnimationFrame frame;
    const molang::Context context = situation.context();
    if (const PoserPose *chosen = m_poser->chosen(situation))
        pose(*chosen, 0, 1, 1, context, frame);
    frame.pose.context = std::make_shared<const molang::Context>(context);
    frame.pose.replacesStance = true;
    return frame.pose;
}

QString oneOffOf(CreatureState state) {
    static const QMap<CreatureState, QString> names{{CreatureState::Attack, "physical"},
                                                    {CreatureState::Roar, "cry"},
                                                    {CreatureState::Hurt, "recoil"},
                                                    {CreatureState::Death, "faint"}};
    return names.value(state);
}

std::unique_ptr<AnimationRunner> startPoser(const std::shared_ptr<const LoadedPoser> &poser, quint32 seed) {
    return std::make_unique<PoserRunner>(poser, seed);
}

} // namespace bestiary::cobblemon
