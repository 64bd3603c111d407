#pragma once

#include "core/games/game.h"

namespace bestiary {

struct OpenOptions {
    const Game *game = nullptr;    ///< Overrides detection.
    bool acceptsEmptyPack = false; ///< A pack that has no creatures yet opens too.
    const Progress *progress = nullptr;
    QStringList libraries;
};

/// What a list of paths turned out to be.
struct Opened {
    Snapshot files;
    QList<Pack> packs;
    QList<Pack> libraries;
    QStringList paths; ///< As asked for, made absolute.

    /// Whether `path` was asked for, itself or by a folder above it. A file brings its whole pack along,
    /// so that the rest can be looked up, but the rest was not asked for.
    bool wasAsked(const QString &path) const;
    bool wasAsked(const Pack &pack) const;
    QList<Creature> askedCreatures() const;
};

/// Each path is a file, a folder with packs anywhere in it, or an archive. Halves of one pack are paired:
/// as remembered, else with one another, else with a folder nearby.
Result<Opened> openPaths(const QStringList &paths, const OpenOptions &options = {});

/// Lets each pack look things up in the libraries of its game.
void lendLibraries(QList<Pack> &packs, const QList<Pack> &libraries);

/// The creature that `file` defines, if it is one.
std::optional<Creature> creatureIn(const Snapshot &files, const QList<Pack> &packs, const QString &file);

} // namespace bestiary
