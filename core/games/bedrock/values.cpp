#include "core/games/bedrock/parts.h"

namespace bestiary::bedrock {

const Schema &entitySchema() {
    static const Schema schema(resourceBytes(":/schemas/bedrock/entity.json"));
    return schema;
}

std::unique_ptr<Values> makeValues(const Subject &subject) {
    return std::make_unique<Values>(subject, entitySchema());
}

} // namespace bestiary::bedrock
