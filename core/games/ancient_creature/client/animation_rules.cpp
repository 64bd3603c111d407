#include "core/games/ancient_creature/client/animation_rules.h"

#include "core/games/ancient_creature/client/file_rules.h"
#include "core/games/ancient_creature/client/trace.h"
#include "core/games/ancient_creature/species/species.h"
#include "core/games/common/client_entity/ending_rules.h"
#include "core/games/common/client_entity/playback_rules.h"
#include "core/json/compose.h"

#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

using client::ClipOutline;
using client::ControllerOutline;
using client::Kind;
using client::Playback;
using json::Node;
using json::Pointer;

Pointer animateAt() {
    return client::description / "scripts" / "animate";
}

/// What holds whatever the species' own file says.
struct WiringVerdict {
    Diagnostics problems;
    QList<ControllerOutline> controllers;
};

class AnimationChecker {
public:
    AnimationChecker(const Snapshot &files, const Creature &creature)
        : m_files(files),
          m_pack(creature.pack),
          m_resources(files, creature.pack),
          m_trace(Trace::of(files, creature)),
          m_reports(files),
          m_playback(traced()) {}

    WiringVerdict run() {
        const auto mayBeElsewhere = [&](const QString &name) {
            // Format 1 takes its short names from a file, which may be the mod's or unreadable.
            return (m_trace->found.isFormat1 && m_playback.entity.animations.size() <= 1) ||
                   (name.contains(u'.') && (Resources::mayComeWithMod(name) ||
                                            !m_resources.fileOf(Kind::Animation, name).isEmpty()));
        };
        client::checkShortNames(m_playback, mayBeElsewhere, m_reports);
        client::checkLoops(m_playback, m_reports);
        client::checkWaits(m_playback, m_reports);
        checkBones();
        if (!m_trace->found.isFormat1) {
            client::checkNesting(m_playback, m_reports);
            client::checkEffectNames(m_playback, m_reports);
            checkUnplayed();
        }
        WiringVerdict verdict{m_reports.finish()};
        for (const Playback::Running &running : std::as_const(m_playback.controllers))
            verdict.controllers << running.controller;
        return verdict;
    }

private:
    std::optional<ClipOutline> clip(const QString &id) const {
        const QString file = m_trace->found.isFormat1   ? m_trace->animationFiles.value({})
                             : client::isController(id) ? QString()
                                                        : m_resources.fileOf(Kind::Animation, id);
        if (file.isEmpty())
            return std::nullopt;
        const auto checked = checkedClips(m_files, m_pack, file);
        const auto found = checked->clips.constFind(id.toLower());
        return found == checked->clips.cend() ? std::nullopt : std::optional(*found);
    }

    std::optional<ControllerOutline> controller(const QString &id) const {
        const bool isFileId = Resources::isFileId(Kind::AnimationController, id);
        const QString file = m_resources.fileOf(Kind::AnimationController, id);
        std::optional<ControllerOutline> found;
        for (const ControllerOutline &one :
             file.isEmpty() ? QList<ControllerOutline>() : ControllerOutline::allIn(m_files, file)) {
            if (isFileId ? !found : one.node->key.compare(id, Qt::CaseInsensitive) == 0)
                found = one;
        }
        return found;
    }

    Playback traced() const {
        const ClientFiles &found = m_trace->found;
        client::Entity entity = found.entity;
        const auto document = m_files.json(entity.file);
        QList<client::NamedEntry> started;
        if (const Node *list = document->root.find(animateAt()); list && !found.isFormat1)
            started = client::NamedEntry::allIn(*list, animateAt());
        if (found.isFormat1) { // It runs one controller, and knows the clips of one file by their last word.
            entity.animations.clear();
            if (const QString file = m_trace->animationFiles.value({}); !file.isEmpty()) {
                for (const ClipOutline &one : checkedClips(m_files, m_pack, file)->clips)
                    entity.animations.insert(one.id.section(u'.', -1).toLower(), {one.id});
            }
            const QString id = document->root["controller"].string;
            entity.animations.insert(id.toLower(), {id});
            started << client::NamedEntry{id};
        }
        return Playback::trace(m_files, entity, started,
                               {[this](const QString &id) { return clip(id); },
                                [this](const QString &id) { return controller(id); }},
                               grammar());
    }

    void checkBones() {
        QStringList ids;
        for (const client::Link &link : std::as_const(m_playback.entity.animations))
            ids << link.target.toLower();
        for (const Playback::Play &play : m_playback.plays())
            ids << play.target.toLower();
        ids.removeDuplicates();
        for (const QString &id : std::as_const(ids)) {
            if (const auto one = clip(id); one && !m_trace->bones.isEmpty())
                client::checkBones(*one, m_trace->modelName, m_trace->bones, m_reports);
        }
    }

