#include "core/games/bedrock/parts.h"

namespace bestiary::bedrock {
namespace {

class AddOnExporter final : public Exporter {
public:
    QList<World> worlds() const override { return {}; }
    Result<QString> installFolder(const QString &, const Bundle &) const override { return Failure{}; }
    QStringList commandsFor(const Creature &creature) const override { return {"/summon " + creature.id}; }
    Text afterInstalling() const override { return {}; }
    Result<QList<Bundle>> bundles(const Snapshot &, const Pack &) const override { return QList<Bundle>(); }
};

} // namespace

const Exporter &exporter() {
    static const AddOnExporter instance;
    return instance;
}

} // namespace bestiary::bedrock
