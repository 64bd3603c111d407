#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

// The text files in resources/ids/. A name such as `cobblemon/move` stands for ids/cobblemon/move.txt. Each
// call reads the file, so callers keep the result.
namespace bestiary {

bool hasIdList(const QString &name);
/// One id for each line.
QStringList idList(const QString &name);
QSet<QString> idSet(const QString &name);
/// For a file with several words to a line: the rest of each line, by its first word.
QHash<QString, QStringList> idTable(const QString &name);

} // namespace bestiary
