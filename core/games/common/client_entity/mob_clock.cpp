#include "core/games/common/client_entity/mob_clock.h"

#include "core/games/ticks.h"

#include <algorithm>
#include <cmath>

namespace bestiary::client {

void MobClock::advance(const Activity &activity, double seconds, bool isBaby) {
    const double ticks = ticksPerSecond * seconds;
    m_ticks += ticks;
    m_distance += activity.speed * seconds;
    // It closes 40% of the gap in each tick.
    m_moveSpeed = std::lerp(std::min(1.0, activity.speed / 5), m_moveSpeed, std::pow(0.6, ticks));
    m_limbSwing += m_moveSpeed * ticks * (isBaby ? 3 : 1);

    // The blow that kills hurts like any other.
    constexpr double hurtTicks = 10;
    const bool isDead = activity.state == CreatureState::Death;
    m_ticksDead = isDead ? m_ticksDead + ticks : 0;
    const bool isHurt = activity.isHurt || (isDead && m_ticksDead < hurtTicks);
    m_ticksHurt = isHurt ? m_ticksHurt + ticks : 0;
    m_hurtTime = isHurt ? std::max(1.0, hurtTicks - std::floor(m_ticksHurt)) : 0;
}

float MobClock::tipping() const {
    return float(90 * std::sqrt(std::clamp((m_ticksDead - 1) / ticksPerSecond * 1.6, 0.0, 1.0)));
}

} // namespace bestiary::client
