#include "core/games/bedrock/entity/wild_spawn.h"

#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/state.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/links.h"
#include "core/games/links/sharing.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using json::Node;

/// As in `population_control`.
QString populationOf(const Subject &entity) {
    const State state(*entity.document, {});
    const auto isMonster = [](const Node *family) { return family->string == u"monster"; };
    if (state.livesInWater())
        return "water_animal";
    return entity.document->root[entityKey]["description"]["spawn_category"].string == u"monster" ||
                   std::ranges::any_of(listOf(state["type_family"]["family"]), isMonster)
               ? "monster"
               : "animal";
}

} // namespace

const json::Document &startingPointsFile() {
    static const auto starts = json::Document::parse(resourceBytes(":/games/bedrock/starting-points.json"));
    return starts;
}

ChangeSet addingWildSpawn(const Subject &entity) {
    const auto links = linksOf(entity);
    const auto link = std::ranges::find(*links, spawnToken, &Link::token);
    if (link == links->end())
        return ChangeSet::refused(
            Text::tr("This file is not in a pack, so there is no place for spawn rules."));
    const json::Document &starts = startingPointsFile();
    const QByteArray condition = starts.source(starts.root["spawns"][populationOf(entity)].span);
    QList<json::Edit> edits{json::Set{{spawnRulesKey, "conditions", "-"}, condition}};
    if (!entity.files.exists(link->file))
        edits << json::Set{{spawnRulesKey, "description", "population_control"},
                           json::quoted(populationOf(entity))};
    ChangeSet changes = editing(entity, *link, edits);
    changes.label = Text::tr("Let it spawn in the wild");
    return changes;
}

} // namespace bestiary::bedrock
