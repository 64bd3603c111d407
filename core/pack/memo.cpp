#include "core/pack/memo.h"

#include <algorithm>
#include <mutex>

namespace bestiary {
namespace {

/// The lock is held for one look into a table, which is far shorter than going to sleep for it.
std::unique_lock<QMutex> lockedSoon(QMutex &mutex) {
    constexpr int attempts = 2000;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (mutex.tryLock())
            return {mutex, std::adopt_lock};
    }
    return std::unique_lock(mutex);
}

void sortOut(Reads::Hashes &hashes) {
    std::ranges::sort(hashes);
    hashes.erase(std::unique(hashes.begin(), hashes.end()), hashes.end());
    if (hashes.capacity() > 4 * hashes.size())
        hashes.shrink_to_fit();
}

/// Of each path, and of every folder above it.
Reads::Hashes hashesAlong(const QStringList &paths) {
    Reads::Hashes hashes;
    for (QStringView path : paths) {
        for (; !path.isEmpty(); path.truncate(std::max<qsizetype>(0, path.lastIndexOf(u'/'))))
            hashes.push_back(Reads::hashOf(path));
    }
    sortOut(hashes);
    return hashes;
}

bool mayTouch(const Reads &reads, const QString &place) {
    return reads.commonStart &&
           (reads.commonStart->startsWith(place) || place.startsWith(*reads.commonStart));
}

} // namespace

size_t Reads::hashOf(QStringView text) {
    static const size_t seed = QHashSeed::globalSeed() | 1U; // With 0, Qt would take a slower way.
    return qHash(text, seed);
}

void Reads::note(Hashes &among, const QString &path) {
    among.push_back(hashOf(path));
    widenTo(path);
}

void Reads::add(const Reads &other) {
    contents.insert(contents.end(), other.contents.begin(), other.contents.end());
    names.insert(names.end(), other.names.begin(), other.names.end());
    if (other.commonStart)
        widenTo(*other.commonStart);
}

void Reads::widenTo(const QString &path) {
    if (!commonStart)
        commonStart = path;
    else if (!path.startsWith(*commonStart))
        commonStart = path.first(std::ranges::mismatch(path, std::as_const(*commonStart)).in1 - path.begin());
}

Memo::Key::Key(const void *type, QString text)
    : hash(Reads::hashOf(text) ^ qHash(type)), type(type), text(std::move(text)) {}

const Memo::Entry *Memo::lookUp(const Key &key) const {
    if (const auto recent = m_recent.constFind(key); recent != m_recent.cend())
        return recent->get();
    const auto settled = m_settled->entries.constFind(key);
    return settled == m_settled->entries.cend() ? nullptr : settled->get();
}

std::shared_ptr<const void> Memo::find(const Key &key) const {
    const auto lock = lockedSoon(m_mutex);
    const Entry *entry = lookUp(key);
    return entry ? entry->value : nullptr;
}

std::shared_ptr<const void> Memo::insert(const Key &key, Entry entry) {
    for (Reads::Hashes *hashes : {&entry.reads.contents, &entry.reads.names, &entry.reads.results})
        sortOut(*hashes);
    const auto fresh = std::make_shared<const Entry>(std::move(entry));
    const auto lock = lockedSoon(m_mutex);
    if (const Entry *first = lookUp(key))
        return first->value;
    m_recent.insert(key, fresh);
    return fresh->value;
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
        for (const Reads::Hashes *hashes : {&entry.value()->reads.contents, &entry.value()->reads.results}) {
            for (const size_t hash : *hashes)
                next.readers[hash] << entry.key();
        }
    }
    m_settled = std::make_shared<const Settled>(std::move(next));
}

QList<Memo::Key> Memo::readersOf(size_t hash) const {
    QList<Key> keys = m_settled->readers.value(hash);
    keys.removeIf([&](const Key &key) { return m_recent.contains(key); });
    for (auto entry = m_recent.cbegin(); entry != m_recent.cend(); ++entry) {
        if (*entry && (std::ranges::binary_search(entry.value()->reads.contents, hash) ||
                       std::ranges::binary_search(entry.value()->reads.results, hash)))
            keys << entry.key();
    }
    return keys;
}

std::shared_ptr<Memo> Memo::surviving(const QStringList &changed, const QStringList &appearedOrVanished) {
    auto next = std::make_shared<Memo>();
    constexpr qsizetype mostRecent = 200;
    const QMutexLocker lock(&m_mutex);
    if (m_recent.size() > mostRecent)
        settle();
    next->m_settled = m_settled;
    next->m_recent = m_recent;

    QList<Key> stale;
    for (const QString &file : changed)
        stale += readersOf(Reads::hashOf(file));
    const Reads::Hashes affected = hashesAlong(appearedOrVanished);
    const auto isAffected = [&](size_t name) { return std::ranges::binary_search(affected, name); };
    for (const Entries &entries : affected.empty() ? QList<Entries>() : QList{m_settled->entries, m_recent}) {
        for (auto entry = entries.cbegin(); entry != entries.cend(); ++entry) {
            if (*entry && std::ranges::any_of(entry.value()->reads.names, isAffected))
                stale << entry.key();
        }
    }
    dropFrom(*next, stale);
    return next;
}

std::shared_ptr<Memo> Memo::joined(const Memo &other, const QStringList &unlike) const {
    Memo theirs;
    theirs.m_recent = other.entries();
    QList<Key> stale;
    for (auto entry = theirs.m_recent.cbegin(); entry != theirs.m_recent.cend(); ++entry) {
        const auto wasRead = [&](const QString &place) { return mayTouch(entry.value()->reads, place); };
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

void Memo::dropFrom(Memo &next, QList<Key> stale) const {
    while (!stale.isEmpty()) {
        if (const Key key = stale.takeLast(); next.lookUp(key)) {
            next.m_recent.insert(key, nullptr);
            stale += readersOf(key.hash);
        }
    }
}

} // namespace bestiary
