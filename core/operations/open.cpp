#include "core/operations/open.h"

#include "core/games/registry/registry.h"
#include "core/operations/pairing.h"
#include "core/pack/archive.h"

#include <QDir>

#include <algorithm>

namespace bestiary {
namespace {

Failure cannotList(const QString &folder) {
    return {Text::tr("There is no permission to read %1.").arg(QDir::toNativeSeparators(folder))};
}

Failure nothingIn(const Source &source) {
    const QStringList files = source.isArchive() ? QStringList() : source.files(source.root());
    const QString shown = QDir::toNativeSeparators(source.root());
    if (!source.unreadableFolders().isEmpty())
        return cannotList(source.unreadableFolders().first());
    if (const auto archive = std::ranges::find_if(files, Archive::isArchiveName); archive != files.end()) {
        return {Text::tr("%1 holds no unpacked creatures. Archives in a folder, such as %2, are read only "
                         "when you name or open them themselves.")
                    .arg(shown)
                    .arg(pathWithin(*archive, source.root()))};
    }
    const QStringList &links = source.skippedLinks();
    if (const auto link =
            std::ranges::find_if(links, [](const QString &one) { return QFileInfo(one).isDir(); });
        link != links.end()) {
        return {Text::tr("%1 holds no creatures of its own. Links to folders, such as %2, are not followed.")
                    .arg(shown)
                    .arg(pathWithin(*link, source.root()))};
    }
    return {Text::tr("%1 holds no creatures of a supported game.").arg(shown)};
}

class Opener {
public:
    explicit Opener(const OpenOptions &options)
        : m_options(options), m_games(options.game ? QList{options.game} : allGames()) {}

    Result<> add(const QString &path) {
        m_opened.paths << path;
        return QFileInfo(path).isFile() && !Archive::isArchiveName(path) ? addFile(path) : addTree(path);
    }

    /// Call after add(): a pack that is open for editing is not also a library.
    Result<> addLibrary(const QString &path) {
        auto source = Source::open(path, m_options.progress);
        if (!source)
            return source.failure();
        if (source->contains(path))
            return Failure{Text::tr("%1 cannot be a library: it is neither a folder nor an archive.")
                               .arg(fileNameOf(path))};
        source->lock();
        const Snapshot tree = Snapshot().with(*source);
        QList<Pack> found;
        for (const Game *game : m_games) {
            for (const QString &root : game->layout().rootsUnder(tree, path))
                found << Pack{.game = game, .roots = {root}, .isLibrary = true};
        }
        // One without creatures, such as a mod that only adds items, may serve any game.
        for (const Game *game : found.isEmpty() ? m_games : QList<const Game *>())
            found << Pack{.game = game, .roots = {path}, .isLibrary = true};
        found.removeIf([&](const Pack &library) { return isMounted(m_opened.files, library.roots.first()); });
        for (const Pack &library : std::as_const(found))
            m_opened.files = m_opened.files.with(source->narrowed(library.roots.first()));
        m_opened.libraries += found;
        return {};
    }

    Result<Opened> finish() {
        m_opened.packs = paired(m_parts, m_opened.files, m_options.progress) + m_loose;
        // Half a pack would pass for the whole if the folder beside it, which cannot be read, is the rest.
        for (const FoundPart &found : std::as_const(m_parts)) {
            const bool isAlone =
                std::ranges::count(m_opened.packs, QStringList{found.part.root}, &Pack::roots) > 0;
            for (const QString &folder : found.part.isHalf() && isAlone ? m_unreadable : QStringList()) {
                if (folderOf(folder) == folderOf(found.part.root))
                    return cannotList(folder);
            }
        }
        lendLibraries(m_opened.packs, m_opened.libraries);
        return m_opened;
    }

private:
    void addPart(const Game &game, const QString &root) {
        if (std::ranges::none_of(m_parts, [&](const FoundPart &found) { return found.part.root == root; }))
            m_parts << FoundPart{&game, game.layout().describe(m_opened.files, root)};
    }

    /// Opens the pack that `path` lies in, and says whether there is one.
    Result<std::optional<Pack>> addEnclosingPack(const QString &path) {
        // Games may share a kind of pack, so one that finds its own files there goes before the rest.
        std::optional<Pack> best;
        for (const Game *game : m_games) {
            const QString root = game->layout().rootAbove(path);
            if (root.isEmpty())
                continue;
            const auto source = isMounted(m_opened.files, root) ? *m_opened.files.sourceOf(root)
                                                                : Source::open(root, m_options.progress);
            if (!source)
                return source.failure();
            const bool isOwn = game->layout().rootsUnder(Snapshot().with(*source), root).contains(root);
            if (isOwn || (!best && (m_options.game ||
                                    game->layout().couldHoldCreatures(Snapshot().with(*source), root)))) {
                best = Pack{game, {root}};
                m_opened.files = m_opened.files.with(*source);
            }
            if (isOwn)
                break;
        }
        if (best)
            addPart(*best->game, best->roots.first());
        return best;
    }

    const Game *recognise(const json::Document &document) const {
        const auto found = std::ranges::find_if(
            m_games, [&](const Game *game) { return game->layout().recognises(document); });
        return found == m_games.end() ? nullptr : *found;
    }

    Result<> addLoose(const Game &game, const QString &file) {
        if (const Pack pack{&game, {file}, true}; !m_loose.contains(pack))
            m_loose << pack;
        return mount(m_opened.files, file, m_options.progress);
    }

