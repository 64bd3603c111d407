#pragma once

#include "core/base/paths.h"
#include "core/model/fitting/measure.h"
#include "tests/support/testing.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bestiary::testing {

/// Files by absolute path. JSON is written with backticks for quotes, which moc and the eye both prefer.
inline ReadFile filesOf(const QHash<QString, QByteArray> &given) {
    QHash<QString, QByteArray> files; // On Windows, a path gains a drive.
    for (const auto &[path, bytes] : given.asKeyValueRange())
        files.insert(cleanAbsolutePath(path), bytes);
    return [files](const QString &asked) -> Result<QByteArray> {
        const QString path = cleanAbsolutePath(asked);
        if (!files.contains(path))
            return Failure{Text::verbatim("no such file")};
        const bool isJson = path.endsWith(".json") || path.endsWith(".bbmodel") || path.endsWith(".gltf");
        return isJson ? files.value(path).replace('`', '"') : files.value(path);
    };
}

inline Result<QByteArray> fromDisk(const QString &path) {
    return readFile(path);
}

inline QByteArray geoOf(const QByteArray &bones) {
    return "{`minecraft:geometry`: [{`description`: {`identifier`: `geometry.test`}, `bones`: [" + bones +
           "]}]}";
}

inline Result<Model> readBones(const QByteArray &bones, const ReadOptions &options = {}) {
    return readModel("/pack/test.geo.json", filesOf({{"/pack/test.geo.json", geoOf(bones)}}), options);
}

/// Fails the running test when there is no model, and then gives an empty one.
inline Figure figureOf(const Result<Model> &model) {
    [&] { VERIFY_OK(model); }();
    return {.model = std::make_shared<const Model>(model.valueOr({}))};
}

inline Result<QList<Clip>> readClips(const QByteArray &animations, GeoAxes axes = GeoAxes::Mirrored) {
    return readAnimations("/a.json", filesOf({{"/a.json", "{`animations`: {" + animations + "}}"}}), axes);
}

inline QByteArray pngOf(const QColor &color, const QSize &size = {2, 2}) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

/// A box given in model units.
inline Box inUnits(const QVector3D &min, const QVector3D &max) {
    return {min / unitsPerBlock, max / unitsPerBlock};
}

/// Empty when the boxes agree to a thousandth of a block.
inline QString difference(const Box &got, const Box &wanted) {
    bool same = true;
    for (int axis = 0; axis < 3; ++axis)
        same &= qAbs(got.min[axis] - wanted.min[axis]) <= 1e-3F &&
                qAbs(got.max[axis] - wanted.max[axis]) <= 1e-3F;
    QString text;
    if (!same)
        QDebug(&text) << got.min << got.max << "is not" << wanted.min << wanted.max;
    return text;
}

inline QVector3D vectorOf(const QJsonValue &json) {
    return {float(json[0].toDouble()), float(json[1].toDouble()), float(json[2].toDouble())};
}

/// The entries under `key` in one of the reference files.
inline QList<QJsonValue> oracle(const QString &file, const QString &key) {
    const QJsonArray all = QJsonDocument::fromJson(readFile(sharedPath("oracle/" + file)))[key].toArray();
    [&] { QVERIFY(!all.isEmpty()); }();
    return {all.begin(), all.end()};
}

inline QString oraclePath(const QJsonValue &relative) {
    return sharedPath("oracle/geometry/" + relative.toString());
}

inline Figure oracleFigure(const QJsonValue &entry) {
    return figureOf(
        readModel(oraclePath(entry["file"]), fromDisk, {.geometry = entry["geometry"].toString()}));
}

} // namespace bestiary::testing

#define COMPARE_BOX(got, ...) QCOMPARE(bestiary::testing::difference(got, __VA_ARGS__), QString())
#define VERIFY_REFUSED(result, words)                                                                        \
    do {                                                                                                     \
        const QString message = bestiary::testing::failureOf(result);                                        \
        QVERIFY2(message.contains(words), qPrintable("The message was: " + message));                        \
    } while (false)
