#include "core/games/cobblemon/spawning/shares.h"

#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/spawning/biomes.h"
#include "core/games/cobblemon/spawning/pools.h"
#include "core/games/cobblemon/spawning/spawn.h"

#include "core/games/cobblemon/species/descriptions.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

constexpr int noon = 6000;
constexpr int midnight = 18000;

/// An entry, read once for all the draws that it is in.
struct Candidate {
    QString species;
    QString bucket;
    QString context;
    double weight = 0;
    double percentage = 0;
    QList<Terms> conditions;
    QList<Terms> anticonditions;
    QList<Spawn::Multiplier> multipliers;
};

std::shared_ptr<const QList<Candidate>> candidatesIn(const Snapshot &snapshot, const Pack &pack,
                                                     const QString &file) {
    return snapshot.remembered<QList<Candidate>>(pack.key() + file, [&](const Snapshot &files) {
        const auto pool = poolKind().document(files, file);
        const auto presets = presetsOf(files, pack);
        QList<Candidate> all;
        for (const json::Node &entry : pool->root["spawns"].children) {
            const Spawn spawn(pool, entry, presets);
            const bool needsMods = !entry["neededInstalledMods"].children.empty();
            all << Candidate{speciesIn(entry["pokemon"].string),
                             spawn.bucket(),
                             spawn.context(),
                             needsMods ? 0 : std::max(0.0, spawn.weight()),
                             needsMods ? 0 : std::clamp(spawn.percentage(), 0.0, 100.0),
                             spawn.conditions(),
                             spawn.anticonditions(),
                             spawn.multipliers()};
        }
        return all;
    });
}

bool hasModsPools(const Snapshot &files, const Pack &pack) {
    return !Index(files, pack).fileOf(presetKind().pathRegistry, presetId("natural")).isEmpty();
}

/// One place at one moment: the most ordinary of those where a given condition holds.
class Spot {
public:
    Spot(const Snapshot &files, const Pack &pack, QString biome, const QList<Terms> &conditions)
        : m_files(files), m_pack(pack), m_biome(std::move(biome)) {
        const auto here = std::ranges::find_if(conditions, [this](const Terms &terms) {
            return !terms.contains("biomes") || holds("biomes", terms["biomes"]);
        });
        if (here != conditions.end())
            m_needs = *here;
        const Timeline times = Timeline::read(timesField(), m_needs.value("timeRange", {"any"}).value(0));
        const Interval first = times.intervals.value(0);
        tick = times.contains(noon)       ? noon
               : times.contains(midnight) ? midnight
                                          : (first.first + first.last) / 2;
        const double skyLight = nearest("SkyLight", 15);
        const bool isNight = Timeline::read(timesField(), "night").contains(tick);
        m_numbers = {{"SkyLight", skyLight},
                     {"Light", nearest("Light", isNight ? std::max(0.0, skyLight - 11) : skyLight)},
                     {"Y", nearest("Y", skyLight < 8 ? 30 : 63)},
                     {"Height", nearest("Height", 8)},
                     {"Depth", nearest("Depth", 4)}};
    }

    double weightOf(const Candidate &candidate) {
        double weight = candidate.weight;
        for (const Spawn::Multiplier &multiplier : candidate.multipliers)
            weight *= passes(multiplier.conditions, multiplier.anticonditions) ? multiplier.factor : 1;
        return std::max(0.0, weight);
    }

    bool passes(const QList<Terms> &conditions, const QList<Terms> &anticonditions) {
        const auto isMet = [this](const Terms &terms) {
            for (auto term = terms.cbegin(); term != terms.cend(); ++term) {
                if (!holds(term.key(), term.value()))
                    return false;
            }
            return true;
        };
        return (conditions.isEmpty() || std::ranges::any_of(conditions, isMet)) &&
               std::ranges::none_of(anticonditions, isMet);
    }

    int tick = noon;

private:
    static const Field &timesField() { return *conditionField().named("timeRange"); }

    /// `usual`, moved between the `min` and `max` of that name.
    double nearest(const QString &name, double usual) const {
        const auto bound = [&](const QString &key) {
            return m_needs.contains(key) ? m_needs[key].value(0).toDouble() : usual;
        };
        return bound("min" + name) > usual ? bound("min" + name) : std::min(usual, bound("max" + name));
    }

    bool isIn(const QString &place) {
        if (!m_isIn.contains(place))
            m_isIn.insert(place, biomesIn(m_files, m_pack, place)->contains(m_biome));
        return m_isIn[place];
    }

    /// What the spot has of a key that is no number, unless the condition asks for something else.
    QStringList usually(const QString &key) const {
        static const Terms usual{{"neededBaseBlocks", {"#cobblemon:natural"}},
                                 {"fluid", {"#minecraft:water", "minecraft:water"}},
                                 {"fluidIsSource", {"true"}},
                                 {"dimensions", {"minecraft:overworld"}},
                                 {"isRaining", {"false"}},
                                 {"isThundering", {"false"}},
                                 {"isSlimeChunk", {"false"}}};
        if (key == u"canSeeSky")
            return {m_numbers["SkyLight"] < 15 ? "false" : "true"};
        if (key == u"isRaining" && m_needs.value("isThundering").contains("true"))
            return {"true"};
        return usual.value(key);
    }

