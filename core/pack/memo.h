#pragma once

#include <QHash>
#include <QMutex>
#include <QSet>
#include <QStringList>

#include <memory>

namespace bestiary {

/// What a computation looked at, missing files included.
struct Reads {
    QSet<QString> contents; ///< Files whose bytes it asked for.
    QStringList names;      ///< Files and folders of which it only asked what exists.
    QStringList results;    ///< Keys of other remembered results.
};

/// Results that stay valid for as long as what they read is unchanged. Safe to use from several threads.
class Memo {
public:
    struct Entry {
        std::shared_ptr<const void> value;
        Reads reads;
    };

    std::shared_ptr<const Entry> find(const QString &key) const;
    /// Keeps the entry of whichever thread came first, and returns it.
    std::shared_ptr<const Entry> insert(const QString &key, Entry entry);

    /// The results that still hold after the files `changed`, of which `appearedOrVanished` did just that.
    std::shared_ptr<Memo> surviving(const QStringList &changed, const QStringList &appearedOrVanished) const;

private:
    mutable QMutex m_mutex;
    QHash<QString, std::shared_ptr<const Entry>> m_entries;
};

} // namespace bestiary
