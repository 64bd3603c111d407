#pragma once

#include "core/model/reader.h"

#include <QMap>

// Other games read Bedrock's files by rules of their own. These write them so that Bedrock shows the same.
namespace bestiary {

/// A modern .geo.json of the one geometry that readModel() would read with `options`.
Result<QByteArray> restatedGeometry(const QString &path, const ReadFile &read, const ReadOptions &options);

/// The JSON of each animation of a file, by its full name.
Result<QMap<QString, QByteArray>> restatedAnimations(const QString &path, const ReadFile &read, GeoAxes axes);

} // namespace bestiary
