#pragma once

#include "core/games/game.h"

namespace bestiary {

struct Exported {
    struct File {
        QString path;
        Text destination; ///< Where a player puts it.
    };

    Diagnostics errors; ///< When there are any, nothing was written.
    QList<File> files;
};

/// Checks the packs and writes the archives that their games load into `folder`: all of them, or none.
Result<Exported> exportPacks(const Snapshot &files, const QList<Pack> &packs, const QString &folder,
                             Progress *progress = nullptr);

} // namespace bestiary
