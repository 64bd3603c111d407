#include "core/operations/trial/narration.h"

#include <array>

namespace bestiary {

using enum TrialEvent::What;

QString idOf(TrialEvent::What what) {
    constexpr std::array ids{"hungry", "hunts",      "defends", "retaliates", "gives_up", "roars",
                             "flees",  "panics",     "hits",    "kills",      "eats",     "starves",
                             "dies",   "distressed", "calms",   "rampages"};
    static_assert(ids.size() == size_t(Rampages) + 1);
    return QLatin1String(ids.at(size_t(what)));
}

QString clockOf(int tick) {
    const int seconds = tick / ticksPerSecond;
    return QString::asprintf("%d:%02d", seconds / 60, seconds % 60);
}

QStringList entrantNames(const Arena &arena, const QStringList &groupNames) {
    QStringList plain;
    for (const Arena::Entrant &entrant : arena.entrants)
        plain << (entrant.isPlayer() ? Text::tr("Player").toString() : groupNames.value(entrant.group));
    QStringList names;
    QHash<QString, int> seen;
    for (const QString &name : std::as_const(plain))
        names << (plain.count(name) > 1 ? name + u' ' + QString::number(++seen[name]) : name);
    return names;
}

Text sentenceOf(const TrialEvent &event, const Arena &arena, const QStringList &names) {
    const auto alone = [&](const Text &text) { return text.arg(names.value(event.who)); };
    const auto both = [&](const Text &text) { return alone(text).arg(names.value(event.whom)); };
    switch (event.what) {
    case Hungry:
        return alone(Text::tr("%1 is hungry"));
    case Hunts:
        return both(Text::tr("%1 hunts %2"));
    case Defends:
        return both(Text::tr("%1 goes for %2"));
    case Retaliates:
        return both(Text::tr("%1 turns on %2"));
    case GivesUp:
        return both(Text::tr("%1 loses track of %2"));
    case Roars:
        return both(Text::tr("%1 roars at %2"));
    case Flees:
        return both(Text::tr("%1 flees from %2"));
    case Panics:
        return alone(Text::tr("%1 panics"));
    case Hits:
        return both(Text::tr("%1 hits %2 for %3")).arg(event.amount, 1);
    case Kills:
        return both(Text::tr("%1 kills %2"));
    case Eats:
        return alone(Text::tr("%1 eats, and gains %2")).arg(event.amount, 1);
    case Starves:
        return alone(Text::tr("%1 is starving, and loses %2 health")).arg(event.amount, 1);
    case Dies:
        return alone(Text::tr("%1 dies of hunger"));
    case Distressed:
        return alone(Text::tr("%1 is distressed. Worst: %2")).arg(arena.causesOfDistress.value(event.cause));
    case Calms:
        return alone(Text::tr("%1 calms down"));
    case Rampages:
        return alone(Text::tr("%1 rampages"));
    }
    return {};
}

bool opensAction(TrialEvent::What what) {
    return what == Hunts || what == Defends || what == Kills || what == Dies || what == Distressed ||
           what == Rampages;
}

} // namespace bestiary
