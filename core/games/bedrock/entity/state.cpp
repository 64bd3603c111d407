#include "core/games/bedrock/entity/state.h"

#include "core/games/bedrock/client/assets.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/internal.h"

#include <algorithm>
#include <cmath>

namespace bestiary::bedrock {
namespace {

using json::Node;

const QString propertyChoice = "property:";

molang::Value valueOf(const Node &node) {
    return node.isString() ? molang::Value(node.string) : node.boolean ? 1.0 : node.number;
}

/// A value for a property, in which any string but one of an enum's values is Molang.
molang::Value propertyValue(const Node &property, const Node &value) {
    const auto &values = property["values"].children;
    if (!value.isString() || std::ranges::count(values, value.string, &Node::string) > 0)
        return valueOf(value);
    const molang::Value result =
        molang::Expression::compile(value.string).valueOr(molang::Expression()).evaluate({});
    return values.empty() || result.isString() ? result : valueOf(values.front());
}

/// `comparison` is a word, a sign, or the number that some of Mojang's files have in their place.
bool compare(const molang::Value &actual, const Node &comparison, const molang::Value &wanted) {
    static const QStringList numbered{"==", "!=", ">", "<", ">=", "<="};
    const QString sign = comparison.isNumber() ? numbered.value(int(std::clamp(comparison.number, 0.0, 9.0)))
                                               : comparison.string;
    if (sign == "!=" || sign == "not" || sign == "<>")
        return actual != wanted;
    if (!sign.startsWith(u'<') && !sign.startsWith(u'>'))
        return actual == wanted;
    if (actual.isString() || wanted.isString())
        return false;
    return actual == wanted ? sign.endsWith(u'=')
                            : (actual.number() < wanted.number()) == sign.startsWith(u'<');
}

QList<PreviewChoice> propertyChoices(const Node &entity) {
    QList<PreviewChoice> all;
    for (const Node &property : entity["description"]["properties"].children) {
        PreviewChoice choice{propertyChoice + property.key,
                             Text::verbatim(property.key),
                             PreviewChoice::Style::Extra,
                             {{{}, Text::tr("As it starts")}}};
        for (const Node &value : property["values"].children)
            choice.options << PreviewChoice::Option{value.string, Text::verbatim(value.string)};
        if (property["type"].string == "bool")
            choice.options += {{"true", Text::tr("On")}, {"false", Text::tr("Off")}};
        if (property["client_sync"].boolean && choice.options.size() > 2)
            all << choice;
    }
    return all;
}

} // namespace

/// Runs an event as it would most likely go in an ordinary place.
class State::EventRunner {
public:
    enum class Wanted { Adult, Baby, Either };

    EventRunner(State &state, Wanted wanted) : m_state(state), m_before(state), m_wanted(wanted) {}

    void fire(const QString &event) {
        if (m_running.contains(event) || m_running.size() > deepest)
            return;
        m_running << event;
        run(m_state.m_entity["events"][event], m_state.m_readsTopFilters);
        m_running.removeLast();
    }

private:
    static constexpr int deepest = 16;

    /// Returns whether its filter let it run.
    bool run(const Node &node, bool readsFilter = true) {
        if (--m_budget < 0 || (readsFilter && !passes(node["filters"])))
            return false;
        for (const Node *group : groupsOf(node, "remove"))
            m_state.remove(group->string);
        for (const Node *group : groupsOf(node, "add"))
            m_state.add(group->string);
        for (const Node &value : node["set_property"].children)
            m_state.m_properties[value.key] =
                propertyValue(m_state.m_entity["description"]["properties"][value.key], value);
        for (const Node *step : listOf(node["sequence"]))
            run(*step);
        for (const Node *step : listOf(node["first_valid"])) {
            if (run(*step))
                break;
        }
        if (const Node *branch = likeliest(node["randomize"]))
            run(*branch);
        if (const QString event = triggeredBy(node); !event.isEmpty())
            fire(event);
        return true;
    }

    QString triggeredBy(const Node &node) const {
        const Node &trigger = node["trigger"];
        return passes(trigger["filters"]) ? ownEventOf(trigger) : QString();
    }

    /// The heaviest of the branches that give the wanted age, or else the heaviest of all.
    const Node *likeliest(const Node &branches) {
        const Node *best = nullptr;
        std::pair<bool, double> bestRank;
        for (const Node *branch : listOf(branches)) {
            const double weight = branch->child("weight") ? (*branch)["weight"].number : 1;
            const bool fits =
                m_wanted == Wanted::Either || makesBaby(*branch, 0) == (m_wanted == Wanted::Baby);
            const std::pair rank{fits, weight};
            if (weight > 0 && (!best || rank > bestRank) && passes((*branch)["filters"])) {
                best = branch;
                bestRank = rank;
            }
        }
        return best;
    }

