#include "core/pack/memo.h"

#include "core/pack/files.h"

#include <algorithm>

namespace bestiary {

std::shared_ptr<const Memo::Entry> Memo::find(const QString &key) const {
    const QMutexLocker lock(&m_mutex);
    return m_entries.value(key);
}

std::shared_ptr<const Memo::Entry> Memo::insert(const QString &key, Entry entry) {
    const QMutexLocker lock(&m_mutex);
    auto &slot = m_entries[key];
    if (!slot)
        slot = std::make_shared<const Entry>(std::move(entry));
    return slot;
}

std::shared_ptr<Memo> Memo::surviving(const QStringList &changed,
                                      const QStringList &appearedOrVanished) const {
    auto next = std::make_shared<Memo>();
    constexpr qsizetype quickerToStartOver = 200;
    if (changed.size() > quickerToStartOver)
        return next;
    {
        const QMutexLocker lock(&m_mutex);
        next->m_entries = m_entries;
    }

    const auto sawAChange = [&](const Reads &reads) {
        const auto wasRead = [&](const QString &path) { return reads.contents.contains(path); };
        const auto wasListed = [&](const QString &path) {
            return std::ranges::any_of(reads.names,
                                       [&](const QString &name) { return isWithin(path, name); });
        };
        return std::ranges::any_of(changed, wasRead) || std::ranges::any_of(appearedOrVanished, wasListed);
    };
    // Each round drops the results that used those of the round before.
    QSet<QString> dropped;
    for (qsizetype before = -1; dropped.size() > before;) {
        const bool firstRound = std::exchange(before, dropped.size()) < 0;
        const auto wasDropped = [&](const QString &key) { return dropped.contains(key); };
        next->m_entries.removeIf([&](const decltype(m_entries)::iterator &entry) {
            const Reads &reads = entry.value()->reads;
            const bool stale =
                firstRound ? sawAChange(reads) : std::ranges::any_of(reads.results, wasDropped);
            if (stale)
                dropped.insert(entry.key());
            return stale;
        });
    }
    return next;
}

} // namespace bestiary
