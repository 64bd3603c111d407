#include "core/games/cobblemon/client/clip_facts.h"

#include "core/games/cobblemon/client/pose_call.h"
#include "core/games/cobblemon/internal.h"
#include "core/json/skim.h"

#include <algorithm>
#include <cmath>

namespace bestiary::cobblemon {
namespace {

bool is(QByteArrayView spelt, std::string_view word) {
    return std::string_view(spelt.data(), size_t(spelt.size())) == word;
}

double numberOf(QByteArrayView spelt) {
    const auto *end = std::find_if(spelt.begin(), spelt.end(),
                                   [](char one) { return one == ',' || one == '}' || uchar(one) <= ' '; });
    const double number = QByteArrayView(spelt.begin(), end).toDouble();
    return std::isfinite(number) ? std::max(0.0, number) : 0;
}

class Gatherer {
public:
    explicit Gatherer(const QByteArray &bytes) : m_bytes(bytes) {}

    void take(const json::Glimpse &glimpse) {
        const auto &keys = glimpse.keys;
        if (!is(keys[0], "animations"))
            return;
        m_facts.isKnown = true;
        if (keys.size() == 2)
            m_facts.clips << ClipFacts{json::unescaped(keys[1])};
        if (keys.size() < 3 || m_facts.clips.isEmpty())
            return;
        ClipFacts &clip = m_facts.clips.last();
        const QByteArrayView value = glimpse.string.isEmpty() ? glimpse.rest : glimpse.string;
        if (keys.size() > 3 && is(keys[2], "bones"))
            takeMotion(glimpse, clip);
        else if (keys.size() == 3 && is(keys[2], "loop"))
            takeLoop(value, clip);
        else if (keys.size() == 3 && is(keys[2], "animation_length"))
            clip.length = numberOf(value);
        else if (keys.size() == 5 && is(keys[2], "sound_effects") && is(keys[4], "effect"))
            takeSound(glimpse.string, clip);
    }

    const AnimationFacts &facts() const { return m_facts; }

private:
    static void takeLoop(QByteArrayView value, ClipFacts &clip) {
        clip.saysLoop = value.startsWith(QByteArrayView("true"));
        clip.saysHold = value.startsWith(QByteArrayView("hold"));
    }

    void takeMotion(const json::Glimpse &glimpse, ClipFacts &clip) {
        const auto &keys = glimpse.keys;
        if (keys.size() == 4) {
            clip.bones << json::unescaped(keys[3]);
            return;
        }
        const bool isScale = is(keys[4], "scale");
        if (!isScale && !is(keys[4], "rotation") && !is(keys[4], "position"))
            return;
        const bool isLone = !glimpse.rest.startsWith('[') && !glimpse.rest.startsWith('{');
        m_facts.hasLoneValues |= isLone && (keys.size() == 6 || !isScale);
        if (keys.size() == 6 && clip.length <= 0) // It matters only without a length, which comes first.
            clip.lastKey = std::max(clip.lastKey, numberOf(keys[5]));
    }

    void takeSound(QByteArrayView event, ClipFacts &clip) const {
        if (event.isEmpty())
            return;
        const qsizetype begin = event.data() - m_bytes.constData();
        clip.sounds << Mention{"sound", json::unescaped(event), {begin - 1, begin + event.size() + 1}, modId};
    }

    const QByteArray &m_bytes;
    AnimationFacts m_facts;
};

} // namespace

QList<json::Edit> ClipFacts::lasting() const {
    if (length > 0 && saysHold) // Without a length, it stays at its last keys.
        return {json::Remove{at() / "animation_length"}};
    QList<json::Edit> edits;
    if (!saysLoop && !saysHold && (length > 0 || lastKey > 0))
        edits << json::Set{at() / "loop", "true"};
    if (length <= 0 && lastKey > 0 && !saysHold)
        edits << json::Set{at() / "animation_length", formatNumber(lastKey).toLatin1()};
    return edits;
}

QList<json::Edit> ClipFacts::ending() const {
    QList<json::Edit> edits;
    if (saysLoop)
        edits << json::Remove{at() / "loop"};
    if (length <= 0)
        edits << json::Set{at() / "animation_length", formatNumber(lastKey > 0 ? lastKey : 1).toLatin1()};
    return edits;
}

std::shared_ptr<const AnimationFacts> AnimationFacts::in(const Snapshot &files, const QString &file) {
    return files.remembered<AnimationFacts>(file, [&](const Snapshot &current) {
        constexpr size_t depthOfKeyframes = 6;
        const QByteArray bytes = file.isEmpty() ? QByteArray() : current.read(file).valueOr({});
        Gatherer gatherer(bytes);
        json::skim(bytes, depthOfKeyframes, [&](const json::Glimpse &glimpse) { gatherer.take(glimpse); });
        return gatherer.facts();
    });
}

const ClipFacts *AnimationFacts::find(const QString &id) const {
    const auto found = std::ranges::find(clips.crbegin(), clips.crend(), id, &ClipFacts::id);
    return found == clips.crend() ? nullptr : &*found;
}

QStringList AnimationFacts::namesIn(const QString &group) const {
    const QString prefix = clipId(group, {});
    QStringList names;
    for (const ClipFacts &clip : clips) {
        if (clip.id.startsWith(prefix) && !clip.id.contains(u'\''))
            names << clip.id.mid(prefix.size());
    }
    names.removeDuplicates();
    return names;
}

Mentions soundsPlayedBy(const Snapshot &files, const QString &file) {
    Mentions sounds;
    const auto facts = AnimationFacts::in(files, file);
    for (const ClipFacts &clip : facts->clips)
        sounds += clip.sounds;
    return sounds;
}

} // namespace bestiary::cobblemon
