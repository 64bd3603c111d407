#pragma once

#include "core/schema/field.h"

#include <QJsonObject>

namespace bestiary {

/// `root` as JSON Schema (draft 7), for text editors. It is in English, and has no rules across fields.
QJsonObject toJsonSchema(const Field &root);

} // namespace bestiary
