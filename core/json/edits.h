#pragma once

#include "core/base/result.h"
#include "core/json/canonical.h"

#include <variant>

namespace bestiary::json {

/// Gives `pointer` a value, making missing parents. In an array, `-` or the length appends.
struct Set {
    Pointer pointer;
    QByteArray value;
};

/// Adds an element to an array, before the one at `pointer`.
struct Insert {
    Pointer pointer;
    QByteArray value;
};

/// Takes a member or an element away. Comments around it stay.
struct Remove {
    Pointer pointer;
    bool withEmptiedParents = false; ///< Also takes away the objects that this leaves empty.
};

struct RenameKey {
    Pointer pointer;
    QString key;
};

/// Exchanges two values, neither of which holds the other.
struct Swap {
    Pointer first;
    Pointer second;
};

using Edit = std::variant<Set, Insert, Remove, RenameKey, Swap>;

/// The document's text after the smallest change that makes `edit`, in the author's own layout.
/// A `style` puts new keys in schema order.
Result<QByteArray> edited(const Document &document, const Edit &edit, const Style *style = nullptr);

/// The splice that takes a comment away, with its line if it is alone there.
Splice commentRemoval(const Document &document, Span comment);

} // namespace bestiary::json
