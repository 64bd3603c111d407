#include "core/games/common/paths.h"

#include "core/games/game.h"
#include "core/report/suggestion.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace bestiary {
namespace {

using Names = QStringList; // The folders of a path, outermost first.

/// What is left of a name without its case, separators and plural.
QString stemOf(const QString &name) {
    static const QRegularExpression noise("[ _-]|(ies|ie|y|s)$");
    return name.toLower().remove(noise);
}

bool resembles(const QString &name, const QString &wanted) {
    // Short words are too often one letter from another that is meant, as `posers` is from `powers`.
    constexpr qsizetype shortestWithTypo = 7;
    const QString stem = stemOf(name);
    return stem == stemOf(wanted) ||
           (wanted.size() >= shortestWithTypo && std::abs(name.size() - wanted.size()) <= 1 &&
            name.left(2).toLower() == wanted.left(2).toLower() && !nearestSpelling(name, {wanted}).isEmpty());
}

bool liesIn(const Names &path, const Names &folder) {
    return path.size() >= folder.size() && std::equal(folder.begin(), folder.end(), path.begin(),
                                                      [](const QString &wanted, const QString &name) {
                                                          return wanted == "*" || wanted == name;
                                                      });
}

/// `path` as spelt in `folder`, if spelling is all that keeps it out of there.
std::optional<Names> respelt(Names path, const Names &folder) {
    if (path.size() < folder.size())
        return std::nullopt;
    for (qsizetype level = 0; level < folder.size(); ++level) {
        if (folder[level] == "*")
            continue;
        if (!resembles(path[level], folder[level]))
            return std::nullopt;
        path[level] = folder[level];
    }
    return path;
}

/// Where `path` would be in `folder`, if its top is another or it has a level too few or too many.
std::optional<Names> relevelled(const Names &path, const Names &folder) {
    const auto last =
        std::ranges::find_if(path, [&](const QString &name) { return resembles(name, folder.last()); });
    const qsizetype depth = last == path.end() ? path.size() : last - path.begin() + 1;
    if (path.isEmpty() || std::abs(depth - folder.size()) > 1 ||
        (last == path.end() && !(depth < folder.size() && resembles(path.first(), folder.first()))))
        return std::nullopt;
    Names target = folder;
    for (qsizetype level = 0; level < target.size(); ++level) {
        if (target[level] != "*")
            continue;
        if (level >= depth || path.begin() + level == last) // There is no telling which name was left out.
            return std::nullopt;
        target[level] = path[level];
    }
    return target + path.mid(depth);
}

struct Verdict {
    std::optional<Names> target;
    bool onlyForCreatures = false;
};

Verdict verdictOn(const Names &path, const QList<Names> &folders) {
    if (std::ranges::any_of(folders, [&](const Names &folder) { return liesIn(path, folder); }))
        return {};
    for (const Names &folder : folders) {
        if (const auto target = respelt(path, folder))
            return {target};
    }
    return {relevelled(path, folders.first()), true};
}

} // namespace

Diagnostics checkFolders(const Snapshot &files, const Pack &pack, const QString &root,
                         const QStringList &folders) {
    QList<Names> wanted;
    for (const QString &folder : folders)
        wanted << folder.split(u'/');
    Diagnostics all;
    QHash<QString, Verdict> verdicts;
    for (const QString &file : files.files(root)) {
        if (!file.endsWith(".json", Qt::CaseInsensitive))
            continue;
        const QString inside = pathWithin(file, root);
        const QString folder = inside.left(std::max<qsizetype>(0, inside.lastIndexOf(u'/')));
        if (!verdicts.contains(folder))
            verdicts.insert(folder, verdictOn(folder.split(u'/', Qt::SkipEmptyParts), wanted));
        const Verdict &verdict = verdicts[folder];
        if (!verdict.target)
            continue;
        const QString right = verdict.target->join(u'/');
        const QString target = root + u'/' + right + u'/' + fileNameOf(file);
        // A pack for several releases of a game has a file under both the old and the new name of a folder.
        if (files.exists(target) ||
            (verdict.onlyForCreatures && !pack.game->layout().recognises(*files.json(file))))
            continue;
        all << aboutFile(file, Severity::Warning, "misplaced-file",
                         Text::tr("The game does not look in “%1”. This file seems to belong in “%2”.")
                             .arg(folder)
                             .arg(right),
                         {Text::tr("Move it there"), {{file, MoveFile{target}}}});
    }
    return all;
}

} // namespace bestiary
