#include "app/commands/posing.h"

#include "app/commands/output.h"
#include "core/games/animator.h"
#include "core/games/body.h"
#include "core/games/events.h"
#include "core/games/menu_frame.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace bestiary {
namespace {

Status refuseInput(const Failure &failure) {
    return refuse(failure.message, Status::InputHasErrors);
}

bool offersVariant(const Subject &subject, const QString &variant) {
    for (const PreviewChoice &choice : subject.game().appearance().choices(subject)) {
        if (choice.id == "variant")
            return std::ranges::count(choice.options, variant, &PreviewChoice::Option::id) > 0;
    }
    return variant == "default" || subject.document->text.contains(json::quoted(variant));
}

/// Runs the creature's own wiring, from idle, for `seconds` of the state called `name`.
OrExit<AnimationFrame> playState(const Subject &subject, const Preview &preview, const QString &name,
                                 double seconds) {
    const Animator *animator = subject.game().animator();
    if (!animator)
        return refuse(Text::tr("--state cannot yet run the animations of %1. Use --animation.")
                          .arg(subject.game().name()));
    const auto graph = animator->graph(subject, preview);
    const std::optional<CreatureState> state = creatureStateNamed(name);
    const StateSetup *setup = state ? graph->setup(*state) : nullptr;
    if (!setup) {
        QStringList names;
        for (const StateSetup &known : graph->states)
            names << idOf(known.activity.state);
        return refuse(Text::tr("There is no state “%1”. There is: %2").arg(name).arg(names.join(", ")));
    }
    if (!setup->occurs)
        remark(Text::tr("This creature is not usually in the state “%1”.").arg(name));
    for (const Text &fault : graph->faults)
        remark(fault);
    return hold(*startIdle(*graph), setup->activity, seconds);
}

/// The creature as a baby or an adult, or else as the events of `--event` leave it.
OrExit<Preview> previewOf(const Invocation &invocation, const Subject &subject) {
    const QStringList fired = invocation.options.values("event");
    if (fired.isEmpty())
        return Preview{{"age", invocation.options.isSet("baby") ? "baby" : "adult"}};
    const Events *events = subject.game().events();
    if (!events)
        return refuse(Text::tr("The creatures of %1 have no events.").arg(subject.game().name()));
    if (invocation.options.isSet("baby"))
        return refuse(Text::tr("With --event, the events decide whether it is a baby, so leave out --baby."));
    QStringList known;
    for (const EventGraph::Event &event : events->graph(subject).events) {
        if (!event.isMissing)
            known << event.name;
    }
    for (const QString &event : fired) {
        if (!known.contains(event) && !events->isBeginning(event))
            return refuse(Text::tr("There is no event “%1”. There is: %2")
                              .arg(event)
                              .arg(known.isEmpty() ? Text::tr("none") : Text::verbatim(known.join(", "))));
    }
    return events->withFired(events->bare(), fired);
}

OrExit<Posed> creatureScene(const Invocation &invocation, Textures textures, const QString &texture,
                            const QString &variant, double time) {
    const auto opened = openCreature(invocation);
    if (!opened)
        return opened.status();
    const Subject &subject = *opened;
    const auto previewed = previewOf(invocation, subject);
    if (!previewed)
        return previewed.status();
    Preview preview = *previewed;
    if (!variant.isEmpty()) {
        if (!offersVariant(subject, variant))
            return refuse(Text::tr("The creature has no variant “%1”.").arg(variant));
        preview.insert("variant", variant);
    }
    BuiltScene built = buildScene(subject, preview, textures);
    if (built.modelIsBroken || (texture.isEmpty() && !built.textureProblem.isEmpty()))
        return refuseInput({built.modelIsBroken ? built.whyNoModel : built.textureProblem});

    if (!built.scene.mainActor().hitbox)
        complain(Text::tr("bestiary: warning: the hitbox has no valid size; `check` says why."));

    Figure &figure = built.scene.mainActor().figure;
    if (!texture.isEmpty()) {
        const auto image = readTexture(absolutePath(texture), readFile);
        if (!image)
            return refuseInput(image.failure());
        figure.layers.resize(1);
        figure.layers.first().texture = *image;
        figure.layers.first().flipbook = {};
    }
    if (invocation.options.isSet("animations")) {
        const auto clips = readAnimations(absolutePath(invocation.options.value("animations")), readFile);
        if (!clips)
            return refuseInput(clips.failure());
        figure.clips = *clips;
    }
    built.scene.handles.clear();
    Posed posed{built.scene, subject};
    if (const Events *events = subject.game().events())
        posed.groups = events->outcome(subject, preview).groups;
    if (!invocation.options.isSet("state"))
        return posed;
    const auto played = playState(subject, preview, invocation.options.value("state"), time);
    if (!played)
        return played.status();
    posed.scene.mainActor().pose = played->pose;
    posed.playing = played->clipNames();
    return posed;
}

OrExit<Posed> sceneOf(const Invocation &invocation, Textures textures, const QString &texture,
                      const QString &variant, double time) {
    const QString file = invocation.operands.first();
    const QString animations = invocation.options.value("animations");
    for (const QString &path : {file, texture, animations}) {
        if (!path.isEmpty() && !QFileInfo(path).isFile())
            return refuse(Text::tr("There is no file %1.").arg(path));
    }
    if (!holdsModel(file))
        return creatureScene(invocation, textures, texture, variant, time);
    if (invocation.options.isSet("state"))
        return refuse(Text::tr("--state needs a creature file, since a model alone has no states."));
    if (invocation.options.isSet("event"))
        return refuse(Text::tr("--event needs a creature file, since a model alone has no events."));
    const auto model = loadModelFile(file, {invocation.options.value("geometry"), texture, animations});
    if (!model)
        return refuseInput(model.failure());
    for (const Text &warning : model->figure.model->warnings)
        remark(warning);
    return Posed{{.actors = {Actor{model->figure}}}};
}

} // namespace

