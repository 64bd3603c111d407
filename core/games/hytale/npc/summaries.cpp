#include "core/games/hytale/npc/summaries.h"

#include "core/games/common/summaries.h"
#include "core/games/hytale/npc/language.h"

#include "core/games/hytale/npc/id_names.h"
#include <algorithm>
#include <cmath>

namespace bestiary::hytale {
namespace {

using json::Node;
using json::Pointer;

Text titlesOf(const Values &values, const QString &token) {
    constexpr qsizetype mostNamed = 4;
    std::vector<Text> titles;
    for (const Item &item : values.items({token}).mid(0, mostNamed))
        titles.push_back(item.title);
    return Text::joined(titles, ", ");
}

Text hoursOf(const Node &range) {
    const auto clock = [](double hour) {
        const int minutes = int(std::lround(std::clamp(hour, 0.0, 24.0) * 60));
        return QString::asprintf("%d:%02d", minutes / 60, minutes % 60);
    };
    const bool isAlways = range.children.size() != 2 || range["1"].number - range["0"].number >= 24;
    return isAlways ? Text()
                    : Text::tr("%1 to %2").arg(clock(range["0"].number)).arg(clock(range["1"].number));
}

Text roleSummary(const Values &values, const Role &role) {
    const Assets assets(values.subject().files, values.subject().creature.pack);
    const QString base = role.own()["Reference"].string;
    const auto fact = [&](const char *key, const Text &text) {
        const Effective value = values.at({"@role", key});
        return value.node().isNumber() ? text.arg(value.node().number) : Text();
    };
    return dotted({role.isVariant() ? Text::verbatim(nameOfId(assets, "role-template", base)) : Text(),
                   fact("health", Text::tr("health %1")), fact("speed", Text::tr("%1 blocks/s")),
                   fact("damage", Text::tr("damage %1"))});
}

} // namespace

Text npcReading(const Values &creature, const Pointer &address) {
    const Effective value = creature.at(address);
    if (!value.field)
        return {};
    if (value.field->reading == Reading::Percent)
        return Text::tr("%1%").arg(value.node().number * 100, 1);

    if (value.field->editor == EditorKind::Group && !value.node().children.empty())
        return Text::tr("%n changed", nullptr, qsizetype(value.node().children.size()));
    constexpr double playerHealth = 100;
    if (value.field->key == u"damage" && value.node().number > 0)
        return Text::tr("%n blow(s) kill a player", nullptr,
                        qsizetype(std::min(std::ceil(playerHealth / value.node().number), 1e6)));
    return value.field->unit;
}

Text npcSummary(const Values &creature, const QString &section) {
    const Subject &subject = creature.subject();
    const auto role = rolesOf(subject).value(0);
    if (!role)
        return section == u"role" ? Text::tr("none, so it cannot be spawned") : Text();
    if (section == u"names")
        return Text::verbatim(creature.string({"@names", defaultLanguage}));
    if (section == u"role")
        return roleSummary(creature, *role);
    if (section == u"drops")
        return titlesOf(creature, "@drops");
    if (section != u"spawning")
        return {};
    const qsizetype count = creature.items({"@spawns"}).size();
    return count == 0 ? Text::tr("not in the wild")
                      : dotted({titlesOf(creature, "@spawns"),
                                count == 1 ? hoursOf(creature.at({"@spawns", "0", "DayTimeRange"}).node())
                                           : Text()});
}

Text npcAccount(const Values &creature, const QString &section) {
    if (section != u"role" && section != u"spawning" && section != u"drops" && section != u"names")
        return {};
    const Roles all = rolesOf(creature.subject());
    if (all.isEmpty())
        return section == u"role" ? Text::tr("It is only a look so far. The game spawns roles.")
                                  : Text::tr("This needs a role first.");
    const Role &role = *all.first();
    if (role.document().error)
        return Text::tr("%1 cannot be read.").arg(fileNameOf(role.file()));
    if (section != u"role")
        return all.size() > 1 && section != u"spawning" ? Text::tr("Of the role %1.").arg(role.id()) : Text();
    const Text which = all.size() > 1 || role.id() != creature.subject().creature.id
                           ? Text::tr("Its main role is %1.").arg(role.id())
                           : Text();
    const Text missing =
        role.end == Role::End::Missing
            ? Text::tr("Add the game's Assets.zip as a library to see all the settings of “%1”.")
                  .arg(role.chain.last().id)
            : Text();
    const Text fixedSpeed =
        role.target() && !role.placeOf(role.speedKey())
            ? Text::tr("Its speed is fixed by its template, which lets no role change it.")
            : Text();
    return Text::joined({which, missing, fixedSpeed}, " ");
}

} // namespace bestiary::hytale
