#pragma once

#include "core/json/document.h"
#include "core/pack/files.h"
#include "core/pack/source.h"

#include <functional>
#include <memory>
#include <typeinfo>

namespace bestiary {

class Memo;
struct Reads;

/// Every open file at one moment: the sources, overlaid with unsaved changes.
///
/// It never changes, is cheap to copy, and may go to any thread. Nothing outside its sources can be read
/// through it, whatever a pack's ids and paths say.
class Snapshot {
public:
    Snapshot();

    /// Adds a source, or replaces the one with the same root.
    [[nodiscard]] Snapshot with(const Source &source) const;
    /// Drops a source and the unsaved changes in it.
    [[nodiscard]] Snapshot without(const QString &root) const;
    [[nodiscard]] Snapshot overlaid(const Contents &contents) const;
    /// The same files, remembering also the results of `other` that hold for them.
    [[nodiscard]] Snapshot learningFrom(const Snapshot &other) const;

    const QList<Source> &sources() const { return m_sources; }
    /// The innermost source that `path` lies in, whether or not the file exists.
    const Source *sourceOf(const QString &path) const;
    bool isWritable(const QString &path) const;

    bool exists(const QString &path) const;
    /// The files at any depth under `folder`, sorted.
    QStringList files(const QString &folder) const;
    Result<QByteArray> read(const QString &path) const;
    /// read(), for handing to the model readers. The snapshot must outlive it.
    auto reader() const {
        return [this](const QString &path) { return read(path); };
    }
    /// Never null: a file that cannot be read gives a document with an error.
    std::shared_ptr<const json::Document> json(const QString &path,
                                               json::Dialect dialect = json::Dialect::Standard) const;

    /// Computes a result once, and hands it on to later snapshots until something it read changes.
    /// `compute` must read only through the snapshot that it is given, and `key` must cover its other inputs.
    template <typename T, typename Compute>
    std::shared_ptr<const T> remembered(const QString &key, const Compute &compute) const {
        return std::static_pointer_cast<const T>(recall(&typeid(T), key, [&](const Snapshot &files) {
            return std::make_shared<const T>(compute(files));
        }));
    }

private:
    std::shared_ptr<const void>
    recall(const std::type_info *type, const QString &key,
           const std::function<std::shared_ptr<const void>(const Snapshot &)> &compute) const;
    const Source *holderOf(const QString &path) const;
    bool has(const QString &path) const;
    void inheritResults(const Snapshot &previous, const QStringList &changed);

    QList<Source> m_sources;
    Contents m_overlay;
    std::shared_ptr<Memo> m_memo;
    Reads *m_reads = nullptr; ///< Set only in the copy that a remembered computation is given.
};

} // namespace bestiary
