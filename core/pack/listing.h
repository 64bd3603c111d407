#pragma once

#include "core/base/result.h"

#include <QString>

#include <optional>
#include <vector>

namespace bestiary {

/// What a folder holds under one name.
struct Listed {
    enum class Kind { File, Folder, Link, Other }; ///< A link to a file is a file.

    QString name;
    Kind kind = Kind::Other;
    qint64 size = 0;
    qint64 modified = 0; ///< Only for comparing.
    QString linkTarget;  ///< The real path, of a link to a file.

    static Listed at(const QString &path);
};

/// Nothing if the folder, or what it holds, may not be looked at. Hidden files may be left out.
std::optional<std::vector<Listed>> listFolder(const QString &folder);

/// As readFile(), for a file that was listed with this size. It need not be looked up a second time.
Result<QByteArray> readListed(const QString &path, qint64 size);

} // namespace bestiary
