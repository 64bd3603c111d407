#include "core/games/common/summaries.h"
#include "core/games/ancient_creature/client/views.h"
#include "core/games/ancient_creature/internal.h"
#include "core/games/ancient_creature/play/growth.h"
#include "core/games/ancient_creature/play/hunger.h"
#include "core/games/ancient_creature/species/comfort_forecast.h"
#include "core/games/ancient_creature/species/section_summaries.h"
#include "core/games/ancient_creature/species/species.h"
#include "core/games/ancient_creature/species/speed_readings.h"
#include "core/schema/attributes.h"

#include <algorithm>
#include <cmath>

namespace bestiary::ancient_creature {
namespace {

using json::Pointer;

Text nameOfId(const json::Node &id) {
    return Text::verbatim(java::readableName(java::Id::split(id.string).path));
}

Text boxAt(const Species &species, double scale) {
    return Text::tr("%1 × %2 blocks")
        .arg(species.number({"physical", "width"}) * scale, 2)
        .arg(species.number({"physical", "height"}) * scale, 2);
}

/// The usual wait for something that starts with odds of one in `odds`.
Text waitAt(const Species &species, const Pointer &address, double odds) {
    const Species::Component *component = species.componentAt(address);
    const QString name = component ? component->name : QString();
    if (odds < 1 || (name == "wander" && species.category() != "aquatic" &&
                     species.flag(component->address / "avoid_water")))
        return {};
    // The game decides every second tick. Its own goals make up for that, and the mod's do not.
    const bool isTheMods = name == "fly" || name == "graze" || name == "browse_leaves";
    return Text::tr("about every %1").arg(duration(isTheMods ? 2 * odds : odds));
}

Text readNumber(const Species &species, const Pointer &address, const Field &field, double value) {
    if (field.reading == Reading::Ticks)
        return dotted({field.unit, value >= 0 ? duration(value) : Text()});
    if (field.reading == Reading::Hearts)
        return hearts(value);
    if (field.reading == Reading::Percent)
        return Text::tr("%1%").arg(value * 100, 1);
    if (const Text speed = speedReading(species, address); !speed.isEmpty())
        return speed;
    if (field.reading == Reading::OneIn)
        return waitAt(species, address, value);
    if (field.reading == Reading::OfMeter)
        return Text::tr("of %1").arg(species.number({"hunger", "max"}));
    if (field.reading == Reading::Scale)
        return boxAt(species, species.scale({{"age", address.last() == "baby_scale" ? "baby" : "adult"}}));
    if (field.reading == Reading::Pen && value == 0)
        return Text::tr("automatic: %1 blocks").arg(species.penSpace());
    if (Pointer{"physical"}.contains(address) && species.at(address).isWritten() && species.scale({}) != 1)
        return dotted({field.unit, Text::tr("%1 in game").arg(value * species.scale({}), 2)});
    return field.unit.isEmpty() && field.clamped ? field.rangeText() : field.unit;
}

Text whyOptionIsInert(const Species &species, const Species::Component &component, const QString &option) {
    if (component.name == "wander" && option == "interval" && species.category() != "aquatic" &&
        species.flag(component.address / "avoid_water"))
        return Text::tr("No effect while it avoids water.");
    if (option == "break_reach" && !species.flag(component.address / "break_blocks"))
        return Text::tr("No effect: it breaks no blocks.");
    if (option == "alert_others" && species.flag(component.address / option))
        return Text::tr("No effect: the mod never passes the call on.");
    if (const double limit = species.attribute("follow_range");
        component.name == "territorial" && option == "range" &&
        species.number(component.address / option) > limit)
        return Text::tr("Its follow range limits this to %1 blocks.").arg(limit);
    if (component.name == "browse_leaves" && option == "duration" &&
        species.number(component.address / option) > longestBrowse)
        return Text::tr("It gives up after 12 s, so a meal this long never feeds it.");
    return {};
}

bool playsAlert(const Species &species) {
    const QString ability = species.flag({"riding", "rideable"}) ? species.string({"riding", "ability"}) : "";
    return species.active("charge_attack") || species.active("roar_attack") || ability == "roar" ||
           ability == "dive";
}

Text behaviorSummary(const Species &species) {
    const auto listed = qsizetype(species.at(Species::componentList).node().children.size());
    if (!species.at(Species::profileField).isWritten())
        return Text::tr("%n component(s)", nullptr, listed);
    return dotted({species.choiceLabel(Species::profileField),
                   listed > 0 ? Text::tr("%n change(s)", nullptr, listed) : Text()});
}

Text dietSummary(const Species &species) {
    const json::Node &items = species.at({"diet", "items"}).node();
    if (!species.hasDiet())
        return Text::tr("Eats nothing");
    if (items.isString())
        return items.string.startsWith(u'#') ? Text::tr("%1 (tag)").arg(nameOfId(items)) : nameOfId(items);
    const Text first = nameOfId(items.children.front());
    return items.children.size() == 1
               ? first
               : Text::tr("%1 and %n more", nullptr, qsizetype(items.children.size()) - 1).arg(first);
}

Text careSummary(const Species &species) {
    const Text herd = Text::tr("Herd of %1–%2")
                          .arg(species.number({"care", "group_min"}))
                          .arg(species.number({"care", "group_max"}));
    return dotted({species.choiceLabel({"care", "climate"}), species.string({"care", "social"}) == "herd"
                                                                 ? herd
                                                                 : species.choiceLabel({"care", "social"})});
}

Text ridingSummary(const Species &species) {
    if (!species.flag({"riding", "rideable"}))
        return Text::tr("Cannot be ridden");
    const Text pace = Text::tr("every %1").arg(duration(species.number({"riding", "cooldown"})));
    return dotted({species.choiceLabel({"riding", "ability"}),
                   species.string({"riding", "ability"}) == "none" ? Text() : pace});
}

Text soundsSummary(const Species &species) {
    int offered = 0;
    int set = 0;
    for (const Field *field : species.at({"sounds"}).field->fields) {
        offered += field->type == Field::Type::Id ? 1 : 0;
        set += field->type == Field::Type::Id && species.at({"sounds", field->key}).isWritten() ? 1 : 0;
    }
    const auto own = qsizetype(species.at({"@voices"}).node().children.size());
    return dotted({own == 0 ? Text() : Text::tr("%1 of its own").arg(double(own)),
                   own > 0 && set == 0 ? Text() : Text::tr("%1 of %2 set").arg(set).arg(offered)});
}

Text hybridSummary(const Species &species) {
    const json::Node &parents = species.at({"hybrid", "parents"}).node();
    return species.isHybrid() ? Text::joined({nameOfId(parents["0"]), nameOfId(parents["1"])}, " × ")
                              : Text::tr("Not a hybrid");
}

class SpeciesSummaries final : public Summaries, public Gauges {
public:
    Text reading(const Values &values, const Pointer &address) const override {
        const Effective value = values.at(address);
        if (!value.field || !value.node().isNumber())
            return value.field ? value.field->unit : Text();
        return readNumber(speciesOf(values), address, *value.field, values.number(address));
    }

