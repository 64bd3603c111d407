#include "core/games/cobblemon/client/animation_rules.h"

#include "core/games/cobblemon/client/clip_facts.h"
#include "core/games/cobblemon/client/molang_rules.h"
#include "core/games/cobblemon/client/particles.h"
#include "core/games/cobblemon/client/rig.h"
#include "core/games/common/client_entity/animation_rules.h"
#include "core/games/common/client_entity/clip_rules.h"
#include "core/games/common/fixes.h"
#include "core/games/common/java/pack_files.h"
#include "core/json/compose.h"
#include "core/report/suggestion.h"

#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;

struct SoundFault {
    Severity severity = Severity::Warning;
    Text message;
    QString meant;
};

/// Whether the mod might have an event that is not at hand. Its own are named after its species.
bool mayBeMods(const java::Id &event) {
    return event.path.contains(u'.') &&
           (!event.path.startsWith(u"pokemon.") || modHasGroup(event.path.section(u'.', 1, 1)) ||
            modHasGroup(event.path.section(u'.', 1, 1).section(u'_', 0, 0)));
}

std::optional<SoundFault> faultOfSound(const Snapshot &files, const Pack &pack, const QString &effect) {
    const auto id = java::Id::split(effect.toLower(), modId);
    const Index index(files, pack);
    const Index::Definitions &events = index.definitions("sound");
    if (events.contains(id.toString()) || id.space == u"minecraft")
        return std::nullopt;
    const QStringList known = events.keys();
    const auto samePath =
        std::ranges::find(known, id.path, [](const QString &event) { return java::Id::split(event).path; });
    if (samePath != known.end() && !effect.contains(u':'))
        return SoundFault{
            Severity::Warning,
            Text::tr("Without a namespace this means “%1”, which does not exist, so it is silent.")
                .arg(id.toString()),
            *samePath};
    const QString meant = samePath != known.end() ? *samePath : nearestSpelling(id.toString(), known);
    if (!id.isValid())
        return SoundFault{
            Severity::Warning,
            Text::tr("“%1” is not a valid id, so the mod drops every animation in this file.").arg(effect),
            meant.isEmpty() ? id.tidied().toString() : meant};
    const bool isElsewhere =
        id.space == modId
            ? !hasMod(files, pack) && mayBeMods(id)
            : !java::PackFiles::withLibraries(files, pack).namespaces("assets").contains(id.space);
    const QString eventsFile = java::PackFiles(files, pack).find("assets/" + id.space + "/sounds.json");
    if (isElsewhere || (!eventsFile.isEmpty() && files.json(eventsFile)->error))
        return std::nullopt;
    // A bare word is what Blockbench leaves of a sound that was only there to animate to.
    const bool isPlaceholder = !effect.contains(u':') && !effect.startsWith(u"pokemon.");
    return SoundFault{isPlaceholder ? Severity::Hint : Severity::Warning,
                      Text::tr("No sound is called “%1”, so this key is silent.").arg(id.toString()), meant};
}

void checkSoundKeys(const Snapshot &files, const Pack &pack, const Node &clip, Report &report) {
    for (const client::EffectUse &key : client::EffectUse::allIn(clip, {"animations", clip.key})) {
        const auto fault = key.group == u"sound_effects" ? faultOfSound(files, pack, key.name) : std::nullopt;
        if (fault)
            offerText(report.add(fault->severity, "unknown-sound", key.pointer,
                                 withSuggestion(fault->message, fault->meant)),
                      key.pointer, fault->meant);
    }
}

/// Goes through the keyframes of a file.
class KeyframeChecker {
public:
    explicit KeyframeChecker(Report &report) : m_report(report) {}

    void run() {
        for (const Node &clip : m_report.document().root["animations"].children) {
            for (const Node &bone : clip["bones"].children) {
                for (const QString key : {"rotation", "position", "scale"}) {
                    const Node *channel = bone.child(key);
                    if (channel && channel->kind != json::Kind::Null)
                        gather(*channel, {"animations", clip.key, "bones", bone.key, key}, key != u"scale");
                }
            }
        }
        for (const auto &[source, places] : m_expressions.asKeyValueRange())
            checkMolang(source, places, Text::tr("The bone will not move as written."), m_report);
        if (m_lone.isEmpty())
            return;
        auto entry =
            m_report.warning("lone-value", m_lone.first().first,
                             Text::tr("The mod needs three values here, and so drops every animation in "
                                      "this file. The Pokémon stays in its rest pose."));
        for (const auto &[at, value] : std::as_const(m_lone))
            entry.fix(Text::tr("Write all three"), json::Set{at, arrayOf({value, value, value})});
    }

private:
    void gather(const Node &node, const Pointer &at, bool needsThree) {
        if (node.isScalar() && needsThree)
            m_lone.append({at, m_report.document().source(node.span)});
        if (node.isString() && !node.string.trimmed().isEmpty())
            m_expressions[node.string] << at;
        constexpr qsizetype depthOfChannels = 5;
        for (qsizetype index = 0; const Node &child : node.children) {
            if (!node.isObject())
                gather(child, at / index++, false);
            else if (child.key == u"pre" || child.key == u"post" ||
                     (at.depth() == depthOfChannels && child.key != u"lerp_mode"))
                gather(child, at / child.key, true);
        }
    }

    Report &m_report;
    QMap<QString, QList<Pointer>> m_expressions;
    QList<std::pair<Pointer, QByteArray>> m_lone;
};

bool hasFaultySound(const Snapshot &files, const Pack &pack, const QString &file) {
    return std::ranges::any_of(soundsPlayedBy(files, file), [&](const Mention &sound) {
        return faultOfSound(files, pack, sound.text).has_value();
    });
}

} // namespace

bool animationsNeedALook(const Snapshot &files, const Pack &pack, const QString &file) {
    return AnimationFacts::in(files, file)->hasLoneValues || hasFaultySound(files, pack, file);
}

void checkAnimations(const Snapshot &files, const Pack &pack, Report &report) {
    client::checkStepKeys(report);
    checkParticles(files, pack, report);
    KeyframeChecker(report).run();
    for (const Node &clip : report.document().root["animations"].children)
        checkSoundKeys(files, pack, clip, report);
}

} // namespace bestiary::cobblemon
