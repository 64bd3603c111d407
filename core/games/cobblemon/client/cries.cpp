#include "core/games/cobblemon/client/cries.h"

#include "core/games/cobblemon/client/clip_facts.h"
#include "core/games/cobblemon/client/own_looks.h"
#include "core/games/cobblemon/client/state_table.h"
#include "core/games/common/client_entity/clip_rules.h"
#include "core/games/common/java/sounds.h"
#include "core/games/common/sound_files.h"
#include "core/games/common/steps.h"
#include "core/games/common/voices_view.h"
#include "core/games/links/free_names.h"
#include "core/games/links/relocation.h"
#include "core/json/compose.h"

#include "core/games/cobblemon/names.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;
using json::quoted;

const QString cry = "cry";
const QString ambient = "ambient";

/// The event that a clip means by `effect`.
QString eventOf(const QString &effect) {
    return java::Id::split(effect.toLower(), modId).toString();
}

/// `step` for `demo:pokemon.newt.step`, and for a project's `step.ogg`.
QString shortNameOf(const QString &effect) {
    QStringList words = java::Id::split(effect.toLower()).path.split(u'.', Qt::SkipEmptyParts);
    if (words.size() > 1 && QStringList{"ogg", "wav", "mp3", "flac"}.contains(words.last()))
        words.removeLast();
    return words.value(words.size() - 1);
}

QString ambientEventOf(const Subject &species) {
    return ambientEvent(java::Id::split(species.creature.id).space, species.document->root["name"].string);
}

QList<client::EffectUse> soundKeysOf(const Node &clip, const Pointer &at) {
    QList<client::EffectUse> keys = client::EffectUse::allIn(clip, at);
    keys.removeIf([](const client::EffectUse &key) { return key.group != u"sound_effects"; });
    return keys;
}

/// The sounds that a species' clips play, and the edits that change which.
class Sounds {
public:
    explicit Sounds(const Subject &subject) : m_table(subject) {
        const Rig &rig = m_table.rig();
        const auto cue = rig.poser->named.constFind(cry);
        const bool hasCry = cue != rig.poser->named.cend() && !cue->call.clips().isEmpty();
        m_cry = hasCry ? RowClip{cue->call.group(), cue->call.clips().first()}
                       : RowClip{m_table.group(), rowsByName(m_table.clipNames()).value(cry, cry)};
        m_isWired = hasCry && cue->worksInItsSlot();
        const auto ofCry = AnimationFacts::in(subject.files, rig.animationFile(m_cry.group));
        if (const ClipFacts *clip = ofCry->find(clipId(m_cry.group, m_cry.clip));
            clip && !clip->sounds.isEmpty())
            m_effects.insert(cry, clip->sounds.first().text);
        for (const QString &group : rig.groups) {
            for (const Mention &sound : soundsPlayedBy(subject.files, rig.animationFile(group))) {
                const QString name = shortNameOf(sound.text);
                if (name != ambient && !name.isEmpty() && !m_effects.contains(name) && name != cry &&
                    sound.text != m_effects.value(cry))
                    m_effects.insert(name, sound.text);
            }
        }
    }

    const StateTable &table() const { return m_table; }
    /// As the clips spell them, by short name.
    const QMap<QString, QString> &effects() const { return m_effects; }
    bool isCryWired() const { return m_isWired; }

    /// Has the keys of `name` play `event`. A cry gets whatever it lacks of a key, a clip and a poser's
    /// entry.
    ChangeSet playing(const QString &name, const QString &event) const {
        ChangeSet result;
        forEachKey(name, [&](const QString &file, const client::EffectUse &key) {
            if (eventOf(key.name) != event)
                result.changes << Change{file, json::Set{key.pointer, quoted(event)}};
        });
        if (name != cry)
            return result;
        if (!m_effects.contains(cry))
            result.changes += firstKey(event);
        if (!m_isWired)
            result.changes << Change{
                m_table.file(),
                json::Set{{"animations", cry},
                          quoted(PoseCall::spelt("bedrock_stateful", m_cry.group, m_cry.clip))},
                &poserSchema().root()};
        return result;
    }

