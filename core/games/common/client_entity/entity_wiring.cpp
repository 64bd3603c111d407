#include "core/games/common/client_entity/entity_wiring.h"

#include "core/games/common/nodes.h"
#include "core/games/links/free_names.h"
#include "core/json/compose.h"

#include <algorithm>

namespace bestiary::client {

using json::Node;
using json::Pointer;

void EntityWiring::read() {
    findWiring();
    for (const auto &[name, link] : entity().animations.asKeyValueRange()) {
        if (isController(link.target))
            continue;
        const QString file = fileOf(client::Kind::Animation, link.target);
        if (!file.isEmpty() || mayComeWithGame(link.target))
            m_clips.insert(name, {link.target, file});
    }
}

std::shared_ptr<const json::Document> EntityWiring::documentOf(const QString &file) const {
    return m_subject.files.json(file, m_conventions.dialect);
}

void EntityWiring::borrow(StateClips &table, const QString &state, const QString &other) {
    if (!table.contains(state) && table.contains(other))
        table.insert(state, table.value(other));
}

QString EntityWiring::targetOf(const QString &name) const {
    return entity().animations.value(name.toLower(), {name}).target;
}

bool EntityWiring::takeAsTable(const QString &id) {
    if (!isController(id))
        return false;
    const QString file = fileOf(client::Kind::AnimationController, id);
    const auto document = documentOf(file);
    const Node &controller = memberNamed(document->root["animation_controllers"], id);
    const auto clips = clipsOfStates(controller);
    const bool isFull = clips && isStateController(controller, m_conventions.rules);
    if (!clips || (!isFull && !isSimpleController(controller, m_conventions.simpleCues)))
        return false;
    for (const auto &[state, clip] : clips->asKeyValueRange())
        m_table.insert(state, clip.toLower());
    m_file = file;
    m_controller = controller.key;
    m_isSimple = !isFull;
    return true;
}

void EntityWiring::gatherClips(const QString &controller, QSet<QString> &ids) const {
    QStringList waiting{controller};
    while (!waiting.isEmpty()) {
        const QString id = waiting.takeLast();
        const auto document = documentOf(fileOf(client::Kind::AnimationController, id));
        for (const Node &state :
             memberNamed(document->root["animation_controllers"], id)["states"].children) {
            for (const Node &clip : state["animations"].children) {
                const QString target =
                    targetOf(clip.children.empty() ? clip.string : clip.children.front().key).toLower();
                if (m_conventions.nests && isController(target) && !ids.contains(target))
                    waiting << target;
                ids << target;
            }
        }
    }
}

EntityWiring::Other EntityWiring::describe(const Link &entry) {
    const QString id = targetOf(entry.target);
    const bool isClip = !isController(id);
    const QString file = fileOf(isClip ? client::Kind::Animation : client::Kind::AnimationController, id);
    Other other{entry.pointer, entry.target.toLower()};
    if (m_kind == Kind::Unwired && (!file.isEmpty() || mayComeWithGame(id))) {
        m_kind = Kind::ByHand;
        m_file = !isClip && !file.isEmpty() ? file : entity().file;
    }
    if (isClip || file.isEmpty()) {
        other.clips << id.toLower();
        other.works = !file.isEmpty() || mayComeWithGame(id);
        return other;
    }
    const auto document = documentOf(file);
    const Node &controller = memberNamed(document->root["animation_controllers"], id);
    for (const Node &state : controller["states"].children) {
        if (const Node *sounds = state.child("sound_effects"))
            other.sounds.insert(state.key, QString::fromUtf8(document->source(sounds->span)));
    }
    gatherClips(id, other.clips);
    other.works = hasAllItsStates(controller);
    return other;
}

void EntityWiring::findWiring() {
    const auto document = documentOf(entity().file);
    for (const Link &entry : started()) {
        if (m_kind != Kind::Table && document->nearest(entry.pointer).isString() &&
            takeAsTable(targetOf(entry.target))) {
            m_kind = Kind::Table;
            continue;
        }
        m_others << describe(entry);
        m_anyOtherWorks |= m_others.last().works && !m_others.last().clips.isEmpty();
    }
    // A controller that only makes sounds is no wiring of clips.
    if (m_kind == Kind::ByHand && std::ranges::all_of(m_others, [](const Other &other) {
            return other.works && other.clips.isEmpty();
        })) {
        m_kind = Kind::Unwired;
        m_file.clear();
    }
    for (const auto &[name, link] : entity().animations.asKeyValueRange()) {
        if (m_kind == Kind::Unwired && m_controller.isEmpty() && takeAsTable(link.target))
            m_unplayedName = name;
    }
}

QStringList EntityWiring::unusedClips() const {
    QSet<QString> played;
    for (const QString &clip : m_kind == Kind::Table ? m_table : StateClips())
        played << targetOf(clip).toLower();
    for (const Other &other : m_others)
        played += other.clips;
    QStringList names = clipNames();
    names.removeIf([&](const QString &name) { return played.contains(m_clips[name].id.toLower()); });
    return names;
}

StateClips EntityWiring::filled() const {
    StateClips table = byName(clipNames());
    const QStringList named = table.values();
    for (const auto &[state, clip] : m_table.asKeyValueRange()) {
        // With only one state for moving, a simple controller has a flyer's flight as its walk.
        const bool belongsElsewhere = m_isSimple && named.contains(clip);
        const bool exists =
            m_clips.contains(clip) || !fileOf(client::Kind::Animation, targetOf(clip)).isEmpty();
        if (!belongsElsewhere && (exists || !table.contains(state)))
            table.insert(state, clip);
    }
    return table;
}

StateClips EntityWiring::updated(const QStringList &earlierClips) const {
    if (m_isSimple || m_kind != Kind::Table)
        return filled();
    const StateClips before = byName(earlierClips);
    const StateClips now = byName(clipNames());
    StateClips table = m_table;
    for (const auto &[state, clip] : now.asKeyValueRange()) {
        const bool wasByName = m_table.value(state) == before.value(state);
        if (wasByName || (!m_table.contains(state) && !earlierClips.contains(clip)))
            table.insert(state, clip);
    }
    return table;
}

QList<Change> EntityWiring::linking(const StateClips &table) const {
    QList<Change> changes;
    for (const QString &name : table) {
        const Link link = entity().animations.value(name, {{}, description / "animations" / name});
        if (m_clips.contains(name) && link.target != m_clips[name].id)
            changes << Change{entity().file, json::Set{link.pointer, json::quoted(m_clips[name].id)}};
    }
    return changes;
}

QList<Change> EntityWiring::firstController(const StateClips &table) const {
    const Entity &own = entity();
    const auto [id, file] = newController();
    const Members controllers{{id, stateController(table, m_conventions.rules)}};
    QList<Change> changes{
        {file, WriteFile{tidy(objectOf(
                   {{"format_version", "\"1.10.0\""}, {"animation_controllers", objectOf(controllers)}}))}}};
    QSet<QString> played;
    for (const QString &clip : table)
        played << m_clips.value(clip).id.toLower();
    QStringList taken = own.animations.keys() + clipNames();
    for (qsizetype index = m_others.size() - 1; index >= 0; --index) {
        const Other &other = m_others[index];
        if (other.works && !other.clips.intersects(played))
            continue;
        changes << Change{own.file, json::Remove{other.pointer}};
        if (own.animations.contains(other.name) && isController(targetOf(other.name))) {
            changes << Change{own.file, json::Remove{own.animations[other.name].pointer}};
            taken.removeAll(other.name);
        }
        for (const auto &[state, sounds] : other.sounds.asKeyValueRange()) {
            if (table.contains(state))
                changes << Change{file,
                                  json::Set{{"animation_controllers", id, "states", state, "sound_effects"},
                                            sounds.toUtf8()}};
        }
    }
    const QString name = freeName("controller", [&](const QString &one) { return taken.contains(one); });
    return changes << Change{own.file, json::Set{description / "animations" / name, json::quoted(id)}}
                   << Change{own.file,
                             json::Set{description / "scripts" / "animate" / "-", json::quoted(name)}};
}

ChangeSet EntityWiring::writing(const StateClips &table, Endings endings) const {
    if (!applies() || (table.isEmpty() && m_controller.isEmpty()))
        return {};
    ChangeSet result{{}, linking(table)};
    if (m_controller.isEmpty()) {
        result.changes += firstController(table);
    } else {
        const Pointer at{"animation_controllers", m_controller};
        for (const json::Edit &edit :
             tableEdits(documentOf(m_file)->nearest(at), at, table, m_conventions.rules))
            result.changes << Change{m_file, edit};
    }
    if (!m_unplayedName.isEmpty())
        result.changes << Change{entity().file, json::Set{description / "scripts" / "animate" / "-",
                                                          json::quoted(m_unplayedName)}};
    for (const auto &[state, name] : table.asKeyValueRange()) {
        if (endings == Endings::OfChanged && m_table.value(state) == name)
            continue;
        const Definition place = m_clips.value(name);
        const auto document = documentOf(place.file);
        const Node &clip = memberNamed(document->root["animations"], place.id);
        if (const QByteArray loop = neededLoop(clip, name, table, m_conventions.rules);
            clip.isObject() && !loop.isEmpty())
            result.changes << Change{place.file, json::Set{{"animations", clip.key, "loop"}, loop}};
    }
    return result;
}

ChangeSet EntityWiring::filling() const {
    return worksByHand() ? ChangeSet() : writing(filled(), Endings::OfAll);
}

} // namespace bestiary::client
