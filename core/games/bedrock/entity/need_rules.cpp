#include "core/games/bedrock/entity/need_rules.h"

#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/components.h"
#include "core/games/bedrock/entity/state.h"
#include "core/games/bedrock/internal.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using json::Node;
using json::Pointer;

/// Components are named without `minecraft:`, and one that ends in a dot stands for all that start so.
struct Need {
    QStringList of;
    QStringList anyOf;
    Text effect;         ///< What the player sees.
    QByteArray settings; ///< For a fix that adds `usual`. Empty where no settings would do.
    QString usual = anyOf.first();
    Severity severity = Severity::Warning;
};

QStringList goals(const QString &names) {
    QStringList all = names.split(u' ');
    for (QString &name : all)
        name.prepend("behavior.");
    return all;
}

const QList<Need> &needs() {
    static const QList<Need> all = [] {
        const QStringList melee = goals("melee_attack melee_box_attack delayed_attack stomp_attack");
        const QStringList walks =
            melee +
            goals("random_stroll tempt panic follow_owner follow_parent avoid_mob_type breed go_home");
        const QStringList swims = goals("random_swim");
        const QStringList flies = goals("random_fly random_hover");
        const Text stuck = Text::tr("It will not move.");
        return QList<Need>{
            {swims, {"navigation."}, stuck, R"({"can_swim": true})", "navigation.generic"},
            {flies, {"navigation."}, stuck, "{}", "navigation.fly"},
            {walks, {"navigation."}, stuck, "{}", "navigation.walk"},
            {swims, {"movement."}, stuck, "{}", "movement.sway"},
            {flies, {"movement."}, stuck, "{}", "movement.fly"},
            {walks, {"movement."}, stuck, "{}", "movement.basic"},
            {walks + swims + flies,
             {"movement", "underwater_movement", "flying_speed"},
             stuck,
             R"({"value": 0.25})"},
            {melee, {"attack", "attack_damage"}, Text::tr("Its blows do no damage."), R"({"damage": 3})"},
            {goals("ranged_attack"),
             {"shooter"},
             Text::tr("It has nothing to shoot."),
             R"({"def": "minecraft:arrow"})"},
            {melee + goals("ranged_attack"),
             goals("hurt_by_target nearest_attackable_target nearest_prioritized_attackable_target "
                   "owner_hurt_by_target owner_hurt_target defend_village_target defend_trusted_target "
                   "target_when_pushed vex_copy_owner_target") +
                 QStringList{"looked_at", "lookat", "anger_level", "angry"},
             Text::tr("It never picks a target."), R"({"priority": 1})", "behavior.hurt_by_target",
             Severity::Hint},
            {goals("breed"), {"breedable"}, Text::tr("It never breeds.")},
            {{"breedable"}, goals("breed"), Text::tr("It never breeds."), R"({"priority": 3})"},
            {goals("stay_while_sitting"), {"sittable"}, Text::tr("It cannot be told to sit."), "{}"},
            {goals("follow_owner teleport_to_owner owner_hurt_by_target owner_hurt_target"),
             {"tameable", "tamemount", "is_tamed"},
             Text::tr("Nothing gives it an owner."),
             {},
             "tameable",
             Severity::Hint},
            {goals("controlled_by_player player_ride_tamed") +
                 QStringList{"input_ground_controlled", "addrider"},
             {"rideable"},
             Text::tr("Nobody can mount it.")},
            {goals("go_home move_towards_home_restriction"),
             {"home"},
             Text::tr("It has no home to go to."),
             "{}"},
            {goals("swell"), {"explode"}, Text::tr("It never explodes.")},
            {goals("barter"), {"barter"}, Text::tr("It has nothing to offer.")},
            {goals("trade_with_player"),
             {"economy_trade_table", "trade_table"},
             Text::tr("It has nothing to offer.")}};
    }();
    return all;
}

class NeedChecker {
public:
    explicit NeedChecker(Report &report) : m_report(report), m_entity(report.document().root[entityKey]) {
        gather(m_entity["components"], nullptr);
        for (const Node &group : m_entity["component_groups"].children)
            gather(group, &group);
    }

    void run() {
        for (const Need &need : needs()) {
            const auto has = [&](const QString &name) { return m_holders.contains(name); };
            const auto needy = std::ranges::find_if(need.of, has);
            if (needy != need.of.end() && std::ranges::none_of(need.anyOf, has) &&
                !m_said.contains(need.anyOf.first()))
                reportLack(*needy, need);
        }
        if (!m_entity["components"].child("minecraft:collision_box") &&
            !State(m_report.document(), {}).has("collision_box")) {
            m_report
                .hint("no-collision-box", componentsAt,
                      Text::tr(
                          "It has no collision box, so it gets the game's default: 1 block wide and high."))
                .atKey()
                .fix(Text::tr("Add one"),
                     json::Set{componentsAt / "minecraft:collision_box", R"({"width": 1.0, "height": 1.0})"});
        }
    }

private:
    void gather(const Node &block, const Node *group) {
        for (const Node &component : block.children) {
            if (!component.key.startsWith(gamePrefix))
                continue;
            const QStringView name = QStringView(component.key).mid(gamePrefix.size());
            if (!m_holders.contains(name))
                m_holders.insert(name, group);
            if (const qsizetype dot = name.indexOf(u'.'); dot > 0)
                m_holders.insert(name.left(dot + 1), group);
        }
    }

    void reportLack(const QString &needy, const Need &need) {
        m_said << need.anyOf.first();
        const Node &description = m_entity["description"];
        const bool hasOwnCode = isTheGames(description["identifier"].string) ||
                                !description["runtime_identifier"].string.isEmpty();
        // That code may well move it, or give it a target or an owner.
        if (hasOwnCode && (need.severity == Severity::Hint || need.anyOf.first().endsWith(u'.')))
            return;
        const Node *group = m_holders.value(needy);
        const Text label = componentLabel(gamePrefix + need.usual);
        auto entry = m_report
                         .add(hasOwnCode ? Severity::Hint : need.severity, "missing-component",
                              (group ? groupsAt / group->key : componentsAt) / QString(gamePrefix + needy),
                              Text::tr("%1 “%2” needs a component such as “%3”, and it has none.")
                                  .arg(need.effect)
                                  .arg(componentLabel(gamePrefix + needy))
                                  .arg(label))
                         .atKey();
        if (!need.settings.isEmpty())
            entry.fix(Text::tr("Add “%1”").arg(label),
                      json::Set{componentsAt / QString(gamePrefix + need.usual), need.settings});
    }

    Report &m_report;
    const Node &m_entity;
    QHash<QStringView, const Node *>
        m_holders; ///< The first group with each component; null for `components`.
    QStringList m_said;
};

} // namespace

void checkNeeds(Report &report) {
    NeedChecker(report).run();
}

} // namespace bestiary::bedrock
