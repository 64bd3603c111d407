#include "core/games/common/client_entity/clip_rules.h"

#include "core/games/links/kind_checks.h"
#include "core/json/footprint.h"

#include <algorithm>

namespace bestiary::client {
namespace {

using json::Node;
using json::Pointer;

/// Judged from what the reader has compiled already, so that only a clip with a fault is compiled again, to
/// find the place.
bool keyframesAreFine(const Animation &animation, const Grammar &grammar) {
    const auto isFine = [&](const Keyframe::Value &value) {
        return std::ranges::all_of(value,
                                   [&](const molang::Expression &part) { return grammar.accepts(part); });
    };
    const auto keyIsFine = [&](const Keyframe &key) {
        return isFine(key.pre) && (!key.post || isFine(*key.post));
    };
    return animation.warnings.isEmpty() && std::ranges::all_of(animation.tracks, [&](const Track &track) {
               return std::ranges::all_of(track.rotation, keyIsFine) &&
                      std::ranges::all_of(track.position, keyIsFine) &&
                      std::ranges::all_of(track.scale, keyIsFine);
           });
}

struct Repeated {
    const Node *node = nullptr;
    QList<Pointer> places;
};

bool isExpression(const Node &node) {
    return node.isString() && node.key != u"lerp_mode" && node.key != u"easing";
}

bool allPass(const Node &node, const ExpressionChecker &checker) {
    if (node.isScalar())
        return !isExpression(node) || checker.passes(node.string, false);
    return node.key == u"relative_to" ||
           std::ranges::all_of(node.children, [&](const Node &child) { return allPass(child, checker); });
}

void gather(const Node &node, const Pointer &place, QMap<QString, Repeated> &bySource) {
    if (isExpression(node)) {
        Repeated &repeated = bySource[node.string];
        repeated.node = &node;
        repeated.places << place;
    }
    for (qsizetype index = 0; const Node &child : node.children)
        gather(child, node.isObject() ? place / child.key : place / index++, bySource);
}

void checkKeyframes(const Node &clip, const Pointer &place, ExpressionChecker &checker) {
    const QList<std::pair<QString, Text>> channels{{"rotation", Text::tr("The bone does not turn this way.")},
                                                   {"position", Text::tr("The bone does not move this way.")},
                                                   {"scale", Text::tr("The bone shrinks to nothing.")}};
    for (const auto &[channel, whenZero] : channels) {
        QMap<QString, Repeated> bySource;
        for (const Node &bone : clip["bones"].children)
            gather(bone[channel], place / "bones" / bone.key / channel, bySource);
        for (const Repeated &repeated : std::as_const(bySource))
            checker.check(*repeated.node, repeated.places, {whenZero});
    }
}

/// Visits the `{"effect": …}` blocks of a list, or of a map from times to one block or to a list of them.
void forEachEffect(const Node &node, const Pointer &place,
                   const std::function<void(const Node &, const Pointer &)> &visit) {
    if (node["effect"].isString()) {
        visit(node, place);
        return;
    }
    for (qsizetype index = 0; const Node &child : node.children)
        forEachEffect(child, node.isObject() ? place / child.key : place / index++, visit);
}

void checkOutsideBones(const Node &clip, const Pointer &place, ExpressionChecker &checker) {
    checker.check(clip["anim_time_update"], place / "anim_time_update",
                  {Text::tr("The animation stays at its first frame.")});
    checker.check(clip["blend_weight"], place / "blend_weight", animationWeight());
    for (const QString key : {"start_delay", "loop_delay"})
        checker.check(clip[key], place / key, {Text::tr("There is no delay.")});
    for (const Node &moment : clip["timeline"].children)
        checker.checkStatements(moment, place / "timeline" / moment.key);
    forEachEffect(clip["particle_effects"], place / "particle_effects",
                  [&](const Node &effect, const Pointer &at) {
                      checker.checkStatements(effect["pre_effect_script"], at / "pre_effect_script");
                  });
}

} // namespace

QList<EffectUse> EffectUse::allIn(const Node &owner, const Pointer &place) {
    QList<EffectUse> all;
    for (const QString group : {"sound_effects", "particle_effects"}) {
        forEachEffect(owner[group], place / group, [&](const Node &effect, const Pointer &at) {
            all << EffectUse{group, effect["effect"].string, at / "effect"};
        });
    }
    return all;
}

Text EffectUse::notMappedIn(const QString &file) const {
    const Text message = group == u"sound_effects"
                             ? Text::tr("%1 has no sound “%2”, so nothing is heard here.")
                             : Text::tr("%1 has no particle “%2”, so none shows here.");
    return message.arg(fileNameOf(file)).arg(name);
}

void checkExpressionsOfClip(const Node &clip, const Pointer &place, ExpressionChecker &checker) {
    checkOutsideBones(clip, place, checker);
    if (!allPass(clip["bones"], checker))
        checkKeyframes(clip, place, checker);
}

CheckedClips checkClips(const Snapshot &files, const QString &file, const Result<QList<Clip>> &clips,
                        const Grammar &grammar) {
    const auto bytes = files.read(file);
    if (!bytes)
        return {{aboutFile(file, Severity::Error, "unreadable", bytes.failure().message)}};
    // Parsed apart from Snapshot::json(), which would keep the tree alive.
    const auto document = json::parseForMistakes(*bytes, json::Dialect::Standard);
    Report report(file, document);
    if (report.checkSyntax(Report::Comments::Allowed) && !clips)
        report.warning("bad-animation", {}, clips.failure().message);

    QHash<QString, const Node *> written;
    for (const Node &clip : document.root["animations"].children)
        written.insert(clip.key, &clip);
    ExpressionChecker checker(grammar, std::make_shared<const CompiledExpressions>(), report);
    CheckedClips result;
    for (const Clip &clip : clips.valueOr({})) {
        const Animation &animation = *clip.animation;
        ClipOutline outline{file, clip.name, animation.ending, animation.length, animation.boneNames()};
        if (const Node *node = written.take(clip.name)) {
            outline.effects = EffectUse::allIn(*node, outline.pointer());
            checkOutsideBones(*node, outline.pointer(), checker);
            if (!keyframesAreFine(animation, grammar))
                checkKeyframes(*node, outline.pointer(), checker);
        }
        result.clips.insert(clip.name.toLower(), outline);
    }
    result.problems = withAffordableFixes(files, file, report.finish());
    return result;
}

} // namespace bestiary::client
