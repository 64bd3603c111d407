#include "core/games/ancient_creature/client/link_rules.h"

#include "core/games/ancient_creature/client/import.h"
#include "core/games/common/client_entity/render_controller_rules.h"
#include "core/games/common/java/pack_files.h"

#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

using client::Kind;
using json::Node;
using json::Pointer;

class LinkChecker {
public:
    LinkChecker(const Snapshot &files, const Creature &creature, const Trace &trace)
        : m_files(files),
          m_creature(creature),
          m_trace(trace),
          m_entity(trace.found.entity),
          m_resources(files, creature.pack),
          m_reports(files) {}

    Diagnostics run() {
        if (m_trace.modelFile.isEmpty())
            report("missing-model", m_trace.geometry.pointer,
                   DeadLink::toModel(m_resources, m_trace.geometry.target), linkingNamesake());
        checkAnimations();
        checkTextures();
        checkRenderControllers();
        return m_reports.finish();
    }

private:
    void report(const QString &code, const Pointer &place, const DeadLink &dead, const ChangeSet &otherwise) {
        Report &notes = m_reports.on(m_entity.file);
        auto entry = notes.add(dead.isExcused ? Severity::Hint : Severity::Warning,
                               dead.isExcused ? "unchecked-id" : code, place, dead.text);
        if (!dead.meant.isEmpty() && notes.document().nearest(place).isString())
            entry.fix(Text::tr("Use %1").arg(dead.meant), json::Set{place, json::quoted(dead.meant)});
        else if (!dead.isExcused)
            entry.fix(otherwise);
    }

    ChangeSet removing(const Pointer &place) const {
        return {Text::tr("Remove the link"), {{m_entity.file, json::Remove{place}}}};
    }

    /// Links the model whose file is named after the species, if there is one.
    ChangeSet linkingNamesake() const {
        const QString file = m_resources.fileOf(Kind::Geometry, m_creature.id);
        if (file.isEmpty())
            return {};
        const QString name =
            m_trace.found.isFormat1
                ? m_creature.id
                : client::identifiersIn(m_files.read(file).valueOr({}), Kind::Geometry).value(0);
        const Pointer &link = m_trace.geometry.pointer;
        const Pointer pointer = m_entity.geometry.contains("default") ? link : link / "default";
        return name.isEmpty() ? ChangeSet()
                              : ChangeSet{Text::tr("Use %1").arg(name),
                                          {{m_entity.file, json::Set{pointer, json::quoted(name)}}}};
    }

    ChangeSet creatingPlain(const java::Id &texture) const {
        const QString file = java::PackFiles(m_files, m_creature.pack)
                                 .placeFor("assets/" + texture.space + u'/' + texture.path);
        if (!texture.isValid() || !m_files.isWritable(file))
            return {};
        return {Text::tr("Create a plain one"), {{file, WriteFile{plainTexture()}}}};
    }

    void reportController(const client::Link &link) {
        report("missing-controller", link.pointer,
               {link.target,
                Text::tr("No animation controller is called “%1”, so none of its animations play."),
                m_resources.identifiers(Kind::AnimationController)},
               removing(link.pointer));
    }

    void checkAnimations() {
        for (const auto &[shortName, link] : m_entity.animations.asKeyValueRange()) {
            if (!m_trace.animationFiles[shortName].isEmpty())
                continue;
            if (client::isController(link.target))
                reportController(link);
            else if (m_resources.fileOf(Kind::AnimationController, link.target).isEmpty())
                report("missing-animation", link.pointer,
                       {link.target, Text::tr("No animation is called “%1”."),
                        m_resources.identifiers(Kind::Animation)},
                       removing(link.pointer));
        }
        if (const Node &named = m_trace.found.settings->root["controller"];
            m_trace.found.isFormat1 && named.isString() &&
            m_resources.fileOf(Kind::AnimationController, named.string).isEmpty())
            reportController({named.string, {"controller"}});
    }

