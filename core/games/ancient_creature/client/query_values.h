#pragma once

#include "core/games/common/client_entity/mob_queries.h"
#include "core/model/molang/molang.h"
#include "core/model/preview.h"

// What the mod tells a creature's Molang.
namespace bestiary::ancient_creature {

class Species;

/// The queries of a healthy creature that stands still.
molang::Context restingQueries(const Species &species, const Preview &preview);

/// Keeps the queries of one creature up to date as it acts.
class QueryHost {
public:
    /// `context` began as restingQueries(), and is the same one in every frame.
    void update(molang::Context &context, const Activity &activity, double seconds);
    /// In degrees: how far a dead body has tipped over.
    float tipping() const { return m_clock.tipping(); }

private:
    std::optional<Activity> m_last;
    bool m_livesInWater = false; ///< Then its ground is the bottom of a pool.
    client::MobClock m_clock;
};

} // namespace bestiary::ancient_creature
