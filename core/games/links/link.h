#pragma once

#include "core/games/links/file_kind.h"

namespace bestiary {

/// A file, or one entry of it.
struct Place {
    QString file;
    json::Pointer within;

    bool operator==(const Place &other) const = default;
};

/// A part of a creature that lies in another file.
///
/// A creature either *points to* a file, such as a loot table, or the game finds the part *by the creature's
/// id*, as it does a name. Parts of the second sort have `placeFor`.
struct Link {
    QString token; ///< Where forms show it, such as `@drops`. Empty if they do not.
    const FileKind *kind = nullptr;
    QString file;         ///< It need not exist, and may be a library's.
    json::Pointer within; ///< The creature's own entry, in a file that lists many creatures.
    QString slot;         ///< Tells apart the links of one token, such as a name's language.

    /// Where the pack keeps this part for a creature of any id.
    std::function<Place(const QString &id)> placeFor;
    /// Where a file that is pointed to goes when the creature needs one of its own, if not beside this one.
    QString ownFile;
    QByteArray blank;             ///< What a new file starts as, if not the kind's.
    QList<json::Pointer> namedAt; ///< Where the creature's own file points to it, or would.
    Text whyShared;               ///< A user that the index cannot see, such as the game itself.
    bool isCopied = true;         ///< By Duplicate.

    Mentions references; ///< To it, from the creature's files. linksOf() fills this in.

    bool isEntry() const { return !within.isRoot(); }
    Place place() const { return {file, within}; }
};

using Links = QList<Link>;

/// How a game's files fit together. Checks, forms, Rename, Duplicate, Delete and Revert follow from it.
class GameFiles {
public:
    /// Which of the files that a creature points to a duplicate gets its own copy of.
    enum class Copied { All, NamedAfterIt, None };

    virtual ~GameFiles() = default;

    /// Of two kinds that take a path, the earlier has it.
    virtual const QList<const FileKind *> &kinds() const = 0;
    /// Every folder of the pack that the kind's patterns start from. New files go to the first.
    virtual QStringList rootsOf(const Snapshot & /*files*/, const Pack &pack,
                                const FileKind & /*kind*/) const {
        return pack.roots;
    }
    /// Those that the game reads together, and the libraries', the one that wins first. `variant` is as
    /// variantOf() gives it.
    virtual QStringList layersOf(const Snapshot &files, const Pack &pack, const FileKind &kind,
                                 const QString & /*variant*/) const {
        return rootsOf(files, pack, kind) + pack.libraries;
    }
    /// Which of a pack's alternatives, such as a sub-pack, a file lies in. Usually none.
    virtual QString variantOf(const Pack & /*pack*/, const QString & /*file*/) const { return {}; }
    /// Works out the `id` of a mention from its `text`, and may correct its `registry`. Unless a game knows
    /// better, that adds the default namespace, and takes `#x` for the `x` of the registry's tags.
    virtual void resolve(Mention &mention) const;

    /// The parts that are found by the creature's id, and those that forms show. linksOf() adds all that
    /// these and the creature's own file refer to.
    virtual Links links(const Subject &creature) const = 0;
    virtual Copied copied() const { return Copied::NamedAfterIt; }
    /// Whether the game has a creature of this id itself, which goes on using its parts when the pack's file
    /// is deleted.
    virtual bool hasOwnCreature(const QString & /*id*/) const { return false; }
    /// A text file of the pack with the creature's id changed where no kind knows of it, such as in a script.
    virtual QByteArray renamedInText(const Subject & /*creature*/, const QString & /*newId*/,
                                     const QByteArray &text) const {
        return text;
    }
};

/// All the parts of a creature but its own file. Each comes after the one that refers to it.
std::shared_ptr<const Links> linksOf(const Subject &creature);
/// Those that forms show under `token`.
Links linksWith(const Subject &creature, const QString &token);

/// The creature's own file, and then those of its links that exist.
QStringList filesOf(const Subject &creature);

/// Whether one of the pack's libraries has a file at this path from its root.
bool isInLibrary(const Snapshot &files, const Pack &pack, const QString &relative);

} // namespace bestiary
