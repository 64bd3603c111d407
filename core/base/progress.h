#pragma once

#include "core/base/result.h"

#include <atomic>

namespace bestiary {

/// Shared between slow work and whoever waits for it on another thread.
struct Progress {
    std::atomic<int> done = 0;
    std::atomic<int> total = 0; ///< 0 while unknown.
    std::atomic<bool> cancelled = false;

    static Failure cancellation() { return {Text::tr("Cancelled.")}; }
};

} // namespace bestiary
