#pragma once

#include "core/json/document.h"
#include "core/report/change_set.h"

// Placing a sound in a clip of an animation file.
namespace bestiary::client {

/// In seconds: as the clip states it, or else up to its last key.
double lengthOfClip(const json::Node &clip);
/// A key of the clip's `sound_effects` for `time`, or for a moment later where it has a sound already.
QString freeSoundKey(const json::Node &clip, double time);

/// Puts `clip`, which is JSON, in an animation file under `id`, however the file spells that. Sounds are
/// wired in the pack, so a project seldom knows of them: those of the old clip stay unless the new one has
/// any.
QList<Change> replacingClip(const QString &file, const json::Document &animations, const QString &id,
                            const QByteArray &clip);

} // namespace bestiary::client
