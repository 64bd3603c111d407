#pragma once

#include <QImage>

namespace bestiary {

/// `texture` with each pure grey replaced by the colour that far along `ramp`, from black at its left to
/// white at its right. Coloured texels and all transparency stay.
QImage tinted(const QImage &texture, const QImage &ramp);

} // namespace bestiary
