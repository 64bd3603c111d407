#pragma once

#include "core/games/game.h"

namespace bestiary::bedrock {

/// The ids that `file` can see, which include those of the sub-pack that it lies in.
std::unique_ptr<Vocabulary> vocabularyFor(const Snapshot &files, const Pack &pack, const QString &file);

} // namespace bestiary::bedrock
