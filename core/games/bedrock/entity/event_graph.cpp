#include "core/games/bedrock/entity/event_graph.h"

#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/components.h"
#include "core/games/bedrock/entity/entity.h"
#include "core/games/bedrock/entity/event_causes.h"
#include "core/games/bedrock/entity/state.h"
#include "core/games/bedrock/entity/value_summaries.h"
#include "core/games/bedrock/internal.h"
#include "core/games/common/summaries.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using json::Node;
using json::Pointer;
using Branch = EventGraph::Branch;
using Effect = EventGraph::Effect;
using Event = EventGraph::Event;
using Part = EventGraph::Part;

Text titleOf(const QString &name) {
    return Text::verbatim(shortName(name));
}

Part partOf(const json::Document &document, const Node &component, const Pointer &block) {
    const Field *field = componentsField().named(component.key);
    return {component.key, componentLabel(component.key), field ? phrase(*field, component) : Text(),
            block / component.key, document.source(component.span).simplified()};
}

/// Flattens the steps of one event into what happens under each condition.
class BranchReader {
public:
    explicit BranchReader(const Node &file) : m_file(file) {}

    QList<Branch> branchesOf(const Node &event) {
        read(event, eventsAt / event.key, {});
        return std::exchange(m_branches, {});
    }

private:
    Text phraseAt(const Pointer &at, const Node &value) const {
        const Field *field = entitySchema().fieldAt(m_file, at);
        return field ? phrase(*field, value) : Text();
    }

    void add(const Text &condition, const QList<Effect> &effects) {
        if (effects.isEmpty())
            return;
        if (m_branches.isEmpty() || m_branches.last().condition != condition)
            m_branches << Branch{condition};
        m_branches.last().effects += effects;
    }

    /// What a step does itself, less its steps.
    QList<Effect> effectsOf(const Node &step, const Pointer &at) const {
        static const QStringList structure{"add",      "remove",    "filters",    "weight",
                                           "sequence", "randomize", "first_valid"};
        QList<Effect> effects;
        for (const auto &[action, kind] :
             {std::pair("remove", Effect::Kind::Removes), {"add", Effect::Kind::Adds}}) {
            for (const Node *group : groupsOf(step, action)) {
                if (!group->string.isEmpty())
                    effects << Effect{kind, group->string, titleOf(group->string), groupsAt / group->string};
            }
        }
        for (const Node &action : step.children) {
            if (!step.isObject() || structure.contains(action.key))
                continue;
            const Pointer here = at / action.key;
            if (const QString event = action.key == u"trigger" ? ownEventOf(action) : QString();
                !event.isEmpty())
                effects << Effect{Effect::Kind::Fires, event, titleOf(event), eventsAt / event};
            else if (action.key == u"set_property")
                effects += settings(action, here);
            else
                effects << Effect{Effect::Kind::Other, {}, otherAction(action, here), here};
        }
        return effects;
    }

    static QList<Effect> settings(const Node &properties, const Pointer &at) {
        QList<Effect> effects;
        for (const Node &value : properties.children)
            effects << Effect{Effect::Kind::Other,
                              {},
                              Text::tr("%1 = %2").arg(shortName(value.key)).arg(phrase(Field(), value)),
                              at / value.key};
        return effects;
    }

    Text otherAction(const Node &action, const Pointer &at) const {
        if (action.key == u"trigger" && action.child("target"))
            return Text::tr("Fires %1 on: %2")
                .arg(shortName(action["event"].string))
                .arg(phraseAt(at / "target", action["target"]));
        const Field *field = entitySchema().fieldAt(m_file, at);
        return field && !field->label.isEmpty() ? field->label : Text::verbatim(action.key);
    }

    Text narrowed(const Text &condition, const Node &holder, const Pointer &at) const {
        const Text test = holder.child("filters") ? phraseAt(at / "filters", holder["filters"]) : Text();
        return test.isEmpty() ? condition : dotted({condition, Text::tr("If: %1").arg(test)});
    }

