#pragma once

#include "tests/support/testing.h"

#include <QDirIterator>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

/// For a test that needs symbolic links, permission bits or a FullDisk.
#ifdef Q_OS_UNIX
#define SKIP_UNLESS_UNIX() static_cast<void>(0)
#else
#define SKIP_UNLESS_UNIX() QSKIP("It needs the links, permissions or limits of Unix")
#endif

namespace bestiary::testing {

/// Every file and folder under `folder`, hidden ones too. A folder's name ends with `/`.
inline QMap<QString, QByteArray> everythingIn(const QString &folder) {
    QMap<QString, QByteArray> all;
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        const QString name = entry.filePath().mid(folder.size() + 1);
        all.insert(entry.isDir() ? name + u'/' : name,
                   entry.isDir() ? QByteArray() : readFile(entry.filePath()));
    }
    return all;
}

#ifdef Q_OS_UNIX
/// While this lives, writing past `room` bytes of any file fails.
class FullDisk {
public:
    explicit FullDisk(rlim_t room) : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit limit{room, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_usual{};
};
#else
struct FullDisk {
    explicit FullDisk(qint64 /*room*/) {}
};
#endif

/// `zip` with `from` replaced in its entries' names, to get names that zipped() refuses. Both have one
/// length.
inline QByteArray renamedIn(QByteArray zip, const QByteArray &from, const QByteArray &to) {
    Q_ASSERT(from.size() == to.size());
    return zip.replace(from, to);
}

} // namespace bestiary::testing
