#include "app/commands/operands.h"
#include "app/commands/output.h"
#include "core/games/links/index.h"
#include "core/operations/save.h"

#include <algorithm>

namespace bestiary {
namespace {

/// As the file's form would set it. A file without one is still read and written as its game has it.
ChangeSet setting(const Subject &file, const json::Pointer &pointer, const QByteArray &value) {
    const Creature &which = file.creature;
    if (!which.pack.game)
        return {{}, {{which.file, json::Set{pointer, value}}}};
    const FileKind *kind = Index(file.files, which.pack).kindOf(which.file);
    if (kind && kind->write && pointer.depth() == 1)
        return {{}, {kind->settingEntry(which.file, pointer, value)}};
    if (const auto values = valuesOf(file))
        return values->assign(pointer, value);
    const FileKind unknown{.dialect = file.game().schema().root().dialect()};
    return {{}, {{which.file, json::Set{pointer, value}, &(kind ? *kind : unknown).root()}}};
}

Status run(const Invocation &invocation) {
    const QString file = pathOf(invocation.operands[0]);
    const auto pointer = json::Pointer::parse(invocation.operands[1]);
    const QByteArray value = invocation.operands[2].toUtf8();
    if (!pointer)
        return refuse(Text::tr("A pointer starts with “/”, as in /physical/width."));
    const auto source = Source::open(file);
    if (!source)
        return refuse(source.failure().message);
    if (!source->contains(file))
        return refuse(Text::tr("%1 is not a JSON file.").arg(fileNameOf(file)));

    // Any JSON file can be edited. Only a creature file is formatted.
    const Opened opened = invocation.open({file}).valueOr({});
    Workspace workspace(opened.files.exists(file) ? opened.files : opened.files.with(*source));
    const auto pack = std::ranges::find_if(opened.packs, [&](const Pack &one) { return one.holds(file); });
    const Subject subject(workspace.snapshot(),
                          creatureIn(workspace.snapshot(), opened.packs, file)
                              .value_or(Creature{pack == opened.packs.end() ? Pack() : *pack, file}));
    if (subject.document->error)
        return refuseBroken(file, *subject.document, opened.packs);
    const ChangeSet changes = setting(subject, *pointer, value);
    const auto applied = workspace.apply(changes);
    const auto saved = applied ? saveAll(workspace, opened.packs) : applied;
    if (!saved)
        return refuse(saved.failure().message);
    tellNotes(changes);
    return Status::Done;
}

} // namespace

Command setCommand() {
    return {.name = "set",
            .operands = "FILE POINTER JSON",
            .fewest = 3,
            .most = 3,
            .summary = Text::tr("Changes one value of a JSON file as the form would, and saves it."),
            .run = run};
}

} // namespace bestiary