    void read(const Node &step, const Pointer &at, const Text &outer) {
        const Text condition = narrowed(outer, step, at);
        for (const Effect &effect : effectsOf(step, at))
            add(effect.kind == Effect::Kind::Fires ? narrowed(condition, step["trigger"], at / "trigger")
                                                   : condition,
                {effect});
        for (const QString key : {"sequence", "first_valid"}) {
            for (qsizetype index = 0; const Node *inner : listOf(step[key])) {
                const bool isAlternative = index > 0 && key == u"first_valid";
                read(*inner, placeIn(step[key], at / key, index++),
                     isAlternative ? dotted({condition, Text::tr("Otherwise")}) : condition);
            }
        }
        readLots(step["randomize"], at / "randomize", condition);
    }

    void readLots(const Node &list, const Pointer &at, const Text &condition) {
        const QList<const Node *> lots = listOf(list);
        const auto weightOf = [](const Node *lot) {
            return lot->child("weight") ? std::clamp((*lot)["weight"].number, 0.0, 1e9) : 1.0;
        };
        double total = 0;
        for (const Node *lot : lots)
            total += weightOf(lot);
        const auto oddsOf = [&](const Node *lot) { return total > 0 ? weightOf(lot) / total : 0; };
        // Lots that each do one thing, as variants do, read best side by side.
        QList<Effect> singles;
        for (qsizetype index = 0; index < lots.size(); ++index) {
            const Node &lot = *lots[index];
            const QList<Effect> effects = effectsOf(lot, placeIn(list, at, index));
            if (effects.size() == 1 && lot.children.size() == (lot.child("weight") ? 2U : 1U))
                singles.emplace_back(effects.first()).odds = oddsOf(&lot);
        }
        if (singles.size() == lots.size() && !lots.isEmpty()) {
            const double odds = oddsOf(lots.first());
            const bool areEven =
                std::ranges::all_of(lots, [&](const Node *lot) { return oddsOf(lot) == odds; });
            for (Effect &effect : singles)
                effect.odds = areEven ? std::nullopt : effect.odds;
            const Text how =
                areEven ? Text::tr("One at random, each %1%").arg(100 * odds, 1) : Text::tr("One at random");
            m_branches << Branch{dotted({condition, how}), singles};
            return;
        }
        for (qsizetype index = 0; index < lots.size(); ++index) {
            const qsizetype before = m_branches.size();
            // An empty branch in between keeps two lots of equal odds apart.
            m_branches << Branch{Text::verbatim(QString::number(index))};
            read(*lots[index], placeIn(list, at, index),
                 dotted({condition, Text::tr("%1% of the time").arg(100 * oddsOf(lots[index]), 1)}));
            m_branches.removeAt(before);
        }
    }

    const Node &m_file;
    QList<Branch> m_branches;
};

/// Gives each event that another fires that cause, and lists the groups that are named but not defined.
void followEffects(EventGraph &graph, Causes &causes) {
    QSet<QString> groups;
    for (const EventGraph::Group &group : std::as_const(graph.groups))
        groups << group.name;
    for (const Event &event : std::as_const(graph.events)) {
        for (const Branch &branch : event.branches) {
            for (const Effect &effect : branch.effects) {
                if (effect.kind == Effect::Kind::Fires) {
                    QList<EventGraph::Cause> &known = causes[effect.name];
                    if (known.isEmpty() || known.last().event != event.name)
                        known << EventGraph::Cause{
                            .title = event.title, .address = event.address, .event = event.name};
                } else if (effect.kind != Effect::Kind::Other && !groups.contains(effect.name)) {
                    groups << effect.name;
                    graph.groups << EventGraph::Group{effect.name, effect.title, effect.address, {}, true};
                }
            }
        }
    }
}

/// What a player can bring about comes first.
std::pair<int, Text> headingOf(const Event &event) {
    const auto isFromOutside = [](const EventGraph::Cause &cause) { return cause.event.isEmpty(); };
    if (State::isBeginning(event.name))
        return {1, Text::tr("As it comes into the world")};
    if (std::ranges::any_of(event.causes, isFromOutside))
        return {0, Text::tr("During its life")};
    return event.causes.isEmpty() ? std::pair(3, Text::tr("Fired from elsewhere, such as by a command"))
                                  : std::pair(2, Text::tr("Steps of other events"));
}

