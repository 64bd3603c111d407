#pragma once

#include "core/json/document.h"

#include <QStringList>

// Reading JSON as leniently as games do.
namespace bestiary {

/// A list, which authors may write as its only element.
QList<const json::Node *> listOf(const json::Node &node);
/// A member of an object, whatever the case of its key, as games find identifiers. A null value if absent.
const json::Node &memberNamed(const json::Node &object, const QString &key);
/// The keys of an object, in the author's order.
QStringList memberNames(const json::Node &object);

} // namespace bestiary
