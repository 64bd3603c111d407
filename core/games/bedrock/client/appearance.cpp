#include "core/games/bedrock/client/drawing_rules.h"
#include "core/games/bedrock/client/look_rules.h"
#include "core/games/bedrock/client/queries.h"
#include "core/games/bedrock/client/wardrobe.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/state.h"
#include "core/games/bedrock/internal.h"
#include "core/model/animation/animation.h"
#include "core/report/report.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using client::Kind;
using json::Node;
using Look = Appearance::Look;

/// Whether an animation only puts bones in their places, as opposed to playing a movement.
bool isStance(const Clip &clip) {
    const auto isHeld = [](const Channel &keys) {
        const auto runs = [](const molang::Expression &value) { return value.mentions("query.anim_time"); };
        return keys.empty() || (keys.size() == 1 && std::ranges::none_of(keys.front().pre, runs));
    };
    return !idleMoment({clip}).animation &&
           std::ranges::all_of(clip.animation->tracks, [&](const Track &track) {
               return isHeld(track.rotation) && isHeld(track.position) && isHeld(track.scale);
           });
}

/// Follows a client entity to its models, textures and animations.
class Tracer {
public:
    Tracer(const ClientFile &client, const State &state, const Preview &preview)
        : m_client(client),
          m_assets(client.assets),
          m_entity(client.entity),
          m_scripts(client.description()["scripts"]),
          m_dresser(client.dresser(restingQueries(state, preview))),
          m_isOwnCreature(!client.isForTheGames()) {
        m_look.figure.placement.scale(float(state.scale()));
    }

    Look look() {
        if (m_client.document->error) {
            m_look.whyNoModel = Text::tr("%1 cannot be read. %2")
                                    .arg(fileNameOf(m_entity.file))
                                    .arg(m_client.document->error->message);
            return m_look;
        }
        m_look.figure.placement.scale(QVector3D(scale("scalex"), scale("scaley"), scale("scalez")) *
                                      scale("scale"));
        findPasses();
        dress();
        if (m_look.figure.model)
            animate();
        if (m_look.figure.model && m_isOwnCreature)
            m_look.problems += checkVisible(m_client, m_look, m_drawsNothing);
        return m_look;
    }

private:
    /// What one render controller draws.
    struct Pass {
        QString geometry; ///< Its short name.
        QList<client::Coat> coats;
    };

    float scale(const QString &name) const {
        for (const Node &script : m_scripts.children) {
            // At 0 it depends on something that only the running game knows.
            if (script.key.compare(name, Qt::CaseInsensitive) != 0)
                continue;
            const double value = m_dresser.valueOf(script).number();
            return value == 0 ? 1 : float(std::clamp(value, -1e3, 1e3));
        }
        return 1;
    }

    static QString usualOf(const client::Entity::Links &links) {
        return links.isEmpty() || links.contains("default") ? "default" : links.firstKey();
    }

    /// The names of a geometry's bones; nothing when it cannot be drawn.
    std::optional<QStringList> bonesOf(const QString &shortName) {
        const client::Link link = m_entity.geometry.value(shortName);
        const QString file = m_assets.fileOf(Kind::Geometry, link.target);
        if (file.isEmpty()) {
            m_look.whyNoModel = whyMissing(link.target);
            return std::nullopt;
        }
        const auto model = m_assets.model(link.target);
        if (!*model) {
            m_look.whyNoModel = model->failure().message;
            if (!m_assets.brokenDescent(link.target)) // checkLook() reports that.
                m_look.problems << aboutFile(file, Severity::Error, "bad-model", m_look.whyNoModel);
            return std::nullopt;
        }
        QStringList names;
        for (const Bone &bone : (*model)->bones)
            names << bone.name;
        return names;
    }

    Text whyMissing(const QString &geometry) const {
        if (geometry.isEmpty())
            return Text::tr("%1 names no geometry.").arg(fileNameOf(m_entity.file));
        if (m_assets.mayComeWithGame(geometry))
            return Text::tr(
                       "Its model, %1, comes with the game. Add the vanilla resource pack as a library to "
                       "see it.")
                .arg(geometry);
        return Text::tr("No geometry is called “%1”.").arg(geometry);
    }

