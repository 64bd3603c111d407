#include "core/games/ancient_creature/client/client_files.h"
#include "core/games/ancient_creature/client/import.h"
#include "core/games/ancient_creature/client/skins.h"
#include "core/games/ancient_creature/client/views.h"
#include "core/games/links/free_names.h"
#include "core/games/links/own_files.h"
#include "core/json/compose.h"

#include <QRegularExpression>

#include <algorithm>

// A saddle or a piece of armour is a picture that a render controller draws over the skin while it is worn.
namespace bestiary::ancient_creature {
namespace {

using client::description;
using client::Kind;
using json::Node;
using json::Pointer;

/// Each piece's short name, at the place of its `query.armor_tier`.
const QStringList pieces{"saddle", "armor_iron", "armor_golden", "armor_diamond", "armor_netherite"};

/// Those that a piece of Molang names, in lower case.
QStringList texturesIn(const QString &molang) {
    static const QRegularExpression texture(R"(\btexture\.(\w+))");
    QStringList names;
    for (const QRegularExpressionMatch &match : texture.globalMatch(molang.toLower()))
        names << match.captured(1);
    return names;
}

class Gear {
public:
    /// `subject` must outlive this.
    explicit Gear(const Subject &subject)
        : m_subject(subject), m_resources(subject.files, subject.creature.pack), m_client(subject) {
        for (const auto &[link, condition] : m_entity.controllers) {
            const QString file = m_resources.fileOf(Kind::RenderController, link.target);
            const auto document = subject.files.json(file);
            for (const Node &node : document->root["render_controllers"].children) {
                if (node.key.compare(link.target, Qt::CaseInsensitive) == 0)
                    m_controllers << Controller{file, condition, document, &node};
            }
            if (!file.isEmpty() && document->error)
                m_unreadable = file;
        }
    }

    /// The short name of the texture that wearing a piece adds; empty when it adds none.
    QString textureOf(const QString &piece) const {
        const qsizetype tier = pieces.indexOf(piece);
        const QStringList bare = drawn({});
        QStringList worn =
            drawn({{{"query.is_saddled", tier == 0 ? 1.0 : 0.0}, {"query.armor_tier", double(tier)}}});
        worn.removeIf([&](const QString &name) { return bare.contains(name); });
        return worn.value(0);
    }

    QString fileOf(const QString &name) const {
        return m_entity.textures.contains(name) ? m_resources.textureFile(m_client.texture(name)) : QString();
    }

    ChangeSet adding(const QString &piece, const QByteArray &png) const {
        if (!m_unreadable.isEmpty())
            return ChangeSet::refused(
                Text::tr("Mend %1 first: it cannot be read.").arg(fileNameOf(m_unreadable)));
        const QString worn = textureOf(piece);
        if (!worn.isEmpty() && isOnlyFor(worn))
            return {{}, {{fileOf(worn), WriteFile{png}}}};
        const QString name = !worn.isEmpty() ? worn : freeName(piece, [&](const QString &one) {
            return m_entity.textures.contains(one) &&
                   (isNamedByController(one) || variantsOf(m_subject).contains(one, Qt::CaseInsensitive));
        });
        const QString file = freePlace(m_subject, "assets/" + m_client.id.space + "/textures/entity/gear/" +
                                                      m_client.id.path + u'_' + piece + ".png");
        const QString id = Index(m_subject.files, m_subject.creature.pack).pathIdOf(file).value(0).text;
        ChangeSet result{{}, {{file, WriteFile{png}}, linking(name, id)}};
        if (worn.isEmpty() && !isNamedByController(name)) {
            const qsizetype tier = pieces.indexOf(piece);
            const QString test =
                tier == 0 ? "query.is_saddled" : "query.armor_tier == " + QString::number(tier);
            result.changes += layering(json::quoted(test + " ? Texture." + name + " : 0"));
        }
        return result;
    }

    ChangeSet removing(const QString &piece) const {
        const QString name = textureOf(piece);
        if (name.isEmpty())
            return {};
        ChangeSet result;
        for (const Controller &controller : m_controllers)
            result.changes += withoutTexture(controller, name);
        result.changes << Change{m_entity.file, json::Remove{m_entity.textures[name].pointer}};
        if (isOnlyFor(name))
            result.changes << Change{fileOf(name), DeleteFile{}};
        return result;
    }

private:
    struct Controller {
        QString file;
        QString condition;
        std::shared_ptr<const json::Document> document;
        const Node *node = nullptr;

