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
    QSet<QString> names;    ///< Files and folders of which it only asked what exists.
    QSet<QString> results;  ///< Keys of other remembered results.
};

/// Results that stay valid for as long as what they read is unchanged. Safe to use from several threads.
///
/// Most results lie in a settled part, which knows who read what and is shared with the memos that follow. So
/// an edit costs in step with what it affects, not with the size of the pack.
class Memo {
public:
    struct Entry {
        std::shared_ptr<const void> value;
        Reads reads;
    };

    /// A draft serves a snapshot that a remembered computation makes for itself. Its results are not handed
    /// on, so what they read has to count as read by that computation.
    explicit Memo(bool isDraft = false) : m_isDraft(isDraft) {}
    bool isDraft() const { return m_isDraft; }

    std::shared_ptr<const Entry> find(const QString &key) const;
    /// Keeps the entry of whichever thread came first, and returns it.
    std::shared_ptr<const Entry> insert(const QString &key, Entry entry);

    /// The results that still hold after the files `changed`, of which `appearedOrVanished` did just that.
    std::shared_ptr<Memo> surviving(const QStringList &changed, const QStringList &appearedOrVanished);
    /// These results, and those of `other` that looked at nothing in the files and folders `unlike`.
    std::shared_ptr<Memo> joined(const Memo &other, const QStringList &unlike) const;

private:
    using Entries = QHash<QString, std::shared_ptr<const Entry>>;
    struct Settled {
        Entries entries;
        QHash<QString, QStringList> readers; ///< Keys by the file or result that they read.
    };

    std::shared_ptr<const Entry> lookUp(const QString &key) const;
    Entries entries() const;
    void settle();
    /// Drops the `stale` results from `next`, a copy of this, with all that were made from them.
    void dropFrom(Memo &next, QStringList stale) const;
    /// The keys of the results that read this file, or used the result of this key.
    QStringList readersOf(const QString &name) const;

    bool m_isDraft;
    mutable QMutex m_mutex;
    std::shared_ptr<const Settled> m_settled = std::make_shared<const Settled>();
    Entries m_recent; ///< These go before the settled ones. A null marks one as dropped.
};

} // namespace bestiary
