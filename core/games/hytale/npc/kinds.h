#pragma once

#include "core/games/links/link.h"

// The files that make a model definition into a creature.
namespace bestiary::hytale {

const FileKind &roleKind();
const FileKind &spawnKind();
const FileKind &dropListKind();
const FileKind &languageKind();
/// Those, and the kinds of asset that they name.
QList<const FileKind *> npcKinds();

const Schema &roleSchema();
const Schema &spawnSchema();
const Schema &dropListSchema();

Diagnostics checkRole(const Snapshot &files, const Pack &pack, const QString &file);
void checkSpawn(const Subject &file, Report &report);
void checkDropList(const Subject &file, Report &report);

} // namespace bestiary::hytale
