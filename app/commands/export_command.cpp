#include "app/commands/output.h"
#include "core/operations/export.h"
#include "core/operations/left_out.h"

namespace bestiary {
namespace {

Status run(const Invocation &invocation) {
    const QString folder = invocation.options.value("output");
    if (folder.isEmpty())
        return refuse(Text::tr("Name the folder to write to with -o."));
    auto opened = invocation.open(invocation.operands);
    if (!opened)
        return refuse(opened.failure().message);

    for (Pack &pack : opened->packs) {
        const QStringList known = pack.game->packSetup().versions();
        for (const QString &version : invocation.options.values("minecraft")) {
            const QString release = version.section(u'.', 0, 1); // 26.1.2 reads the formats of 26.1.
            if (known.isEmpty() || pack.game->packSetup().takesOneVersion())
                return refuse(Text::tr("--minecraft does not apply to packs for %1.").arg(pack.game->name()));
            if (!known.contains(release))
                return refuse(Text::tr("%1 runs on %2, not on %3.")
                                  .arg(pack.game->name())
                                  .arg(known.join(", "))
                                  .arg(version));
            pack.versions << release;
        }
    }
    const auto exported = exportPacks(opened->files, opened->packs, absolutePath(folder));
    if (!exported)
        return refuse(exported.failure().message);
    for (const Diagnostic &error : exported->errors)
        complain(describe(error, opened->packs));
    if (!exported->errors.isEmpty())
        return refuse(Text::tr("Nothing was exported: mend the errors above first."), Status::InputHasErrors);
    for (const Pack &pack : std::as_const(opened->packs)) {
        for (const Text &warning : staleModels(opened->files, pack))
            complain(Text::tr("bestiary: warning: %1").arg(warning));
        const QString prefix = opened->packs.size() > 1 && pack.roots.size() == 1
                                   ? fileNameOf(pack.roots.first()) + u'/'
                                   : QString();
        for (const auto &[path, reason] : leftOutOf(opened->files, pack))
            complain(Text::tr("bestiary: left out %1 (%2)").arg(prefix + path).arg(reason));
    }
    for (const Text &warning : exported->warnings)
        complain(Text::tr("bestiary: warning: %1").arg(warning));
    for (const Exported::File &file : exported->files)
        print(displayPath(file.path, {}));
    return Status::Done;
}

} // namespace

Command exportCommand() {
    return {.name = "export",
            .operands = "PACK… -o DIR",
            .summary = Text::tr("Writes the archives that the game loads."),
            .options = {{{"o", "output"}, Text::tr("The folder to write to."), "DIR"},
                        {{"minecraft"},
                         Text::tr("Export for this version instead of the pack's own. Repeatable."),
                         "VERSION"}},
            .run = run};
}

} // namespace bestiary
