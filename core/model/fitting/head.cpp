#include "core/model/fitting/head.h"

#include "core/base/ascii.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace bestiary {
namespace {

constexpr float eyeLevel = 0.6F;     // Of the head's height, where the model does not show its eyes.
constexpr double ownShare = 0.2;     // A bone with less, against the largest below it, only groups the head.
constexpr double detailShare = 0.04; // A part with less, against the largest, is a horn, an ear or a tooth.
constexpr double endShare = 0.12;    // Of the whole volume: the end that is taken for an unnamed head.

/// "mixamorig:HeadTop_2" gives "mixamorig", "head" and "top".
QStringList wordsOf(const QString &name) {
    static const QRegularExpression gap("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    QStringList words = name.split(gap, Qt::SkipEmptyParts);
    for (QString &word : words)
        word = word.toLower();
    return words;
}

bool namesEye(const QString &name) {
    if (!containsInAnyCase(name, "eye"))
        return false;
    const QStringList words = wordsOf(name);
    return words.contains("eye") || words.contains("eyes");
}

/// Higher for a name that is more surely the head itself; 0 for any other part.
int headRank(const QString &name) {
    if (!containsInAnyCase(name, "head") && !containsInAnyCase(name, "skull"))
        return 0;
    const QStringList words = wordsOf(name);
    if (!words.contains("head") && !words.contains("skull"))
        return 0;
    return words.size() == 1 ? 2 : 1;
}

class HeadFinder {
public:
    HeadFinder(const Model &model, const Pose &pose, const std::vector<Lump> &lumps)
        : m_model(model), m_pose(pose), m_lumps(lumps), m_volumes(pose.size()), m_bulkiest(pose.size()) {
        for (const Lump &lump : lumps)
            m_volumes[size_t(lump.bone)] += lump.volume;
        std::iota(m_bulkiest.begin(), m_bulkiest.end(), 0);
        for (int bone = int(pose.size()) - 1; bone >= 0; --bone) {
            if (const int parent = model.bones[bone].parent;
                parent >= 0 && bulkUnder(bone) > bulkUnder(parent))
                m_bulkiest[size_t(parent)] = m_bulkiest[size_t(bone)];
        }
    }

    Head find(const QString &chosen) const {
        std::optional<Head> head;
        if (!chosen.isEmpty())
            head = bestNamed(
                [&](const QString &name) { return int(name.compare(chosen, Qt::CaseInsensitive) == 0); });
        if (!head)
            head = bestNamed(headRank);
        const std::vector<Marker> eyes = markers(namesEye);
        if (!head)
            head = around(eyes);
        if (!head)
            head = around(markers([](const QString &name) { return headRank(name) == 2; }));
        if (!head)
            head = byShape();

        head->eyeHeight = std::lerp(head->box.min.y(), head->box.max.y(), eyeLevel);
        const auto eye = std::ranges::find_if(eyes, [&](const Marker &marker) {
            return marker.position.y() > head->box.min.y() && marker.position.y() < head->box.max.y() &&
                   (marker.position - head->box.center()).length() < head->box.size().length();
        });
        if (eye != eyes.end())
            head->eyeHeight = eye->position.y();
        return *head;
    }

private:
    struct Marker {
        int bone;
        QVector3D position;
    };

    double bulkUnder(int bone) const { return m_volumes[size_t(m_bulkiest[size_t(bone)])]; }

    /// The bulk of `bone`, or of the bone below it that holds its bulk.
    Head headAt(int bone) const {
        const int holder =
            m_volumes[size_t(bone)] >= ownShare * bulkUnder(bone) ? bone : m_bulkiest[size_t(bone)];
        double largest = 0;
        for (const Lump &lump : m_lumps)
            largest = std::max(largest, lump.bone == holder ? lump.volume : 0);
        Head head{.bone = m_model.bones[bone].name, .isCertain = true};
        for (const Lump &lump : m_lumps) {
            if (lump.bone == holder && lump.volume >= detailShare * largest)
                head.box.include(lump.bounds);
        }
        return head;
    }

    std::optional<Head> bestNamed(const std::function<int(const QString &)> &rankOf) const {
        std::pair<int, double> best;
        int found = -1;
        for (int bone = 0; bone < m_model.bones.size(); ++bone) {
            const std::pair score(rankOf(m_model.bones[bone].name), bulkUnder(bone));
            if (score.first > 0 && score.second > 0 && score > best) {
                best = score;
                found = bone;
            }
        }
        return found < 0 ? std::nullopt : std::optional(headAt(found));
    }

    /// The locators, and then the middles of the bones, whose names are `wanted`.
    std::vector<Marker> markers(const std::function<bool(const QString &)> &wanted) const {
        std::vector<Marker> found;
        for (const Locator &locator : m_model.locators) {
            if (wanted(locator.name))
                found.push_back({locator.bone, m_pose[size_t(locator.bone)].map(locator.position)});
        }
        for (int bone = 0; bone < m_model.bones.size(); ++bone) {
            if (m_model.bones[bone].corners.empty() || !wanted(m_model.bones[bone].name))
                continue;
            Box box;
            for (const QVector3D &corner : m_model.bones[bone].corners)
                box.include(m_pose[size_t(bone)].map(corner));
            found.push_back({bone, box.center()});
        }
        return found;
    }

    /// The part that carries the first marker: its nearest ancestor that is more than an eyeball.
    std::optional<Head> around(const std::vector<Marker> &found) const {
        if (found.empty())
            return std::nullopt;
        const double substantial = detailShare * std::ranges::max(m_volumes);
        for (int bone = found.front().bone; bone >= 0; bone = m_model.bones[bone].parent) {
            if (bulkUnder(bone) >= substantial)
                return headAt(bone);
        }
        return std::nullopt;
    }

    /// The top end of a creature that stands upright, and the front end of any other.
    Head byShape() const {
        const Spread up(m_lumps, 1);
        const Spread along(m_lumps, 2);
        const auto extent = [](const Spread &spread) {
            return spread.quantile(1 - endShare) - spread.quantile(endShare);
        };
        const bool upright = extent(up) > extent(along);
        const float neck = upright ? up.quantile(1 - endShare) : along.quantile(endShare);
        Head head;
        std::vector<double> volumes(m_volumes.size());
        for (const Lump &lump : m_lumps) {
            Box part = lump.core;
            if (upright)
                part.min.setY(std::max(part.min.y(), neck));
            else
                part.max.setZ(std::min(part.max.z(), neck));
            if (part.size().y() >= 0 && part.size().z() >= 0) {
                head.box.include(part);
                volumes[size_t(lump.bone)] += double(part.size().x()) * part.size().y() * part.size().z();
            }
        }
        if (head.box.isEmpty())
            head.box = m_lumps.front().bounds;
        head.bone = m_model.bones[std::ranges::max_element(volumes) - volumes.begin()].name;
        return head;
    }

    const Model &m_model;
    const Pose &m_pose;
    const std::vector<Lump> &m_lumps;
    std::vector<double> m_volumes; ///< Of each bone's own shapes.
    std::vector<int> m_bulkiest;   ///< For each bone: itself or the descendant with the most volume.
};

} // namespace

Head findHead(const Model &model, const Pose &pose, const std::vector<Lump> &lumps, const QString &chosen) {
    return HeadFinder(model, pose, lumps).find(chosen);
}

} // namespace bestiary
