#include "core/games/cobblemon/spawning/spawn.h"

#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/spawning/pools.h"

#include "core/games/cobblemon/lenient.h"
#include "core/games/common/id_lists.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;

QString textOf(const Node &value) {
    return value.isNumber()                 ? formatNumber(value.number)
           : value.kind == json::Kind::Bool ? QString(value.boolean ? "true" : "false")
                                            : value.string;
}

void merge(Terms &own, const Terms &preset, const QString &mode) {
    static const QStringList lists{"biomes", "structures", "dimensions", "neededBaseBlocks",
                                   "neededNearbyBlocks"};
    static const QStringList neverCarried{"isRaining",    "isThundering", "isSlimeChunk",
                                          "minHeight",    "maxHeight",    "minLureLevel",
                                          "maxLureLevel", "bait",         "rodType"};
    for (auto term = preset.cbegin(); term != preset.cend(); ++term) {
        if (neverCarried.contains(term.key()))
            continue;
        if (!own.contains(term.key()) || mode == u"REPLACE")
            own.insert(term.key(), term.value());
        else if (mode != u"KEEP" && lists.contains(term.key()))
            own[term.key()] += term.value();
    }
}

} // namespace

QString presetId(const QString &name) {
    return name.contains(u':') ? name : modId + u':' + name;
}

std::shared_ptr<const Presets> presetsOf(const Snapshot &files, const Pack &pack) {
    return files.remembered<Presets>(pack.key(), [&](const Snapshot &current) {
        Presets all;
        const auto builtIn = idTable("cobblemon/preset_anticonditions");
        for (const auto &[name, keys] : builtIn.asKeyValueRange())
            all.insert(presetId(name), {nullptr, keys});
        const Index index(current, pack);
        for (const Mentions &definitions : index.definitions(presetKind().pathRegistry)) {
            Preset preset{presetKind().document(current, definitions.last().file), {}};
            for (const Node &term : preset.document->root["anticondition"].children)
                preset.anticonditionKeys << term.key;
            all.insert(definitions.last().id, preset);
        }
        return all;
    });
}

bool readsKey(const QString &kind, const QString &key) {
    static const QStringList areas{"area", "grounded", "seafloor", "lavafloor", "submerged", "surface"};
    static const QStringList fluids{"submerged", "surface"};
    static const QStringList fishing{"fishing"};
    static const QHash<QString, QStringList> readers{
        {"minHeight", areas},
        {"maxHeight", areas},
        {"neededNearbyBlocks", areas + fishing},
        {"neededBaseBlocks", {"grounded", "seafloor", "lavafloor"}},
        {"minDepth", fluids},
        {"maxDepth", fluids},
        {"fluid", fluids},
        {"fluidIsSource", {"submerged"}},
        {"minLureLevel", fishing},
        {"maxLureLevel", fishing},
        {"bait", fishing},
        {"rodType", fishing}};
    const auto found = readers.constFind(key);
    // Where the kind of place is missing or misspelt, that is the one mistake.
    const bool isKnown = areas.contains(kind) || kind == u"fishing" || kind == u"basic";
    return found == readers.cend() || found->contains(kind) || !isKnown;
}

QList<Part> oneOrMany(const Node &owner, const json::Pointer &at, const QString &singular) {
    QList<Part> parts;
    for (const Node &member : owner.children) {
        if (!member.key.startsWith(singular) || member.kind == json::Kind::Null)
            continue;
        if (member.key.size() == singular.size()) {
            parts << Part{&member, at / member.key};
        } else if (member.isArray() && QStringView(member.key).mid(singular.size()) == u"s") {
            for (qsizetype index = 0; const Node &element : member.children)
                parts << Part{&element, at / member.key / index++};
        }
    }
    return parts;
}

Spawn::Spawn(std::shared_ptr<const json::Document> pool, const Node &entry,
             std::shared_ptr<const Presets> presets)
    : m_pool(std::move(pool)), m_entry(&entry), m_known(std::move(presets)) {
    for (const Part &name : oneOrMany(entry, {}, QStringLiteral("preset"))) {
        if (const auto found = m_known->constFind(presetId(name.node->string)); found != m_known->cend())
            m_presets << &*found;
    }
}

