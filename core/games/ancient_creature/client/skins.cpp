#include "core/games/ancient_creature/client/skins.h"

#include "core/games/ancient_creature/client/client_files.h"
#include "core/games/ancient_creature/client/import.h"
#include "core/games/common/nodes.h"
#include "core/games/links/free_names.h"
#include "core/games/links/sharing.h"
#include "core/json/compose.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

using json::Pointer;

/// The array of textures that a render controller indexes with the variant's position.
struct SkinArray {
    client::Link link; ///< From the client entity to the controller.
    QString file;
    Pointer pointer;
    QByteArrayList elements; ///< At least one for each variant: the game wraps an index round.
    bool isTheSkin = false;  ///< The first layer is nothing but an element of it, whatever the creature does.
    bool isNew = false;      ///< The first layer has yet to take its skin from it.
};

std::optional<SkinArray> skinArrayOf(const Subject &subject, const ClientFiles &found) {
    static const QRegularExpression indexing(
        R"((array\.\w+)\s*\[\s*(q|query)\.(variant|mark_variant|skin_id)\s*\])",
        QRegularExpression::CaseInsensitiveOption);
    for (const auto &[link, condition] : found.entity.controllers) {
        const QString file = Resources(subject.files, subject.creature.pack)
                                 .fileOf(client::Kind::RenderController, link.target);
        const auto document = subject.files.json(file);
        const json::Node &controller = memberNamed(document->root["render_controllers"], link.target);
        const QString layers = QString::fromUtf8(document->source(controller["textures"].span));
        const json::Node &array =
            memberNamed(controller["arrays"]["textures"], indexing.match(layers).captured(1));
        if (array.children.empty())
            continue;
        SkinArray result{link, file, {"render_controllers", controller.key, "arrays", "textures", array.key}};
        result.isTheSkin = found.entity.controllers.size() == 1 && condition.isEmpty() &&
                           controller["textures"]["0"].string == indexing.match(layers).captured();
        const size_t count = std::max(array.children.size(), size_t(variantsOf(subject).size()));
        for (size_t index = 0; index < count; ++index)
            result.elements << document->source(array.children[index % array.children.size()].span);
        return result;
    }
    return std::nullopt;
}

/// An array for a render controller that draws every variant with the default texture.
std::optional<SkinArray> newSkinArray(const Subject &subject, const ClientFiles &found) {
    const Resources resources(subject.files, subject.creature.pack);
    std::optional<SkinArray> result;
    for (const auto &[link, condition] : found.entity.controllers) {
        const QString file = resources.fileOf(client::Kind::RenderController, link.target);
        const auto document = subject.files.json(file);
        const json::Node &controller = memberNamed(document->root["render_controllers"], link.target);
        const QByteArray molang = (condition.toUtf8() + document->source(controller.span)).toLower();
        if (molang.contains("variant") || molang.contains("skin_id"))
            return std::nullopt; // The author has a way of their own.
        if (result ||
            controller["textures"]["0"].string.compare(u"Texture.default", Qt::CaseInsensitive) != 0)
            continue;
        const QString name = freeName("Array.skins", [&](const QString &one) {
            return memberNamed(controller["arrays"]["textures"], one).isArray();
        });
        result =
            SkinArray{.link = link,
                      .file = file,
                      .pointer = {"render_controllers", controller.key, "arrays", "textures", name},
                      .elements = QByteArrayList(variantsOf(subject).size(), json::quoted("Texture.default")),
                      .isNew = true};
    }
    return result;
}

/// Puts the array in the render controller at `controller` of `file`.
QList<Change> writing(const SkinArray &array, const QString &file, const Pointer &controller) {
    QList<Change> changes{
        {file, json::Set{controller / array.pointer.rest().rest(), arrayOf(array.elements)}}};
    if (array.isNew)
        changes << Change{file, json::Set{controller / "textures" / "0",
                                          json::quoted(array.pointer.last() + "[query.variant]")}};
    return changes;
}

