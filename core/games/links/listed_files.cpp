#include "core/games/links/listed_files.h"

#include "core/games/game.h"
#include "core/games/links/index.h"
#include "core/games/links/link.h"

namespace bestiary {

QList<ListedFile> listedFiles(const Snapshot &files, const Pack &pack) {
    QList<ListedFile> listed;
    for (const FileKind *kind : pack.game->files().kinds()) {
        const QStringList paths = kind->findListed ? kind->findListed(files, pack)
                                  : kind->isListed ? Index(files, pack).ownFilesOf(*kind)
                                                   : QStringList();
        for (const QString &file : paths)
            listed << ListedFile{file, kind->title ? kind->title(files, file) : kind->label};
    }
    return listed;
}

} // namespace bestiary
