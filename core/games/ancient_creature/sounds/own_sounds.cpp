#include "core/games/ancient_creature/sounds/cues.h"
#include "core/games/ancient_creature/sounds/sounds.h"
#include "core/games/common/java/sounds.h"
#include "core/games/common/sound_files.h"
#include "core/games/common/steps.h"
#include "core/games/common/voices_view.h"

#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

using json::Pointer;

Pointer shortNames() {
    return client::description / "sound_effects";
}

/// The event of each short name, by that name in lower case.
client::Entity::Links eventsOf(const Subject &subject, const ClientFiles &client) {
    client::Entity::Links events;
    if (client.isFormat1 || client.entity.file.isEmpty())
        return events;
    const auto document = subject.files.json(client.entity.file);
    const json::Node *map = document->root.find(shortNames());
    for (const json::Node &member : map && map->isObject() ? map->children : std::vector<json::Node>()) {
        if (!member.string.isEmpty())
            events.insert(member.key.toLower(), {member.string, shortNames() / member.key});
    }
    return events;
}

Text whyNoOwnSounds(const ClientFiles &client) {
    if (client.entity.file.isEmpty())
        return Text::tr("Its own sounds play through its animations, so it needs a model first.");
    return client.isFormat1 ? Text::tr("Its own sounds need a client entity, which format 1 settings lack.")
                            : Text();
}

Text noStateFor(const Occasion &occasion) {
    return Text::tr("Nothing plays this sound until the creature has an animation for “%1”.")
        .arg(occasion.stateWords.first());
}

/// editing() for one of the species' files.
ChangeSet editingFile(const Subject &subject, const QString &file, const QList<json::Edit> &edits) {
    const auto links = linksOf(subject);
    const auto link = std::ranges::find(*links, file, &Link::file);
    return link == links->end() ? ChangeSet::refused(Text::tr("The pack has no place for this file."))
                                : editing(subject, *link, edits);
}

/// Changes cues, in copies of the files that others use too. A copy has other identifiers, so the edits are
/// worked out again once the copies are there.
ChangeSet changingCues(const Subject &subject, const std::function<QList<Change>(const Cues &)> &edits) {
    const auto editsFor = [edits, creature = subject.creature](const Snapshot &files) {
        const Subject now(files, creature);
        const ClientFiles client(now);
        return ChangeSet{{}, edits(Cues(now, client))};
    };
    QStringList files;
    for (const Change &change : editsFor(subject.files).changes)
        files << change.file;
    files.removeDuplicates();
    ChangeSet result;
    for (const QString &file : std::as_const(files))
        append(result, editingFile(subject, file, {}));
    if (!files.isEmpty())
        result.changes << Change{files.first(), Deferred{editsFor}};
    return result;
}

/// Gives a short name its event, and its cues unless it has some.
ChangeSet wiring(const Subject &subject, const QString &name, const QString &event) {
    const ClientFiles client(subject);
    const client::Link old = eventsOf(subject, client).value(name, {{}, shortNames() / name});
    ChangeSet result;
    if (old.target != event)
        result = editingFile(subject, client.entity.file, {json::Set{old.pointer, json::quoted(event)}});
    const Occasion *occasion = occasionNamed(name);
    if (!occasion || Cues(subject, client).names().contains(name))
        return result;
    const ChangeSet cues =
        changingCues(subject, [occasion](const Cues &now) { return now.adding(*occasion); });
    append(result, cues);
    if (cues.isEmpty())
        result.notes << noStateFor(*occasion);
    return result;
}

/// wiring() as a fix, which is worked out only when it is chosen.
ChangeSet wiringFix(const Subject &subject, const QString &name, const QString &event) {
    const auto wire = [name, event](const Subject &now) { return wiring(now, name, event); };
    return {Text::tr("Play it through its animation"), {afterwards(subject.creature, wire)}};
}

/// The short name for one of the species' `sounds` fields.
QString nameOfField(const QString &key) {
    return key == u"alert" ? "roar" : key;
}

class SpeciesVoices final : public VoicesView {
public:
    SpeciesVoices(const Values &species, const Field &field)
        : VoicesView(species, field), m_client(m_subject), m_events(eventsOf(m_subject, m_client)) {}

    QList<Voice> all() const override {
        const Cues cues(m_subject, m_client);
        QStringList usual;
        for (const Occasion &occasion : occasions())
            usual << occasion.name;
        QList<Voice> voices = voicesNamed(usual, cues.names());
        for (Voice &voice : voices) {
            const Occasion *occasion = occasionNamed(voice.name);
            if (!occasion)
                continue;
            voice.label = occasion->label;
            voice.moment = occasion->moment;
            voice.words = occasion->stateWords + occasion->fileWords;
            if (!voice.isPlayed && cues.adding(*occasion).isEmpty())
                voice.whySilent = noStateFor(*occasion);
        }
        return voices;
    }

    Text whyNone() const override { return whyNoOwnSounds(m_client); }
    QList<Lender> lenders() const override { return lendersFor(m_values); }

    QStringList filesOfEvent(const QString &event) const override {
        return event.isEmpty() ? QStringList()
                               : java::filesOfSound(m_subject.files, m_subject.creature.pack, event);
    }

