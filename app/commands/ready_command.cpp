#include "app/commands/output.h"
#include "core/operations/ready.h"
#include "core/operations/save.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace bestiary {
namespace {

/// Closes every gap that needs nothing from the author, saves all at once, and returns a line for each step.
Result<QStringList> closeGaps(Workspace &workspace, const QList<Creature> &creatures,
                              const QList<Pack> &packs) {
    QStringList done;
    for (const Creature &creature : creatures) {
        if (!workspace.snapshot().isWritable(creature.file))
            return Failure{Text::tr("%1 is read-only.").arg(displayPath(creature.file, packs))};
        Checklist list = checklistOf(workspace.snapshot(), creature);
        for (const Need need : QList<Need>(list.needs)) {
            const Gap *gap = list.gap(need);
            if (!gap || gap->fix.isEmpty())
                continue;
            if (const auto applied = workspace.apply(gap->fix); !applied)
                return applied.failure();
            done << Text::tr("%1: %2 Fixed: %3 [%4]")
                        .arg(creature.id)
                        .arg(gap->effect)
                        .arg(gap->fix.label)
                        .arg(idOf(need))
                        .toString();
            list = checklistOf(workspace.snapshot(), creature);
        }
    }
    for (const QString &file : workspace.modifiedFiles())
        done << displayPath(file, packs);
    if (const auto saved = saveAll(workspace, packs); !saved)
        return saved.failure();
    return done;
}

QJsonObject toJson(const Checklist &list, const QList<Pack> &packs) {
    QJsonArray missing;
    QJsonArray optional;
    for (const Gap &gap : list.gaps)
        (isOptional(gap.need) ? optional : missing) << idOf(gap.need);
    return {{"id", list.creature.id},
            {"file", displayPath(list.creature.file, packs)},
            {"missing", missing},
            {"optional", optional}};
}

void printText(const Checklist &list, const QList<Pack> &packs) {
    const Text verdict = list.missing().isEmpty() ? Text::tr("%1: ready") : Text::tr("%1: not ready");
    print(verdict.arg(list.creature.id));
    for (const Gap &gap : list.gaps) {
        const Text line = isOptional(gap.need) ? Text::tr("optional: %1 [%2]") : Text::tr("missing: %1 [%2]");
        print("  " + line.arg(gap.effect).arg(idOf(gap.need)).toString());
        if (gap.cause)
            print("    " + describe(*gap.cause, packs));
        if (!gap.fix.isEmpty())
            print("    --fix: " + gap.fix.label.toString());
        else if (!gap.cause && !isOptional(gap.need))
            print("    " + gap.task.toString() + ": " + gap.field.toString());
    }
}

Status run(const Invocation &invocation) {
    const auto opened = invocation.open(invocation.operands);
    if (!opened)
        return refuse(opened.failure().message);
    for (const Pack &pack : opened->packs) {
        if (!pack.game->readiness())
            return refuse(Text::tr("There is no checklist for %1 yet. “bestiary check” finds its mistakes.")
                              .arg(pack.game->name()));
    }
    const bool asJson = invocation.options.isSet("json");
    QList<Creature> creatures = opened->askedCreatures();
    creatures.removeIf([&](const Creature &creature) {
        const Subject subject(opened->files, creature);
        return !subject.document->error && !subject.game().readiness()->isCreature(subject);
    });
    Workspace workspace(opened->files);
    if (invocation.options.isSet("fix")) {
        const auto done = closeGaps(workspace, creatures, opened->packs);
        if (!done)
            return refuse(done.failure().message);
        for (const QString &line : *done)
            asJson ? complain(line) : print(line);
    }

    QJsonArray all;
    qsizetype ready = 0;
    for (const Creature &creature : creatures) {
        const Checklist list = checklistOf(workspace.snapshot(), creature);
        ready += list.missing().isEmpty() ? 1 : 0;
        if (asJson)
            all << toJson(list, opened->packs);
        else
            printText(list, opened->packs);
    }
    if (asJson)
        print(QJsonObject{{"creatures", all}});
    else
        complain(Text::tr("Ready: %1 of %2.").arg(ready).arg(creatures.size()));
    return ready == creatures.size() ? Status::Done : Status::InputHasErrors;
}

} // namespace

Command readyCommand() {
    return {.name = "ready",
            .operands = "PATH…",
            .summary = Text::tr("Says what each creature still lacks."),
            .options = {{{"json"}, Text::tr("Print JSON.")},
                        {{"fix"}, Text::tr("First add what New creature would have written.")}},
            .run = run};
}

} // namespace bestiary
