#include "core/games/bedrock/client/client_files.h"
#include "core/games/bedrock/client/grammar.h"
#include "core/games/bedrock/client/head_tracking.h"
#include "core/games/bedrock/convert/to_add_on.h"
#include "core/games/links/free_names.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using enum Finding::Fidelity;
using json::quoted;
using Look = Blueprint::Look;

/// The render controller of one pass, which gives each outfit its coat of that pass.
class PassWriter {
public:
    PassWriter(const Look &look, qsizetype pass) : m_look(look), m_pass(pass) {}

    /// When it is drawn at all; "1" for always.
    QString condition() {
        return choice({},
                      [&](const Look::Outfit &outfit) { return outfit.coats.size() > m_pass ? "1" : "0"; });
    }

    QByteArray controller() {
        const QString texture =
            ofCoat("textures", [](const Look::Coat &coat) { return "Texture." + coat.texture; });
        const QString material = ofCoat("materials", [](const Look::Coat &coat) {
            return coat.material == Material::Translucent ? "Material.translucent" : "Material.default";
        });
        Members members;
        for (const auto &[kind, arrays] : m_arrays.asKeyValueRange())
            members.append({kind, objectOf(arrays)});
        if (!members.isEmpty())
            members = {{"arrays", objectOf(members)}};
        members += Members{{"geometry", quoted("Geometry.default")},
                           {"materials", arrayOf({objectOf({{"*", quoted(material)}})})},
                           {"textures", stringsOf({texture})}};
        if (const QByteArrayList rules = visibility(); !rules.isEmpty())
            members.append({"part_visibility", arrayOf(QByteArrayList{R"({"*": true})"} + rules)});
        if (usual().material == Material::Emissive)
            members.emplaceBack("ignore_lighting", "true");
        return objectOf(members);
    }

private:
    using Answer = std::function<QString(const Look::Outfit &)>;

    const Look::Coat &usual() const {
        return std::ranges::find_if(m_look.outfits,
                                    [&](const Look::Outfit &outfit) { return outfit.coats.size() > m_pass; })
            ->coats[m_pass];
    }

    QString ofCoat(const QString &kind, const std::function<QString(const Look::Coat &)> &answer) {
        return choice(
            kind, [&](const Look::Outfit &outfit) { return answer(outfit.coats.value(m_pass, usual())); });
    }

    QByteArrayList visibility() {
        QSet<QString> everHidden;
        for (const Look::Outfit &outfit : m_look.outfits)
            everHidden += outfit.coats.value(m_pass).hiddenBones;
        QStringList bones = everHidden.values();
        bones.sort();
        QByteArrayList rules;
        for (const QString &bone : std::as_const(bones)) {
            const QString shown = ofCoat(
                {}, [&](const Look::Coat &coat) { return coat.hiddenBones.contains(bone) ? "0" : "1"; });
            rules << objectOf({{bone, shown == "0" ? "false" : quoted(shown)}});
        }
        return rules;
    }

    /// The shortest Molang that gives each outfit its answer. `kind` is that of the arrays that the answers
    /// can go in; without one, they are "0" and "1".
    QString choice(const QString &kind, const Answer &answer) {
        const auto given = [&](bool isSaddled, bool isBaby) {
            QStringList byVariant;
            for (const Look::Outfit &outfit : m_look.outfits) {
                if (outfit.isSaddled == isSaddled && outfit.isBaby == isBaby)
                    byVariant << answer(outfit);
            }
            return amongVariants(kind, byVariant);
        };
        const auto byAge = [&](bool isSaddled) {
            const QString adult = given(isSaddled, false);
            return either("query.is_baby", given(isSaddled, true), adult);
        };
        const QString bare = byAge(false);
        return either("query.is_saddled", byAge(true), bare);
    }

    static QString either(const QString &question, const QString &yes, const QString &no) {
        if (yes == no)
            return yes;
        if (yes.size() == 1 && no.size() == 1)
            return yes == "1" ? question : u'!' + question;
        return question + " ? " + enclosed(yes) + " : " + enclosed(no);
    }