    /// Whether it does so whatever the dice say.
    bool makesBaby(const Node &node, int depth) {
        if (--m_budget < 0 || depth > deepest || !node.isObject())
            return false;
        const auto isBaby = [&](const Node *group) {
            return m_state.m_entity["component_groups"][group->string].child("minecraft:is_baby");
        };
        const auto inner = [&](const Node &step) { return makesBaby(step, depth + 1); };
        const auto &branches = node["randomize"].children;
        return std::ranges::any_of(groupsOf(node, "add"), isBaby) ||
               std::ranges::any_of(node["sequence"].children, inner) ||
               (!branches.empty() && std::ranges::all_of(branches, inner)) ||
               inner(m_state.m_entity["events"][triggeredBy(node)]);
    }

    bool passes(const Node &filter) const {
        const auto holds = [&](const Node *inner) { return passes(*inner); };
        if (filter.isArray())
            return std::ranges::all_of(listOf(filter), holds);
        if (filter.child("test"))
            return test(filter);
        return std::ranges::all_of(filter.children, [&](const Node &group) {
            if (group.key == "any_of" || group.key == "OR")
                return std::ranges::any_of(listOf(group), holds);
            if (group.key == "none_of" || group.key == "NOT")
                return std::ranges::none_of(listOf(group), holds);
            return passes(group);
        });
    }

    bool test(const Node &leaf) const {
        const molang::Value wanted = leaf.child("value") ? valueOf(leaf["value"]) : 1.0;
        const molang::Value actual =
            isSelf(leaf["subject"]) ? answer(leaf["test"].string, leaf["domain"].string, wanted) : 0.0;
        return compare(actual, leaf["operator"], wanted);
    }

    /// Changes land on the next tick, so filters see the entity as it was before the event. Of the world, a
    /// preview knows only that it is day in the Overworld; any other question gets 0.
    molang::Value answer(const QString &test, const QString &domain, const molang::Value &wanted) const {
        const auto whether = [&](bool is) { return is ? wanted : molang::Value(); };
        if (test == "has_component")
            return whether(m_before.m_components.contains(wanted.string()));
        if (test == "is_family")
            return whether(std::ranges::count(m_before["type_family"]["family"].children, wanted.string(),
                                              &Node::string) > 0);
        if (test == "has_biome_tag")
            return whether(wanted.string() == "overworld");
        if (test == "is_difficulty")
            return wanted.isString() ? molang::Value(QString("normal")) : 2.0;
        if (test.endsWith("_property"))
            return m_before.m_properties.value(domain);
        if (test == "is_variant" || test == "is_mark_variant" || test == "is_skin_id")
            return m_before[test.mid(3)]["value"].number;
        return double(test == "is_daytime" || test == "is_game_rule" || test == "on_ground" ||
                      m_before.has(test));
    }