    void findPasses() {
        bool lacksController = m_entity.controllers.isEmpty();
        for (const auto &[link, condition] : m_entity.controllers) {
            if (!m_dresser.holds(condition))
                continue;
            const auto controller = m_assets.controller(Kind::RenderController, link.target);
            lacksController |= !controller;
            const QString geometry = controller ? m_dresser.geometry(*controller) : QString();
            const auto bones = geometry.isEmpty() ? std::nullopt : bonesOf(geometry);
            if (!bones)
                continue;
            QList<client::Coat> coats = m_dresser.coats(*controller, *bones);
            const qsizetype count = QSet<QString>(bones->begin(), bones->end()).size();
            coats.removeIf([&](const client::Coat &coat) { return coat.hiddenBones.size() >= count; });
            if (!coats.isEmpty())
                m_passes << Pass{geometry, coats};
        }
        // An absent controller is most often the game's plain one. And where the controllers wait for
        // something that only the running game knows, a guess serves better than an empty stage.
        m_drawsNothing = !lacksController && m_passes.isEmpty();
        const QString usual = usualOf(m_entity.geometry);
        if ((lacksController || m_passes.isEmpty()) && bonesOf(usual))
            m_passes.prepend(
                {usual,
                 {{usualOf(m_entity.textures), materialNamed(m_entity.materials.value("default").target)}}});
    }

    void dress() {
        QStringList names;
        for (const Pass &pass : std::as_const(m_passes))
            names << pass.geometry;
        names.removeDuplicates();
        if (names.isEmpty())
            return;
        std::ranges::stable_partition(
            names, [](const QString &name) { return name == "default" || name == "baby"; });
        const auto suffixOf = [&](const QString &name) {
            return name == names.first() ? QString() : " (" + name + u')';
        };
        QList<std::pair<QString, QString>> geometries;
        for (const QString &name : std::as_const(names))
            geometries.append({m_entity.geometry[name].target, suffixOf(name)});
        m_look.figure.model = m_assets.combined(geometries);
        m_look.whyNoModel = {};
        m_look.remark = m_look.figure.model->warnings.value(0);

        QSet<QString> all;
        for (const Bone &bone : m_look.figure.model->bones)
            all << bone.name.toLower();
        for (const Pass &pass : std::as_const(m_passes)) {
            const QStringList own = bonesOf(pass.geometry).value_or(QStringList());
            for (const client::Coat &coat : pass.coats) {
                QSet<QString> hidden = all;
                for (const QString &bone : own) {
                    if (!coat.hiddenBones.contains(bone.toLower()))
                        hidden.remove(bone.toLower() + suffixOf(pass.geometry));
                }
                addLayer({{}, coat.material, hidden},
                         m_assets.textureFile(m_entity.textures.value(coat.texture).target));
            }
        }
        if (m_look.figure.layers.isEmpty()) { // Without any texture, it gets plain shading.
            m_look.figure.layers << Layer();
            m_look.textureFiles << QString();
        }
    }

    void addLayer(const Layer &layer, const QString &texture) {
        // The glint of enchantment is light that the game adds, and as a skin it would hide the rest.
        if (texture.isEmpty() || texture.contains("/textures/misc/enchanted_"))
            return;
        m_look.figure.layers << layer;
        m_look.textureFiles << texture;
    }

    void animate() {
        Figure &figure = m_look.figure;
        for (const auto &[shortName, link] : m_entity.animations.asKeyValueRange()) {
            const QString file = m_assets.fileOf(Kind::Animation, link.target);
            if (file.isEmpty())
                continue;
            const auto clips = m_assets.clips(file);
            if (!*clips)
                m_look.problems << aboutFile(file, Severity::Warning, "bad-animation",
                                             clips->failure().message);
            for (const Clip &clip : clips->valueOr({})) {
                if (clip.name.compare(link.target, Qt::CaseInsensitive) == 0 &&
                    !clip.animation->tracks.empty())
                    figure.clips << Clip{shortName, clip.animation};
            }
        }
        figure.script = std::make_shared<const molang::Script>(
            molang::Script{m_dresser.context(), m_client.script("pre_animation")});

        for (const client::Link &link : m_entity.animationControllers)
            runController(link.target);
        for (const Node &entry : m_scripts["animate"].children)
            play(entry);
    }