    ChangeSet silencing(const QString &name) const {
        ChangeSet result;
        forEachKey(name, [&](const QString &file, const client::EffectUse &key) {
            result.changes.prepend({file, json::Remove{key.pointer.parent(), true}});
        });
        return result;
    }

private:
    void forEachKey(const QString &name,
                    const std::function<void(const QString &file, const client::EffectUse &)> &visit) const {
        const Rig &rig = m_table.rig();
        for (const QString &group : m_effects.contains(name) ? rig.groups : QStringList()) {
            const QString file = rig.animationFile(group);
            const auto document =
                json::Document::parse(rig.subject().files.read(file).valueOr({}), json::Dialect::Gson);
            for (const Node &clip : document.root["animations"].children) {
                for (const client::EffectUse &key : soundKeysOf(clip, {"animations", clip.key})) {
                    if (key.name == m_effects[name])
                        visit(file, key);
                }
            }
        }
    }

    QList<Change> firstKey(const QString &event) const {
        const Subject &subject = m_table.rig().subject();
        const Pointer clip{"animations", clipId(m_cry.group, m_cry.clip)};
        QList<Change> changes;
        QString file = m_table.rig().animationFile(m_cry.group);
        const auto facts = AnimationFacts::in(subject.files, file);
        if (file.isEmpty()) {
            file = placeOfAsset(subject.files, subject.creature.pack, Asset::Animation,
                                {java::Id::split(subject.creature.id).space, m_cry.group});
            changes << Change{file, WriteFile{"{\n  \"format_version\": \"1.8.0\"\n}\n"}};
        }
        const ClipFacts *stated = facts->find(clip.last());
        for (const json::Edit &edit :
             m_isWired &&stated ? QList<json::Edit>() : (stated ? *stated : ClipFacts{clip.last()}).ending())
            changes << Change{file, edit};
        return changes << Change{
                   file, json::Set{clip / "sound_effects" / "0.0", objectOf({{"effect", quoted(event)}})}};
    }

    StateTable m_table;
    RowClip m_cry;
    bool m_isWired = false;
    QMap<QString, QString> m_effects;
};

class SpeciesVoices final : public VoicesView {
public:
    using VoicesView::VoicesView;

    bool applies() const override { return !isAddition(m_subject); }

    QList<Voice> all() const override {
        const QStringList cued = sounds().effects().keys();
        QList<Voice> voices = voicesNamed(QStringList{cry, ambient} + cued, cued);
        Voice &shout = voices[0];
        shout.label = Text::tr("Cry", "the call of a Pokémon");
        shout.moment = Text::tr("In battle and in menus");
        shout.words = {"cry", "call", "roar", "growl", "voice"};
        shout.whySilent = whyNoCry();
        shout.isPlayed = shout.whySilent.isEmpty();
        Voice &call = voices[1];
        call.label = Text::tr("Ambient call");
        call.moment = Text::tr("Now and then, by itself");
        call.words = {"ambient", "idle", "chirp", "say"};
        return voices;
    }

    QStringList filesOfEvent(const QString &event) const override {
        return java::filesOfSound(m_subject.files, m_subject.creature.pack, eventOf(event));
    }

    /// A clip names its sounds by their events.
    QStringList filesOfName(const QString &name) const override {
        const QStringList files = VoicesView::filesOfName(name);
        return files.isEmpty() ? filesOfEvent(name) : files;
    }

    bool isHeard() const override {
        const QMap<QString, QString> given = events();
        return sounds().table().rig().hasModsPoser() || given.contains(ambient) ||
               (given.contains(cry) && sounds().isCryWired());
    }

    std::optional<Pointer> placeOf(const Diagnostic &problem) const override {
        const FileKind *kind = Index(m_subject.files, m_subject.creature.pack).kindOf(problem.file);
        const bool isAboutSound = kind == &java::soundEventsKind() || kind == &java::soundFileKind() ||
                                  problem.pointer.tokens().value(2) == u"sound_effects";
        return isAboutSound ? std::optional(Pointer()) : std::nullopt;
    }

private:
    const Sounds &sounds() const {
        if (!m_sounds)
            m_sounds.emplace(m_subject);
        return *m_sounds;
    }

    Text whyNoCry() const {
        const Rig &rig = sounds().table().rig();
        if (rig.hasModsPoser())
            return Text::tr("Its poser is the mod's own, and so is its cry.");
        return rig.poserFile.isEmpty()
                   ? Text::tr("A cry plays through an animation, so it needs a model first.")
                   : Text();
    }

