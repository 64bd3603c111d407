#include "core/games/links/index.h"

#include "core/games/game.h"
#include "core/games/links/link.h"

#include <QStringBuilder>

#include <algorithm>

namespace bestiary {

Index::Index(const Snapshot &files, const Pack &pack, QString variant)
    : m_files(files),
      m_pack(pack),
      m_game(pack.game->files()),
      m_variant(std::move(variant)),
      m_key(pack.key()) {}

QString Index::keyFor(const char *what, const FileKind &kind) const {
    return m_key % QLatin1String(what) % QChar(u'A' + int(m_game.kinds().indexOf(&kind)));
}

/// Every folder that the kind's patterns can start from. One may lie inside another, so the longest is first.
const QStringList &Index::placesOf(const FileKind &kind) const {
    auto &places = m_places[&kind];
    if (!places) {
        places =
            m_files.remembered<QStringList>(keyFor("places", kind) + m_variant, [&](const Snapshot &files) {
                QStringList all =
                    m_game.rootsOf(files, m_pack, kind) + m_game.layersOf(files, m_pack, kind, m_variant);
                all.removeDuplicates();
                std::ranges::stable_sort(all, std::greater(), &QString::size);
                return all;
            });
    }
    return *places;
}

Index::Position Index::positionOf(const QString &file) const {
    Position position = locate(file);
    if (position.pattern)
        position.parts = position.pattern->match(file, position.root).value_or(PathPattern::Parts());
    return position;
}

Index::Position Index::locate(const QString &file) const {
    const quint64 signature = PathPattern::signatureOf(file);
    for (const FileKind *kind : m_game.kinds()) {
        if (m_pack.isLoose && kind->isCreature && m_pack.roots.contains(file))
            return {kind};
        for (const PathPattern &pattern : kind->where) {
            if (m_pack.isLoose || !pattern.mayMatch(signature))
                continue;
            for (const QString &root : placesOf(*kind)) {
                if (pattern.matches(file, root))
                    return {kind, &pattern, root};
            }
        }
    }
    return {};
}

/// Those of one layer. A path that an earlier kind takes is left out.
QStringList Index::filesIn(const FileKind &kind, const QString &root) const {
    QStringList found;
    for (const PathPattern &pattern : kind.where)
        found += pattern.filesUnder(m_files, root);
    if (!std::ranges::is_sorted(found))
        found.sort();
    found.erase(std::unique(found.begin(), found.end()), found.end());
    found.removeIf([&](const QString &file) { return kindOf(file) != &kind; });
    // One at a path that the kind spells out is the older form, and gives way to the rest.
    for (const PathPattern &pattern : kind.where) {
        const qsizetype fixed = found.indexOf(root + u'/' + pattern.filled({}));
        if (fixed > 0)
            found.move(fixed, 0);
    }
    return found;
}

QStringList Index::filesOf(const FileKind &kind) const {
    if (m_pack.isLoose)
        return {};
    return *m_files.remembered<QStringList>(keyFor("read", kind) + m_variant, [&](const Snapshot &files) {
        const Index index(files, m_pack, m_variant);
        const QStringList layers = m_game.layersOf(files, m_pack, kind, m_variant);
        QMap<QString, QString> byPath;
        QStringList all;
        for (auto layer = layers.crbegin(); layer != layers.crend(); ++layer) {
            for (const QString &file : index.filesIn(kind, *layer)) {
                // An alternative of the pack replaces the pack's own files by path, whatever their kind.
                const QString path = pathWithin(file, *layer);
                if (!kind.overridesByPath && m_pack.holds(byPath.value(path)) &&
                    !m_game.variantOf(m_pack, file).isEmpty())
                    all.removeOne(byPath[path]);
                byPath.insert(path, file);
                all << file;
            }
        }
        if (kind.overridesByPath) {
            const QSet<QString> inForce(byPath.cbegin(), byPath.cend());
            all.removeIf([&](const QString &file) { return !inForce.contains(file); });
        }
        if (kind.lastPathWins) {
            QMap<QStringList, QString> sorted;
            for (const QString &file : std::as_const(all)) {
                const PathPattern::Parts parts = index.positionOf(file).parts;
                sorted.insert({file.mid(file.lastIndexOf(parts.path)), parts.space, file}, file);
            }
            all = sorted.values();
        }
        return all;
    });
}

QStringList Index::ownFilesOf(const FileKind &kind) const {
    if (m_pack.isLoose)
        return {};
    return *m_files.remembered<QStringList>(keyFor("own", kind), [&](const Snapshot &files) {
        const Index index(files, m_pack);
        QStringList all;
        for (const QString &root : m_game.rootsOf(files, m_pack, kind))
            all += index.filesIn(kind, root);
        return all;
    });
}

QString Index::find(const FileKind &kind, const QString &relative) const {
    for (const QString &layer :
         m_pack.isLoose ? QStringList() : m_game.layersOf(m_files, m_pack, kind, m_variant)) {
        if (QString file = layer + u'/' + relative; m_files.exists(file))
            return file;
    }
    return {};
}

QString Index::placeFor(const FileKind &kind, const QString &relative) const {
    if (QString existing = find(kind, relative); m_pack.holds(existing))
        return existing;
    const QString home = m_pack.isLoose ? QString() : m_game.rootsOf(m_files, m_pack, kind).value(0);
    return home.isEmpty() ? home : home + u'/' + relative;
}

Mention Index::resolved(Mention mention, const QString &file) const {
    mention.file = file;
    m_game.resolve(mention);
    return mention;
}

Mentions Index::pathIdOf(const QString &file) const {
    const Position position = positionOf(file);
    if (!position.pattern || position.kind->pathRegistry.isEmpty())
        return {};
    return {resolved({position.kind->pathRegistry, position.kind->idOf(position.parts)}, file)};
}

Mentions Index::definitionsIn(const QString &file) const {
    const FileKind *kind = kindOf(file);
    Mentions found = pathIdOf(file);
    if (!kind || kind->defines.isEmpty())
        return found;
    return found + *m_files.remembered<Mentions>(keyFor("defines", *kind) + file, [&](const Snapshot &files) {
        Mentions inside = kind->findDefinitions
                              ? kind->findDefinitions(files, file)
                              : definitionsBySchema(kind->root(), kind->document(files, file)->root);
        for (Mention &definition : inside)
            definition = resolved(definition, file);
        return inside;
    });
}

Mentions Index::referencesIn(const QString &file) const {
    const FileKind *kind = kindOf(file);
    if (!kind || (!kind->schema && !kind->findReferences))
        return {};
    return *m_files.remembered<Mentions>(keyFor("refers", *kind) + file, [&](const Snapshot &files) {
        Mentions found = kind->findReferences ? kind->findReferences(files, file) : Mentions();
        if (kind->schema)
            found += referencesBySchema(kind->root(), kind->document(files, file)->root);
        for (Mention &reference : found)
            reference = resolved(reference, file);
        return found;
    });
}

const Index::Definitions &Index::definitions(const QString &registry) const {
    auto &known = m_definitions[registry];
    if (known)
        return *known;
    known = m_files.remembered<Definitions>(m_key + m_variant + u'\n' + registry, [&](const Snapshot &files) {
        const Index index(files, m_pack, m_variant);
        Definitions all;
        for (const FileKind *kind : m_game.kinds()) {
            const bool isInside = kind->defines.contains(registry);
            for (const QString &file :
                 isInside || kind->pathRegistry == registry ? index.filesOf(*kind) : QStringList()) {
                const Mentions inFile = isInside ? index.definitionsIn(file) : index.pathIdOf(file);
                for (const Mention &definition : inFile) {
                    if (definition.registry == registry)
                        all[definition.id] << definition;
                }
            }
        }
        return all;
    });
    return *known;
}

QString Index::fileOf(const QString &registry, const QString &id) const {
    const Definitions &all = definitions(registry);
    const auto found = all.constFind(id);
    return found == all.cend() ? QString() : found->last().file;
}

QStringList Index::ids(const QString &registry) const {
    QStringList all;
    for (const Mentions &definitions : definitions(registry))
        all << definitions.last().text;
    all.sort();
    return all;
}

Mentions Index::referencesTo(const QString &file, const QString &except) const {
    const Mentions defined = definitionsIn(file);
    Mentions found;
    for (const FileKind *kind : m_game.kinds()) {
        const bool canRefer = !defined.isEmpty() && (kind->schema || kind->findReferences);
        for (const QString &other : canRefer ? ownFilesOf(*kind) : QStringList()) {
            for (const Mention &reference :
                 other == file || other == except ? Mentions() : referencesIn(other)) {
                if (std::ranges::any_of(defined, [&](const Mention &definition) {
                        return definition.id == reference.id && definition.registry == reference.registry;
                    }))
                    found << reference;
            }
        }
    }
    return found;
}

} // namespace bestiary
