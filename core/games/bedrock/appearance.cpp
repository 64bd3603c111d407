#include "core/games/bedrock/pack_files.h"
#include "core/games/bedrock/parts.h"

namespace bestiary::bedrock {
namespace {

class EntityAppearance final : public Appearance {
public:
    QList<PreviewChoice> choices(const Subject &subject) const override {
        const auto subpacks = subpackChoice(subject);
        return subpacks ? QList{*subpacks} : QList<PreviewChoice>();
    }

    Look look(const Subject &, const Preview &) const override { return {}; }
};

} // namespace

const Appearance &appearance() {
    static const EntityAppearance instance;
    return instance;
}

} // namespace bestiary::bedrock
