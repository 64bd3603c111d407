#include "core/games/common/summaries.h"
#include "core/games/cobblemon/client/views.h"
#include "core/games/cobblemon/dex/pokedex.h"
#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/spawning/pools.h"
#include "core/games/cobblemon/spawning/spawn_words.h"
#include "core/games/cobblemon/spawning/spawns_view.h"
#include "core/games/cobblemon/species/evolutions.h"
#include "core/games/cobblemon/species/species.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/cobblemon/species/times_and_ranges.h"
#include "core/games/ticks.h"
#include "core/schema/attributes.h"
#include "core/schema/intervals.h"

#include <array>
#include <cmath>

namespace bestiary::cobblemon {
namespace {

using json::Pointer;

constexpr double ticksPerCheck = 2;

/// Puts one species into words.
class Narrator {
public:
    explicit Narrator(const Values &values) : m_species(static_cast<const Species &>(values)) {}

    Text reading(const Pointer &address) const {
        const Effective value = m_species.at(address);
        if (!value.field)
            return {};
        if (address.tokens().value(0) == spawnsToken && value.node().isObject())
            return blockInWords(value.node());
        if (!value.field->isNumber())
            return readBlock(*value.field, address);
        return value.node().isNumber() ? readNumber(*value.field, address, value.node().number)
                                       : value.field->unit;
    }

    Text whyInert(const Pointer &address) const {
        static const QStringList filters{"times",       "light",    "blocks",    "biomes", "depth",
                                         "sleepChance", "skyLight", "canSeeSky", "fluids"};
        const Pointer block = address.parent();
        if (address.depth() < 3 || !m_species.at(address).isWritten())
            return {};
        if (block.last() == u"resting" && filters.contains(address.last()) &&
            !m_species.flag(block / "canSleep"))
            return Text::tr("No effect, because it never sleeps.");
        if (address.last() == u"flySpeedHorizontal" && !m_species.flag(block / "canFly"))
            return Text::tr("No effect, because it does not fly.");
        const bool needsLook = address.last() == u"looksAtEntities" || address.last() == u"pointsAtSpawn";
        if (needsLook && m_species.flag(address) && !m_species.flag(block.parent() / "moving" / "canLook"))
            return Text::tr("No effect, because it does not look around.");
        return {};
    }

    Text summary(const QString &section) const {
        if (section == u"species" && m_species.isAddition())
            return Text::tr("Changes %1").arg(named({"target"}));
        if (section == u"species")
            return dotted({Text::tr("No. %1").arg(m_species.number({"nationalPokedexNumber"})),
                           m_species.choiceLabel({"primaryType"}), m_species.choiceLabel({"secondaryType"})});
        if (section == u"size")
            return boxOf({});
        if (section == u"behaviour")
            return movement({"behaviour", "moving"});
        if (section == u"spawning")
            return spawningInBrief();
        // An addition has no stats or moves to count while its target is not at hand.
        if (section == u"stats")
            return m_species.at({"baseStats"}).value ? reading({"baseStats"}) : Text();
        if (section == u"moves")
            return dotted(
                {named({"abilities", "0"}), m_species.isAddition() && !m_species.at({"moves"}).value
                                                ? Text()
                                                : Text::tr("%n move(s)", nullptr, count({"moves"}))});
        if (section == u"evolution" || section == u"forms" || section == u"drops")
            return titles(section == u"drops" ? Pointer{"drops", "entries"}
                                              : Pointer{section == u"forms" ? "forms" : "evolutions"});
        if (section == u"training")
            return m_species.choiceLabel({"experienceGroup"});
        if (section == u"breeding")
            return dotted({m_species.choiceLabel({"eggGroups", "0"}),
                           m_species.choiceLabel({"eggGroups", "1"}), reading({"maleRatio"})});
        if (section == u"pokedex" && m_species.at({"height"}).value)
            return dotted({metres(m_species.number({"height"})), kilograms(m_species.number({"weight"}))});
        return section == u"more" && m_species.flag({"shoulderMountable"}) ? Text::tr("Sits on a shoulder")
                                                                           : looksSummary(m_species, section);
    }

    Text account(const QString &section) const {
        const bool lacksTarget = m_species.isAddition() && !m_species.hasTarget();
        if (section == u"behaviour" && lacksTarget && !m_species.at({"behaviour"}).isWritten())
            return Text::tr("The target is not at hand, so these are the defaults. Changing one replaces the "
                            "target's whole behaviour: "
                            "add the mod's jar as a library first.");
        if (section == u"behaviour")
            return Text::tr("%1. %2.")
                .arg(movement({"behaviour", "moving"}))
                .arg(sleep({"behaviour", "resting"}));
        if (section == u"spawning")
            return spawning();
        if (section == u"species" && m_species.isAddition())
            return Text::tr("An addition changes another species. What it leaves alone is dimmed.");
        if (section == u"size" && !lacksTarget &&
            m_species.at({"hitbox"}).origin == Effective::Origin::Default)
            return Text::tr("Without a hitbox of its own, the box is 1 × 1 whatever the scale.");
        return looksAccount(m_species, section);
    }

private:
    static Text metres(double decimetres) { return Text::tr("%1 m").arg(decimetres / 10, 2); }
    static Text kilograms(double hectograms) { return Text::tr("%1 kg").arg(hectograms / 10, 2); }

