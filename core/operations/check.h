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

struct Checked {
    QList<CreatureStatus> creatures;
    QList<Diagnostics> packProblems; ///< What is wrong with each pack apart from its creatures.
};

/// Checks creatures, and the other files of packs, on every core.
Checked checkTogether(const Snapshot &files, const QList<Creature> &creatures, const QList<Pack> &packs,
                      Progress *progress = nullptr);

struct PackStatus {
    Pack pack;
    QString name;
    QList<CreatureStatus> creatures;
    Diagnostics otherProblems;

    Diagnostics allProblems() const;
};

PackStatus checkPack(const Snapshot &files, const Pack &pack, Progress *progress = nullptr);

/// In the order of files and lines. Creatures that share a model each report its faults, which count once.
Diagnostics tidied(Diagnostics diagnostics);

} // namespace bestiary
