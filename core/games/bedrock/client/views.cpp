#include "core/games/bedrock/client/views.h"

#include "core/games/bedrock/client/baby.h"
#include "core/games/bedrock/client/head_tracking.h"
#include "core/games/bedrock/client/import.h"
#include "core/games/bedrock/client/outfit.h"
#include "core/games/bedrock/client/saddle.h"
#include "core/games/bedrock/client/spawn_egg.h"
#include "core/games/bedrock/client/state_table.h"
#include "core/games/bedrock/client/variants.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/views.h"
#include "core/games/bedrock/file_kinds.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/sounds/voices.h"
#include "core/games/common/client_entity/states_view.h"
#include "core/games/common/skin_rows_view.h"
#include "core/games/common/summaries.h"
#include "core/games/voices.h"
#include "core/json/compose.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using client::Kind;
using json::Pointer;

const QString onlySkin = "default";

bool entityMayHave(const Subject &subject, const QString &component) {
    return mayHave(subject.document->root[entityKey], component);
}

class ModelView final : public ImportView {
public:
    ModelView(const Values &entity, const Field &field)
        : ImportView(entity, field, ClientFile(entity.subject()).mainModelFile(),
                     [&subject = entity.subject()](const QString &path) {
                         return importModel(subject, ModelSource::beside(path));
                     }) {}

    bool applies() const override { return !filesAround(m_subject).root(Half::Resources).isEmpty(); }
};

/// Each variant's group and weight.
class VariantsView final : public DerivedView {
public:
    VariantsView(const Values &entity, const Field &field)
        : DerivedView(entity, field), m_variants(variantsOf(*m_subject.document)) {}

    bool applies() const override { return !clientEntityOf(m_subject).isEmpty(); }

private:
    QByteArray text() const override {
        QByteArrayList rows;
        for (const Variant &variant : m_variants)
            rows << objectOf(
                {{"id", json::quoted(variant.group)}, {"weight", formatNumber(variant.weight).toLatin1()}});
        return arrayOf(rows);
    }

    ChangeSet set(const Pointer &inside, const json::Document &value) const override {
        if (inside == Pointer{"-"}) {
            const json::Node &weight = value.root["weight"];
            return addingVariant(m_subject, value.root["id"].string, weight.isNumber() ? weight.number : 1);
        }
        if (inside.depth() != 2)
            return onlyInParts();
        const Variant &variant = m_variants[inside.tokens().first().toInt()];
        if (inside.last() == u"weight")
            return weighing(m_subject, variant, value.text);
        if (value.root.string.isEmpty())
            return ChangeSet::refused(Text::tr("A variant needs a name."));
        return value.root.string == variant.group
                   ? ChangeSet()
                   : m_values.edit({}, json::RenameKey{groupsAt / variant.group, value.root.string});
    }

    ChangeSet remove(const Pointer &inside) const override {
        if (inside.isRoot() || inside.last() == u"id")
            return DerivedView::remove(inside);
        const Variant &variant = m_variants[inside.tokens().first().toInt()];
        return inside.depth() == 1 ? removingVariant(m_subject, variant) : weighing(m_subject, variant, "1");
    }

    QList<Variant> m_variants;
};

class SkinsView final : public SkinRowsView {
public:
    SkinsView(const Values &entity, const Field &field) : SkinRowsView(entity, field), m_client(m_subject) {
        for (const Variant &variant : variantsOf(*m_subject.document))
            m_groups << variant.group;
    }

    bool applies() const override { return m_client.isUsable(); }

    /// A variant's skin shows in the variant's own row, so only an entity without any has an entry here.
    void describe(const Pointer &, QList<Item> &items) const override {
        if (!m_groups.isEmpty())
            items.clear();
    }

    Preview previewOf(const Pointer &inside) const override {
        return {{"age", "adult"}, {"variant", groupOf(inside.tokens().value(0))}};
    }

    std::optional<Pointer> placeOf(const Diagnostic &problem) const override {
        const bool isAboutDrawing =
            problem.file == m_client.entity.file
                ? std::ranges::any_of(QStringList{"textures", "materials", "render_controllers"},
                                      [&](const QString &key) {
                                          return (client::description / key).contains(problem.pointer);
                                      })
                : Index(m_subject.files, m_client.pack).kindOf(problem.file) ==
                      &clientKind(Kind::RenderController);
        return isAboutDrawing ? Pointer() : SkinRowsView::placeOf(problem);
    }

private:
    QString groupOf(const QString &look) const { return m_groups.isEmpty() ? QString() : look; }

