#include "core/operations/install.h"

#include "core/base/paths.h"
#include "core/games/installer.h"
#include "core/operations/check.h"
#include "core/operations/install_record.h"
#include "core/pack/archive.h"
#include "core/pack/portable.h"

#include <QDir>
#include <QSettings>

#include <algorithm>

namespace bestiary {
namespace {

using Bundle = Exporter::Bundle;
using Match = PackIdentity::Match;

Failure notOurs(const QString &path) {
    return {Text::tr("%1 was not installed by Bestiary, so it is left alone. Move it, or rename the pack.")
                .arg(QDir::toNativeSeparators(path))};
}

bool isVacant(const QString &folder) {
    return !QFileInfo::exists(folder) || (QFileInfo(folder).isDir() && QDir(folder).isEmpty());
}

/// Deletes the recorded files of `folder`, and notes those whose bytes are neither as installed nor in
/// `bundle`.
InstallPlan::OldCopy emptying(const QString &folder, const InstallRecord &record, const Bundle &bundle) {
    InstallPlan::OldCopy copy{folder};
    const QString realFolder = realPath(folder);
    for (const auto &[name, fingerprint] : record.fingerprints.asKeyValueRange()) {
        const QString path = cleanPath(folder + u'/' + name);
        if (!QFileInfo(path).isFile() || !isWithin(realPath(path), realFolder))
            continue;
        copy.removal.insert(path, std::nullopt);
        const auto bytes = readFile(path);
        if (!bytes || (fingerprintOf(*bytes) != fingerprint &&
                       !(bundle.entries.contains(name) && bundle.entries[name] == *bytes)))
            copy.changed << path;
    }
    return copy;
}

class Planner {
public:
    Planner(const Snapshot &files, const Pack &pack)
        : m_pack(pack), m_installer(pack.game->installer()), m_identity(PackIdentity::of(files, pack)) {}

    /// `collection` is the folder in which the game has such bundles.
    Result<> add(const QString &collection, const Bundle &bundle) {
        QString target;
        QMap<QString, Match> copies;
        for (const QFileInfo &entry : foldersIn(collection)) {
            const QString folder = entry.filePath();
            if (m_installer.takesFor(folder, bundle) && (target.isEmpty() || isEdited(folder)))
                target = folder;
            else if (const Match match = matchOf(folder, bundle); match != Match::Other)
                copies.insert(folder, match);
        }
        if (!target.isEmpty())
            noteDisplaced(target, bundle);
        else
            target = folderFor(collection, bundle, copies);
        if (isEdited(target))
            return Failure{Text::tr("The pack is being edited in %1, so it is already there.")
                               .arg(QDir::toNativeSeparators(target))};
        copies.remove(target);
        for (const auto &[folder, match] : copies.asKeyValueRange())
            addOldCopy(folder, match, bundle);
        return fill(target, bundle);
    }

    InstallPlan plan;

private:
    bool isEdited(const QString &folder) const {
        return std::ranges::any_of(m_pack.roots, [real = realPath(folder)](const QString &root) {
            return isWithin(real, realPath(root)) || isWithin(realPath(root), real);
        });
    }

    Match matchOf(const QString &folder, const Bundle &bundle) const {
        const auto record = InstallRecord::in(folder);
        if (!record || isEdited(folder))
            return Match::Other;
        const bool isAlike = areAlike(record->fingerprints.keys(), bundle.entries.keys());
        if (record->pack)
            return m_identity.match(*record->pack, isAlike);
        // The record names no pack, so the folder's name and its files have to tell.
        if (!isAlike)
            return Match::Other;
        return fileNameOf(folder) == portableName(bundle.latinStem + bundle.tail) ? Match::Same
                                                                                  : Match::Perhaps;
    }

    /// The copy that has the pack's present name, or else the first name that no other pack has.
    QString folderFor(const QString &collection, const Bundle &bundle,
                      const QMap<QString, Match> &copies) const {
        const auto numbered = [&](int number) { return collection + u'/' + bundle.folderName(number); };
        // It keeps a number that it no longer needs, since the game knows by the folder what is turned on.
        for (const auto &[folder, match] : copies.asKeyValueRange()) {
            const QString digits = fileNameOf(folder).mid(bundle.stem.size() + 1);
            const bool hasItsName =
                folder == numbered(1) ||
                folder == numbered(digits.left(digits.size() - bundle.tail.size()).toInt());
            const auto earlier = InstallRecord::in(folder).value_or(InstallRecord()).pack;
            if (hasItsName && (match == Match::Same || (earlier && earlier->place == m_identity.place)))
                return folder;
        }
        int number = 1;
        while (!isVacant(numbered(number)) && !isEdited(numbered(number)))
            ++number;
        return numbered(number);
    }

