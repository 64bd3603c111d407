#include "core/games/bedrock/sounds/voices.h"

#include "core/games/bedrock/client/outlines.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/views.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/links.h"
#include "core/games/bedrock/sounds/sound_files.h"
#include "core/games/bedrock/vocabulary.h"
#include "core/games/common/java/id.h"
#include "core/games/common/sound_files.h"
#include "core/games/common/steps.h"
#include "core/games/common/voices_view.h"
#include "core/games/links/entries.h"
#include "core/games/links/free_names.h"
#include "core/json/compose.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using json::Node;
using json::Pointer;
using json::quoted;

/// A moment at which the game itself plays a sound event.
struct Occasion {
    QString name;
    Text label;
    Text when;
    /// That the name of a file for it might have, or that ends the name of a mob's sound for it; the best
    /// first.
    QStringList words;
    QString component; ///< Without this, the moment never comes.
};

const QList<Occasion> &moments() {
    static const QList<Occasion> all{
        {"ambient",
         Text::tr("Idle"),
         Text::tr("Now and then"),
         {"ambient", "idle", "say", "idle_ground", "meow", "bark", "breathe", "moan", "call", "chirp",
          "grunt", "purr", "cry"}},
        {"step",
         Text::tr("Footstep"),
         Text::tr("As it walks"),
         {"step", "walk", "soft", "hop", "foot", "stomp"}},
        {"hurt",
         Text::tr("Hurt"),
         Text::tr("When it takes damage"),
         {"hurt", "hit", "pain", "damage", "yelp"}},
        {"death",
         Text::tr("Death"),
         Text::tr("When it dies"),
         {"death", "kill", "die", "dead", "dying", "faint"}},
        {"attack",
         Text::tr("Attack"),
         Text::tr("When it lands a blow"),
         {"attack", "bite", "snap", "strike", "chomp"},
         "attack"},
        {"shoot", Text::tr("Shot"), Text::tr("When it shoots"), {"shoot", "spit", "throw"}, "shooter"},
        {"eat", Text::tr("Eating"), Text::tr("When it is fed"), {"eat", "chew", "munch", "feed"}},
        {"roar",
         Text::tr("Roar"),
         Text::tr("When it roars"),
         {"roar", "growl", "howl", "scream", "bellow"},
         "behavior.knockback_roar"}};
    return all;
}

/// The game's sounds of each mob, by their last word: `cow` has `hurt`.
QMap<QString, QStringList> soundsOfMobs() {
    QMap<QString, QStringList> mobs;
    for (const QString &name : gameIds(definitionRegistry)) {
        if (name.startsWith(u"mob.") && name.count(u'.') == 2)
            mobs[name.section(u'.', 1, 1)] << name.section(u'.', 2);
    }
    return mobs;
}

/// The definition that a mob lends for each moment. Empty unless it has a voice.
QMap<QString, QString> lentBy(const QString &mob, const QStringList &sounds) {
    QMap<QString, QString> lent;
    for (const Occasion &moment : moments()) {
        const auto word =
            std::ranges::find_if(moment.words, [&](const QString &one) { return sounds.contains(one); });
        if (word != moment.words.end())
            lent.insert(moment.name, "mob." + mob + u'.' + *word);
    }
    if (!lent.contains("ambient"))
        return {};
    // The oldest mobs have one cry for everything.
    lent.insert("hurt", lent.value("hurt", lent["ambient"]));
    lent.insert("death", lent.value("death", lent["hurt"]));
    return lent;
}

/// An entity's entry of `sounds.json`.
class EventList {
public:
    explicit EventList(const Subject &entity)
        : m_link(soundsLink(entity)), m_document(documentAt(entity.files, m_link.file)) {}

    const Link &link() const { return m_link; }
    const Node &events() const {
        static const Node none;
        const Node *found = m_document->root.find(m_link.within / "events");
        return found ? *found : none;
    }
    QString definitionOf(const QString &event) const { return soundNamedBy(events()[event]).string; }

    /// Its events for a moment, but for those that the author has given another sound.
    QStringList eventsAlike(const QString &moment) const {
        QStringList all = eventsFor(moment);
        all.removeIf([&](const QString &event) {
            return events().child(event) && definitionOf(event) != definitionOf(moment);
        });
        return all;
    }

    /// Keeps the volume and the pitch of each event.
    QList<Change> setting(const QMap<QString, QString> &definitions) const {
        QList<Change> changes;
        if (!m_document->root.find(m_link.within))
            changes << soundsKind().settingEntry(m_link.file, m_link.within, entryText("{}"));
        for (const auto &[moment, definition] : definitions.asKeyValueRange()) {
            for (const QString &event : eventsAlike(moment)) {
                const Pointer place = m_link.within / "events" / event;
                if (definitionOf(event) != definition)
                    changes << soundsKind().settingEntry(m_link.file,
                                                         events()[event].isObject() ? place / "sound" : place,
                                                         quoted(definition));
            }
        }
        return changes;
    }

