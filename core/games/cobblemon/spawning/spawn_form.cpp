#include "core/games/cobblemon/spawning/spawn_form.h"

#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/spawning/pools.h"
#include "core/games/cobblemon/spawning/spawn_words.h"
#include "core/games/links/view.h"
#include "core/json/compose.h"

#include "core/games/cobblemon/species/descriptions.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;

/// `any` with other times would still be any time, so the one that was just chosen wins.
json::Edit withoutAny(const json::Set &set, const QString &before) {
    QStringList tokens = json::Document::parse(set.value).root.string.split(u',', Qt::SkipEmptyParts);
    if (tokens.isEmpty() || (tokens.contains("any") && tokens.size() > 1 && before != u"any"))
        return json::Remove{set.pointer, true};
    if (tokens.size() > 1 && tokens.removeAll("any") > 0)
        return json::Set{set.pointer, json::quoted(tokens.join(u','))};
    return set;
}

/// The preset `natural` forbids every spawn in water, and `water` does nothing on land.
QList<json::Edit> presetsFor(const QString &context, const Node &spawn, const Pointer &at) {
    const bool isWet = !readsKey(context, "neededBaseBlocks");
    const bool isInFluid = readsKey(context, "fluid");
    const std::vector<Node> &presets = spawn["presets"].children;
    const auto has = [&](const QString &name) {
        return std::ranges::find(presets, presetId(name),
                                 [](const Node &one) { return presetId(one.string); });
    };
    const auto old = has(isWet ? "natural" : "water");
    if (old == presets.end() || (!isWet && context != u"grounded"))
        return {};
    const Pointer place = at / "presets" / qsizetype(old - presets.begin());
    const QString fresh = isWet ? "water" : "natural";
    if ((isWet && !isInFluid) || has(fresh) != presets.end())
        return {json::Remove{place}};
    return {json::Set{place, json::quoted(fresh)}};
}

/// A herd does not read `pokemon`, so that becomes its first member.
QList<json::Edit> startingHerd(const Node &spawn, const Pointer &at) {
    if (!spawn["pokemon"].isString() || spawn.child("herdablePokemon"))
        return {};
    const QByteArray member = objectOf({{"pokemon", json::quoted(spawn["pokemon"].string)}});
    return {json::Set{at / "herdablePokemon", arrayOf({member})}, json::Remove{at / "pokemon"}};
}

class PoolSummaries final : public Summaries {
public:
    Text reading(const Values &values, const Pointer &address) const override {
        const Node &value = values.at(address).node();
        return value.isObject() ? blockInWords(value) : Summaries::reading(values, address);
    }
    Text meaning(const Values &values, const Field &field, const QString &id) const override {
        return meaningOf(values.subject(), field, id);
    }
};

class PoolValues final : public Values {
public:
    using Values::Values;

    const Summaries &summaries() const override {
        static const PoolSummaries instance;
        return instance;
    }

    bool applies(const Pointer &address) const override {
        if (address.depth() < 3 || address.tokens().first() != u"spawns")
            return at(address).isWritten() || address.depth() != 1 ||
                   (address.last() != u"spawnablePositionType" && !address.last().endsWith(u"Mods"));
        // Only here can a spawn become a herd, which belongs to no one species.
        if (address.depth() == 3 && address.last() == u"type" &&
            versionOf(subject().files, subject().creature.pack) != u"1.6")
            return true;
        return address.last() != u"@share" &&
               isShown(spawnAt(address.first(2)), address.rest().rest(), at(address).field);
    }

    QList<Item> items(const Pointer &address) const override {
        QList<Item> all = Values::items(address);
        if (address != Pointer{"spawns"}) {
            describeBlocks(at(address).node(), all);
            return all;
        }
        for (Item &item : all) {
            const Spawn spawn = spawnAt(address / item.token);
            const Node &first = spawn.isHerd() ? spawn.entry()["herdablePokemon"]["0"] : spawn.entry();
            const Text name =
                nameOfSpecies(subject().files, subject().creature.pack, speciesIn(first["pokemon"].string));
            item.badge = sentenceOf(spawn);
            item.title = spawn.isHerd() ? Text::tr("Herd of %1").arg(name) : name;
        }
        return all;
    }

