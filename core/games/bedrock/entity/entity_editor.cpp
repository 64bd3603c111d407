#include "core/games/bedrock/entity/entity_editor.h"

#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/snippets.h"
#include "core/games/bedrock/internal.h"
#include "core/games/links/free_names.h"

#include <algorithm>

namespace bestiary::bedrock {

using json::Node;
using json::Pointer;

const Node &EntityEditor::entity() const {
    return m_document.root[entityKey];
}

bool EntityEditor::has(const QString &component) const {
    return mayHave(entity(), component);
}

QByteArray EntityEditor::source(const Pointer &at) const {
    const Node *node = m_document.root.find(at);
    return node && node->kind != json::Kind::Null ? m_document.source(node->span) : QByteArray();
}

QString EntityEditor::freeName(const Pointer &at, const QString &wanted) const {
    return bestiary::freeName(
        wanted, [&](const QString &name) { return m_document.root.find(at / name) != nullptr; });
}

void EntityEditor::apply(const json::Edit &edit) {
    if (m_failure)
        return;
    const auto text = json::edited(m_document, edit, &entitySchema().root());
    if (!text) {
        m_failure = text.failure();
        return;
    }
    m_document = json::Document::parse(*text, json::Dialect::TrailingCommas);
    m_edits << edit;
}

void EntityEditor::put(const Pointer &block, const QString &component, const Members &settings) {
    if (const Pointer at = block / QString(gamePrefix + component); !m_document.root.find(at))
        apply(json::Set{at, objectOf(settings)});
}

void EntityEditor::putGoal(const Pointer &block, const QString &goal, int priority, const Members &settings) {
    if (has("behavior." + goal))
        return;
    for (const QString stroll : {"random_stroll", "random_swim", "random_fly", "random_hover"}) {
        if (const Node *other = entity()["components"].child(goalPrefix + stroll))
            priority = int(std::clamp((*other)["priority"].number - 1, 0.0, double(priority)));
    }
    put(block, "behavior." + goal, Members{{"priority", QByteArray::number(priority)}} + settings);
}

void EntityEditor::append(const Pointer &list, const QByteArray &value) {
    const QByteArray old = source(list);
    if (old.isEmpty() || old.startsWith('['))
        apply(json::Set{list / "-", value});
    else
        apply(json::Set{list, arrayOf({old, value})});
}

void EntityEditor::addStep(const QString &event, const QByteArray &step) {
    const Pointer at = eventsAt / event;
    const Node &old = entity()["events"][event];
    if (old.children.empty() && !step.contains("\"filters\""))
        apply(json::Set{at, step});
    else if (old.children.empty() || (old.child("sequence") && !old.child("filters")))
        append(at / "sequence", step);
    else
        apply(json::Set{at, objectOf({{"sequence", arrayOf({source(at), step})}})});
}

void EntityEditor::addGroup(const QString &event, const QString &group) {
    const auto branches = [](const Node &action) {
        return QStringList{"filters", "sequence", "randomize", "first_valid"}.contains(action.key);
    };
    if (std::ranges::any_of(entity()["events"][event].children, branches))
        addStep(event, adding(group));
    else
        append(eventsAt / event / "add" / "component_groups", json::quoted(group));
}

ChangeSet EntityEditor::changesOf(const QString &file) const {
    if (m_failure)
        return ChangeSet::refused(m_failure->message);
    ChangeSet result;
    for (const json::Edit &edit : m_edits)
        result.changes << Change{file, edit, &entitySchema().root()};
    return result;
}

} // namespace bestiary::bedrock
