#include "core/games/layout.h"

#include <QHash>

namespace bestiary {

std::optional<Creature> Layout::creatureIn(const Snapshot &files, const Pack &pack,
                                           const QString &file) const {
    const auto byFile = files.remembered<QHash<QString, Creature>>(pack.key(), [&](const Snapshot &current) {
        QHash<QString, Creature> index;
        for (const Creature &creature : creatures(current, pack))
            index.insert(creature.file, creature);
        return index;
    });
    return byFile->contains(file) ? std::optional(byFile->value(file)) : std::nullopt;
}

} // namespace bestiary
