#include "core/games/cobblemon/client/poser.h"

#include "core/games/ticks.h"

#include "core/games/cobblemon/lenient.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;
using Slot = Cue::Slot;

/// Visits a value, or each entry if it is a list.
void forOneOrMany(const Node &value, const Pointer &at,
                  const std::function<void(const Node &, const Pointer &)> &visit) {
    if (!value.isArray() && value.kind != json::Kind::Null)
        visit(value, at);
    for (size_t index = 0; value.isArray() && index < value.children.size(); ++index)
        visit(value.children[index], at / qsizetype(index));
}

Cue cueOf(Slot slot, const Node &text, const Pointer &at) {
    return {slot, text.string, PoseCall::read(text.string), at};
}

QMap<QString, Cue> cuesByName(Slot slot, const Node &map, const Pointer &at) {
    QMap<QString, Cue> cues;
    for (const Node &member : map.children) {
        if (map.isObject() && member.isString())
            cues.insert(member.key, cueOf(slot, member, at / member.key));
    }
    return cues;
}

QVector3D vectorOf(const Node &list) {
    constexpr double largest = 1e6;
    QVector3D vector;
    for (size_t axis = 0; axis < std::min<size_t>(3, list.children.size()); ++axis)
        vector[int(axis)] = float(std::clamp(numberIn(list.children[axis], 0), -largest, largest));
    return vector;
}

QList<TransformedPart> partsOf(const Node &owner, const Pointer &at) {
    QList<TransformedPart> parts;
    forOneOrMany(owner["transformedParts"], at / "transformedParts",
                 [&](const Node &part, const Pointer &here) {
                     if (part["part"].isString())
                         parts << TransformedPart{part["part"].string, here, vectorOf(part["position"]),
                                                  vectorOf(part["rotation"]),
                                                  Condition::read(part["isVisible"], here / "isVisible")};
                 });
    return parts;
}

Quirk quirkOf(const Node &node, const Pointer &at) {
    const auto times = [](double number) { return int(std::clamp(number, 1.0, 1000.0)); };
    if (node.isString()) {
        const Cue cue = cueOf(Slot::Quirk, node, at);
        return {{cue}, cue.call.number(2, 8), cue.call.number(3, 30), times(cue.call.number(4, 1))};
    }
    Quirk quirk{.shortestWait = numberIn(node["minSecondsBetweenOccurrences"], 8),
                .longestWait = numberIn(node["maxSecondsBetweenOccurrences"], 30),
                .mostTimes = times(numberIn(node["loopTimes"], 1)),
                .condition = Condition::read(node["condition"], at / "condition")};
    for (const QString key : {"animations", "animation"}) {
        forOneOrMany(node[key], at / key, [&](const Node &text, const Pointer &here) {
            if (text.isString())
                quirk.cues << cueOf(Slot::QuirkBlock, text, here);
        });
    }
    return quirk;
}

PoserPose poseOf(const Node &node) {
    PoserPose pose{.name = node.key, .secondsToLeave = numberIn(node["transformTicks"], 10) / ticksPerSecond};
    const Pointer at = pose.at();
    for (const Node &type : node["poseTypes"].children)
        pose.types << type.string.toUpper();
    if (flagIn(node["allPoseTypes"], false))
        pose.types += poseTypes();
    for (const QString &key : poseFlags()) {
        if (node[key].kind != json::Kind::Null)
            pose.flags.insert(key, flagIn(node[key], false));
    }
    for (const QString key : {"conditions", "condition"}) {
        forOneOrMany(node[key], at / key, [&](const Node &text, const Pointer &here) {
            pose.conditions << Condition::read(text, here);
        });
    }
    forOneOrMany(node["animations"], at / "animations", [&](const Node &entry, const Pointer &here) {
        if (entry.isString()) {
            pose.animations << cueOf(Slot::Pose, entry, here);
        } else if (entry["animation"].isString()) {
            pose.animations << cueOf(Slot::PoseBlock, entry["animation"], here / "animation");
            pose.animations.last().condition = Condition::read(entry["condition"], here / "condition");
        }
    });
    forOneOrMany(node["quirks"], at / "quirks",
                 [&](const Node &entry, const Pointer &here) { pose.quirks << quirkOf(entry, here); });
    pose.parts = partsOf(node, at);
    pose.named = cuesByName(Slot::Named, node["namedAnimations"], at / "namedAnimations");
    pose.transitions = cuesByName(Slot::Transition, node["transitions"], at / "transitions");
    return pose;
}

bool flagOf(const Situation &situation, const QString &key) {
    if (key == u"isTouchingWater" || key == u"isInWaterOrRain")
        return situation.touchesWater;
    return key == u"isBattle" ? situation.inBattle : key == u"isUnderWater" && situation.isUnderWater;
}

} // namespace

const QStringList &poseTypes() {
    static const QStringList all{"STAND",    "WALK", "SLEEP",         "HOVER",          "FLY",
                                 "FLOAT",    "SWIM", "SHOULDER_LEFT", "SHOULDER_RIGHT", "PROFILE",
                                 "PORTRAIT", "OPEN", "NONE"};
    return all;
}