    /// `entry` is a short name, or an object that gives one its weight.
    void play(const Node &entry) {
        const Node *weighted = entry.children.empty() ? nullptr : &entry.children.front();
        if (weighted && m_dresser.valueOf(*weighted).number() < 0.5)
            return;
        const QString name = (weighted ? weighted->key : entry.string).toLower();
        Figure &figure = m_look.figure;
        const auto clip = std::ranges::find(figure.clips, name, &Clip::name);
        if (clip == figure.clips.end())
            runController(m_entity.animations.value(name).target);
        else if (!figure.stance.contains(clip->animation) && isStance(*clip))
            figure.stance << clip->animation;
    }

    /// Plays the state in which an animation controller comes to rest.
    void runController(const QString &name) {
        constexpr qsizetype mostControllers = 200;
        if (m_controllersRun.contains(name) || m_controllersRun.size() > mostControllers)
            return;
        m_controllersRun << name;
        const auto controller = m_assets.controller(Kind::AnimationController, name);
        if (!controller)
            return;
        const Node &states = (*controller)["states"];
        const Node *initial = controller->child("initial_state");
        const Node *state = states.child(initial ? initial->string : "default");
        if (!state && !states.children.empty())
            state = &states.children.front();
        for (QSet<const Node *> seen; state && !seen.contains(state);) {
            seen << state;
            if (const Node *next = states.child(exitFrom(*state)))
                state = next;
        }
        if (state)
            std::ranges::for_each((*state)["animations"].children, [&](const Node &entry) { play(entry); });
    }

    QString exitFrom(const Node &state) const {
        for (const Node &transition : state["transitions"].children) {
            for (const Node &condition : transition.children) {
                if (m_dresser.valueOf(condition).isTrue())
                    return condition.key;
            }
        }
        return {};
    }

    const ClientFile &m_client;
    const Assets &m_assets;
    const client::Entity &m_entity;
    const Node &m_scripts;
    client::Dresser m_dresser;
    bool m_isOwnCreature; ///< Some of the game's own are meant to be unseen, or are drawn by its code.
    QList<Pass> m_passes;
    bool m_drawsNothing = false;
    QSet<QString> m_controllersRun;
    Look m_look;
};

Text whyNoClientEntity(const Subject &subject, const Assets &assets) {
    if (subject.creature.pack.isLoose)
        return Text::tr(
            "This file is not in a pack, so it has no model. Load one to compare it with the hitbox.");
    if (!isTheGames(subject.creature.id))
        return Text::tr("No model yet. Load a .bbmodel or .geo.json to add it, or pair the pack with its "
                        "resource pack.");
    return assets.hasGamesOwn()
               ? Text::tr("No client entity here is for it. The game draws a few entities by itself.")
               : Text::tr(
                     "Its model comes with the game. Add the vanilla resource pack as a library to see it.");
}

class EntityAppearance final : public Appearance {
public:
    QList<PreviewChoice> choices(const Subject &subject) const override {
        QList<PreviewChoice> all = State::choices(*subject.document) + queryChoices(subject);
        if (const auto subpacks = subpackChoice(subject))
            all << *subpacks;
        return all;
    }

    Wardrobe wardrobe(const Subject &subject) const override { return wardrobeOf(subject); }

    Look look(const Subject &subject, const Preview &preview) const override {
        const ClientFile client(subject, preview);
        const State state(*subject.document, preview);
        Look look;
        if (!client.entity.file.isEmpty()) {
            look = Tracer(client, state, preview).look();
        } else {
            look.figure.placement.scale(float(state.scale()));
            look.whyNoModel = whyNoClientEntity(subject, client.assets);
        }
        look.problems += checkLook(subject);
        return look;
    }
};

} // namespace

const Appearance &appearance() {
    static const EntityAppearance instance;
    return instance;
}

} // namespace bestiary::bedrock
