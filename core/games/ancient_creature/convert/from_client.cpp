#include "core/games/ancient_creature/convert/from_species.h"

#include "core/games/ancient_creature/client/animation_program.h"
#include "core/games/ancient_creature/client/client_files.h"
#include "core/games/ancient_creature/convert/query_translator.h"
#include "core/games/ancient_creature/species/species.h"
#include "core/games/common/client_entity/client_entity.h"
#include "core/games/common/client_entity/model_import.h"
#include "core/games/common/nodes.h"
#include "core/games/links/free_names.h"
#include "core/json/compose.h"
#include "core/model/animation/animation.h"
#include "core/model/fitting/fit.h"
#include "core/model/formats/restating.h"

namespace bestiary::ancient_creature {
namespace {

using client::Kind;
using Fidelity = Finding::Fidelity;
using json::Node;

/// In the mod, a state's transition to itself holds it there. Bedrock would start the state again each frame,
/// so that row becomes a condition on those after it.
QByteArray withoutOwnRow(const json::Document &document, const Node &state) {
    QByteArrayList rows;
    QString guard;
    for (const Node &row : state["transitions"].children) {
        const Node &only = row.children.empty() ? row : row.children.front();
        const QString condition =
            only.isString() ? only.string : QString::fromUtf8(document.source(only.span));
        if (only.key == state.key)
            guard += "!(" + condition + ") && ";
        else
            rows << (guard.isEmpty() ? document.source(row.span)
                                     : objectOf({{only.key, json::quoted(guard + u'(' + condition + u')')}}));
    }
    Members members;
    for (const Node &member : state.children)
        members.append(
            {member.key, member.key == "transitions" ? arrayOf(rows) : document.source(member.span)});
    return objectOf(members);
}

class LookDescriber {
public:
    LookDescriber(const Subject &subject, Blueprint &blueprint)
        : m_subject(subject),
          m_blueprint(blueprint),
          m_client(subject),
          m_resources(subject.files, subject.creature.pack),
          m_translator(Species(subject), blueprint) {}

    Result<> describe() {
        const Figure figure = appearance().look(m_subject, {}).figure;
        if (!figure.model) {
            note(Fidelity::Lost, Text::tr("Model"),
                 Text::tr("It has no model in this pack or its libraries, so it will be invisible."));
            return {};
        }
        const QString name = m_client.entity.geometry.value("default").target;
        const auto geometry = restatedGeometry(m_resources.fileOf(Kind::Geometry, name), m_read,
                                               m_resources.readOptions(name, m_client.axes()));
        if (!geometry)
            return geometry.failure();
        m_look.geometry = *geometry;
        m_look.scale = figure.placement(0, 0) / m_blueprint.adultScale;
        if (const auto fit = fitHitbox(figure, {}); fit && fit->headIsCertain)
            m_look.headBone = fit->headBone;
        describeOutfits();
        describeAnimations();
        describeScripts();
        describeSounds();
        m_blueprint.look = m_look;
        listFindings();
        return {};
    }

private:
    void note(Fidelity fidelity, const Text &topic, const Text &detail) {
        m_blueprint.findings << Finding{fidelity, topic, detail};
    }

    /// The mod's render controllers can say things that Bedrock's cannot, so it is their results that go
    /// over.
    void describeOutfits() {
        for (qsizetype variant = 0; variant < std::max<qsizetype>(1, m_blueprint.variants.size());
             ++variant) {
            for (const auto &[isBaby, isSaddled] :
                 {std::pair(false, false), {true, false}, {false, true}, {true, true}}) {
                const Appearance::Look look = appearance().look(
                    m_subject, {{"variant", m_blueprint.variants.value(variant, {"default"}).name},
                                {"age", isBaby ? "baby" : "adult"},
                                {"saddle", isSaddled && m_blueprint.riding ? "on" : "off"}});
                Blueprint::Look::Outfit outfit{variant, isBaby, isSaddled};
                for (qsizetype index = 0; const Layer &layer : look.figure.layers)
                    outfit.coats << Blueprint::Look::Coat{textureNamed(look.textureFiles.value(index++)),
                                                          layer.material, layer.hiddenBones};
                if (outfit.coats.isEmpty())
                    outfit.coats << Blueprint::Look::Coat{textureNamed({})};
                m_look.outfits << outfit;
            }
        }
    }

