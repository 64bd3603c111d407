#include "core/games/common/client_entity/mob_queries.h"

#include "core/games/ticks.h"

#include <algorithm>
#include <cmath>

namespace bestiary::client {

void answer(molang::Context &context, std::initializer_list<const char *> names, const molang::Value &value) {
    for (const char *name : names)
        context.values.insert(QLatin1String("query.") + QLatin1String(name), value);
}

void answerWhether(molang::Context &context, std::initializer_list<const char *> names, bool holds) {
    answer(context, names, double(holds));
}

double ask(const molang::Context &context, const QString &name) {
    return context.values.value(name).number();
}

void describeActivity(molang::Context &context, const Activity &activity) {
    const bool isAlive = activity.state != CreatureState::Death;
    answer(context, {"ground_speed"}, activity.speed);
    answer(context, {"health"}, isAlive ? ask(context, "query.max_health") : 0);
    answerWhether(context, {"is_alive"}, isAlive);
    answerWhether(context, {"is_moving"}, activity.speed > 0);
    answerWhether(context, {"is_on_ground"}, activity.medium == Medium::Ground);
    answerWhether(context, {"has_target", "is_angry"}, activity.hasTarget);
    answerWhether(context, {"is_roaring"}, activity.state == CreatureState::Roar);
    answerWhether(context, {"is_sitting"}, activity.isSitting);
}

void MobClock::advance(molang::Context &context, const Activity &activity, double seconds) {
    const bool isBaby = ask(context, QStringLiteral("query.is_baby")) != 0;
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

    answer(context, {"modified_move_speed"}, m_moveSpeed);
    answer(context, {"modified_distance_moved"}, m_limbSwing);
    answer(context, {"walk_distance"}, m_distance);
    answer(context, {"time_stamp"}, std::floor(m_ticks));
    answer(context, {"frame_alpha"}, m_ticks - std::floor(m_ticks));
    answer(context, {"hurt_time"}, m_hurtTime);
}

float MobClock::tipping() const {
    return float(90 * std::sqrt(std::clamp((m_ticksDead - 1) / ticksPerSecond * 1.6, 0.0, 1.0)));
}

} // namespace bestiary::client
