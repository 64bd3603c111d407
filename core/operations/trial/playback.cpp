#include "core/operations/trial/playback.h"

#include "core/games/animator.h"
#include "core/games/play.h"
#include "core/model/player.h"
#include "core/operations/build_scene.h"
#include "core/operations/trial/narration.h"
#include "core/operations/trial/scenery.h"

#include <QtMath>

#include <algorithm>

namespace bestiary {
namespace {

constexpr float degreesPerTick = 30;
constexpr float justAboveGround = 0.02F;
const Overlay::Color chaseRed{{224, 56, 48, 220}};

float yawOf(const QVector3D &heading) {
    return qRadiansToDegrees(std::atan2(-heading.x(), -heading.z()));
}

QVector3D onGround(const QVector3D &point) {
    return {point.x(), justAboveGround, point.z()};
}

/// An octagon, in three pieces.
void addShadow(Overlay &overlay, const QVector3D &feet, float radius) {
    const auto at = [&](float x, float z) { return onGround(feet) + QVector3D(x, 0, z) * radius; };
    constexpr float side = 0.414F;
    for (const Quad &piece : {Quad{at(-1, -side), at(1, -side), at(1, side), at(-1, side)},
                              Quad{at(-side, -1), at(side, -1), at(1, -side), at(-1, -side)},
                              Quad{at(-side, 1), at(side, 1), at(1, side), at(-1, side)}})
        overlay.shapes.append({Overlay::Plane{piece}, {QColor(0, 0, 0, 48)}, 1, Overlay::Depth::Floor});
}

void addGrave(Overlay &overlay, const QVector3D &feet, const QColor &color) {
    for (const QVector3D &arm : {QVector3D(0.45F, 0, 0.45F), QVector3D(0.45F, 0, -0.45F)})
        overlay.shapes.append(
            {Overlay::Line{onGround(feet) - arm, onGround(feet) + arm}, {color.darker(130)}, 3});
}

/// Shadows, a line under each flyer, an arrow from each attacker, and a cross where one has died.
Overlay tracesOf(const QList<TrialActor> &actors, const Arena &arena) {
    Overlay overlay;
    for (qsizetype index = 0; index < actors.size(); ++index) {
        const TrialActor &actor = actors[index];
        const Arena::Entrant &entrant = arena.entrants[index];
        const QVector3D &feet = actor.position;
        if (actor.isGone)
            addGrave(overlay, feet, colorOfGroup(entrant.group));
        else if (actor.activity.medium != Medium::Water)
            addShadow(overlay, feet, 0.15F + 0.6F * float(entrant.width));
        if (actor.isAlive() && actor.activity.medium == Medium::Air)
            overlay.shapes.append({Overlay::Line{onGround(feet), feet},
                                   {colorOfGroup(entrant.group)},
                                   1,
                                   Overlay::Depth::AmongModels,
                                   true});
        if (actor.target < 0)
            continue;
        const QVector3D way = onGround(actors[actor.target].position) - onGround(feet);
        const float clear = float(arena.entrants[actor.target].width);
        if (way.length() > clear + 2)
            overlay.shapes.append(
                {Overlay::Arrow{onGround(feet), onGround(feet) + way - way.normalized() * clear}, chaseRed,
                 2.5F});
    }
    return overlay;
}

StagedTrial::Group groupOf(const Subject &subject) {
    StagedTrial::Group group{subject.creature.file, buildScene(subject, {}).scene.mainActor().figure};
    if (const Animator *animator = subject.game().animator(); animator && group.figure.model)
        group.graph = animator->graph(subject, {});
    return group;
}

} // namespace

Result<std::shared_ptr<const StagedTrial>> stageTrial(const TrialSetup &setup, quint64 seed, int ticks) {
    const Game &game = setup.groups.front().subject.game();
    const auto arena = game.play()->arena(setup);
    if (!arena)
        return arena.failure();
    StagedTrial staged{.arena = *arena,
                       .recording = std::make_shared<const Recording>(*arena, seed, ticks),
                       .pen = penFigure(**arena, setup.temperature),
                       .leaves = leavesFigure((*arena)->pen),
                       .playerIsArmed = setup.player && setup.player->isArmed};
    for (const TrialSetup::Group &group : setup.groups) {
        const Subject &subject = group.subject;
        StagedTrial::Group shown = groupOf(subject);
        if (!shown.figure.model)
            shown.figure = standInFigure(
                *std::ranges::find((*arena)->entrants, int(staged.groups.size()), &Arena::Entrant::group));
        staged.groups << shown;
        staged.groupNames << game.layout().captionOf(subject.files, subject.creature).toString();
    }
    staged.names = entrantNames(**arena, staged.groupNames);
    return std::make_shared<const StagedTrial>(std::move(staged));
}

std::shared_ptr<const void> stampOf(const Subject &subject) {
    const Creature &creature = subject.creature;
    return subject.files.remembered<bool>(
        "trial" + creature.pack.key() + creature.file, [&](const Snapshot &files) {
            const Subject current(files, creature);
            groupOf(current);
            return current.game().layout().captionOf(files, creature).isEmpty();
        });
}

Playback::Playback(std::shared_ptr<const StagedTrial> staged)
    : m_staged(std::move(staged)), m_puppets(size_t(m_staged->arena->entrants.size())) {
    seek(0);
}

void Playback::seek(double time) {
    m_trial.reset();
    moveTo(time);
    for (quint32 index = 0; Puppet & puppet : m_puppets) {
        const TrialActor &actor = m_actors.at(index);
        const int group = m_staged->arena->entrants[index].group;
        const auto graph = group < 0 ? nullptr : m_staged->groups[group].graph;
        puppet = {.runner = graph ? graph->start(index) : nullptr, .yaw = yawOf(actor.heading)};
        // Long enough for controllers to find the state, and for most fades to end. No two keep step.
        if (puppet.runner)
            puppet.pose = hold(*puppet.runner, actor.activity, 0.3 + 0.037 * (index % 5), 20).pose;
        ++index;
    }
}

void Playback::play(double ticks) {
    const double before = m_time;
    moveTo(m_time + ticks);
    const double seconds = (m_time - before) / ticksPerSecond;
    const auto mostTurn = float(m_time - before) * degreesPerTick;
    for (qsizetype index = 0; Puppet & puppet : m_puppets) {
        const TrialActor &actor = m_actors.at(index++);
        if (actor.isGone)
            continue;
        puppet.yaw +=
            std::clamp(std::remainder(yawOf(actor.heading) - puppet.yaw, 360.0F), -mostTurn, mostTurn);
        puppet.stride += actor.activity.speed * seconds;
        if (puppet.runner)
            puppet.pose = puppet.runner->step(seconds, actor.activity).pose;
    }
}

void Playback::moveTo(double time) {
    const Recording &recording = *m_staged->recording;
    m_time = std::clamp(time, 0.0, double(recording.ticks()));
    const int tick = int(std::ceil(m_time));
    const int count = int(m_puppets.size());
    if (!m_trial || m_trial->tick() != tick) {
        if (!m_trial)
            m_trial = recording.at(tick - 1);
        m_trial->advance(tick - 1 - m_trial->tick(), nullptr);
        m_before.clear();
        for (int index = 0; index < count; ++index)
            m_before << m_trial->actor(index).position;
        m_trial->advance(tick - m_trial->tick(), nullptr);
    }
    m_actors.clear();
    for (int index = 0; index < count; ++index) {
        TrialActor &actor = m_actors.emplace_back(m_trial->actor(index));
        actor.position += (m_before.at(index) - actor.position) * float(tick - m_time);
    }
}

Actor Playback::actorOf(qsizetype index) const {
    const TrialActor &now = m_actors[index];
    const Puppet &puppet = m_puppets[size_t(index)];
    const int group = m_staged->arena->entrants[index].group;
    Actor actor{.pose = puppet.pose, .detail = Actor::Detail::Brief};
    if (now.isGone)
        return actor;
    if (group < 0) {
        const double swing = std::min(50.0, 10 * now.activity.speed) * std::sin(2.2 * puppet.stride);
        actor.figure = playerOnFoot(float(swing), m_staged->playerIsArmed);
    } else {
        actor.figure = m_staged->groups[group].figure;
        actor.id = m_staged->groups[group].file;
    }
    if (!puppet.runner && !now.isAlive())
        actor.pose.roll = 90;
    if (now.activity.isHurt || !now.isAlive()) {
        actor.figure.layers.resize(std::max<qsizetype>(1, actor.figure.layers.size()));
        for (Layer &layer : actor.figure.layers)
            layer.tint = QColor(255, 150, 150);
    }
    actor.placement.translate(now.position);
    actor.placement.rotate(puppet.yaw, 0, 1, 0);
    return actor;
}

Scene Playback::scene() const {
    const Arena &arena = *m_staged->arena;
    Scene scene{.actors = {Actor{.figure = m_staged->pen, .detail = Actor::Detail::Brief}},
                .overlays = {waterOverlay(arena.pen), tracesOf(m_actors, arena)}};
    for (qsizetype index = 0; index < m_actors.size(); ++index)
        scene.actors << actorOf(index);
    if (m_staged->leaves.model)
        scene.actors << Actor{.figure = m_staged->leaves, .detail = Actor::Detail::Brief};
    return scene;
}

} // namespace bestiary