    bool isDefined(const QString &event) const {
        return !Index(m_subject.files, m_subject.creature.pack).fileOf("sound", event).isEmpty();
    }

    /// A key that came with a project and names no event counts as having no sound.
    QMap<QString, QString> events() const override {
        QMap<QString, QString> given;
        const QMap<QString, QString> &effects = sounds().effects();
        for (auto effect = effects.cbegin(); effect != effects.cend(); ++effect) {
            const QString event = eventOf(*effect);
            if (isDefined(event) || event.startsWith(u"minecraft:") ||
                (event.startsWith(modId + ":pokemon.") && modHasGroup(event.section(u'.', 1, 1))))
                given.insert(effect.key(), event);
        }
        if (const QString call = ambientEventOf(m_subject); isDefined(call))
            given.insert(ambient, call);
        return given;
    }

    QStringList otherEvents(const QString &name) const {
        QMap<QString, QString> given = events();
        given.remove(name);
        return given.values();
    }

    ChangeSet giving(const QString &name, const QByteArray &ogg) const override {
        if (name == cry && !whyNoCry().isEmpty())
            return ChangeSet::refused(whyNoCry());
        const auto id = java::Id::split(m_subject.creature.id);
        const QString customary = java::Id{id.space, "pokemon." + id.path + u'.' + name}.tidied().toString();
        const QString fresh =
            name == ambient ? ambientEventOf(m_subject)
                            : freeName(customary, [&](const QString &event) { return isDefined(event); });
        const QString old = events().value(name);
        const java::NewSound sound =
            java::addingSound(m_subject, name, ogg, otherEvents(name).contains(old) ? QString() : old, fresh);
        ChangeSet result{{}, sound.changes};
        const auto wire = [name, event = sound.event](const Subject &now) {
            return Sounds(now).playing(name, event);
        };
        if (name != ambient)
            append(result, inOwnLooks(m_subject, wire));
        return result;
    }

    ChangeSet takingAway(const QString &name) const override {
        ChangeSet result{{}, java::removingSound(m_subject, events().value(name), otherEvents(name))};
        if (name != ambient)
            append(result,
                   inOwnLooks(m_subject, [name](const Subject &now) { return Sounds(now).silencing(name); }));
        return result;
    }

    mutable std::optional<Sounds> m_sounds;
};

/// A slip that is easy to make, since the mod's own calls have no namespace in their names. It is also what
/// is left when `name` changes.
void checkAmbient(const Subject &species, Report &report) {
    const auto id = java::Id::split(species.creature.id);
    const QString wanted = java::Id::split(ambientEventOf(species)).path;
    const Node &events = report.document().root;
    for (const QString &event : {ambientEvent(id.space, id.path), ambientEvent(modId, id.path)}) {
        const QString key = java::Id::split(event).path;
        if (events.child(wanted) || !events.child(key) ||
            Sounds(species).effects().values().contains(id.space + u':' + key))
            continue;
        report
            .warning("unplayed-sound", {key},
                     Text::tr("Nobody hears this call, because the mod looks for “%1”.").arg(wanted))
            .atKey()
            .fix(Text::tr("Use %1").arg(wanted), json::RenameKey{{key}, wanted});
        return;
    }
}

void checkCry(const Subject &species, Report &report) {
    const auto id = java::Id::split(species.creature.id);
    const QString key = "pokemon." + id.path + u'.' + cry;
    if (!report.document().root.child(key))
        return;
    const Sounds sounds(species);
    const Rig &rig = sounds.table().rig();
    const auto hasOwnCry = [](const PoserPose &pose) { return pose.named.contains(cry); };
    if (rig.poser->poses.isEmpty() || (sounds.isCryWired() && sounds.effects().contains(cry)) ||
        std::ranges::any_of(rig.poser->poses, hasOwnCry) ||
        std::ranges::any_of(rig.groups, [&](const QString &group) { return rig.isLeftToMod(group); }))
        return;
    const auto wire = [event = id.space + u':' + key](const Subject &now) {
        return Sounds(now).playing(cry, event);
    };
    report
        .warning("unplayed-sound", {key},
                 Text::tr("Nobody hears this cry: the poser needs a “cry” whose clip has a key for it."))
        .atKey()
        .fix({Text::tr("Play it through its animation"),
              {afterwards(species.creature, [wire](const Subject &now) { return inOwnLooks(now, wire); })}});
}

} // namespace

