#pragma once

#include "core/games/links/link.h"

namespace bestiary::hytale {

/// A creature's roles, and their spawns, drop lists and names.
Links npcLinks(const Subject &creature);
/// `text` with the keys of the names that follow the creature to `newId`.
QByteArray withRenamedNameKeys(const Subject &creature, const QString &newId, QByteArray text);

} // namespace bestiary::hytale
