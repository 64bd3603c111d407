#include "core/games/cobblemon/client/views.h"

#include "core/games/cobblemon/client/cries.h"
#include "core/games/cobblemon/client/import.h"
#include "core/games/cobblemon/client/menus.h"
#include "core/games/cobblemon/client/skin_rows.h"
#include "core/games/cobblemon/client/state_table.h"
#include "core/games/cobblemon/species/riding.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/voices.h"

#include <algorithm>

namespace bestiary::cobblemon {
namespace {

Text skinsSummary(const Species &species) {
    if (!species.applies({"@skins"}))
        return Text::tr("No model");
    const auto worn = [&](const char *token) {
        return std::ranges::count_if(species.at({token}).node().children,
                                     [](const json::Node &row) { return !row.string.isEmpty(); });
    };
    const Text skins = Text::tr("%n skin(s)", nullptr, worn("@skins"));
    return worn("@glow") > 0 ? Text::joined({skins, Text::tr("Glows")}, " · ") : skins;
}

Text soundsSummary(const Species &species) {
    const Voices *voices = Voices::of(species);
    std::vector<Text> labels;
    for (const Voice &voice : voices ? voices->all() : QList<Voice>()) {
        if (!voice.event.isEmpty())
            labels.push_back(voice.label);
    }
    return labels.empty() && voices && !voices->isHeard() ? Text::tr("Silent") : Text::joined(labels, ", ");
}

/// Why a section that edits the poser is empty; nothing if it is not.
Text whyNoPoser(const Rig &rig) {
    if (rig.hasModsPoser())
        return Text::tr("Its poser is the mod's own, and cannot be changed here.");
    return rig.modelFile.isEmpty() ? Text::tr("It needs a model first.")
                                   : Text::tr("It has no poser, so the mod draws a substitute doll.");
}

/// A species that the mod draws, while its files are not at hand.
bool isDrawnByMod(const Rig &rig) {
    const Subject &subject = rig.subject();
    const auto id = java::Id::split(rig.resolved.model.isEmpty() ? speciesIdOf(subject) : rig.resolved.model);
    return rig.modelFile.isEmpty() && id.space == modId && !hasMod(subject.files, subject.creature.pack) &&
           (!rig.resolved.model.isEmpty() || modSpecies().contains(id.toString()));
}

} // namespace

std::unique_ptr<View> looksView(const Values &species, const QString &token) {
    static const Schema schema(resourceBytes(":/schemas/cobblemon/looks.json"));
    static const QHash<QString, std::unique_ptr<View> (*)(const Values &, const Field &)> makers{
        {"@skins", skinsView},
        {"@glow", glowView},
        {"@states", statesView},
        {"@framing", framingView},
        {"@voices", voicesView}};
    const Field *field = schema.root().named(token);
    if (!field || makers.contains(token))
        return field ? makers[token](species, *field) : nullptr;
    const auto import = [&species](const QString &path) {
        return importModel(species.subject(), ModelSource::beside(path));
    };
    return std::make_unique<ImportView>(species, *field, Rig(species.subject()).modelFile, import);
}

Text looksSummary(const Species &species, const QString &section) {
    if (section == u"appearance")
        return skinsSummary(species);
    if (section == u"sounds")
        return soundsSummary(species);
    if (section == u"riding")
        return ridingSummary(species);
    if (section == u"menus" && species.applies({"@framing"}))
        return Text::tr("Portrait × %1 · profile × %2")
            .arg(species.number({"@framing", "portraitScale"}), 2)
            .arg(species.number({"@framing", "profileScale"}), 2);
    if (section != u"animations")
        return {};
    const StateTable table(species.subject());
    return table.rig().hasModsPoser() ? Text::tr("The mod's own") : wiringSummary(table);
}

Text looksAccount(const Species &species, const QString &section) {
    if (section == u"riding")
        return ridingAccount(species);
    if (section == u"sounds" && species.isAddition())
        return Text::tr("An addition cannot change the sounds of its target.");
    if (section == u"menus" && !species.applies({"@framing"}))
        return whyNoPoser(Rig(species.subject()));
    if (section != u"animations")
        return {};
    const StateTable table(species.subject());
    return table.applies() ? wiringAccount(table) : whyNoPoser(table.rig());
}

std::optional<Gap> drawingGap(const Subject &species) {
    const Rig rig(species);
    if (isDrawnByMod(rig))
        return std::nullopt;
    if (auto gap = modelGap(species, {"@model"})) {
        gap->effect = Text::tr("It has no model, so it is drawn as a substitute doll.");
        return gap;
    }
    if (rig.poserFile.isEmpty() && !rig.hasModsPoser())
        return Gap{
            Need::Drawn, whyNoPoser(rig), Text::tr("Choose clips"), {"@states"}, wiringByName(species)};
    const bool wearsModsSkin =
        rig.resolved.texture().startsWith(modId + u':') && !hasMod(species.files, species.creature.pack) &&
        textureFile(species.files, species.creature.pack, rig.resolved.texture()).isEmpty() &&
        modSpecies().contains(speciesIdOf(species));
    return wearsModsSkin ? std::nullopt : skinGap(species, {"@skins"});
}

std::optional<Gap> movingGap(const Subject &species) {
    const StateTable table(species);
    const Rig &rig = table.rig();
    if (isDrawnByMod(rig) || rig.hasModsPoser() ||
        std::ranges::any_of(rig.groups, [&](const QString &group) { return rig.isLeftToMod(group); }))
        return std::nullopt;
    return animationGap(species, table.clipNames(), wiringByName);
}

std::optional<Gap> soundGap(const Subject &species) {
    if (isDrawnByMod(Rig(species)) || hasAnySound(species))
        return std::nullopt;
    return Gap{Need::Sounds, Text::tr("It has no cry."), Text::tr("Add a cry"), Voices::address};
}

} // namespace bestiary::cobblemon
