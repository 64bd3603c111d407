#pragma once

#include "core/model/animation/activity.h"
#include "core/model/molang/molang.h"

// What Minecraft tells the Molang of a mob, as far as its editions and mods agree.
namespace bestiary::client {

/// A query may go by several names, which are without `query.`.
void answer(molang::Context &context, std::initializer_list<const char *> names, const molang::Value &value);
void answerWhether(molang::Context &context, std::initializer_list<const char *> names, bool holds);
/// `name` has its `query.`.
double ask(const molang::Context &context, const QString &name);

/// The queries that change only when the activity does.
void describeActivity(molang::Context &context, const Activity &activity);

/// What is counted of a mob from tick to tick.
class MobClock {
public:
    /// Also answers the queries about that.
    void advance(molang::Context &context, const Activity &activity, double seconds);

    /// How far its limbs swing, from 0 to 1, and how far along in their swing they are.
    double moveSpeed() const { return m_moveSpeed; }
    double limbSwing() const { return m_limbSwing; }
    /// In blocks.
    double distance() const { return m_distance; }
    double ticks() const { return m_ticks; }
    double ticksDead() const { return m_ticksDead; }
    /// The ticks for which it will still flash red; 0 while it is not hurt.
    double hurtTime() const { return m_hurtTime; }
    /// In degrees: how far a dead body has tipped over.
    float tipping() const;

private:
    double m_moveSpeed = 0;
    double m_limbSwing = 0;
    double m_distance = 0;
    double m_ticks = 0;
    double m_ticksHurt = 0;
    double m_ticksDead = 0;
    double m_hurtTime = 0;
};

} // namespace bestiary::client
