#include "core/games/ancient_creature/species/behavior_summaries.h"

#include "core/games/ancient_creature/play/comfort.h"
#include "core/games/ancient_creature/play/component.h"
#include "core/games/ancient_creature/play/damage.h"
#include "core/games/ancient_creature/play/hunger.h"
#include "core/games/ancient_creature/play/speed.h"
#include "core/games/ancient_creature/play/targets.h"
#include "core/games/ancient_creature/species/adult.h"
#include "core/games/ancient_creature/species/speed_readings.h"
#include "core/games/common/summaries.h"

#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

using Kind = Behavior::Kind;
using Component = Species::Component;

enum class Role { Target, Action, Unknown };

Role roleOf(const Component &component, bool isKnown) {
    if (const auto kind = kindNamed(component.name); kind && picksTarget(*kind))
        return Role::Target;
    return isKnown ? Role::Action : Role::Unknown;
}

Text captionOf(Role role) {
    return role == Role::Target   ? Text::tr("Targets, lowest number first")
           : role == Role::Action ? Text::tr("Actions, lowest number first")
                                  : Text::tr("Of other mods");
}

Text within(double blocks) {
    return Text::tr("within %1 blocks").arg(blocks, 1);
}

/// The most telling first, since a narrow form shows only those.
Text factsOf(const Stats &stats, const Behavior &behavior) {
    const auto when = [](bool holds, const Text &fact) { return holds ? fact : Text(); };
    const Text speed = when(behavior.speed > 0, blocksPerSecond(topSpeed(stats, behavior), 1));
    const Text hungry = when(behavior.requiresHunger, Text::tr("when hungry"));
    const Text adults = when(behavior.adultsOnly, Text::tr("adults"));
    switch (behavior.kind) {
    case Kind::Flee:
        return dotted({Text::tr("%1 to %2")
                           .arg(topSpeed(stats, behavior), 1)
                           .arg(blocksPerSecond(
                               topSpeed(stats.mobility, nearThreatGait(behavior), stats.mobility.home), 1)),
                       within(behavior.range)});
    case Kind::Fly:
        return dotted({speed, Text::tr("%1–%2 blocks high").arg(behavior.minHeight).arg(behavior.maxHeight)});
    case Kind::Graze:
    case Kind::BrowseLeaves:
        return givesMeals(stats, behavior) ? Text::tr("+%1 every %2")
                                                 .arg(behavior.hungerValue, 1)
                                                 .arg(duration(meanTicksBetweenMeals(behavior)))
                                           : Text::tr("never feeds it");
    case Kind::Territorial:
        return dotted({within(territoryRadius(stats, behavior)), hungry,
                       when(behavior.requiresWeapon, Text::tr("armed players")), adults});
    case Kind::AquaticPredator:
    case Kind::HuntAnimals:
    case Kind::HuntHostiles:
        return dotted({within(stats.followRange), hungry, adults});
    default:
        return dotted({speed, when(behavior.isAttack(), hearts(stats.attackDamage)), adults});
    }
}

/// Gathers sentences, each of them once.
class Narrator {
public:
    explicit Narrator(const Species &species)
        : m_species(species),
          m_stats(*adultOf(species)),
          m_babiesAttack(attackOf(statsOf(species, {.isBaby = true})) != nullptr) {}

    Text account() {
        // Players come first, whatever the priorities are.
        for (const Kind kind : {Kind::Territorial, Kind::AquaticPredator, Kind::HuntAnimals,
                                Kind::HuntHostiles, Kind::DefensiveRetaliation}) {
            for (const Component &component : m_species.components()) {
                const auto behavior =
                    component.name == nameOf(kind) ? behaviorOf(m_species, component) : std::nullopt;
                if (behavior && attackOf(m_stats))
                    tellOfTarget(component, *behavior);
            }
        }
        const bool isForeign = m_species.hasForeignBehavior();
        if (m_always.empty() && m_whenHungry.empty() && !isForeign)
            m_always.push_back(Text::tr("They never start a fight."));
        std::erase_if(m_whenHungry, [&](const Text &said) { return std::ranges::count(m_always, said) > 0; });
        tellOfActions();
        if (isForeign)
            m_always.push_back(Text::tr("This leaves out what other mods add."));
        else if (!feedsItself(m_stats))
            m_always.push_back(Text::tr("They must be fed by hand."));
        const Text hungry = m_whenHungry.empty() ? Text()
                                                 : Text::tr("Once hungry, after %1: %2")
                                                       .arg(duration(ticksUntilHungry(m_stats.hunger)))
                                                       .arg(Text::joined(m_whenHungry, " "));
        return Text::joined({hungry, Text::joined(m_always, " ")}, "\n");
    }

private:
    /// `ofAdults` and `ofAll` are whole sentences, since languages join their parts differently.
    void tell(const Behavior &target, const Text &ofAdults, const Text &ofAll) {
        constexpr size_t mostSentences = 12;
        std::vector<Text> &sentences = target.requiresHunger ? m_whenHungry : m_always;
        const Text &sentence = target.adultsOnly || !m_babiesAttack ? ofAdults : ofAll;
        if (sentences.size() < mostSentences && std::ranges::count(sentences, sentence) == 0)
            sentences.push_back(sentence);
    }

