#include "core/games/ancient_creature/species/columns.h"

#include "core/games/ancient_creature/play/comfort.h"
#include "core/games/ancient_creature/play/hunger.h"
#include "core/games/ancient_creature/play/speed.h"
#include "core/games/ancient_creature/species/adult.h"
#include "core/games/ancient_creature/species/speed_readings.h"
#include "core/games/ticks.h"

namespace bestiary::ancient_creature {
namespace {

using Number = std::optional<double>;

Number speedWithRider(const Stats &stats) {
    return stats.isRideable ? Number(riddenSpeed(stats.mobility, stats.mobility.home)) : std::nullopt;
}

Number minutesUntilHungry(const Stats &stats) {
    return ticksUntilHungry(stats.hunger) / ticksPerMinute;
}

Number sideOfPen(const Stats &stats) {
    const double side = penSide(stats);
    return side > 0 ? Number(side) : std::nullopt;
}

template <Number (*Rule)(const Stats &)>
Number ofAdult(const Values &values) {
    return Rule(*adultOf(values.subject().files, values.subject().creature));
}

template <double (*Rule)(const Species &)>
Number ofSpecies(const Values &values) {
    return Rule(dynamic_cast<const Species &>(values));
}

class SpeciesColumns final : public ComputedColumns {
public:
    const QList<ComputedColumn> &all() const override { return m_all; }

private:
    QList<ComputedColumn> m_all{
        {"roaming-speed", Text::tr("Roams at"), Text::tr("blocks/s"),
         Text::tr("How fast it wanders, swims or flies with nothing else to do. A player walks at %1.")
             .arg(playerWalkingSpeed, 1),
         1, ofSpecies<roamingSpeed>},
        {"top-speed", Text::tr("Top speed"), Text::tr("blocks/s"),
         Text::tr("The fastest of its behaviours, such as a charge or fleeing. A player sprints at %1.")
             .arg(playerSprintingSpeed, 1),
         1, ofSpecies<fastestSpeed>},
        {"ridden-speed", Text::tr("Ridden"), Text::tr("blocks/s"),
         Text::tr("How fast it carries a player in its own element."), 1, ofAdult<speedWithRider>, false},
        {"time-to-hunger", Text::tr("Hungry in"), Text::tr("minutes"),
         Text::tr("From a full meter to the hunting threshold, with nothing to eat."), 1,
         ofAdult<minutesUntilHungry>},
        {"pen-side", Text::tr("Pen side"), Text::tr("blocks"),
         Text::tr("The side of the smallest square pen that an adult is content with. A swimmer's pool is "
                  "also that deep. A flyer needs none."),
         0, ofAdult<sideOfPen>}};
};

} // namespace

const ComputedColumns &computedColumns() {
    static const SpeciesColumns instance;
    return instance;
}

} // namespace bestiary::ancient_creature
