#pragma once

#include "core/games/game.h"

namespace bestiary {

/// One field changed in many creatures at once, as one step.
struct BulkEdit {
    enum class Operation { Set, Add, Multiply };

    struct Row {
        Creature creature;
        QByteArray before;   ///< The effective value's JSON, a default too.
        QByteArray after;    ///< Empty when the creature is left out.
        Diagnostics trouble; ///< The errors and warnings that this brings about, or why it is left out.
    };

    QList<Row> rows;
    ChangeSet changes;
};

/// `operand` is JSON: a number for Add and Multiply. Their results are whole in a whole-number field, and
/// otherwise have one decimal more than the field's step, or three significant digits if that is more.
BulkEdit planBulkEdit(const Snapshot &files, const QList<Creature> &creatures, const json::Pointer &address,
                      BulkEdit::Operation operation, const QByteArray &operand);

/// The step that makes every creature file of a pack canonical.
ChangeSet formattingPack(const Snapshot &files, const Pack &pack);

} // namespace bestiary
