#include "core/games/ancient_creature/client/state_table.h"

#include "core/games/ancient_creature/client/import.h"
#include "core/games/ancient_creature/species/species.h"
#include "core/games/links/free_names.h"

namespace bestiary::ancient_creature {

using client::description;

const client::StateRules &stateRules() {
    using Ending = client::StateRule::Ending;
    static const client::StateRules rules{
        {"death", "query.is_dead", Ending::Hold, 0, true},
        {"hurt", "query.is_hurt", Ending::Any, 0.05},
        {"roar", "query.action == 'roar'"},
        {"attack", "query.action == 'attack'", Ending::Any, 0.05},
        {"graze", "query.action == 'graze'", Ending::Loop},
        {"eat", "query.action == 'eat'"},
        {"fly", "query.is_flying && query.is_moving", Ending::Loop},
        {"hover", "query.is_flying", Ending::Loop},
        {"swim", "query.is_swimming", Ending::Loop},
        {"sit", "query.is_sitting && !query.is_moving", Ending::LoopOrHold, 0.5},
        {"run", "query.is_moving && query.is_running", Ending::Loop},
        {"walk", "query.is_moving", Ending::Loop},
        {"idle", "1", Ending::Loop}};
    return rules;
}

StateTable::StateTable(const Subject &subject)
    : EntityWiring(subject, {stateRules(),
                             {"query.is_moving", "!query.is_moving", "query.action == 'attack'",
                              "query.action != 'attack'"}}),
      m_resources(subject.files, subject.creature.pack),
      m_client(subject) {
    if (!applies())
        return;
    read();
    findMoreClips();
}

void StateTable::findMoreClips() {
    const auto &links = m_client.entity.animations;
    QStringList linked;
    for (const client::Link &link : links)
        linked << link.target.toLower();
    m_hasDeathAlias = m_clips.contains("death") && linked.count(m_clips["death"].id.toLower()) > 1 &&
                      !clips().values().contains("death");
    if (m_hasDeathAlias)
        m_clips.remove("death");
    // Those in the file that is named after the species are its own too, and are linked once they are used.
    const QString namesake = m_resources.fileOf(client::Kind::Animation, m_subject.creature.id);
    for (const Mention &clip :
         namesake.isEmpty() ? Mentions()
                            : Index(m_subject.files, m_subject.creature.pack).definitionsIn(namesake)) {
        const QString name = clip.text.section(u'.', -1).toLower();
        if (!Resources::isFileId(client::Kind::Animation, clip.text) &&
            !linked.contains(clip.text.toLower()) && !links.contains(name))
            m_clips.insert(name, {clip.text, namesake});
    }
}

StateClips StateTable::byName(const QStringList &names) const {
    StateClips table = clipsByName(names);
    table.remove("sleep");
    const Species species(m_subject);
    if (species.category() == "aquatic") {
        borrow(table, "walk", "swim");
        borrow(table, "idle", "swim");
    }
    borrow(table, "walk", "run");
    if (species.category() == "flying") { // Or else it would stand in mid-air.
        borrow(table, "hover", "fly");
        borrow(table, "fly", "hover");
    } else if (!table.contains("walk")) {
        borrow(table, "walk", "swim");
        borrow(table, "walk", "fly");
    }
    if (species.active("graze") || species.active("browse_leaves"))
        borrow(table, "graze", "eat");
    borrow(table, "eat", "graze");
    return table;
}

QList<Change> StateTable::linking(const StateClips &table) const {
    const auto &links = m_client.entity.animations;
    QList<Change> changes = EntityWiring::linking(table);
    // The mod tips a body over, on top of its clip, unless the client entity has the short name `death`.
    const QString death = table.value("death");
    const client::Link alias = links.value("death", {{}, description / "animations" / "death"});
    if (m_clips.contains(death) && (m_hasDeathAlias || !links.contains("death"))) {
        if (alias.target != m_clips[death].id)
            changes << Change{m_client.entity.file,
                              json::Set{alias.pointer, json::quoted(m_clips[death].id)}};
    } else if (death.isEmpty() && m_hasDeathAlias) {
        changes << Change{m_client.entity.file, json::Remove{alias.pointer}};
    }
    return changes;
}

StateTable::Definition StateTable::newController() const {
    const auto isTaken = [&](const QString &id) {
        return !m_resources.fileOf(client::Kind::AnimationController, id).isEmpty();
    };
    return {freeName("controller.animation." + identifierStem(m_client.id), isTaken),
            freePlace(m_subject, "assets/" + m_client.id.space + u'/' + modId + "/animation_controllers/" +
                                     m_client.id.path + ".controller.json")};
}

ChangeSet wiringByName(const Subject &subject) {
    const auto fill = [](const Subject &now) { return StateTable(now).filling(); };
    ChangeSet result = inOwnFiles(subject, fill, clientEntityOf);
    result.label = Text::tr("Fill in by name");
    return result;
}

} // namespace bestiary::ancient_creature
