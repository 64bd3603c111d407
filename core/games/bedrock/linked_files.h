#pragma once

#include "core/games/bedrock/pack_files.h"
#include "core/schema/schema.h"

// The files that say more about an entity: its spawn rules and its loot tables.
namespace bestiary::bedrock {

inline const QString spawnRulesKey = "minecraft:spawn_rules";

const Field &spawnRulesField();
/// A list, whose item describes a file.
const Field &lootTablesField();

/// The add-on and its libraries as this entity sees them.
PackFiles filesAround(const Subject &subject);
/// The identifier in a file's `top` block, even while the file does not parse.
QString identifierIn(const json::Document &document, const QString &top);
/// The file that defines each identifier in a folder of the behavior pack.
std::shared_ptr<const QHash<QString, QString>>
definitionsIn(const Snapshot &files, const PackFiles &packFiles, const QString &folder, const QString &top);
/// The file of a table that is named with or without its `.json`; empty when there is none.
QString findLootTable(const PackFiles &packFiles, const QString &name);

struct LinkedFile {
    const Field *field = nullptr;
    QString file; ///< Empty when there is none, or none at hand.
    /// What the file holds, or else what a new one starts as.
    std::shared_ptr<const json::Document> document;
    QString name;               ///< Of a loot table, as the entity gives it.
    QList<json::Pointer> links; ///< Where the entity does so.

    static LinkedFile spawnRulesOf(const Subject &subject);
    /// In the order in which the entity first names them.
    static QList<LinkedFile> lootTablesOf(const Subject &subject);
    /// Makes an empty table and has the entity drop it.
    static ChangeSet newLootTable(const Subject &subject);

    bool isOwn(const Subject &subject) const;
    /// Makes `edits`. The file is created first if need be, and a library's is copied into the pack: a loot
    /// table under the entity's name, so that no other entity changes with it.
    ChangeSet changing(const Subject &subject, const QList<json::Edit> &edits) const;
};

} // namespace bestiary::bedrock
