#pragma once

#include "core/json/edits.h"

namespace bestiary {

/// The place that an edit is about. Of a swap, the first.
inline json::Pointer targetOf(const json::Edit &edit) {
    return std::visit(
        [](const auto &one) {
            if constexpr (requires { one.pointer; })
                return one.pointer;
            else
                return one.first;
        },
        edit);
}

} // namespace bestiary
