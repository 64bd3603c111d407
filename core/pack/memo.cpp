#include "core/pack/memo.h"

#include "core/pack/files.h"

#include <algorithm>

namespace bestiary {
namespace {

/// Whether `names` has `path` or a folder above it.
bool covers(const QSet<QString> &names, QString path) {
    while (!names.isEmpty() && !path.isEmpty() && !names.contains(path))
        path.truncate(std::max<qsizetype>(0, path.lastIndexOf(u'/')));
    return !names.isEmpty() && !path.isEmpty();
}

bool touches(const Reads &reads, const QString &place) {
    const auto liesThere = [&](const QString &path) { return isWithin(path, place); };
    return std::ranges::any_of(reads.contents, liesThere) || std::ranges::any_of(reads.names, liesThere) ||
           covers(reads.names, place);
}

} // namespace

std::shared_ptr<const Memo::Entry> Memo::lookUp(const QString &key) const {
    const auto recent = m_recent.constFind(key);
    return recent == m_recent.cend() ? m_settled->entries.value(key) : *recent;
}

std::shared_ptr<const Memo::Entry> Memo::find(const QString &key) const {
    const QMutexLocker lock(&m_mutex);
    return lookUp(key);
}

std::shared_ptr<const Memo::Entry> Memo::insert(const QString &key, Entry entry) {
    const QMutexLocker lock(&m_mutex);
    if (auto first = lookUp(key))
        return first;
    return m_recent[key] = std::make_shared<const Entry>(std::move(entry));
}

Memo::Entries Memo::entries() const {
    const QMutexLocker lock(&m_mutex);
    Entries all = m_settled->entries;
    all.insert(m_recent);
    all.removeIf([](const Entries::iterator &entry) { return !entry.value(); });
    return all;
}

void Memo::settle() {
    Settled next{m_settled->entries};
    next.entries.insert(std::exchange(m_recent, {}));
    next.entries.removeIf([](const Entries::iterator &entry) { return !entry.value(); });
    for (auto entry = next.entries.cbegin(); entry != next.entries.cend(); ++entry) {
        for (const QSet<QString> *names : {&entry.value()->reads.contents, &entry.value()->reads.results}) {
            for (const QString &name : *names)
                next.readers[name] << entry.key();
        }
    }
    m_settled = std::make_shared<const Settled>(std::move(next));
}

QStringList Memo::readersOf(const QString &name) const {
    QStringList keys = m_settled->readers.value(name);
    keys.removeIf([&](const QString &key) { return m_recent.contains(key); });
    for (auto entry = m_recent.cbegin(); entry != m_recent.cend(); ++entry) {
        if (*entry &&
            (entry.value()->reads.contents.contains(name) || entry.value()->reads.results.contains(name)))
            keys << entry.key();
    }
    return keys;
}

std::shared_ptr<Memo> Memo::surviving(const QStringList &changed, const QStringList &appearedOrVanished) {
    auto next = std::make_shared<Memo>();
    constexpr qsizetype quickerToStartOver = 200;
    constexpr qsizetype mostRecent = 200;
    if (changed.size() > quickerToStartOver)
        return next;
    const QMutexLocker lock(&m_mutex);
    if (m_recent.size() > mostRecent)
        settle();
    next->m_settled = m_settled;
    next->m_recent = m_recent;

    QStringList stale;
    for (const QString &file : changed)
        stale += readersOf(file);
    for (const Entries &entries :
         appearedOrVanished.isEmpty() ? QList<Entries>() : QList{m_settled->entries, m_recent}) {
        for (auto entry = entries.cbegin(); entry != entries.cend(); ++entry) {
            const auto wasListed = [&](const QString &path) {
                return covers(entry.value()->reads.names, path);
            };
            if (*entry && std::ranges::any_of(appearedOrVanished, wasListed))
                stale << entry.key();
        }
    }
    dropFrom(*next, stale);
    return next;
}

std::shared_ptr<Memo> Memo::joined(const Memo &other, const QStringList &unlike) const {
    Memo theirs;
    theirs.m_recent = other.entries();
    QStringList stale;
    for (auto entry = theirs.m_recent.cbegin(); entry != theirs.m_recent.cend(); ++entry) {
        const auto wasRead = [&](const QString &place) { return touches(entry.value()->reads, place); };
        if (std::ranges::any_of(unlike, wasRead))
            stale << entry.key();
    }
    auto next = std::make_shared<Memo>();
    next->m_recent = theirs.m_recent;
    if (!stale.isEmpty()) {
        theirs.settle();
        theirs.dropFrom(*next, stale);
    }
    next->m_recent.insert(entries());
    return next;
}

void Memo::dropFrom(Memo &next, QStringList stale) const {
    while (!stale.isEmpty()) {
        if (const QString key = stale.takeLast(); next.lookUp(key)) {
            next.m_recent.insert(key, nullptr);
            stale += readersOf(key);
        }
    }
}

} // namespace bestiary