    Text whyInert(const Values &values, const Pointer &address) const override {
        const Species &species = speciesOf(values);
        if (const Species::Component *component = species.componentAt(address))
            return address == component->address ? species.whySkipped(*component)
                                                 : whyOptionIsInert(species, *component, address.last());
        const QString path = address.toString();
        if ((path == "/@biomes" || path == "/spawn/biomes") && species.isHybrid())
            return Text::tr("No effect: a hybrid has no fossils.");
        if (path.startsWith("/care/group_") && species.string({"care", "social"}) != "herd")
            return Text::tr("No effect: it does not live in a herd.");
        if (path == "/care/space" && species.category() == "flying")
            return Text::tr("No effect: flyers are never cramped.");
        if (path == "/hunger/starve_interval" && species.number({"hunger", "starve_damage"}) == 0)
            return Text::tr("No effect: starving does no damage.");
        if (path == "/hunger/food_value" && !species.hasDiet())
            return Text::tr("No effect: it has no diet.");
        if (path == "/sounds/ambient_interval" && !species.at({"sounds", "ambient"}).isWritten())
            return Text::tr("No effect: it has no idle sound.");
        if (path == "/sounds/alert" && !playsAlert(species))
            return Text::tr("No effect: nothing makes it charge, roar or dive.");
        if (path == "/growth/adult_age" && species.number(address) != ticksToGrowUp)
            return Text::tr("Only the journal shows this. Every baby grows up in 20 min.");
        if (path == "/attributes/attack_speed" || path == "/attributes/minecraft:attack_speed")
            return Text::tr("No effect: every creature strikes once a second.");
        if ((path == "/attributes/flying_speed" || path == "/attributes/minecraft:flying_speed") &&
            species.category() != "flying")
            return Text::tr("No effect: it does not fly.");
        if (path.startsWith("/riding/") && path != "/riding/rideable" &&
            !species.flag({"riding", "rideable"}))
            return Text::tr("No effect: it cannot be ridden.");
        if ((path == "/riding/cooldown" || path == "/riding/power") &&
            species.string({"riding", "ability"}) == "none")
            return Text::tr("No effect: it has no ability.");
        return {};
    }

