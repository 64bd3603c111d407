#pragma once

#include "core/base/text.h"

#include <QStringList>

namespace bestiary {

/// The candidate that `word` is a slip of the fingers away from, or nothing.
/// The allowance grows with the part after any `namespace:`, which most candidates share.
QString nearestSpelling(const QString &word, const QStringList &candidates);

/// As nearestSpelling(), or else a candidate that shares a word with it: `speed` for `movement_speed`.
/// Only for short lists, where a loose match is still likely to be meant.
QString likeliestMeaning(const QString &word, const QStringList &candidates);

/// `message`, followed by the question when there is a suggestion.
Text withSuggestion(const Text &message, const QString &suggestion);

} // namespace bestiary
