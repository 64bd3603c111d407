#pragma once

#include "core/games/authoring.h"
#include "core/json/compose.h"
#include "core/model/formats/geo_assets.h"

// From an author's model to files in Bedrock's formats, which several games read.
namespace bestiary {

/// Reads the files that `source` names, and of what they refer to only that which lies beside the model.
Result<GeoAssets> importedAssets(const ModelSource &source, const QString &geometryId,
                                 const QString &animationPrefix, const AssetOptions &options = {});

/// A grey PNG, for a model that has no texture yet.
QByteArray plainTexture();

/// Whether a creature that gets a model has its hitbox fitted to it.
enum class Hitboxing { Keep, Fit };
/// Fits the hitbox and the eye to the model as the changes before this one draw it.
Change fittingToModel(const Creature &creature);

QByteArray clientEntityFile(const Members &description);

} // namespace bestiary
