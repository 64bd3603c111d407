#include "core/games/origin.h"

#include <QCryptographicHash>
#include <QDir>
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

} // namespace

QByteArray originRecord(const QString &root, const ModelSource &source) {
    if (!source.model.endsWith(".bbmodel", Qt::CaseInsensitive))
        return {};
    QSettings().setValue(consentKey(root, absolutePath(source.model)), true);
    return R"({"model":)" + json::quoted(QDir(root).relativeFilePath(source.model)) + R"(,"digest":)" +
           json::quoted(digestOf(readFile(source.model).valueOr({}))) + '}';
}

std::optional<Authoring::Origin> originIn(const json::Node &record, const QString &root) {
    // Never a network path: on Windows, merely looking at one gives credentials away.
    const QString relative = QString(record["model"].string).replace(u'\\', u'/');
    if (!relative.endsWith(".bbmodel", Qt::CaseInsensitive) || !QDir::isRelativePath(relative))
        return std::nullopt;
    const QString file = QDir::cleanPath(root + u'/' + relative);
    if (!mayFollow({root}, file))
        return Authoring::Origin{file};
    const auto bytes = readFile(file);
    return Authoring::Origin{file, bytes && digestOf(*bytes) != record["digest"].string};
}

bool mayFollow(const QStringList &roots, const QString &project) {
    return std::ranges::any_of(roots, [&](const QString &root) {
        return (isWithin(project, root) && isWithin(realPath(project), realPath(root))) ||
               QSettings().contains(consentKey(root, project));
    });
}

} // namespace bestiary