    QString amongVariants(const QString &kind, const QStringList &answers) {
        if (answers.count(answers.first()) == answers.size())
            return answers.first();
        if (kind.isEmpty()) {
            QStringList tests;
            for (qsizetype variant = 0; variant < answers.size(); ++variant) {
                if (answers[variant] == "1")
                    tests << "query.variant == " + QString::number(variant);
            }
            return tests.join(" || ");
        }
        Members &arrays = m_arrays[kind];
        const QByteArray values = stringsOf(answers);
        auto array = std::ranges::find(arrays, values, &Members::value_type::second);
        if (array == arrays.end())
            array = arrays.insert(
                array,
                {"Array." + kind + (arrays.isEmpty() ? QString() : u'_' + QString::number(arrays.size() + 1)),
                 values});
        return array->first + "[query.variant]";
    }

    const Look &m_look;
    qsizetype m_pass;
    QMap<QString, Members> m_arrays;
};

class LookBuilder {
public:
    LookBuilder(Job &job, Look look) : m_job(job), m_look(std::move(look)), m_stem(identifierStem(job.id)) {}

    QMap<QString, QByteArray> build() {
        m_description.append({"identifier", quoted(m_job.id)});
        addTextures();
        const json::Set naming{{"minecraft:geometry", "0", "description", "identifier"},
                               quoted("geometry." + m_stem)};
        m_files.insert(geometryPath(m_job.id),
                       json::edited(json::Document::parse(m_look.geometry), naming).valueOr({}));
        m_description.append({"geometry", objectOf({{"default", naming.value}})});
        const QStringList ownClips = m_look.animations.keys();
        addHeadTracking();
        addAnimations();
        addRenderControllers();
        Members sounds;
        for (const auto &[name, definition] : std::as_const(m_job.soundEffects).asKeyValueRange())
            sounds.append({name, quoted(definition)});
        if (!sounds.isEmpty())
            m_description.append({"sound_effects", objectOf(sounds)});
        m_description.append({"spawn_egg", spawnEggFor(m_look.textures.value("default"))});
        m_files.insert(clientEntityPath(m_job.id), clientEntityFile(m_description));

        m_job.note(Exact, Text::tr("Model"), Text::tr("Every bone and cube, at the same size."));
        m_job.note(Exact, Text::tr("Textures"), Text::tr("%n texture(s).", nullptr, m_look.textures.size()));
        if (!ownClips.isEmpty())
            m_job.note(Exact, Text::tr("Animations"), Text::tr("%1.").arg(ownClips.join(", ")));
        if (m_look.geometry.contains("\"poly_mesh\""))
            m_job.note(Approximate, Text::tr("Meshes"),
                       Text::tr("They are copied, but Bedrock supports only cubes for certain."));
        return m_files;
    }

private:
    void addTextures() {
        Members materials{{"default", quoted("entity_alphatest")}};
        const auto isSeenThrough = [](const Look::Outfit &outfit) {
            return std::ranges::count(outfit.coats, Material::Translucent, &Look::Coat::material) > 0;
        };
        if (std::ranges::any_of(m_look.outfits, isSeenThrough))
            materials.append({"translucent", quoted("entity_alphablend")});
        Members textures;
        for (const auto &[name, bytes] : m_look.textures.asKeyValueRange()) {
            // A folder of its own, or `newt` in `red` would take the place of a creature `newt_red`.
            const QString path = texturePath(m_job.id) + (name == "default" ? QString() : u'/' + name);
            m_files.insert(path + ".png", bytes);
            textures.append({name, quoted(path)});
        }
        m_description += Members{{"materials", objectOf(materials)}, {"textures", objectOf(textures)}};
    }

