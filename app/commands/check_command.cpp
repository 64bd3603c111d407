#include "app/commands/output.h"
#include "core/operations/check.h"
#include "core/pack/large_results.h"

#include <QJsonArray>
#include <QJsonObject>

namespace bestiary {
namespace {

void printJson(qsizetype creatures, const Diagnostics &diagnostics, const QList<Pack> &packs) {
    QJsonArray list;
    for (const Diagnostic &diagnostic : diagnostics) {
        list << QJsonObject{
            {"file", displayPath(diagnostic.file, packs)},   {"line", diagnostic.position.line},
            {"column", diagnostic.position.column},          {"pointer", diagnostic.pointer.toString()},
            {"severity", severityName(diagnostic.severity)}, {"code", diagnostic.code},
            {"message", diagnostic.message.untranslated()}};
    }
    print(QJsonObject{{"creatures", creatures}, {"diagnostics", list}});
}

Status run(const Invocation &invocation) {
    const auto opened = invocation.open(invocation.operands);
    if (!opened)
        return refuse(opened.failure().message);

    abandon(opened->files);
    setLargeResultLimit(32); // Each model is wanted once, and fresh memory is slower than memory used again.
    const auto isAsked = [&](const Creature &creature) {
        return opened->wasAsked(creature.pack) || opened->wasAsked(creature.file);
    };
    Diagnostics all;
    qsizetype creatures = 0;
    for (const PackStatus &checked : checkPacks(opened->files, opened->packs, isAsked)) {
        creatures += checked.creatures.size();
        for (const CreatureStatus &status : checked.creatures)
            all += status.problems;
        for (const Diagnostic &problem : checked.otherProblems) {
            if (opened->wasAsked(checked.pack) || opened->wasAsked(problem.file))
                all << problem;
        }
    }
    all = tidied(all);

    if (invocation.options.isSet("json")) {
        printJson(creatures, all, opened->packs);
    } else {
        for (const Diagnostic &diagnostic : std::as_const(all))
            print(describe(diagnostic, opened->packs));
        complain(Text::tr("Checked %n creature(s): %1.", nullptr, creatures).arg(tally(all)));
    }
    const Severity failing = invocation.options.isSet("strict") ? Severity::Warning : Severity::Error;
    return worstOf(all) >= failing ? Status::InputHasErrors : Status::Done;
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .operands = "PATH…",
            .summary = Text::tr("Gives the game's verdict on creatures and packs."),
            .options = {{{"json"}, Text::tr("Print JSON.")}, {{"strict"}, Text::tr("Fail on warnings too.")}},
            .run = run};
}

} // namespace bestiary
