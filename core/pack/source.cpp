#include "core/pack/source.h"

#include "core/base/paths.h"
#include "core/pack/archive.h"
#include "core/pack/files.h"
#include "core/pack/system_files.h"

#include <QDirIterator>

#include <algorithm>
#include <filesystem>

namespace bestiary {
namespace {

bool isLitter(const QString &name) {
    return name.startsWith(u'.') || name == u"__MACOSX" || name == u"System Volume Information" ||
           name == u"$RECYCLE.BIN" || name == u"lost+found";
}

/// Not QFileInfo's time, which looks the time zone up twice for each file.
qint64 stampOf(const QFileInfo &file) {
    return writeTimeOf(file.filePath());
}

/// Asks for an entry as well, since a folder may give its names and still refuse what they stand for.
bool canList(const QFileInfo &folder) {
    if (!folder.isNativePath())
        return true;
    std::error_code error;
    const std::filesystem::directory_iterator entries(folder.filesystemFilePath(), error);
    if (!error && entries != std::filesystem::directory_iterator())
        std::ignore = std::filesystem::symlink_status(entries->path(), error);
    return !error || error == std::errc::no_such_file_or_directory;
}

} // namespace

Result<Source> Source::open(const QString &path, const Progress *progress) {
    Source source;
    source.m_root = absolutePath(path);
    const QFileInfo info(systemPath(source.m_root));
    if (info.isDir()) {
        if (!canList(info))
            return Failure{
                Text::tr("There is no permission to read %1.").arg(QDir::toNativeSeparators(path))};
        if (const auto scanned = source.scan(info.filePath(), progress); !scanned)
            return scanned.failure();
        source.dropLinksThatLeave();
    } else if (!info.isFile()) {
        return Failure{Text::tr("There is no file or folder %1.").arg(QDir::toNativeSeparators(path))};
    } else if (Archive::isArchiveName(path)) {
        const auto archive = Archive::open(source.m_root);
        if (!archive)
            return archive.failure();
        source.m_archive = *archive;
        source.m_archivePath = source.m_root;
        for (const QString &name : source.m_archive->names()) {
            if (std::ranges::none_of(name.split(u'/'), isLitter))
                source.m_entries.insert(source.m_root + u'/' + name, {});
        }
    } else {
        source.m_entries.insert(source.m_root, {info.size(), stampOf(info)});
    }
    return source;
}

Result<> Source::scan(const QString &folder, const Progress *progress) {
    if (progress && progress->cancelled)
        return Progress::cancellation();
    // System brings in dangling links, which a save would otherwise write through.
    QFileInfoList entries;
    for (QDirIterator all(folder, QDir::Files | QDir::Dirs | QDir::System | QDir::NoDotAndDotDot);
         all.hasNext();)
        entries << all.nextFileInfo();
    // Asking is slow, and a file whose size can be read proves as much.
    const auto hasSize = [](const QFileInfo &entry) { return entry.isFile() && entry.size() > 0; };
    if (std::ranges::none_of(entries, hasSize) && !canList(QFileInfo(folder))) {
        m_unreadableFolders << folder;
        return {};
    }
    for (const QFileInfo &entry : std::as_const(entries)) {
        if (isLitter(entry.fileName()))
            continue;
        if (entry.isFile())
            m_entries.insert(entry.filePath(), {entry.size(), stampOf(entry),
                                                entry.isSymLink() ? entry.canonicalFilePath() : QString()});
        else if (entry.isSymLink() || entry.isJunction())
            m_skippedLinks << entry.filePath();
        else if (auto scanned = entry.isDir() ? scan(entry.filePath(), progress) : Result<>(); !scanned)
            return scanned;
    }
    return {};
}

void Source::dropLinksThatLeave() {
    const QString realRoot = realPath(m_root);
    m_entries.removeIf([&](const QMap<QString, Entry>::iterator &entry) {
        const QString &target = entry->linkTarget;
        const bool leaves =
            !target.isEmpty() && (!isWithin(target, realRoot) ||
                                  std::ranges::any_of(pathWithin(target, realRoot).split(u'/'), isLitter));
        if (leaves)
            m_skippedLinks << entry.key();
        return leaves;
    });
}

QStringList Source::files(const QString &folder) const {
    const QString prefix = folder.endsWith(u'/') ? folder : folder + u'/';
    QStringList paths;
    for (auto entry = m_entries.lowerBound(prefix);
         entry != m_entries.end() && entry.key().startsWith(prefix); ++entry)
        paths << entry.key();
    return paths;
}

Result<QByteArray> Source::read(const QString &path) const {
    return m_archive ? m_archive->read(pathWithin(path, m_archivePath)) : readFile(path);
}

bool Source::isCurrent(const QString &path) const {
    const QFileInfo file(path);
    const Entry listed = m_entries.value(path);
    return file.size() == listed.size && stampOf(file) == listed.modified;
}

Result<Source> Source::rescanned() const {
    if (m_archive && m_archive->isCurrent())
        return *this;
    auto fresh = open(m_archive ? m_archivePath : m_root);
    if (fresh)
        fresh->m_locked = m_locked;
    return fresh && fresh->root() != m_root ? fresh->narrowed(m_root) : fresh;
}

Source Source::narrowed(const QString &folder) const {
    Source part = *this;
    part.m_root = folder;
    part.m_entries.clear();
    for (const QString &path : files(folder))
        part.m_entries.insert(part.m_entries.cend(), path, m_entries[path]);
    part.m_skippedLinks.removeIf([&](const QString &link) { return !isWithin(link, folder); });
    part.m_unreadableFolders.removeIf([&](const QString &inner) { return !isWithin(inner, folder); });
    part.dropLinksThatLeave();
    return part;
}

QStringList Source::differences(const Source &other) const {
    QStringList paths;
    for (const auto &[path, entry] : m_entries.asKeyValueRange()) {
        if (m_archive != other.m_archive || !other.contains(path) || other.m_entries[path] != entry)
            paths << path;
    }
    for (const QString &path : other.m_entries.keys()) {
        if (!contains(path))
            paths << path;
    }
    return paths;
}

} // namespace bestiary
