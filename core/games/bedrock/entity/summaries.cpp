#include "core/games/common/summaries.h"
#include "core/games/bedrock/client/texts.h"
#include "core/games/bedrock/client/views.h"
#include "core/games/bedrock/entity/entity.h"
#include "core/games/bedrock/entity/plain_terms.h"
#include "core/games/bedrock/entity/recipes.h"
#include "core/games/bedrock/entity/relations.h"
#include "core/games/bedrock/entity/value_summaries.h"
#include "core/games/bedrock/entity/views.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/links.h"
#include "core/games/links/view.h"
#include "core/games/ticks.h"
#include "core/schema/attributes.h"

namespace bestiary::bedrock {
namespace {

using json::Node;
using json::Pointer;

const Entity &entityOf(const Values &values) {
    return static_cast<const Entity &>(values);
}

Text readCode(Reading kind, double code) {
    static const QMap<Reading, QStringList> words{
        {Reading::Subject, {"self", "other"}},
        {Reading::Operator, {"equals", "not"}},
        {Reading::Difficulty, {"peaceful", "easy", "normal", "hard"}}};
    return code >= 0 && code < 4 ? Text::verbatim(words.value(kind).value(qsizetype(code))) : Text();
}

/// The scale beside a collision box, or else the one that the entity starts with.
double scaleAround(const Values &entity, const Pointer &side) {
    const Node &beside = entity.at(side.parent().parent()).node()["minecraft:scale"]["value"];
    const Node &scale =
        beside.isNumber()
            ? beside
            : entity.subject().document->root[entityKey]["components"]["minecraft:scale"]["value"];
    return scale.isNumber() ? scale.number : 1;
}

Text readNumber(const Values &values, const Pointer &address, const Effective &value) {
    const Field &shape = value.field->resolved(value.node());
    const Field &field = shape.reading == Reading::None && shape.unit.isEmpty() ? *value.field : shape;
    const double number = value.node().number;
    if (!value.node().isNumber())
        return field.unit;
    if (field.reading == Reading::Hearts)
        return hearts(number);
    if (field.reading == Reading::Seconds || field.reading == Reading::Ticks) {
        const bool isTicks = field.reading == Reading::Ticks;
        const bool isClearer = isTicks ? number > 0 : number >= 60;
        return dotted(
            {field.unit, isClearer ? duration(isTicks ? number : number * ticksPerSecond) : Text()});
    }
    if (field.reading == Reading::Percent)
        return Text::tr("%1%").arg(number * 100, 1);
    if (field.reading == Reading::Speed)
        return Text::tr("%1% of normal").arg(number * 100, 0);
    if (field.reading == Reading::Scaled) {
        const double scale = scaleAround(values, address);
        return dotted({field.unit, scale == 1 ? Text() : Text::tr("%1 in game").arg(number * scale, 2)});
    }
    return dotted({field.unit, readCode(field.reading, number)});
}

bool isWayToSpawn(const Pointer &address) {
    return address.parent().last() == u"conditions" && address.parent().parent().last() == spawnRulesKey;
}

Text abilitiesOf(const Entity &entity) {
    std::vector<Text> labels;
    for (const Field *recipe : viewField(recipesToken).fields) {
        if (hasAbility(entity.root(), recipe->key))
            labels.push_back(recipe->label);
    }
    return labels.empty() ? Text::tr("Taming, riding, breeding…") : dotted(labels);
}

/// The link whose file starts at `address`; null anywhere else.
const Link *linkAt(const Values &values, const Pointer &address) {
    const View *view = values.viewAt(address);
    return view ? view->linkAt(address.rest()) : nullptr;
}

Text whyNotEditable(const Subject &subject, const Link &link) {
    const bool exists = subject.files.exists(link.file);
    if (exists && link.kind->document(subject.files, link.file)->error)
        return Text::tr("%1 does not parse.").arg(fileNameOf(link.file));
    if ((exists && subject.creature.pack.holds(link.file)) ||
        !subject.files.isWritable(subject.creature.file))
        return {};
    if (exists)
        return Text::tr(
            "This file is shared with the game. The first change here gives the entity its own copy.");
    return link.token == spawnToken
               ? Text::tr("This add-on has no spawn rules for it. The first change here makes them.")
               : Text::tr("This table is not at hand. The first change here replaces it with a new one.");
}

class FileSummaries : public Summaries {
public:
    Text reading(const Values &values, const Pointer &address) const override {
        const Effective value = values.at(address);
        if (!value.field)
            return {};
        if (value.field->has(Trait::Table)) {
            const Link *link = linkAt(values, address);
            return dotted({link ? Text::verbatim(fileNameOf(link->slot)) : Text(), dropsOf(value.node())});
        }
        if (value.node().isScalar())
            return readNumber(values, address, value);
        if (value.field->has(Trait::Filter) && address.tokens().contains(u"minecraft:biome_filter"))
            return biomesPhrase(value.node());
        const QString list = address.parent().last();
        if (list == u"pools")
            return lootPoolPhrase(value.node());
        if (list == u"entries" && address.tokens().contains(u"pools"))
            return lootEntryPhrase(value.node());
        return isWayToSpawn(address) ? spawnPhrase(value.node()) : phrase(*value.field, value.node());
    }