QList<Command::Option> posingOptions() {
    return {
        {{"geometry"}, Text::tr("Which geometry of a model file that has several."), "ID"},
        {{"animations"}, Text::tr("Take animations from this file."), "FILE"},
        {{"animation"}, Text::tr("Pose the model with this animation, by its full name."), "NAME"},
        {{"state"}, Text::tr("Pose a creature as its game would in this state, such as walk."), "STATE"},
        {{"event"}, Text::tr("Start with no group active, and fire this event. May be repeated."), "NAME"},
        {{"time"}, Text::tr("Seconds into the animation, or into the state (0.3)."), "S"},
        {{"baby"}, Text::tr("Take the creature as a baby.")}};
}

QMap<QString, MenuPicture> menuPicturesOf(const Posed &posed) {
    QMap<QString, MenuPicture> pictures;
    if (!posed.creature)
        return pictures;
    for (const MenuFrame *frame : posed.creature->game().body().menuFrames()) {
        if (!frame->id().isEmpty())
            pictures.insert(frame->id(), frame->picture(*posed.creature, {}, posed.scene.mainActor().figure));
    }
    return pictures;
}

OrExit<Posed> pose(const Invocation &invocation, Textures textures, const QString &texture,
                   const QString &variant) {
    const bool hasState = invocation.options.isSet("state");
    if (hasState && (invocation.options.isSet("animation") || invocation.options.isSet("animations")))
        return refuse(
            Text::tr("--state plays the pack's own clips, so leave out --animation and --animations."));
    const auto time = invocation.options.isSet("time") ? numberIn(invocation.options.value("time"))
                      : hasState                       ? 0.3
                                                       : 0;
    if (!time || *time < 0)
        return refuse(Text::tr("--time takes a number of seconds, from 0 up."));
    constexpr double longestState = 3600;
    if (hasState && *time > longestState)
        return refuse(Text::tr("With --state, --time takes at most %1 seconds.").arg(longestState));
    const auto scene = sceneOf(invocation, textures, texture, variant, *time);
    if (!scene)
        return scene.status();
    Posed posed = *scene;
    if (!invocation.options.isSet("animation"))
        return posed;

    const QString name = invocation.options.value("animation");
    QStringList names;
    Moment moment;
    for (const Clip &clip : std::as_const(posed.scene.mainActor().figure.clips)) {
        names << clip.animation->name;
        if (clip.animation->name == name || clip.name == name)
            moment = {clip.animation, *time};
    }
    if (!moment.animation)
        return refuse(Text::tr("There is no animation “%1”. There is: %2")
                          .arg(name)
                          .arg(names.isEmpty() ? Text::tr("none") : Text::verbatim(names.join(", "))));
    for (const Text &warning : moment.animation->warnings)
        remark(warning);
    posed.scene.mainActor().pose = moment;
    return posed;
}

} // namespace bestiary
