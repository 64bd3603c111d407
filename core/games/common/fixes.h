#pragma once

#include "core/report/report.h"

namespace bestiary {

/// Offers to put `text` in place of the string at `at`. Without a text there is no fix.
void offerText(Report::Entry entry, const json::Pointer &at, const QString &text);

} // namespace bestiary
