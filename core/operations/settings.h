#pragma once

#include <QStringList>

#include <optional>

namespace bestiary {

class Game;

/// A model shown against a creature in place of its own. Nothing about it is written into the pack.
struct StandIn {
    QString file;
    double blocksPerUnit = 1;
    int turn = 0; ///< Degrees about Y that make it face forward.

    bool operator==(const StandIn &other) const = default;
};

/// What is remembered for the user outside any pack. Later releases must keep reading these keys.
namespace settings {

QStringList recentPaths();
void addRecentPath(const QString &path);
void clearRecentPaths();

/// The half that `root` was paired with by hand: empty if it was told to stand alone, nothing if never told.
std::optional<QString> partnerOf(const QString &root);
void setPartners(const QString &gameplayRoot, const QString &resourceRoot);

std::optional<StandIn> standInFor(const QString &creatureFile);
void setStandIn(const QString &creatureFile, const std::optional<StandIn> &standIn);
/// `modelFile` with the scale and facing that it last had against any creature.
StandIn lastUseOf(const QString &modelFile);

QStringList libraries();
void addLibrary(const QString &path);
/// Forgets the library that `root` lies in.
void removeLibrary(const QString &root);

bool formatsOnSave(const Game &game);
void setFormatsOnSave(const Game &game, bool formats);

} // namespace settings
} // namespace bestiary
