#include "core/games/cobblemon/species/times_and_ranges.h"

#include "core/games/common/fixes.h"
#include "core/report/suggestion.h"
#include "core/schema/intervals.h"

#include <QHash>
#include <QRegularExpression>

#include "core/games/common/summaries.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;

/// What a token that the mod drops was meant to be; empty when that is not clear.
QString mendedToken(const Field &field, const QString &token) {
    QString tight = token.toLower().remove(u' ');
    if (Timeline::read(field, tight).dropped.isEmpty())
        return tight;
    const int lastTick = int(*field.item->maximum);
    if (const auto range = rangeIn(tight);
        range && range->isEmpty() && range->last >= 0 && range->first <= lastTick)
        return Interval{range->first, lastTick}.toString() + u',' + Interval{0, range->last}.toString();
    QStringList names;
    for (const Field *name : field.fields) {
        if (tight.startsWith(name->key))
            return name->key;
        names << name->key;
    }
    return nearestSpelling(tight, names);
}

void checkTimesText(const Field &field, const QString &text, const Pointer &at, Report &report) {
    const Timeline times = Timeline::read(field, text);
    if (times.dropped.isEmpty() && !times.intervals.isEmpty())
        return;
    QStringList mended;
    for (const QString &token : text.split(u',', Qt::SkipEmptyParts).mid(0, 100))
        mended << (times.dropped.contains(token) ? mendedToken(field, token) : token);
    mended.removeAll(QString());
    const QString token = times.dropped.value(0);
    const auto range = rangeIn(token);
    Text message = token != token.trimmed() ? Text::tr("The mod drops “%1”, because of the space.")
                   : range && range->isEmpty()
                       ? Text::tr("The mod drops “%1”: a range cannot run past the end of the day.")
                       : Text::tr("The mod drops “%1”, which is not a time that it knows.");
    message = times.dropped.isEmpty() ? Text() : message.arg(token);
    offerText(
        report.warning(
            "dropped-time", at,
            Text::joined({message, times.intervals.isEmpty() ? Text::tr("No time is left.") : Text()}, " ")),
        at, mended.join(u','));
}

void checkRangeText(const Field &field, const QString &text, const Pointer &at, Report &report) {
    const auto range = rangeIn(text);
    if (!range) {
        report
            .error("wrong-type", at,
                   Text::tr("%1 must hold a whole number, as in “7” or “0-4”.").arg(field.label))
            .fix(Text::tr("Remove it"), json::Remove{at});
    } else if (range->isEmpty()) {
        offerText(report.warning("inverted-range", at,
                                 Text::tr("%1 starts above its end, so nothing is in it.").arg(field.label)),
                  at, Interval{range->last, range->first}.toString());
    } else if (field.maximum && (range->last < *field.minimum || range->first > *field.maximum)) {
        report
            .warning("out-of-range", at,
                     Text::tr("%1 is always %2, so %3 never matches.")
                         .arg(field.label)
                         .arg(field.rangeText())
                         .arg(text))
            .fix(Text::tr("Remove the filter"), json::Remove{at});
    } else if (static const QRegularExpression number(R"(\d+)");
               text.split(number).size() > range->toString().split(number).size() &&
               text.trimmed() != QString("%1-%1").arg(range->first)) {
        const QString tight = QString(text).replace(u'–', u'-').remove(u' ');
        offerText(
            report.warning("truncated", at,
                           Text::tr("Of “%2”, the mod reads only “%1”.").arg(range->toString()).arg(text)),
            at, rangeIn(tight).value_or(*range).toString());
    }
}

QStringList partsOf(const json::Document &document, const Node &list) {
    QStringList parts;
    for (const Node &part : list.children)
        parts << scalarText(document, part).value_or(QString());
    return parts;
}

} // namespace

void checkTimes(const Field &field, const Node &value, const Pointer &at, Report &report) {
    if (field.named(value.string))
        return;
    if (const auto text = scalarText(report.document(), value)) {
        checkTimesText(field, *text, at, report);
        return;
    }
    offerText(report.error("wrong-type", at,
                           Text::tr("%1 must be one text, with commas between the times.").arg(field.label)),
              at, partsOf(report.document(), value).join(u','));
}

void checkRange(const Field &field, const Node &value, const Pointer &at, Report &report) {
    if (!field.maximum && isPlainRange(value.string))
        return;
    if (const auto text = scalarText(report.document(), value)) {
        checkRangeText(field, *text, at, report);
        return;
    }
    const QStringList parts = partsOf(report.document(), value);
    offerText(
        report.error("wrong-type", at,
                     Text::tr("%1 must be a number, or a range in quotes such as “0-4”.").arg(field.label)),
        at, parts.size() == 2 ? parts.join(u'-') : QString());
}

bool isPlainRange(QStringView text) {
    const qsizetype hyphen = text.indexOf(u'-');
    const auto isNumber = [](QStringView part) {
        return !part.isEmpty() && part.size() < 9 &&
               std::ranges::all_of(part, [](QChar digit) { return digit >= u'0' && digit <= u'9'; });
    };
    return hyphen > 0 && isNumber(text.left(hyphen)) && isNumber(text.mid(hyphen + 1)) &&
           text.left(hyphen).toInt() <= text.mid(hyphen + 1).toInt();
}

Text timesInWords(const Field &field, const QString &text) {
    static const QHash<QString, Text> phrases{{"any", Text::tr("at any time")},
                                              {"day", Text::tr("by day")},
                                              {"night", Text::tr("at night")},
                                              {"dawn", Text::tr("at dawn")},
                                              {"morning", Text::tr("in the morning")},
                                              {"noon", Text::tr("at noon")},
                                              {"afternoon", Text::tr("in the afternoon")},
                                              {"dusk", Text::tr("at dusk")},
                                              {"evening", Text::tr("in the evening")},
                                              {"midnight", Text::tr("at midnight")},
                                              {"predawn", Text::tr("before dawn")},
                                              {"twilight", Text::tr("at twilight")}};
    std::vector<Text> times;
    for (const QString &token : text.toLower().split(u',').mid(0, 12)) {
        if (!Timeline::read(field, token).intervals.isEmpty())
            times.push_back(phrases.value(token, Text::tr("at ticks %1").arg(token)));
    }
    return listed(times);
}

} // namespace bestiary::cobblemon