    Text remark(const Values &values, const Pointer &address) const override {
        return isWayToSpawn(address) ? spawnPhrase(values.at(address).node())
                                     : Text(); // Its heading has no room for all.
    }

    Text meaning(const Values &, const Field &field, const QString &id) const override {
        return field.registry == u"biome_tag" ? meaningOfBiomeTag(id) : Text();
    }
};

class EntitySummaries final : public FileSummaries {
public:
    Text reading(const Values &values, const Pointer &address) const override {
        const Text own = FileSummaries::reading(values, address);
        const Text relation =
            values.at(address).node().isObject() ? relationInBrief(entityOf(values), address) : Text();
        if (relation.isEmpty())
            return own;
        // Where there is no room for both, a component's value matters more, and a group's or an event's
        // cause.
        return address.parent().last() == u"components" ? dotted({own, relation}) : dotted({relation, own});
    }

    Text remark(const Values &values, const Pointer &address) const override {
        return values.viewAt(address) ? FileSummaries::remark(values, address)
                                      : relationInFull(entityOf(values), address);
    }

    Text whyInert(const Values &values, const Pointer &address) const override {
        const Link *link = linkAt(values, address);
        return link && link->token == lootToken ? whyNotEditable(values.subject(), *link) : Text();
    }

    Text summary(const Values &values, const QString &section) const override {
        if (const auto text = clientSummary(values, section))
            return *text;
        const Entity &entity = entityOf(values);
        const auto count = [&](const char *key) { return qsizetype(entity.root()[key].children.size()); };
        if (section == u"description")
            return dotted({Text::verbatim(entity.subject().creature.id),
                           Text::verbatim(entity.string({"format_version"}))});
        if (section == u"components")
            return Text::tr("%n component(s)", nullptr, count("components"));
        if (section == u"groups")
            return Text::tr("%n group(s)", nullptr, count("component_groups"));
        if (section == u"events")
            return Text::tr("%n event(s)", nullptr, count("events"));
        if (entity.subject().creature.pack.isLoose)
            return {};
        if (section == u"recipes")
            return abilitiesOf(entity);
        if (section == u"spawning") {
            const qsizetype ways = entity.items({"@spawn", spawnRulesKey, "conditions"}).size();
            return ways == 0   ? Text::tr("None")
                   : ways == 1 ? spawnPhrase(entity.at({spawnToken, spawnRulesKey, "conditions", "0"}).node())
                               : Text::tr("%n way(s) to spawn", nullptr, ways);
        }
        if (section == u"loot") {
            const qsizetype tables = entity.items({lootToken}).size();
            const Text drops = tables == 1 ? dropsOf(entity.at({lootToken, "0"}).node()) : Text();
            return tables == 0       ? Text::tr("None")
                   : drops.isEmpty() ? Text::tr("%n table(s)", nullptr, tables)
                                     : drops;
        }
        const Subject &subject = entity.subject();
        return Text::verbatim(
            lookUp(subject.files, filesAround(subject), Half::Resources, nameKey(subject.creature.id)));
    }

    Text account(const Values &values, const QString &section) const override {
        if (const auto text = clientAccount(values, section))
            return *text;
        const Entity &entity = entityOf(values);
        const bool isElsewhere = section == u"spawning" || section == u"loot" || section == u"names";
        if (isElsewhere && entity.subject().creature.pack.isLoose)
            return Text::tr("These are in other files of a pack, and this file is in none.");
        if (section == u"recipes" && entity.subject().creature.pack.isLoose)
            return Text::tr("Recipes also change other files of a pack, and this file is in none.");
        if (section == u"names" && !entity.applies({"@names"}))
            return Text::tr("Names are kept in the resource pack, and this add-on has none.");
        if (const Link *link = section == u"spawning" ? linkAt(entity, {spawnToken}) : nullptr)
            return whyNotEditable(entity.subject(), *link);
        const Text eye =
            entity.mayHave("collision_box")
                ? Text::tr("Bedrock has no eye height to set: the game works it out from the box.")
                : Text();
        return section == u"components" ? eye : Text();
    }
};

} // namespace

const Summaries &fileSummaries() {
    static const FileSummaries instance;
    return instance;
}

const Summaries &summaries() {
    static const EntitySummaries instance;
    return instance;
}

} // namespace bestiary::bedrock
