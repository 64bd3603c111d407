#include "core/schema/intervals.h"

#include <QRegularExpression>

#include <algorithm>

namespace bestiary {
namespace {

QList<Interval> ticksOf(const Field &field, const QString &token) {
    if (const Field *name = field.named(token.toLower()))
        return Timeline::read(field, name->fallback.root.string).intervals;
    static const QRegularExpression spelling(R"(\A(\d{1,9})(?:-(\d{1,9}))?\z)");
    const auto match = spelling.match(token);
    const Interval ticks{
        std::max(match.captured(1).toInt(), int(*field.item->minimum)),
        std::min(match.captured(match.lastCapturedIndex()).toInt(), int(*field.item->maximum))};
    return match.hasMatch() && !ticks.isEmpty() ? QList{ticks} : QList<Interval>();
}

} // namespace

QString Interval::toString() const {
    return first == last ? QString::number(first) : QString("%1-%2").arg(first).arg(last);
}

std::optional<Interval> rangeIn(const QString &text) {
    static const QRegularExpression spelling(R"((-?\d+)(?:-(-?\d+))?)");
    const auto match = spelling.match(text);
    bool firstFits = false;
    bool lastFits = false;
    const Interval range{match.captured(1).toInt(&firstFits),
                         match.captured(match.lastCapturedIndex()).toInt(&lastFits)};
    return firstFits && lastFits ? std::optional(range) : std::nullopt;
}

Timeline Timeline::read(const Field &field, const QString &text) {
    QList<Interval> all;
    Timeline timeline;
    for (const QString &token : text.split(u',', Qt::SkipEmptyParts)) {
        const QList<Interval> ticks = ticksOf(field, token);
        if (ticks.isEmpty())
            timeline.dropped << token;
        all += ticks;
    }
    std::ranges::sort(all, {}, &Interval::first);
    for (const Interval next : std::as_const(all)) {
        if (timeline.intervals.isEmpty() || next.first > timeline.intervals.last().last + 1)
            timeline.intervals << next;
        timeline.intervals.last().last = std::max(timeline.intervals.last().last, next.last);
    }
    return timeline;
}

bool Timeline::contains(int tick) const {
    return std::ranges::any_of(intervals,
                               [&](Interval one) { return one.first <= tick && tick <= one.last; });
}

Timeline Timeline::with(Interval change, bool included) const {
    Timeline result;
    Interval joined = change;
    for (const Interval one : intervals) {
        if (included && one.last + 1 >= change.first && one.first - 1 <= change.last)
            joined = {std::min(joined.first, one.first), std::max(joined.last, one.last)};
        else
            result.intervals << Interval{one.first, std::min(one.last, change.first - 1)}
                             << Interval{std::max(one.first, change.last + 1), one.last};
    }
    if (included)
        result.intervals << joined;
    result.intervals.removeIf([](Interval one) { return one.isEmpty(); });
    std::ranges::sort(result.intervals, {}, &Interval::first);
    return result;
}

QString Timeline::toString() const {
    QStringList tokens;
    for (const Interval one : intervals)
        tokens << one.toString();
    return tokens.join(u',');
}

std::optional<QString> scalarText(const json::Document &document, const json::Node &value) {
    const json::Node &single = value.isArray() && value.children.size() == 1 ? value.children[0] : value;
    if (!single.isScalar() || single.kind == json::Kind::Null)
        return std::nullopt;
    return single.isString() ? single.string : QString::fromUtf8(document.source(single.span));
}

} // namespace bestiary
