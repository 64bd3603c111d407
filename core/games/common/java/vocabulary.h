#pragma once

#include "core/games/common/java/id.h"
#include "core/games/creature.h"
#include "core/schema/vocabulary.h"

namespace bestiary::java {

/// The ids that are known to exist in one registry.
struct Catalogue {
    QSet<QString> ids;
    /// Namespaces of which every id is known, so that any other is surely missing.
    QSet<QString> completeSpaces;

    /// Adds resources/ids/FOLDER/REGISTRY.txt, which has one path a line. Returns whether there is such a
    /// list.
    bool addList(const QString &folder, const QString &registry, const QString &space);
};

/// The ids of vanilla Minecraft and of the pack. A tag's registry is named `item_tag`, `biome_tag` and so on.
///
/// A field with choices is a closed registry, in which the game refuses an unknown id. In any other, the file
/// loads and the id does nothing.
class PackVocabulary : public Vocabulary {
public:
    PackVocabulary(Snapshot files, Pack pack) : m_files(std::move(files)), m_pack(std::move(pack)) {}

    QString normalised(const Field &field, const QString &text) const override;
    QStringList completions(const Field &field) const override;
    void check(const Use &use, Report &report) const override;
    QString nameOf(const Field &field, const QString &id) const override;

protected:
    /// Adds what the game's mod brings.
    virtual void extend(Catalogue &catalogue, const QString &registry, const Snapshot &files) const = 0;
    /// The folder under resources/ids/ of the Minecraft that it runs on. The newest supplies what that lacks.
    virtual QString minecraftLists() const { return "java"; }
    const Pack &pack() const { return m_pack; }
    std::shared_ptr<const Catalogue> catalogueOf(const Field &field) const;

private:
    QStringList knownIds(const Field &field) const;
    QString meantBy(const Field &field, const Id &id) const;
    bool checkSpelling(const Use &use, Report &report) const;
    bool isOnlyInSoundsFile(const Id &id) const;

    Snapshot m_files;
    Pack m_pack;
};

} // namespace bestiary::java
