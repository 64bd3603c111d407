#include "core/operations/ready.h"

#include "core/document/apply_changes.h"
#include "core/operations/check.h"

#include <algorithm>

namespace bestiary {
namespace {

bool isWorthOffering(const ChangeSet &fix, const Subject &subject) {
    const Snapshot &files = subject.files;
    const auto replaces = [&](const Change &change) {
        return !std::holds_alternative<json::Edit>(change.action) &&
               !std::holds_alternative<Deferred>(change.action) && files.exists(change.file);
    };
    if (fix.isEmpty() || subject.creature.pack.isLoose || std::ranges::any_of(fix.changes, replaces))
        return false;
    const Contents after = applyChanges(fix, files).valueOr(Contents());
    return std::ranges::any_of(
        after.keys(), [&](const QString &file) { return after[file] != files.read(file).valueOr({}); });
}

Gap loadingGap(const Subject &subject, const Diagnostic &error) {
    return {.effect =
                error.file == subject.creature.file
                    ? Text::tr("The game refuses it, so it does not exist.")
                    : Text::tr("The game refuses %1.").arg(subject.creature.pack.relativePath(error.file)),
            .cause = error};
}

/// An error explains the gap that its file leads to. Any other error means that something does not load.
void addErrors(const Subject &subject, QList<Gap> &gaps) {
    Diagnostics errors = errorsIn(checkCreature(subject.files, subject.creature));
    const auto isOwn = [&](const Diagnostic &error) { return error.file == subject.creature.file; };
    std::stable_partition(errors.begin(), errors.end(), isOwn);
    std::optional<Gap> loading;
    for (const Diagnostic &error : std::as_const(errors)) {
        const Need need =
            isOwn(error) ? Need::Loads : subject.game().readiness()->needServedBy(subject, error.file);
        const auto gap = std::ranges::find(gaps, need, &Gap::need);
        if (gap != gaps.end() && !gap->cause)
            gap->cause = error;
        else if (gap == gaps.end() && !loading)
            loading = loadingGap(subject, error);
    }
    if (loading)
        gaps.prepend(*loading);
}

} // namespace

const Gap *Checklist::gap(Need need) const {
    const auto found = std::ranges::find(gaps, need, &Gap::need);
    return found == gaps.end() ? nullptr : &*found;
}

QList<Gap> Checklist::missing() const {
    QList<Gap> required = gaps;
    required.removeIf([](const Gap &one) { return isOptional(one.need); });
    return required;
}

Checklist checklistOf(const Snapshot &files, const Creature &creature) {
    const Subject subject(files, creature);
    const Readiness &readiness = *subject.game().readiness();
    Checklist list{creature, subject.game().layout().captionOf(files, creature).toString(), {Need::Loads}};
    const bool hasNeeds = !subject.document->error && readiness.isCreature(subject);
    for (const Need need : hasNeeds ? readiness.needs() : QList<Need>()) {
        list.needs << need;
        if (auto gap = readiness.gap(subject, need)) {
            if (!isWorthOffering(gap->fix, subject))
                gap->fix = {};
            list.gaps << *gap;
        }
    }
    addErrors(subject, list.gaps);
    return list;
}

QList<Checklist> unreadyIn(const Snapshot &files, const Pack &pack, const Progress &progress) {
    QList<Checklist> lists;
    for (const Creature &creature : pack.game->layout().creatures(files, pack)) {
        if (progress.cancelled || !files.exists(creature.file))
            continue;
        if (const Checklist list = checklistOf(files, creature); !list.missing().isEmpty())
            lists << list;
    }
    return lists;
}

} // namespace bestiary
