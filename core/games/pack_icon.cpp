#include "core/games/pack_icon.h"

#include "core/pack/files.h"

#include <QImage>

#include <algorithm>

namespace bestiary {

QByteArray packIcon(const QImage &picture) {
    constexpr int largest = 256;
    const int side = std::min(picture.width(), picture.height());
    const QImage square =
        picture.copy((picture.width() - side) / 2, (picture.height() - side) / 2, side, side);
    return pngBytes(side > largest ? square.scaledToWidth(largest, Qt::SmoothTransformation) : square);
}

} // namespace bestiary
