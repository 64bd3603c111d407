#pragma once

#include "core/games/hytale/npc/role.h"
#include "core/games/links/link.h"

// The `.lang` files under Server/Languages: one `key = value` a line. A *full key* starts with the file's
// name.
namespace bestiary::hytale {

inline const QString defaultLanguage = "en-US";

/// Where the pack has the text of a full key, by language. English is always there, if only as where it
/// belongs.
QMap<QString, Place> placesOfText(const Snapshot &files, const Pack &pack, const QString &fullKey);
/// Where the pack would keep it.
Place placeForText(const Pack &pack, const QString &fullKey, const QString &language);
/// Empty when there is none.
QString textAt(const Snapshot &files, const Place &place);
/// The English text in the pack or a library; empty when there is none.
QString englishFor(const Snapshot &files, const Pack &pack, const QString &fullKey);

/// Whether a key may be the base game's, which is not at hand.
bool mayBeBuiltIn(const Assets &assets, const QString &fullKey);
/// The full key that the game's own roles would have.
QString usualNameKey(const QString &role);
/// What templates have, and which reads "Template".
bool isTemplateKey(const QString &fullKey);

/// The name that is given where the author has none: "Clay Golem" for `Clay_Golem`.
QString nameFromId(QString id);
/// What players call the creature's main role in English, or else its id in words.
QString nameOf(const Snapshot &files, const Creature &creature);

/// Gives a role this name, or with an empty one takes it away. A role that shares its key gets one of its
/// own.
ChangeSet naming(const Snapshot &files, const Pack &pack, const Role &role, const QString &name,
                 const QString &language = defaultLanguage);

} // namespace bestiary::hytale