    /// Without the mod's jar, its own spawns are not at hand.
    bool mayHaveModsSpawns() const {
        const Subject &subject = m_species.subject();
        return comesWithMod(subject.files, subject.creature.pack, speciesIdOf(subject));
    }

    Text spawningInBrief() const {
        const std::vector<Text> sentences = spawnSentences(m_species.subject());
        if (sentences.empty())
            return mayHaveModsSpawns() || !m_species.applies({spawnsToken}) ? Text()
                                                                            : Text::tr("Never in the wild");
        const auto others = qsizetype(sentences.size()) - 1;
        return dotted({sentences.front(), others > 0 ? Text::tr("%n more", nullptr, others) : Text()});
    }

    Text spawning() const {
        constexpr size_t mostSaid = 3;
        if (m_species.subject().creature.pack.isLoose)
            return Text::tr("This file is not in a pack, so it has no spawn pools.");
        std::vector<Text> sentences = spawnSentences(m_species.subject());
        if (sentences.empty())
            return mayHaveModsSpawns()
                       ? Text::tr("Add the mod's jar as a library to see the mod's own spawns.")
                       : Text::tr("It never appears in the wild.");
        if (const size_t all = sentences.size(); all > mostSaid) {
            sentences.resize(mostSaid - 1);
            sentences.push_back(Text::tr("%n more", nullptr, qsizetype(all - sentences.size())));
        }
        return Text::joined(sentences, "\n");
    }

    /// The text at `address`, or the name of what it is the id of.
    Text named(const Pointer &address) const {
        const Field *field = m_species.at(address).field;
        return Text::verbatim(field ? m_species.nameOf(*field, m_species.text(address))
                                    : m_species.text(address));
    }

    qsizetype count(const Pointer &list) const {
        return qsizetype(m_species.at(list).node().children.size());
    }

    Text titles(const Pointer &list) const {
        std::vector<Text> names;
        for (const Item &item : m_species.items(list).mid(0, 10))
            names.push_back(item.title);
        return names.empty() ? Text::tr("None") : Text::joined(names, ", ");
    }

    Text boxOf(const Pointer &owner) const {
        const auto [width, height, scale] = m_species.sizeOf(owner);
        return Text::tr("%1 × %2 blocks").arg(width * scale, 2).arg(height * scale, 2);
    }

    static Text wait(double chance, double ticksPerTry) {
        return chance > 0
                   ? Text::tr("after about %1")
                         .arg(duration(std::round(ticksPerTry / std::min(1.0, chance) / ticksPerSecond) *
                                       ticksPerSecond))
                   : Text::tr("never");
    }

    Text readNumber(const Field &field, const Pointer &address, double value) const {
        const Pointer owner = Species::ownerOf(address);
        if (field.reading == Reading::Scale)
            return boxOf(owner);
        if (const Species::Size size = m_species.sizeOf(owner); field.reading == Reading::Eye)
            return Text::tr("of the height · %1 blocks up").arg(value * size.height * size.scale, 2);
        if (const double scale = m_species.sizeOf(owner).scale;
            field.reading == Reading::Length && scale != 1)
            return dotted({field.unit, Text::tr("%1 in game").arg(value * scale, 2)});
        if (field.reading == Reading::Speed)
            return Text::tr("%1% of the usual").arg(value / field.fallback.root.number * 100, 0);
        if (field.reading == Reading::Percent)
            return Text::tr("%1%").arg(value * 100, 0);
        if (field.reading == Reading::OneIn)
            return Text::tr("1 in %1").arg(value);
        if (field.reading == Reading::PerCheck || field.reading == Reading::PerSecond)
            return wait(value, field.reading == Reading::PerCheck ? ticksPerCheck : ticksPerSecond);
        if (field.reading == Reading::Gender)
            return value < 0 ? Text::tr("no gender") : Text::tr("%1% male").arg(value * 100, 1);
        if (field.reading == Reading::Decimetres || field.reading == Reading::Hectograms)
            return dotted({field.unit, field.key == u"height" ? metres(value) : kilograms(value)});
        return field.unit;
    }

