#include "core/games/bedrock/client/state_table.h"

#include "core/games/bedrock/client/client_files.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/internal.h"
#include "core/games/links/free_names.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

client::StateRules makeRules() {
    using Ending = client::StateRule::Ending;
    const QString moving = "query.modified_move_speed > 0.05";
    const QString airborne = "!query.is_on_ground && !query.is_in_water";
    const QString swinging = "(variable.attack_time ?? 0) > 0";
    const auto lasting = [](const QString &state, const QString &condition, Ending ending,
                            double fade = 0.15) {
        const bool isOneWord = !condition.contains(u' ');
        return client::StateRule{state, condition, ending,
                                 fade,  false,     isOneWord ? u'!' + condition : "!(" + condition + u')'};
    };
    // A blow is over sooner than most clips for it, so these two wait for the clip.
    return {{"death", "!query.is_alive", Ending::Hold, 0, true},
            {"hurt", "query.hurt_time > 0", Ending::Any, 0.1, false,
             "query.hurt_time <= 0 && query.all_animations_finished"},
            lasting("roar", "query.is_roaring", Ending::Any),
            {"attack", swinging + " || query.is_delayed_attacking || query.facing_target_to_range_attack",
             Ending::Any, 0.1, false, "(variable.attack_time ?? 0) <= 0 && query.all_animations_finished"},
            lasting("sleep", "query.is_sleeping", Ending::LoopOrHold, 0.5),
            lasting("sit", "query.is_sitting", Ending::LoopOrHold, 0.4),
            lasting("graze", "query.is_grazing", Ending::Loop),
            lasting("eat", "query.is_eating", Ending::Loop),
            lasting("fly", airborne + " && " + moving, Ending::Loop),
            lasting("hover", airborne, Ending::Loop),
            lasting("swim", "query.is_in_water && " + moving, Ending::Loop),
            lasting("run", "query.modified_move_speed > 0.8", Ending::Loop),
            lasting("walk", moving, Ending::Loop),
            lasting("idle", "1", Ending::Loop)};
}

client::SimpleCues simpleCues() {
    return {"query.modified_move_speed > 0.05", "query.modified_move_speed <= 0.05",
            "(variable.attack_time ?? 0) > 0", "(variable.attack_time ?? 0) <= 0"};
}

} // namespace

const client::StateRules &stateRules() {
    static const client::StateRules rules = makeRules();
    return rules;
}

QSet<QString> possibleStates(const json::Node &entity) {
    static const QList<std::pair<QString, QStringList>> causes{
        {"run",
         {"behavior.panic", "behavior.avoid_mob_type", "behavior.melee_attack", "behavior.melee_box_attack",
          "behavior.ram_attack", "behavior.follow_owner", "input_ground_controlled"}},
        {"swim",
         {"underwater_movement", "movement.sway", "movement.amphibious", "navigation.swim",
          "behavior.random_swim"}},
        {"fly",
         {"can_fly", "navigation.fly", "navigation.hover", "navigation.float", "movement.fly",
          "movement.hover", "movement.glide"}},
        {"attack", {"attack", "shooter", "behavior.ranged_attack"}},
        {"roar", {"behavior.knockback_roar", "behavior.roar"}},
        {"graze", {"behavior.eat_block"}},
        {"eat", {"behavior.snacking", "behavior.eat_carried_item", "behavior.raid_garden"}},
        {"sit", {"sittable", "behavior.stay_while_sitting", "behavior.random_sitting"}},
        {"sleep", {"behavior.nap", "behavior.sleep"}}};
    const auto has = [&](const QString &component) { return mayHave(entity, component); };
    QSet<QString> states{"idle", "hurt", "death"};
    for (const auto &[state, components] : causes) {
        if (std::ranges::any_of(components, has))
            states << state;
    }
    if (states.contains("fly"))
        states << "hover";
    if (has("navigation.walk") || !(has("movement.sway") || has("navigation.swim")))
        states << "walk";
    return states;
}

bool isOverlay(const QString &name) {
    return name.startsWith(u"look_at", Qt::CaseInsensitive) ||
           QStringList{"look", "setup", "baby", "baby_transform", "baby_scaling"}.contains(
               name, Qt::CaseInsensitive);
}

StateTable::StateTable(const Subject &subject)
    : EntityWiring(subject, {stateRules(), simpleCues(), json::Dialect::TrailingCommas, true}),
      m_client(subject) {
    if (!applies())
        return;
    read();
    m_clips.removeIf([](const QMap<QString, Definition>::iterator &clip) { return isOverlay(clip.key()); });
}

QList<client::Link> StateTable::started() const {
    QList<client::Link> links = m_client.entity.animate;
    links.removeIf([](const client::Link &link) { return isOverlay(link.target); });
    return m_client.entity.animationControllers + links;
}

StateClips StateTable::byName(const QStringList &names) const {
    StateClips table = clipsByName(names);
    const QSet<QString> possible = possibleStates(m_subject.document->root[entityKey]);
    if (!possible.contains("walk"))
        borrow(table, "idle", "swim");
    borrow(table, "walk", "run");
    if (possible.contains("fly")) { // Or else it would stand in mid-air.
        borrow(table, "hover", "fly");
        borrow(table, "fly", "hover");
    } else { // Or else it would spread its wings at every jump.
        if (possible.contains("walk"))
            borrow(table, "walk", "swim");
        borrow(table, "walk", "fly");
        table.remove("fly");
        table.remove("hover");
    }
    if (possible.contains("graze"))
        borrow(table, "graze", "eat");
    return table;
}

StateClips StateTable::filled() const {
    return kind() == Kind::ByHand && !m_client.entity.animationControllers.isEmpty() ? StateClips()
                                                                                     : EntityWiring::filled();
}

StateTable::Definition StateTable::newController() const {
    const QString &id = m_subject.creature.id;
    const auto isTaken = [&](const QString &candidate) {
        return !fileOf(client::Kind::AnimationController, candidate).isEmpty();
    };
    return {freeName("controller.animation." + identifierStem(id), isTaken),
            freeResource(m_client, animationControllersPath(id))};
}

ChangeSet StateTable::writing(const StateClips &table, Endings endings) const {
    ChangeSet result = EntityWiring::writing(table, endings);
    if (!result.changes.isEmpty() && m_client.isOld() && m_client.entity.animationControllers.isEmpty())
        result.changes << Change{m_client.entity.file, json::Set{{"format_version"}, json::quoted("1.10.0")}};
    return result;
}

ChangeSet wiringByName(const Subject &subject) {
    ChangeSet result =
        inOwnClientFiles(subject, [](const Subject &now) { return StateTable(now).filling(); });
    result.label = Text::tr("Fill in by name");
    return result;
}

} // namespace bestiary::bedrock
