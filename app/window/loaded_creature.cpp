#include "app/window/loaded_creature.h"

#include "core/games/animator.h"
#include "core/games/body.h"
#include "core/games/origin.h"
#include "core/model/fitting/measure.h"
#include "core/operations/advice.h"
#include "widgets/viewport/bars/choice_controls.h"

#include <QFileInfo>

namespace bestiary {
namespace {

void putStandIn(LoadedCreature &loaded, const Result<Figure> &standIn) {
    BuiltScene &built = loaded.built;
    const auto inPlaceOf = [&](const Figure &own) {
        Figure figure = standIn.valueOr({});
        figure.placement = own.placement * figure.placement;
        return figure;
    };
    built.scene.mainActor().figure = inPlaceOf(built.scene.mainActor().figure);
    built.whyNoModel = standIn ? Text() : standIn.failure().message;
    built.textureProblem = standIn ? standIn->model->warnings.value(0) : Text();
    // The Problems list speaks of the pack's own model.
    const Figure adult = inPlaceOf(loaded.subject.game().appearance().look(loaded.subject, {}).figure);
    loaded.standInAdvice = adviceFromModel(loaded.subject, adult, {}).value(0).message;
}

void findOrigin(LoadedCreature &loaded) {
    const QStringList &roots = loaded.subject.creature.pack.roots;
    loaded.origin = loaded.subject.game().authoring().originOf(loaded.subject);
    if (!loaded.origin || !mayFollow(roots, loaded.origin->file))
        return;
    if (!QFileInfo::exists(loaded.origin->file)) {
        loaded.origin.reset();
        return;
    }
    const ModelSource source = sourceOf(roots, loaded.origin->file);
    loaded.originFiles = {source.model, source.texture, source.animations};
    loaded.originFiles.removeAll(QString());
}

} // namespace

LoadedCreature LoadedCreature::of(const Request &request) {
    const Subject &subject = request.subject;
    const Game &game = subject.game();
    LoadedCreature loaded{subject, game.appearance().choices(subject)};
    const Preview preview = offeredOf(request.wanted, loaded.choices);
    loaded.built = buildScene(subject, preview);
    loaded.built.scene.mainActor().id = subject.creature.file;
    if (request.standIn) // The pack's wiring knows nothing of its clips.
        putStandIn(loaded, *request.standIn);
    else if (const Animator *animator = game.animator())
        loaded.graph = animator->graph(subject, preview);

    const Figure &figure = loaded.built.scene.mainActor().figure;
    loaded.size = measure(figure).bounds.size();
    if (request.proposesFit)
        loaded.fit = fitOf(figure, request.headBone);
    if (const auto shape = loaded.fit ? game.body().shape(subject, preview) : std::nullopt;
        shape && shape->seatIsTopOfBox)
        loaded.fitToBack = bestiary::fitToBack(*loaded.fit, figure);
    findOrigin(loaded);
    return loaded;
}

} // namespace bestiary
