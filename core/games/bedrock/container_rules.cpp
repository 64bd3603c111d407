#include "core/games/bedrock/parts.h"
#include "core/games/common/java_pack.h"

namespace bestiary::bedrock {

Diagnostics checkContainer(const Snapshot &, const Pack &) {
    return {};
}

} // namespace bestiary::bedrock
