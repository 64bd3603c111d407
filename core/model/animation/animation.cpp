#include "core/model/animation/animation.h"

#include "core/base/ascii.h"
#include "core/model/animation/idle.h"
#include "core/model/transform.h"

#include <QRegularExpression>

#include <cmath>

namespace bestiary {
namespace {

QVector3D evaluate(const Keyframe::Value &value, const molang::Context &context) {
    constexpr double largest = 1e6;
    QVector3D result;
    for (int axis = 0; axis < 3; ++axis)
        result[axis] = float(std::clamp(value[size_t(axis)].evaluate(context).number(), -largest, largest));
    return result;
}

} // namespace

QStringList Animation::boneNames() const {
    QStringList names;
    for (const Track &track : tracks)
        names << track.bone;
    for (const NodeTrack &track : nodeTracks)
        names << track.bone;
    return names;
}

std::optional<double> Animation::localTime(double time) const {
    time = std::isfinite(time) ? std::max(time, 0.0) : 0;
    if (length <= 0 || (time <= length && ending != Ending::Loop))
        return time;
    if (ending == Ending::Stop)
        return std::nullopt;
    return ending == Ending::Loop ? std::fmod(time, length) : length;
}

QVector3D Animation::sample(const Channel &channel, double localTime, const molang::Context &context) const {
    const auto arriving = [&](size_t key) { return evaluate(channel[key].pre, context); };
    const auto leaving = [&](size_t key) {
        return channel[key].post ? evaluate(*channel[key].post, context) : arriving(key);
    };
    // Times are read in single precision, so "exactly on a key" needs some slack.
    constexpr double slack = 1e-6;
    const auto next =
        size_t(std::ranges::lower_bound(channel, localTime - slack, {}, &Keyframe::time) - channel.begin());
    if (next == channel.size())
        return leaving(next - 1);
    if (next == 0 || channel[next].time <= localTime + slack)
        return arriving(next);

    const size_t last = next - 1;
    const QVector3D from = leaving(last);
    if (channel[last].curve == Keyframe::Curve::Step)
        return from;
    const QVector3D to = arriving(next);
    const auto fraction = float((localTime - channel[last].time) / (channel[next].time - channel[last].time));
    if (channel[last].curve != Keyframe::Curve::CatmullRom &&
        channel[next].curve != Keyframe::Curve::CatmullRom)
        return from + fraction * (to - from);

    // The curve takes its slope from the keys on either side, but never from across a jump.
    const auto jumps = [&](size_t key) { return channel[key].post && arriving(key) != leaving(key); };
    const bool wraps = curvesWrap && ending == Ending::Loop && channel.size() >= 3;
    QVector3D before = from;
    if (!jumps(last) && (last > 0 || wraps))
        before = leaving(last > 0 ? last - 1 : channel.size() - 2);
    QVector3D after = to;
    if (!jumps(next) && (next + 1 < channel.size() || wraps))
        after = arriving(next + 1 < channel.size() ? next + 1 : 1);
    return catmullRom(before, from, to, after, fraction);
}

int idleRank(const QString &name) {
    if (!containsInAnyCase(name, "idle"))
        return 0;
    static const QRegularExpression standing("^(ground_|land_|stand_)?idle(_ground|_land)?$");
    static const QRegularExpression passing("sleep|sit|lay|lie|battle|shoulder|ride|quirk|_to_");
    const QString last = name.section(u'.', -1).toLower();
    if (standing.match(last).hasMatch())
        return 2;
    return last.contains("idle") && !passing.match(last).hasMatch() ? 1 : 0;
}

Moment idleMoment(const QList<Clip> &clips) {
    Moment best;
    int bestRank = 0;
    for (const Clip &clip : clips) {
        if (const int rank = idleRank(clip.name); rank > bestRank) {
            bestRank = rank;
            best.animation = clip.animation;
        }
    }
    return best;
}

} // namespace bestiary
