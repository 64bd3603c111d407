#pragma once

#include "core/games/bedrock/client/client_file.h"

// The clip that turns an entity's head to what it looks at.
namespace bestiary::bedrock {

/// The usual short name of such a clip, and the JSON of one. The turn adds to what other clips do with
/// `bone`.
inline const QString lookingName = "look_at_target";
QByteArray lookingClip(const QString &bone);

/// The bone that turns; empty when none does.
QString trackingBone(const ClientFile &client);
/// Has this bone turn, or with an empty name none. The edits go into the files that it uses now.
ChangeSet trackingWith(const Subject &subject, const QString &bone);
/// Has its head turn, if its model has one and the author has not decided otherwise.
ChangeSet trackingByName(const Subject &subject);

} // namespace bestiary::bedrock