/// Writes the array. If other creatures use its controller, this one gets a copy of its own first.
ChangeSet storing(const Subject &subject, const ClientFiles &found, const SkinArray &array) {
    const QString &file = array.file;
    if (whyShared(subject, file).isEmpty())
        return {{}, writing(array, file, array.pointer.first(2))};
    if (const Text why = whyShared(subject, found.entity.file); !why.isEmpty())
        return ChangeSet::refused(Text::tr("Its skins go by position, and cannot follow. %1").arg(why));

    const QString copy =
        freePlace(subject, "assets/" + found.id.space + u'/' + modId + "/render_controllers/" +
                               found.id.path + ".render_controllers.json");
    const QString name =
        "controller.render." + identifierStem({found.id.space, QFileInfo(copy).baseName()}) + ".skins";
    const auto shared = subject.files.json(file);
    const Pointer controller{"render_controllers", name};
    const Pointer &link = array.link.pointer;
    const bool isConditional = subject.files.json(found.entity.file)->nearest(link).isObject();
    const QList<Change> copying{
        {copy, WriteFile{"{\n  \"format_version\": \"1.8.0\"\n}\n"}},
        {copy, json::Set{controller, shared->source(shared->nearest(array.pointer.first(2)).span)}},
        {found.entity.file, isConditional ? json::Edit(json::RenameKey{link / array.link.target, name})
                                          : json::Set{link, json::quoted(name)}}};
    return {{}, copying + writing(array, copy, controller)};
}

Change linking(const ClientFiles &found, const QString &variant, const QString &shortName,
               const QString &target) {
    if (found.entity.textures.contains(shortName))
        return {found.entity.file, json::Set{found.entity.textures[shortName].pointer, json::quoted(target)}};
    if (found.isFormat1)
        return {found.entity.file,
                json::Set{{"variants", "-"},
                          objectOf({{"id", json::quoted(variant)}, {"texture", json::quoted(target)}})}};
    return {found.entity.file, json::Set{client::description / "textures" / shortName, json::quoted(target)}};
}

/// A skin that goes by name takes its variant's new one.
ChangeSet renamingSkin(const Subject &subject, const json::Set &rename) {
    const QString from = subject.document->nearest(rename.pointer).string.toLower();
    const QString to = json::Document::parse(rename.value).root.string;
    const ClientFiles found(subject);
    const client::Entity &entity = found.entity;
    const bool isItsAlone =
        from != "default" &&
        std::ranges::count(variantsOf(subject), from, [](const QString &id) { return id.toLower(); }) == 1;
    if (!isItsAlone || !entity.textures.contains(from) || entity.textures.contains(to.toLower()) ||
        !entity.controllers.isEmpty() || !whyShared(subject, entity.file).isEmpty())
        return {};
    const Pointer link = entity.textures[from].pointer;
    return {{},
            {{entity.file, found.isFormat1 ? json::Edit(json::Set{link.parent() / "id", rename.value})
                                           : json::RenameKey{link, to}}}};
}

/// Why an edit cannot give a variant its id; empty when it can, or does no such thing.
Text whyIdIsTaken(const Subject &subject, const json::Set &set) {
    const QStringList tokens = set.pointer.tokens();
    if (tokens.value(0) != "variants" || (tokens.size() != 2 && tokens.mid(2) != QStringList{"id"}))
        return {};
    const auto value = json::Document::parse(set.value);
    const json::Node &id = tokens.size() == 2 ? value.root["id"] : value.root;
    const json::Node &variants = subject.document->root["variants"];
    const json::Node &self = variants[tokens[1]];
    const auto hasIt = [&](const json::Node &other) { // Skins are found whatever the case.
        return &other != &self && other["id"].string.compare(id.string, Qt::CaseInsensitive) == 0;
    };
    return id.isString() && id.string != self["id"].string && std::ranges::any_of(variants.children, hasIt)
               ? Text::tr("Another variant is already called “%1”.").arg(id.string)
               : Text();
}

} // namespace

QStringList variantsOf(const Subject &subject) {
    QStringList ids;
    for (const json::Node &variant : subject.document->root["variants"].children)
        ids << variant["id"].string;
    return ids.isEmpty() ? QStringList{"default"} : ids;
}

QString skinFileOf(const Subject &subject, const QString &variant) {
    // The form asks on every keystroke, so the two usual ways are answered without working out the whole
    // look.
    const ClientFiles found(subject);
    const client::Entity::Links &textures = found.entity.textures;
    QString name;
    if (found.entity.controllers.isEmpty()) {
        name = textures.contains(variant.toLower()) ? variant.toLower() : "default";
    } else if (const auto array = skinArrayOf(subject, found); array && array->isTheSkin) {
        const QByteArray element =
            array->elements.value(std::max<qsizetype>(0, variantsOf(subject).indexOf(variant)));
        name = json::Document::parse(element).root.string.toLower().section("texture.", 1);
    }
    if (name.isEmpty() || !textures.contains(name))
        return appearance().look(subject, {{"variant", variant}}).textureFiles.value(0);
    return Resources(subject.files, subject.creature.pack).textureFile(found.texture(name));
}