const QStringList &poseFlags() {
    static const QStringList all{
        "isBattle", "isTouchingWater",  "isUnderWater",        "isInWaterOrRain",
        "isDusk",   "isStandingOnSand", "isStandingOnRedSand", "isStandingOnSandOrRedSand"};
    return all;
}

Situation Situation::of(const QString &type, const QSet<QString> &aspects) {
    const bool isSubmerged = type == u"SWIM" || type == u"FLOAT";
    return {type, false, isSubmerged, isSubmerged, aspects};
}

molang::Context Situation::context() const {
    molang::Context context = contextOf(aspects);
    const auto answer = [&](const char *query, bool holds) {
        if (holds)
            context.values.insert(QString("query.") + query, 1.0);
    };
    const bool isInAir = type == u"FLY" || type == u"HOVER";
    answer("has_entity", !isMenu());
    answer("in_battle", inBattle);
    answer("is_wild", !isMenu());
    answer("is_moving", type == u"WALK" || type == u"SWIM" || type == u"FLY");
    answer("is_flying", isInAir);
    answer("is_sleeping", type == u"SLEEP");
    answer("is_touching_water", touchesWater);
    answer("is_in_water", touchesWater);
    answer("is_underwater", isUnderWater);
    answer("is_on_ground", !isMenu() && !isInAir && !touchesWater);
    return context;
}

bool Cue::worksInItsSlot() const {
    using Role = PoseCall::Role;
    if (call.isOld && call.playsClips())
        return slot == Slot::Pose || slot == Slot::QuirkBlock;
    if (slot == Slot::Pose || slot == Slot::PoseBlock)
        return call.role() == Role::Posing;
    return call.role() == (slot == Slot::Quirk ? Role::Quirk : Role::OneOff);
}

bool PoserPose::fits(const Situation &situation) const {
    if (!types.contains(situation.type))
        return false;
    for (auto flag = flags.cbegin(); flag != flags.cend(); ++flag) {
        const bool counts = !situation.isMenu() || flag.key() == u"isBattle";
        if (counts && *flag != flagOf(situation, flag.key()))
            return false;
    }
    if (conditions.isEmpty() || situation.isMenu())
        return conditions.isEmpty();
    const molang::Context context = situation.context();
    return std::ranges::any_of(conditions, [&](const Condition &one) { return one.holds(context); });
}

const Cue *PoserPose::clipCue() const {
    const auto found =
        std::ranges::find_if(animations, [](const Cue &cue) { return cue.call.function == u"bedrock"; });
    return found == animations.end() ? nullptr : &*found;
}

Poser Poser::read(const Node &root) {
    Poser poser{.rootBone = root["rootBone"].string,
                .named = cuesByName(Slot::Named, root["animations"], {"animations"}),
                .parts = partsOf(root, {})};
    QHash<QString, qsizetype> places;
    for (const Node &node : root["poses"].children) {
        if (!root["poses"].isObject() || !node.isObject())
            continue;
        if (places.contains(node.key)) { // A name that is given twice keeps its first place.
            poser.poses[places[node.key]] = poseOf(node);
            continue;
        }
        places.insert(node.key, poser.poses.size());
        poser.poses << poseOf(node);
    }
    return poser;
}

std::shared_ptr<const Poser> Poser::in(const Snapshot &files, const QString &file) {
    static const auto none = std::make_shared<const Poser>();
    if (file.isEmpty())
        return none;
    return files.remembered<Poser>(
        file, [&](const Snapshot &current) { return read(current.json(file, json::Dialect::Gson)->root); });
}

const PoserPose *Poser::fitting(const Situation &situation) const {
    const auto found =
        std::ranges::find_if(poses, [&](const PoserPose &pose) { return pose.fits(situation); });
    return found == poses.end() ? nullptr : &*found;
}

const PoserPose *Poser::chosen(const Situation &situation) const {
    const PoserPose *found = fitting(situation);
    return found || poses.isEmpty() ? found : &poses.first();
}

QList<const Cue *> Poser::cues() const {
    QList<const Cue *> all;
    const auto add = [&](const auto &some) {
        for (const Cue &cue : some)
            all << &cue;
    };
    for (const PoserPose &pose : poses)
        add(pose.animations);
    add(named);
    for (const PoserPose &pose : poses) {
        for (const Quirk &quirk : pose.quirks)
            add(quirk.cues);
        add(pose.named);
        add(pose.transitions);
    }
    return all;
}

QList<const Condition *> Poser::conditions() const {
    QList<const Condition *> all;
    for (const TransformedPart &part : parts)
        all << &part.isVisible;
    for (const PoserPose &pose : poses) {
        for (const Condition &condition : pose.conditions)
            all << &condition;
        for (const Cue &cue : pose.animations)
            all << &cue.condition;
        for (const Quirk &quirk : pose.quirks)
            all << &quirk.condition;
        for (const TransformedPart &part : pose.parts)
            all << &part.isVisible;
    }
    all.removeIf([](const Condition *condition) { return condition->text.isEmpty(); });
    return all;
}

QStringList Poser::groups() const {
    QStringList names;
    for (const Cue *cue : cues())
        names << cue->call.group();
    names.removeDuplicates();
    names.removeAll(QString());
    names.removeAll(emptyGroup);
    return names;
}

} // namespace bestiary::cobblemon
