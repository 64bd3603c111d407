#include "core/operations/trial/cast.h"

#include <algorithm>

namespace bestiary {
namespace {

/// 0 for no hunt at all.
int appealOf(const Matchup &hunter, const Matchup &prey) {
    return hunter.hunts && hunter.canMeet ? 1 + (hunter.catches ? 2 : 0) + (prey.flees ? 1 : 0) : 0;
}

} // namespace

Diagnostics loadErrorsOf(const Subject &subject) {
    Diagnostics errors = errorsIn(subject.game().rules().check(subject));
    errors.removeIf([&](const Diagnostic &error) { return error.file != subject.creature.file; });
    return errors;
}

QList<Subject> rivalsOf(const Subject &subject, const QList<Pack> &libraries) {
    QList<Subject> rivals;
    QSet<QString> ids{subject.creature.id};
    for (const Pack &pack : QList{subject.creature.pack} + libraries) {
        if (pack.game != &subject.game())
            continue;
        for (const Creature &creature : pack.game->layout().creatures(subject.files, pack)) {
            if (ids.contains(creature.id))
                continue;
            ids << creature.id;
            if (const Subject rival(subject.files, creature); loadErrorsOf(rival).isEmpty())
                rivals << rival;
        }
    }
    return rivals;
}

QList<CastEntry> suggestCast(const Subject &star, const QList<Subject> &others) {
    const Play &play = *star.game().play();
    const QList<Matchup> given = play.matchups({star}, others).first();
    const QList<QList<Matchup>> taken = play.matchups(others, {star});
    const Subject *hunter = nullptr;
    const Subject *prey = nullptr;
    int best = 0;
    for (qsizetype index = 0; index < others.size(); ++index) {
        const int asHunter = appealOf(given[index], taken[index].first());
        const int asPrey = appealOf(taken[index].first(), given[index]);
        if (std::max(asHunter, asPrey) <= best || others[index].creature.id == star.creature.id)
            continue;
        best = std::max(asHunter, asPrey);
        hunter = asHunter >= asPrey ? &star : &others[index];
        prey = asHunter >= asPrey ? &others[index] : &star;
    }
    if (!hunter)
        return {{star.creature.file, usualCount(star)}};
    constexpr int smallHerd = 4;
    return {{hunter->creature.file, usualCount(*hunter)}, {prey->creature.file, smallHerd}};
}

int usualCount(const Subject &subject) {
    constexpr int most = 6;
    return std::clamp(subject.game().play()->balance(subject).bestGroup, 1, most);
}

} // namespace bestiary
