#include "core/games/common/launcher_folders.h"

#include "core/pack/files.h"

#include <QDir>
#include <QSet>
#include <QStandardPaths>

namespace bestiary {
namespace {

QStringList foldersNamedBy(std::initializer_list<const char *> variables) {
    QStringList folders;
    for (const char *variable : variables) {
        if (const QString folder = qEnvironmentVariable(variable); QDir::isAbsolutePath(folder))
            folders << absolutePath(folder);
    }
    return folders;
}

} // namespace

QStringList dataFolders() {
    const QString home = QDir::homePath();
    QStringList folders = foldersNamedBy({"APPDATA", "LOCALAPPDATA", "XDG_DATA_HOME"});
    for (const char *usual :
         {"/AppData/Roaming", "/AppData/Local", "/.local/share", "/Library/Application Support"})
        folders << home + usual;
    for (const QFileInfo &flatpak : foldersIn(home + "/.var/app"))
        folders << flatpak.filePath() << flatpak.filePath() + "/data";
    folders.removeDuplicates();
    return folders;
}

QStringList personalFolders() {
    QStringList folders = foldersNamedBy({"USERPROFILE"});
    folders << QDir::homePath() << QDir::homePath() + "/Documents"
            << QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    folders.removeAll(QString());
    folders.removeDuplicates();
    return folders;
}

QStringList foldersAt(const QStringList &bases, const QString &relative) {
    QStringList found = bases;
    for (const QString &name : relative.split(u'/')) {
        QStringList inner;
        for (const QString &folder : std::as_const(found)) {
            for (const QFileInfo &entry : foldersIn(folder)) {
                if (name == u"*" || entry.fileName().compare(name, Qt::CaseInsensitive) == 0)
                    inner << entry.filePath();
            }
        }
        found = inner;
    }
    QSet<QString> seen;
    QStringList distinct;
    for (const QString &folder : std::as_const(found)) {
        if (const QString real = realPath(folder); !seen.contains(real)) {
            seen << real;
            distinct << folder;
        }
    }
    return distinct;
}

} // namespace bestiary
