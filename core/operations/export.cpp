#include "core/operations/export.h"

#include "core/games/exporter.h"
#include "core/operations/check.h"
#include "core/operations/pack_identity.h"
#include "core/pack/archive.h"

#include <QFile>
#include <QSettings>

namespace bestiary {
namespace {

using Bundles = QList<Exporter::Bundle>;

/// Who wrote an archive is kept in the user's settings, so that archives hold no path of this computer and
/// stay reproducible. The record has a fingerprint, since a file that was put there since has no known
/// writer.
QString writerKey(const QString &path) {
    return "exportedBy/" + fingerprintOf(realPath(path).toUtf8());
}

std::optional<PackIdentity> writerOf(const QString &path, const QByteArray &bytes) {
    const QStringList record = QSettings().value(writerKey(path)).toStringList();
    if (record.size() != 4 || record[0] != fingerprintOf(bytes))
        return std::nullopt;
    return PackIdentity{record[1], record[2], record[3]};
}

void rememberWriter(const QString &path, const QByteArray &bytes, const PackIdentity &pack) {
    QSettings().setValue(writerKey(path), QStringList{fingerprintOf(bytes), pack.id, pack.name, pack.place});
}

/// An archive may be larger than readFile() allows.
QByteArray bytesOf(const QString &path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// One pack's archives, before they have names.
struct Archives {
    PackIdentity pack;
    Bundles bundles;
    QByteArrayList bytes; ///< Of each bundle.
};

enum class Claim { Taken, Free, Equal }; ///< Equal: another pack's, such as a copy, but with the same bytes.

/// Whether the names with this number in `folder` can be used.
Claim claimOn(const Archives &archives, const QString &folder, int number, const QStringList &reserved) {
    QStringList names;
    QStringList unknownNames;
    bool isAnothers = false;
    bool isEqual = true;
    for (qsizetype index = 0; index < archives.bundles.size(); ++index) {
        const Exporter::Bundle &bundle = archives.bundles[index];
        const QString path = folder + u'/' + bundle.fileName(number);
        if (reserved.contains(path, Qt::CaseInsensitive))
            return Claim::Taken;
        names += bundle.entries.keys();
        const QByteArray old = QFileInfo(path).isFile() ? bytesOf(path) : QByteArray();
        isEqual &= old == archives.bytes[index];
        if (old.isEmpty()) // Writing says what is wrong with a folder or an unreadable file.
            continue;
        const auto archive = Archive::open(path);
        if (!archive)
            return Claim::Taken;
        if (const auto writer = writerOf(path, old)) {
            const auto match = archives.pack.match(*writer, areAlike((*archive)->names(), names));
            const bool isNamesake =
                writer->place == archives.pack.place && writer->name == archives.pack.name;
            isAnothers |=
                match == PackIdentity::Match::Other || (match == PackIdentity::Match::Perhaps && !isNamesake);
        } else {
            unknownNames += (*archive)->names();
        }
    }
    if (isAnothers)
        return isEqual ? Claim::Equal : Claim::Taken;
    return unknownNames.isEmpty() || areAlike(unknownNames, names) ? Claim::Free : Claim::Taken;
}

Result<Archives> archivesOf(const Snapshot &files, const Pack &pack, const Progress *progress) {
    const auto bundles = pack.game->exporter().bundles(files, pack);
    if (!bundles)
        return bundles.failure();
    Archives archives{PackIdentity::of(files, pack), *bundles};
    for (const Exporter::Bundle &bundle : *bundles) {
        const auto bytes =
            progress && progress->cancelled ? Progress::cancellation() : zipped(bundle.entries);
        if (!bytes)
            return bytes.failure();
        archives.bytes << *bytes;
    }
    return archives;
}

} // namespace

QList<Text> staleModels(const Snapshot &files, const Pack &pack) {
    QList<Text> warnings;
    for (const Creature &creature : pack.game->layout().creatures(files, pack)) {
        if (const auto origin = pack.game->authoring().originOf({files, creature});
            origin && origin->hasChanged)
            warnings << Text::tr("%1 has changed since %2 was last updated from it.")
                            .arg(fileNameOf(origin->file))
                            .arg(creature.id);
    }
    return warnings;
}

Result<Exported> exportPacks(const Snapshot &files, const QList<Pack> &packs, const QString &folder,
                             Progress *progress) {
    Exported result;
    for (const Pack &pack : packs) {
        if (pack.isLoose)
            return Failure{Text::tr("%1 is not in a pack, so there is nothing to export.")
                               .arg(fileNameOf(pack.roots.first()))};
        result.errors += errorsIn(checkPack(files, pack, progress).allProblems());
    }
    if (!result.errors.isEmpty())
        return result;

    QStringList reserved; // An archive that is being read must not be overwritten.
    for (const Source &source : files.sources())
        reserved << source.archivePath();
    Contents contents;
    QMap<QString, PackIdentity> writers;
    for (const Pack &pack : packs) {
        const auto archives = archivesOf(files, pack, progress);
        if (!archives)
            return archives.failure();
        int number = 1;
        Claim claim = claimOn(*archives, folder, number, reserved);
        while (claim == Claim::Taken)
            claim = claimOn(*archives, folder, ++number, reserved);
        for (qsizetype index = 0; const Exporter::Bundle &bundle : archives->bundles) {
            const QString path = folder + u'/' + bundle.fileName(number);
            reserved << path;
            contents.insert(path, archives->bytes[index++]);
            if (claim == Claim::Free)
                writers.insert(path, archives->pack);
            result.files << Exported::File{path, bundle.destination};
        }
        if (number > 1) {
            result.warnings << Text::tr(
                                   "%1 is not this pack's own export, so it is kept, and the new one is %2.")
                                   .arg(archives->bundles.first().fileName())
                                   .arg(archives->bundles.first().fileName(number));
        }
    }
    if (contents.isEmpty())
        return Failure{Text::tr("The pack is empty, so there is nothing to export.")};
    const auto written = progress && progress->cancelled ? Progress::cancellation() : writeFiles(contents);
    if (!written)
        return written.failure();
    for (const auto &[path, writer] : writers.asKeyValueRange())
        rememberWriter(path, contents[path].value_or(QByteArray()), writer);
    return result;
}

} // namespace bestiary
