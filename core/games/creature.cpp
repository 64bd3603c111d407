#include "core/games/creature.h"

#include <algorithm>

namespace bestiary {

bool Pack::holds(const QString &path) const {
    return std::ranges::any_of(roots, [&](const QString &root) { return isWithin(path, root); });
}

QString Pack::relativePath(const QString &path) const {
    for (const QStringList *folders : {&roots, &libraries}) {
        for (const QString &root : *folders) {
            if (path != root && isWithin(path, root))
                return pathWithin(path, root);
        }
    }
    return fileNameOf(path);
}

} // namespace bestiary
