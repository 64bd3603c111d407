#include "core/operations/bulk_edit.h"

#include "core/document/apply_changes.h"
#include "core/operations/overriding.h"
#include "core/operations/save.h"
#include "core/operations/table.h"

#include <algorithm>
#include <cmath>

namespace bestiary {
namespace {

double roundedFor(const Field &field, double value) {
    if (field.type == Field::Type::Int || value == 0)
        return std::round(value);
    const double decimals =
        std::max({1.0, std::ceil(-std::log10(field.step)) + 1, 2 - std::floor(std::log10(std::abs(value)))});
    const double scale = std::pow(10, std::min(decimals, 6.0));
    return std::round(value * scale) / scale;
}

QByteArray newValue(const Effective &old, BulkEdit::Operation operation, const QByteArray &operand) {
    const auto given = json::Document::parse(operand);
    if (operation == BulkEdit::Operation::Set)
        return given.error ? QByteArray() : operand;
    if (!old.field || !old.node().isNumber() || !given.root.isNumber())
        return {};
    const double value = operation == BulkEdit::Operation::Add ? old.node().number + given.root.number
                                                               : old.node().number * given.root.number;
    return std::isfinite(value) ? old.field->spelled(roundedFor(*old.field, value)) : QByteArray();
}

/// The errors and warnings at `address`, and any others that the edit brings.
Diagnostics troubleOf(const Subject &before, const Snapshot &after, const json::Pointer &address) {
    const Rules &rules = before.game().rules();
    Diagnostics trouble = rules.check({after, before.creature});
    trouble.removeIf([](const Diagnostic &problem) { return problem.severity == Severity::Hint; });
    const Diagnostics old = trouble.isEmpty() ? trouble : rules.check(before);
    trouble.removeIf([&](const Diagnostic &problem) {
        return problem.pointer != address &&
               std::ranges::count(old, problem.message, &Diagnostic::message) > 0;
    });
    return trouble;
}

} // namespace

BulkEdit planBulkEdit(const Snapshot &files, const QList<Creature> &creatures, const json::Pointer &column,
                      BulkEdit::Operation operation, const QByteArray &operand,
                      const std::optional<Pack> &into) {
    BulkEdit plan{.changes = {Text::tr("Edit %n creature(s)", nullptr, creatures.size())}};
    const Editable editable = madeEditable(files, creatures, into);
    Contents outcome;
    QList<qsizetype> edited;
    for (qsizetype index = 0; index < creatures.size(); ++index) {
        const Creature &creature = editable.creatures[index];
        const auto values = creature.pack.game->values({editable.files, creature});
        const json::Pointer address = cellAddress(values->subject(), column);
        const Effective old = values->at(address);
        BulkEdit::Row &row = plan.rows.emplaceBack(
            BulkEdit::Row{creatures[index], old.source(), newValue(old, operation, operand)});
        const QList<Change> &copying = editable.first[index];
        // An override that changes nothing would only hide the library's later versions.
        if (!copying.isEmpty() && !row.after.isEmpty() &&
            !json::firstDifference(old.node(), json::Document::parse(row.after).root))
            continue;
        const ChangeSet one = row.after.isEmpty() ? ChangeSet::refused(Text::tr("It has no number here."))
                                                  : values->assign(address, row.after);
        if (const auto contents = applyChanges(one, editable.files)) {
            outcome.insert(*contents);
            plan.changes.changes += copying + one.changes;
            plan.overridden += copying.size();
            edited << index;
        } else {
            row.after.clear();
            row.trouble << aboutFile(creature.file, Severity::Hint, {}, contents.failure().message);
        }
    }

    const Snapshot changed = editable.files.overlaid(outcome);
    for (const qsizetype index : std::as_const(edited)) {
        const Subject before(editable.files, editable.creatures[index]);
        plan.rows[index].trouble = troubleOf(before, changed, cellAddress(before, column));
    }
    return plan;
}

ChangeSet editingField(const Subject &subject, const json::Pointer &column,
                       const std::optional<QByteArray> &value, const std::optional<Pack> &into) {
    const Editable editable = madeEditable(subject.files, {subject.creature}, into);
    const auto values = subject.game().values({editable.files, editable.creatures.first()});
    const json::Pointer address = cellAddress(subject, column);
    ChangeSet result = value ? values->assign(address, *value) : values->reset(address);
    if (!result.changes.isEmpty())
        result.changes = editable.first.first() + result.changes;
    return result;
}

ChangeSet formattingPack(const Snapshot &files, const Pack &pack) {
    ChangeSet result{Text::tr("Format pack")};
    for (const Creature &creature : pack.game->layout().creatures(files, pack))
        result.changes += formatting({files, creature}).changes;
    return result;
}

} // namespace bestiary
