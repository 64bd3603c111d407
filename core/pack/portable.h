#pragma once

#include "core/base/result.h"

#include <QStringList>

// Packs travel, so their names have to suit Windows, and disks that ignore case, wherever they are made.
namespace bestiary {

/// A file that some system could not hold, and a sentence that says why and names it.
struct NameFault {
    QString path;
    Text message;
};

/// Empty when every system allows each name in `path`, which is relative and written with `/`.
Text whyNotPortable(const QString &path);
/// Says that the two relative paths are one file where case is ignored.
Text aboutCaseTwins(const QString &path, const QString &other);

/// Those of the relative `paths` that are not portable, or differ from an earlier one only by case.
QList<NameFault> nameFaultsIn(const QStringList &paths);
/// Fails with the first of those.
Result<> checkPortable(const QStringList &paths);

/// The nearest name for one file or folder that every system allows: `con.zip` gives `con_.zip`.
QString portableName(const QString &name);

} // namespace bestiary
