#include "core/games/bedrock/parts.h"

namespace bestiary::bedrock {
namespace {

class EntityBody final : public Body {
public:
    std::optional<Shape> shape(const Subject &, const Preview &) const override { return {}; }
    ChangeSet drag(const Subject &, const Preview &, const QString &, double) const override { return {}; }
    ChangeSet resize(const Subject &, const Preview &, const Size &) const override { return {}; }
};

} // namespace

const Body &body() {
    static const EntityBody instance;
    return instance;
}

} // namespace bestiary::bedrock
