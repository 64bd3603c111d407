#include "core/games/bedrock/entity/event_loops.h"

#include "core/games/bedrock/entity/blocks.h"

#include <QHash>

namespace bestiary::bedrock {
namespace {

QStringList alwaysTriggeredBy(const json::Node &response) {
    if (response.child("filters"))
        return {};
    QStringList events;
    const json::Node &trigger = response["trigger"];
    if (const QString event = ownEventOf(trigger); !event.isEmpty() && !trigger.child("filters"))
        events << event;
    for (const json::Node &step : response["sequence"].children)
        events += alwaysTriggeredBy(step);
    return events;
}

} // namespace

void checkEventLoops(Report &report) {
    const json::Node *block = report.document().root.find(eventsAt);
    if (!block || !block->isObject())
        return;
    QHash<QString, QStringList> unfollowed;
    for (const json::Node &event : block->children)
        unfollowed.insert(event.key, alwaysTriggeredBy(event));
    // Depth first, without recursion: a chain may be as long as the file.
    QHash<QString, bool> isOnTrail;
    for (const json::Node &start : block->children) {
        for (QStringList trail{start.key}; !trail.isEmpty();) {
            const QString event = trail.last();
            QStringList &triggered = unfollowed[event];
            isOnTrail[event] = !triggered.isEmpty();
            if (triggered.isEmpty()) {
                trail.removeLast();
            } else if (const QString next = triggered.takeLast(); !isOnTrail.value(next)) {
                trail << next;
            } else {
                report.warning(
                    "event-loop", eventsAt / event,
                    Text::tr("This triggers “%1”, which always leads back here, so the events never "
                             "end. Add a filter, or remove a trigger.")
                        .arg(next));
            }
        }
    }
}

} // namespace bestiary::bedrock
