#include "core/games/cobblemon/lenient.h"

namespace bestiary::cobblemon {

double numberIn(const json::Node &value, double fallback) {
    return value.isNumber() ? value.number : json::javaNumber(value.string).value_or(fallback);
}

bool flagIn(const json::Node &value, bool fallback) {
    if (value.isString())
        return value.string.compare(u"true", Qt::CaseInsensitive) == 0;
    return value.kind == json::Kind::Bool ? value.boolean : fallback;
}

} // namespace bestiary::cobblemon