    QString textureNamed(const QString &file) {
        if (m_textureNames.contains(file))
            return m_textureNames[file];
        QString name = m_look.textures.isEmpty() ? "default" : "plain";
        for (const QString &shortName : m_client.entity.textures.keys()) {
            if (!m_look.textures.isEmpty() && !file.isEmpty() && !java::slug(shortName).isEmpty() &&
                m_resources.textureFile(m_client.texture(shortName)) == file)
                name = java::slug(shortName).replace(u'-', u'_').replace(u'.', u'_');
        }
        name = freeName(name, [&](const QString &one) { return m_look.textures.contains(one); });
        const auto png = readAsPng(file, m_read);
        m_lacksTexture |= !png;
        m_look.textures.insert(name, png ? *png : plainTexture());
        return m_textureNames[file] = name;
    }

    /// The mod also plays what is named by its full identifier. Elsewhere that needs a short name, as which
    /// the identifier will do.
    client::Entity::Links shortNames() const {
        client::Entity::Links links = m_client.entity.animations;
        if (m_client.isFormat1)
            return links;
        const client::AnimationProgram program = loadProgram(m_subject).program;
        for (const QString &name : program.clips.keys() + program.controllers.keys())
            links.insert(name, links.value(name, {name}));
        return links;
    }

    void describeAnimations() {
        const client::Entity::Links links = shortNames();
        QHash<QString, QMap<QString, QByteArray>> byFile;
        for (const auto &[shortName, link] : links.asKeyValueRange()) {
            if (client::isController(link.target)) {
                addController(shortName, link.target);
                continue;
            }
            const QString file = m_resources.fileOf(Kind::Animation, link.target);
            if (!byFile.contains(file))
                byFile.insert(file, restatedAnimations(file, m_read, m_client.axes()).valueOr({}));
            const qsizetype before = m_look.animations.size();
            for (const auto &[name, text] : byFile[file].asKeyValueRange()) {
                if (m_client.isFormat1 || name.compare(link.target, Qt::CaseInsensitive) == 0)
                    m_look.animations.insert(
                        m_client.isFormat1 ? name.section(u'.', -1).toLower() : shortName, cleaned(text));
            }
            if (m_look.animations.size() == before)
                m_missing << link.target;
        }
        if (const Node &controller = m_client.settings->root["controller"];
            m_client.isFormat1 && controller.isString())
            addController("main.controller", controller.string);
    }

    void addController(const QString &shortName, const QString &name) {
        const auto document = m_subject.files.json(m_resources.fileOf(Kind::AnimationController, name));
        const Node *found = document->root.child("states") ? &document->root : nullptr;
        for (const Node &controller : document->root["animation_controllers"].children) {
            if (controller.key.compare(name, Qt::CaseInsensitive) == 0 || (!found && m_client.isFormat1))
                found = &controller;
        }
        if (!found || !(*found)["states"].isObject()) {
            m_missing << name;
            return;
        }
        Members states;
        for (const Node &state : (*found)["states"].children)
            states.append({state.key, cleaned(withoutOwnRow(*document, state))});
        const QString initial = (*found)["initial_state"].isString() ? (*found)["initial_state"].string
                                : found == &document->root           ? "idle"
                                                                     : "default";
        m_look.controllers.insert(
            shortName, objectOf({{"initial_state", json::quoted(initial)}, {"states", objectOf(states)}}));
    }

    /// An animation or a state, without the particles that only Java has.
    QByteArray cleaned(const QByteArray &text) {
        const auto document = json::Document::parse(text);
        Members kept;
        for (const Node &member : document.root.children) {
            if (member.key == "particle_effects")
                m_hadParticles = true;
            else if (member.isScalar() || !member.children.empty())
                kept.append({member.key, document.source(member.span)});
        }
        return m_translator.translated(objectOf(kept));
    }

