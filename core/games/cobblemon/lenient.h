#pragma once

#include "core/json/document.h"

namespace bestiary::cobblemon {

/// These two read as the mod does, which takes a number or a flag in quotes too.
double numberIn(const json::Node &value, double fallback);
bool flagIn(const json::Node &value, bool fallback);

} // namespace bestiary::cobblemon
