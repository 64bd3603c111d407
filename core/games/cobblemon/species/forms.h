#pragma once

#include "core/games/cobblemon/species/species.h"

// A new form has a stand-in for a name, and an aspect to match, until the author names it.
namespace bestiary::cobblemon {

QByteArray newForm(const Species &species);
/// Goes with giving the form at `form` this name. An aspect that is still the stand-in is made of the name
/// instead, also in the skins and spawns that the form has got meanwhile.
QList<Change> namingAspect(const Species &species, const json::Pointer &form, const QString &name);

} // namespace bestiary::cobblemon
