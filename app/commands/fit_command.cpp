#include "app/commands/operands.h"
#include "app/commands/output.h"
#include "core/document/workspace.h"
#include "core/operations/advice.h"
#include "core/operations/build_scene.h"

namespace bestiary {
namespace {

Status run(const Invocation &invocation) {
    const auto opened = openCreature(invocation);
    if (!opened)
        return opened.status();
    const Subject &subject = *opened;
    const BuiltScene built = buildScene(subject, {}, Textures::Skip);
    const Figure &figure = built.scene.mainActor().figure;
    const QString head = invocation.options.value("head");
    const auto isHead = [&](const Bone &bone) { return bone.name.compare(head, Qt::CaseInsensitive) == 0; };
    if (figure.model && !head.isEmpty() && std::ranges::none_of(figure.model->bones, isHead))
        return refuse(Text::tr("The model has no bone “%1”.").arg(head));
    auto fit = fitOf(figure, head);
    if (!fit)
        return refuse(Text::tr("There is no model to fit. %1").arg(built.whyNoModel), Status::InputHasErrors);
    if (invocation.options.isSet("back"))
        fit = fitToBack(*fit, figure);
    if (!fit)
        return refuse(Text::tr("No part of the model is where a rider would sit."), Status::InputHasErrors);

    const ChangeSet changes = fitting(subject, {}, *fit);
    if (invocation.options.isSet("write")) {
        Workspace workspace(subject.files);
        if (const Status status = carryOut(workspace, subject.creature.pack, changes, Listing::Nothing);
            status != Status::Done)
            return status;
    }
    // As they go into the file, in its own units. Each line is the two last operands of `set`.
    for (const Change &change : changes.changes) {
        if (const auto *set = std::get_if<json::Set>(std::get_if<json::Edit>(&change.action)))
            print(set->pointer.toString() + u' ' + QString::fromUtf8(set->value));
    }
    return Status::Done;
}

} // namespace

Command fitCommand() {
    return {.name = "fit",
            .operands = "FILE",
            .most = 1,
            .summary = Text::tr("Proposes a hitbox and an eye height that suit a creature's model."),
            .options = {{{"write"}, Text::tr("Save them in the file.")},
                        {{"head"}, Text::tr("Take this bone as the head."), "BONE"},
                        {{"back"}, Text::tr("End the hitbox at the height of the back, for a rider.")}},
            .run = run};
}

} // namespace bestiary
