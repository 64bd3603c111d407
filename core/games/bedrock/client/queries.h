#pragma once

#include "core/games/bedrock/entity/state.h"
#include "core/games/common/client_entity/mob_queries.h"

// What the game tells an entity's Molang.
namespace bestiary::bedrock {

/// The ways of looking at it that only its resource pack answers to: where it looks, and its saddle.
QList<PreviewChoice> queryChoices(const Subject &subject);

/// The queries of an entity that stands still, as the preview has it.
molang::Context restingQueries(const State &state, const Preview &preview);

/// Keeps the queries of one entity up to date as it acts.
class QueryHost {
public:
    /// The seconds for which `variable.attack_time` runs from 0 to 1.
    static constexpr double swingTime = 0.3;

    /// How it attacks, besides swinging.
    struct Attacks {
        bool isDelayed = false;
        bool isRanged = false;
    };

    explicit QueryHost(Attacks attacks) : m_attacks(attacks) {}

    /// `context` began as restingQueries(), and is the same one in every frame. Gives the sound events that
    /// the game would play meanwhile.
    QStringList update(molang::Context &context, const Activity &activity, double seconds);
    float tipping() const { return m_clock.tipping(); }

private:
    void describe(molang::Context &context, const Activity &activity) const;

    Attacks m_attacks;
    std::optional<Activity> m_last;
    bool m_wasTame = false; ///< Its groups make it so, whatever the state.
    double m_secondsInState = 0;
    client::MobClock m_clock;
};

} // namespace bestiary::bedrock