    void noteDisplaced(const QString &folder, const Bundle &bundle) {
        const auto record = InstallRecord::in(folder);
        if (!record || matchOf(folder, bundle) == Match::Same)
            return;
        if (!record->pack)
            plan.displaced << QDir::toNativeSeparators(folder);
        else if (record->pack->place != m_identity.place)
            plan.displaced << record->pack->name + " (" + QDir::toNativeSeparators(record->pack->place) +
                                  u')';
    }

    void addOldCopy(const QString &folder, Match match, const Bundle &bundle) {
        InstallPlan::OldCopy copy =
            emptying(folder, InstallRecord::in(folder).value_or(InstallRecord()), bundle);
        copy.isCertain = match == Match::Same;
        copy.removal.insert(InstallRecord::fileIn(folder), std::nullopt);
        plan.oldCopies << copy;
    }

    Result<> fill(const QString &folder, const Bundle &bundle) {
        const auto earlier = InstallRecord::in(folder);
        if (!earlier && !isVacant(folder))
            return notOurs(folder);
        if (auto named = checkPortable(bundle.entries.keys()); !named)
            return named;
        const auto old = emptying(folder, earlier.value_or(InstallRecord()), bundle);
        Contents contents = old.removal;
        InstallRecord record{m_identity};
        for (const auto &[name, bytes] : bundle.entries.asKeyValueRange()) {
            const QString path = folder + u'/' + name;
            if (!staysInside(name) || !isWithin(realPath(path), realPath(folder)))
                return Failure{Text::tr("“%1” would lead out of %2, so nothing is installed.")
                                   .arg(name)
                                   .arg(QDir::toNativeSeparators(folder))};
            // A file of ours may answer to this name because only its case has changed since.
            if (QFileInfo::exists(path) && !old.removal.contains(path) &&
                !old.removal.contains(folder + spellingOnDisk(path).right(name.size() + 1)) &&
                readFile(path).valueOr({}) != bytes)
                return notOurs(path);
            // What is already right is left alone, so that installing a small edit writes little.
            if (old.removal.contains(path) && readFile(path).valueOr({}) == bytes && !bytes.isEmpty())
                contents.remove(path);
            else
                contents.insert(path, bytes);
            record.fingerprints.insert(name, fingerprintOf(bytes));
        }
        contents.insert(InstallRecord::fileIn(folder), record.textFor(folder));
        plan.contents.insert(contents);
        plan.changed += old.changed;
        plan.folders << folder;
        return {};
    }

    const Pack &m_pack;
    const Installer &m_installer;
    PackIdentity m_identity;
};

QString onSaveKey(const Pack &pack) {
    return "installOnSave/" + pack.game->id() + u'/' + fingerprintOf(pack.roots.first().toUtf8());
}

} // namespace

QStringList InstallPlan::allChanged() const {
    QStringList all = changed;
    for (const OldCopy &copy : oldCopies)
        all += copy.changed;
    return all;
}

bool InstallPlan::needsConsent() const {
    return !allChanged().isEmpty() || !displaced.isEmpty() ||
           !std::ranges::all_of(oldCopies, &OldCopy::isCertain);
}

Result<InstallPlan> planInstall(const Snapshot &files, const Pack &pack, const QString &world,
                                Progress *progress) {
    const Diagnostics errors = errorsIn(checkPack(files, pack, progress).allProblems());
    if (!errors.isEmpty()) {
        return Failure{Text::tr("The pack has %n error(s). The first is in %1: %2", nullptr, errors.size())
                           .arg(pack.relativePath(errors.first().file))
                           .arg(errors.first().message)};
    }
    const Installer &installer = pack.game->installer();
    const auto bundles = pack.game->exporter().installables(files, pack);
    if (!bundles)
        return bundles.failure();
    const auto registered = installer.registration(world, *bundles);
    if (!registered)
        return registered.failure();
    Planner planner(files, pack);
    planner.plan.contents = *registered;
    for (const Bundle &bundle : *bundles) {
        const auto collection = installer.packsFolder(world, bundle.slot);
        if (const auto added = collection ? planner.add(*collection, bundle) : collection.failure(); !added)
            return added.failure();
    }
    if (progress && progress->cancelled)
        return Progress::cancellation();
    return planner.plan;
}

Result<> install(const InstallPlan &plan) {
    Contents all = plan.contents;
    QStringList folders = plan.folders;
    for (const InstallPlan::OldCopy &copy : plan.oldCopies) {
        all.insert(copy.removal);
        folders << copy.folder;
    }
    if (auto written = writeFiles(all); !written)
        return written;
    for (const auto &[path, content] : all.asKeyValueRange()) {
        for (const QString &folder : content ? QStringList() : folders) {
            if (isWithin(path, folder))
                removeEmptyFolders(path, folderOf(folder));
        }
    }
    return {};
}

QString worldOnSave(const Pack &pack) {
    return QSettings().value(onSaveKey(pack)).toString();
}

void setWorldOnSave(const Pack &pack, const QString &world) {
    if (world.isEmpty())
        QSettings().remove(onSaveKey(pack));
    else
        QSettings().setValue(onSaveKey(pack), world);
}

} // namespace bestiary
