#include "app/commands/output.h"
#include "app/commands/posing.h"
#include "core/document/workspace.h"

namespace bestiary {
namespace {

Status run(const Invocation &invocation) {
    const auto opened = openCreature(invocation);
    if (const auto *status = std::get_if<Status>(&opened))
        return *status;
    const auto &subject = std::get<Subject>(opened);
    const auto changes = subject.game().authoring().rename(subject, {invocation.operands[1]});
    if (!changes)
        return refuse(changes.failure().message, Status::InputHasErrors);
    Workspace workspace(subject.files);
    const Status status = carryOut(workspace, subject.creature.pack, *changes);
    if (status == Status::Done)
        complain(
            subject.game().authoring().dialogOptions().renameWarning.arg(subject.creature.id).toString());
    return status;
}

} // namespace

Command renameCommand() {
    return {.name = "rename",
            .operands = "FILE NEW-ID",
            .fewest = 2,
            .most = 2,
            .summary = Text::tr("Renames a creature, its files and whatever refers to it."),
            .run = run};
}

} // namespace bestiary
