#pragma once

#include "core/report/report.h"

namespace bestiary::cobblemon {

/// Reports an expression that does not parse, with `effect` on what players see, or that misspells a query.
/// The same text may stand in several `places`: it is reported at the first, and its fix mends them all.
void checkMolang(const QString &source, const QList<json::Pointer> &places, const Text &effect,
                 Report &report);

/// False if checkMolang() would pass a string of an animation file. For most, it is far quicker than
/// compiling.
bool mayBeBadMolang(QByteArrayView text);

} // namespace bestiary::cobblemon
