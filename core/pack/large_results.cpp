#include "core/pack/large_results.h"

#include "core/base/limits.h"

#include <QThread>

#include <algorithm>
#include <limits>

namespace bestiary {
namespace {

/// Room for the largest texture beside its model and clips.
constexpr qint64 mostBytes = 384 * limits::mebibyte;

struct Kept {
    struct Entry {
        std::shared_ptr<const void> result;
        qint64 bytes = 0;
        Qt::HANDLE user = QThread::currentThreadId();
    };

    QMutex mutex;
    QList<Entry> entries; ///< The most recently used is last.
    qint64 bytes = 0;
    qsizetype limit = std::numeric_limits<qsizetype>::max();
};

Kept &kept() {
    static Kept &instance = *new Kept; // Never destroyed: freeing it all would only slow the exit.
    return instance;
}

} // namespace

void setLargeResultLimit(qsizetype count) {
    const QMutexLocker lock(&kept().mutex);
    kept().limit = count;
}

void keepAwhile(const std::shared_ptr<const void> &result, qint64 bytes) {
    Kept &all = kept();
    QList<Kept::Entry> dropped; // Freed after the lock, which other workers are waiting for.
    const QMutexLocker lock(&all.mutex);
    const auto known = std::find_if(all.entries.crbegin(), all.entries.crend(),
                                    [&](const Kept::Entry &entry) { return entry.result == result; });
    if (known != all.entries.crend())
        all.bytes -= all.entries.takeAt(all.entries.crend() - known - 1).bytes;
    all.entries.append({result, bytes});
    all.bytes += bytes;
    while (all.entries.size() > all.limit || (all.entries.size() > 1 && all.bytes > mostBytes)) {
        // Freeing what another worker has made would hold up its heap, so an old one of our own goes first.
        const auto older = all.entries.cbegin() + all.entries.size() / 2;
        const auto own =
            std::ranges::find(all.entries.cbegin(), older, QThread::currentThreadId(), &Kept::Entry::user);
        all.bytes -=
            dropped.emplaceBack(all.entries.takeAt(own == older ? 0 : own - all.entries.cbegin())).bytes;
    }
}

} // namespace bestiary
