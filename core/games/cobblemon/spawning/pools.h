#pragma once

#include "core/games/links/link.h"

// The files that say where species spawn, and a species' entries in them.
namespace bestiary::cobblemon {

inline const QString spawnsToken = "@spawns";

const FileKind &poolKind();
const FileKind &presetKind();
/// A pool's list of spawns, and a condition of one.
const Field &spawnsField();
const Field &conditionField();

/// The entries for a species in the pack's own pools, in order.
QList<Place> ownSpawnsOf(const Snapshot &files, const Pack &pack, const QString &species);
/// With the libraries' too, if the species is theirs. A copy of a library's pool takes the place of that.
QList<Place> spawnsOf(const Snapshot &files, const Pack &pack, const QString &species);
/// The herds in the pack's own pools that have the species for a member.
QList<Place> herdsWith(const Snapshot &files, const Pack &pack, const QString &species);
/// For a species, or an addition to one that the pack lacks.
Links spawnLinks(const Subject &subject);

/// Adds a spawn that suits how the species lives, to `file` or else to a new pool.
ChangeSet addingSpawn(const Subject &subject, const QString &file = {});
/// An id that none of the species' spawns has.
QString freeSpawnId(const Subject &subject);

/// What Rename leaves to do once the pools name the new id: the ids of the spawns, and the names of the pools
/// that have only this species.
QList<Change> renamingSpawns(const Subject &species, const QString &id);
/// Gives the species `id` a pool with the spawns of `original`.
QList<Change> copyingSpawns(const Subject &original, const QString &id);

} // namespace bestiary::cobblemon
