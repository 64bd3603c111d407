#include "core/games/common/summaries.h"

#include "core/games/ticks.h"

#include <cmath>

namespace bestiary {

Text dotted(const std::vector<Text> &parts) {
    return Text::joined(parts, " · ");
}

Text listed(std::vector<Text> parts) {
    std::erase_if(parts, [](const Text &part) { return part.isEmpty(); });
    if (parts.size() < 2)
        return Text::joined(parts, {});
    return Text::tr("%1 and %2").arg(Text::joined({parts.begin(), parts.end() - 1}, ", ")).arg(parts.back());
}

Text hearts(double points) {
    return points == 2 ? Text::tr("1 heart") : Text::tr("%1 hearts").arg(points / 2, 2);
}

Text duration(double ticks) {
    if (ticks < ticksPerMinute)
        return Text::tr("%1 s").arg(ticks / ticksPerSecond, 2);
    const double seconds = std::round(ticks / ticksPerSecond);
    const auto pair = [](double amount, const Text &large, const Text &small) {
        const double rest = std::fmod(amount, 60);
        return Text::joined({large.arg(std::floor(amount / 60)), rest > 0 ? small.arg(rest) : Text()}, " ");
    };
    return seconds < 3600 ? pair(seconds, Text::tr("%1 min"), Text::tr("%1 s"))
                          : pair(std::round(seconds / 60), Text::tr("%1 h"), Text::tr("%1 min"));
}

} // namespace bestiary
