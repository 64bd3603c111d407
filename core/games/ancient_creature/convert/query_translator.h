#pragma once

#include "core/games/blueprint.h"

#include <QHash>
#include <QSet>

namespace bestiary::ancient_creature {

class Species;

/// The queries that a text reads, in lower case and without their scope.
QStringList queriesIn(const QString &text);

/// Puts the mod's own queries in the terms of standard Molang.
class QueryTranslator {
public:
    QueryTranslator(const Species &species, const Blueprint &blueprint);

    /// `text` is JSON, whose only queries are inside its strings.
    QByteArray translated(const QByteArray &text);
    bool hasChanged() const { return m_hasChanged; }
    /// The queries that were replaced by a constant.
    QStringList frozen() const;

private:
    QHash<QString, QString> m_same;
    QHash<QString, QString> m_fixed;
    QSet<QString> m_frozen;
    bool m_hasChanged = false;
};

} // namespace bestiary::ancient_creature
