#include "core/model/formats/reader.h"

#include "core/base/paths.h"
#include "core/model/formats/json_file.h"
#include "core/model/formats/reading.h"

#include <QDir>

namespace bestiary {

QString cleanedPath(const QString &path) {
    return cleanAbsolutePath(path);
}

QString pathBeside(const QString &model, const QString &reference) {
    return cleanAbsolutePath(QFileInfo(model).dir().filePath(QString(reference).replace(u'\\', u'/')));
}

bool isBbmodel(const QString &path, const JsonValue &root) {
    return path.endsWith(".bbmodel", Qt::CaseInsensitive) || root["outliner"].exists();
}

QStringList modelSuffixes() {
    return {"geo.json", "bbmodel", "blockymodel", "gltf", "glb", "obj", "fbx"};
}

bool isModelFile(const QString &path) {
    return std::ranges::any_of(modelSuffixes(), [&](const QString &suffix) {
        return path.endsWith(u'.' + suffix, Qt::CaseInsensitive);
    });
}

Result<Model> readModel(const QString &path, const ReadFile &read, const ReadOptions &options) {
    const QString file = cleanedPath(path);
    const QString suffix = QFileInfo(file).suffix().toLower();
    return readWith(file, read, [&](const QByteArray &bytes) {
        if (suffix == "blockymodel")
            return readBlockyModel(JsonFile(bytes).root());
        if (suffix == "json" || suffix == "bbmodel") {
            const JsonFile json(bytes);
            return isBbmodel(file, json.root()) ? readBbmodel(json.root(), file, read)
                                                : readGeo(json.root(), read, options);
        }
        if (!isModelFile(file))
            refuse(Text::tr("This is not a kind of model that can be read. Use one of: %1.")
                       .arg(modelSuffixes().join(", ")));
        return readWithAssimp(file, bytes, read);
    });
}

} // namespace bestiary