    void describeScripts() {
        if (m_client.isFormat1) {
            if (!m_look.controllers.isEmpty())
                m_look.scripts.insert("animate", '[' + json::quoted(m_look.controllers.firstKey()) + ']');
            return;
        }
        const auto document = m_subject.files.json(m_client.entity.file);
        const Node &scripts = client::descriptionIn(document->root)["scripts"];
        for (const QString name : {"initialize", "pre_animation", "animate"}) {
            QByteArrayList lines;
            for (const Node *written : listOf(scripts[name])) {
                const Node &line = *written;
                const QString played =
                    (line.children.empty() ? line.string : line.children.front().key).toLower();
                // The mod reads a line by itself, and Bedrock wants each to end its statement.
                if (name != "animate")
                    lines << json::quoted(line.string.trimmed().endsWith(u';') ||
                                                  !molang::Expression::compile(line.string)
                                              ? line.string
                                              : line.string + u';');
                else if (m_look.animations.contains(played) || m_look.controllers.contains(played))
                    lines << document->source(line.span);
            }
            if (!lines.isEmpty())
                m_look.scripts.insert(name, m_translator.translated(arrayOf(lines)));
        }
    }

    void describeSounds() {
        if (m_client.isFormat1)
            return;
        const auto document = m_subject.files.json(m_client.entity.file);
        for (const Node &sound : client::descriptionIn(document->root)["sound_effects"].children) {
            if (!sound.string.isEmpty())
                m_look.sounds.insert(sound.key.toLower(), java::Id::split(sound.string).toString());
        }
    }

    /// What the render controllers ask that no outfit answers.
    QStringList otherQuestions() const {
        static const QStringList answered{"variant", "mark_variant", "skin_id",   "variant_name",
                                          "species", "is_baby",      "is_saddled"};
        QStringList names;
        for (const auto &[link, condition] : m_client.entity.controllers) {
            const auto document =
                m_subject.files.json(m_resources.fileOf(Kind::RenderController, link.target));
            const QString text =
                condition + u' ' +
                document->source(memberNamed(document->root["render_controllers"], link.target).span);
            for (const QString &query : queriesIn(text)) {
                if (!answered.contains(query))
                    names << "query." + query;
            }
        }
        names.removeDuplicates();
        return names;
    }

    void listFindings() {
        if (m_lacksTexture)
            note(Fidelity::Lost, Text::tr("Texture"),
                 Text::tr("One is missing or cannot be read. Plain grey takes its place."));
        if (const QStringList others = otherQuestions(); !others.isEmpty())
            note(Fidelity::Lost, Text::tr("Changing skins"),
                 Text::tr("Skins follow only variant, age and saddle, and no longer %1.")
                     .arg(others.join(", ")));
        m_missing.removeDuplicates();
        if (!m_missing.isEmpty())
            note(Fidelity::Lost, Text::tr("Animations"),
                 Text::tr("These are missing or cannot be read: %1.").arg(m_missing.join(", ")));
        if (m_hadParticles)
            note(Fidelity::Lost, Text::tr("Animation effects"),
                 Text::tr("The particles that animations set off are left out."));
        if (const QStringList frozen = m_translator.frozen(); !frozen.isEmpty())
            note(Fidelity::Lost, Text::tr("Animation cues"),
                 Text::tr("These no longer change: %1.").arg(frozen.join(", ")));
        if (m_translator.hasChanged())
            note(Fidelity::Approximate, Text::tr("Animation cues"),
                 Text::tr("The mod's own Molang queries became the nearest standard ones."));
    }

    const Subject &m_subject;
    Blueprint &m_blueprint;
    ClientFiles m_client;
    Resources m_resources;
    QueryTranslator m_translator;
    ReadFile m_read = m_subject.files.reader();
    Blueprint::Look m_look;
    QHash<QString, QString> m_textureNames; ///< By file.
    QStringList m_missing;
    bool m_lacksTexture = false;
    bool m_hadParticles = false;
};

} // namespace

Result<> describeLook(const Subject &subject, Blueprint &blueprint) {
    return LookDescriber(subject, blueprint).describe();
}

} // namespace bestiary::ancient_creature
