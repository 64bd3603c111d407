#include "core/games/ancient_creature/sounds/cues.h"

#include "core/games/common/client_entity/sound_keys.h"
#include "core/games/common/client_entity/state_controller.h"
#include "core/games/voices.h"
#include "core/json/compose.h"

#include <QRegularExpression>

#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

using json::Node;
using json::Pointer;

const QString effects = "sound_effects";

/// The name in an item of a list of animations: a string, or `{name: weight}`.
QString nameIn(const Node &item) {
    return item.isObject() && !item.children.empty() ? item.children.front().key : item.string;
}

bool isNamedFor(const Occasion &occasion, const QString &name) {
    return std::ranges::any_of(wordsIn(name.section(u'.', -1)),
                               [&](const QString &word) { return occasion.stateWords.contains(word); });
}

/// Whether `molang` asks for the occasion, rather than for its absence.
bool asksFor(const Occasion &occasion, QString molang) {
    static const QRegularExpression denied(R"(!\s*(\([^()]*\)|[\w.]+)|[\w.]+\s*==\s*(0|false)\b)");
    return !occasion.condition.isEmpty() &&
           molang.remove(denied).contains(
               QRegularExpression(occasion.condition, QRegularExpression::CaseInsensitiveOption));
}

} // namespace

const QList<Occasion> &occasions() {
    static const QList<Occasion> all{{"ambient",
                                      Text::tr("Idle"),
                                      Text::tr("Each time it comes to rest"),
                                      {"idle", "stand"},
                                      {"call", "say", "chirp", "grunt", "purr", "breath", "cry"}},
                                     {"step",
                                      Text::tr("Footstep"),
                                      Text::tr("Twice in each stride"),
                                      {"walk", "walking", "run", "running"},
                                      {"step", "foot", "stomp"}},
                                     {"roar",
                                      Text::tr("Roar"),
                                      Text::tr("When it roars"),
                                      {"roar", "roaring"},
                                      {"alert", "growl", "scream", "screech", "howl", "bellow", "angry"},
                                      R"(\.action\s*==\s*'roar')"},
                                     {"attack",
                                      Text::tr("Attack"),
                                      Text::tr("When it lands a blow"),
                                      {"attack", "attacking", "bite"},
                                      {"snap", "strike", "chomp"},
                                      R"(\.action\s*==\s*'attack')"},
                                     {"eat",
                                      Text::tr("Eating"),
                                      Text::tr("When it eats or grazes"),
                                      {"eat", "eating", "graze", "grazing"},
                                      {"chew", "munch", "feed"},
                                      R"(\.action\s*==\s*'(eat|graze)')"},
                                     {"hurt",
                                      Text::tr("Hurt"),
                                      Text::tr("When it takes damage"),
                                      {"hurt"},
                                      {"hit", "pain", "damage", "yelp"},
                                      R"(\.is_hurt\b)"},
                                     {"death",
                                      Text::tr("Death"),
                                      Text::tr("When it dies"),
                                      {"death", "die", "dead", "dying"},
                                      {"faint"},
                                      R"(\.is_dead\b)"}};
    return all;
}

const Occasion *occasionNamed(const QString &name) {
    const auto found = std::ranges::find(occasions(), name, &Occasion::name);
    return found == occasions().end() ? nullptr : &*found;
}

Cues::Cues(const Subject &subject, const ClientFiles &client) : m_subject(subject), m_client(client) {
    if (client.isFormat1 || client.entity.file.isEmpty())
        return;
    const auto entity = subject.files.json(client.entity.file);
    const Node *animate = entity->root.find(client::description / "scripts" / "animate");
    for (const Node &item : animate ? animate->children : std::vector<Node>())
        addPart(item, true);
    for (const Part &controller : std::as_const(m_controllers)) {
        for (const Found &state : statesOf(controller)) {
            for (const Node &item : (*state.node)["animations"].children)
                addPart(item, false);
        }
    }
}

void Cues::addPart(const Node &item, bool isInAnimate) {
    const QString name = nameIn(item);
    const QString id = m_client.entity.animations.value(name.toLower(), {name}).target;
    const bool isController = client::isController(id);
    if ((isController && !isInAnimate) || std::ranges::count(m_controllers + m_clips, id, &Part::id) > 0)
        return;
    const QString file =
        Resources(m_subject.files, m_subject.creature.pack)
            .fileOf(isController ? client::Kind::AnimationController : client::Kind::Animation, id);
    if (!file.isEmpty())
        (isController ? m_controllers : m_clips)
            << Part{name, id, file, isInAnimate ? item[name].string : QString()};
}

std::optional<Cues::Found> Cues::find(const Part &part) const {
    const QString section = client::isController(part.id) ? "animation_controllers" : "animations";
    const auto document = m_subject.files.json(part.file);
    std::optional<Found> found;
    for (const Node &member : document->root[section].children) {
        if (member.isObject() && member.key.compare(part.id, Qt::CaseInsensitive) == 0)
            found = Found{part.file, document, {section, member.key}, &member};
    }
    return found;
}

