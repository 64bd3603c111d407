#include "core/games/common/client_entity/states_view.h"
#include "core/games/ancient_creature/client/state_table.h"
#include "core/games/ancient_creature/client/views.h"

namespace bestiary::ancient_creature {

std::unique_ptr<View> statesView(const Values &species, const Field &field) {
    const auto read = [](const Subject &now) { return std::make_unique<StateTable>(now); };
    const auto occurs = [&species](const QString &state) {
        return (state != u"fly" && state != u"hover") || species.string({"entity_category"}) == u"flying";
    };
    return std::make_unique<client::StatesView>(species, field, read, clientEntityOf, occurs);
}

Text statesSummary(const Subject &species) {
    return wiringSummary(StateTable(species));
}

Text statesAccount(const Subject &species) {
    const StateTable table(species);
    return table.applies() ? wiringAccount(table)
                           : Text::tr("This needs a model in the pack, with a client entity.");
}

} // namespace bestiary::ancient_creature
