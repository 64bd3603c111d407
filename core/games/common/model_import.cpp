#include "core/games/common/model_import.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

#include <algorithm>

namespace bestiary {
namespace {

using json::quoted;

QString digestOf(const QByteArray &bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(32);
}

/// Consent is kept in the user's settings, where no pack can forge it.
QString consentKey(const QString &root, const QString &project) {
    return "chosenProjects/" + digestOf((root + u'\n' + project).toUtf8());
}

} // namespace

Result<BedrockAssets> importedAssets(const ModelSource &source, const QString &geometryId,
                                     const QString &animationPrefix) {
    const QString folder = folderOf(QFileInfo(source.model).canonicalFilePath());
    return toBedrockAssets({source.model, source.texture, source.animations, geometryId, animationPrefix},
                           [&](const QString &path) {
                               const bool named = path == source.model || path == source.texture ||
                                                  path == source.animations;
                               return named ? readFile(path) : readFileWithin(folder, path);
                           });
}

QByteArray plainTexture() {
    QImage grey(16, 16, QImage::Format_RGB32);
    grey.fill(Qt::lightGray);
    return pngBytes(grey);
}

QString clipFor(const QStringList &names, const QStringList &words) {
    for (const QString &word : words) {
        if (QString name = names.contains(word) ? word : names.filter(word).value(0); !name.isEmpty())
            return name;
    }
    return {};
}

QByteArray controllerFile(const QString &id, const QStringList &clips, const QString &gait,
                          const Cues &cues) {
    const QString idle = clipFor(clips, {"idle_ground", "ground_idle", "idle"});
    const QString walk = clipFor(clips, {gait, "walk", "run", "swim", "fly", "move"});
    const QString attack = clipFor(clips, {"attack", "bite"});
    const auto state = [&](const QString &clip, const QList<std::pair<QString, QString>> &exits) {
        QByteArrayList transitions;
        for (const auto &[target, condition] : exits) {
            if (target == "idle" || !(target == "walk" ? walk : attack).isEmpty())
                transitions << objectOf({{target, quoted(condition)}});
        }
        return objectOf({{"animations", '[' + (clip.isEmpty() ? "" : quoted(clip)) + ']'},
                         {"blend_transition", "0.2"},
                         {"transitions", '[' + transitions.join(',') + ']'}});
    };
    Members states{{"idle", state(idle, {{"attack", cues.attacking}, {"walk", cues.moving}})}};
    if (!walk.isEmpty())
        states.append({"walk", state(walk, {{"attack", cues.attacking}, {"idle", cues.still}})});
    if (!attack.isEmpty())
        states.append({"attack", state(attack, {{"idle", cues.notAttacking}})});
    const QByteArray controller = objectOf({{"initial_state", "\"idle\""}, {"states", objectOf(states)}});
    return tidy(objectOf(
        {{"format_version", "\"1.10.0\""}, {"animation_controllers", objectOf({{id, controller}})}}));
}

Members animationMembers(const QString &stem, const QStringList &clips) {
    if (clips.isEmpty())
        return {};
    Members animations;
    for (const QString &clip : clips)
        animations.append({clip, quoted("animation." + stem + u'.' + clip)});
    const QString controller =
        clips.contains("controller") ? "main.controller" : "controller"; // No clip has a dot.
    animations.append({controller, quoted("controller.animation." + stem)});
    return {{"animations", objectOf(animations)},
            {"scripts", objectOf({{"animate", '[' + quoted(controller) + ']'}})}};
}

QByteArray clientEntityFile(const Members &description) {
    return tidy(objectOf({{"format_version", "\"1.10.0\""},
                          {"minecraft:client_entity", objectOf({{"description", objectOf(description)}})}}));
}

QByteArray objectOf(const Members &members) {
    QByteArrayList texts;
    for (const auto &[key, value] : members)
        texts << quoted(key) + ':' + value;
    return '{' + texts.join(',') + '}';
}

QByteArray tidy(const QByteArray &text, const json::Style *style) {
    return json::canonical(json::Document::parse(text), style);
}

QByteArray originRecord(const QString &root, const ModelSource &source) {
    if (!source.model.endsWith(".bbmodel", Qt::CaseInsensitive))
        return {};
    QSettings().setValue(consentKey(root, absolutePath(source.model)), true);
    return objectOf({{"model", quoted(QDir(root).relativeFilePath(source.model))},
                     {"digest", quoted(digestOf(readFile(source.model).valueOr({})))}});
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
