#include "app/commands/operands.h"
#include "app/commands/output.h"
#include "core/schema/json_schema.h"

namespace bestiary {
namespace {

Status run(const Invocation &invocation) {
    const auto game = gameCalled(invocation.operands.first());
    if (!game)
        return game.status();
    print(toJsonSchema((*game)->schema().root()));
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
