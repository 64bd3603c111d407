#include "core/games/common/id_lists.h"

#include "core/schema/schema.h"

#include <QFile>

namespace bestiary {
namespace {

QString pathOf(const QString &name) {
    return ":/ids/" + name + ".txt";
}

} // namespace

bool hasIdList(const QString &name) {
    return QFile::exists(pathOf(name));
}

QStringList idList(const QString &name) {
    // A checkout on Windows may have given the lines a carriage return.
    return QString::fromUtf8(resourceBytes(pathOf(name))).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
}

QSet<QString> idSet(const QString &name) {
    const QStringList ids = idList(name);
    return {ids.begin(), ids.end()};
}

QHash<QString, QStringList> idTable(const QString &name) {
    QHash<QString, QStringList> table;
    for (const QString &line : idList(name)) {
        const QStringList words = line.split(u' ');
        table.insert(words.first(), words.mid(1));
    }
    return table;
}

} // namespace bestiary
