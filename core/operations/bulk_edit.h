#pragma once

#include "core/games/game.h"

namespace bestiary {

/// One field changed in many creatures at once, as one step.
struct BulkEdit {
    enum class Operation { Set, Add, Multiply };

    struct Row {
        Creature creature;   ///< As it was asked for, also where its override is what changes.
        QByteArray before;   ///< The effective value's JSON, a default too.
        QByteArray after;    ///< Empty when the creature is left out.
        Diagnostics trouble; ///< The errors and warnings that this brings about, or why it is left out.
    };

    QList<Row> rows;
    ChangeSet changes;
    qsizetype overridden = 0; ///< How many read-only creatures the step overrides.
};

/// `operand` is JSON: a number for Add and Multiply. Their results are whole in a whole-number field, and
/// otherwise have one decimal more than the field's step, or three significant digits if that is more.
///
/// A read-only creature whose value changes is overridden in the pack `into`, within the same step.
BulkEdit planBulkEdit(const Snapshot &files, const QList<Creature> &creatures, const json::Pointer &column,
                      BulkEdit::Operation operation, const QByteArray &operand,
                      const std::optional<Pack> &into = {});

/// Sets one field of one creature, likewise. Without a value, the field goes back to its default.
ChangeSet editingField(const Subject &subject, const json::Pointer &column,
                       const std::optional<QByteArray> &value, const std::optional<Pack> &into);

/// The step that makes every creature file of a pack canonical.
ChangeSet formattingPack(const Snapshot &files, const Pack &pack);

} // namespace bestiary
