#pragma once

#include "core/games/creature.h"
#include "core/report/report.h"

#include <QSet>

namespace bestiary::java {

/// checkFolders(), with Minecraft's own folders added, and the paths that are not valid ids. `creatureFiles`
/// are left to checkCreaturePath().
Diagnostics checkPaths(const Snapshot &files, const Pack &pack, const QStringList &folders,
                       const QSet<QString> &creatureFiles);

/// Reports a creature file whose path is not a valid id.
void checkCreaturePath(const Subject &subject, Report &report);

} // namespace bestiary::java
