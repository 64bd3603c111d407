#pragma once

#include "core/games/common/java/vocabulary.h"

#include <map>

namespace bestiary::cobblemon {

/// The ids of Minecraft 1.21.1 and of the mod. A field with the trait `orTag` takes an id or a `#tag`, and
/// one with `open` takes other mods' ids without remark, since spawns name those in case they are installed.
class ModVocabulary final : public java::PackVocabulary {
public:
    ModVocabulary(const Snapshot &files, const Pack &pack) : PackVocabulary(files, pack), m_files(files) {}

    QStringList completions(const Field &field) const override;
    void check(const Use &use, Report &report) const override;
    QString nameOf(const Field &field, const QString &id) const override;

    /// The names of `registry`, which is "ability" or "move": Showdown's, and those that packs add.
    std::shared_ptr<const QSet<QString>> battleNames(const QString &registry) const;

private:
    void extend(java::Catalogue &catalogue, const QString &registry, const Snapshot &files) const override;
    QString minecraftLists() const override { return "cobblemon/minecraft"; }
    QString battleName(const QString &registry, const QString &id) const;
    QStringList aspects() const;
    QStringList speciesNames() const;
    const java::Catalogue &catalogue(const Field &field, bool isTag) const;
    bool isAnotherMods(const QString &space) const;
    void checkListed(const Use &use, Report &report) const;

    Snapshot m_files;
    // A pool asks hundreds of times, so these are fetched from the snapshot only once.
    mutable std::map<std::pair<QString, bool>, std::shared_ptr<const java::Catalogue>> m_catalogues;
    mutable std::shared_ptr<const QSet<QString>> m_ownSpaces;
};

} // namespace bestiary::cobblemon
