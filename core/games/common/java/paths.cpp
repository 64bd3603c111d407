#include "core/games/common/java/paths.h"

#include "core/games/common/java/id.h"
#include "core/games/common/java/overlays.h"
#include "core/games/common/paths.h"
#include "core/pack/files.h"

#include <QRegularExpression>

namespace bestiary::java {
namespace {

/// `data/My Pack/Fire Fox.JSON` gives `data/my_pack/fire_fox.json`.
QString validPath(const QString &relative) {
    return Id{{}, relative}.tidied().path;
}

ChangeSet renaming(const Snapshot &files, const QString &file, const QString &relative) {
    const QString valid = validPath(relative);
    const QString target = file.chopped(relative.size()) + valid;
    const QString shown = fileNameOf(valid) == fileNameOf(file) ? valid : fileNameOf(valid);
    return files.exists(target) ? ChangeSet()
                                : ChangeSet{Text::tr("Rename to %1").arg(shown), {{file, MoveFile{target}}}};
}

} // namespace

Diagnostics checkPaths(const Snapshot &files, const Pack &pack, const QStringList &folders,
                       const QSet<QString> &creatureFiles) {
    // Minecraft 1.21 made most of these singular.
    static const QStringList minecrafts{
        "data/*/loot_table", "data/*/recipe",           "data/*/advancement",         "data/*/tags/item",
        "data/*/tags/block", "data/*/tags/entity_type", "data/*/tags/worldgen/biome", "assets/*/lang"};
    static const QRegularExpression readByGame(R"(\.(json|png|ogg|mcmeta|mcfunction|nbt|molang)$)",
                                               QRegularExpression::CaseInsensitiveOption);
    Diagnostics all;
    QStringList layers = pack.roots;
    for (const QString &root : pack.roots) {
        for (const QString &overlay : overlaysOf(files, root))
            layers << root + u'/' + overlay;
    }
    for (const QString &root : std::as_const(layers)) {
        const QStringList overlays = overlaysOf(files, root);
        for (const Diagnostic &misplaced : checkFolders(files, pack, root, folders + minecrafts)) {
            if (!overlays.contains(pathWithin(misplaced.file, root).section(u'/', 0, 0)))
                all << misplaced;
        }
        for (const QString &file : files.files(root + "/data") + files.files(root + "/assets")) {
            const QString relative = pathWithin(file, root);
            if (Id{{}, relative}.isValid() || creatureFiles.contains(file) || !file.contains(readByGame))
                continue;
            all << aboutFile(
                file, Severity::Warning, "bad-file-name",
                Text::tr("The game skips this file: its path allows no capitals, spaces or accents. "
                         "“%1” would do.")
                    .arg(validPath(relative)),
                renaming(files, file, relative));
        }
    }
    return all;
}

void checkCreaturePath(const Subject &subject, Report &report) {
    const Creature &creature = subject.creature;
    const QString relative = creature.pack.relativePath(creature.file);
    if (creature.pack.isLoose || Id{{}, relative}.isValid())
        return;
    const Id id = Id::split(creature.id);
    const bool blamesId = !id.isValid();
    report
        .error("bad-file-name", {},
               Text::tr("The game skips this file: its path is its id, which allows no capitals, spaces or "
                        "accents. “%1” would do.")
                   .arg(blamesId ? id.tidied().toString() : validPath(relative)))
        .fix(renaming(subject.files, creature.file, relative));
}

} // namespace bestiary::java
