#pragma once

#include "core/games/links/view.h"

// How species are joined by their evolutions.
namespace bestiary::cobblemon {

struct Evolution {
    QString from;
    QString to;
    QString file; ///< Of the species or the addition that has it.
    json::Pointer at;
};

/// Those of a species or an addition and of its forms, with a second for what one leaves behind.
QList<Evolution> evolutionsIn(const Subject &subject);
/// The files of the pack's own additions to a species.
QStringList additionsTo(const Snapshot &files, const Pack &pack, const QString &species);
/// From the pack's own files, and from the species that its `preEvolution` names.
QList<Evolution> evolutionsInto(const Snapshot &files, const Pack &pack, const QString &species);

/// Goes after an edit of the evolutions of `before`. The pack's species that it now leads to get it as their
/// `preEvolution`, unless they have one, and those that it no longer leads to lose it.
Change keepingPreEvolutions(const Subject &before);
/// Goes with giving the form at `form` this name, for the pack's species that evolve from that form.
QList<Change> renamingInPreEvolutions(const Subject &species, const json::Pointer &form, const QString &name);
/// The `preEvolution` of the pack's species that it evolves into. Without it, those would stop all species
/// from loading.
Links preEvolutionLinks(const Subject &species);
/// Of the evolution at `at`: its result and its requirements.
void checkEvolution(const Subject &subject, const json::Pointer &at, Report &report);

/// What sets it off, such as "Level 16".
Text triggerInWords(const json::Node &evolution);
/// `@family`: the whole line that a species is part of.
std::unique_ptr<View> familyView(const Values &species);

} // namespace bestiary::cobblemon
