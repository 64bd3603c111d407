#pragma once

#include "core/games/creature.h"
#include "core/report/report.h"

// Whether the species that a file names exists.
namespace bestiary::cobblemon {

/// The ids of the mod's own species, which are known without its jar.
const QSet<QString> &modSpecies();
/// Those of the pack, its libraries and the mod, sorted.
QStringList knownSpecies(const Snapshot &files, const Pack &pack);
/// Whether it is one of the mod's own, whose files are not at hand without the jar.
bool comesWithMod(const Snapshot &files, const Pack &pack, const QString &species);
/// Whether the mod or a library has a species of this id, whatever the pack has.
bool isFromElsewhere(const Snapshot &files, const Pack &pack, const QString &id);
/// As files name it: without the namespace if that is the mod's.
QString shortId(const QString &id);

struct MissingSpecies {
    QString id;
    bool isSure = false; ///< Otherwise it may come from an add-on that is not at hand.
    QString meant;       ///< The id that it is most likely a slip for, if any.

    /// Nothing if the species exists.
    static std::optional<MissingSpecies> named(const Subject &file, const QString &id);
    /// The same for a description such as `marowak alolan`, and nothing if that names no species.
    static std::optional<MissingSpecies> describedAs(const Subject &file, const QString &description);

    /// As a hint, it says that the id could not be checked. `effect` is what a player would see.
    void report(Severity severity, const Text &effect, const json::Pointer &at, Report &report) const;
};

} // namespace bestiary::cobblemon
