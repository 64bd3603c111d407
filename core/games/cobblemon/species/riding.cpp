#include "core/games/cobblemon/species/riding.h"

#include "core/games/cobblemon/client/rig.h"
#include "core/games/common/fixes.h"
#include "core/json/compose.h"
#include "core/report/suggestion.h"
#include "core/schema/intervals.h"

#include "core/games/common/summaries.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;

const Pointer riding{"riding"};

bool canBeRidden(const Species &species) {
    return species.version() != u"1.6";
}

QString usualLocator(qsizetype index) {
    return "seat_" + QString::number(index + 1);
}

QStringList locatorsIn(const Node &seats) {
    constexpr size_t mostSeats = 64;
    QStringList names;
    for (size_t index = 0; seats.isArray() && index < std::min(seats.children.size(), mostSeats); ++index) {
        const Node &locator = seats.children[index]["locator"];
        names << (locator.isString() ? locator.string : usualLocator(qsizetype(index)));
    }
    return names;
}

void checkStats(const Node &behaviours, const Pointer &list, Report &report) {
    for (const Node &style : behaviours.children) {
        for (const Node &stat : style["stats"].children) {
            const Pointer at = list / style.key / "stats" / stat.key;
            if (const auto range = rangeIn(stat.string); range && range->isEmpty())
                offerText(report.warning("inverted-range", at,
                                         Text::tr("This runs backwards: the lower number comes first.")),
                          at, Interval{range->last, range->first}.toString());
        }
    }
}

void checkSeats(const Species &species, const Pointer &owner, Report &report) {
    const Pointer list = owner / riding / "seats";
    const Node *written = species.subject().document->root.find(owner / riding);
    if (!written || !written->isObject())
        return;
    checkStats((*written)["behaviours"], owner / riding / "behaviours", report);
    const QStringList seats = locatorsIn((*written)["seats"]);
    if (seats.isEmpty() && !(*written)["behaviours"].children.empty()) {
        report.warning("no-seat", list, Text::tr("It has no seat, so nobody can get on."))
            .fix(Text::tr("Add a seat"), json::Set{list / "-", nextSeat(species, list)});
    }
    const Rig rig(species.subject(), {{"form", owner.isRoot() ? QString() : species.text(owner / "name")}});
    const GeometryFacts geometry = rig.modelFile.isEmpty() ? GeometryFacts() : rig.geometry();
    for (qsizetype index = 0; index < seats.size() && !geometry.bones.isEmpty(); ++index) {
        // An early form of 1.7 placed a seat by numbers.
        if (geometry.locators.contains(seats[index]) ||
            (*written)["seats"].children[size_t(index)].child("offset"))
            continue;
        const Pointer at = list / index / "locator";
        const QString meant =
            likeliestMeaning(seats[index], (QSet(geometry.locators.begin(), geometry.locators.end()) -
                                            QSet(seats.begin(), seats.end()))
                                               .values());
        offerText(report.warning(
                      "missing-locator", at,
                      withSuggestion(Text::tr("%1 has no locator “%2”, so the rider is not placed on it. Add "
                                              "one in Blockbench, then update from the model.")
                                         .arg(fileNameOf(rig.modelFile))
                                         .arg(seats[index]),
                                     meant)),
                  at, meant);
    }
}

} // namespace

QList<Seat> seatsOf(const Species &species, const Pointer &form) {
    QList<Seat> seats;
    for (const QString &locator :
         canBeRidden(species) ? locatorsIn(species.at(form / riding / "seats").node()) : QStringList())
        seats << Seat{.anchor = locator};
    return seats;
}

void checkRiding(const Species &species, Report &report) {
    if (!canBeRidden(species))
        return;
    checkSeats(species, {}, report);
    const Node &forms = species.subject().document->root["forms"];
    for (size_t index = 0; forms.isArray() && index < forms.children.size(); ++index)
        checkSeats(species, Pointer{"forms"} / qsizetype(index), report);
}

QStringList locatorsOf(const Subject &subject) {
    const Rig rig(subject);
    QStringList names = rig.modelFile.isEmpty() ? QStringList() : rig.geometry().locators;
    names.sort();
    std::ranges::stable_partition(names, [](const QString &name) { return name.contains(u"seat"); });
    return names;
}

QByteArray nextSeat(const Species &species, const Pointer &seats) {
    const QStringList taken = locatorsIn(species.at(seats).node());
    QStringList free = locatorsOf(species.subject()).filter("seat");
    for (qsizetype index = 0; index <= taken.size(); ++index)
        free << usualLocator(index);
    free.removeIf([&](const QString &name) { return taken.contains(name); });
    return objectOf({{"locator", json::quoted(free.first())}});
}

Text ridingSummary(const Species &species) {
    const qsizetype seats = seatsOf(species, {}).size();
    if (seats == 0)
        return canBeRidden(species) ? Text::tr("Cannot be ridden") : Text::tr("Needs Cobblemon 1.7");
    std::vector<Text> parts{Text::tr("%n seat(s)", nullptr, seats)};
    for (const Node &style : species.at(riding / "behaviours").node().children)
        parts.push_back(species.choiceLabel(riding / "behaviours" / style.key / "key"));
    return dotted(parts);
}

Text ridingAccount(const Species &species) {
    if (!canBeRidden(species))
        return Text::tr("Riding came with Cobblemon 1.7. Choose that version in the pack's settings.");
    const bool goesNowhere = !seatsOf(species, {}).isEmpty() &&
                             !species.at(riding).node().child("behaviour") &&
                             species.at(riding / "behaviours").node().children.empty();
    return goesNowhere ? Text::tr("Add a way of riding, or the rider cannot steer it.") : Text();
}

} // namespace bestiary::cobblemon