        Pointer pointer() const { return {"render_controllers", node->key}; }
    };

    QStringList drawn(const molang::Context &queries) const {
        const client::Dresser dresser(m_entity, queries);
        QStringList names;
        for (const Controller &controller : m_controllers) {
            for (const client::Coat &coat : dresser.holds(controller.condition)
                                                ? dresser.coats(*controller.node, {})
                                                : QList<client::Coat>())
                names << coat.texture;
        }
        names.removeIf([&](const QString &name) { return !m_entity.textures.contains(name); });
        return names;
    }

    bool isNamedByController(const QString &name) const {
        return std::ranges::any_of(m_controllers, [&](const Controller &controller) {
            return texturesIn(QString::fromUtf8(controller.document->source(controller.node->span)))
                .contains(name);
        });
    }

    /// Whether the short name has a file that nothing else uses.
    bool isOnlyFor(const QString &name) const {
        const QString file = fileOf(name);
        const auto hasIt = [&](const QString &other) { return fileOf(other) == file; };
        return !file.isEmpty() && std::ranges::count_if(m_entity.textures.keys(), hasIt) == 1 &&
               whyShared(m_subject, file).isEmpty();
    }

    Change linking(const QString &name, const QString &target) const {
        const Pointer pointer = m_entity.textures.value(name, {{}, description / "textures" / name}).pointer;
        return {m_entity.file, json::Set{pointer, json::quoted(target)}};
    }

    /// Into the last controller that always applies, or else into each of those that sometimes do.
    QList<Change> layering(const QByteArray &layer) const {
        QList<Change> sometimes;
        QList<Change> always;
        for (const Controller &controller : m_controllers) {
            const Node &layers = (*controller.node)["textures"];
            if (!layers.isArray() || layers.children.empty())
                continue;
            // The saddle goes over the armour.
            const auto saddle =
                std::find_if(layers.children.begin() + 1, layers.children.end(), [](const Node &one) {
                    return one.string.contains(u"is_saddled", Qt::CaseInsensitive);
                });
            const Pointer list = controller.pointer() / "textures";
            const Change change{
                controller.file,
                saddle == layers.children.end()
                    ? json::Edit(json::Set{list / "-", layer})
                    : json::Insert{list / qsizetype(saddle - layers.children.begin()), layer}};
            (controller.condition.isEmpty() ? always : sometimes) << change;
        }
        if (!always.isEmpty())
            return {always.last()};
        return sometimes.isEmpty() ? firstController(layer) : sometimes;
    }

    /// With a render controller, skins are no longer found by name, so it lists them in the variants' order.
    QList<Change> firstController(const QByteArray &layer) const {
        static const QRegularExpression word("^[a-z_][a-z0-9_]*$");
        QList<Change> changes;
        QStringList skins;
        for (const QString &variant : variantsOf(m_subject)) {
            QString name = m_entity.textures.contains(variant.toLower()) ? variant.toLower() : "default";
            if (!word.match(name).hasMatch()) { // Molang could not spell it.
                const Pointer link = m_entity.textures[name].pointer;
                name = freeName("skin_" + QString::number(skins.size()),
                                [&](const QString &one) { return m_entity.textures.contains(one); });
                changes << Change{m_entity.file, json::RenameKey{link, name}};
            }
            skins << "Texture." + name;
        }
        const QString id =
            freeName("controller.render." + identifierStem(m_client.id), [&](const QString &one) {
                return !m_resources.fileOf(Kind::RenderController, one).isEmpty();
            });
        Members controller{
            {"arrays", objectOf({{"textures", objectOf({{"Array.skins", stringsOf(skins)}})}})},
            {"geometry", "\"Geometry.default\""}};
        if (m_entity.materials.contains("default"))
            controller.emplaceBack("materials", R"([{"*": "Material.default"}])");
        controller.append({"textures", arrayOf({"\"Array.skins[query.variant]\"", layer})});
        const QString file =
            freePlace(m_subject, "assets/" + m_client.id.space + u'/' + modId + "/render_controllers/" +
                                     m_client.id.path + ".render_controllers.json");
        const QByteArray text = objectOf({{"format_version", "\"1.8.0\""},
                                          {"render_controllers", objectOf({{id, objectOf(controller)}})}});
        return changes << Change{file, WriteFile{tidy(text)}}
                       << Change{m_entity.file,
                                 json::Set{description / "render_controllers" / "-", json::quoted(id)}};
    }

