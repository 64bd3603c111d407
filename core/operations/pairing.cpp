#include "core/operations/pairing.h"

#include "core/operations/settings.h"

namespace bestiary {
namespace {

qsizetype sharedLength(const QString &a, const QString &b) {
    return std::ranges::mismatch(a, b).in1 - a.begin();
}

/// The one candidate whose name is most like `root`'s; empty when there is none, or a tie.
QString closestName(const QString &root, const QStringList &candidates) {
    const auto likeness = [&](const QString &other) {
        return sharedLength(fileNameOf(root).toLower(), fileNameOf(other).toLower());
    };
    const auto best = std::ranges::max_element(candidates, {}, likeness);
    return best != candidates.end() && std::ranges::count(candidates, likeness(*best), likeness) == 1
               ? *best
               : QString();
}

class Matchmaker {
public:
    Matchmaker(QList<FoundPart> parts, Snapshot &files, const Progress *progress)
        : m_parts(std::move(parts)), m_files(files), m_progress(progress) {}

    QList<Pack> run() {
        while (!m_parts.isEmpty()) {
            const auto [game, part] = m_parts.takeFirst();
            Pack pack{game, {part.root}};
            if (const QString partner = findPartner(*game, part); !partner.isEmpty()) {
                m_parts.removeIf([&](const FoundPart &other) { return other.part.root == partner; });
                const bool comesFirst =
                    part.hasGameplay || !game->layout().describe(m_files, partner).hasGameplay;
                pack.roots.insert(comesFirst ? 1 : 0, partner);
            }
            m_packs << pack;
        }
        return m_packs;
    }

private:
    QString findPartner(const Game &game, const PackPart &part) {
        const auto isTaken = [&](const QString &root) {
            return root == part.root ||
                   std::ranges::any_of(m_packs, [&](const Pack &pack) { return pack.roots.contains(root); });
        };
        if (const auto remembered = settings::partnerOf(part.root)) {
            if (remembered->isEmpty())
                return {};
            if (!isTaken(*remembered) && mount(m_files, *remembered, m_progress))
                return *remembered;
        }
        if (!part.isHalf())
            return {};
        const auto complements = [&](const PackPart &other) {
            return other.isHalf() && other.hasGameplay != part.hasGameplay &&
                   other.names.intersects(part.names) && !settings::partnerOf(other.root);
        };
        QStringList candidates;
        for (const FoundPart &other : std::as_const(m_parts)) {
            if (other.game == &game && complements(other.part))
                candidates << other.part.root;
        }
        for (const QString &root :
             candidates.isEmpty() ? game.layout().likelyPartners(part) : QStringList()) {
            const auto source = Source::open(root, m_progress);
            if (source && !isTaken(root) &&
                complements(game.layout().describe(Snapshot().with(*source), root)))
                candidates << root;
        }
        QString partner = closestName(part.root, candidates);
        return !partner.isEmpty() && mount(m_files, partner, m_progress) ? partner : QString();
    }

    QList<FoundPart> m_parts; ///< Those that are in no pack yet.
    Snapshot &m_files;
    const Progress *m_progress;
    QList<Pack> m_packs;
};

} // namespace

QList<Pack> paired(QList<FoundPart> parts, Snapshot &files, const Progress *progress) {
    return Matchmaker(std::move(parts), files, progress).run();
}

bool isMounted(const Snapshot &files, const QString &root) {
    return std::ranges::count(files.sources(), root, &Source::root) > 0;
}

Result<> mount(Snapshot &files, const QString &root, const Progress *progress) {
    if (isMounted(files, root))
        return {};
    const auto source = Source::open(root, progress);
    if (!source)
        return source.failure();
    files = files.with(*source);
    return {};
}

} // namespace bestiary
