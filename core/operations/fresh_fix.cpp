#include "core/operations/fresh_fix.h"

#include "core/operations/check.h"

namespace bestiary {
namespace {

ChangeSet fixNow(const Snapshot &files, const Creature &creature, const Diagnostic &problem) {
    for (const Diagnostic &now : checkCreature(files, creature)) {
        if (now.file == problem.file && now.pointer == problem.pointer && now.message == problem.message)
            return now.fix;
    }
    return ChangeSet::refused(Text::tr("The file has changed, and this fix no longer applies."));
}

} // namespace

Diagnostics withFreshFixes(Diagnostics problems, const Creature &creature) {
    for (Diagnostic &problem : problems) {
        if (problem.fix.isEmpty())
            continue;
        const Deferred later{
            [creature, problem](const Snapshot &files) { return fixNow(files, creature, problem); }};
        problem.fix.changes = {{problem.file, later}};
    }
    return problems;
}

} // namespace bestiary