    ChangeSet add(const Pointer &address, const QString &choice) const override {
        if (address != Pointer{"spawns"})
            return Values::add(address, choice);
        Members usual{{"pokemon", json::quoted({})}};
        for (const char *key : {"type", "context", "bucket", "weight"})
            usual.append({key, spawnsField().item->named(key)->example});
        return edit(spawnsField().addLabel, json::Set{address / "-", objectOf(usual)});
    }

    ChangeSet edit(const Text &label, const json::Edit &edit) const override {
        ChangeSet result{label};
        for (const json::Edit &step : completed(*subject().document, edit))
            result.changes += Values::edit(label, step).changes;
        return result;
    }

private:
    Spawn spawnAt(const Pointer &entry) const {
        return Spawn::at(subject().files, subject().creature.pack, {subject().creature.file, entry});
    }
};

} // namespace

bool isShown(const Spawn &spawn, const Pointer &inside, const Field *field) {
    static const QStringList otherSpellings{"spawnablePositionType", "levelRange", "preset",
                                            "weightMultiplier"};
    static const QHash<QString, QString> rivals{{"context", "spawnablePositionType"},
                                                {"level", "levelRange"},
                                                {"presets", "preset"},
                                                {"condition", "conditions"},
                                                {"anticondition", "anticonditions"}};
    static const Node absent;
    const QString key = inside.last();
    const Node *found = spawn.entry().find(inside.parent());
    const Node &holder = found ? *found : absent;
    // Every spawn has these two, and nobody needs to see them until they are wrong.
    if (inside.depth() == 1 && (key == u"id" || key == u"type"))
        return key == u"type" && spawn.type() != u"pokemon";
    const QString top = inside.tokens().value(0);
    if (!field || inside.isRoot() || holder.child(key) ||
        (inside.depth() > 1 && (top == u"drops" || top == u"herdablePokemon")))
        return true;
    if (key == u"pokemon" || key == u"herdablePokemon" || key == u"maxHerdSize")
        return spawn.isHerd() != (key == u"pokemon");
    const Node *rival = rivals.contains(key) ? holder.child(rivals[key]) : nullptr;
    if (otherSpellings.contains(key) || !field->version.isEmpty() ||
        (rival && (rival->isScalar() || !rival->children.empty())))
        return false;
    return readsKey(spawn.kindOf(holder), key);
}

QList<json::Edit> completed(const json::Document &file, const json::Edit &edit) {
    const Pointer at = targetOf(edit);
    const Node *holder = file.root.find(at.parent());
    // An empty list of blocks matches nowhere, and an exception with only an empty list everywhere.
    if (std::holds_alternative<json::Remove>(edit) && holder && holder->isArray() &&
        holder->children.size() == 1 && holder->child(at.last()) && at.depth() > 2)
        return {json::Remove{at.parent(), true}};
    const auto *set = std::get_if<json::Set>(&edit);
    if (set && at.last() == u"timeRange" && json::Document::parse(set->value).root.isString()) {
        const Node *before = file.root.find(at);
        return {withoutAny(*set, before ? before->string : QString("any"))};
    }
    if (set && holder && (at.last() == u"context" || at.last() == u"spawnablePositionType"))
        return QList{edit} + presetsFor(json::Document::parse(set->value).root.string, *holder, at.parent());
    if (set && holder && at.depth() == 3 && at.last() == u"type" &&
        json::Document::parse(set->value).root.string == herdType)
        return QList{edit} + startingHerd(*holder, at.parent());
    return {edit};
}

void describeBlocks(const Node &list, QList<Item> &items) {
    for (Item &item : items) {
        const Node &entry = list[item.token];
        if (entry.isObject())
            item.badge = blockInWords(entry);
        if (const QString id = entry["item"].string + speciesWordIn(entry["pokemon"].string); !id.isEmpty())
            item.title = Text::verbatim(java::readableName(java::Id::split(id).path));
    }
}

std::unique_ptr<Values> poolValues(const Subject &file) {
    return std::make_unique<PoolValues>(
        file, Index(file.files, file.creature.pack).kindOf(file.creature.file)->schema());
}

} // namespace bestiary::cobblemon