    State &m_state;
    const State m_before;
    Wanted m_wanted;
    QStringList m_running;
    int m_budget = 20'000; ///< Events that each fire several others would multiply without end.
};

State::State(const json::Document &document, const Preview &preview)
    : m_entity(document.root[entityKey]), m_readsTopFilters(!isBefore(document.root, {1, 19, 20})) {
    for (const Node &component : m_entity["components"].children)
        m_components.insert(component.key, {&component});
    const Node &properties = m_entity["description"]["properties"];
    for (const Node &property : properties.children)
        m_properties.insert(property.key, propertyValue(property, property["default"]));

    const QStringList fired = preview.value(firedChoice).split(u'\n', Qt::SkipEmptyParts);
    if (!isBeginning(fired.value(0)))
        begin(preview.value("age"));
    add(preview.value("variant"));
    for (const QString &group : preview.value("groups").split(u'\n', Qt::SkipEmptyParts))
        add(group);
    for (const QString &event : fired)
        EventRunner(*this, EventRunner::Wanted::Either).fire(event);
    for (const Node &property : properties.children) {
        if (const QString chosen = preview.value(propertyChoice + property.key); !chosen.isEmpty())
            m_properties[property.key] =
                property["type"].string == "bool" ? double(chosen == "true") : molang::Value(chosen);
    }
}

void State::begin(const QString &age) {
    if (age == "baby") {
        EventRunner(*this, EventRunner::Wanted::Baby)
            .fire(m_entity["events"].child(bornEvent) ? bornEvent : spawnedEvent);
        if (const Node *baby = firstGroupWith(m_entity, "is_baby"); baby && !has("is_baby"))
            add(baby->key);
    } else if (age != "bare") {
        EventRunner(*this, EventRunner::Wanted::Adult).fire(spawnedEvent);
    }
}

bool State::isAsSpawned(const Preview &preview) {
    return preview.value("age", "adult") == u"adult" && preview.value("groups").isEmpty() &&
           preview.value(firedChoice).isEmpty();
}

bool State::isBeginning(const QString &event) {
    return event == spawnedEvent || event == bornEvent || event == transformedEvent;
}

QList<PreviewChoice> State::choices(const json::Document &document) {
    using Style = PreviewChoice::Style;
    const Node &entity = document.root[entityKey];
    PreviewChoice start{"age", Text::tr("Groups"), Style::Menu, {{"adult", Text::tr("As spawned")}}};
    if (entity["events"].child(bornEvent) || firstGroupWith(entity, "is_baby"))
        start.options << PreviewChoice::Option{"baby", Text::tr("As born")};
    start.options << PreviewChoice::Option{"bare", Text::tr("By hand")};

    PreviewChoice groups{"groups", Text::tr("More groups"), Style::Checks};
    PreviewChoice variants{"variant", Text::tr("Variant"), Style::Extra, {{{}, Text::tr("As it starts")}}};
    const State spawned(document, {});
    for (const Node &group : entity["component_groups"].children) {
        const Text name = Text::verbatim(group.key);
        groups.options << PreviewChoice::Option{
            group.key, spawned.groups().contains(group.key) ? Text::tr("%1 (at spawn)").arg(name) : name};
        if (group.child("minecraft:variant"))
            variants.options << PreviewChoice::Option{group.key, name};
    }
    QList<PreviewChoice> all;
    if (!groups.options.isEmpty())
        all << start << groups;
    if (variants.options.size() > 2)
        all << variants;
    return all + propertyChoices(entity);
}

void State::add(const QString &group) {
    const Node *found = m_entity["component_groups"].child(group);
    if (!found)
        return;
    m_groups.removeOne(group);
    m_groups << group;
    for (const Node &component : found->children)
        m_components.insert(component.key, {&component, found});
}

void State::remove(const QString &group) {
    if (!m_groups.removeOne(group))
        return;
    // What the group had replaced does not come back.
    for (const Node &component : m_entity["component_groups"][group].children)
        m_components.remove(component.key);
}

bool State::has(const QString &name) const {
    return m_components.contains(gamePrefix + name);
}

const Node &State::operator[](const QString &name) const {
    static const Node none;
    const Node *node = m_components.value(gamePrefix + name).node;
    return node ? *node : none;
}

json::Pointer State::pointerTo(const QString &name) const {
    const Node *group = m_components.value(gamePrefix + name).group;
    return group ? json::Pointer{entityKey, "component_groups", group->key, gamePrefix + name}
                 : json::Pointer{entityKey, "components", gamePrefix + name};
}

double State::scale() const {
    const auto factor = [](const Node &value) {
        return value.isNumber() ? std::clamp(value.number, 0.0, 1e3) : 1;
    };
    return factor((*this)["scale"]["value"]) *
           factor((*this)["scale_by_age"][has("is_baby") ? "start_scale" : "end_scale"]);
}

bool State::livesInWater() const {
    const Node &walks = (*this)["navigation.generic"]["can_walk"];
    return has("movement.sway") || has("navigation.swim") ||
           (walks.kind == json::Kind::Bool && !walks.boolean) ||
           ((*this)["breathable"]["breathes_water"].boolean && !has("navigation.walk") && !walks.boolean);
}

molang::Context State::queries() const {
    const Node &health = (*this)["health"];
    const double fullHealth = health[health.child("max") ? "max" : "value"].number;
    molang::Context context{{{"query.is_alive", 1.0},
                             {"query.is_on_ground", double(!livesInWater())},
                             {"query.is_in_water", double(livesInWater())},
                             {"query.is_in_water_or_rain", double(livesInWater())},
                             {"query.health", fullHealth > 0 ? fullHealth : 20},
                             {"query.max_health", fullHealth > 0 ? fullHealth : 20},
                             {"query.model_scale", 1.0},
                             {"variable.gliding_speed_value", 1.0}}};
    for (const QString name : {"variant", "mark_variant", "skin_id"})
        context.values.insert("query." + name, (*this)[name]["value"].number);
    for (const QString &name : m_components.keys()) {
        if (name.startsWith("minecraft:is_"))
            context.values.insert("query." + shortName(name), 1.0);
    }
    for (const char *key : {"identifier", "runtime_identifier"}) {
        for (const Node &variable : builtIn()["variables"][m_entity["description"][key].string].children)
            context.values.insert(variable.key, variable.number);
    }
    context.values.insert("query.is_powered", double(has("is_charged")));
    for (const auto &[name, value] : m_properties.asKeyValueRange()) {
        context.values.insert("query.property('" + name.toLower() + "')", value);
        context.values.insert("query.has_property('" + name.toLower() + "')", 1.0);
    }
    return context;
}

} // namespace bestiary::bedrock
