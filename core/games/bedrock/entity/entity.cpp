#include "core/games/bedrock/entity/entity.h"

#include "core/games/bedrock/client/texts.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/components.h"
#include "core/games/bedrock/entity/event_graph.h"
#include "core/games/bedrock/entity/key_renaming.h"
#include "core/games/bedrock/entity/seats.h"
#include "core/games/bedrock/entity/shapes.h"
#include "core/games/bedrock/entity/views.h"
#include "core/games/bedrock/entity/wild_spawn.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/links.h"

#include <algorithm>

namespace bestiary::bedrock {

using json::Node;
using json::Pointer;

const Schema &entitySchema() {
    static const Schema schema(resourceBytes(":/schemas/bedrock/entity.json"));
    return schema;
}

std::unique_ptr<Values> makeValues(const Subject &subject) {
    return std::make_unique<Entity>(subject);
}

const Node *definedIn(const Node &file, const QString &registry) {
    if (registry == u"group")
        return &file[entityKey]["component_groups"];
    if (registry == u"event")
        return &file[entityKey]["events"];
    return registry == u"property" ? &file[entityKey]["description"]["properties"] : nullptr;
}

bool concernsItself(const Node &file, const Pointer &pointer) {
    const QString key = pointer.last();
    const Node *holder = key == u"event" || key == u"domain" ? file.find(pointer.parent()) : nullptr;
    if (!holder)
        return true;
    return isSelf((*holder)[key == u"event" ? "target" : "subject"]) &&
           !pointer.tokens().contains(u"minecraft:behavior.send_event");
}

const QStringList &builtInEvents() {
    static const QStringList events{spawnedEvent, bornEvent, transformedEvent, "minecraft:on_prime"};
    return events;
}

Entity::Entity(const Subject &subject) : ShapedValues(subject, entitySchema()) {}

const Node &Entity::root() const {
    return subject().document->root[entityKey];
}

bool Entity::mayHave(const QString &name) const {
    return bedrock::mayHave(root(), name);
}

const EventGraph &Entity::graph() const {
    if (!m_graph)
        m_graph = std::make_shared<const EventGraph>(events().graph(subject()));
    return *m_graph;
}

QList<Item> Entity::items(const Pointer &address) const {
    const Node *block = isComponentBlock(address) ? subject().document->root.find(address) : nullptr;
    if (!block) {
        QList<Item> items = ShapedValues::items(address);
        for (Item &item : items)
            item.title = address == groupsAt || address == eventsAt ? Text::verbatim(shortName(item.token))
                                                                    : item.title;
        return items;
    }
    if (!m_components.contains(block))
        m_components.insert(block, componentsByPurpose(*block));
    return m_components.value(block);
}

QList<ChangeSet> Entity::offers(const Pointer &address) const {
    const auto creatingFirstMissing = [&](const auto &nodes) {
        const auto missing = std::ranges::find_if(nodes, [](const auto &node) { return node.isMissing; });
        return missing == nodes.end() ? QList<ChangeSet>()
                                      : QList{events().creating(subject(), missing->address)};
    };
    if (address == groupsAt)
        return creatingFirstMissing(graph().groups);
    return address == eventsAt ? creatingFirstMissing(graph().events) : ShapedValues::offers(address);
}

std::unique_ptr<View> Entity::makeView(const QString &token) const {
    return entityView(*this, token);
}

const Summaries &Entity::summaries() const {
    return bedrock::summaries();
}

QStringList Entity::completions(const Field &field) const {
    const Node &file = subject().document->root;
    if (const Node *defined = definedIn(file, field.registry))
        return memberNames(*defined);
    if (!field.registry.startsWith(u"new_"))
        return Values::completions(field);
    // What it refers to but lacks is the likeliest to be wanted.
    const QString registry = field.registry.section(u'_', 1);
    QStringList ids;
    forEachId(schema().root(), file, {}, [&](const Vocabulary::Use &use) {
        if (use.field.registry == registry && concernsItself(file, use.pointer))
            ids << use.text;
    });
    if (registry == u"event")
        ids += builtInEvents();
    ids.removeDuplicates();
    ids.removeIf([&](const QString &id) { return id.isEmpty() || definedIn(file, registry)->child(id); });
    return ids;
}

QByteArray Entity::fittedEntry(const Pointer &address, const QString &choice) const {
    if (choice == u"minecraft:rideable" && isComponentBlock(address))
        return objectOf(newRideable(subject()));
    return address.last() == u"seats" && address.parent().last() == u"minecraft:rideable" ? newSeat(subject())
                                                                                          : QByteArray();
}

ChangeSet Entity::add(const Pointer &address, const QString &choice) const {
    if (const QByteArray entry = fittedEntry(address, choice); !entry.isEmpty())
        return edit(choice.isEmpty() ? Text::tr("Add seat") : componentsField().addLabel,
                    json::Set{address / (choice.isEmpty() ? QString("-") : choice), entry});
    if (address == Pointer{spawnToken, spawnRulesKey, "conditions"} && !at(address).isWritten() &&
        applies(address))
        return addingWildSpawn(subject());
    if (address != Pointer{namesToken} && address != Pointer{eggNamesToken})
        return ShapedValues::add(address, choice);
    const QString english = string(address / defaultLanguage);
    const QString name = layout().nameOf(subject().files, subject().creature);
    const QString usual = address.last() == namesToken ? name : spawnEggName(name);
    return edit(at(address).field->addLabel,
                json::Set{address / choice, json::quoted(english.isEmpty() ? usual : english)});
}

ChangeSet Entity::edit(const Text &label, const json::Edit &edit) const {
    const auto *rename = std::get_if<json::RenameKey>(&edit);
    if (!rename || viewAt(rename->pointer))
        return ShapedValues::edit(label, edit);
    ChangeSet result = renaming(*rename);
    result.label = label;
    return result;
}

ChangeSet Entity::renaming(const json::RenameKey &rename) const {
    const Node &file = subject().document->root;
    const Effective map = at(rename.pointer.parent());
    if (map.node().child(rename.key))
        return ChangeSet::refused(Text::tr("“%1” is there already.").arg(rename.key));
    const Field *selector = map.field ? map.field->resolved(map.node()).selector : nullptr;
    ChangeSet changes;
    if (selector && selector->registry.startsWith(u"new_")) {
        changes = followingRename(subject(), selector->registry.section(u'_', 1), rename.pointer.last(),
                                  rename.key);
        forEachId(schema().root(), file, {}, [&](const Vocabulary::Use &use) {
            if ("new_" + use.field.registry != selector->registry || use.text != rename.pointer.last() ||
                !concernsItself(file, use.pointer))
                return;
            const json::Edit following = use.isKey ? json::Edit(json::RenameKey{use.pointer, rename.key})
                                                   : json::Set{use.pointer, json::quoted(rename.key)};
            changes.changes += Values::edit({}, following).changes;
        });
    }
    changes.changes += Values::edit({}, rename).changes;
    return changes;
}

} // namespace bestiary::bedrock