    QStringList looks() const override { return m_groups.isEmpty() ? QStringList{onlySkin} : m_groups; }
    QString fileOf(const QString &look) const override {
        const QString worn = wornIn(m_subject, m_client, {{"variant", groupOf(look)}});
        return m_client.assets.textureFile(m_client.entity.textures.value(worn).target);
    }
    ChangeSet dressing(const QString &look, const QByteArray &png) const override {
        return changingSkin(m_subject, groupOf(look), png);
    }

    ClientFile m_client;
    QStringList m_groups;
};

/// One text that stands for a part of the entity's look: a bone, or a file that is imported.
class PartView final : public DerivedView {
public:
    struct Part {
        QString component; ///< Without this, the entity has no use for it.
        Preview preview;
        std::function<QString(const ClientFile &)> read;
        /// An empty text takes it away.
        std::function<ChangeSet(const Subject &, const QString &)> write;
    };

    PartView(const Values &entity, const Field &field, Part part)
        : DerivedView(entity, field), m_part(std::move(part)), m_client(m_subject) {}

    bool applies() const override {
        return m_client.isUsable() &&
               (m_part.component.isEmpty() || entityMayHave(m_subject, m_part.component) ||
                !shown().root.string.isEmpty());
    }

    Effective at(const Pointer &inside) const override {
        Effective value = DerivedView::at(inside);
        if (value.node().string.isEmpty())
            value.origin = Effective::Origin::Unset;
        return value;
    }

    QStringList options(const Pointer &) const override {
        QStringList bones;
        if (const auto model = m_client.mainModel()) {
            for (const Bone &bone : model->bones)
                bones << bone.name;
        }
        bones.removeDuplicates();
        return bones;
    }

    Preview previewOf(const Pointer &) const override { return m_part.preview; }

    std::optional<Pointer> placeOf(const Diagnostic &problem) const override {
        const bool isFile = field().editor != EditorKind::Option;
        return isFile && problem.file == shown().root.string ? std::optional(Pointer()) : std::nullopt;
    }

private:
    QByteArray text() const override { return json::quoted(m_part.read(m_client)); }

    ChangeSet set(const Pointer &inside, const json::Document &value) const override {
        const QString &text = value.root.string;
        if (field().editor == EditorKind::Option && !text.isEmpty() && !options(inside).contains(text))
            return ChangeSet::refused(Text::tr("Its model has no bone “%1”.").arg(text));
        return m_part.write(m_subject, text);
    }
    ChangeSet remove(const Pointer &) const override { return m_part.write(m_subject, {}); }

    Part m_part;
    ClientFile m_client;
};

/// The `write` of a part that is a picture.
auto picture(ChangeSet (*set)(const Subject &, const QByteArray &), ChangeSet (*remove)(const Subject &)) {
    return [=](const Subject &subject, const QString &path) {
        if (path.isEmpty())
            return remove(subject);
        const auto png = readAsPng(path, readFile);
        return png ? set(subject, *png) : ChangeSet::refused(png.failure().message);
    };
}

const QMap<QString, PartView::Part> &parts() {
    static const Preview asBaby{{"age", "baby"}};
    static const Preview saddled{{"age", "adult"}, {"saddle", "on"}};
    static const QMap<QString, PartView::Part> all{
        {"@head",
         {{},
          {},
          trackingBone,
          [](const Subject &subject, const QString &bone) {
              return inOwnClientFiles(subject,
                                      [bone](const Subject &now) { return trackingWith(now, bone); });
          }}},
        {"@babyModel",
         {"is_baby", asBaby, babyModel,
          [](const Subject &subject, const QString &path) {
              return path.isEmpty() ? removingBabyModel(subject)
                                    : settingBabyModel(subject, ModelSource::beside(path));
          }}},
        {"@babySkin", {"is_baby", asBaby, babySkin, picture(settingBabySkin, removingBabySkin)}},
        {"@saddle",
         {"is_saddled", saddled, [](const ClientFile &client) { return saddleBones(client).value(0); },
          [](const Subject &subject, const QString &bone) { return settingSaddleBones(subject, {bone}); }}},
        {"@saddleSkin",
         {"is_saddled", saddled, saddlePicture, picture(settingSaddlePicture, removingSaddlePicture)}}};
    return all;
}

