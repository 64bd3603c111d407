#include "core/games/bedrock/parts.h"

namespace bestiary::bedrock {
namespace {

class EntityRules final : public Rules {
public:
    Diagnostics check(const Subject &subject) const override {
        Report report(subject.creature.file, *subject.document, &entitySchema().root());
        report.checkSyntax(Report::Comments::Allowed);
        return report.finish();
    }

    Diagnostics checkPack(const Snapshot &files, const Pack &pack) const override {
        return checkContainer(files, pack);
    }
};

} // namespace

const Rules &rules() {
    static const EntityRules instance;
    return instance;
}

} // namespace bestiary::bedrock
