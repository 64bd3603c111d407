#include "app/commands/operands.h"
#include "app/commands/output.h"
#include "core/operations/convert.h"

namespace bestiary {
namespace {

void printFindings(const QList<Finding> &findings) {
    std::optional<Finding::Fidelity> last;
    for (const Finding &finding : findings) {
        if (std::exchange(last, finding.fidelity) != finding.fidelity)
            print(headingOf(finding.fidelity));
        print("  " + Text::tr("%1: %2").arg(finding.topic).arg(finding.detail).toString());
    }
}

Status run(const Invocation &invocation) {
    const QString folder = invocation.options.value("output");
    if (folder.isEmpty() || !invocation.options.isSet("to"))
        return refuse(Text::tr("Name the game with --to, and the folder to write to with -o."));
    const auto target = gameCalled(invocation.options.value("to"));
    if (!target)
        return target.status();
    const auto opened = openCreature(invocation);
    if (!opened)
        return opened.status();
    const Subject &subject = *opened;

    const auto conversion = planConversion(subject, **target, pathOf(folder));
    if (!conversion)
        return refuse(conversion.failure().message);
    for (const Diagnostic &error : conversion->errors)
        complain(describe(error, {subject.creature.pack}));
    if (!conversion->errors.isEmpty())
        return refuse(Text::tr("Nothing was converted: mend the errors above first."),
                      Status::InputHasErrors);
    if (!conversion->conflicts.isEmpty() && !invocation.options.isSet("force")) {
        for (const QString &file : conversion->conflicts)
            complain("  " + displayPath(file, {}));
        return refuse(
            Text::tr("Nothing was converted: the files above were changed by hand, or were not converted "
                     "from this creature. Choose another folder, or replace them with --force."));
    }
    if (const auto written = writeFiles(conversion->files); !written)
        return refuse(written.failure().message);

    printFindings(conversion->findings);
    print(conversion->files.isEmpty() ? Text::tr("No file had to change.") : Text::tr("Written"));
    for (const QString &file : conversion->files.keys())
        print("  " + displayPath(file, {}));
    return Status::Done;
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .operands = "FILE --to GAME -o DIR",
            .most = 1,
            .summary =
                Text::tr("Writes a creature as a pack for another game, and lists what did not carry over."),
            .options =
                {{{"to"}, Text::tr("The game to convert to, named as for --game."), "GAME"},
                 {{"o", "output"}, Text::tr("The pack's folder. A pack that is there is added to."), "DIR"},
                 {{"force"},
                  Text::tr("Also replace files that convert did not write, or that were changed since.")}},
            .run = run};
}

} // namespace bestiary
