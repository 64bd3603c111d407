#pragma once

#include <QString>

#include <system_error>

// What Qt does not do to files, or does slowly. Windows has calls of its own here, since MinGW's
// std::filesystem stops at 260 characters, tells the time in whole seconds, and hides why a rename failed.
namespace bestiary {

/// When a file was last written, in the system's own units. It is the same for all files that are missing.
qint64 writeTimeOf(const QString &path);
/// False if `folder` is there, and what it holds is refused. Qt takes such a folder for an empty one.
bool canList(const QString &folder);

/// Unlike QFile::rename(), this replaces `to`, and in one step.
std::error_code renameOver(const QString &from, const QString &to);
/// Gives a file a second name, which costs no space. Where the disk has no such names, it makes a copy.
std::error_code linkOrCopy(const QString &from, const QString &to);
/// Fails if the name is taken.
std::error_code createFolder(const QString &folder);

#ifdef Q_OS_WIN
/// An absolute path in the form that Windows takes at any length.
std::wstring windowsPath(const QString &path);
#endif

} // namespace bestiary