    void tellOfTarget(const Component &component, const Behavior &target) {
        if (target.kind == Kind::Territorial) {
            const double radius = territoryRadius(m_stats, target);
            tell(target,
                 (target.requiresWeapon ? Text::tr("Adults attack armed players within %1 blocks.")
                                        : Text::tr("Adults attack players within %1 blocks."))
                     .arg(radius),
                 (target.requiresWeapon ? Text::tr("They attack armed players within %1 blocks.")
                                        : Text::tr("They attack players within %1 blocks."))
                     .arg(radius));
        } else if (target.kind == Kind::AquaticPredator) {
            const bool waterLife = m_species.flag(component.address / "target_aquatic_life");
            const Text prey = !waterLife            ? Text::tr("players")
                              : target.heedsPlayers ? Text::tr("players, fish, squid, dolphins and guardians")
                                                    : Text::tr("fish, squid, dolphins and guardians");
            if (waterLife || target.heedsPlayers)
                tell(target, Text::tr("Adults hunt %1.").arg(prey), Text::tr("They hunt %1.").arg(prey));
        } else if (target.kind == Kind::HuntAnimals) {
            tell(
                target,
                Text::tr("Adults hunt animals, pets, and species of up to %1.")
                    .arg(hearts(m_stats.maxHealth)),
                Text::tr("They hunt animals, pets, and species of up to %1.").arg(hearts(m_stats.maxHealth)));
        } else if (target.kind == Kind::HuntHostiles) {
            tell(target, Text::tr("Adults drive off monsters."), Text::tr("They drive off monsters."));
        } else {
            tell(target, Text::tr("Adults fight back when hurt."), Text::tr("They fight back when hurt."));
        }
    }

    void tellOfActions() {
        const auto tellIf = [&](bool holds, const Text &sentence) {
            if (holds)
                m_always.push_back(sentence);
        };
        const auto feeds = [&](Kind kind) {
            return std::ranges::any_of(m_stats.behaviors, [&](const Behavior &behavior) {
                return behavior.kind == kind && givesMeals(m_stats, behavior);
            });
        };
        tellIf(attackOf(m_stats) != nullptr, Text::tr("They defend their owner."));
        const bool charges = std::ranges::any_of(m_stats.behaviors, &Behavior::breaksBlocks);
        tellIf(canBreakFences(m_stats), !charges ? Text::tr("Adults break weak fences in distress.")
                                        : mayRampage(m_stats)
                                            ? Text::tr("Adults break weak fences in a charge or in distress.")
                                            : Text::tr("Adults break weak fences in a charge."));
        tellIf(m_stats.find(Kind::Panic) != nullptr, Text::tr("They run when hurt."));
        tellIf(m_stats.find(Kind::Flee) != nullptr, Text::tr("They flee from danger."));
        tellIf(feeds(Kind::Graze), Text::tr("Adults graze."));
        tellIf(feeds(Kind::BrowseLeaves), Text::tr("They feed on leaves."));
    }

    const Species &m_species;
    Stats m_stats;
    bool m_babiesAttack;
    std::vector<Text> m_whenHungry;
    std::vector<Text> m_always;
};

} // namespace

QList<Item> componentItems(const Species &species) {
    const auto stats = adultOf(species);
    QList<std::pair<Role, Item>> rows;
    for (const Component &component : species.components()) {
        const json::Pointer priority = component.address / "priority";
        const Effective given = species.at(priority);
        const Role role = roleOf(component, given.field != nullptr);
        Item item{.token = component.address.last(),
                  .isInherited = !component.index,
                  .overrides = component.index && component.inProfile,
                  .group = captionOf(role)};
        if (given.field)
            item.priority =
                given.node().isNumber() ? species.number(priority) : given.field->fallback.root.number;
        if (!species.whySkipped(component).isEmpty())
            item.badge = Text::tr("no effect");
        else if (const auto behavior = behaviorOf(species, component))
            item.facts = factsOf(*stats, *behavior);
        else if (component.name == "look_at_player")
            item.facts = within(species.number(component.address / "look_distance"));
        rows.append({role, item});
    }
    // The mod breaks a tie by the order of its list.
    std::ranges::stable_sort(rows, {}, [](const std::pair<Role, Item> &row) {
        return std::pair(row.first, row.second.priority.value_or(0));
    });
    QList<Item> items;
    for (const auto &row : std::as_const(rows))
        items << row.second;
    return items;
}

Text behaviorAccount(const Species &species) {
    return species.components().isEmpty() ? Text() : Narrator(species).account();
}

} // namespace bestiary::ancient_creature
