#pragma once

#include "core/base/text.h"

// Words that the games' summaries share.
namespace bestiary {

/// Those of `parts` that are not empty, with a dot between each two.
Text dotted(const std::vector<Text> &parts);
/// Those of `parts` that are not empty, as in "a, b and c".
Text listed(std::vector<Text> parts);

/// Health or damage, which counts in half hearts.
Text hearts(double points);

/// A time in ticks of a twentieth of a second, such as "1 min 30 s".
Text duration(double ticks);

} // namespace bestiary
