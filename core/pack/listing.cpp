#include "core/pack/listing.h"

#include "core/base/interruption.h"
#include "core/base/limits.h"
#include "core/pack/files.h"
#include "core/pack/system_files.h"

#include <QDirIterator>
#include <QScopeGuard>

#ifdef Q_OS_LINUX
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace bestiary {
namespace {

using Kind = Listed::Kind;

#ifdef Q_OS_LINUX
qint64 stampOf(const struct stat &status) {
    return qint64(quint64(status.st_mtim.tv_sec) * 1'000'000'000U + quint64(status.st_mtim.tv_nsec));
}

qint64 stampOf(const QFileInfo &file) {
    struct stat status{};
    return stat(QFile::encodeName(file.filePath()).constData(), &status) == 0 ? stampOf(status) : 0;
}
#else
/// Not QFileInfo's time, which looks the time zone up twice for each file.
qint64 stampOf(const QFileInfo &file) {
    return writeTimeOf(file.filePath());
}
#endif

Listed described(const QFileInfo &entry) {
    if (entry.isFile())
        return {entry.fileName(), Kind::File, entry.size(), stampOf(entry),
                entry.isSymLink() ? entry.canonicalFilePath() : QString()};
    if (entry.isSymLink() || entry.isJunction())
        return {entry.fileName(), Kind::Link};
    return {entry.fileName(), entry.isDir() ? Kind::Folder : Kind::Other};
}

#ifdef Q_OS_LINUX
/// Qt takes four times as long here, and nothing else can start until a pack is listed.
std::optional<std::vector<Listed>> listDirectly(const QString &folder) {
    std::vector<Listed> all;
    DIR *entries = opendir(QFile::encodeName(folder).constData());
    if (!entries)
        return errno == ENOENT ? std::optional(all) : std::nullopt;
    const auto close = qScopeGuard([&] { closedir(entries); });
    while (const dirent *entry = readdir(entries)) { // NOLINT(concurrency-mt-unsafe): the stream is ours.
        struct stat status{};
        if (entry->d_name[0] == '.')
            continue;
        if (fstatat(dirfd(entries), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0 && errno != ENOENT)
            return std::nullopt;
        const QString name = QFile::decodeName(entry->d_name);
        if (S_ISLNK(status.st_mode))
            all.push_back(Listed::at(folder + u'/' + name));
        else if (S_ISREG(status.st_mode))
            all.push_back({name, Kind::File, status.st_size, stampOf(status)});
        else if (S_ISDIR(status.st_mode))
            all.push_back({name, Kind::Folder});
    }
    return all;
}
#endif

} // namespace

Listed Listed::at(const QString &path) {
    return described(QFileInfo(path));
}

std::optional<std::vector<Listed>> listFolder(const QString &folder) {
#ifdef Q_OS_LINUX
    if (!folder.startsWith(u':')) // Which is built into the program.
        return listDirectly(folder);
#endif
    if (!folder.startsWith(u':') && !canList(folder))
        return std::nullopt;
    std::vector<Listed> all;
    // System brings in dangling links, which a save would otherwise write through.
    for (QDirIterator entries(folder, QDir::Files | QDir::Dirs | QDir::System | QDir::NoDotAndDotDot);
         entries.hasNext();)
        all.push_back(described(entries.nextFileInfo()));
    return all;
}

Result<QByteArray> readListed(const QString &path, [[maybe_unused]] qint64 size) {
#ifdef Q_OS_LINUX // Three system calls, where Qt makes seven. A pack has thousands of small files.
    if (size > 0 && size <= limits::fileBytes) {
        stopIfSlow(size);
        QByteArray bytes(size + 1, Qt::Uninitialized);
        const int file = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        if (file >= 0) {
            bytes.truncate(read(file, bytes.data(), size_t(bytes.size())));
            close(file);
        }
        if (bytes.size() == size) // Or else it has changed, or is refused.
            return bytes;
    }
#endif
    return readFile(path);
}

} // namespace bestiary
