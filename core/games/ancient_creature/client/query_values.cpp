#include "core/games/ancient_creature/client/query_values.h"

#include "core/games/ancient_creature/species/species.h"

#include <algorithm>
#include <cmath>

namespace bestiary::ancient_creature {
namespace {

using client::answer;
using client::answerWhether;
using client::ask;

/// Those that change only when the activity does.
void describe(molang::Context &context, const Activity &activity) {
    using enum CreatureState;
    client::describeActivity(context, activity);
    const CreatureState state = activity.state;
    const bool isAction = state == Attack || state == Roar || state == Graze || state == Eat;
    answer(context, {"action"}, isAction ? idOf(state) : QString("none"));
    answerWhether(context, {"is_swimming"}, activity.medium == Medium::Water);
    answerWhether(context, {"is_flying", "is_gliding"}, activity.medium == Medium::Air);
    answerWhether(context, {"is_running", "is_sprinting"}, activity.isSprinting);
    answerWhether(context, {"is_attacking"}, activity.hasTarget);
    answerWhether(context, {"is_eating", "is_grazing"}, state == Graze || state == Eat);
    answerWhether(context, {"is_tamed"}, activity.isSitting || ask(context, "query.is_saddled") != 0);
    answerWhether(context, {"is_dead"}, state == Death);
    if (const std::optional<Vitals> &vitals = activity.vitals) {
        answer(context, {"health"}, double(vitals->health));
        answer(context, {"hunger"}, double(vitals->hunger));
        answer(context, {"comfort"}, double(vitals->comfort));
        answerWhether(context, {"is_hungry"}, vitals->isHungry);
        answerWhether(context, {"is_distressed"}, vitals->isDistressed);
    }
}

} // namespace

molang::Context restingQueries(const Species &species, const Preview &preview) {
    QStringList variants;
    for (const json::Node &variant : species.at({"variants"}).node().children)
        variants << variant["id"].string;
    const QString variant = preview.value("variant", variants.value(0, "default"));
    molang::Context context;
    answer(context, {"variant", "mark_variant", "skin_id"},
           double(std::max<qsizetype>(0, variants.indexOf(variant))));
    answer(context, {"variant_name"}, variant);
    answer(context, {"species"}, species.subject().creature.id);
    answer(context, {"is_baby"}, double(preview.value("age") == "baby"));
    answer(context, {"is_saddled"}, double(preview.value("saddle") == "on"));
    answer(context, {"armor_tier"}, preview.value("armor").toDouble());
    answer(context, {"scale"}, species.scale(preview));
    answer(context, {"max_health"}, species.attribute("max_health"));
    answer(context, {"hunger"}, species.number({"hunger", "max"}));
    answer(context, {"comfort"}, 70.0);
    answer(context, {"is_in_water", "is_in_water_or_rain"}, double(species.category() == "aquatic"));
    describe(context, {});
    return context;
}

void QueryHost::update(molang::Context &context, const Activity &activity, double seconds) {
    if (!m_last)
        m_livesInWater = ask(context, "query.is_in_water") != 0;
    if (std::exchange(m_last, activity) != activity) {
        describe(context, activity);
        answer(context, {"is_in_water", "is_in_water_or_rain"},
               double(m_livesInWater || activity.medium == Medium::Water));
    }
    m_clock.advance(context, activity, seconds);
    answer(context, {"limb_swing_amount"}, m_clock.moveSpeed());
    answer(context, {"limb_swing"}, m_clock.limbSwing());
    answer(context, {"is_hurt"}, double(m_clock.hurtTime() > 0));
}

} // namespace bestiary::ancient_creature
