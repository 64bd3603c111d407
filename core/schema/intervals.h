#pragma once

#include "core/schema/field.h"

// Whole numbers that are written as text, for fields whose editor is "timeline" or "range-bar".
namespace bestiary {

struct Interval {
    int first = 0;
    int last = 0; ///< Inclusive.

    bool isEmpty() const { return first > last; }
    /// Such as `0-7`, or `7` for one number.
    QString toString() const;
    bool operator==(const Interval &other) const = default;
};

/// The first whole number in `text`, up to a second that follows it directly after a hyphen.
std::optional<Interval> rangeIn(const QString &text);

/// A set of ticks: names, ticks and ranges of them, between commas.
///
/// Its field's `item` describes one tick, and its `fields` are the names, each with its ticks as its default.
struct Timeline {
    QList<Interval> intervals; ///< Within the field's bounds, in order, and apart.
    QStringList dropped;       ///< The tokens that stand for no tick.

    static Timeline read(const Field &field, const QString &text);

    bool contains(int tick) const;
    /// With the ticks of `change` taken in or left out.
    [[nodiscard]] Timeline with(Interval change, bool included) const;
    QString toString() const;
};

/// A value as one text: a string, the spelling of any other single value, or either alone in a list.
std::optional<QString> scalarText(const json::Document &document, const json::Node &value);

} // namespace bestiary
