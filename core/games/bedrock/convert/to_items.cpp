#include "core/games/bedrock/client/client_files.h"
#include "core/games/bedrock/convert/to_add_on.h"
#include "core/games/common/java/id.h"
#include "core/schema/schema.h"

#include "core/games/common/id_lists.h"
#include <cmath>

namespace bestiary::bedrock {
namespace {

using enum Finding::Fidelity;
using json::quoted;
using Pool = Blueprint::LootPool;

/// Bedrock's id for an item of Java; empty when it has no such item.
QString itemFor(const QString &javaId) {
    static const QSet<QString> javaItems = idSet("java/item");
    const auto id = java::Id::split(javaId);
    if (id.space != "minecraft" || id.path.isEmpty() || !javaItems.contains(id.path))
        return {};
    const json::Node *other = fromJava()["items"].child(id.path);
    return !other ? id.toString() : other->isString() ? "minecraft:" + other->string : QString();
}

QByteArray rangeOf(const Blueprint::Range &range) {
    const QByteArray least = numberOf(std::round(range.least));
    const QByteArray most = numberOf(std::round(range.most));
    return least == most ? least : objectOf({{"min", least}, {"max", most}});
}

Members conditionsOf(const Pool::Odds &odds) {
    QByteArrayList all;
    if (odds.needsPlayerKill)
        all << R"({"condition": "killed_by_player"})";
    if (odds.chance < 1)
        all << objectOf({{"condition", quoted("random_chance")}, {"chance", numberOf(odds.chance)}});
    return all.isEmpty() ? Members() : Members{{"conditions", arrayOf(all)}};
}

QByteArray entryOf(const Pool::Drop &drop, const QString &item) {
    const QByteArray weight = numberOf(std::round(drop.weight));
    if (item.isEmpty())
        return objectOf({{"type", quoted("empty")}, {"weight", weight}});
    QByteArrayList functions;
    if (drop.count.least != 1 || drop.count.most != 1)
        functions << objectOf({{"function", quoted("set_count")}, {"count", rangeOf(drop.count)}});
    if (drop.cooksInFire)
        functions << R"({"function": "furnace_smelt", "conditions": [{"condition": "entity_properties",)"
                     R"("entity": "this", "properties": {"on_fire": true}}]})";
    if (drop.looting > 0)
        functions << objectOf(
            {{"function", quoted("looting_enchant")}, {"count", rangeOf({0, std::ceil(drop.looting)})}});
    Members entry{{"type", quoted("item")}, {"name", quoted(item)}, {"weight", weight}};
    if (!functions.isEmpty())
        entry.append({"functions", arrayOf(functions)});
    return objectOf(entry + conditionsOf(drop.odds));
}

} // namespace

void findFood(Job &job) {
    QStringList absent;
    for (const QString &item : job.blueprint.food) {
        const QString own = itemFor(item);
        (own.isEmpty() ? absent : job.food) << (own.isEmpty() ? item : own);
    }
    job.food.removeDuplicates();
    if (!job.food.isEmpty())
        job.note(Exact, Text::tr("Food"), Text::tr("%n item(s).", nullptr, job.food.size()));
    if (!absent.isEmpty())
        job.note(Lost, Text::tr("Food"), Text::tr("Bedrock does not have %1.").arg(absent.join(", ")));
}

QByteArray builtLoot(Job &job) {
    if (job.blueprint.loot.isEmpty())
        return {};
    QByteArrayList pools;
    QStringList absent;
    for (const Pool &pool : job.blueprint.loot) {
        QByteArrayList entries;
        for (const Pool::Drop &drop : pool.drops) {
            const QString item = itemFor(drop.item);
            if (item.isEmpty() && !drop.item.isEmpty())
                absent << drop.item;
            entries << entryOf(drop, item);
        }
        pools << objectOf(Members{{"rolls", rangeOf(pool.rolls)}, {"entries", arrayOf(entries)}} +
                          conditionsOf(pool.odds));
    }
    job.lootTable = "loot_tables/entities/" + fileStem(job.id) + ".json";
    job.note(Approximate, Text::tr("Drops"),
             Text::tr("The loot table was rewritten, with its counts, weights and chances."));
    absent.removeDuplicates();
    if (!absent.isEmpty())
        job.note(Lost, Text::tr("Drops"), Text::tr("Bedrock does not have %1.").arg(absent.join(", ")));
    return tidy(objectOf({{"pools", arrayOf(pools)}}));
}

} // namespace bestiary::bedrock
