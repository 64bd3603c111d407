#include "core/games/links/link.h"

#include "core/games/game.h"
#include "core/games/links/index.h"
#include "core/games/links/twins.h"

#include <algorithm>
#include <map>

namespace bestiary {
namespace {

/// Whether a creature's parts can have ids there. Another creature is no part of it.
bool namesParts(const GameFiles &game, const QString &registry) {
    const auto owner =
        std::ranges::find_if(game.kinds(), [&](const FileKind *kind) { return kind->hasIdsIn(registry); });
    return owner != game.kinds().end() && !(*owner)->isCreature && (*owner)->isPartWhenNamed;
}

/// Adds what `file` refers to.
void follow(const GameFiles &game, const Index &index, const QString &file, Links &links) {
    for (const Mention &reference : index.referencesIn(file)) {
        const QString target =
            namesParts(game, reference.registry) ? index.fileOf(reference.registry, reference.id) : QString();
        if (target.isEmpty() || target == file)
            continue;
        auto link = std::ranges::find(links, target, &Link::file);
        if (link == links.end())
            link = links.insert(link, {.kind = index.kindOf(target), .file = target});
        if (!link->isEntry())
            link->references << reference;
    }
}

} // namespace

void GameFiles::resolve(Mention &mention) const {
    mention.id = mention.text;
    if (mention.id.startsWith(u'#')) {
        mention.id.remove(0, 1);
        mention.registry += "_tag";
    }
    if (!mention.defaultNamespace.isEmpty() && !mention.id.contains(u':'))
        mention.id.prepend(mention.defaultNamespace + u':');
}

std::shared_ptr<const Links> linksOf(const Subject &creature) {
    const Creature &which = creature.creature;
    return creature.files.remembered<Links>(which.pack.key() + which.file, [&](const Snapshot &files) {
        if (which.pack.isLoose || which.id.isEmpty())
            return Links();
        const GameFiles &game = creature.game().files();
        const Index index(files, which.pack, game.variantOf(which.pack, which.file));
        Links links = game.links({files, which});
        follow(game, index, which.file, links);
        std::map<const FileKind *, bool> hasSeveralRoots;
        const auto addTwinsOf = [&, subject = Subject(files, which)](const Link &link) {
            if (link.kind && !hasSeveralRoots.contains(link.kind))
                hasSeveralRoots[link.kind] = game.rootsOf(files, which.pack, *link.kind).size() > 1;
            for (const Link &twin : hasSeveralRoots[link.kind] ? linksToTwins(subject, link) : Links()) {
                if (twin.file != which.file && std::ranges::count(links, twin.place(), &Link::place) == 0)
                    links << twin;
            }
        };
        addTwinsOf({.kind = index.kindOf(which.file), .file = which.file});
        for (qsizetype next = 0; next < links.size(); ++next) {
            addTwinsOf(links[next]);
            const QString file = links[next].file;
            if (links[next].isEntry() || !files.exists(file))
                continue;
            // A file in an alternative of the pack sees what that alternative has.
            const QString variant = which.pack.holds(file) ? game.variantOf(which.pack, file) : QString();
            follow(game, variant.isEmpty() ? index : Index(files, which.pack, variant), file, links);
        }
        return links;
    });
}

Links linksWith(const Subject &creature, const QString &token) {
    Links links = *linksOf(creature);
    links.removeIf([&](const Link &link) { return link.token != token; });
    return links;
}

QStringList filesOf(const Subject &creature) {
    QStringList paths{creature.creature.file};
    for (const Link &link : *linksOf(creature)) {
        if (creature.files.exists(link.file) && !paths.contains(link.file))
            paths << link.file;
    }
    return paths;
}

bool isInLibrary(const Snapshot &files, const Pack &pack, const QString &relative) {
    return std::ranges::any_of(pack.libraries,
                               [&](const QString &root) { return files.exists(root + u'/' + relative); });
}

} // namespace bestiary
