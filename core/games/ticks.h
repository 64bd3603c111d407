#pragma once

// Minecraft, in either edition, counts time in ticks.
namespace bestiary {

inline constexpr int ticksPerSecond = 20;
inline constexpr int ticksPerMinute = 60 * ticksPerSecond;

} // namespace bestiary
