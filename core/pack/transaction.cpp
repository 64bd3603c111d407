#include "core/pack/transaction.h"

#include "core/pack/files.h"

#include <QDir>
#include <QRandomGenerator>
#include <QSaveFile>

#include <QHash>
#include <QOperatingSystemVersion>
#include <QThread>
#include <algorithm>
#include <cerrno>
#include <filesystem>

namespace bestiary {
namespace {

Failure cannotWrite(const QString &path, const Text &reason) {
    return {Text::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path)).arg(reason)};
}

QString spareNameBeside(const QString &path) {
    return folderOf(path) + "/.bestiary-" + QString::number(QRandomGenerator::global()->generate64(), 36);
}

std::filesystem::path native(const QString &path) {
    return QFileInfo(path).filesystemFilePath();
}

/// Unlike QFile::rename(), this replaces `to`, and in one step.
std::error_code replace(const QString &from, const QString &to) {
    // On Windows a virus scanner or the search index holds a file for a moment after it was written.
    const int attempts = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? 10 : 1;
    for (int attempt = 1;; ++attempt) {
        std::error_code error;
        std::filesystem::rename(native(from), native(to), error);
        if (error != std::errc::permission_denied || attempt == attempts)
            return error;
        QThread::msleep(50);
    }
}

/// A second name costs no space, which a full disk does not have. FAT has only copies.
std::error_code keepAs(const QString &path, const QString &backup) {
    std::error_code error;
    std::filesystem::create_hard_link(native(path), native(backup), error);
    if (error)
        std::filesystem::copy_file(native(path), native(backup), error);
    return error;
}

Text inWords(const std::error_code &error) {
    return Text::verbatim(QString::fromLocal8Bit(error.message().c_str()));
}

/// Where the disk ignores case, a file moved from `Valley/` to `valley/` lands in the folder that it left.
/// That folder then takes the new spelling. Should it be in use, the checks go on reporting the old one.
void respellFolders(QString from, QString to) {
    for (; from != to; from = folderOf(from), to = folderOf(to)) {
        const QString onDisk = fileNameOf(from) == fileNameOf(to) ? to : spellingOnDisk(to);
        if (fileNameOf(onDisk) != fileNameOf(to))
            std::ignore = replace(onDisk, to);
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
    std::error_code error;
    if (std::filesystem::create_directory(native(folder), error))
        m_newFolders << folder;
    if (error)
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
        error = replace(step.path, step.backup = spareNameBeside(step.path));
    } else {
        if (!isLast && QFileInfo(step.path).isFile())
            error = keepAs(step.path, step.backup = spareNameBeside(step.path));
        // It has just gone under another spelling, and some drivers take a moment to notice.
        if (error == std::errc::no_such_file_or_directory)
            step.backup.clear();
        if (!error || step.backup.isEmpty())
            error = replace(step.staged, step.path);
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
        if (backup.isEmpty() ? !QFile::remove(step->path) : bool(replace(backup, step->path)))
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
    for (const Step &step : m_steps) {
        if (!step.staged.isEmpty() || !written.contains(step.path.toCaseFolded()))
            continue;
        respellFolders(folderOf(step.path), folderOf(written[step.path.toCaseFolded()]));
    }
    m_newFolders.clear();
    return {};
}

} // namespace bestiary
