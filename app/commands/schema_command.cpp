#include "app/commands/output.h"
#include "core/games/registry/registry.h"
#include "core/schema/json_schema.h"

namespace bestiary {
namespace {

Status run(const Invocation &invocation) {
    const Game *game = findGame(invocation.operands.first());
    if (!game)
        return refuse(
            Text::tr("No supported game is called “%1”. See --help.").arg(invocation.operands.first()));
    print(toJsonSchema(game->schema().root()));
    return Status::Done;
}

} // namespace

Command schemaCommand() {
    return {.name = "schema",
            .operands = "GAME",
            .most = 1,
            .summary = Text::tr("Prints the JSON Schema of a game's creature file, for text editors."),
            .run = run};
}

} // namespace bestiary