std::unique_ptr<View> statesView(const Values &entity, const Field &field) {
    const auto read = [](const Subject &now) { return std::make_unique<StateTable>(now); };
    const auto occurs = [possible = possibleStates(entity.subject().document->root[entityKey])](
                            const QString &state) { return possible.contains(state) || state == u"swim"; };
    return std::make_unique<client::StatesView>(entity, field, read, clientEntityOf, occurs);
}

/// All that the client entity says.
class ClientEntityView final : public FileView {
public:
    ClientEntityView(const Values &entity, const Link &link)
        : FileView(entity, link, client::description), m_link(link) {}

    bool applies() const override { return !m_link.file.isEmpty(); }

    /// A problem in an animation or a controller shows at the short name that stands for it.
    std::optional<Pointer> placeOf(const Diagnostic &problem) const override {
        const QString id = problem.pointer.tokens().value(1);
        if (problem.file == m_link.file || id.isEmpty())
            return FileView::placeOf(problem);
        for (const json::Node &name : at({"animations"}).node().children) {
            if (name.string.compare(id, Qt::CaseInsensitive) == 0)
                return Pointer{"animations", name.key};
        }
        return std::nullopt;
    }

private:
    Link m_link;
};

std::unique_ptr<View> clientEntityView(const Values &entity) {
    const auto links = linksOf(entity.subject());
    const auto link = std::ranges::find(*links, &clientKind(Kind::Entity), &Link::kind);
    return std::make_unique<ClientEntityView>(
        entity, link == links->end() ? Link{.kind = &clientKind(Kind::Entity)} : *link);
}

bool isClientSection(const QString &section) {
    return QStringList{"appearance", "animations", "egg", "sounds", "client"}.contains(section);
}

Text appearanceSummary(const Subject &subject, const ClientFile &client) {
    const qsizetype variants = variantsOf(*subject.document).size();
    return dotted({Text::verbatim(fileNameOf(client.mainModelFile())),
                   variants > 1 ? Text::tr("%n variant(s)", nullptr, variants) : Text()});
}

} // namespace

std::unique_ptr<View> clientView(const Values &entity, const QString &token) {
    if (token == u"@model")
        return std::make_unique<ModelView>(entity, viewField(token));
    if (token == u"@variants")
        return std::make_unique<VariantsView>(entity, viewField(token));
    if (token == u"@skins")
        return std::make_unique<SkinsView>(entity, viewField(token));
    if (token == u"@states")
        return statesView(entity, viewField(token));
    if (token == u"@egg")
        return spawnEggView(entity, viewField(token));
    if (token == u"@client")
        return clientEntityView(entity);
    if (parts().contains(token))
        return std::make_unique<PartView>(entity, viewField(token), parts()[token]);
    return soundView(entity, token);
}

std::optional<Text> clientSummary(const Values &entity, const QString &section) {
    if (!isClientSection(section))
        return std::nullopt;
    const Subject &subject = entity.subject();
    if (subject.creature.pack.isLoose)
        return Text();
    if (section == u"sounds") {
        const qsizetype count = entity.applies(Voices::address) ? entity.items(Voices::address).size() : 0;
        return count == 0 ? Text::tr("None") : Text::tr("%n sound(s)", nullptr, count);
    }
    const ClientFile client(subject);
    if (client.entity.file.isEmpty())
        return Text::tr("No model");
    if (section == u"appearance")
        return appearanceSummary(subject, client);
    if (section == u"animations")
        return wiringSummary(StateTable(subject));
    if (section == u"client")
        return Text::verbatim(fileNameOf(client.entity.file));
    const json::Node &egg = client.description()["spawn_egg"];
    return egg.child("texture") ? Text::tr("A picture")
           : egg.isObject()     ? Text::tr("Two colours")
                                : Text::tr("None");
}

std::optional<Text> clientAccount(const Values &entity, const QString &section) {
    if (!isClientSection(section))
        return std::nullopt;
    const Subject &subject = entity.subject();
    if (subject.creature.pack.isLoose)
        return Text::tr("These are in other files of a pack, and this file is in none.");
    if (filesAround(subject).root(Half::Resources).isEmpty())
        return Text::tr("These are kept in the resource pack, and this add-on has none.");
    if (section == u"sounds" || section == u"appearance")
        return Text();
    const StateTable table(subject);
    if (!table.applies())
        return Text::tr("This needs a model in the pack, with a client entity.");
    return section == u"animations" ? wiringAccount(table) : Text();
}

} // namespace bestiary::bedrock
