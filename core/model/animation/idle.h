#pragma once

#include "core/model/formats/reader.h"
#include "core/model/preview.h"

// Fitting and thumbnails need only how a creature stands, which is a small part of its animations.
namespace bestiary {

class JsonFile;

/// A preview for which a game may leave out every clip but the idle.
inline const Preview standingOnly{{"clips", "idle"}};

/// Higher for a name that is more surely the standing idle; 0 for one that is no idle.
int idleRank(const QString &name);

/// As readAnimations() of an animation file, with only the one that idleMoment() would choose.
/// It may refuse: see reading.h.
QList<Clip> readIdle(const JsonFile &file);

} // namespace bestiary
