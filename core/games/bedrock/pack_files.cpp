#include "core/games/bedrock/pack_files.h"

#include "core/base/paths.h"
#include "core/games/links/free_names.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

const QString choiceId = "subpack";

/// The sub-packs of both halves, the game's default first.
QList<Manifest::Subpack> subpacksOf(const Subject &subject) {
    const PackFiles packFiles(subject.files, subject.creature.pack);
    QList<Manifest::Subpack> all;
    for (const Half half : {Half::Resources, Half::Behavior}) {
        for (const Manifest::Subpack &subpack : Manifest::in(subject.files, packFiles.root(half))->subpacks) {
            if (std::ranges::count(all, subpack.folder, &Manifest::Subpack::folder) == 0)
                all << subpack;
        }
    }
    const QString own = subpackOf(subject.creature.pack, subject.creature.file);
    std::ranges::stable_partition(all, [&](const Manifest::Subpack &one) { return one.folder == own; });
    return all;
}

} // namespace

PackFiles PackFiles::withLibraries(const Snapshot &files, const Pack &pack, const QString &subpack) {
    PackFiles result(files, pack, subpack);
    result.m_withLibraries = true;
    return result;
}

QString PackFiles::root(Half half) const {
    for (const QString &root : m_pack.isLoose ? QStringList() : m_pack.roots) {
        // An add-on that is being made is still known by the folder around its halves.
        if (const QString inner = folderFor(root, half);
            !m_files.exists(Manifest::fileIn(root)) && m_files.exists(Manifest::fileIn(inner)))
            return inner;
        if (Manifest::in(m_files, root)->holds(half))
            return root;
    }
    return {};
}

QStringList PackFiles::folders(Half half) const {
    const QString own = root(half);
    if (own.isEmpty())
        return {};
    QStringList all{own};
    for (const Manifest::Subpack &subpack : Manifest::in(m_files, own)->subpacks)
        all << own + "/subpacks/" + subpack.folder;
    all.removeDuplicates();
    return all;
}

QStringList PackFiles::libraries(Half half) const {
    QStringList roots = m_pack.libraries;
    roots.removeIf([&](const QString &root) { return !Manifest::in(m_files, root)->holds(half); });
    return roots;
}

QStringList PackFiles::layers(Half half) const {
    QStringList found;
    if (const QString own = root(half); !own.isEmpty()) {
        if (const auto manifest = Manifest::in(m_files, own); !manifest->subpacks.isEmpty()) {
            const bool has =
                std::ranges::count(manifest->subpacks, m_subpack, &Manifest::Subpack::folder) > 0;
            found << own + "/subpacks/" + (has ? m_subpack : manifest->subpacks.first().folder);
        }
        found << own;
    }
    return m_withLibraries ? found + libraries(half) : found;
}

QString PackFiles::find(Half half, const QString &relative) const {
    for (const QString &layer : layers(half)) {
        if (QString path = cleanPath(layer + u'/' + relative); isWithin(path, layer) && m_files.exists(path))
            return path;
    }
    return {};
}

QString PackFiles::placeFor(Half half, const QString &relative) const {
    if (QString found = PackFiles(m_files, m_pack, m_subpack).find(half, relative); !found.isEmpty())
        return found;
    const QString own = root(half);
    const QString path = cleanPath(own + u'/' + relative);
    return !own.isEmpty() && isWithin(path, own) ? path : QString();
}

PackFiles filesAround(const Subject &subject) {
    const Creature &creature = subject.creature;
    return PackFiles::withLibraries(subject.files, creature.pack, subpackOf(creature.pack, creature.file));
}

QString freePlace(const Snapshot &files, const QString &path) {
    return freePath(path, [&](const QString &candidate) { return files.exists(candidate); });
}

QString subpackOf(const Pack &pack, const QString &file) {
    const QString relative = pack.relativePath(file);
    return relative.startsWith("subpacks/") ? relative.section(u'/', 1, 1) : QString();
}

std::optional<PreviewChoice> subpackChoice(const Subject &subject) {
    PreviewChoice choice{choiceId, Text::tr("Sub-pack")};
    for (const Manifest::Subpack &subpack : subpacksOf(subject))
        choice.options << PreviewChoice::Option{subpack.folder, Text::verbatim(subpack.name)};
    return choice.options.size() > 1 ? std::optional(choice) : std::nullopt;
}

QString previewedSubpack(const Subject &subject, const Preview &preview) {
    return preview.value(choiceId, subpackOf(subject.creature.pack, subject.creature.file));
}

} // namespace bestiary::bedrock
