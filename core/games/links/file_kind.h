#pragma once

#include "core/games/creature.h"
#include "core/games/links/mention.h"
#include "core/games/links/path_pattern.h"
#include "core/schema/schema.h"
#include "core/schema/schema_check.h"

namespace bestiary {

class Values;

/// One sort of file that a game reads: a species, a loot table, a controller, a language file, a manifest.
///
/// A kind with a `label`, a `where` and a `schema` is parsed, checked and editable as a form. The rest is for
/// kinds that need more.
struct FileKind {
    enum class Format { Json, Text, Picture, Binary };
    /// Finds mentions in a file where its schema does not declare them, or quicker than parsing would.
    using Finder = std::function<Mentions(const Snapshot &files, const QString &file)>;

    Text label;
    QList<PathPattern> where; ///< New files go by the first.
    const Schema &(*schema)() = nullptr;
    Format format = Format::Json;
    bool isCreature = false; ///< Its game's Rules check it, and links stop at it.
    /// Otherwise a file of this kind is a creature's part only where GameFiles::links() lists it.
    bool isPartWhenNamed = true;
    bool isListed = false; ///< The window lists it under its pack, beside the creatures.

    json::Dialect dialect = json::Dialect::Standard; ///< That of its schema, if it has one.
    Report::Comments comments = Report::Comments::Allowed;
    CheckOptions checking;
    /// What the schema cannot say. It runs once the file has parsed.
    std::function<void(const Subject &file, Report &report)> rules;
    /// In place of all the above, for a file that is no JSON or is too large to keep parsed.
    std::function<Diagnostics(const Snapshot &files, const Pack &pack, const QString &file)> check;
    QByteArray blank = "{}\n";      ///< What a new file starts as.
    bool goesWithLastEntry = false; ///< A file is only there for its list of many creatures' entries.

    QString pathRegistry; ///< Where each file has an id by its path.
    QString pathId;       ///< That id, made of `{ns}`, `{path}` and `{name}`, which is the path's last part.
    QStringList defines;  ///< The registries of the ids that are defined inside its files.
    /// A file hides a library's at the same path. Otherwise both are read, and only equal ids compete.
    bool overridesByPath = true;
    bool lastPathWins = false; ///< Of equal ids, whichever pack they are in. Otherwise the upper pack's does.
    bool warnsOfDuplicates = false; ///< Of an id that two of the pack's files define inside them.
    Finder findDefinitions;         ///< In place of the schema's.
    Finder findReferences;          ///< Besides the schema's.

    /// For Format::Text that lists keys and values: the file as a JSON object, and a change to one member.
    std::function<json::Document(const QByteArray &bytes)> parse;
    std::function<QList<Change>(const Snapshot &, const QString &file, const QString &key,
                                const Content &json)>
        write;

    /// For a form that does more than follow the schema.
    std::function<std::unique_ptr<Values>(const Subject &file)> values;
    /// The files that the window lists, for a kind of which it lists only some.
    std::function<QStringList(const Snapshot &files, const Pack &pack)> findListed;
    /// In place of the file's name.
    std::function<Text(const Snapshot &files, const QString &file)> title;

    /// The schema's root, or else a field that takes anything. Edits need it as their style.
    const Field &root() const;
    bool hasIdsIn(const QString &registry) const {
        return pathRegistry == registry || defines.contains(registry);
    }
    std::shared_ptr<const json::Document> document(const Snapshot &files, const QString &file) const;
    QString idOf(const PathPattern::Parts &parts) const;

    /// The JSON of one entry of a file; nothing when it is absent.
    Content entry(const Snapshot &files, const QString &file, const json::Pointer &within) const;
    /// Gives the entry this JSON, or takes it away. The file is made if need be.
    Change settingEntry(const QString &file, const json::Pointer &within, const Content &json) const;
};

} // namespace bestiary
