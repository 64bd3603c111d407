#include "core/games/game.h"

#include "core/games/links/index.h"

// The members of Pack that have to ask its game.
namespace bestiary {

std::shared_ptr<const json::Document> Pack::document(const Snapshot &files, const QString &path) const {
    auto standard = files.json(path);
    if (!standard->error || !game)
        return standard;
    if (const FileKind *kind = Index(files, *this).kindOf(path))
        return kind->document(files, path);
    return path.endsWith(u".json") ? files.json(path, game->schema().root().dialect()) : standard;
}

QString Pack::key() const {
    QString key;
    constexpr qsizetype usualSize = 240;
    key.reserve(usualSize);
    key += game->id();
    for (const QStringList *list : {&roots, &versions, &libraries}) {
        for (const QString &entry : *list)
            key.append(u'\n').append(entry);
        key += u'\t';
    }
    return key;
}

} // namespace bestiary
