#include "core/games/origin.h"

#include "core/base/paths.h"
#include "core/games/beside.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace bestiary {
namespace {

QString digestOf(const QByteArray &bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(32);
}

/// Consent is kept in the user's settings, where no pack can forge it.
QString consentKey(const QString &root, const QString &project) {
    return "chosenProjects/" + digestOf((root + u'\n' + project).toUtf8());
}

/// Like consent, this is in the settings, so that a pack cannot have other files read.
QString companionsKey(const QString &root, const QString &project) {
    return "projectCompanions/" + digestOf((root + u'\n' + project).toUtf8());
}

bool isGeometry(const QString &file) {
    return file.endsWith(".geo.json", Qt::CaseInsensitive);
}

bool isBlocky(const QString &file) {
    return file.endsWith(".blockymodel", Qt::CaseInsensitive);
}

/// Its texture and animations are files of their own.
bool hasCompanions(const QString &file) {
    return isGeometry(file) || isBlocky(file);
}

bool canBeOrigin(const QString &file) {
    return hasCompanions(file) || file.endsWith(".bbmodel", Qt::CaseInsensitive);
}

/// Of all that an update would read; nothing when the model cannot be read.
std::optional<QString> digestOf(const ModelSource &source) {
    const auto model = readFile(source.model);
    if (!model)
        return std::nullopt;
    QByteArray bytes = *model;
    for (const QString &companion :
         QStringList{source.texture, source.animations} +
             (isBlocky(source.model) ? animationFilesBeside(source.model) : QStringList())) {
        if (!companion.isEmpty())
            bytes += readFile(companion).valueOr({});
    }
    return digestOf(bytes);
}

} // namespace

QByteArray originRecord(const QString &root, const ModelSource &source) {
    const QString model = absolutePath(source.model);
    // One of the pack's own geometries is what an update writes, so it would never stop changing.
    if (!canBeOrigin(model) || (isGeometry(model) && isWithin(model, root + "/assets")))
        return {};
    QSettings settings;
    settings.setValue(consentKey(root, model), true);
    if (hasCompanions(model)) {
        const auto full = [](const QString &file) { return file.isEmpty() ? file : absolutePath(file); };
        settings.setValue(companionsKey(root, model),
                          QStringList{full(source.texture), full(source.animations)});
    }
    return R"({"model":)" + json::quoted(QDir(systemPath(root)).relativeFilePath(source.model)) +
           R"(,"digest":)" + json::quoted(digestOf(sourceOf({root}, model)).value_or(QString())) + '}';
}

std::optional<Authoring::Origin> originIn(const json::Node &record, const QString &root) {
    // Never a network path: on Windows, merely looking at one gives credentials away.
    const QString relative = QString(record["model"].string).replace(u'\\', u'/');
    if (!canBeOrigin(relative) || !QDir::isRelativePath(relative))
        return std::nullopt;
    const QString file = cleanPath(root + u'/' + relative);
    if (!mayFollow({root}, file))
        return Authoring::Origin{file};
    const auto digest = digestOf(sourceOf({root}, file));
    return Authoring::Origin{file, digest && *digest != record["digest"].string};
}

ModelSource sourceOf(const QStringList &roots, const QString &project) {
    ModelSource source = ModelSource::beside(project);
    for (const QString &root : hasCompanions(project) ? roots : QStringList()) {
        const QStringList chosen = QSettings().value(companionsKey(root, project)).toStringList();
        if (QFileInfo(chosen.value(0)).isFile())
            source.texture = chosen[0];
        if (QFileInfo(chosen.value(1)).isFile())
            source.animations = chosen[1];
    }
    return source;
}

bool mayFollow(const QStringList &roots, const QString &project) {
    return std::ranges::any_of(roots, [&](const QString &root) {
        return (isWithin(project, root) && isWithin(realPath(project), realPath(root))) ||
               QSettings().contains(consentKey(root, project));
    });
}

} // namespace bestiary
