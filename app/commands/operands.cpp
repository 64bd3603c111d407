#include "app/commands/operands.h"

#include "app/commands/output.h"
#include "core/games/registry/registry.h"
#include "core/pack/files.h"

#include <cmath>

namespace bestiary {

QString pathOf(const QString &operand) {
    return spellingOnDisk(absolutePath(operand));
}

OrExit<const Game *> gameCalled(const QString &id) {
    if (const Game *game = findGame(id))
        return game;
    return refuse(Text::tr("No supported game is called “%1”. See --help.").arg(id));
}

OrExit<Subject> openCreature(const Invocation &invocation) {
    const QString file = pathOf(invocation.operands.first());
    const auto opened = invocation.open({file});
    if (!opened)
        return refuse(opened.failure().message);
    const auto creature = creatureIn(opened->files, opened->packs, file);
    if (!creature)
        return refuse(Text::tr("%1 is not a creature file.").arg(fileNameOf(file)));
    Subject subject(opened->files, *creature);
    if (subject.document->error)
        return refuseBroken(file, *subject.document, opened->packs);
    return subject;
}

std::optional<double> numberIn(const QString &text) {
    bool ok = false;
    const double number = text.toDouble(&ok);
    return ok && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace bestiary
