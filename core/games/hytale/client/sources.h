#pragma once

#include "core/games/authoring.h"
#include "core/games/links/link.h"

// Which model on disk each definition was made from. A pack keeps that in bestiary.json, which is not
// exported.
namespace bestiary::hytale {

const FileKind &sourcesKind();
Link originLink(const Subject &subject);

std::optional<Authoring::Origin> originOf(const Subject &subject);
/// `copies` are the files that the import wrote, or found to be in the pack already.
QList<Change> rememberingOrigin(const Subject &subject, const ModelSource &source,
                                const QByteArrayList &copies);
/// Whether the last import wrote these bytes, so that nobody's work is lost with them.
bool isUntouchedCopy(const Subject &subject, const QByteArray &bytes);

} // namespace bestiary::hytale