    QList<Change> removing(const QString &moment) const {
        QList<Change> changes;
        for (const QString &event : eventsAlike(moment))
            changes << soundsKind().settingEntry(m_link.file, m_link.within / "events" / event, std::nullopt);
        return changes;
    }

private:
    Link m_link;
    std::shared_ptr<const json::Document> m_document;
};

bool hasResources(const Subject &entity) {
    return !filesAround(entity).root(Half::Resources).isEmpty();
}

/// A sound plays either because the game fires an event of its name, or because a clip names it.
class EntityVoices final : public VoicesView {
public:
    EntityVoices(const Values &entity, const Field &field)
        : VoicesView(entity, field), m_client(m_subject), m_list(m_subject), m_index(indexAround(m_subject)) {
        for (const Node &event : m_list.events().children) {
            const QString main = mainEventOf(event.key);
            if (!soundNamedBy(event).string.isEmpty() &&
                (main == event.key || !m_list.eventsAlike(main).contains(event.key)))
                m_events.insert(event.key.toLower(), soundNamedBy(event).string);
        }
        for (const Node &effect : m_client.description()["sound_effects"].children) {
            m_effects.insert(effect.key.toLower(), effect.key);
            m_events.insert(effect.key.toLower(),
                            effect.isObject() ? effect["effect"].string : effect.string);
        }
    }

    bool applies() const override { return hasResources(m_subject); }

    QList<Voice> all() const override {
        QStringList usual;
        for (const Occasion &moment : moments())
            usual << moment.name;
        QList<Voice> voices = voicesNamed(usual, namesInClips());
        for (Voice &voice : voices) {
            const bool isInClips = voice.isPlayed || m_effects.contains(voice.name);
            if (!isInClips)
                voice.moment = Text::tr("When the game fires this event");
            if (const auto moment = std::ranges::find(moments(), voice.name, &Occasion::name);
                moment != moments().end())
                explain(voice, *moment, isInClips);
        }
        return voices;
    }

    QStringList filesOfEvent(const QString &event) const override {
        return filesOfDefinition(m_subject.files, m_index, event);
    }

    QList<Lender> lenders() const override {
        QList<Lender> all;
        const QMap<QString, QStringList> mobs = soundsOfMobs();
        for (const auto &[mob, sounds] : mobs.asKeyValueRange()) {
            if (!lentBy(mob, sounds).isEmpty())
                all << Lender{mob, java::readableName(mob)};
        }
        return all;
    }

    bool isHeard() const override {
        return isTheGames(m_subject.creature.id) || std::ranges::any_of(m_events, [&](const QString &name) {
                   return !filesOfEvent(name).isEmpty() || gameIds(definitionRegistry).contains(name);
               });
    }

    std::optional<Pointer> placeOf(const Diagnostic &problem) const override {
        for (const auto &[name, definition] : m_events.asKeyValueRange()) {
            const bool isItsDefinition =
                problem.file.endsWith(definitionsPath) && problem.pointer.tokens().contains(definition);
            const bool isItsEffect =
                problem.file == m_client.entity.file &&
                problem.pointer == client::description / "sound_effects" / m_effects.value(name);
            if (isItsDefinition || isItsEffect || filesOfName(name).contains(problem.file))
                return Pointer{name};
        }
        return std::nullopt;
    }

private:
    static QString mainEventOf(const QString &event) {
        const auto moment = std::ranges::find_if(
            moments(), [&](const Occasion &one) { return eventsFor(one.name).contains(event); });
        return moment == moments().end() ? event : moment->name;
    }

    void explain(Voice &voice, const Occasion &moment, bool isInClips) const {
        voice.label = moment.label;
        voice.words = moment.words;
        if (isInClips)
            return;
        voice.moment = moment.when;
        if (!moment.component.isEmpty() && !mayHave(m_subject.document->root[entityKey], moment.component))
            voice.whySilent = Text::tr("Nothing plays this sound until the entity has “%1”.")
                                  .arg(gamePrefix + moment.component);
    }

    QStringList namesInClips() const {
        QStringList names;
        for (const Part &part : playedBy(m_client)) {
            for (const client::EffectUse &use : part.outline->effects) {
                if (use.group == u"sound_effects")
                    names << use.name.toLower();
            }
        }
        return names;
    }

    QMap<QString, QString> events() const override { return m_events; }

    /// The entry of the definition that plays for `name` and for nothing else.
    std::optional<Link> ownDefinition(const QString &name) const {
        const QString definition = m_events.value(name);
        const auto links = linksOf(m_subject);
        const auto link = std::ranges::find_if(*links, [&](const Link &one) {
            return one.kind == &soundDefinitionsKind() && one.within.last() == definition && one.placeFor;
        });
        const bool isOwn =
            link != links->end() && m_events.keys(definition).size() == 1 && !isEntryShared(m_subject, *link);
        return isOwn ? std::optional(*link) : std::nullopt;
    }

