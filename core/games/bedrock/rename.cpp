#include "core/games/bedrock/rename.h"

#include "core/games/bedrock/client/texts.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/links.h"
#include "core/games/common/java/id.h"
#include "core/games/links/naming.h"
#include "core/games/links/relocation.h"
#include "core/pack/portable.h"

#include <QRegularExpression>

#include <algorithm>

namespace bestiary::bedrock {
namespace {

/// Items, blocks and others may have the very identifier of an entity, as the game's own chicken does.
bool isAmbiguous(const Subject &subject) {
    const Pack &pack = subject.creature.pack;
    const QString &id = subject.creature.id;
    return isTheGames(id) ||
           *subject.files.remembered<bool>("ambiguous" + pack.key() + id, [&](const Snapshot &files) {
               const Index index(files, pack, subpackOf(pack, subject.creature.file));
               const auto definesIt = [&](const json::Node &block) {
                   return block.key != u"minecraft:attachable" &&
                          block["description"]["identifier"].string == id;
               };
               return !index.fileOf("minecraft:item", id).isEmpty() ||
                      !index.fileOf("minecraft:block", id).isEmpty() ||
                      std::ranges::any_of(index.ownFilesOf(otherJsonKind()), [&](const QString &file) {
                          return files.read(file).valueOr({}).contains(id.toUtf8()) &&
                                 std::ranges::any_of(documentAt(files, file)->root.children, definesIt);
                      });
           });
}

/// Where the entity's own file goes. It stays in its folder, and a renamed one keeps a name of its own.
QString fileFor(const Subject &subject, const QString &id, bool isCopy) {
    const QString &file = subject.creature.file;
    const Index::Position position = indexAround(subject).positionOf(file);
    if (!position.pattern)
        return file;
    const Renamer renamer(subject.creature.id, id);
    const QString &old = position.parts.path;
    const QString path = renamer.isInName(old) ? renamer.path(old)
                         : isCopy              ? old.left(old.lastIndexOf(u'/') + 1) + id.section(u':', 1)
                                               : old;
    if (path == old && !isCopy)
        return file;
    const QString wanted = position.root + u'/' + position.pattern->filled({{}, path});
    return freePlace(subject.files, folderOf(wanted) + u'/' + portableName(fileNameOf(wanted)));
}

/// Gives the entity `target` its name, unless it has brought along an English one and no other is asked for.
Change named(const Subject &subject, const NewCreature &target, const QString &fallback) {
    return {{},
            Deferred{[pack = subject.creature.pack, target, fallback,
                      old = layout().nameOf(subject.files, subject.creature)](const Snapshot &files) {
                const QString kept =
                    lookUp(files, PackFiles(files, pack), Half::Resources, nameKey(target.id));
                if (!kept.isEmpty() && (target.name.isEmpty() || target.name == old))
                    return ChangeSet();
                return ChangeSet{
                    {}, naming(files, pack, target.id, target.name.isEmpty() ? fallback : target.name)};
            }}};
}

} // namespace

ChangeSet duplicating(const Subject &subject, const NewCreature &copy) {
    ChangeSet result = bestiary::duplicating(subject, copy.id, fileFor(subject, copy.id, true));
    result.changes << named(subject, copy, java::readableName(copy.id.section(u':', 1)));
    return result;
}

ChangeSet renaming(const Subject &subject, const NewCreature &renamed) {
    ChangeSet result = bestiary::renaming(subject, renamed.id, fileFor(subject, renamed.id, false));
    result.changes << named(subject, renamed, layout().nameOf(subject.files, subject.creature));
    return result;
}

QByteArray withNewId(const Subject &subject, const QString &newId, const QByteArray &text) {
    const QByteArray id = subject.creature.id.toUtf8();
    if (!text.contains(id))
        return text;
    const QString after = isAmbiguous(subject) ? R"((?=_spawn_egg\b))" : R"((?=_spawn_egg\b|[^\w.:/-]|$))";
    const QRegularExpression whole(R"((?<![\w.:/-]))" + QRegularExpression::escape(QString::fromLatin1(id)) +
                                   after);
    // Each byte is one character, so that whatever is not replaced stays exactly as it was.
    return QString::fromLatin1(text).replace(whole, newId).toLatin1();
}

QList<Change> naming(const Snapshot &files, const Pack &pack, const QString &id, const QString &name) {
    return setTexts(files, PackFiles(files, pack).placeFor(Half::Resources, languagePath()),
                    {{nameKey(id), name}, {spawnEggKey(id), spawnEggName(name)}});
}

} // namespace bestiary::bedrock
