#include "core/games/common/client_entity/sound_keys.h"

#include "core/games/common/nodes.h"

#include <algorithm>

namespace bestiary::client {

using json::Node;

double lengthOfClip(const Node &clip) {
    if (clip["animation_length"].number > 0)
        return clip["animation_length"].number;
    double last = 0;
    for (const Node &bone : clip["bones"].children) {
        for (const Node &channel : bone.children) {
            for (const Node &key : channel.children)
                last = std::max(last, key.key.toDouble());
        }
    }
    return last;
}

QString freeSoundKey(const Node &clip, double time) {
    const std::vector<Node> &keys = clip["sound_effects"].children;
    const auto isTaken = [&](const QString &key) {
        return std::ranges::any_of(keys,
                                   [&](const Node &other) { return other.key.toDouble() == key.toDouble(); });
    };
    for (size_t step = 0; step < keys.size() && isTaken(formatNumber(time)); ++step)
        time += 0.01;
    return formatNumber(time);
}

QList<Change> replacingClip(const QString &file, const json::Document &animations, const QString &id,
                            const QByteArray &clip) {
    const Node &old = memberNamed(animations.root["animations"], id);
    const json::Pointer place{"animations", old.key.isEmpty() ? id : old.key};
    QList<Change> changes{{file, json::Set{place, clip}}};
    if (const Node *sounds = old.child("sound_effects");
        sounds && !json::Document::parse(clip).root.child("sound_effects"))
        changes << Change{file, json::Set{place / "sound_effects", animations.source(sounds->span)}};
    return changes;
}

} // namespace bestiary::client