class EntityEvents final : public Events {
public:
    EventGraph graph(const Subject &subject) const override {
        const json::Document &document = *subject.document;
        const Node &entity = document.root[entityKey];
        EventGraph graph;
        for (const Node *group : membersOf(entity["component_groups"])) {
            EventGraph::Group &made = graph.groups.emplace_back(
                EventGraph::Group{group->key, titleOf(group->key), groupsAt / group->key});
            for (const Item &item : componentsByPurpose(*group))
                made.parts << partOf(document, (*group)[item.token], made.address);
        }
        BranchReader reader(document.root);
        for (const Node *event : membersOf(entity["events"]))
            graph.events << Event{.name = event->key,
                                  .title = titleOf(event->key),
                                  .address = eventsAt / event->key,
                                  .branches = reader.branchesOf(*event)};
        Causes causes = causesOf(subject);
        followEffects(graph, causes);
        for (Event &event : graph.events)
            event.causes = causes.take(event.name);
        for (const auto &[name, unanswered] : causes.asKeyValueRange()) {
            if (!builtInEvents().contains(name))
                graph.events << Event{name, titleOf(name), eventsAt / name, {}, unanswered, {}, true};
        }
        for (Event &event : graph.events)
            event.heading = headingOf(event).second;
        std::ranges::stable_sort(graph.events, {}, [](const Event &event) { return headingOf(event).first; });
        return graph;
    }

    Outcome outcome(const Subject &subject, const Preview &preview) const override {
        const State state(*subject.document, preview);
        Node inForce{.kind = json::Kind::Object};
        QStringList keys = state.components().keys();
        keys.sort();
        for (const QString &key : std::as_const(keys))
            inForce.children.push_back(*state.components().value(key).node);
        Outcome outcome{state.groups()};
        for (const Item &item : componentsByPurpose(inForce)) {
            const Node *group = state.components().value(item.token).group;
            outcome.parts << partOf(*subject.document, inForce[item.token],
                                    group ? groupsAt / group->key : componentsAt);
        }
        for (const Node *property :
             membersOf(subject.document->root[entityKey]["description"]["properties"])) {
            const molang::Value value = state.properties().value(property->key);
            const Text shown = value.isString() ? Text::verbatim(value.string())
                               : (*property)["type"].string != u"bool"
                                   ? Text::verbatim(formatNumber(value.number()))
                               : value.number() != 0 ? Text::tr("yes")
                                                     : Text::tr("no");
            outcome.parts << Part{"property " + property->key,
                                  Text::tr("Property %1").arg(shortName(property->key)),
                                  shown,
                                  {entityKey, "description", "properties", property->key},
                                  shown.untranslated().toUtf8()};
        }
        return outcome;
    }

    QStringList fired(const Preview &preview) const override {
        return preview.value(firedChoice).split(u'\n', Qt::SkipEmptyParts);
    }

    Preview withFired(Preview preview, const QStringList &events) const override {
        preview.remove(firedChoice);
        if (!events.isEmpty())
            preview.insert(firedChoice, events.join(u'\n'));
        return preview;
    }

    Preview bare() const override { return {{"age", "bare"}}; }
    bool isBeginning(const QString &event) const override { return State::isBeginning(event); }

    json::Pointer addressAsSpawned(const Subject &subject, const json::Pointer &address) const override {
        const json::Pointer own{entityKey, "components"};
        const QString component = address.tokens().value(own.depth());
        if (!own.contains(address) || !component.startsWith(gamePrefix))
            return address;
        const json::Pointer inside = address.rest().rest().rest();
        return State(*subject.document, {}).pointerTo(component.mid(gamePrefix.size())) / inside;
    }

    ChangeSet creating(const Subject &subject, const Pointer &address) const override {
        if (subject.document->root.find(address))
            return {};
        return {Text::tr("Create “%1”").arg(address.last()),
                {{subject.creature.file, json::Set{address, "{}"}, &entitySchema().root()}}};
    }
};

} // namespace

const Events &events() {
    static const EntityEvents instance;
    return instance;
}

} // namespace bestiary::bedrock
