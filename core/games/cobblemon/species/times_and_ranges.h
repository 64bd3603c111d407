#pragma once

#include "core/report/report.h"
#include "core/schema/field.h"

// Times such as `dawn,18000-20000` and ranges such as `0-4`, which species and spawns write alike.
namespace bestiary::cobblemon {

void checkTimes(const Field &field, const json::Node &value, const json::Pointer &at, Report &report);
void checkRange(const Field &field, const json::Node &value, const json::Pointer &at, Report &report);
/// The quick answer for two whole numbers in order, with a hyphen between them.
bool isPlainRange(QStringView text);

/// Such as "by day and at dusk". What the mod drops is left out.
Text timesInWords(const Field &field, const QString &text);

} // namespace bestiary::cobblemon
