#include "core/operations/settings.h"

#include "core/games/game.h"
#include "core/pack/files.h"

#include <QCryptographicHash>
#include <QSettings>

namespace bestiary::settings {
namespace {

/// A path cannot be a key: QSettings would split it into groups, and some systems limit a key's length.
QString keyFor(const QString &group, const QString &path) {
    return group + u'/' + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

QStringList recentPaths() {
    return QSettings().value("recent").toStringList();
}

void addRecentPath(const QString &path) {
    constexpr qsizetype mostKept = 10;
    QStringList paths = QStringList{path} + recentPaths();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, mostKept));
}

void clearRecentPaths() {
    QSettings().remove("recent");
}

std::optional<QString> partnerOf(const QString &root) {
    const QVariant partner = QSettings().value(keyFor("partner", root));
    return partner.isValid() ? std::optional(partner.toString()) : std::nullopt;
}

void setPartners(const QString &gameplayRoot, const QString &resourceRoot) {
    QSettings store;
    for (const auto &[half, other] : {std::pair(gameplayRoot, resourceRoot), {resourceRoot, gameplayRoot}}) {
        if (half.isEmpty())
            continue;
        if (const QString former = partnerOf(half).value_or(QString()); !former.isEmpty() && former != other)
            store.remove(keyFor("partner", former));
        store.setValue(keyFor("partner", half), other);
    }
}

std::optional<StandIn> standInFor(const QString &creatureFile) {
    const QString file = QSettings().value(keyFor("standIn", creatureFile)).toString();
    return file.isEmpty() ? std::nullopt : std::optional(lastUseOf(file));
}

void setStandIn(const QString &creatureFile, const std::optional<StandIn> &standIn) {
    QSettings store;
    if (!standIn) {
        store.remove(keyFor("standIn", creatureFile));
        return;
    }
    store.setValue(keyFor("standIn", creatureFile), standIn->file);
    store.setValue(keyFor("modelScale", standIn->file), standIn->blocksPerUnit);
    store.setValue(keyFor("modelTurn", standIn->file), standIn->turn);
}

StandIn lastUseOf(const QString &modelFile) {
    const QSettings store;
    const double scale = store.value(keyFor("modelScale", modelFile)).toDouble();
    return {modelFile, scale > 0 ? scale : 1, store.value(keyFor("modelTurn", modelFile)).toInt()};
}

QStringList libraries() {
    return QSettings().value("libraries").toStringList();
}

void addLibrary(const QString &path) {
    QStringList paths = libraries() << absolutePath(path);
    paths.removeDuplicates();
    QSettings().setValue("libraries", paths);
}

void removeLibrary(const QString &root) {
    QStringList paths = libraries();
    paths.removeIf([&](const QString &path) { return isWithin(root, path); });
    QSettings().setValue("libraries", paths);
}

bool formatsOnSave(const Game &game) {
    return QSettings().value("formatOnSave/" + game.id(), game.formatsOnSave()).toBool();
}

void setFormatsOnSave(const Game &game, bool formats) {
    QSettings().setValue("formatOnSave/" + game.id(), formats);
}

} // namespace bestiary::settings