ChangeSet changingSkin(const Subject &subject, const QString &variant, const QByteArray &png) {
    const ClientFiles found(subject);
    const QStringList variants = variantsOf(subject);
    const QString worn = skinFileOf(subject, variant);
    // Of variants that wear one texture, it is the first's, unless `default` is among them.
    QStringList wearers = variants;
    wearers.removeIf([&](const QString &other) { return skinFileOf(subject, other) != worn; });
    const bool isItsOwn = (wearers.contains("default") ? "default" : wearers.value(0)) == variant;
    if (!worn.isEmpty() && isItsOwn && whyShared(subject, worn).isEmpty())
        return {{}, {{worn, WriteFile{png}}}};
    if (const Text why = whyShared(subject, found.entity.file); !why.isEmpty())
        return ChangeSet::refused(Text::tr("It cannot get a skin of its own. %1").arg(why));

    auto array = skinArrayOf(subject, found);
    if (!array && !isItsOwn)
        array = newSkinArray(subject, found);
    const QString word = java::slug(variant).replace(QRegularExpression("[.-]"), "_");
    const auto isInUse = [&](const QString &name) {
        const java::Id texture = found.texture(name);
        return found.entity.textures.contains(name) &&
               (!Resources(subject.files, subject.creature.pack).textureFile(texture).isEmpty() ||
                Resources::mayComeWithMod(texture.toString()));
    };
    // In an array, a name that is there may be what another variant, or the saddle, is drawn with.
    const QString shortName =
        !array
            ? variant.toLower()
            : freeName(word.isEmpty() ? "skin_" + QString::number(variants.indexOf(variant)) : word, isInUse);
    const QString file = freePlace(subject, "assets/" + found.id.space + "/textures/entity/" + found.id.path +
                                                (word == "default" ? QString() : u'_' + word) + ".png");
    ChangeSet result;
    if (array) {
        array->elements[std::max<qsizetype>(0, variants.indexOf(variant))] =
            json::quoted("Texture." + shortName);
        result = storing(subject, found, *array);
    }
    result.changes << Change{file, WriteFile{png}}
                   << linking(found, variant, shortName,
                              Index(subject.files, subject.creature.pack).pathIdOf(file).value(0).text);
    return result;
}

ChangeSet copyingFirstSkin(const Creature &creature, const QString &variant) {
    const auto work = [creature, variant](const Snapshot &files) {
        const Subject subject(files, creature);
        const auto png = files.read(skinFileOf(subject, variantsOf(subject).first()));
        return png ? changingSkin(subject, variant, *png)
                   : ChangeSet::refused(Text::tr("The first variant has no texture to copy."));
    };
    return {Text::tr("Copy the first skin"), {{creature.file, Deferred{work}}}};
}

ChangeSet keepingSkins(const Subject &subject, const json::Edit &edit) {
    if (const auto *set = std::get_if<json::Set>(&edit)) {
        if (const Text why = whyIdIsTaken(subject, *set); !why.isEmpty())
            return ChangeSet::refused(why);
        const bool isName = set->pointer.depth() == 3 && set->pointer.tokens().first() == "variants" &&
                            set->pointer.last() == "id";
        return isName ? renamingSkin(subject, *set) : ChangeSet();
    }
    const auto *swap = std::get_if<json::Swap>(&edit);
    const auto *insert = std::get_if<json::Insert>(&edit);
    const auto *remove = std::get_if<json::Remove>(&edit);
    const Pointer pointer = swap     ? swap->first
                            : insert ? insert->pointer
                            : remove ? remove->pointer
                                     : Pointer();
    if (pointer.depth() != 2 || pointer.tokens().first() != "variants")
        return {};
    const ClientFiles found(subject);
    auto array = skinArrayOf(subject, found);
    if (!array)
        return {};
    QByteArrayList &skins = array->elements;
    const qsizetype index =
        std::clamp<qsizetype>(pointer.last().toLongLong(), 0, skins.size() - (insert ? 0 : 1));
    if (swap)
        skins.swapItemsAt(index,
                          std::clamp<qsizetype>(swap->second.last().toLongLong(), 0, skins.size() - 1));
    else if (insert) // A duplicate wears what the one before it does.
        skins.insert(index, skins.value(index - 1, skins.first()));
    else if (skins.size() > 1)
        skins.removeAt(index);
    return storing(subject, found, *array);
}

} // namespace bestiary::ancient_creature