    /// A few words for a folded block, or for an entry of a list.
    Text readBlock(const Field &field, const Pointer &address) const {
        const auto ifOn = [&](const char *key, const Text &words) {
            return m_species.flag(address / key) ? words : Text();
        };
        const auto orElse = [](const Text &words, const Text &otherwise) {
            return words.isEmpty() ? otherwise : words;
        };
        const auto speed = [&](const char *key) {
            const QString number = m_species.text(address / key);
            return number.isEmpty() ? Text::tr("Yes") : Text::tr("Speed %1").arg(number);
        };
        const QString list = address.parent().last();
        if (field.reading == Reading::Stats) {
            double total = 0;
            for (const Field *stat : field.fields)
                total += stat->hidden ? 0 : m_species.number(address / stat->key);
            return Text::tr("Total %1").arg(total);
        }
        if (field.key == u"walk")
            return orElse(ifOn("canWalk", speed("walkSpeed")), Text::tr("No"));
        if (field.key == u"fly")
            return orElse(ifOn("canFly", speed("flySpeedHorizontal")), Text::tr("No"));
        if (field.key == u"swim")
            return orElse(
                dotted({ifOn("canSwimInWater", Text::tr("Water")), ifOn("canSwimInLava", Text::tr("Lava"))}),
                Text::tr("No"));
        if (field.key == u"resting")
            return orElse(ifOn("canSleep", when(address)), Text::tr("No"));
        if (field.key == u"behaviour")
            return movement(address / "moving");
        if (list == u"entries")
            return dotted({Text::verbatim(m_species.text(address / "quantityRange")),
                           Text::tr("%1%").arg(m_species.number(address / "percentage"))});
        if (list == u"evolutions")
            return triggerInWords(m_species.at(address).node());
        if (const json::Node &node = m_species.at(address).node();
            list == u"requirements" && node.children.size() > 1)
            return named(address / node.children[node.children[0].key == u"variant" ? 1 : 0].key);
        return {};
    }

    Text movement(const Pointer &moving) const {
        const auto can = [&](const char *block, const char *key) {
            return m_species.flag(moving / block / key);
        };
        // A whole phrase for each, since languages join verbs differently.
        const std::array<Text, 8> phrases{Text::tr("Stays in place"),  Text::tr("Walks"),
                                          Text::tr("Swims"),           Text::tr("Walks and swims"),
                                          Text::tr("Flies"),           Text::tr("Walks and flies"),
                                          Text::tr("Swims and flies"), Text::tr("Walks, swims and flies")};
        const bool swims = can("swim", "canSwimInWater") || can("swim", "canSwimInLava");
        const Text habits =
            listed({can("swim", "canBreatheUnderwater") ? Text::tr("breathes under water") : Text(),
                    can("swim", "canWalkOnWater") ? Text::tr("stands on water") : Text(),
                    can("swim", "avoidsWater") ? Text::tr("keeps out of water") : Text(),
                    can("walk", "avoidsLand") ? Text::tr("keeps off land") : Text()});
        return Text::joined(
            {phrases.at((can("walk", "canWalk") ? 1 : 0) + (swims ? 2 : 0) + (can("fly", "canFly") ? 4 : 0)),
             habits},
            "; ");
    }

    Text when(const Pointer &resting) const {
        return timesInWords(*m_species.at(resting / "times").field, m_species.text(resting / "times"));
    }

    Text sleep(const Pointer &resting) const {
        if (!m_species.flag(resting / "canSleep"))
            return Text::tr("Never sleeps");
        const Interval written = rangeIn(m_species.text(resting / "light")).value_or(Interval{0, 15});
        const Interval light{std::max(written.first, 0), std::min(written.last, 15)};
        const bool isOld = m_species.version() == u"1.6";
        const double chance = m_species.number(resting / (isOld ? "sleepChance" : "drowsyChance"));
        if (when(resting).isEmpty() || light.isEmpty() || chance <= 0)
            return Text::tr("Could sleep, but its filters never let it");
        const Text lit = light == Interval{0, 15} ? Text()
                         : light.first == light.last
                             ? Text::tr("in light %1").arg(light.first)
                             : Text::tr("in light %1 to %2").arg(light.first).arg(light.last);
        const bool isChoosy = count(resting / "blocks") + count(resting / "biomes") > 0;
        return Text::tr("Sleeps %1, %2")
            .arg(Text::joined({when(resting), lit, isChoosy ? Text::tr("in certain places") : Text()}, " "))
            .arg(wait(chance, isOld ? ticksPerCheck : ticksPerSecond));
    }

    const Species &m_species;
};

class SpeciesSummaries final : public Summaries {
public:
    Text reading(const Values &values, const Pointer &address) const override {
        return Narrator(values).reading(address);
    }
    Text meaning(const Values &values, const Field &field, const QString &id) const override {
        const Subject &subject = values.subject();
        return field.registry == u"dex" ? dexName(subject.files, subject.creature.pack, id)
                                        : meaningOf(subject, field, id);
    }
    Text whyInert(const Values &values, const Pointer &address) const override {
        return Narrator(values).whyInert(address);
    }
    Text summary(const Values &values, const QString &section) const override {
        return Narrator(values).summary(section);
    }
    Text account(const Values &values, const QString &section) const override {
        return Narrator(values).account(section);
    }
};

} // namespace

const Summaries &summaries() {
    static const SpeciesSummaries instance;
    return instance;
}

} // namespace bestiary::cobblemon
