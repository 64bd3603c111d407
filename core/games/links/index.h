#pragma once

#include "core/games/links/file_kind.h"

namespace bestiary {

class GameFiles;

/// What the files of a pack and its libraries define and refer to.
///
/// It is only a way to ask: the snapshot remembers each answer until a file that it rests on changes. One
/// index is for one thread.
class Index {
public:
    /// Where a file stands among its kind's patterns.
    struct Position {
        const FileKind *kind = nullptr; ///< Null for a file of no kind.
        const PathPattern *pattern = nullptr;
        QString root;
        PathPattern::Parts parts;
    };

    /// The definitions of each id. The one that the game uses comes last.
    using Definitions = QHash<QString, Mentions>;

    /// `files` and `pack` must outlive this. See GameFiles::variantOf().
    Index(const Snapshot &files, const Pack &pack, QString variant = {});

    /// The file need not exist.
    Position positionOf(const QString &file) const;
    const FileKind *kindOf(const QString &file) const { return locate(file).kind; }
    /// Those that the game reads, the libraries' included. Those that win come last.
    QStringList filesOf(const FileKind &kind) const;
    /// All that the pack itself has, whether or not others override them.
    QStringList ownFilesOf(const FileKind &kind) const;
    /// The file at a path from the kind's root, in the layer that wins; empty when none has it.
    QString find(const FileKind &kind, const QString &relative) const;
    /// Where that file is in the pack itself, or else where it belongs there; empty if it has no such half.
    QString placeFor(const FileKind &kind, const QString &relative) const;

    const Definitions &definitions(const QString &registry) const;
    /// The file whose definition the game uses; empty when there is none. `id` is as Mention::id.
    QString fileOf(const QString &registry, const QString &id) const;
    /// As their definitions spell them, sorted.
    QStringList ids(const QString &registry) const;

    /// The id that a file has by its path, if any. The file need not exist.
    Mentions pathIdOf(const QString &file) const;
    /// That id, and then those that it defines inside.
    Mentions definitionsIn(const QString &file) const;
    Mentions referencesIn(const QString &file) const;
    /// The references in the pack's own files to what `file` defines, but for those in `except`.
    Mentions referencesTo(const QString &file, const QString &except = {}) const;
    /// `mention` with the id that it has when it stands in `file`.
    Mention resolved(Mention mention, const QString &file) const;

private:
    /// The position, without its parts.
    Position locate(const QString &file) const;
    const QStringList &placesOf(const FileKind &kind) const;
    QStringList filesIn(const FileKind &kind, const QString &root) const;
    QString keyFor(const char *what, const FileKind &kind) const;

    const Snapshot &m_files;
    const Pack &m_pack;
    const GameFiles &m_game;
    QString m_variant;
    QString m_key;
    mutable QHash<QString, std::shared_ptr<const Definitions>> m_definitions;
    mutable QHash<const FileKind *, std::shared_ptr<const QStringList>> m_places;
};

} // namespace bestiary
