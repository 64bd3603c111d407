#pragma once

#include "core/games/blueprint.h"
#include "core/games/common/java/id.h"
#include "core/games/common/java/pack_files.h"

namespace bestiary::java {

/// What tags and loot tables come to, with all that they refer to, in a pack and its libraries.
class GameData {
public:
    /// Both must outlive this.
    GameData(const Snapshot &files, const Pack &pack) : m_files(files), m_pack(pack) {}

    /// The ids in `tag`, and after a `#` the tags whose members are not known. `registry` is a folder of
    /// `tags/`. Of the game's own tags, those of food are known without its jar.
    QStringList membersOf(const QString &registry, const QString &tag) const;

    /// Adds to `findings` whatever the pools cannot say.
    QList<Blueprint::LootPool> loot(const Id &table, QList<Finding> &findings) const;

private:
    /// What the pack and its libraries each add to the tag, down to one that replaces it. Nothing if none has
    /// it.
    std::optional<QStringList> valuesOf(const QString &registry, const Id &tag) const;

    const Snapshot &m_files;
    const Pack &m_pack;
};

} // namespace bestiary::java
