#pragma once

#include <QStringList>

// Where games and their launchers keep their files on this computer.
namespace bestiary {

/// Where programs keep their data: first what the environment says, such as %APPDATA%, and then the usual
/// places of each system and of Flatpak. They need not exist.
QStringList dataFolders();
/// The user's home and documents.
QStringList personalFolders();

/// The folders at the path `relative` under any of `bases`, each once. Letter case is ignored, since it
/// depends on who packaged a launcher. A `*` stands for any one folder.
QStringList foldersAt(const QStringList &bases, const QString &relative);

} // namespace bestiary
