#pragma once

#include "core/games/common/java/pack_meta.h"

// An overlay is a folder beside `data` and `assets` that has its own of those. `pack.mcmeta` declares it for
// some releases, in which its files replace the pack's at the same path.
namespace bestiary::java {

/// The names of the folders that the `pack.mcmeta` in `root` declares.
QStringList overlaysOf(const Snapshot &files, const QString &root);
/// Whether `folder` is an overlay of the pack around it.
bool isOverlay(const Snapshot &files, const QString &folder);
bool isOverlayOnDisk(const QString &folder);
/// The folder that `file` lies in, if that is laid out as an overlay of the pack; otherwise empty.
QString overlayHolding(const Pack &pack, const QString &file);

/// For a kind's `findListed` and `title`. The overlays' creature files are listed as files, and not as
/// creatures, because the forms and the preview show what every version of the game reads.
QStringList creatureFilesInOverlays(const Snapshot &files, const Pack &pack);
Text titleInOverlay(const Snapshot &files, const QString &file);

/// Those that the pack is for, oldest first.
QList<Release> releasesOf(const Snapshot &files, const Pack &pack);
/// Those of them that read this data file, and not one that replaces it. The file need not exist.
QList<Release> releasesReading(const Snapshot &files, const Pack &pack, const QString &file);

/// What is wrong with the creatures and other JSON files in the pack's overlays. Each is checked for those of
/// `releases` that read it.
Diagnostics checkOverlays(const Snapshot &files, const Pack &pack, const QList<Release> &releases);

} // namespace bestiary::java
