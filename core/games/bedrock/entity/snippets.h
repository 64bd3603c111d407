#pragma once

#include "core/json/compose.h"

// The JSON of small parts of an entity file, for recipes and conversions to put together.
namespace bestiary::bedrock {

/// What goes under a step's `add` or `remove`.
QByteArray groupList(const QString &group);
/// A step of an event.
QByteArray adding(const QString &group);
QByteArray removing(const QString &group);
QByteArray replacing(const QString &removed, const QString &added);
/// A trigger of one of the entity's own events.
QByteArray firing(const QString &event);

/// A filter. `component` is without `minecraft:`.
QByteArray hasComponent(const QString &component, bool has = true);
/// A filter on the other party.
QByteArray otherIs(const QString &test, const QByteArray &value, const Members &more = {});
/// `how` is `all_of` or `any_of`.
QByteArray joined(const QString &how, const QByteArrayList &filters);

} // namespace bestiary::bedrock
