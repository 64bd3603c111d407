#pragma once

#include "core/games/creature.h"

namespace bestiary {

/// What one folder or archive holds of a pack.
struct PackPart {
    QString root;
    bool hasGameplay = false;
    bool hasResources = false;
    QSet<QString> names; ///< Halves of one pack have one of these in common.

    bool isHalf() const { return hasGameplay != hasResources; }
};

/// Where a game keeps things.
class Layout {
public:
    virtual ~Layout() = default;

    /// The root of the pack that a file or folder on disk lies in; empty when there is none.
    virtual QString rootAbove(const QString &path) const = 0;
    /// The roots of the game's packs at or under `folder`.
    virtual QStringList rootsUnder(const Snapshot &files, const QString &folder) const = 0;
    /// Whether `folder` is a pack that could take the game's creatures, though it has none.
    virtual bool couldHoldCreatures(const Snapshot &files, const QString &folder) const = 0;
    virtual PackPart describe(const Snapshot &files, const QString &root) const = 0;
    /// Folders on disk that look like the other half of `half`.
    virtual QStringList likelyPartners(const PackPart &half) const = 0;
    /// Whether a file outside any pack is one of the game's creatures. It may not have parsed.
    virtual bool recognises(const json::Document &document) const = 0;

    virtual QList<Creature> creatures(const Snapshot &files, const Pack &pack) const = 0;
    /// The one of creatures() that `file` defines. A game whose ids are inside its files can answer quicker.
    virtual std::optional<Creature> creatureIn(const Snapshot &files, const Pack &pack,
                                               const QString &file) const;
    virtual QString nameOf(const Snapshot &files, const Pack &pack) const = 0;
    /// The name that players see.
    virtual QString nameOf(const Snapshot &files, const Creature &creature) const = 0;
    /// How lists show it. Unlike the name, this may change with the language, so it must never go into a
    /// file.
    virtual Text captionOf(const Snapshot &files, const Creature &creature) const {
        return Text::verbatim(nameOf(files, creature));
    }
    /// captionOf(), for the list of a pack that has only just been opened. A game may find it without parsing
    /// the file, so the two can differ for a file that does not parse.
    virtual Text quickCaptionOf(const Snapshot &files, const Creature &creature) const {
        return captionOf(files, creature);
    }

    /// Whether the window lists whatever else the pack holds, to be opened as text.
    virtual bool listsOtherFiles() const { return false; }
    /// The folder that one of a pack's roots gets in a copy of the pack; empty where the roots merge.
    virtual QString folderInCopy(const Snapshot & /*files*/, const Pack & /*pack*/,
                                 const QString & /*root*/) const {
        return {};
    }
};

} // namespace bestiary
