#include "core/pack/system_files.h"

#include "core/base/paths.h"

#ifdef Q_OS_WIN
#include <QDir>
#include <QThread>
#include <qt_windows.h>
#else
#include <QFile>

#include <filesystem>
#include <tuple>
#endif

namespace bestiary {

#ifdef Q_OS_WIN

namespace {

std::error_code outcomeOf(BOOL succeeded) {
    return succeeded ? std::error_code() : std::error_code(int(GetLastError()), std::system_category());
}

} // namespace

std::wstring windowsPath(const QString &path) {
    const QString full = QDir::toNativeSeparators(systemPath(cleanAbsolutePath(path)));
    return QString(full.startsWith(R"(\\)") ? R"(\\?\UNC)" + full.mid(1) : R"(\\?\)" + full).toStdWString();
}

qint64 writeTimeOf(const QString &path) {
    WIN32_FILE_ATTRIBUTE_DATA file{};
    if (!GetFileAttributesExW(windowsPath(path).c_str(), GetFileExInfoStandard, &file))
        return 0;
    return qint64(file.ftLastWriteTime.dwHighDateTime) << 32 | file.ftLastWriteTime.dwLowDateTime;
}

bool canList(const QString &folder) {
    std::wstring pattern = windowsPath(folder);
    pattern += pattern.ends_with(L'\\') ? L"*" : L"\\*";
    WIN32_FIND_DATAW first{};
    HANDLE search = FindFirstFileW(pattern.c_str(), &first);
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND;
    FindClose(search);
    return true;
}

std::error_code renameOver(const QString &from, const QString &to) {
    // A virus scanner, the search index or a worker of ours may hold either file for a moment.
    constexpr int attempts = 20;
    const std::wstring source = windowsPath(from);
    const std::wstring target = windowsPath(to);
    for (int attempt = 1;; ++attempt) {
        const auto error = outcomeOf(MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING));
        const bool isHeld = error.value() == ERROR_ACCESS_DENIED || error.value() == ERROR_SHARING_VIOLATION;
        if (!isHeld || attempt == attempts)
            return error;
        QThread::msleep(50);
    }
}

std::error_code linkOrCopy(const QString &from, const QString &to) {
    const std::wstring source = windowsPath(from);
    const std::wstring target = windowsPath(to);
    return outcomeOf(CreateHardLinkW(target.c_str(), source.c_str(), nullptr) ||
                     CopyFileW(source.c_str(), target.c_str(), TRUE));
}

std::error_code createFolder(const QString &folder) {
    const std::wstring path = windowsPath(folder);
    return outcomeOf(CreateDirectoryW(path.c_str(), nullptr));
}

#else

namespace {

std::filesystem::path native(const QString &path) {
    return QFile::encodeName(path).constData();
}

} // namespace

qint64 writeTimeOf(const QString &path) {
    std::error_code missing;
    return qint64(std::filesystem::last_write_time(native(path), missing).time_since_epoch().count());
}

bool canList(const QString &folder) {
    // Asks for an entry as well, since a folder may give its names and still refuse what they stand for.
    std::error_code error;
    const std::filesystem::directory_iterator entries(native(folder), error);
    if (!error && entries != std::filesystem::directory_iterator())
        std::ignore = std::filesystem::symlink_status(entries->path(), error);
    return !error || error == std::errc::no_such_file_or_directory;
}

std::error_code renameOver(const QString &from, const QString &to) {
    std::error_code error;
    std::filesystem::rename(native(from), native(to), error);
    return error;
}

std::error_code linkOrCopy(const QString &from, const QString &to) {
    std::error_code error;
    std::filesystem::create_hard_link(native(from), native(to), error);
    if (error)
        std::filesystem::copy_file(native(from), native(to), error);
    return error;
}

std::error_code createFolder(const QString &folder) {
    std::error_code error;
    const bool isNew = std::filesystem::create_directory(native(folder), error);
    return isNew || error ? error : std::make_error_code(std::errc::file_exists);
}

#endif

} // namespace bestiary