    ChangeSet giving(const QString &name, const QByteArray &ogg) const override {
        const Pack &pack = m_subject.creature.pack;
        const QString &id = m_subject.creature.id;
        const auto own = ownDefinition(name);
        const QStringList files = own ? filesOnlyOf(m_subject, *own, soundFileKind()) : QStringList();
        // A definition that plays one file keeps that, with its volume and pitch.
        if (files.size() == 1 && filesOfName(name) == files && files.first().endsWith(u".ogg"))
            return {{}, {{files.first(), WriteFile{ogg}}}};

        const auto freeIn = [&](const QString &registry, const QString &wanted) {
            return freeName(wanted,
                            [&](const QString &one) { return !m_index.fileOf(registry, one).isEmpty(); });
        };
        const QString path = freeIn(soundFileRegistry, soundPathFor(id, name));
        const PackFiles places(m_subject.files, pack);
        ChangeSet result{{}, {{places.placeFor(Half::Resources, path + ".ogg"), WriteFile{ogg}}}};
        if (own) {
            result.changes << own->kind->settingEntry(own->file, own->within / "sounds", stringsOf({path}));
            return result;
        }
        const QString definition = freeIn(definitionRegistry, definitionFor(id, name));
        const QString file = places.placeFor(Half::Resources, definitionsPath);
        const bool isHostile =
            m_subject.document->root[entityKey]["description"]["spawn_category"].string == u"monster";
        result.changes << soundDefinitionsKind().settingEntry(
            file, definitionPointer(documentAt(m_subject.files, file)->root, definition),
            definitionText({path}, isHostile));
        if (!m_effects.contains(name) && !namesInClips().contains(name)) {
            result.changes += m_list.setting({{name, definition}});
            return result;
        }
        append(
            result,
            inOwnClientFiles(m_subject, [key = m_effects.value(name, name), definition](const Subject &now) {
                return ChangeSet{{}, {ClientFile(now).setting({"sound_effects", key}, quoted(definition))}};
            }));
        return result;
    }

    ChangeSet takingAway(const QString &name) const override {
        ChangeSet result;
        if (const auto own = ownDefinition(name)) {
            result.changes << own->kind->settingEntry(own->file, own->within, std::nullopt);
            for (const QString &file : filesOnlyOf(m_subject, *own, soundFileKind()))
                result.changes << Change{file, DeleteFile{}};
        }
        if (!m_effects.contains(name)) {
            result.changes += m_list.removing(name);
            return result;
        }
        append(result, inOwnClientFiles(m_subject, [key = m_effects[name]](const Subject &now) {
                   return ChangeSet{{},
                                    {{clientEntityOf(now),
                                      json::Remove{client::description / "sound_effects" / key, true}}}};
               }));
        return result;
    }

    ClientFile m_client;
    EventList m_list;
    Index m_index;
    QMap<QString, QString> m_events;  ///< The definition of each sound, by its name in lower case.
    QMap<QString, QString> m_effects; ///< How the client entity spells those that clips play.
};

/// Assigning a mob's name gives the entity its sounds, for each moment that has no sound of the pack's own.
class BorrowedVoiceView final : public DerivedView {
public:
    using DerivedView::DerivedView;
    bool applies() const override { return hasResources(m_subject); }

private:
    QByteArray text() const override { return "\"\""; }

    ChangeSet set(const Pointer &, const json::Document &value) const override {
        const QString mob = shortName(value.root.string);
        QMap<QString, QString> lent = lentBy(mob, soundsOfMobs().value(mob));
        if (lent.isEmpty())
            return ChangeSet::refused(Text::tr("No mob with a voice is called “%1”.").arg(mob));
        const EventList list(m_subject);
        const Index index = indexAround(m_subject);
        ChangeSet result{Text::tr("Borrow a voice")};
        for (const Occasion &moment : moments()) {
            const QString old = list.definitionOf(moment.name);
            if (m_subject.creature.pack.holds(index.fileOf(definitionRegistry, old)))
                lent.remove(moment.name);
            else if (!old.isEmpty() && !lent.contains(moment.name))
                result.changes += list.removing(moment.name);
        }
        result.changes += list.setting(lent);
        return result;
    }
};

class EntryView final : public FileView {
public:
    explicit EntryView(const Values &entity) : FileView(entity, soundsLink(entity.subject())) {}
    bool applies() const override { return hasResources(m_subject); }
    /// The file is there for all entities, so there is nothing to say about who shares it.
    const Link *linkAt(const Pointer &) const override { return nullptr; }
};

} // namespace

std::unique_ptr<View> soundView(const Values &entity, const QString &token) {
    if (Pointer{token} == Voices::address)
        return std::make_unique<EntityVoices>(entity, viewField(token));
    if (Pointer{token} == Voices::borrowAddress)
        return std::make_unique<BorrowedVoiceView>(entity, viewField(token));
    return token == u"@sounds" ? std::make_unique<EntryView>(entity) : nullptr;
}

} // namespace bestiary::bedrock
