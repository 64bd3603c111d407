#include "app/commands/operands.h"
#include "app/commands/output.h"
#include "core/document/workspace.h"

namespace bestiary {
namespace {

Status run(const Invocation &invocation) {
    const auto opened = openCreature(invocation);
    if (!opened)
        return opened.status();
    const Subject &subject = *opened;
    const auto changes = subject.game().authoring().rename(subject, {invocation.operands[1]});
    if (!changes)
        return refuse(changes.failure().message, Status::InputHasErrors);
    Workspace workspace(subject.files);
    const Status status = carryOut(workspace, subject.creature.pack, *changes);
    if (status == Status::Done)
        complain(subject.game().authoring().dialogOptions().renameWarning.arg(subject.creature.id));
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
