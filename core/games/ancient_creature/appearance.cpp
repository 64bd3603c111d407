#include "core/games/ancient_creature/resources.h"
#include "core/games/ancient_creature/species.h"
#include "core/games/common/java_pack.h"
#include "core/model/animation.h"
#include "core/report/suggestion.h"

#include <algorithm>
#include <map>

namespace bestiary::ancient_creature {
namespace {

using client::Kind;
using client::Link;
using json::Node;
using json::Pointer;

/// Format 1 settings name the model and textures themselves. They amount to a client entity.
client::Entity entityFromSettings(const QString &file, const Node &settings) {
    client::Entity entity{file};
    entity.geometry.insert("default", {settings["geometry"].string, {"geometry"}});
    entity.textures.insert("default", {settings["texture"].string, {"texture"}});
    for (qsizetype index = 0; const Node &skin : settings["variants"].children)
        entity.textures.insert(skin["id"].string.toLower(),
                               {skin["texture"].string, Pointer{"variants"} / index++ / "texture"});
    if (settings["animations"].isString())
        entity.animations.insert({}, {settings["animations"].string, {"animations"}});
    return entity;
}

/// Follows a species through its settings and client entity to model, textures and animations.
class Tracer {
public:
    explicit Tracer(const Subject &subject)
        : m_subject(subject),
          m_species(subject),
          m_resources(subject.files, subject.creature.pack),
          m_id(java::Id::split(subject.creature.id)),
          m_settingsFile(
              java::PackFiles(subject.files, subject.creature.pack).find(speciesPath("assets", m_id))),
          m_settings(subject.files.json(m_settingsFile)),
          m_isFormat1(m_settings->root["format_version"].number == 1) {
        for (const Node &variant : m_species.at({"variants"}).node().children)
            m_variants << variant["id"].string;
        if (m_isFormat1)
            m_entity = entityFromSettings(m_settingsFile, m_settings->root);
        else if (const QString file = m_resources.fileOf(Kind::Entity, entityId()); !file.isEmpty())
            m_entity = client::Entity::read(file, *subject.files.json(file));
    }

    const QStringList &variants() const { return m_variants; }

    bool controllersMention(const QByteArray &query) const {
        return std::ranges::any_of(m_entity.controllers, [&](const client::Entity::Controller &controller) {
            const QString file = m_resources.fileOf(Kind::RenderController, controller.link.target);
            return (controller.condition.toUtf8() + m_subject.files.json(file)->text)
                .toLower()
                .contains(query);
        });
    }

    Appearance::Look look(const Preview &preview) {
        const double renderScale = m_settings->root["render_scale"].number;
        m_look.figure.placement.scale(
            float(m_species.scale(preview) * (renderScale > 0 && renderScale <= 16 ? renderScale : 1)));
        if (m_entity.file.isEmpty()) {
            explainAbsence();
        } else {
            findModel();
            findAnimations();
            findTextures(preview);
            checkSkins();
        }
        for (auto &[file, notes] : m_reports)
            m_look.problems += notes.report.finish();
        return m_look;
    }

private:
    struct FileReport {
        FileReport(const Snapshot &files, const QString &file)
            : document(files.json(file)), report(file, *document) {}
        std::shared_ptr<const json::Document> document;
        Report report;
    };

    Report &reportOn(const QString &file) {
        return m_reports.try_emplace(file, m_subject.files, file).first->second.report;
    }
    GeoAxes axes() const { return m_isFormat1 ? GeoAxes::World : GeoAxes::Bedrock; }

    QString entityId() const {
        const Node &named = m_settings->root["client_entity"];
        return named.isString() ? java::Id::split(named.string).toString() : m_subject.creature.id;
    }

    void explainAbsence() {
        const Pack &pack = m_subject.creature.pack;
        if (pack.isLoose) {
            m_look.whyNoModel = Text::tr(
                "This file is not in a pack, so it has no model. Load one to compare it with the hitbox.");
        } else if (Resources::mayComeWithMod(entityId())) {
            m_look.whyNoModel = Text::tr("Its model comes with the mod and is not in this pack. Load one to "
                                         "compare it with the hitbox.");
        } else {
            m_look.whyNoModel =
                Text::tr(
                    "No model yet. Add a client entity for %1 in assets/%2/ancientcreature/entity/, pair "
                    "the pack with its resource folder, or load a model to preview.")
                    .arg(entityId())
                    .arg(m_id.space);
            // A data pack on its own may well have its resource pack elsewhere.
            const bool hasResources = !m_resources.identifiers(Kind::Entity).isEmpty();
            reportOn(m_subject.creature.file)
                .add(hasResources ? Severity::Warning : Severity::Hint, "no-appearance", {},
                     Text::tr("No client entity here has the identifier “%1”. Without one the creature is "
                              "invisible.")
                         .arg(entityId()));
        }
    }

