#include "core/games/bedrock/manifest.h"
#include "core/games/bedrock/parts.h"

namespace bestiary::bedrock {
namespace {

class AddOnAuthoring final : public Authoring {
public:
    QStringList versions() const override { return {currentRelease}; }
    Text versionsLabel() const override { return Text::tr("Minecraft version"); }
    PackSettings settingsOf(const Snapshot &, const Pack &) const override { return {}; }
    ChangeSet changeSettings(const Snapshot &files, const Pack &pack,
                             const PackSettings &settings) const override {
        return {Text::tr("Change the pack's settings"), newAddOn(files, pack.roots.first(), settings)};
    }
    QList<PreviewChoice::Option> startingPoints() const override { return {{"grazer", Text::tr("Grazer")}}; }
    QString suggestId(const Snapshot &, const Pack &, const QString &name) const override { return name; }
    Result<ChangeSet> create(const Snapshot &, const Pack &, const NewCreature &) const override {
        return Failure{};
    }
    Result<ChangeSet> duplicate(const Subject &, const NewCreature &) const override { return Failure{}; }
    Result<ChangeSet> rename(const Subject &, const NewCreature &) const override { return Failure{}; }
    ChangeSet importModel(const Subject &, const ModelSource &) const override { return {}; }
    std::optional<Origin> originOf(const Subject &) const override { return {}; }
    ChangeSet remove(const Subject &) const override { return {}; }
};

} // namespace

const Authoring &authoring() {
    static const AddOnAuthoring instance;
    return instance;
}

} // namespace bestiary::bedrock
