#pragma once

#include "core/base/result.h"

#include <QFileDevice>
#include <QStringList>

#include <optional>
#include <vector>

namespace bestiary {

/// Writes and deletes any number of files, completely or not at all.
///
/// New content waits on disk in a dot-file beside its target. Only commit() touches the targets, by renaming,
/// and it keeps each old file until the last has been replaced. Without a commit nothing is left behind.
class Transaction {
public:
    Transaction() = default;
    Q_DISABLE_COPY_MOVE(Transaction)
    ~Transaction();

    /// Makes folders as needed. An existing file keeps its permissions, and a link is written through.
    Result<> write(const QString &path, const QByteArray &bytes,
                   std::optional<QFileDevice::Permissions> permissionsIfNew = {});
    /// The failure is the end of a sentence.
    Result<> makeFolder(const QString &folder);
    void remove(const QString &path);
    Result<> commit();

private:
    struct Step {
        QString path;
        QString staged; ///< Empty for a deletion.
        QString backup; ///< Empty until there is one.
        bool isDone = false;
    };

    static Result<> carryOut(Step &step, bool isLast);
    /// Returns the files that could not be put back.
    QStringList rollBack();

    std::vector<Step> m_steps;
    QStringList m_newFolders;
};

} // namespace bestiary
