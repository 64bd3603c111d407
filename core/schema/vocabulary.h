#pragma once

#include "core/report/report.h"
#include "core/schema/field.h"

namespace bestiary {

/// What a game knows about ids: how they are spelt, and which exist.
class Vocabulary {
public:
    /// An id in a file: a string value, or the key of a map.
    struct Use {
        const Field &field;
        json::Pointer pointer;
        QString text;
        bool isKey = false;
    };

    virtual ~Vocabulary() = default;
    /// The one spelling that all spellings of this id share.
    virtual QString normalised(const Field &field, const QString &text) const = 0;
    /// Ids as an author would write them in `field`.
    virtual QStringList completions(const Field &field) const = 0;
    virtual void check(const Use &use, Report &report) const = 0;
    /// What players call the thing that `id` names, such as "Thunder Punch". Empty if it has no name.
    virtual QString nameOf(const Field & /*field*/, const QString & /*id*/) const { return {}; }
};

} // namespace bestiary