Spawn Spawn::at(const Snapshot &files, const Pack &pack, const Place &place) {
    static const Node absent;
    const auto pool = poolKind().document(files, place.file);
    const Node *entry = pool->root.find(place.within);
    return {pool, entry ? *entry : absent, presetsOf(files, pack)};
}

const Node &Spawn::overridden(const QString &key, const QString &inPreset) const {
    for (auto preset = m_presets.crbegin(); preset != m_presets.crend(); ++preset) {
        if (const Node *value = (*preset)->document ? (*preset)->document->root.child(inPreset) : nullptr)
            return *value;
    }
    return entry()[key];
}

QString Spawn::type() const {
    return overridden(QStringLiteral("type"), QStringLiteral("spawnDetailType")).string;
}

QString Spawn::context() const {
    static const QString older = "context";
    static const QString newer = "spawnablePositionType";
    const QString &given = overridden(older, older).string;
    return given.isEmpty() ? overridden(newer, newer).string : given;
}

QString Spawn::bucket() const {
    static const QString key = "bucket";
    return overridden(key, key).string;
}

double Spawn::number(const QString &key) const {
    return numberIn(overridden(key, key), -1);
}

std::optional<Interval> Spawn::levels() const {
    for (const QString &word : entry()["pokemon"].string.split(u' ')) {
        if (word.startsWith(u"level=", Qt::CaseInsensitive))
            return rangeIn(word);
    }
    const Node &written = entry()[entry().child("level") ? "level" : "levelRange"];
    return rangeIn(scalarText(*m_pool, written).value_or("1-100"));
}

bool Spawn::hasPreset(const QString &name) const {
    const auto found = m_known->constFind(presetId(name));
    return found != m_known->cend() && m_presets.contains(&*found);
}

QString Spawn::kindOf(const Node &condition) const {
    const Node *named = condition.child(QStringLiteral("type"));
    return named ? named->string : context();
}

Terms Spawn::termsOf(const Node &condition) const {
    const QString kind = kindOf(condition);
    Terms terms;
    for (const Node &term : condition.children) {
        if (term.key == u"type" || term.kind == json::Kind::Null || !conditionField().named(term.key) ||
            !readsKey(kind, term.key))
            continue;
        QStringList values;
        for (const Node &element : term.children)
            values << textOf(element);
        // An empty list of places asks for nothing, unlike one of blocks.
        if (!term.isArray() || !values.isEmpty() || term.key.endsWith(u"Blocks"))
            terms.insert(term.key, term.isArray() ? values : QStringList{textOf(term)});
    }
    return terms;
}

QList<Terms> Spawn::termsUnder(const Node &owner, const QString &singular) const {
    QList<Terms> all;
    for (const Part &part : oneOrMany(owner, {}, singular))
        all << termsOf(*part.node);
    return all;
}

QList<Terms> Spawn::conditions() const {
    QList<Terms> all = termsUnder(entry(), "condition");
    for (const Preset *preset : m_presets) {
        const Node *condition = preset->document ? preset->document->root.child("condition") : nullptr;
        if (!condition)
            continue;
        const Terms added = termsOf(*condition);
        for (Terms &own : all)
            merge(own, added, preset->document->root["mergeMode"].string);
        if (all.isEmpty())
            all << added;
    }
    return all.isEmpty() ? QList<Terms>(1) : all;
}

QList<Terms> Spawn::anticonditions() const {
    QList<Terms> all = termsUnder(entry(), "anticondition");
    for (const Preset *preset : m_presets) {
        if (preset->document)
            all += termsUnder(preset->document->root, "anticondition");
    }
    return all;
}

QList<Spawn::Multiplier> Spawn::multipliers() const {
    QList<Part> parts = oneOrMany(entry(), {}, "weightMultiplier");
    for (const Preset *preset : m_presets) {
        if (preset->document)
            parts += oneOrMany(preset->document->root, {}, "weightMultiplier");
    }
    QList<Multiplier> all;
    for (const Part &part : std::as_const(parts))
        all << Multiplier{numberIn((*part.node)["multiplier"], 1), termsUnder(*part.node, "condition"),
                          termsUnder(*part.node, "anticondition")};
    return all;
}

} // namespace bestiary::cobblemon
