#include "app/commands/playing.h"

#include "app/commands/output.h"
#include "core/operations/trial/cast.h"

#include <QFileInfo>

namespace bestiary {
namespace {

OrExit<Subject> contestantIn(const Opened &opened, const QString &file) {
    const auto creature = creatureIn(opened.files, opened.packs + opened.libraries, file);
    if (!creature)
        return refuse(Text::tr("%1 is not a creature file.").arg(fileNameOf(file)));
    if (!creature->pack.game->play())
        return refuse(Text::tr("%1 is a creature of %2, whose rules of play Bestiary does not know.")
                          .arg(fileNameOf(file))
                          .arg(creature->pack.game->name()));
    Subject subject(opened.files, *creature);
    const Diagnostics errors = loadErrorsOf(subject);
    for (const Diagnostic &error : errors)
        complain(describe(error, opened.packs));
    if (!errors.isEmpty())
        return refuse(Text::tr("The game would not load %1.").arg(fileNameOf(file)), Status::InputHasErrors);
    return subject;
}

} // namespace

OrExit<Contestants> openContestants(const Invocation &invocation) {
    QStringList files;
    for (const QString &operand : invocation.operands) {
        if (QFileInfo(operand).isDir())
            return refuse(Text::tr("%1 is a folder. Name a creature's file.").arg(operand));
        files << pathOf(operand);
    }
    QStringList distinct = files;
    distinct.removeDuplicates();
    const auto opened = invocation.open(distinct);
    if (!opened)
        return refuse(opened.failure().message);
    QList<Subject> found;
    for (const QString &file : std::as_const(distinct)) {
        const auto subject = contestantIn(*opened, file);
        if (!subject)
            return subject.status();
        found << *subject;
        if (&found.last().game() != &found.first().game())
            return refuse(Text::tr("The creatures must all be of one game."));
    }
    Contestants contestants{*opened};
    for (const QString &file : std::as_const(files))
        contestants.subjects << found[distinct.indexOf(file)];
    return contestants;
}

double tidyNumber(double value) {
    return rounded(value, 4);
}

} // namespace bestiary
