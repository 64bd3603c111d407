#include "core/document/recovery.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QUuid>

namespace bestiary::recovery {
namespace {

constexpr int formatVersion = 1;

QJsonValue packed(const Content &content) {
    return content ? QJsonValue(QString::fromLatin1(content->toBase64())) : QJsonValue();
}

/// Nothing when it is damaged, which must never be taken for a deletion.
std::optional<Content> unpacked(const QJsonValue &value) {
    if (value.isNull())
        return Content();
    const auto bytes =
        QByteArray::fromBase64Encoding(value.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!value.isString() || !bytes)
        return std::nullopt;
    return Content(*bytes);
}

} // namespace

QByteArray encoded(const Record &record) {
    QJsonArray packs;
    for (const Place &pack : record.packs)
        packs << QJsonObject{{"game", pack.game}, {"roots", QJsonArray::fromStringList(pack.roots)}};
    QJsonArray files;
    for (const UnsavedFile &file : record.files) {
        QJsonObject entry{
            {"path", file.path}, {"basis", packed(file.basis)}, {"content", packed(file.content)}};
        if (!file.movedFrom.isEmpty())
            entry.insert("movedFrom", file.movedFrom);
        files << entry;
    }
    return QJsonDocument(QJsonObject{{"format", formatVersion},
                                     {"time", record.time.toUTC().toString(Qt::ISODate)},
                                     {"packs", packs},
                                     {"files", files}})
        .toJson();
}

Result<std::optional<Record>> decoded(const QByteArray &bytes) {
    const Failure damaged{Text::tr("The recovery file is damaged.")};
    const QJsonObject root = QJsonDocument::fromJson(bytes).object();
    if (root["format"].toInt() > formatVersion)
        return std::optional<Record>();
    if (root["format"].toInt() != formatVersion || !root["files"].isArray())
        return damaged;
    Record record{QDateTime::fromString(root["time"].toString(), Qt::ISODate)};
    for (const QJsonArray packs = root["packs"].toArray(); const QJsonValue pack : packs)
        record.packs << Place{pack["game"].toString(), pack["roots"].toVariant().toStringList()};
    for (const QJsonArray files = root["files"].toArray(); const QJsonValue file : files) {
        const QString path = file["path"].toString();
        const auto basis = unpacked(file["basis"]);
        const auto content = unpacked(file["content"]);
        if (!basis || !content || path != absolutePath(path) || path.isEmpty())
            return damaged;
        record.files << UnsavedFile{path, *basis, *content, file["movedFrom"].toString()};
    }
    return std::optional(record);
}

Slot::Slot(QString file) : m_file(std::move(file)), m_lock(std::make_shared<QLockFile>(m_file + ".lock")) {
    m_lock->setStaleLockTime(0); // Only the death of its process frees it, never its age.
    m_lock->tryLock(0);
}

Slot Slot::fresh(const QString &folder) {
    // It holds the author's work, so it is as private as the home folder may be.
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return Slot(folder + u'/' + QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json");
}

QList<Slot> Slot::abandoned(const QString &folder) {
    const QDir dir(folder);
    // Taking and dropping the lock of a window that died with nothing unsaved clears it away.
    for (const QString &lock : dir.entryList({"*.json.lock"}, QDir::Files))
        std::ignore = Slot(dir.filePath(lock).chopped(5));
    QList<Slot> found;
    for (const QString &name : dir.entryList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        if (const Slot slot(dir.filePath(name)); slot.m_lock->isLocked())
            found << slot;
    }
    return found;
}

Result<std::optional<Record>> Slot::load() const {
    QFile file(m_file); // Not readFile(): many files together may be past the limit for one.
    if (!file.open(QIODevice::ReadOnly))
        return Failure{Text::verbatim(file.errorString())};
    return decoded(file.readAll());
}

Result<> Slot::store(const Record &record) const {
    return writeFiles({{m_file, record.files.isEmpty() ? Content() : encoded(record)}});
}

QString Slot::setAside() const {
    const QString aside = m_file + ".damaged";
    return QFile::rename(m_file, aside) ? aside : m_file;
}

} // namespace bestiary::recovery