    /// A layer that is only for the texture goes. Anywhere else the texture becomes 0, which draws nothing.
    static QList<Change> withoutTexture(const Controller &controller, const QString &name) {
        const QRegularExpression mention(R"(\btexture\.)" + QRegularExpression::escape(name) + R"(\b)",
                                         QRegularExpression::CaseInsensitiveOption);
        QList<Change> changes;
        const auto clear = [&](const Node &list, const Pointer &pointer, bool areLayers) {
            for (auto index = qsizetype(list.children.size()) - 1; index >= 0; --index) {
                const QString &text = list.children[index].string;
                const QString rest = QString(text).replace(mention, "0");
                const bool isEmptied =
                    texturesIn(rest).isEmpty() && !rest.contains(u"array.", Qt::CaseInsensitive);
                if (rest != text)
                    changes << Change{controller.file, areLayers && isEmptied
                                                           ? json::Edit(json::Remove{pointer / index})
                                                           : json::Set{pointer / index, json::quoted(rest)}};
            }
        };
        clear((*controller.node)["textures"], controller.pointer() / "textures", true);
        for (const Node &array : (*controller.node)["arrays"]["textures"].children)
            clear(array, controller.pointer() / "arrays" / "textures" / array.key, false);
        return changes;
    }

    const Subject &m_subject;
    Resources m_resources;
    ClientFiles m_client;
    const client::Entity &m_entity = m_client.entity;
    QList<Controller> m_controllers;
    QString m_unreadable;
};

/// Each piece's texture file. Assigning a path on disk imports that picture.
class GearView final : public DerivedView {
public:
    using DerivedView::DerivedView;

    bool applies() const override {
        const ClientFiles found(m_subject);
        return !found.entity.file.isEmpty() && !found.isFormat1;
    }

    Preview previewOf(const Pointer &inside) const override {
        const qsizetype tier = pieces.indexOf(inside.tokens().value(0));
        return tier > 0 ? Preview{{"armor", QString::number(tier)}} : Preview{{"saddle", "on"}};
    }

    std::optional<Pointer> placeOf(const Diagnostic &problem) const override {
        if (!problem.file.endsWith(u".png"))
            return std::nullopt;
        const auto &files = shown().root.children;
        const auto worn = std::ranges::find(files, problem.file, &Node::string);
        return worn == files.end() ? std::nullopt : std::optional(Pointer{worn->key});
    }

private:
    QByteArray text() const override {
        const Gear gear(m_subject);
        Members files;
        for (const QString &piece : pieces)
            files.append({piece, json::quoted(gear.fileOf(gear.textureOf(piece)))});
        return objectOf(files);
    }

    ChangeSet set(const Pointer &inside, const json::Document &value) const override {
        if (inside.isRoot())
            return onlyInParts();
        if (!pieces.contains(inside.last()))
            return noSuchEntry(inside.last());
        const auto png = readAsPng(value.root.string, readFile);
        if (!png)
            return ChangeSet::refused(png.failure().message);
        const auto add = [piece = inside.last(), bytes = *png](const Subject &now) {
            return Gear(now).adding(piece, bytes);
        };
        return inOwnFiles(m_subject, add, clientEntityOf);
    }

    ChangeSet remove(const Pointer &inside) const override {
        if (inside.isRoot() || !pieces.contains(inside.last()))
            return DerivedView::remove(inside);
        const auto take = [piece = inside.last()](const Subject &now) { return Gear(now).removing(piece); };
        return inOwnFiles(m_subject, take, clientEntityOf);
    }
};

} // namespace

std::unique_ptr<View> gearView(const Values &species, const Field &field) {
    return std::make_unique<GearView>(species, field);
}

Text gearSummary(const Values &species) {
    if (!species.applies({"@gear"}))
        return Text::tr("No model");
    const auto isDrawn = [&](const QString &piece) { return !species.string({"@gear", piece}).isEmpty(); };
    const bool hasArmour = std::ranges::any_of(pieces.mid(1), isDrawn);
    if (isDrawn("saddle"))
        return hasArmour ? Text::tr("Saddle and armour") : Text::tr("Saddle");
    return hasArmour ? Text::tr("Armour") : Text::tr("No pictures");
}

} // namespace bestiary::ancient_creature
