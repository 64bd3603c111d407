#pragma once

#include "core/games/game.h"

namespace bestiary {

/// Everything that is wrong with a creature: the game's verdict, its links to model and textures, and advice
/// from the model. Some of it may be in other files. It is worked out again only when what it read changes.
Diagnostics checkCreature(const Snapshot &files, const Creature &creature);

struct CreatureStatus {
    Creature creature;
    QString name; ///< Layout::captionOf(), in the user's language.
    Diagnostics problems;
};

struct PackStatus {
    Pack pack;
    QString name;
    QList<CreatureStatus> creatures;
    Diagnostics otherProblems;

    Diagnostics allProblems() const;
};

using CreatureFilter = std::function<bool(const Creature &)>;

/// Checks the creatures that `isWanted` takes, and the other files of the packs, on every core.
QList<PackStatus> checkPacks(const Snapshot &files, const QList<Pack> &packs, const CreatureFilter &isWanted,
                             Progress *progress = nullptr);
/// One pack, with all its creatures.
PackStatus checkPack(const Snapshot &files, const Pack &pack, Progress *progress = nullptr);

/// In the order of files and lines. Creatures that share a model each report its faults, which count once.
Diagnostics tidied(const Diagnostics &diagnostics);

} // namespace bestiary
