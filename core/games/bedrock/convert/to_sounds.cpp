#include "core/games/bedrock/client/client_files.h"
#include "core/games/bedrock/convert/to_add_on.h"
#include "core/games/bedrock/sounds/sound_files.h"
#include "core/games/links/free_names.h"

namespace bestiary::bedrock {
namespace {

using enum Finding::Fidelity;
using json::Node;
using json::quoted;

/// Finds each of the creature's sounds a definition: one of its own, or else the game's for the same animal.
class SoundBuilder {
public:
    explicit SoundBuilder(Job &job) : m_job(job) {}

    BuiltSounds build() {
        const Blueprint &blueprint = m_job.blueprint;
        Members events;
        for (const auto &[occasion, sound] : blueprint.sounds.asKeyValueRange()) {
            const QString definition = definitionOf(sound, occasion);
            for (const QString &event :
                 definition.isEmpty() ? QStringList() : eventsFor(occasion == u"alert" ? "roar" : occasion))
                events.append({event, quoted(definition)});
        }
        if (!events.isEmpty())
            m_built.entry = entryText(objectOf(events));
        const QMap<QString, QString> effects =
            blueprint.look ? blueprint.look->sounds : QMap<QString, QString>();
        for (const auto &[name, sound] : effects.asKeyValueRange()) {
            if (const QString definition = definitionOf(sound, name); !definition.isEmpty())
                m_job.soundEffects.insert(name, definition);
        }
        listFindings();
        return m_built;
    }

private:
    QString definitionOf(const QString &sound, const QString &name) {
        if (m_definitions.contains(sound))
            return m_definitions[sound];
        const QList<QByteArray> recordings = m_job.blueprint.recordings.value(sound);
        if (recordings.isEmpty())
            return m_definitions[sound] =
                       fromJava()["sounds"][QString(sound).remove("minecraft:entity.")].string;
        const QString word = freeName(plainWord(name), [&](const QString &one) {
            return m_built.definitions.contains(definitionFor(m_job.id, one));
        });
        QStringList paths;
        for (const QByteArray &ogg : recordings) {
            paths << soundPathFor(m_job.id, word) +
                         (paths.isEmpty() ? QString() : u'-' + QString::number(paths.size() + 1));
            m_built.files.insert(paths.last() + ".ogg", ogg);
        }
        m_built.definitions.insert(definitionFor(m_job.id, word), definitionText(paths, false));
        return m_definitions[sound] = definitionFor(m_job.id, word);
    }

    void listFindings() {
        const QStringList absent = m_definitions.keys(QString());
        const qsizetype own = m_built.definitions.size();
        if (own > 0)
            m_job.note(Exact, Text::tr("Sounds"),
                       Text::tr("%n sound(s) of its own, with their files.", nullptr, own));
        if (!absent.isEmpty())
            m_job.note(Lost, Text::tr("Sounds"),
                       Text::tr("No sound of Bedrock is known for %1.").arg(absent.join(", ")));
        if (const qsizetype borrowed = m_definitions.size() - own - absent.size(); borrowed > 0)
            m_job.note(Approximate, Text::tr("Sounds"),
                       Text::tr("%n became Bedrock's sound(s) of the same animal.", nullptr, borrowed));
    }

    Job &m_job;
    BuiltSounds m_built;
    QMap<QString, QString> m_definitions; ///< By the id of the sound; empty for one that is lost.
};

/// The JSON of `node` under a `sound_effects`, without the sounds that were lost. Empty if none is left.
QByteArray keptSounds(const Job &job, const Node &node) {
    if (const QString name = node["effect"].string.toLower(); node.child("effect"))
        return job.soundEffects.contains(name) ? objectOf({{"effect", quoted(name)}}) : QByteArray();
    Members members;
    QByteArrayList elements;
    for (const Node &child : node.children) {
        if (const QByteArray kept = keptSounds(job, child); !kept.isEmpty()) {
            members.append({child.key, kept});
            elements << kept;
        }
    }
    return members.isEmpty() ? QByteArray() : node.isObject() ? objectOf(members) : arrayOf(elements);
}

QByteArray rebuilt(const Job &job, const json::Document &document, const Node &owner) {
    Members members;
    for (const Node &member : owner.children) {
        const bool holdsMore = member.isObject() && (member.key == u"states" || owner.key == u"states");
        const QByteArray value = holdsMore                        ? rebuilt(job, document, member)
                                 : member.key == u"sound_effects" ? keptSounds(job, member)
                                                                  : document.source(member.span);
        if (!value.isEmpty())
            members.append({member.key, value});
    }
    return objectOf(members);
}

} // namespace

BuiltSounds builtSounds(Job &job) {
    return SoundBuilder(job).build();
}

QByteArray withKnownSounds(const Job &job, const QByteArray &clipOrController) {
    if (!clipOrController.contains("sound_effects"))
        return clipOrController;
    const auto document = json::Document::parse(clipOrController);
    return rebuilt(job, document, document.root);
}

} // namespace bestiary::bedrock
