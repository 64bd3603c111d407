#include "core/games/ancient_creature/client/look_rules.h"

#include "core/games/ancient_creature/client/animation_rules.h"
#include "core/games/ancient_creature/client/link_rules.h"
#include "core/games/ancient_creature/client/skins.h"
#include "core/games/ancient_creature/species/species.h"
#include "core/games/common/java/pack_files.h"
#include "core/games/common/reports.h"

#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

using json::Pointer;

void reportNoEntity(const Subject &subject, const ClientFiles &found, Reports &reports) {
    if (Resources::mayComeWithMod(found.entityId))
        return;
    // A data pack on its own may well have its resource pack elsewhere.
    const bool hasResources = !java::PackFiles(subject.files, subject.creature.pack)
                                   .jsonFiles("assets", modId + "/entity")
                                   .isEmpty();
    reports.on(subject.creature.file)
        .add(hasResources ? Severity::Warning : Severity::Hint, "no-appearance", {},
             Text::tr("No client entity here has the identifier “%1”. Without one the creature is "
                      "invisible.")
                 .arg(found.entityId));
}

void checkName(const Subject &subject, const java::Id &id, Reports &reports) {
    if (englishName(subject.files, subject.creature) || Resources::mayComeWithMod(id.toString()))
        return;
    const QString name = java::readableName(id.path);
    reports.on(subject.creature.file)
        .warning("missing-name", {},
                 Text::tr("It has no English name, so players will see “%1”.").arg(languageKey(id)))
        .fix({Text::tr("Name it “%1”").arg(name), naming(subject.files, subject.creature.pack, id, name)});
}

void checkSkins(const Species &species, const Trace &trace, Reports &reports) {
    constexpr qsizetype mostChecked = 100;
    const Subject &subject = species.subject();
    const client::Entity &entity = trace.found.entity;
    if (subject.document->root["variants"].children.empty())
        return;
    const QStringList variants = variantsOf(subject);
    QList<QList<client::Coat>> earlier;
    for (const QString &variant : variants.mid(0, mostChecked)) {
        const auto look = trace.coats(species, {{"variant", variant}});
        const bool standsForDefault =
            variant == "default" || (earlier.isEmpty() && !variants.contains("default"));
        const bool lacksSkin = entity.controllers.isEmpty()
                                   ? !standsForDefault && !entity.textures.contains(variant.toLower())
                                   : look.isEmpty() || earlier.contains(look);
        if (lacksSkin && variants.indexOf(variant) == earlier.size()) {
            const bool canCopy = !trace.textureFiles.value(earlier.value(0, look).value(0).texture).isEmpty();
            reports.on(subject.creature.file)
                .warning("variant-without-skin", Pointer{"variants"} / earlier.size(),
                         Text::tr("The variant “%1” has no texture of its own in %2.")
                             .arg(variant)
                             .arg(fileNameOf(entity.file)))
                .fix(canCopy ? copyingFirstSkin(subject.creature, variant) : ChangeSet());
        }
        earlier << look;
    }
}

} // namespace

Diagnostics checkLook(const Subject &subject) {
    const Pack &pack = subject.creature.pack;
    if (pack.isLoose || subject.document->error)
        return {};
    const auto trace = Trace::of(subject.files, subject.creature);
    Reports reports(subject.files);
    Diagnostics all;
    if (trace->found.entity.file.isEmpty()) {
        reportNoEntity(subject, trace->found, reports);
    } else {
        const Species species(subject);
        checkSkins(species, *trace, reports);
        checkName(subject, trace->found.id, reports);
        all = checkLinks(subject.files, subject.creature) + checkAnimations(species);
    }
    all += reports.finish();
    all.removeIf([&](const Diagnostic &problem) { return !pack.holds(problem.file); });
    return all;
}

} // namespace bestiary::ancient_creature
