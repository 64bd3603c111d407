#pragma once

#include "core/base/progress.h"

#include <functional>

// Ends slow reading from within, without a Progress being passed through every game and reader. The work is
// left by an exception, so it must change nothing that outlasts it. Nothing unfinished is remembered.
namespace bestiary {

/// Runs `work`, which ends at its next stopIfCancelled() once `progress` is cancelled.
/// Returns whether it got to its end.
bool unlessCancelled(const Progress &progress, const std::function<void()> &work);

/// Runs `work`, which ends where it would have to read a large file or picture that is not remembered yet.
/// Returns whether it got to its end.
bool unlessSlow(const std::function<void()> &work);

/// For loops that can take long. It costs next to nothing.
void stopIfCancelled();

/// Call before reading or unpacking so many bytes. It includes stopIfCancelled().
void stopIfSlow(qint64 bytes);

} // namespace bestiary
