#pragma once

#include "core/games/creature.h"
#include "core/model/preview.h"
#include "core/report/change_set.h"

namespace bestiary {

/// A creature's state machine, as plain data: what fires each event, and which groups of parts that switches
/// on and off. Addresses are those of its form.
struct EventGraph {
    /// One thing that a creature has, such as its health.
    struct Part {
        QString name;
        Text title;
        Text value;
        json::Pointer address;
        QByteArray source; ///< Two parts of one name differ if this does.
    };

    struct Group {
        QString name;
        Text title;
        json::Pointer address;
        QList<Part> parts;
        bool isMissing = false; ///< It is named, but not defined.
    };

    struct Cause {
        Text title;
        Text detail;
        json::Pointer address; ///< The root, if it lies outside the form.
        QStringList groups;    ///< Those that have the part which fires it.
        QString event;         ///< If it is another event.
        QString file;          ///< If it is another file, with the place in it.
        json::Span span;
    };

    struct Effect {
        enum class Kind { Adds, Removes, Fires, Other };

        Kind kind = Kind::Other;
        QString name; ///< Of the group or the event.
        Text title;
        json::Pointer address;
        std::optional<double> odds;
    };

    /// What an event does under one condition. Without a condition, it always does.
    struct Branch {
        Text condition;
        QList<Effect> effects;
    };

    struct Event {
        QString name;
        Text title;
        json::Pointer address;
        Text heading; ///< Over each run of events that share it.
        QList<Cause> causes;
        QList<Branch> branches;
        bool isMissing = false;

        bool does(Effect::Kind kind, const QString &target) const;
    };

    QList<Event> events; ///< In the order in which to read them.
    QList<Group> groups;

    /// Null when there is none of that name.
    const Event *event(const QString &name) const;
    const Group *group(const QString &name) const;
};

/// A game whose creatures change by events. Firing one changes only a Preview.
class Events {
public:
    /// What a previewed creature has.
    struct Outcome {
        QStringList groups; ///< In the order in which they were added.
        QList<EventGraph::Part> parts;
    };

    virtual ~Events() = default;

    virtual EventGraph graph(const Subject &subject) const = 0;
    virtual Outcome outcome(const Subject &subject, const Preview &preview) const = 0;

    /// The events that have been fired in a preview, in order.
    virtual QStringList fired(const Preview &preview) const = 0;
    virtual Preview withFired(Preview preview, const QStringList &events) const = 0;
    /// A creature with no group active, before even the event that it spawns with.
    virtual Preview bare() const = 0;
    /// Whether a creature's life begins with this event, so that none comes before it.
    virtual bool isBeginning(const QString &event) const = 0;

    /// The field that holds in place of the one at `address` for a creature that has just spawned. That is
    /// another one where spawning adds a group that replaces it.
    virtual json::Pointer addressAsSpawned(const Subject &subject, const json::Pointer &address) const = 0;

    /// Makes the missing event or group at an address, empty.
    virtual ChangeSet creating(const Subject &subject, const json::Pointer &address) const = 0;
};

} // namespace bestiary
