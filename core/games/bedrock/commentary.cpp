#include "core/games/bedrock/parts.h"

namespace bestiary::bedrock {
namespace {

class EntityCommentary final : public Commentary {
public:
    Text reading(const Values &, const json::Pointer &) const override { return {}; }
    Text whyInert(const Values &, const json::Pointer &) const override { return {}; }
    Text summary(const Values &, const QString &) const override { return {}; }
    Text account(const Values &, const QString &) const override { return {}; }
    std::optional<Chart> chart(const Values &, const QString &) const override { return {}; }
};

} // namespace

const Commentary &commentary() {
    static const EntityCommentary instance;
    return instance;
}

} // namespace bestiary::bedrock
