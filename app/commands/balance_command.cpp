#include "app/commands/output.h"
#include "app/commands/playing.h"
#include "core/games/trial.h"
#include "core/operations/trial/cast.h"

#include <QJsonObject>

namespace bestiary {
namespace {

struct Figures {
    Balance own;
    QList<Subject> rivals;
    QList<Matchup> against; ///< One for each rival.
};

void printJson(const Figures &figures) {
    const Balance &own = figures.own;
    QJsonObject speeds;
    for (const Balance::Speed &speed : own.speeds)
        speeds.insert(speed.id, tidyNumber(speed.value));
    QJsonObject against;
    for (qsizetype index = 0; const Matchup &matchup : figures.against)
        against.insert(figures.rivals[index++].creature.id,
                       QJsonObject{{"hunts", matchup.hunts},
                                   {"flees", matchup.flees},
                                   {"reach_between_centres", tidyNumber(matchup.reachBetweenCentres)},
                                   {"damage_per_blow", tidyNumber(matchup.damagePerBlow)},
                                   {"blows_to_kill",
                                    matchup.blowsToKill ? QJsonValue(*matchup.blowsToKill) : QJsonValue()}});
    print(QJsonObject{
        {"seat_height", tidyNumber(own.seatHeight)},
        {"rider_origin_height", tidyNumber(own.riderOriginHeight)},
        {"ridden_speed", own.riddenSpeed ? QJsonValue(tidyNumber(*own.riddenSpeed)) : QJsonValue()},
        {"speeds", speeds},
        {"territory_radius", tidyNumber(own.territoryRadius)},
        {"ticks_until_hungry", own.ticksUntilHungry},
        {"ticks_to_grow_up", own.ticksToGrowUp},
        {"can_break_fences", own.canBreakFences},
        {"against", against}});
}

Text wordsFor(const Matchup &matchup) {
    const Text hunt = !matchup.hunts    ? Text()
                      : matchup.catches ? Text::tr("hunts and catches it")
                                        : Text::tr("hunts it, but cannot catch it");
    const Text blows = !matchup.canAttack     ? Text::tr("has no attack")
                       : !matchup.blowsToKill ? Text::tr("does it no damage")
                                              : Text::tr("kills it in %n blow(s) of %1, from %2 blocks",
                                                         nullptr, *matchup.blowsToKill)
                                                    .arg(matchup.damagePerBlow, 2)
                                                    .arg(matchup.reachBetweenCentres, 2);
    return Text::joined({hunt, matchup.flees ? Text::tr("flees from it") : Text(), blows}, "; ");
}

void printText(const Figures &figures) {
    const Balance &own = figures.own;

    const auto minutes = [](double ticks) { return ticks / ticksPerMinute; };
    print(Text::tr("Top speeds, in blocks a second:"));
    for (const Balance::Speed &speed : own.speeds)
        print("  " + Text::tr("%1: %2").arg(speed.label).arg(speed.value, 2).toString());
    print(own.riddenSpeed ? Text::tr("Ridden: %1 blocks a second, on a seat %2 blocks up")
                                .arg(*own.riddenSpeed, 2)
                                .arg(own.seatHeight, 2)
                          : Text::tr("It cannot be ridden"));
    print(own.territoryRadius > 0 ? Text::tr("Territory: %1 blocks").arg(own.territoryRadius, 2)
                                  : Text::tr("It guards no territory"));
    print(Text::tr("Hungry after %1 min").arg(minutes(own.ticksUntilHungry), 1));
    print(Text::tr("Grown up after %1 min").arg(minutes(own.ticksToGrowUp), 1));
    print(own.canBreakFences ? Text::tr("It can break weak fences") : Text::tr("It cannot break fences"));
    for (const Text &remark : own.remarks)
        print(remark);
    if (!figures.rivals.isEmpty())
        print(Text::tr("Against others:"));
    for (qsizetype index = 0; const Matchup &matchup : figures.against)
        print("  " +
              Text::tr("%1: %2").arg(figures.rivals[index++].creature.id).arg(wordsFor(matchup)).toString());
}

Status run(const Invocation &invocation) {
    const auto opened = openContestants(invocation);
    if (!opened)
        return opened.status();
    const Contestants &contestants = *opened;
    const Subject &subject = contestants.subjects.first();
    Figures figures{contestants.play().balance(subject), rivalsOf(subject, contestants.opened.libraries)};
    figures.against = contestants.play().matchups({subject}, figures.rivals).first();
    (invocation.options.isSet("json") ? printJson : printText)(figures);
    return Status::Done;
}

} // namespace

Command balanceCommand() {
    return {.name = "balance",
            .operands = "FILE",
            .most = 1,
            .summary = Text::tr("Gives a creature's speeds, and how it fares against the others."),
            .options = {{{"json"}, Text::tr("Print JSON.")}},
            .run = run};
}

} // namespace bestiary
