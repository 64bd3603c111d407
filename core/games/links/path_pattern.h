#pragma once

#include "core/pack/snapshot.h"

namespace bestiary {

/// Where files lie, from the root of a pack: `data/{ns}/loot_table/{path}.json`.
///
/// `{ns}` is one folder and `{path}` any number of folders and a name. Either may be left out. What follows
/// `{path}` may be in any case.
class PathPattern {
public:
    struct Parts {
        QString space;
        QString path;
    };

    // NOLINTBEGIN(google-explicit-constructor): kinds list their patterns as text.
    PathPattern(const QString &text);
    PathPattern(const char *text) : PathPattern(QString::fromUtf8(text)) {}
    // NOLINTEND(google-explicit-constructor)

    /// Nothing unless `file` lies under `root` as the pattern says.
    std::optional<Parts> match(QStringView file, QStringView root) const;
    /// Whether match() would give anything.
    bool matches(QStringView file, QStringView root) const { return cut(file, root).has_value(); }
    /// One of 64 bits for each folder along a path, chosen by its name.
    static quint64 signatureOf(QStringView path);
    /// False for most files, by their signature, that no root could match. It is quick.
    bool mayMatch(quint64 signature) const { return (signature & m_signature) == m_signature; }
    QString filled(const Parts &parts) const;
    /// Sorted.
    QStringList filesUnder(const Snapshot &files, const QString &root) const;

private:
    /// The parts, as views.
    std::optional<std::pair<QStringView, QStringView>> cut(QStringView file, QStringView root) const;

    QString m_top;    ///< Before `{ns}`; empty without that.
    QString m_folder; ///< Before `{path}`, or else all the rest.
    QString m_suffix;
    bool m_hasPath = false;
    quint64 m_signature = 0; ///< Of the folders that it spells out.
};

} // namespace bestiary