    Text summary(const Values &values, const QString &section) const override {
        using Summary = Text (*)(const Species &);
        static const QHash<QString, Summary> summaries{
            {"physical", [](const Species &s) { return boxAt(s, 1); }},
            {"attributes",
             [](const Species &s) {
                 return dotted({hearts(s.attribute("max_health")),
                                Text::tr("roams at %1").arg(blocksPerSecond(roamingSpeed(s), 1))});
             }},
            {"habitat",
             [](const Species &s) {
                 return dotted({s.choiceLabel({"entity_category"}),
                                Text::tr("Breathes: %1").arg(s.choiceLabel({"respiration"}))});
             }},
            {"behavior", behaviorSummary},
            {"hunger",
             [](const Species &s) {
                 return Text::tr("Hungry after %1").arg(duration(s.ticksUntilHungry()));
             }},
            {"diet", dietSummary},
            {"variants",
             [](const Species &s) {
                 return Text::tr("%n skin(s)", nullptr, std::max<qsizetype>(1, s.items({"variants"}).size()));
             }},
            {"care", careSummary},
            {"riding", ridingSummary},
            {"growth",
             [](const Species &) { return Text::tr("Adult after %1").arg(duration(ticksToGrowUp)); }},
            {"spawn",
             [](const Species &s) {
                 return Text::tr("Hatches in %1").arg(duration(s.number({"spawn", "incubation_time"})));
             }},
            {"hybrid", hybridSummary},
            {"drops",
             [](const Species &s) {
                 return s.at({"loot_table"}).isWritten() ? Text::verbatim(s.string({"loot_table"}))
                                                         : Text::tr("Drops nothing");
             }},
            {"sounds", soundsSummary},
            {"animations", [](const Species &s) { return statesSummary(s.subject()); }},
            {"gear", [](const Species &s) { return gearSummary(s); }},
            {"appearance",
             [](const Species &s) {
                 return s.string({"@model"}).isEmpty() ? Text::tr("No model")
                                                       : Text::verbatim(fileNameOf(s.string({"@model"})));
             }},
            {"file",
             [](const Species &s) { return Text::tr("Format %1").arg(s.number({"format_version"})); }},
        };
        return summaries.contains(section) ? summaries[section](speciesOf(values)) : Text();
    }

    Text account(const Values &values, const QString &section) const override {
        return accountOf(speciesOf(values), section);
    }

    std::optional<Chart> chart(const Values &values, const QString &section) const override {
        const Species &species = speciesOf(values);
        const double full = species.number({"hunger", "max"});
        const double untilEmpty = std::ceil(full) * species.number({"hunger", "decay_interval"});
        if (section != "hunger" || !(full > 0 && untilEmpty > 0) || !std::isfinite(untilEmpty))
            return std::nullopt;
        const double threshold = std::clamp(species.number({"hunger", "hunt_threshold"}) / full, 0.0, 1.0);
        return Chart{.line = {{0, 1}, {1, 0}},
                     .band = threshold,
                     .mark = {1 - threshold, threshold},
                     .markLabel = Text::tr("hungry after %1").arg(duration(species.ticksUntilHungry())),
                     .startLabel = Text::tr("full"),
                     .endLabel = Text::tr("empty at %1").arg(duration(untilEmpty))};
    }

    const Gauges *gauges() const override { return this; }

    std::optional<Gauge> gauge(const Values &values, const Pointer &address) const override {
        return speedGauge(speciesOf(values), address);
    }

    std::optional<Forecast> forecast(const Values &values, const QString &section,
                                     const Forecast::Choices &choices) const override {
        return section == "care" ? std::optional(comfortForecast(speciesOf(values), choices)) : std::nullopt;
    }

private:
    /// Every Values of this game comes from Game::values().
    static const Species &speciesOf(const Values &values) { return static_cast<const Species &>(values); }
};

} // namespace

const Summaries &summaries() {
    static const SpeciesSummaries instance;
    return instance;
}

} // namespace bestiary::ancient_creature