/// Those that it can ever be in.
QList<Cues::Found> Cues::statesOf(const Part &controller) const {
    const auto found = find(controller);
    if (!found)
        return {};
    const Node &states = (*found->node)["states"];
    QStringList reached{client::initialState(*found->node)};
    QList<Found> result;
    for (qsizetype next = 0; next < reached.size(); ++next) {
        const Node &state = states[reached[next]];
        if (states.isObject() && state.isObject())
            result << Found{found->file, found->document, found->pointer / "states" / state.key, &state};
        for (const Node &transition : state["transitions"].children) {
            if (!reached.contains(nameIn(transition)))
                reached << nameIn(transition);
        }
    }
    return result;
}

/// They are of one controller, or the sound would play twice. What leads to a state counts before its name.
QList<Cues::Found> Cues::statesFor(const Occasion &occasion) const {
    QList<Found> byName;
    QList<Found> byClip;
    for (const Part &controller : m_controllers) {
        QList<Found> states = statesOf(controller);
        if (states.size() < 2) // It is entered only once.
            continue;
        QStringList targets;
        for (const Found &state : std::as_const(states)) {
            for (const Node &transition : (*state.node)["transitions"].children) {
                if (asksFor(occasion, transition[nameIn(transition)].string))
                    targets << nameIn(transition);
            }
            if (isNamedFor(occasion, state.node->key))
                byName << state;
            if (std::ranges::any_of((*state.node)["animations"].children,
                                    [&](const Node &item) { return isNamedFor(occasion, nameIn(item)); }))
                byClip << state;
        }
        states.removeIf([&](const Found &state) { return !targets.contains(state.node->key); });
        if (!states.isEmpty())
            return states;
    }
    return (byName + byClip).mid(0, 1);
}

QList<Change> Cues::adding(const Occasion &occasion) const {
    const QByteArray cue = objectOf({{"effect", json::quoted(occasion.name)}});
    const bool isStep = occasion.name == u"step";
    QList<Change> changes;
    for (const Found &state : isStep ? QList<Found>() : statesFor(occasion)) {
        const bool hasList = (*state.node)[effects].isArray();
        changes << Change{state.file, hasList ? json::Set{state.pointer / effects / "-", cue}
                                              : json::Set{state.pointer / effects, arrayOf({cue})}};
    }
    for (const Part &part : changes.isEmpty() ? m_clips : QList<Part>()) {
        const bool fits = isStep ? isNamedFor(occasion, part.name) || isNamedFor(occasion, part.id)
                                 : asksFor(occasion, part.condition);
        const auto clip = fits ? find(part) : std::nullopt;
        if (!clip)
            continue;
        // Legs that swing to and fro come down at a quarter and at three quarters of the cycle.
        const double length = client::lengthOfClip(*clip->node);
        for (const double time : isStep ? QList{length / 4, length * 3 / 4} : QList{0.01}) {
            if (time > 0)
                changes << Change{
                    clip->file,
                    json::Set{clip->pointer / effects / client::freeSoundKey(*clip->node, time), cue}};
        }
    }
    return changes;
}

QList<std::pair<QString, Place>> Cues::all() const {
    QList<Found> holders;
    for (const Part &controller : m_controllers)
        holders += statesOf(controller);
    for (const Part &part : m_clips) {
        // Files of clips are large, and most have no sounds.
        const bool mayHave =
            *m_subject.files.remembered<bool>(effects + part.file, [&](const Snapshot &files) {
                return files.read(part.file).valueOr({}).contains("sound_effects");
            });
        if (const auto clip = mayHave ? find(part) : std::nullopt)
            holders << *clip;
    }
    QList<std::pair<QString, Place>> cues;
    for (const Found &holder : std::as_const(holders)) {
        const auto add = [&](const Node &cue, const Pointer &pointer) {
            if (!cue["effect"].string.isEmpty())
                cues.append({cue["effect"].string.toLower(), {holder.file, pointer}});
        };
        const Node &list = (*holder.node)[effects];
        for (qsizetype index = 0; const Node &entry : list.children) {
            const Pointer pointer =
                holder.pointer / effects / (list.isObject() ? entry.key : QString::number(index++));
            add(entry, pointer);
            for (size_t inner = 0; entry.isArray() && inner < entry.children.size(); ++inner)
                add(entry.children[inner], pointer / qsizetype(inner));
        }
    }
    return cues;
}

QStringList Cues::names() const {
    QStringList found;
    for (const auto &[name, place] : all())
        found << name;
    found.removeDuplicates();
    return found;
}

QList<Change> Cues::removing(const QString &name) const {
    QList<Change> changes;
    for (const auto &[cued, place] : all()) {
        if (cued != name)
            continue;
        const bool isAlone =
            m_subject.files.json(place.file)->root.find(place.within.parent())->children.size() == 1;
        // The last first, so that the positions of earlier ones hold.
        changes.prepend({place.file, json::Remove{isAlone ? place.within.parent() : place.within,
                                                  !isAlone && place.within.parent().last() == effects}});
    }
    return changes;
}

} // namespace bestiary::ancient_creature
