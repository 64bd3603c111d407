#pragma once

#include <QHash>
#include <QMutex>
#include <QStringList>

#include <memory>
#include <optional>
#include <vector>

namespace bestiary {

/// What a computation looked at, missing files included.
///
/// It keeps only hashes. Were two the same, a result would merely be worked out once too often.
struct Reads {
    using Hashes = std::vector<size_t>;
    static size_t hashOf(QStringView text);

    Hashes contents;                    ///< Of files whose bytes it asked for.
    Hashes names;                       ///< Of files and folders of which it only asked what exists.
    Hashes results;                     ///< Of the keys of other remembered results.
    std::optional<QString> commonStart; ///< What all those files and folders start with.

    /// Adds `path` to `contents` or `names`.
    void note(Hashes &among, const QString &path);
    /// Adds the files and folders of `other`.
    void add(const Reads &other);

private:
    void widenTo(const QString &path);
};

/// Results that stay valid for as long as what they read is unchanged. Safe to use from several threads.
///
/// Most results lie in a settled part, which knows who read what and is shared with the memos that follow. So
/// an edit costs in step with what it affects, not with the size of the pack.
class Memo {
public:
    struct Key {
        /// `type` is any address that stands for the type of the result.
        Key(const void *type, QString text);

        size_t hash;
        const void *type;
        QString text;

        bool operator==(const Key &other) const = default;
        friend size_t qHash(const Key &key, size_t) { return key.hash; }
    };

    struct Entry {
        std::shared_ptr<const void> value;
        Reads reads;
    };

    /// A draft serves a snapshot that a remembered computation makes for itself. Its results are not handed
    /// on, so what they read has to count as read by that computation.
    explicit Memo(bool isDraft = false) : m_isDraft(isDraft) {}
    bool isDraft() const { return m_isDraft; }

    std::shared_ptr<const void> find(const Key &key) const;
    /// Keeps the entry of whichever thread came first, and returns its value.
    std::shared_ptr<const void> insert(const Key &key, Entry entry);

    /// After more changed files than this, surviving() is not worth its time.
    static constexpr qsizetype quickerToStartOver = 200;
    /// The results that still hold after the files `changed`, of which `appearedOrVanished` did just that.
    std::shared_ptr<Memo> surviving(const QStringList &changed, const QStringList &appearedOrVanished);
    /// These results, and those of `other` that surely looked at nothing in the files and folders `unlike`.
    std::shared_ptr<Memo> joined(const Memo &other, const QStringList &unlike) const;

private:
    using Entries = QHash<Key, std::shared_ptr<const Entry>>;
    struct Settled {
        Entries entries;
        QHash<size_t, QList<Key>> readers; ///< By the file or result that they read.
    };

    const Entry *lookUp(const Key &key) const;
    Entries entries() const;
    void settle();
    /// Drops the `stale` results from `next`, a copy of this, with all that were made from them.
    void dropFrom(Memo &next, QList<Key> stale) const;
    /// The results that read the file, or used the result, with this hash.
    QList<Key> readersOf(size_t hash) const;

    bool m_isDraft;
    mutable QMutex m_mutex;
    std::shared_ptr<const Settled> m_settled = std::make_shared<const Settled>();
    Entries m_recent; ///< These go before the settled ones. A null marks one as dropped.
};

} // namespace bestiary
