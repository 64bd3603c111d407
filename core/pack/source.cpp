#include "core/pack/source.h"

#include "core/base/paths.h"
#include "core/pack/archive.h"
#include "core/pack/files.h"
#include "core/pack/listing.h"

#include <QDir>
#include <QMutex>
#include <QStringBuilder>
#include <QThreadPool>

#include <algorithm>
#include <functional>

namespace bestiary {
namespace {

bool isLitter(const QString &name) {
    return name.startsWith(u'.') || name == u"__MACOSX" || name == u"System Volume Information" ||
           name == u"$RECYCLE.BIN" || name == u"lost+found";
}

} // namespace

Result<Source> Source::open(const QString &path, const Progress *progress) {
    Source source;
    source.m_root = absolutePath(path);
    const QFileInfo info(systemPath(source.m_root));
    if (info.isDir()) {
        if (const auto scanned = source.scan(info.filePath(), progress); !scanned)
            return scanned.failure();
        if (source.m_unreadableFolders.contains(info.filePath()))
            return Failure{
                Text::tr("There is no permission to read %1.").arg(QDir::toNativeSeparators(path))};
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
                source.add(source.m_root + u'/' + name, {});
        }
    } else {
        const Listed own = Listed::at(source.m_root);
        source.add(source.m_root, {own.size, own.modified});
    }
    source.m_paths.sort();
    return source;
}

void Source::add(const QString &path, const Entry &entry) {
    m_entries.insert(path, entry);
    if (m_entries.size() > m_paths.size())
        m_paths << path;
}

Result<> Source::scan(const QString &folder, const Progress *progress) {
    QMutex adding;
    QThreadPool pool; // Nothing else can begin until a pack is listed, so folders are listed side by side.
    const auto isCancelled = [progress] { return progress && progress->cancelled; };
    const std::function<void(const QString &)> visit = [&](const QString &inner) {
        const auto entries = isCancelled() ? std::vector<Listed>() : listFolder(inner);
        const QString prefix = inner.endsWith(u'/') ? inner : inner + u'/';
        const QMutexLocker lock(&adding);
        if (!entries) {
            m_unreadableFolders << inner;
            return;
        }
        for (const Listed &entry : *entries) {
            if (isLitter(entry.name))
                continue;
            const QString path = prefix % entry.name;
            if (entry.kind == Listed::Kind::File)
                add(path, {entry.size, entry.modified, entry.linkTarget});
            else if (entry.kind == Listed::Kind::Link)
                m_skippedLinks << path;
            else if (entry.kind == Listed::Kind::Folder)
                pool.start([&visit, path] { visit(path); });
        }
    };
    visit(folder);
    pool.waitForDone();
    m_skippedLinks.sort();
    m_unreadableFolders.sort();
    return isCancelled() ? Progress::cancellation() : Result<>();
}

void Source::dropLinksThatLeave() {
    const QString realRoot = realPath(m_root);
    QStringList leaving;
    for (const auto &[path, entry] : std::as_const(m_entries).asKeyValueRange()) {
        const QString &target = entry.linkTarget;
        if (!target.isEmpty() && (!isWithin(target, realRoot) ||
                                  std::ranges::any_of(pathWithin(target, realRoot).split(u'/'), isLitter)))
            leaving << path;
    }
    if (leaving.isEmpty())
        return;
    leaving.sort();
    m_skippedLinks += leaving;
    for (const QString &path : std::as_const(leaving))
        m_entries.remove(path);
    m_paths.removeIf([&](const QString &path) { return !contains(path); });
}

QStringList Source::files(const QString &folder) const {
    const QString prefix = folder.endsWith(u'/') ? folder : folder + u'/';
    const auto first = std::ranges::lower_bound(m_paths, prefix);
    const auto end = std::partition_point(first, m_paths.end(),
                                          [&](const QString &path) { return path.startsWith(prefix); });
    return m_paths.mid(first - m_paths.begin(), end - first);
}

Result<QByteArray> Source::read(const QString &path) const {
    return m_archive ? m_archive->read(pathWithin(path, m_archivePath))
                     : readListed(path, m_entries.value(path).size);
}

bool Source::isCurrent(const QString &path) const {
    const Listed file = Listed::at(path);
    const Entry listed = m_entries.value(path);
    return file.size == listed.size && file.modified == listed.modified;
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
    part.m_paths = files(folder);
    part.m_entries.reserve(part.m_paths.size());
    for (const QString &path : std::as_const(part.m_paths))
        part.m_entries.insert(path, m_entries[path]);
    part.m_skippedLinks.removeIf([&](const QString &link) { return !isWithin(link, folder); });
    part.m_unreadableFolders.removeIf([&](const QString &inner) { return !isWithin(inner, folder); });
    part.dropLinksThatLeave();
    return part;
}

QStringList Source::differences(const Source &other) const {
    if (other.m_paths.isEmpty())
        return m_paths;
    QStringList paths;
    for (const QString &path : m_paths) {
        if (m_archive != other.m_archive || !other.contains(path) || other.m_entries[path] != m_entries[path])
            paths << path;
    }
    for (const QString &path : other.m_paths) {
        if (!contains(path))
            paths << path;
    }
    return paths;
}

} // namespace bestiary