    void checkUnplayed() {
        static const QStringList states{"idle",   "walk", "run",   "swim", "hover", "fly",
                                        "attack", "roar", "graze", "eat",  "sit",   "hurt"};
        const client::Entity &entity = m_playback.entity;
        // A controller that is dropped, or cannot be seen, has its own report.
        const auto starts = [](const Playback::Running &running) {
            return std::ranges::any_of(running.states, &Playback::State::isReached);
        };
        if (!m_playback.isComplete || !std::ranges::all_of(m_playback.controllers, starts))
            return;
        if (m_playback.direct.isEmpty() && !entity.animations.isEmpty())
            reportNothingPlays();
        for (const auto &[name, link] : entity.animations.asKeyValueRange()) {
            const bool isPlayed = m_playback.reaches(link.target);
            if (name == u"death")
                checkDeath(link, isPlayed);
            if (isPlayed || m_playback.direct.isEmpty())
                continue;
            if (controller(link.target)) {
                m_reports.on(entity.file)
                    .hint(
                        "unplayed-animation", link.pointer,
                        Text::tr("Nothing runs the controller “%1”, so its animations never play.").arg(name))
                    .fix(Text::tr("Run it"), json::Set{animateAt() / "-", json::quoted(name)});
            } else if (states.contains(name) && clip(link.target)) {
                m_reports.on(entity.file)
                    .hint("unplayed-animation", link.pointer,
                          Text::tr("No state plays “%1”. Choose it for one under Animations.").arg(name));
            }
        }
    }

    void reportNothingPlays() {
        QStringList names;
        for (const auto &[name, link] : m_playback.entity.animations.asKeyValueRange()) {
            if (controller(link.target))
                names << name;
        }
        if (names.isEmpty() && m_playback.entity.animations.contains("idle"))
            names << "idle";
        auto entry = m_reports.on(m_playback.entity.file)
                         .warning("nothing-plays", animateAt(),
                                  Text::tr("Nothing starts any of its animations, so the creature never "
                                           "leaves its rest pose."));
        if (!names.isEmpty())
            entry.fix(Text::tr("Play %1").arg(names.join(", ")), json::Set{animateAt(), stringsOf(names)});
    }

    /// The short name alone stops the game from tipping the body over.
    void checkDeath(const client::Link &link, bool isPlayed) {
        constexpr double secondsUntilGone = 1;
        const auto one = clip(link.target);
        if (!isPlayed) {
            auto entry =
                m_reports.on(m_playback.entity.file)
                    .warning("death-never-plays", link.pointer,
                             Text::tr("Nothing plays “death”, but that name stops the body from tipping "
                                      "over, so the creature dies standing."));
            const QByteArray play = objectOf({{"death", "\"query.is_dead\""}});
            if (one)
                entry.fix(Text::tr("Play it on death"), m_playback.direct.isEmpty()
                                                            ? json::Set{animateAt(), arrayOf({play})}
                                                            : json::Set{animateAt() / "-", play});
        } else if (one && one->ending != Animation::Ending::Hold && one->length > 0 &&
                   one->length < secondsUntilGone) {
            const Pointer loop = one->pointer() / "loop";
            m_reports.on(one->file)
                .warning(
                    "must-hold", loop,
                    Text::tr("“death” does not hold its last frame, so after %1 s the body gets up again.")
                        .arg(one->length, 2))
                .fix(Text::tr("Hold the last frame"), json::Set{loop, "\"hold_on_last_frame\""});
        }
    }

    const Snapshot &m_files;
    const Pack &m_pack;
    Resources m_resources;
    std::shared_ptr<const Trace> m_trace;
    Reports m_reports;
    Playback m_playback;
};

/// Something that the species never does, though other species do.
struct Inability {
    ControllerOutline::IsFalse isAbout;
    Text reason;
};

QList<Inability> inabilitiesOf(const Species &species) {
    QList<Inability> all;
    if (species.category() != "flying") {
        all << Inability{[](const molang::Use &use) {
                             return use.name == u"query.is_flying" || use.name == u"query.is_gliding";
                         },
                         Text::tr("%1 is no flyer, so it never plays “%2”.")};
    }
    // Another mod's component may do anything.
    if (species.components().isEmpty() || species.hasForeignBehavior())
        return all;
    const auto action = [](const QString &word) {
        return [word](const molang::Use &use) {
            return use.name == u"query.action" && use.comparedWith == word;
        };
    };
    const Subject &subject = species.subject();
    const bool riderRoars = subject.document->source(subject.document->root["riding"].span).contains("roar");
    if (!species.active("roar_attack") && !riderRoars)
        all << Inability{action("roar"),
                         Text::tr("%1 has no roar attack or roar ability, so it never plays “%2”.")};
    if (!species.active("graze") && !species.active("browse_leaves"))
        all << Inability{action("graze"), Text::tr("%1 neither grazes nor browses, so it never plays “%2”.")};
    return all;
}

/// Only a hint, since several species may share a controller.
void checkAbilities(const Species &species, const ControllerOutline &controller, Reports &reports) {
    const auto byAnyone = controller.statesReached([](const molang::Use &) { return false; });
    for (const auto &[isAbout, reason] : inabilitiesOf(species)) {
        const auto byThis = controller.statesReached(isAbout);
        for (const Node *state : byAnyone) {
            if (std::ranges::binary_search(byThis, state) || controller.animationsOf(*state).isEmpty())
                continue;
            reports.on(controller.file)
                .hint("unreached-state", controller.placeOf(*state),
                      reason.arg(species.subject().creature.id)
                          .arg(controller.animationsOf(*state).first().name));
        }
    }
}

} // namespace

Diagnostics checkAnimations(const Species &species) {
    const Subject &subject = species.subject();
    const Creature &creature = subject.creature;
    const auto verdict = subject.files.remembered<WiringVerdict>(
        creature.pack.key() + creature.id,
        [&](const Snapshot &files) { return AnimationChecker(files, creature).run(); });
    Reports reports(subject.files);
    for (const ControllerOutline &controller : verdict->controllers)
        checkAbilities(species, controller, reports);
    return verdict->problems + reports.finish();
}

} // namespace bestiary::ancient_creature