    bool isHeard() const override {
        // A field plays only what is registered, and so nothing in a namespace that is the pack's own.
        const auto isRegistered = [&](const json::Node &field) {
            const QString space = java::Id::split(field.string).space;
            return !field.string.isEmpty() && (space != m_client.id.space || space == modId);
        };
        const auto sounds = [&](const QString &name) {
            const QString event = m_events.value(name).target;
            return !event.isEmpty() &&
                   (java::Id::split(event).space != m_client.id.space || !filesOfEvent(event).isEmpty());
        };
        return std::ranges::any_of(m_subject.document->root["sounds"].children, isRegistered) ||
               (!m_events.isEmpty() && std::ranges::any_of(Cues(m_subject, m_client).names(), sounds));
    }

    std::optional<Pointer> placeOf(const Diagnostic &problem) const override {
        const FileKind *kind = Index(m_subject.files, m_subject.creature.pack).kindOf(problem.file);
        for (const auto &[name, event] : m_events.asKeyValueRange()) {
            const bool isItsEntry = kind == &java::soundEventsKind() &&
                                    problem.pointer.tokens().value(0) == java::Id::split(event.target).path;
            if (isItsEntry || (problem.file == m_client.entity.file && problem.pointer == event.pointer) ||
                (kind == &java::soundFileKind() && filesOfName(name).contains(problem.file)))
                return Pointer{name};
        }
        return std::nullopt;
    }

private:
    QMap<QString, QString> events() const override {
        QMap<QString, QString> named;
        for (const auto &[name, event] : m_events.asKeyValueRange())
            named.insert(name, event.target);
        return named;
    }

    ChangeSet giving(const QString &name, const QByteArray &ogg) const override {
        const QString old = m_events.value(name).target;
        const bool isAlsoAnothers = otherEvents(name).contains(java::Id::split(old).toString());
        const java::NewSound sound =
            java::addingSound(m_subject, name, ogg, isAlsoAnothers ? QString() : old);
        ChangeSet result{{}, sound.changes};
        append(result, wiring(m_subject, name, sound.event));
        return result;
    }

    ChangeSet takingAway(const QString &name) const override {
        ChangeSet result{{}, java::removingSound(m_subject, m_events[name].target, otherEvents(name))};
        append(result,
               editingFile(m_subject, m_client.entity.file, {json::Remove{m_events[name].pointer, true}}));
        // Keys of other names were placed by the author, and wait for another sound.
        if (occasionNamed(name))
            append(result, changingCues(m_subject, [name](const Cues &now) { return now.removing(name); }));
        return result;
    }

    QStringList otherEvents(const QString &name) const {
        QStringList events;
        for (const auto &[other, event] : m_events.asKeyValueRange()) {
            if (other != name)
                events << java::Id::split(event.target).toString();
        }
        return events;
    }

    ClientFiles m_client;
    client::Entity::Links m_events;
};

Diagnostics checkShortNames(const Subject &species, const ClientFiles &client,
                            const client::Entity::Links &events) {
    const auto document = species.files.json(client.entity.file);
    Report report(client.entity.file, *document);
    const Cues cues(species, client);
    const QStringList cued = cues.names();
    for (const auto &[name, event] : events.asKeyValueRange()) {
        java::checkSoundExists(species, event.pointer, report);
        const Occasion *occasion = occasionNamed(name);
        if (!occasion || cued.contains(name))
            continue;
        if (cues.adding(*occasion).isEmpty())
            report.warning("unplayed-sound", event.pointer, noStateFor(*occasion));
        else
            report.warning("unplayed-sound", event.pointer, Text::tr("No animation plays this sound."))
                .fix(wiringFix(species, name, event.target));
    }
    return report.finish();
}

} // namespace

Mentions soundsNamedIn(const Snapshot &files, const QString &entityFile) {
    Mentions found;
    const auto document = files.json(entityFile);
    const json::Node *map = document->root.find(shortNames());
    for (const json::Node &member : map ? map->children : std::vector<json::Node>()) {
        if (!member.string.isEmpty())
            found << java::soundReference(member);
    }
    return found;
}

std::unique_ptr<View> voicesView(const Values &species, const Field &field) {
    return std::make_unique<SpeciesVoices>(species, field);
}

Diagnostics withSoundChecks(const Subject &species, Diagnostics verdict) {
    if (species.creature.pack.isLoose)
        return verdict;
    const ClientFiles client(species);
    const client::Entity::Links events = eventsOf(species, client);
    for (Diagnostic &problem : verdict) {
        if (problem.code != u"silent-sound" || !whyNoOwnSounds(client).isEmpty())
            continue;
        const QString name = nameOfField(problem.pointer.last());
        const QString event = java::Id::split(species.document->nearest(problem.pointer).string).toString();
        if (events.value(name, {event}).target != event) // It has another sound for that moment.
            continue;
        problem.fix = wiringFix(species, name, event);
        problem.fix.changes << Change{problem.file, json::Remove{problem.pointer, true},
                                      &speciesSchema().root()};
    }
    if (!events.isEmpty() && species.creature.pack.holds(client.entity.file))
        verdict += checkShortNames(species, client, events);
    return events.isEmpty() ? verdict : verdict + checkSoundsAreMono(species, java::soundFileKind());
}

} // namespace bestiary::ancient_creature
