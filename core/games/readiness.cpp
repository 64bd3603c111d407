#include "core/games/readiness.h"

#include "core/games/animator.h"
#include "core/games/game.h"
#include "core/games/voices.h"
#include "core/model/formats/picture_header.h"

#include <algorithm>

namespace bestiary {
namespace {

using Clips = QSet<const Animation *>;

bool isPicture(const Snapshot &files, const QString &file) {
    const auto bytes = files.read(file);
    return bytes && readPictureHeader(*bytes);
}

/// The clips that move a bone in the first seconds of an activity, once the controllers have got there.
Clips clipsPlayed(const AnimationGraph &graph, const Activity &activity) {
    constexpr int frames = 20;
    constexpr double frameRate = 10;
    const auto runner = startIdle(graph);
    hold(*runner, activity, 0.2, 20);
    Clips played;
    for (int frame = 0; frame < frames; ++frame) {
        for (const Moment &moment : runner->step(1 / frameRate, activity).playing) {
            if (!moment.animation->tracks.empty() || !moment.animation->nodeTracks.isEmpty())
                played << &*moment.animation;
        }
    }
    return played;
}

bool followsMovement(const Keyframe &key) {
    static const QStringList queries{"query.is_moving", "query.ground_speed", "query.modified_move_speed",
                                     "query.modified_distance_moved", "query.walk_distance"};
    return std::ranges::any_of(key.pre, [](const molang::Expression &value) {
        return std::ranges::any_of(queries, [&](const QString &query) { return value.mentions(query); });
    });
}

/// One clip may serve for both, as a fish's swimming does, or one whose legs swing with the speed.
bool isOnlyForRest(const Animation *clip) {
    const QStringList words = wordsIn(clip->name.section(u'.', -1));
    const bool staysPut = words.contains("idle") || words.contains("look") || words.contains("setup");
    return staysPut && std::ranges::none_of(clip->tracks, [](const Track &track) {
               return std::ranges::any_of(track.rotation, followsMovement) ||
                      std::ranges::any_of(track.position, followsMovement);
           });
}

/// How it usually gets about; null if it stays where it is.
const StateSetup *travelOf(const AnimationGraph &graph) {
    for (const CreatureState state : {CreatureState::Fly, CreatureState::Walk, CreatureState::Swim}) {
        if (const StateSetup *setup = graph.setup(state); setup && setup->occurs)
            return setup->activity.speed > 0 ? setup : nullptr;
    }
    return nullptr;
}

} // namespace

QString idOf(Need need) {
    static const QStringList ids{"loads",   "drawn",  "animates", "named",
                                 "appears", "listed", "sounds",   "drops"};
    return ids[int(need)];
}

Text labelOf(Need need) {
    static const QList<Text> labels{Text::tr("Loads"),  Text::tr("Drawn"),   Text::tr("Animates"),
                                    Text::tr("Named"),  Text::tr("Appears"), Text::tr("Listed"),
                                    Text::tr("Sounds"), Text::tr("Drops")};
    return labels[int(need)];
}

QList<Need> Readiness::needs() const {
    QList<Need> all;
    for (const auto &[need, test] : m_tests)
        all << need;
    return all;
}

std::optional<Gap> Readiness::gap(const Subject &subject, Need need) const {
    return m_tests.at(need)(subject);
}

std::optional<Gap> modelGap(const Subject &subject, const json::Pointer &field) {
    if (subject.game().appearance().look(subject, {}).figure.model)
        return std::nullopt;
    return Gap{Need::Drawn, Text::tr("It has no model, so it is invisible."), Text::tr("Choose a model"),
               field};
}

std::optional<Gap> skinGap(const Subject &subject, const json::Pointer &field) {
    constexpr qsizetype mostTried = 100;
    const Appearance &appearance = subject.game().appearance();
    const auto lacksSkin = [&](const Preview &preview) {
        return !isPicture(subject.files, appearance.look(subject, preview).textureFiles.value(0));
    };
    const Text task = Text::tr("Choose a skin");
    if (lacksSkin({}))
        return Gap{Need::Drawn, Text::tr("Its skin is missing or cannot be read."), task, field};
    for (const PreviewChoice &choice : appearance.choices(subject)) {
        if (choice.style != PreviewChoice::Style::Menu && choice.style != PreviewChoice::Style::Random)
            continue;
        for (const PreviewChoice::Option &option : choice.options.mid(1, mostTried)) {
            if (lacksSkin({{choice.id, option.id}}))
                return Gap{Need::Drawn,
                           Text::tr("The skin of “%1” is missing or cannot be read.").arg(option.label), task,
                           field};
        }
    }
    return std::nullopt;
}

std::optional<Gap> animationGap(const Subject &subject, const QStringList &clips,
                                ChangeSet (*wiring)(const Subject &)) {
    const auto graph = subject.game().animator()->graph(subject, {});
    const auto gap = [&](const Text &effect) {
        return clips.isEmpty()
                   ? Gap{Need::Animates, effect, Text::tr("Import animations"), {"@model"}}
                   : Gap{Need::Animates, effect, Text::tr("Choose clips"), {"@states"}, wiring(subject)};
    };
    const Clips resting = clipsPlayed(*graph, graph->states.value(0).activity);
    const StateSetup *travel = travelOf(*graph);
    const Clips moving = travel ? clipsPlayed(*graph, travel->activity) : resting;
    if (resting.isEmpty())
        return gap(moving.isEmpty() ? Text::tr("No animation plays, so it is as stiff as a statue.")
                                    : Text::tr("It freezes whenever it stops."));
    if (travel && resting.contains(moving) && std::ranges::all_of(moving, isOnlyForRest))
        return gap(Text::tr("It slides along, with no animation for moving."));
    return std::nullopt;
}

Gap missingName(const json::Pointer &field, const QString &name, const QList<Change> &naming) {
    return {Need::Named, Text::tr("Players see no English name for it."), Text::tr("Name it"), field,
            naming.isEmpty() ? ChangeSet() : ChangeSet{Text::tr("Name it “%1”").arg(name), naming}};
}

Gap missingDrops(const json::Pointer &field) {
    return {Need::Drops, Text::tr("It drops nothing."), Text::tr("Add drops"), field};
}

} // namespace bestiary
