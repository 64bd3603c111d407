#include "core/model/tint.h"

#include <array>

namespace bestiary {

QImage tinted(const QImage &texture, const QImage &ramp) {
    if (ramp.isNull())
        return texture;
    std::array<QRgb, 256> colors{};
    for (size_t grey = 0; grey < colors.size(); ++grey)
        colors[grey] = ramp.pixel(qRound(double(grey) * (ramp.width() - 1) / 255), ramp.height() / 2);
    QImage result = texture.convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < result.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(result.scanLine(y));
        for (QRgb *texel = row; texel != row + result.width(); ++texel) {
            if (qIsGray(*texel))
                *texel = (*texel & ~RGB_MASK) | (colors[size_t(qRed(*texel))] & RGB_MASK);
        }
    }
    return result.convertToFormat(QImage::Format_RGBA8888);
}

} // namespace bestiary
