#include "core/games/common/java/game_data.h"

#include "core/games/common/java/loot_table.h"
#include "core/games/links/index.h"

#include <algorithm>
#include <utility>

namespace bestiary::java {
namespace {

using json::Node;
using Pool = Blueprint::LootPool;

const json::Document &foodTags() {
    static const auto document = json::Document::parse(resourceBytes(":/ids/java/food_tags.json"));
    return document;
}

class LootReader {
public:
    LootReader(const Snapshot &files, const Pack &pack) : m_files(files), m_pack(pack) {}

    void read(const Id &table) {
        constexpr qsizetype mostTables = 100;
        const QString file = Index(m_files, m_pack).fileOf("loot_table", table.toString());
        const auto document = m_files.json(file);
        if (document->error) {
            missing << table.toString();
        } else if (!m_open.contains(table.toString()) && ++m_tablesRead <= mostTables) {
            m_open << table.toString();
            const Spelling outer = std::exchange(m_spelling, spellingsFor(m_files, m_pack, file).first());
            readPools(document->root);
            m_spelling = outer;
            m_open.removeLast();
        }
    }

    QList<Pool> pools;
    QStringList missing; ///< Tables.
    QStringList skipped; ///< Kinds of entry, function and condition.

private:
    void readPools(const Node &table) {
        for (const LootPart &function : partsInEither(table, {}, Clause::Function, m_spelling))
            skipped << function.name;
        for (const Node &json : table["pools"].children) {
            Pool pool{.rolls = rangeOf(json["rolls"]), .odds = oddsOf(json)};
            const auto &entries = json["entries"].children;
            for (const Node &entry : entries) {
                const QString type = vanillaName(entry["type"]);
                if (type == "loot_table" && entries.size() == 1 && entry["value"].isString())
                    include(Id::split(entry["value"].string), pool, oddsOf(entry));
                else
                    pool.drops << dropOf(entry, json);
                if (type != "item" && type != "empty" && !pool.drops.isEmpty())
                    skipped << type;
            }
            if (!pool.drops.isEmpty())
                pools << pool;
        }
    }

    /// The pools of another table, as if they were this one's.
    void include(const Id &table, const Pool &outer, const Pool::Odds &odds) {
        const qsizetype first = pools.size();
        read(table);
        for (qsizetype index = first; index < pools.size(); ++index) {
            Pool &pool = pools[index];
            pool.rolls = {pool.rolls.least * outer.rolls.least, pool.rolls.most * outer.rolls.most};
            pool.odds.chance *= outer.odds.chance * odds.chance;
            pool.odds.needsPlayerKill |= outer.odds.needsPlayerKill || odds.needsPlayerKill;
        }
    }

    Pool::Drop dropOf(const Node &entry, const Node &pool) {
        Pool::Drop drop{.item = vanillaName(entry["type"]) == "item"
                                    ? Id::split(entry["name"].string).toString()
                                    : QString(),
                        .weight = entry["weight"].isNumber() ? entry["weight"].number : 1,
                        .odds = oddsOf(entry)};
        for (const Node *owner : {&entry, &pool}) {
            for (const LootPart &part : partsInEither(*owner, {}, Clause::Function, m_spelling)) {
                const Node &function = *part.node;
                const QString &name = part.name;
                if (expresses(part, DropTrait::Count))
                    drop.count = rangeOf(function["count"]);
                else if (name == "enchanted_count_increase" || name == "looting_enchant")
                    drop.looting = rangeOf(function["count"]).most;
                else if (name == "furnace_smelt")
                    drop.cooksInFire = true;
                else
                    skipped << name;
            }
        }
        return drop;
    }

    Pool::Odds oddsOf(const Node &owner) {
        Pool::Odds odds;
        for (const LootPart &part : partsInEither(owner, {}, Clause::Condition, m_spelling)) {
            const Node &condition = *part.node;
            const QString &name = part.name;
            if (name == "random_chance")
                odds.chance *= rangeOf(condition["chance"]).most;
            else if (name == "random_chance_with_enchanted_bonus")
                odds.chance *= condition["unenchanted_chance"].number;
            else if (name == "killed_by_player")
                odds.needsPlayerKill = true;
            else
                skipped << name;
        }
        return odds;
    }

    Blueprint::Range rangeOf(const Node &provider) {
        const LootNumber number = LootNumber::of(provider);
        // A binomial keeps its bounds, but not its odds.
        if (provider.isObject() && (!number.isKnown() || number.shape == LootNumber::Shape::Binomial))
            skipped << vanillaName(provider["type"]);
        return number.isKnown() ? Blueprint::Range{number.least, number.most} : Blueprint::Range();
    }

    const Snapshot &m_files;
    const Pack &m_pack;
    Spelling m_spelling = Spelling::Old; ///< Which is read where the open table has both.
    QStringList m_open;
    qsizetype m_tablesRead = 0;
};

} // namespace

std::optional<QStringList> GameData::valuesOf(const QString &registry, const Id &tag) const {
    std::optional<QStringList> values;
    const auto prepend = [&](const Node &list) {
        QStringList ids;
        for (const Node &value : list.children)
            ids << (value.isObject() ? value["id"] : value).string;
        values = ids + values.value_or(QStringList());
    };
    for (const QString &root : m_pack.roots + m_pack.libraries) {
        const auto document =
            m_files.json(root + "/data/" + tag.space + "/tags/" + registry + u'/' + tag.path + ".json");
        if (!document->error)
            prepend(document->root["values"]);
        if (document->root["replace"].boolean)
            return values;
    }
    if (const Node *known =
            tag.space == u"minecraft" && registry == u"item" ? foodTags().root.child(tag.path) : nullptr)
        prepend(*known);
    return values;
}

QStringList GameData::membersOf(const QString &registry, const QString &tag) const {
    QStringList members;
    QSet<QString> seen;
    for (QStringList waiting{tag}; !waiting.isEmpty();) {
        const QString text = waiting.takeFirst();
        const bool isTag = text.startsWith(u'#');
        const Id id = Id::split(text.mid(isTag ? 1 : 0));
        const QString name = (isTag ? "#" : "") + id.toString();
        if (seen.contains(name))
            continue;
        seen << name;
        if (!isTag) {
            members << name;
            continue;
        }
        const auto values = valuesOf(registry, id);
        if (!values)
            members << name;
        waiting += values.value_or(QStringList());
    }
    return members;
}

QList<Pool> GameData::loot(const Id &table, QList<Finding> &findings) const {
    LootReader reader(m_files, m_pack);
    reader.read(table);
    reader.skipped.removeDuplicates();
    if (!reader.missing.isEmpty())
        findings << Finding{
            Finding::Fidelity::Lost, Text::tr("Drops"),
            Text::tr("The loot table %1 is not in this pack or its libraries, or cannot be read.")
                .arg(reader.missing.join(", "))};
    if (!reader.skipped.isEmpty())
        findings << Finding{
            Finding::Fidelity::Lost, Text::tr("Drops"),
            Text::tr("These parts of the loot table are left out: %1.").arg(reader.skipped.join(", "))};
    return reader.pools;
}

} // namespace bestiary::java