Diagnostics checkSounds(const Subject &species) {
    const Pack &pack = species.creature.pack;
    const FileKind &kind = java::soundEventsKind();
    const QString file =
        Index(species.files, pack)
            .find(kind, kind.where.first().filled({java::Id::split(species.creature.id).space}));
    if (file.isEmpty() || !pack.holds(file) || isAddition(species) || species.document->error)
        return {};
    const auto events = kind.document(species.files, file);
    Report report(file, *events, &kind.root());
    checkAmbient(species, report);
    checkCry(species, report);
    return report.finish() + checkSoundsAreMono(species, java::soundFileKind());
}

QString ambientEvent(const QString &space, const QString &name) {
    // The mod cleans a name in the same way for its language key.
    const QString cleaned = languageKey({}, name.isEmpty() ? "Bulbasaur" : name).section(u'.', -2, -2);
    return space + ":pokemon." + (space == modId ? QString() : space) + cleaned + u'.' + ambient;
}

Links soundLinks(const Subject &species, const Links &resolvers) {
    const Index index(species.files, species.creature.pack);
    if (index.ownFilesOf(java::soundEventsKind()).isEmpty())
        return {};
    const auto referredTo = [&](const QStringList &files, Asset kind) {
        QStringList found;
        for (const QString &file : files) {
            for (const Mention &reference : index.referencesIn(file)) {
                if (reference.registry == registryOf(kind))
                    found << index.fileOf(reference.registry, reference.id);
            }
        }
        found.removeDuplicates();
        found.removeAll(QString());
        return found;
    };
    QStringList files;
    for (const Link &resolver : resolvers)
        files << resolver.file;
    const QString call = ambientEventOf(species);
    Mentions played{{"sound", call}};
    for (const QString &animations : referredTo(referredTo(files, Asset::Poser), Asset::Animation)) {
        for (const Mention &sound : soundsPlayedBy(species.files, animations))
            played << Mention{"sound", eventOf(sound.text)};
    }
    Links links = java::soundLinks(species, played);
    for (Link &link : links) {
        link.isCopied = false; // A copy shares the clips that play them.
        if (link.within.last() == java::Id::split(call).path)
            link.placeFor = nullptr; // It goes by the name, not the id: see carryingAmbient().
    }
    return links;
}

QList<Change> carryingAmbient(const Subject &species, const QString &space, const QString &name) {
    const Pack &pack = species.creature.pack;
    const Index index(species.files, pack);
    const FileKind &kind = java::soundEventsKind();
    const QString from = ambientEventOf(species);
    const QString to = ambientEvent(space, name);
    const QString file = index.fileOf("sound", from);
    if (!pack.holds(file) || !index.fileOf("sound", to).isEmpty())
        return {};
    return {carryingEntry(
        {.kind = &kind, .file = file, .within = {java::Id::split(from).path}},
        {index.placeFor(kind, kind.where.first().filled({space})), {java::Id::split(to).path}}, true)};
}

std::unique_ptr<View> voicesView(const Values &species, const Field &field) {
    return std::make_unique<SpeciesVoices>(species, field);
}

QByteArray keepingSounds(const json::Document &old, const Node &oldClip, const QByteArray &fresh) {
    QList<client::EffectUse> given = soundKeysOf(oldClip, {});
    given.removeIf([](const client::EffectUse &key) { return !key.name.contains(u':'); });
    if (given.isEmpty())
        return fresh;
    auto clip = json::Document::parse(fresh);
    const QList<client::EffectUse> keys = soundKeysOf(clip.root, {});
    const auto set = [&](const Pointer &at, const QByteArray &value) {
        clip = json::Document::parse(json::edited(clip, json::Set{at, value}).valueOr(clip.text));
    };
    if (keys.isEmpty())
        set({"sound_effects"}, old.source(oldClip["sound_effects"].span));
    for (qsizetype index = 0; index < keys.size(); ++index) {
        const auto alike =
            std::ranges::find(given, shortNameOf(keys[index].name),
                              [](const client::EffectUse &key) { return shortNameOf(key.name); });
        if (!keys[index].name.contains(u':') && (alike != given.end() || given.size() == keys.size()))
            set(keys[index].pointer, quoted(alike != given.end() ? alike->name : given[index].name));
    }
    return clip.text;
}

} // namespace bestiary::cobblemon
