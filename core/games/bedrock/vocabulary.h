#pragma once

#include "core/games/game.h"

namespace bestiary::bedrock {

/// One of the lists in resources/ids/bedrock, in lower case and without the namespace.
const QSet<QString> &gameIds(const QString &registry);

/// The same in alphabetical order.
QStringList sortedGameIds(const QString &registry);

/// The ids that `file` can see, which include those of the sub-pack that it lies in.
std::unique_ptr<Vocabulary> vocabularyFor(const Snapshot &files, const Pack &pack, const QString &file);

/// Whether a loot table is named as the game's own are.
bool looksLikeTheGames(const QString &table);

} // namespace bestiary::bedrock
