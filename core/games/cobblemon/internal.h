#pragma once

#include "core/games/cobblemon/links.h"
#include "core/games/common/java/id.h"
#include "core/games/common/java/pack_meta.h"
#include "core/games/game.h"

// What the files of this folder share. Each of the game's interfaces is in the file named after it.
namespace bestiary::cobblemon {

inline const QString modId = "cobblemon";

const QList<java::Release> &releases();
const Schema &speciesSchema();

/// "1.6" or "1.7". A pack that does not say is taken for 1.6.
QString versionOf(const Snapshot &files, const Pack &pack);
/// Whether the pack or a library is the mod itself, so that whatever they lack does not exist.
bool hasMod(const Snapshot &files, const Pack &pack);

/// The file in force for a species; empty when there is none.
QString speciesFile(const Snapshot &files, const Pack &pack, const QString &id);
/// As players see it. The species need not be at hand.
Text nameOfSpecies(const Snapshot &files, const Pack &pack, const QString &id);

bool isAddition(const Subject &subject);
/// The id of the species itself, or of an addition's target.
QString speciesIdOf(const Subject &subject);
/// Authoring::rename(), with the costly search for references put off until it is carried out.
ChangeSet renamingAsFix(const Subject &subject, const java::Id &id);

std::unique_ptr<Vocabulary> makeVocabulary(const Snapshot &files, const Pack &pack);
const GameFiles &gameFiles();
const Layout &layout();
const Rules &rules();
const Summaries &summaries();
const Body &body();
const Appearance &appearance();
const Authoring &authoring();

} // namespace bestiary::cobblemon