    /// The goals that look about turn nothing but what a clip turns with them.
    void addHeadTracking() {
        const auto turnsIt = [](const QByteArray &text) { return text.contains("query.target_y_rotation"); };
        const QByteArrayList molang =
            m_look.animations.values() + m_look.controllers.values() + m_look.scripts.values();
        const bool looks = m_job.has(BehaviorKind::LookAtPlayer) || m_job.has(BehaviorKind::RandomLook);
        if (!looks || m_look.headBone.isEmpty() || std::ranges::any_of(molang, turnsIt))
            return;
        const QString name = freeName(lookingName, [&](const QString &one) {
            return m_look.animations.contains(one) || m_look.controllers.contains(one);
        });
        m_look.animations.insert(name, lookingClip(m_look.headBone));
        const auto animate = json::Document::parse(m_look.scripts.value("animate", "[]"));
        m_look.scripts["animate"] =
            json::edited(animate, json::Set{{"-"}, quoted(name)}).valueOr(animate.text);
        m_job.note(Approximate, Text::tr("Head"),
                   Text::tr("The bone “%1” turns to what it looks at.").arg(m_look.headBone));
    }

    void addAnimations() {
        Members links;
        QSet<QString> taken;
        const auto define = [&](const QMap<QString, QByteArray> &bodies, const QString &prefix) {
            Members definitions;
            for (const auto &[shortName, body] : bodies.asKeyValueRange()) {
                const QString name = freeName(prefix + m_stem + u'.' + plainWord(shortName),
                                              [&](const QString &one) { return taken.contains(one); });
                taken << name;
                links.append({shortName, quoted(name)});
                definitions.append({name, withKnownSounds(m_job, body)});
            }
            return objectOf(definitions);
        };
        if (!m_look.animations.isEmpty())
            m_files.insert(animationsPath(m_job.id),
                           tidy(objectOf({{"format_version", quoted("1.8.0")},
                                          {"animations", define(m_look.animations, "animation.")}})));
        if (!m_look.controllers.isEmpty())
            m_files.insert(animationControllersPath(m_job.id),
                           tidy(objectOf({{"format_version", quoted("1.10.0")},
                                          {"animation_controllers",
                                           define(m_look.controllers, "controller.animation.")}})));
        if (!links.isEmpty())
            m_description.append({"animations", objectOf(links)});

        Members scripts;
        if (const QString scale = formatNumber(m_look.scale, 5); scale != "1")
            scripts.append({"scale", quoted(scale)});
        for (const QString name : {"initialize", "pre_animation", "animate"}) {
            if (m_look.scripts.contains(name))
                scripts.append({name, m_look.scripts[name]});
        }
        if (!scripts.isEmpty())
            m_description.append({"scripts", objectOf(scripts)});
    }

    /// One for each pass: a controller can lay textures over each other only with a material made for that.
    void addRenderControllers() {
        qsizetype passes = 0;
        for (const Look::Outfit &outfit : m_look.outfits)
            passes = std::max(passes, outfit.coats.size());
        Members controllers;
        QByteArrayList links;
        for (qsizetype pass = 0; pass < passes; ++pass) {
            PassWriter writer(m_look, pass);
            const QString name = "controller.render." + m_stem +
                                 (pass == 0 ? QString() : ".layer_" + QString::number(pass + 1));
            const QString condition = writer.condition();
            controllers.append({name, writer.controller()});
            links << (condition == "1" ? quoted(name) : objectOf({{name, quoted(condition)}}));
        }
        m_files.insert(renderControllersPath(m_job.id),
                       tidy(objectOf({{"format_version", quoted("1.8.0")},
                                      {"render_controllers", objectOf(controllers)}})));
        m_description.append({"render_controllers", arrayOf(links)});
    }

    Job &m_job;
    Look m_look;
    QString m_stem;
    Members m_description;
    QMap<QString, QByteArray> m_files;
};

} // namespace

QMap<QString, QByteArray> builtLook(Job &job, const Look &look) {
    return LookBuilder(job, look).build();
}

} // namespace bestiary::bedrock
