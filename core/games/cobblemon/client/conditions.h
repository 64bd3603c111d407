#pragma once

#include "core/json/document.h"
#include "core/model/molang/molang.h"

#include <QSet>

// The Molang tests of resolvers and posers, and what they can ask.
namespace bestiary::cobblemon {

/// Compiles as leniently as the mod does. What it takes and cannot be run here gives 0.
Result<molang::Expression> compileMolang(const QString &source);

struct Condition {
    QString text; ///< Empty when there is none, and then it holds.
    json::Pointer at;
    molang::Expression expression{1};

    /// Of a string, a number or a flag. One that does not compile never holds.
    static Condition read(const json::Node &value, const json::Pointer &at = {});

    bool holds(const molang::Context &context) const { return expression.evaluate(context).isTrue(); }
    /// Those in its `q.has_aspect()`.
    QSet<QString> aspects() const;
    /// Whether it asks about anything else.
    bool asksMoreThanAspects() const;
};

molang::Context contextOf(const QSet<QString> &aspects);

} // namespace bestiary::cobblemon
