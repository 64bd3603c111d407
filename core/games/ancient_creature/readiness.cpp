#include "core/games/ancient_creature/readiness.h"

#include "core/games/ancient_creature/client/skins.h"
#include "core/games/ancient_creature/client/state_table.h"
#include "core/games/ancient_creature/links.h"
#include "core/games/ancient_creature/species/obtaining.h"
#include "core/games/common/java/file_kinds.h"
#include "core/games/common/java/loot_table.h"
#include "core/games/voices.h"

#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

using client::Kind;

// What the mod itself may supply cannot be seen from here, and so counts as being there.

bool looksLikeModsOwn(const ClientFiles &found) {
    return found.entity.file.isEmpty() && Resources::mayComeWithMod(found.entityId);
}

std::optional<Gap> drawingGap(const Subject &subject) {
    const ClientFiles found(subject);
    if (looksLikeModsOwn(found))
        return std::nullopt;
    const Resources resources(subject.files, subject.creature.pack);
    const QString geometry = found.entity.geometry.value("default").target;
    const bool borrowsModel =
        Resources::mayComeWithMod(geometry) && resources.fileOf(Kind::Geometry, geometry).isEmpty();
    if (auto gap = borrowsModel ? std::nullopt : modelGap(subject, {"@model"}))
        return gap;
    const java::Id skin = found.texture("default");
    if (Resources::mayComeWithMod(skin.toString()) && resources.textureFile(skin).isEmpty())
        return std::nullopt;
    auto gap = skinGap(subject, {"@skins"});
    if (!gap || subject.document->root["variants"].children.empty())
        return gap;
    const QStringList variants = variantsOf(subject);
    const auto bare =
        std::ranges::find(variants, QString(), [&](const QString &id) { return skinFileOf(subject, id); });
    gap->field =
        json::Pointer{"variants"} / (bare == variants.end() ? 0 : bare - variants.begin()) / "@picture";
    return gap;
}

std::optional<Gap> movingGap(const Subject &subject) {
    const ClientFiles found(subject);
    const Resources resources(subject.files, subject.creature.pack);
    const auto isModsOwn = [&](const client::Link &link) {
        const Kind kind = client::isController(link.target) ? Kind::AnimationController : Kind::Animation;
        return Resources::mayComeWithMod(link.target) && resources.fileOf(kind, link.target).isEmpty();
    };
    if (looksLikeModsOwn(found) ||
        (!found.entity.animate.isEmpty() && std::ranges::any_of(found.entity.animations, isModsOwn)))
        return std::nullopt;
    return animationGap(subject, StateTable(subject).clipNames(), wiringByName);
}

std::optional<Gap> nameGap(const Subject &subject) {
    const Pack &pack = subject.creature.pack;
    const auto id = java::Id::split(subject.creature.id);
    if (Resources::mayComeWithMod(subject.creature.id) ||
        !englishName(subject.files, subject.creature).value_or(QString()).isEmpty())
        return std::nullopt;
    const QString name = java::readableName(id.path);
    return missingName({"@names", "en_us"}, name, naming(subject.files, pack, id, name));
}

bool dropsAnything(const Subject &subject) {
    const QString table = subject.document->root["loot_table"].string;
    if (table.isEmpty())
        return false;
    const FileKind &kind = java::lootTableKind();
    const QString file = Index(subject.files, subject.creature.pack)
                             .fileOf(kind.pathRegistry, java::Id::split(table, modId).toString());
    if (file.isEmpty())
        return mayExist(subject, {"loot_table"}, table);
    const auto document = kind.document(subject.files, file);
    const java::LootTable loot(*document);
    return !loot.drops().isEmpty() || loot.hasMore();
}

std::optional<Gap> soundGap(const Subject &subject) {
    if (hasAnySound(subject))
        return std::nullopt;
    return Gap{Need::Sounds, Text::tr("It makes no sound."), Text::tr("Add sounds"), Voices::address};
}

std::optional<Gap> dropsGap(const Subject &subject) {
    if (dropsAnything(subject))
        return std::nullopt;
    return missingDrops({"@drops"});
}

class SpeciesReadiness final : public Readiness {
public:
    SpeciesReadiness()
        : Readiness({{Need::Drawn, drawingGap},
                     {Need::Animates, movingGap},
                     {Need::Named, nameGap},
                     {Need::Appears, obtainingGap},
                     {Need::Sounds, soundGap},
                     {Need::Drops, dropsGap}}) {}

    Need needServedBy(const Subject &subject, const QString &file) const override {
        static const QHash<const FileKind *, Need> served{
            {&settingsKind(), Need::Drawn},
            {&fileKindOf(Kind::Entity), Need::Drawn},
            {&fileKindOf(Kind::Geometry), Need::Drawn},
            {&fileKindOf(Kind::RenderController), Need::Drawn},
            {&java::textureKind(), Need::Drawn},
            {&fileKindOf(Kind::Animation), Need::Animates},
            {&fileKindOf(Kind::AnimationController), Need::Animates},
            {&java::languageKind(), Need::Named},
            {&java::biomeTagKind(), Need::Appears}};
        return served.value(Index(subject.files, subject.creature.pack).kindOf(file), Need::Loads);
    }
};

} // namespace

const Readiness &readiness() {
    static const SpeciesReadiness instance;
    return instance;
}

} // namespace bestiary::ancient_creature
