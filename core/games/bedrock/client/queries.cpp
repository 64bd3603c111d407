#include "core/games/bedrock/client/queries.h"

#include "core/games/bedrock/client/client_file.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/internal.h"

#include <algorithm>
#include <cmath>

namespace bestiary::bedrock {
namespace {

const QString lookChoice = "look";
const QString saddleChoice = "saddle";

using client::answer;
using client::answerWhether;
using client::ask;

} // namespace

QList<PreviewChoice> queryChoices(const Subject &subject) {
    using Style = PreviewChoice::Style;
    const QString file = clientEntityOf(subject);
    if (file.isEmpty())
        return {};
    QList<PreviewChoice> all;
    if (documentAt(subject.files, file)->text.contains("look"))
        all << PreviewChoice{lookChoice,
                             Text::tr("Look"),
                             Style::Extra,
                             {{"ahead", Text::tr("Ahead")},
                              {"left", Text::tr("Left")},
                              {"right", Text::tr("Right")},
                              {"up", Text::tr("Up")},
                              {"down", Text::tr("Down")}}};
    if (mayHave(subject.document->root[entityKey], "is_saddled"))
        all << PreviewChoice{saddleChoice,
                             Text::tr("Saddle"),
                             Style::Extra,
                             {{{}, Text::tr("As its groups have it")}, {"on", Text::tr("On")}}};
    return all;
}

molang::Context restingQueries(const State &state, const Preview &preview) {
    molang::Context context = state.queries();
    // The game's angles grow to the right and downwards.
    const QString look = preview.value(lookChoice);
    if (look == u"left" || look == u"right")
        answer(context, {"target_y_rotation", "head_y_rotation"}, look == u"left" ? -45.0 : 45.0);
    if (look == u"up" || look == u"down")
        answer(context, {"target_x_rotation", "head_x_rotation"}, look == u"up" ? -30.0 : 30.0);
    if (preview.value(saddleChoice) == u"on")
        answerWhether(context, {"is_saddled"}, true);
    return context;
}

void QueryHost::describe(molang::Context &context, const Activity &activity) const {
    using enum CreatureState;
    client::describeActivity(context, activity);
    const CreatureState state = activity.state;
    answerWhether(context, {"is_in_water", "is_in_water_or_rain", "is_in_contact_with_water"},
                  activity.medium == Medium::Water);
    answerWhether(context, {"is_swimming"}, activity.medium == Medium::Water && activity.speed > 0);
    context.values.insert("variable.has_target", double(activity.hasTarget));
    answerWhether(context, {"is_delayed_attacking"}, state == Attack && m_attacks.isDelayed);
    answerWhether(context, {"facing_target_to_range_attack"}, state == Attack && m_attacks.isRanged);
    answerWhether(context, {"is_grazing"}, state == Graze);
    answerWhether(context, {"is_eating"}, state == Eat);
    answerWhether(context, {"is_sleeping"}, state == Sleep);
    answerWhether(context, {"sit_amount"}, activity.isSitting);
    answerWhether(context, {"is_tamed"}, m_wasTame || activity.isSitting);
}

QStringList QueryHost::update(molang::Context &context, const Activity &activity, double seconds) {
    using enum CreatureState;
    if (!m_last)
        m_wasTame = ask(context, "query.is_tamed") != 0;
    QStringList sounds;
    if (!m_last || m_last->state != activity.state) {
        m_secondsInState = 0;
        if (QList{Attack, Roar, Eat, Hurt, Death}.contains(activity.state))
            sounds << idOf(activity.state);
    }
    if (std::exchange(m_last, activity) != activity)
        describe(context, activity);
    m_secondsInState += seconds;

    constexpr double stepsPerBlock = 0.6;
    const double steps = std::floor(m_clock.distance() * stepsPerBlock);
    m_clock.advance(context, activity, seconds);
    if (activity.medium == Medium::Ground && std::floor(m_clock.distance() * stepsPerBlock) > steps)
        sounds << "step";

    answer(context, {"death_ticks"}, std::floor(m_clock.ticksDead()));
    constexpr double ticksPerFlap = 20;
    answer(context, {"wing_flap_position"}, m_clock.ticks() / ticksPerFlap);
    const double swing = activity.state == Attack ? m_secondsInState / swingTime : 0;
    context.values.insert(QStringLiteral("variable.attack_time"),
                          swing <= 1 + 1e-6 ? std::min(swing, 1.0) : 0);
    return sounds;
}

} // namespace bestiary::bedrock