    QStringList texturesIn(const QString &space) const {
        const QString folder = m_creature.pack.roots.last() + "/assets/" + space;
        QStringList ids = m_files.files(folder + "/textures");
        for (QString &id : ids)
            id = space + u':' + pathWithin(id, folder);
        return ids;
    }

    void checkTextures() {
        QSet<QString> reported;
        for (const auto &[shortName, link] : m_entity.textures.asKeyValueRange()) {
            const java::Id id = m_trace.found.texture(shortName);
            if (!m_trace.textureFiles[shortName].isEmpty() || reported.contains(id.toString()))
                continue;
            reported << id.toString();
            report("missing-texture", link.pointer,
                   {id.toString(), Text::tr("The pack has no texture “%1”."), texturesIn(id.space)},
                   creatingPlain(id));
        }
    }

    void checkRenderControllers() {
        const QList<Trace::RenderController> &all = m_trace.renderControllers;
        for (const Trace::RenderController &controller : all) {
            const client::Link &link = controller.link.link;
            if (controller.file.isEmpty())
                report("missing-controller", link.pointer,
                       {link.target, Text::tr("No render controller is called “%1”."),
                        m_resources.identifiers(Kind::RenderController)},
                       removing(link.pointer));
            if (!controller.node)
                continue;
            client::checkNamesOfEntity(m_files, controller.file, *controller.node, m_entity, m_reports);
            if (controller.link.condition.isEmpty())
                checkArmour(controller);
        }
        const auto drawsNothing = [](const Trace::RenderController &controller) {
            return controller.node && (*controller.node)["textures"].children.empty();
        };
        if (all.isEmpty() || !std::ranges::all_of(all, drawsNothing))
            return;
        const Pointer layers{"render_controllers", all.first().node->key, "textures"};
        m_reports.on(all.first().file)
            .warning("no-skin", layers,
                     Text::tr("A render controller must supply the skin, but this has no textures, so the "
                              "creature has none."))
            .fix(Text::tr("Use %1").arg(QString("Texture.default")),
                 json::Set{layers, R"(["Texture.default"])"});
    }

    /// An index wraps round, so an array of armour that is read without a test also dresses a bare creature.
    void checkArmour(const Trace::RenderController &controller) {
        constexpr size_t tiers = 4;
        molang::Context bare;
        for (const Node &array : (*controller.node)["arrays"]["textures"].children) {
            if (array.children.size() == tiers) // With a fifth entry, one is for no armour.
                bare.arrays.insert(array.key.toLower(), {array.key});
        }
        const auto compiled = client::CompiledExpressions::of(m_files, controller.file);
        const auto &layers = (*controller.node)["textures"].children;
        for (size_t index = 1; index < layers.size(); ++index) {
            const molang::Expression layer = compiled->at(layers[index]).valueOr(molang::Expression());
            if (!layer.mentions("query.armor_tier") || !layer.evaluate(bare).isString())
                continue;
            const Pointer place =
                Pointer{"render_controllers", controller.node->key, "textures"} / qsizetype(index);
            m_reports.on(controller.file)
                .warning("armour-when-bare", place,
                         Text::tr("This draws armour even on a creature that wears none."))
                .fix(Text::tr("Draw it only when worn"),
                     json::Set{place,
                               json::quoted("query.armor_tier > 0 ? (" + layers[index].string + ") : 0")});
        }
    }

    const Snapshot &m_files;
    const Creature &m_creature;
    const Trace &m_trace;
    const client::Entity &m_entity;
    Resources m_resources;
    Reports m_reports;
};

} // namespace

Diagnostics checkLinks(const Snapshot &files, const Creature &creature) {
    return *files.remembered<Diagnostics>(
        "links" + creature.pack.key() + creature.id, [&](const Snapshot &current) {
            return LinkChecker(current, creature, *Trace::of(current, creature)).run();
        });
}

} // namespace bestiary::ancient_creature
