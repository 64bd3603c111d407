#pragma once

#include "core/schema/vocabulary.h"

namespace bestiary {

struct CheckOptions {
    Severity refusal = Severity::Error; ///< Of what does not fit the schema.
    json::Pointer at;                   ///< The value that `root` describes.
    /// Converts as Gson does: numbers and booleans may be in quotes, any scalar serves as text, and a whole
    /// number must be exactly that.
    bool coerces = false;
};

/// Checks the report's document against `root`: types, ranges, choices, ids, required and unknown keys.
/// A null member counts as absent. These traits of a field bear on it:
///
/// - `open`: an object's unknown keys are not reported
/// - `anyCase`: a choice may be written in any case
/// - `advisory`: the game loads a value outside the range or the choices, so that is only a warning
/// - `unchecked`: the game's rules judge the value themselves
void checkAgainstSchema(const Field &root, const Vocabulary &vocabulary, Report &report,
                        const CheckOptions &options = {});

} // namespace bestiary
