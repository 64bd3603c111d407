#pragma once

#include "core/base/interruption.h"
#include "core/model/formats/reader.h"

#include <QFileInfo>

// What the readers share. Any value of a file can be wrong, so they throw a Failure, which gathers its
// place on the way up and becomes a Result before it leaves this folder.
namespace bestiary {

[[noreturn]] inline void refuse(const Text &cause) {
    throw Failure{cause};
}

template <typename T>
T orRefuse(Result<T> result) {
    if (!result)
        refuse(result.failure().message);
    return std::move(*result);
}

inline Text placed(const Text &place, const Text &cause) {
    return Text::joined({place, cause}, ": ");
}

/// Runs `work`. If that refuses, the message starts with `place` and `name`, as in "bone “head”".
template <typename Work>
auto within(const Text &place, const QString &name, const Work &work) {
    stopIfCancelled();
    try {
        return work();
    } catch (const Failure &failure) {
        refuse(placed(place.arg(name), failure.message));
    }
}

/// Reads `path`, gives its bytes to `work`, and names the file if that refuses.
template <typename Work>
auto readWith(const QString &path, const ReadFile &read, const Work &work)
    -> Result<decltype(work(QByteArray()))> {
    const Text file = Text::verbatim(QFileInfo(path).fileName());
    try {
        const Result<QByteArray> bytes = read(path);
        if (bytes)
            return work(*bytes);
        const Text &cause = bytes.failure().message;
        return Failure{cause.untranslated().contains(file.untranslated()) ? cause : placed(file, cause)};
    } catch (const Failure &failure) {
        return Failure{placed(file, failure.message)};
    } catch (const std::bad_alloc &) {
        return Failure{placed(file, Text::tr("There is not enough memory to read it."))};
    }
}

/// `path`, absolute and without `..`.
QString cleanedPath(const QString &path);
/// Where a file that `model` calls `reference` would be, whichever system wrote the reference.
QString pathBeside(const QString &model, const QString &reference);

Result<QImage> decodeTexture(const QByteArray &bytes);
QByteArray pngOf(const QImage &image);
/// A texture that `model` names: where it says, or else beside the model.
Result<QImage> readTextureOf(const QString &model, const QString &reference, const ReadFile &read);

class BbmodelProject;
class JsonValue;
bool isBbmodel(const QString &path, const JsonValue &root);
Model readGeo(const JsonValue &root, const ReadFile &read, const ReadOptions &options);
/// The geometry that readGeo() takes by default. There must be one.
JsonValue firstGeometry(const JsonValue &root);
Model readBbmodel(const JsonValue &root, const QString &path, const ReadFile &read);
QList<Clip> readBbmodelAnimations(const BbmodelProject &project);
Model readBlockyModel(const JsonValue &root);
Animation readBlockyAnimation(const JsonValue &root);
Model readWithAssimp(const QString &path, const QByteArray &bytes, const ReadFile &read);

} // namespace bestiary
