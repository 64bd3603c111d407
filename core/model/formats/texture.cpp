#include "core/base/limits.h"
#include "core/base/memory_tally.h"
#include "core/model/formats/reading.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

// Qt's own TGA plug-in is optional, and refuses many of the games' textures.
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#include <stb_image.h>

namespace bestiary {
namespace {

/// Counts the memory of a picture that is about to be unpacked, or refuses it.
Result<> admit(const QSize &size) {
    if (size.width() <= limits::textureSide && size.height() <= limits::textureSide) {
        const qint64 bytes = qint64(size.width()) * size.height() * 4;
        stopIfSlow(bytes);
        MemoryTally::add(bytes);
        return {};
    }
    return Failure{Text::tr("The picture is %1 × %2 pixels, and the limit is %3 × %3.")
                       .arg(size.width())
                       .arg(size.height())
                       .arg(limits::textureSide)};
}

/// Qt unpacks and keeps a PNG's compressed notes, which can take a thousand times their size.
QByteArray withoutPackedText(const QByteArray &png) {
    constexpr qsizetype signature = 8;
    constexpr qsizetype framing = 12; // Length, type and checksum.
    QByteArray kept;
    qsizetype copied = 0;
    for (qsizetype at = signature; at + framing <= png.size();) {
        const QByteArrayView type = QByteArrayView(png).sliced(at + 4, 4);
        const qsizetype end = std::min(png.size(), at + framing + qFromBigEndian<quint32>(png.data() + at));
        if (type.startsWith("zTXt") || type.startsWith("iTXt")) {
            kept += QByteArrayView(png).sliced(copied, at - copied);
            copied = end;
        }
        at = end;
    }
    return copied == 0 ? png : kept + png.mid(copied);
}

Result<QImage> decodeTga(const QByteArray &bytes) {
    const auto *data = reinterpret_cast<const stbi_uc *>(bytes.constData());
    const int length = int(std::min(qint64(bytes.size()), limits::fileBytes));
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(data, length, &width, &height, nullptr)) {
        if (const Result<> fits = admit({width, height}); !fits)
            return fits.failure();
        if (stbi_uc *pixels = stbi_load_from_memory(data, length, &width, &height, nullptr, 4))
            return QImage(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels);
    }
    return Failure{Text::tr("This is not a PNG, JPEG, BMP or TGA picture.")};
}

} // namespace

Result<QImage> decodeTexture(const QByteArray &bytes) {
    [[maybe_unused]] static const bool roomForTheLargest = (QImageReader::setAllocationLimit(512), true);
    const char *format = bytes.startsWith("\x89PNG")    ? "png"
                         : bytes.startsWith("\xff\xd8") ? "jpeg"
                         : bytes.startsWith("BM")       ? "bmp"
                                                        : nullptr;
    if (!format)
        return decodeTga(bytes);
    QBuffer buffer;
    buffer.setData(bytes.startsWith("\x89PNG") ? withoutPackedText(bytes) : bytes);
    QImageReader reader(&buffer, format);
    if (const Result<> fits = admit(reader.size()); !fits)
        return fits.failure();
    QImage image = reader.read();
    if (image.isNull())
        return Failure{Text::tr("The picture is damaged (%1).").arg(reader.errorString())};
    return std::move(image).convertToFormat(QImage::Format_RGBA8888);
}

Result<QImage> readTexture(const QString &path, const ReadFile &read) {
    return readWith(cleanedPath(path), read,
                    [](const QByteArray &bytes) { return orRefuse(decodeTexture(bytes)); });
}

Result<QImage> readTextureOf(const QString &model, const QString &reference, const ReadFile &read) {
    const QString stated = pathBeside(model, reference);
    // Exporters often write a path that held only on the author's computer.
    const QString beside = pathBeside(model, QFileInfo(stated).fileName());
    Result<QImage> image = readTexture(stated, read);
    return image || beside == stated ? image : readTexture(beside, read);
}

QByteArray pngOf(const QImage &image) {
    QBuffer buffer;
    if (!image.save(&buffer, "png"))
        refuse(Text::tr("The texture could not be written as a PNG."));
    return buffer.data();
}

Result<QByteArray> readAsPng(const QString &path, const ReadFile &read) {
    return readWith(cleanedPath(path), read, [](const QByteArray &bytes) {
        const QImage image = orRefuse(decodeTexture(bytes));
        return bytes.startsWith("\x89PNG") ? bytes : pngOf(image);
    });
}

QStringList textureSuffixes() {
    return {"png", "jpg", "jpeg", "bmp", "tga"};
}

} // namespace bestiary
