#pragma once

#include "core/games/authoring.h"
#include "core/games/links/link.h"

// Which model on disk each creature was made from. `record` is the creature's entry in a file at the root of
// its pack, so it follows Rename, Delete and Revert as any link does.
namespace bestiary {

std::optional<Authoring::Origin> recordedOrigin(const Subject &creature, const Link &record);
/// Takes the record away for a model that cannot be updated from. A file that does not parse is left alone.
QList<Change> recordingOrigin(const Subject &creature, const Link &record, const ModelSource &source);

} // namespace bestiary