    Result<> addFile(const QString &file) {
        const auto pack = addEnclosingPack(file);
        if (!pack)
            return pack.failure();
        if (*pack && creatureIn(m_opened.files, {**pack}, file))
            return {};
        const auto bytes = readFile(file);
        if (!bytes)
            return bytes.failure();
        const auto document = json::Document::parse(*bytes);
        if (const Game *game = recognise(document))
            return addLoose(*game, file);
        if (*pack)
            return {};
        // JSON too broken to tell is still opened, so that the author learns what is wrong with it.
        if (m_options.game || (document.error && file.endsWith(".json", Qt::CaseInsensitive)))
            return addLoose(*m_games.first(), file);
        return Failure{Text::tr("%1 is not a creature file of a supported game.").arg(fileNameOf(file))};
    }

    /// Opens the packs whose creatures are all where the game does not look, so that the author is told.
    bool addPacksOfStrays(const Source &source) {
        const Snapshot tree = Snapshot().with(source);
        const auto rootFor = [&](const Game *game, const QString &file) {
            QString folder = folderOf(file);
            while (folder != source.root() && !game->layout().couldHoldCreatures(tree, folder))
                folder = folderOf(folder);
            return game->layout().couldHoldCreatures(tree, folder) ? folder : QString();
        };
        bool found = false;
        for (const QString &file : tree.files(source.root())) {
            if (!file.endsWith(".json", Qt::CaseInsensitive) ||
                std::ranges::all_of(m_games, [&](const Game *game) { return rootFor(game, file).isEmpty(); }))
                continue;
            const Game *game = recognise(json::Document::parse(tree.read(file).valueOr({})));
            const QString root = game ? rootFor(game, file) : QString();
            if (root.isEmpty())
                continue;
            if (!isMounted(m_opened.files, root)) {
                m_opened.files = m_opened.files.with(source.narrowed(root));
                addPart(*game, root);
            }
            if (!source.isArchive())
                std::ignore = addLoose(*game, file); // The pack is open either way.
            found = true;
        }
        return found;
    }

    Result<> addTree(const QString &path) {
        const auto source = Source::open(path, m_options.progress);
        if (!source)
            return source.failure();
        m_unreadable += source->unreadableFolders();
        const Snapshot tree = Snapshot().with(*source);
        bool found = false;
        for (const Game *game : m_games) {
            for (const QString &root : game->layout().rootsUnder(tree, path)) {
                m_opened.files = m_opened.files.with(root == path ? *source : source->narrowed(root));
                addPart(*game, root);
                found = true;
            }
        }
        found = found || addPacksOfStrays(*source);
        for (const Game *game : m_games) {
            if (!found && m_options.acceptsEmptyPack && game->layout().couldHoldCreatures(tree, path)) {
                m_opened.files = m_opened.files.with(*source);
                addPart(*game, path);
                found = true;
            }
        }
        if (found)
            return {};
        if (const auto pack = addEnclosingPack(path); !pack || *pack)
            return pack ? Result<>() : pack.failure();
        for (const QString &file : source->isArchive() ? QStringList() : tree.files(path)) {
            const bool isJson = file.endsWith(".json", Qt::CaseInsensitive);
            if (const Game *game =
                    isJson ? recognise(json::Document::parse(tree.read(file).valueOr({}))) : nullptr)
                found |= bool(addLoose(*game, file));
        }
        return found ? Result<>() : nothingIn(*source);
    }

    const OpenOptions &m_options;
    QList<const Game *> m_games;
    QList<FoundPart> m_parts;
    QList<Pack> m_loose;
    QStringList m_unreadable; ///< Folders under the paths that were asked for.
    Opened m_opened;
};

} // namespace

void lendLibraries(QList<Pack> &packs, const QList<Pack> &libraries) {
    for (Pack &pack : packs) {
        pack.libraries.clear();
        for (const Pack &library : libraries) {
            if (library.game == pack.game && !pack.isLoose && library.roots != pack.roots)
                pack.libraries << library.roots;
        }
    }
}

bool Opened::wasAsked(const QString &path) const {
    return std::ranges::any_of(paths, [&](const QString &asked) { return isWithin(path, asked); });
}

bool Opened::wasAsked(const Pack &pack) const {
    return std::ranges::any_of(pack.roots, [&](const QString &root) { return wasAsked(root); });
}

QList<Creature> Opened::askedCreatures() const {
    QList<Creature> creatures;
    for (const Pack &pack : packs) {
        const bool whole = wasAsked(pack);
        for (const Creature &creature : pack.game->layout().creatures(files, pack)) {
            if (whole || wasAsked(creature.file))
                creatures << creature;
        }
    }
    return creatures;
}

Result<Opened> openPaths(const QStringList &paths, const OpenOptions &options) {
    Opener opener(options);
    for (const QString &path : paths) {
        if (const auto added = opener.add(spellingOnDisk(absolutePath(path))); !added)
            return added.failure();
    }
    for (const QString &path : options.libraries) {
        if (const auto added = opener.addLibrary(spellingOnDisk(absolutePath(path))); !added)
            return added.failure();
    }
    return opener.finish();
}

std::optional<Creature> creatureIn(const Snapshot &files, const QList<Pack> &packs, const QString &file) {
    for (const Pack &pack : packs) {
        if (auto creature = pack.holds(file) && files.exists(file)
                                ? pack.game->layout().creatureIn(files, pack, file)
                                : std::nullopt)
            return creature;
    }
    return std::nullopt;
}

} // namespace bestiary
