#pragma once

#include "core/games/links/link.h"
#include "core/schema/intervals.h"

namespace bestiary::cobblemon {

struct Preset {
    std::shared_ptr<const json::Document> document; ///< Null for one of the mod's, without its jar.
    QStringList anticonditionKeys;
};

/// By id: those of the pack, its libraries and the mod.
using Presets = QHash<QString, Preset>;
std::shared_ptr<const Presets> presetsOf(const Snapshot &files, const Pack &pack);

/// A condition: the keys that the mod reads of it, each with its one value or its list, as text.
using Terms = QMap<QString, QStringList>;

/// Whether a condition reads `key`. `kind` is its `type`, or else the context of its spawn.
bool readsKey(const QString &kind, const QString &key);

/// The value of a key such as `condition`, and the entries of its plural.
struct Part {
    const json::Node *node;
    json::Pointer at;
};
QList<Part> oneOrMany(const json::Node &owner, const json::Pointer &at, const QString &singular);

/// The `type` of a spawn that brings several Pokémon at once, from 1.7 on.
inline const QString herdType = "pokemon-herd";

/// An entry of a spawn pool as the mod reads it, with its presets applied.
class Spawn {
public:
    /// `entry` lies in `pool`.
    Spawn(std::shared_ptr<const json::Document> pool, const json::Node &entry,
          std::shared_ptr<const Presets> presets);
    static Spawn at(const Snapshot &files, const Pack &pack, const Place &place);

    const json::Node &entry() const { return *m_entry; }

    /// These are empty where nothing gives them.
    QString type() const;
    QString context() const;
    QString bucket() const;
    bool isHerd() const { return type() == herdType; }
    double weight() const { return number("weight"); }
    double percentage() const { return number("percentage"); }
    /// Nothing if the mod cannot read them.
    std::optional<Interval> levels() const;
    bool hasPreset(const QString &name) const;

    /// Any one must hold, and there is at least one.
    QList<Terms> conditions() const;
    /// None may hold.
    QList<Terms> anticonditions() const;

    struct Multiplier {
        double factor = 1;
        QList<Terms> conditions; ///< With none, it always applies.
        QList<Terms> anticonditions;
    };
    QList<Multiplier> multipliers() const;

    /// What decides which keys one of its conditions reads; see readsKey().
    QString kindOf(const json::Node &condition) const;

private:
    /// The last preset's value of the key, or else the entry's own.
    const json::Node &overridden(const QString &key, const QString &inPreset) const;
    double number(const QString &key) const;
    Terms termsOf(const json::Node &condition) const;
    QList<Terms> termsUnder(const json::Node &owner, const QString &singular) const;

    std::shared_ptr<const json::Document> m_pool;
    const json::Node *m_entry;
    std::shared_ptr<const Presets> m_known;
    QList<const Preset *> m_presets;
};

/// The id of a preset that a spawn names.
QString presetId(const QString &name);

} // namespace bestiary::cobblemon
