#pragma once

#include "app/commands/operands.h"
#include "core/games/play.h"

// What `balance` and `trial` share.
namespace bestiary {

struct Contestants {
    Opened opened;
    QList<Subject> subjects; ///< One for each FILE, in order.

    const Play &play() const { return *subjects.first().game().play(); }
};

/// Each FILE must be a creature that its game loads, and that game must have rules of play.
OrExit<Contestants> openContestants(const Invocation &invocation);

/// To the decimals that their JSON has.
double tidyNumber(double value);

} // namespace bestiary
