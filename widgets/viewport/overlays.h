#pragma once

#include "widgets/viewport/picture.h"
#include "widgets/viewport/sketch.h"

namespace bestiary {

/// The overlays that the model hides where it is in front of them.
void sketchAmongModel(const Picture &picture, Sketch &sketch);
/// The overlays that show through the model.
void sketchOverModel(const Picture &picture, Sketch &sketch);

} // namespace bestiary