    Text reportMissing(const Link &link, const QString &code, const Text &message,
                       const QStringList &candidates) {
        const QString meant = nearestSpelling(link.target, candidates);
        const bool excused = meant.isEmpty() && Resources::mayComeWithMod(link.target);
        Text text = excused ? Text::tr("“%1” is not in this pack, but may come with the mod or the game.")
                                  .arg(link.target)
                            : withSuggestion(message.arg(link.target), meant);
        auto entry = reportOn(m_entity.file)
                         .add(excused ? Severity::Hint : Severity::Warning, excused ? "unchecked-id" : code,
                              link.pointer, text);
        if (!meant.isEmpty() && m_subject.files.json(m_entity.file)->nearest(link.pointer).isString())
            entry.fix(Text::tr("Use %1").arg(meant), json::Set{link.pointer, json::quoted(meant)});
        return text;
    }

    void findModel() {
        const Link link = m_entity.geometry.value(
            "default", {"default", {"minecraft:client_entity", "description", "geometry"}});
        const QString file = m_resources.fileOf(Kind::Geometry, link.target);
        if (file.isEmpty()) {
            m_look.whyNoModel =
                reportMissing(link, "missing-model", Text::tr("No model in the geo folder is called “%1”."),
                              m_resources.identifiers(Kind::Geometry));
            return;
        }
        const auto model = m_resources.model(file, link.target, axes());
        if (*model) {
            m_look.figure.model = {model, &**model};
            for (const Bone &bone : (*model)->bones)
                m_bones << bone.name;
        } else {
            m_look.whyNoModel = model->failure().message;
            m_look.problems << aboutFile(file, Severity::Error, "bad-model", m_look.whyNoModel);
        }
    }

    void findAnimations() {
        for (const auto &[shortName, link] : m_entity.animations.asKeyValueRange()) {
            if (link.target.startsWith("controller.", Qt::CaseInsensitive))
                continue;
            const QString file = m_resources.fileOf(Kind::Animation, link.target);
            if (file.isEmpty()) {
                reportMissing(link, "missing-animation", Text::tr("No animation is called “%1”."),
                              m_resources.identifiers(Kind::Animation));
                continue;
            }
            const auto clips = m_resources.clips(file, axes());
            if (!*clips)
                m_look.problems << aboutFile(file, Severity::Warning, "bad-animation",
                                             clips->failure().message);
            for (const Clip &clip : clips->valueOr({})) {
                if (m_isFormat1 || clip.name.compare(link.target, Qt::CaseInsensitive) == 0)
                    addClip({m_isFormat1 ? clip.name.section(u'.', -1) : shortName, clip.animation}, file);
            }
        }
    }

    void addClip(const Clip &clip, const QString &file) {
        m_look.figure.clips << clip;
        const Pointer pointer{"animations", clip.animation->name};
        for (const Text &warning : clip.animation->warnings)
            reportOn(file).warning("bad-expression", pointer, warning);
        for (const QString &bone : clip.animation->boneNames()) {
            if (!m_look.figure.model || m_bones.contains(bone, Qt::CaseInsensitive))
                continue;
            const QString meant = nearestSpelling(bone, m_bones);
            auto entry =
                reportOn(file).warning("unknown-bone", pointer / "bones" / bone,
                                       withSuggestion(Text::tr("%1 has no bone “%2”, so this does nothing.")
                                                          .arg(m_look.figure.model->identifier)
                                                          .arg(bone),
                                                      meant));
            if (!meant.isEmpty() && !clip.animation->boneNames().contains(meant))
                entry.fix(Text::tr("Use %1").arg(meant), json::RenameKey{pointer / "bones" / bone, meant});
        }
    }

    molang::Context queries(const Preview &preview) const {
        const QString variant = preview.value("variant", m_variants.value(0, "default"));
        const auto position = double(std::max<qsizetype>(0, m_variants.indexOf(variant)));
        const double health = m_species.attribute("max_health");
        return {{{"query.variant", position},
                 {"query.mark_variant", position},
                 {"query.skin_id", position},
                 {"query.variant_name", variant},
                 {"query.species", m_subject.creature.id},
                 {"query.action", QString("none")},
                 {"query.is_baby", preview.value("age") == "baby" ? 1.0 : 0.0},
                 {"query.is_saddled", preview.value("saddle") == "on" ? 1.0 : 0.0},
                 {"query.armor_tier", preview.value("armor").toDouble()},
                 {"query.is_alive", 1.0},
                 {"query.is_on_ground", 1.0},
                 {"query.scale", m_species.scale(preview)},
                 {"query.health", health},
                 {"query.max_health", health},
                 {"query.hunger", m_species.number({"hunger", "max"})}}};
    }

