#include "core/base/interruption.h"

#include "core/base/limits.h"

#include <QScopedValueRollback>

#include <exception>

namespace bestiary {
namespace {

/// A model of this size takes about one frame to read.
constexpr qint64 mostQuickBytes = limits::mebibyte;

struct Cancelled : std::exception {};
struct TooSlow : std::exception {};

thread_local const Progress *watched = nullptr;
thread_local bool mustBeQuick = false;

template <typename Interruption>
bool runsToItsEnd(const std::function<void()> &work) {
    try {
        work();
        return true;
    } catch (const Interruption &) {
        return false;
    }
}

} // namespace

bool unlessCancelled(const Progress &progress, const std::function<void()> &work) {
    const QScopedValueRollback watching(watched, &progress);
    return !progress.cancelled && runsToItsEnd<Cancelled>(work);
}

bool unlessSlow(const std::function<void()> &work) {
    const QScopedValueRollback hurrying(mustBeQuick, true);
    return runsToItsEnd<TooSlow>(work);
}

void stopIfCancelled() {
    if (watched && watched->cancelled.load(std::memory_order_relaxed))
        throw Cancelled();
}

void stopIfSlow(qint64 bytes) {
    stopIfCancelled();
    if (mustBeQuick && bytes > mostQuickBytes)
        throw TooSlow();
}

} // namespace bestiary
