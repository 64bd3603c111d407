#include "core/games/bedrock/convert/entity_draft.h"

#include <cmath>

namespace bestiary::bedrock {

QByteArray flagOf(bool flag) {
    return flag ? "true" : "false";
}

QByteArray wholeOf(double number) {
    return numberOf(std::max(1.0, std::round(number)));
}

} // namespace bestiary::bedrock
