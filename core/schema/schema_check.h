#pragma once

#include "core/schema/vocabulary.h"

namespace bestiary {

/// Checks the report's document against `root`: types, ranges, choices, ids, required and unknown keys.
/// A null member counts as absent.
void checkAgainstSchema(const Field &root, const Vocabulary &vocabulary, Report &report);

} // namespace bestiary
