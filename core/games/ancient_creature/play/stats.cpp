#include "core/games/ancient_creature/play/stats.h"

#include "core/games/ancient_creature/play/component.h"
#include "core/games/ancient_creature/play/speed.h"
#include "core/games/ancient_creature/species/species.h"

#include <algorithm>
#include <array>
#include <variant>

namespace bestiary::ancient_creature {
namespace {

// In the order of Behavior::Kind.
constexpr std::array kindNames{"float",
                               "find_water",
                               "panic",
                               "flee",
                               "wander",
                               "swimming",
                               "fly",
                               "look_at_player",
                               "random_look",
                               "breed",
                               "tempt",
                               "follow_parent",
                               "herding",
                               "graze",
                               "browse_leaves",
                               "melee_attack",
                               "charge_attack",
                               "roar_attack",
                               "circle_target",
                               "rampage",
                               "defensive_retaliation",
                               "territorial",
                               "aquatic_predator",
                               "hunt_animals",
                               "hunt_hostiles"};

using Member = std::variant<double Behavior::*, int Behavior::*, bool Behavior::*>;

/// Where each option of a component goes.
const QHash<QString, Member> &members() {
    using B = Behavior;
    static const QHash<QString, Member> all{{"priority", &B::priority},
                                            {"speed_modifier", &B::speed},
                                            {"speed_multiplier", &B::speed},
                                            {"walk_speed", &B::speed},
                                            {"sprint_speed", &B::sprintSpeed},
                                            {"range", &B::range},
                                            {"search_range", &B::range},
                                            {"wander_range", &B::range},
                                            {"horizontal_range", &B::range},
                                            {"radius", &B::range},
                                            {"vertical_range", &B::verticalRange},
                                            {"min_altitude", &B::minHeight},
                                            {"min_height", &B::minHeight},
                                            {"height", &B::minHeight},
                                            {"max_altitude", &B::maxHeight},
                                            {"max_height", &B::maxHeight},
                                            {"join_distance", &B::joinDistance},
                                            {"stop_distance", &B::stopDistance},
                                            {"reach_distance", &B::stopDistance},
                                            {"hunger_value", &B::hungerValue},
                                            {"interval", &B::interval},
                                            {"random_interval", &B::interval},
                                            {"chance", &B::interval},
                                            {"duration", &B::duration},
                                            {"roar_duration", &B::duration},
                                            {"dive_after", &B::duration},
                                            {"roar_cooldown", &B::cooldown},
                                            {"adults_only", &B::adultsOnly},
                                            {"requires_hunger", &B::requiresHunger},
                                            {"require_weapon", &B::requiresWeapon},
                                            {"require_in_water", &B::requiresWater},
                                            {"from_players", &B::heedsPlayers},
                                            {"target_players", &B::heedsPlayers},
                                            {"from_predators", &B::heedsPredators},
                                            {"avoid_water", &B::avoidsWater},
                                            {"break_blocks", &B::breaksBlocks}};
    return all;
}

double usable(const Effective &value) {
    if (!value.field)
        return 0;
    const Field &field = *value.field;
    const json::Node &given = value.node().isNumber() ? value.node() : field.fallback.root;
    return std::clamp(storedNumber(field, given.number), field.minimum.value_or(0),
                      field.maximum.value_or(std::numeric_limits<int>::max()));
}

double usableIn(const Effective &section, const QString &key) {
    return usable(Values::descend(section, {key}));
}

std::vector<Behavior> behaviorsOf(const Species &species) {
    std::vector<Behavior> behaviors;
    if (mediumOf(species) == Medium::Ground)
        behaviors.push_back({.kind = Behavior::Kind::Rampage, .priority = 3, .speed = rampageGait.modifier});
    for (const Species::Component &component : species.components()) {
        if (const std::optional<Behavior> behavior = behaviorOf(species, component))
            behaviors.push_back(*behavior);
    }
    std::ranges::stable_sort(behaviors, {}, &Behavior::priority);
    return behaviors;
}

} // namespace

std::optional<Behavior> behaviorOf(const Species &species, const Species::Component &component) {
    const auto kind = kindNamed(component.name);
    if (!kind || kind == Behavior::Kind::LookAtPlayer || kind == Behavior::Kind::RandomLook ||
        !species.whySkipped(component).isEmpty())
        return std::nullopt;
    Behavior behavior{.kind = *kind};
    const Effective entry = species.at(component.address);
    if (!entry.field)
        return std::nullopt;
    for (const Field *option : entry.field->resolved(entry.node()).fields) {
        const auto member = members().constFind(option->key);
        if (member == members().cend())
            continue;
        const Effective value = Values::descend(entry, {option->key});
        if (const auto *number = std::get_if<double Behavior::*>(&*member))
            behavior.**number = usable(value);
        else if (const auto *whole = std::get_if<int Behavior::*>(&*member))
            behavior.**whole = int(usable(value));
        else
            behavior.*std::get<bool Behavior::*>(*member) = value.node().boolean;
    }
    return behavior;
}

QString nameOf(Behavior::Kind kind) {
    return QLatin1String(kindNames.at(size_t(kind)));
}

std::optional<Behavior::Kind> kindNamed(const QString &component) {
    const auto name =
        std::ranges::find_if(kindNames, [&](const char *known) { return component == QLatin1String(known); });
    if (name == kindNames.end() || component == nameOf(Behavior::Kind::Rampage))
        return std::nullopt;
    return Behavior::Kind(name - kindNames.begin());
}

const Behavior *Stats::find(Behavior::Kind kind) const {
    const auto found = std::ranges::find(behaviors, kind, &Behavior::kind);
    return found == behaviors.end() ? nullptr : &*found;
}

Mobility mobilityOf(const Species &species) {
    return {mediumOf(species), species.attribute("movement_speed"), species.attribute("flying_speed"),
            species.attribute("water_movement_efficiency")};
}

Hunger hungerOf(const Species &species) {
    const Effective hunger = species.at({"hunger"});
    return {.max = usableIn(hunger, "max"),
            .huntThreshold = usableIn(hunger, "hunt_threshold"),
            .fullThreshold = usableIn(hunger, "full_threshold"),
            .killValue = usableIn(hunger, "kill_value"),
            .starveDamage = usableIn(hunger, "starve_damage"),
            .decayInterval = int(usableIn(hunger, "decay_interval")),
            .starveInterval = int(usableIn(hunger, "starve_interval"))};
}

Care careOf(const Species &species) {
    const Effective care = species.at({"care"});
    const QString climate = species.string({"care", "climate"});
    const QString social = species.string({"care", "social"});
    return {.climate = climate == u"cold"        ? Care::Climate::Cold
                       : climate == u"temperate" ? Care::Climate::Temperate
                       : climate == u"warm"      ? Care::Climate::Warm
                                                 : Care::Climate::Any,
            .social = social == u"herd"   ? Care::Social::Herd
                      : social == u"pair" ? Care::Social::Pair
                                          : Care::Social::Solitary,
            .groupMin = int(usableIn(care, "group_min")),
            .groupMax = int(usableIn(care, "group_max")),
            .space = int(usableIn(care, "space"))};
}

Stats statsOf(const Species &species, const Individual &individual) {
    const double scale =
        species.scale(individual.isBaby ? Preview{{"age", "baby"}} : Preview()) * individual.genomeSize;
    return {.id = species.subject().creature.id,
            .isBaby = individual.isBaby,
            .width = usable(species.at({"physical", "width"})) * scale,
            .height = usable(species.at({"physical", "height"})) * scale,
            .maxHealth = species.attribute("max_health"),
            .attackDamage = species.attribute("attack_damage") * (1 + 0.75 * (individual.genomeSize - 1)),
            .attackKnockback = species.attribute("attack_knockback"),
            .armor = species.attribute("armor"),
            .armorToughness = species.attribute("armor_toughness"),
            .knockbackResistance = species.attribute("knockback_resistance"),
            .followRange = species.attribute("follow_range"),
            .mobility = mobilityOf(species),
            .hunger = hungerOf(species),
            .care = careOf(species),
            .hasDiet = species.hasDiet(),
            .isHybrid = species.isHybrid(),
            .isRideable = species.flag({"riding", "rideable"}),
            .behaviors = behaviorsOf(species)};
}

} // namespace bestiary::ancient_creature
