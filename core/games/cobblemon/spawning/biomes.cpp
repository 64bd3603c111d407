#include "core/games/cobblemon/spawning/biomes.h"

#include "core/games/common/id_lists.h"
#include "core/games/common/java/game_data.h"
#include "core/schema/schema.h"

namespace bestiary::cobblemon {
namespace {

/// The biomes of Minecraft's and the mod's tags, by `#tag`.
const QHash<QString, QStringList> &builtInTags() {
    static const QHash<QString, QStringList> all = [] {
        QHash<QString, QStringList> tags;
        const auto table = idTable("cobblemon/biome_tag_members");
        for (const auto &[tag, paths] : table.asKeyValueRange()) {
            QStringList &members = tags[u'#' + tag];
            for (const QString &path : paths)
                members << "minecraft:" + path;
        }
        return tags;
    }();
    return all;
}

/// The mod's tags also list the biomes of many other mods, in case those are installed.
bool isAtHand(const Snapshot &files, const Pack &pack, const QString &biome) {
    const auto id = java::Id::split(biome);
    return id.space == u"minecraft" || !java::PackFiles::withLibraries(files, pack)
                                            .find("data/" + id.space + "/worldgen/biome/" + id.path + ".json")
                                            .isEmpty();
}

} // namespace

std::shared_ptr<const QSet<QString>> biomesIn(const Snapshot &files, const Pack &pack, const QString &place) {
    return files.remembered<QSet<QString>>("biomes" + pack.key() + place, [&](const Snapshot &current) {
        if (!place.startsWith(u'#'))
            return QSet<QString>{java::Id::split(place).toString()};
        const QString tag = u'#' + java::Id::split(place.mid(1)).toString();
        QStringList biomes = builtInTags().value(tag);
        for (const QString &member : java::GameData(current, pack).membersOf("worldgen/biome", tag)) {
            if (member.startsWith(u'#'))
                biomes += builtInTags().value(member);
            else if (isAtHand(current, pack, member))
                biomes << member;
        }
        return QSet<QString>(biomes.cbegin(), biomes.cend());
    });
}

QStringList biomesInAll(const Snapshot &files, const Pack &pack, const QStringList &places) {
    QSet<QString> all;
    for (const QString &place : places)
        all += *biomesIn(files, pack, place);
    QStringList ids = all.values();
    ids.sort();
    return ids;
}

Text biomeName(const QString &id) {
    return Text::verbatim(java::readableName(java::Id::split(id).path));
}

Text membersInWords(const Snapshot &files, const Pack &pack, const QString &place) {
    constexpr qsizetype mostNamed = 9;
    if (!place.startsWith(u'#'))
        return {};
    const QStringList biomes = biomesInAll(files, pack, {place});
    if (biomes.isEmpty())
        return builtInTags().contains(place) ? Text::tr("Only biomes of other mods") : Text();
    std::vector<Text> names;
    for (const QString &biome : biomes.mid(0, mostNamed))
        names.push_back(biomeName(biome));
    const Text some = Text::joined(names, ", ");
    return biomes.size() > mostNamed
               ? Text::tr("%1 and %n more", nullptr, biomes.size() - mostNamed).arg(some)
               : some;
}

Text placeInWords(const QString &place) {
    static const QHash<QString, Text> words{{"arid", Text::tr("arid lands", "a place")},
                                            {"badlands", Text::tr("badlands", "a place")},
                                            {"bamboo", Text::tr("bamboo jungles", "a place")},
                                            {"beach", Text::tr("beaches", "a place")},
                                            {"cave", Text::tr("caves", "a place")},
                                            {"cherry_blossom", Text::tr("cherry groves", "a place")},
                                            {"coast", Text::tr("coastlands", "a place")},
                                            {"cold", Text::tr("cold lands", "a place")},
                                            {"cold_ocean", Text::tr("cold oceans", "a place")},
                                            {"deep_dark", Text::tr("the deep dark", "a place")},
                                            {"deep_ocean", Text::tr("deep oceans", "a place")},
                                            {"desert", Text::tr("deserts", "a place")},
                                            {"dripstone", Text::tr("dripstone caves", "a place")},
                                            {"end", Text::tr("the End", "a place")},
                                            {"floral", Text::tr("flowery lands", "a place")},
                                            {"forest", Text::tr("forests", "a place")},
                                            {"freezing", Text::tr("freezing lands", "a place")},
                                            {"freshwater", Text::tr("rivers and swamps", "a place")},
                                            {"frozen_ocean", Text::tr("frozen oceans", "a place")},
                                            {"glacial", Text::tr("glaciers", "a place")},
                                            {"grassland", Text::tr("grasslands", "a place")},
                                            {"highlands", Text::tr("highlands", "a place")},
                                            {"hills", Text::tr("hills", "a place")},
                                            {"island", Text::tr("islands", "a place")},
                                            {"jungle", Text::tr("jungles", "a place")},
                                            {"lukewarm_ocean", Text::tr("lukewarm oceans", "a place")},
                                            {"lush", Text::tr("lush caves", "a place")},
                                            {"magical", Text::tr("magical lands", "a place")},
                                            {"mountain", Text::tr("mountains", "a place")},
                                            {"mushroom", Text::tr("mushroom lands", "a place")},
                                            {"nether", Text::tr("the Nether", "a place")},
                                            {"ocean", Text::tr("oceans", "a place")},
                                            {"overworld", Text::tr("the Overworld", "a place")},
                                            {"peak", Text::tr("mountain peaks", "a place")},
                                            {"plains", Text::tr("plains", "a place")},
                                            {"plateau", Text::tr("plateaus", "a place")},
                                            {"river", Text::tr("rivers", "a place")},
                                            {"sandy", Text::tr("sandy lands", "a place")},
                                            {"savanna", Text::tr("savannas", "a place")},
                                            {"sky", Text::tr("sky islands", "a place")},
                                            {"snowy", Text::tr("snowy lands", "a place")},
                                            {"spooky", Text::tr("spooky woods", "a place")},
                                            {"swamp", Text::tr("swamps", "a place")},
                                            {"taiga", Text::tr("taigas", "a place")},
                                            {"temperate", Text::tr("temperate lands", "a place")},
                                            {"thermal", Text::tr("hot springs", "a place")},
                                            {"tropical_island", Text::tr("tropical islands", "a place")},
                                            {"tundra", Text::tr("tundras", "a place")},
                                            {"volcanic", Text::tr("volcanic lands", "a place")},
                                            {"warm_ocean", Text::tr("warm oceans", "a place")}};
    const QString path = place.section(u':', -1).remove(u'#');
    const QString name = QString(path).remove("is_");
    return words.value(name, Text::verbatim(QString(name).replace(u'/', u' ').replace(u'_', u' ')));
}

} // namespace bestiary::cobblemon
