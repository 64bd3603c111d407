#include "core/operations/trial/odds.h"

#include <algorithm>
#include <map>

namespace bestiary {
namespace {

using Kind = Outcome::Kind;
using What = TrialEvent::What;
using Key = std::tuple<Kind, int, int>;
/// The tick at which each thing first happened in one run.
using Firsts = std::map<Key, int>;

std::optional<Kind> kindOf(What what) {
    switch (what) {
    case What::Kills:
        return Kind::Kills;
    case What::Hunts:
    case What::Defends:
    case What::Retaliates:
        return Kind::Attacks;
    case What::Dies:
        return Kind::Starves;
    case What::Distressed:
        return Kind::Distressed;
    case What::Rampages:
        return Kind::Rampages;
    default:
        return std::nullopt;
    }
}

void noteSurvival(const Arena &arena, const Trial &trial, Firsts &firsts) {
    std::map<int, std::pair<int, int>> livingAndDead;
    for (int index = 0; const Arena::Entrant &entrant : arena.entrants) {
        auto &[living, dead] = livingAndDead[entrant.group];
        ++(trial.actor(index++).isAlive() ? living : dead);
    }
    for (const auto &[group, counts] : livingAndDead) {
        if (counts.first == 0 || counts.second == 0)
            firsts.try_emplace({counts.first == 0 ? Kind::NoneSurvive : Kind::AllSurvive, group, 0}, 0);
    }
}

Result<Firsts> runOnce(const Arena &arena, quint64 seed, int ticks, const Progress &progress) {
    const std::unique_ptr<Trial> trial = arena.start(seed);
    Firsts firsts;
    std::vector<TrialEvent> events;
    while (trial->tick() < ticks) {
        if (progress.cancelled)
            return Progress::cancellation();
        events.clear();
        trial->advance(std::min(ticksPerMinute, ticks - trial->tick()), &events);
        for (const TrialEvent &event : events) {
            if (const std::optional<Kind> kind = kindOf(event.what))
                firsts.try_emplace({*kind, arena.entrants[event.who].group,
                                    event.whom < 0 ? 0 : arena.entrants[event.whom].group},
                                   event.tick);
        }
    }
    noteSurvival(arena, *trial, firsts);
    return firsts;
}

} // namespace

Result<QList<Outcome>> oddsOf(const Arena &arena, quint64 firstSeed, int runs, int ticks,
                              Progress &progress) {
    std::map<Key, std::vector<int>> all;
    for (const Arena::Entrant &entrant : arena.entrants)
        all.try_emplace({Kind::AllSurvive, entrant.group, 0});
    progress.total = runs;
    for (int run = 0; run < runs; ++run) {
        const Result<Firsts> firsts = runOnce(arena, firstSeed + quint64(run), ticks, progress);
        if (!firsts)
            return firsts.failure();
        for (const auto &[key, tick] : *firsts) {
            all[key].push_back(tick);
            if (const auto [kind, group, other] = key; kind == Kind::Attacks)
                all.try_emplace({Kind::Kills, group, other});
        }
        ++progress.done;
    }
    QList<Outcome> outcomes;
    for (auto &[key, firsts] : all) {
        const auto [kind, group, other] = key;
        std::ranges::sort(firsts);
        const bool isTimed = !firsts.empty() && kind != Kind::AllSurvive && kind != Kind::NoneSurvive;
        outcomes << Outcome{kind, group, other, int(firsts.size()),
                            isTimed ? std::optional(firsts[firsts.size() / 2]) : std::nullopt};
    }
    return outcomes;
}

Text sentenceOf(const Outcome &outcome, const Arena &arena, const QStringList &groupNames) {
    const auto nameOf = [&](int group) {
        return group < 0 ? Text::tr("Player") : Text::verbatim(groupNames.value(group));
    };
    const Text name = nameOf(outcome.group);
    const bool isAlone = std::ranges::count(arena.entrants, outcome.group, &Arena::Entrant::group) == 1;
    switch (outcome.kind) {
    case Kind::Kills:
        return Text::tr("%1 kills %2").arg(name).arg(nameOf(outcome.otherGroup));
    case Kind::Attacks:
        return Text::tr("%1 goes for %2").arg(name).arg(nameOf(outcome.otherGroup));
    case Kind::AllSurvive:
        return (isAlone ? Text::tr("%1 survives") : Text::tr("Every %1 survives")).arg(name);
    case Kind::NoneSurvive:
        return (isAlone ? Text::tr("%1 dies") : Text::tr("No %1 survives")).arg(name);
    case Kind::Starves:
        return Text::tr("%1 dies of hunger").arg(name);
    case Kind::Distressed:
        return Text::tr("%1 is distressed").arg(name);
    case Kind::Rampages:
        return Text::tr("%1 rampages").arg(name);
    }
    return {};
}

} // namespace bestiary
