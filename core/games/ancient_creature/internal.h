#pragma once

#include "core/games/common/java/id.h"
#include "core/games/common/java/pack_meta.h"

// What the files of this folder share. Each of the game's interfaces is in the file named after it.
namespace bestiary::ancient_creature {

/// The mod's own namespace, and the folder that it reads in every namespace.
inline const QString modId = "ancientcreature";

const QList<java::Release> &releases();
const Schema &speciesSchema();
const Schema &clientSettingsSchema();
inline const QByteArray blankClientSettings = "{\n  \"format_version\": 2\n}\n";

/// `top` is `data` for a species' gameplay, and `assets` for its client settings.
QString speciesPath(const QString &top, const java::Id &id);
QString languagePath(const java::Id &id, const QString &language = "en_us");
QString languageKey(const java::Id &id);
/// What the language files of the pack and its libraries call a species; nothing when none has its key.
std::optional<QString> englishName(const Snapshot &files, const Creature &species);
QList<Change> naming(const Snapshot &files, const Pack &pack, const java::Id &id, const QString &name,
                     const QString &language = "en_us");

std::unique_ptr<Vocabulary> makeVocabulary(const Snapshot &files, const Pack &pack);
const GameFiles &gameFiles();
const Layout &layout();
const Rules &rules();
const Summaries &summaries();
const Body &body();
const Appearance &appearance();
const Authoring &authoring();

} // namespace bestiary::ancient_creature
