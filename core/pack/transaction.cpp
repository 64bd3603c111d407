#include "core/pack/transaction.h"

#include "core/pack/files.h"
#include "core/pack/system_files.h"

#include <QDir>
#include <QHash>
#include <QRandomGenerator>
#include <QSaveFile>

#include <algorithm>
#include <cerrno>

namespace bestiary {
namespace {

Failure cannotWrite(const QString &path, const Text &reason) {
    return {Text::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path)).arg(reason)};
}

QString spareNameBeside(const QString &path) {
    return folderOf(path) + "/.bestiary-" + QString::number(QRandomGenerator::global()->generate64(), 36);
}

Text inWords(const std::error_code &error) {
    return Text::verbatim(QString::fromLocal8Bit(error.message().c_str()));
}

/// Where the disk ignores case, a file moved from `Valley/` to `valley/` lands in the folder that it left.
/// That folder then takes the new spelling. Should it be in use, the checks go on reporting the old one.
void respellFolders(QString from, QString to) {
    for (; from != to && from != folderOf(from); from = folderOf(from), to = folderOf(to)) {
        const QString onDisk = fileNameOf(from) == fileNameOf(to) ? to : spellingOnDisk(to);
        if (fileNameOf(onDisk) == fileNameOf(to) || renameOver(onDisk, to))
            continue;
        // Some systems see the same folder in both names, and do nothing.
        const QString spare = spareNameBeside(to);
        if (fileNameOf(spellingOnDisk(to)) != fileNameOf(to) && !renameOver(onDisk, spare) &&
            renameOver(spare, to))
            std::ignore = renameOver(spare, onDisk);
    }
}

} // namespace

Transaction::~Transaction() {
    for (const Step &step : m_steps) {
        for (const QString &spare : {step.staged, step.backup}) {
            if (!spare.isEmpty())
                QFile::remove(spare);
        }
    }
    while (!m_newFolders.isEmpty())
        QDir().rmdir(m_newFolders.takeLast());
}

Result<> Transaction::makeFolder(const QString &folder) {
    if (QFileInfo(folder).isDir() || folderOf(folder) == folder)
        return {};
    if (auto made = makeFolder(folderOf(folder)); !made)
        return made;
    const std::error_code error = createFolder(folder);
    if (!error)
        m_newFolders << folder;
    else if (!QFileInfo(folder).isDir()) // Another program may have just made it.
        return Failure{
            Text::tr("the folder %1 cannot be made (%2).").arg(fileNameOf(folder)).arg(inWords(error))};
    return {};
}

Result<> Transaction::write(const QString &path, const QByteArray &bytes,
                            std::optional<QFileDevice::Permissions> permissionsIfNew) {
    const QString target = QFileInfo(path).isSymbolicLink() ? realPath(path) : path;
    const QFileInfo old(target);
    if (old.isSymbolicLink() || (old.exists() && !old.isFile()))
        return cannotWrite(path, Text::tr("it is not a file."));
    // Renaming would replace it all the same, and so would an administrator's rights.
    if (old.exists() && !(old.isWritable() && old.permissions().testAnyFlags(
                                                  QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)))
        return cannotWrite(path, Text::tr("the file is read-only."));
    if (const auto made = makeFolder(folderOf(target)); !made)
        return cannotWrite(path, made.failure().message);

    QSaveFile file(spareNameBeside(target));
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(path, Text::verbatim(file.errorString()));
    if (old.exists() || permissionsIfNew) {
        file.setPermissions(old.exists() ? old.permissions() : *permissionsIfNew);
        file.unsetError(); // Some file systems have none.
    }
    // Without flush(), Qt 6.4 commits a truncated file on a full disk and reports success. And once part of a
    // write has fitted, it calls the cause unknown.
    errno = 0;
    if (file.write(bytes) != bytes.size() || !file.flush())
        return cannotWrite(path, errno == 0 ? Text::verbatim(file.errorString())
                                            : inWords({errno, std::generic_category()}));
    if (!file.commit())
        return cannotWrite(path, Text::verbatim(file.errorString()));
    m_steps.push_back({target, file.fileName()});
    return {};
}

void Transaction::remove(const QString &path) {
    if (const QFileInfo file(path); file.isFile() || file.isSymbolicLink())
        m_steps.push_back({path});
}

Result<> Transaction::carryOut(Step &step, bool isLast) {
    std::error_code error;
    if (step.staged.isEmpty()) {
        error = renameOver(step.path, step.backup = spareNameBeside(step.path));
    } else {
        if (!isLast && QFileInfo(step.path).isFile())
            error = linkOrCopy(step.path, step.backup = spareNameBeside(step.path));
        // It has just gone under another spelling, and some drivers take a moment to notice.
        if (error == std::errc::no_such_file_or_directory)
            step.backup.clear();
        if (!error || step.backup.isEmpty())
            error = renameOver(step.staged, step.path);
    }
    step.isDone = !error;
    if (error)
        return cannotWrite(step.path, inWords(error));
    return {};
}

QStringList Transaction::rollBack() {
    QStringList stuck;
    for (auto step = m_steps.rbegin(); step != m_steps.rend(); ++step) {
        if (!step->isDone)
            continue;
        const QString backup = std::exchange(step->backup, {});
        if (backup.isEmpty() ? !QFile::remove(step->path) : bool(renameOver(backup, step->path)))
            stuck << QDir::toNativeSeparators(backup.isEmpty() ? step->path : step->path + " → " + backup);
    }
    return stuck;
}

Result<> Transaction::commit() {
    QHash<QString, QString> written; // By the path without its case.
    for (const Step &step : m_steps) {
        if (!step.staged.isEmpty())
            written.insert(step.path.toCaseFolded(), step.path);
    }
    // Deletions come last, so that a power cut leaves a file too many rather than one too few. But where
    // names ignore case, Dodo.json has to go before dodo.json can come.
    std::ranges::stable_sort(m_steps, {}, [&](const Step &step) {
        return !step.staged.isEmpty() ? 1 : written.contains(step.path.toCaseFolded()) ? 0 : 2;
    });
    for (Step &step : m_steps) {
        if (const auto done = carryOut(step, &step == &m_steps.back()); !done) {
            const QStringList stuck = rollBack();
            return stuck.isEmpty() ? done
                                   : Failure{Text::tr("%1\nThese could not be put back as they were:\n%2")
                                                 .arg(done.failure().message)
                                                 .arg(stuck.join(u'\n'))};
        }
    }
    for (Step &step : m_steps) {
        if (!step.backup.isEmpty() && QFile::remove(step.backup)) // So that its folder can be taken away.
            step.backup.clear();
        if (!step.staged.isEmpty() || !written.contains(step.path.toCaseFolded()))
            continue;
        respellFolders(folderOf(step.path), folderOf(written[step.path.toCaseFolded()]));
    }
    m_newFolders.clear();
    return {};
}

} // namespace bestiary
