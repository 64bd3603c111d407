#include "core/games/creature.h"

#include "core/games/game.h"

#include <algorithm>

namespace bestiary {

bool Pack::holds(const QString &path) const {
    return std::ranges::any_of(roots, [&](const QString &root) { return isWithin(path, root); });
}

std::shared_ptr<const json::Document> Pack::document(const Snapshot &files, const QString &path) const {
    auto standard = files.json(path);
    const bool isTheGames = game && path.endsWith(u".json");
    return standard->error && isTheGames ? files.json(path, game->schema().root().dialect()) : standard;
}

QString Pack::relativePath(const QString &path) const {
    for (const QString &root : roots + libraries) {
        if (path != root && isWithin(path, root))
            return pathWithin(path, root);
    }
    return fileNameOf(path);
}

QString Pack::key() const {
    return game->id() + u'\n' + roots.join(u'\n') + u'\n' + versions.join(u' ') + u'\n' +
           libraries.join(u'\n') + u'\n';
}

} // namespace bestiary
