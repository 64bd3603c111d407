#include "core/games/registry/registry.h"

#include "core/games/ancient_creature/ancient_creature.h"
#include "core/games/bedrock/bedrock.h"
#include "core/games/cobblemon/cobblemon.h"
#include "core/games/hytale/hytale.h"

#include <algorithm>

namespace bestiary {

const QList<const Game *> &allGames() {
    static const QList<const Game *> games{
        &ancient_creature::game(),
        &cobblemon::game(),
        &hytale::game(),
        &bedrock::game(),
    };
    return games;
}

const Game *findGame(const QString &id) {
    const auto found = std::ranges::find(allGames(), id, &Game::id);
    return found == allGames().end() ? nullptr : *found;
}

} // namespace bestiary