    /// What the render controllers draw. Without any: the texture named like the variant, or else `default`.
    QList<client::Coat> coats(const Preview &preview, bool reportProblems) {
        const client::Dresser dresser(m_entity, queries(preview), m_bones);
        QList<client::Coat> result;
        bool anyController = false;
        for (const auto &[link, condition] : std::as_const(m_entity.controllers)) {
            const QString file = m_resources.fileOf(Kind::RenderController, link.target);
            if (file.isEmpty() && reportProblems) {
                reportMissing(link, "missing-controller", Text::tr("No render controller is called “%1”."),
                              m_resources.identifiers(Kind::RenderController));
            }
            for (const Node &controller : m_subject.files.json(file)->root["render_controllers"].children) {
                const bool isIt = controller.key.compare(link.target, Qt::CaseInsensitive) == 0;
                anyController |= isIt;
                if (!isIt || !dresser.holds(condition))
                    continue;
                result += dresser.coats(controller, [&](const Pointer &inside, const Text &message) {
                    if (reportProblems)
                        reportOn(file).warning("bad-expression",
                                               Pointer{"render_controllers", controller.key} / inside,
                                               message);
                });
            }
        }
        const QString skin = preview.value("variant", m_variants.value(0, "default")).toLower();
        if (!anyController)
            result << client::Coat{m_entity.textures.contains(skin) ? skin : "default",
                                   client::materialNamed(m_entity.materials.value("default").target)};
        return result;
    }

    void findTextures(const Preview &preview) {
        const QString ownSpace =
            m_isFormat1 ? "minecraft"
                        : m_subject.creature.pack.relativePath(m_entity.file).section(u'/', 1, 1);
        QHash<QString, QString> files;
        for (const auto &[shortName, link] : m_entity.textures.asKeyValueRange()) {
            const java::Id id = Resources::textureId(link.target, ownSpace);
            const bool reported = files.contains(id.toString());
            files[shortName] = files[id.toString()] = m_resources.textureFile(id);
            if (files[shortName].isEmpty() && !reported)
                reportMissing({id.toString(), link.pointer}, "missing-texture",
                              Text::tr("The pack has no texture “%1”."), {});
        }
        for (const client::Coat &coat : coats(preview, true)) {
            // A missing overlay is left out; a missing skin shows as plain shading.
            if (files.value(coat.texture).isEmpty() && !m_look.textureFiles.value(0).isEmpty())
                continue;
            m_look.figure.layers << Layer{{}, coat.material, coat.hiddenBones};
            m_look.textureFiles << files.value(coat.texture);
        }
    }

    void checkSkins() {
        constexpr qsizetype mostChecked = 100;
        QList<QList<client::Coat>> earlier;
        for (const QString &variant : m_variants.mid(0, mostChecked)) {
            const auto look = coats({{"variant", variant}}, false);
            const bool standsForDefault =
                variant == "default" || (earlier.isEmpty() && !m_variants.contains("default"));
            const bool lacksSkin = m_entity.controllers.isEmpty()
                                       ? !standsForDefault && !m_entity.textures.contains(variant.toLower())
                                       : look.isEmpty() || earlier.contains(look);
            if (lacksSkin && m_variants.indexOf(variant) == earlier.size()) {
                reportOn(m_subject.creature.file)
                    .warning("variant-without-skin", Pointer{"variants"} / earlier.size(),
                             Text::tr("The variant “%1” has no texture of its own in %2.")
                                 .arg(variant)
                                 .arg(m_subject.creature.pack.relativePath(m_entity.file)));
            }
            earlier << look;
        }
    }

    const Subject &m_subject;
    Species m_species;
    Resources m_resources;
    java::Id m_id;
    QString m_settingsFile;
    std::shared_ptr<const json::Document> m_settings;
    bool m_isFormat1;
    QStringList m_variants;
    client::Entity m_entity;
    QStringList m_bones;
    std::map<QString, FileReport> m_reports;
    Appearance::Look m_look;
};

class SpeciesAppearance final : public Appearance {
public:
    QList<PreviewChoice> choices(const Subject &subject) const override {
        using Style = PreviewChoice::Style;
        const Tracer tracer(subject);
        QList<PreviewChoice> all{{"age",
                                  Text::tr("Age"),
                                  Style::Buttons,
                                  {{"adult", Text::tr("Adult")}, {"baby", Text::tr("Baby")}}}};
        QStringList variants = tracer.variants();
        variants.removeDuplicates();
        if (variants.size() > 1) {
            all << PreviewChoice{"variant", Text::tr("Variant"), Style::Menu};
            for (const QString &variant : variants)
                all.last().options << PreviewChoice::Option{variant, Text::verbatim(variant)};
        }
        if (tracer.controllersMention("is_saddled"))
            all << PreviewChoice{"saddle",
                                 Text::tr("Saddle"),
                                 Style::Extra,
                                 {{"off", Text::tr("Without")}, {"on", Text::tr("Saddled")}}};
        if (tracer.controllersMention("armor_tier")) {
            all << PreviewChoice{"armor",
                                 Text::tr("Armour"),
                                 Style::Extra,
                                 {{"0", Text::tr("Without")},
                                  {"1", Text::tr("Iron")},
                                  {"2", Text::tr("Golden")},
                                  {"3", Text::tr("Diamond")},
                                  {"4", Text::tr("Netherite")}}};
        }
        return all;
    }

    Look look(const Subject &subject, const Preview &preview) const override {
        return Tracer(subject).look(preview);
    }
};

} // namespace

const Appearance &appearance() {
    static const SpeciesAppearance instance;
    return instance;
}

} // namespace bestiary::ancient_creature
