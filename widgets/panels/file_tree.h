#pragma once

#include "core/operations/check.h"

namespace bestiary {

/// One line of a pack's files in the list: a file, or a folder that folds.
struct FileLine {
    QString path;
    QString title;
    int depth = 0;
    bool isFolder = false;
    QStringList places; ///< The files whose problems and unsaved changes show on it, sorted.
};

/// The files that have forms, and then those that are neither that nor creatures, as far as their folders are
/// in `unfolded`. With a `filter`, only files whose path holds it, without their folders.
QList<FileLine> fileLines(const Snapshot &files, const PackStatus &status, const QSet<QString> &unfolded,
                          const QString &filter);

} // namespace bestiary