    bool holds(const QString &key, const QStringList &values) {
        if (key == u"biomes")
            return std::ranges::any_of(values, [this](const QString &place) { return isIn(place); });
        if (key == u"timeRange")
            return Timeline::read(timesField(), values.value(0)).contains(tick);
        if (const bool isLeast = key.startsWith(u"min"); isLeast || key.startsWith(u"max")) {
            const double here = m_numbers.value(key.mid(3), nearest(key.mid(3), 0));
            return isLeast ? here >= values.value(0).toDouble() : here <= values.value(0).toDouble();
        }
        const QStringList here = m_needs.value(key, usually(key));
        return std::ranges::any_of(values, [&](const QString &value) { return here.contains(value); });
    }

    const Snapshot &m_files;
    const Pack &m_pack;
    QString m_biome;
    Terms m_needs;
    QHash<QString, double> m_numbers; ///< By what follows `min` and `max` in their keys.
    QHash<QString, bool> m_isIn;
};

/// Fixed shares are tried first, and weights divide what they leave.
struct Odds {
    double weight = 0;
    double percentage = 0;

    void add(const Odds &other) {
        weight += other.weight;
        percentage += other.percentage;
    }
    double shareOf(const Odds &total) const {
        if (total.percentage > 100)
            return 0;
        return percentage / 100 +
               (total.weight > 0 ? weight / total.weight * (1 - total.percentage / 100) : 0);
    }
};

Text sentenceFor(double share, qsizetype rivals, int tick) {
    const QString time = QString("%1:00").arg((tick / 1000 + 6) % 24);
    if (rivals == 0)
        return Text::tr("At %1, nothing else of its rarity spawns there.").arg(time);
    return Text::tr("At %1, it is %2% of the spawns of its rarity, against %n other species.", nullptr,
                    rivals)
        .arg(time)
        .arg(share * 100, share < 0.1 ? 1 : 0);
}

} // namespace

QStringList biomesToCompare(const Snapshot &files, const Pack &pack, const Place &entry) {
    if (!hasModsPools(files, pack))
        return {};
    const Spawn spawn = Spawn::at(files, pack, entry);
    QStringList places;
    for (const Terms &terms : spawn.conditions())
        places += terms.value("biomes", {"#minecraft:is_overworld"});
    QStringList biomes = biomesInAll(files, pack, places);
    for (const Terms &terms : spawn.anticonditions()) {
        for (const QString &biome :
             terms.size() == 1 ? biomesInAll(files, pack, terms.value("biomes")) : QStringList())
            biomes.removeOne(biome);
    }
    return biomes;
}

Draw drawFor(const Snapshot &files, const Pack &pack, const Place &entry, const QString &biome) {
    if (!hasModsPools(files, pack))
        return {Text::tr("Add the mod's jar as a library to see its share among what else spawns there."),
                {}};
    if (biome.isEmpty())
        return {Text::tr("It spawns in none of Minecraft's biomes."), {}};
    const qsizetype position = entry.within.last().toInt();
    const Candidate own = candidatesIn(files, pack, entry.file)->value(position);
    Spot spot(files, pack, biome, own.conditions);
    const auto oddsOf = [&](const Candidate &one) { return Odds{spot.weightOf(one), one.percentage}; };
    Odds total = oddsOf(own);
    QMap<QString, Odds> bySpecies;
    for (const QString &file : Index(files, pack).filesOf(poolKind())) {
        const auto candidates = candidatesIn(files, pack, file);
        for (qsizetype index = 0; const Candidate &other : *candidates) {
            const bool isOwn = index++ == position && file == entry.file;
            if (isOwn || other.bucket != own.bucket || other.context != own.context ||
                !spot.passes(other.conditions, other.anticonditions))
                continue;
            bySpecies[other.species].add(oddsOf(other));
            total.add(oddsOf(other));
        }
    }
    // Where several of a species' spawns fit, a player cannot tell them apart.
    Odds ours = bySpecies.take(own.species);
    ours.add(oddsOf(own));
    QList<Draw::Part> parts;
    for (auto other = bySpecies.cbegin(); other != bySpecies.cend(); ++other) {
        if (const double share = other->shareOf(total); share > 0)
            parts << Draw::Part{nameOfSpecies(files, pack, other.key()), share};
    }
    std::ranges::stable_sort(parts, std::greater(), &Draw::Part::share);
    parts.prepend({nameOfSpecies(files, pack, own.species), ours.shareOf(total), true});
    return {sentenceFor(ours.shareOf(total), parts.size() - 1, spot.tick), parts};
}

} // namespace bestiary::cobblemon
