#include "core/games/bedrock/client/outfit.h"

#include "core/games/bedrock/client/client_files.h"
#include "core/games/bedrock/client/queries.h"
#include "core/games/common/steps.h"
#include "core/games/links/free_names.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using client::Kind;
using json::quoted;

bool isPlain(const client::Entity::Controller &controller) {
    return controller.link.target.compare(plainRenderController, Qt::CaseInsensitive) == 0;
}

/// Whether no other short name of the entity, and nothing else, has the file of this one.
bool isOnlyUse(const Subject &subject, const client::Entity::Links &links, const QString &name,
               const QString &file) {
    const QString target = links.value(name).target;
    return subject.creature.pack.holds(file) &&
           std::ranges::count_if(links, [&](const client::Link &link) { return link.target == target; }) ==
               1 &&
           whyShared(subject, file).isEmpty();
}

} // namespace

QByteArray plainRenderControllerText() {
    return objectOf({{"geometry", quoted("Geometry.default")},
                     {"materials", arrayOf({objectOf({{"*", quoted("Material.default")}})})},
                     {"textures", stringsOf({"Texture.default"})}});
}

MainController::MainController(const ClientFile &client) {
    for (const client::Entity::Controller &controller : client.entity.controllers) {
        const auto found = client.assets.controller(Kind::RenderController, controller.link.target);
        // A saddle or a coat may come first, but has a model of its own or a condition.
        const bool drawsBody = found && controller.condition.isEmpty() &&
                               (*found)["geometry"].string.contains(u"geometry.default", Qt::CaseInsensitive);
        if (found && (!node || drawsBody)) {
            node = found;
            file = client.assets.fileOf(Kind::RenderController, controller.link.target);
        }
        if (drawsBody)
            return;
        if (!found && isPlain(controller)) {
            node = nullptr;
            return;
        }
    }
}

Change MainController::setting(const json::Pointer &inside, const QByteArray &value) const {
    return {file, json::Set{json::Pointer{"render_controllers", node->key} / inside, value}};
}

Change MainController::removing(const json::Pointer &inside) const {
    return {file, json::Remove{json::Pointer{"render_controllers", node->key} / inside}};
}

QList<Change> addingRenderController(const ClientFile &client) {
    const QString owner = client.description()["identifier"].string;
    const QString id = freeName("controller.render." + identifierStem(owner), [&](const QString &candidate) {
        return !client.assets.fileOf(Kind::RenderController, candidate).isEmpty();
    });
    QList<Change> changes{
        {freeResource(client, renderControllersPath(owner)), WriteFile{renderControllerFile(id)}}};
    const auto plain = std::ranges::find_if(client.entity.controllers, isPlain);
    if (plain == client.entity.controllers.end())
        changes << client.setting({"render_controllers", "-"}, quoted(id));
    else if (client.document->nearest(plain->link.pointer).isString())
        changes << Change{client.entity.file, json::Set{plain->link.pointer, quoted(id)}};
    else
        changes << Change{client.entity.file, json::RenameKey{plain->link.pointer / plain->link.target, id}};
    if (!client.entity.materials.contains("default"))
        changes << client.setting({"materials", "default"}, quoted("entity_alphatest"));
    return changes;
}

ChangeSet changingOutfit(const Subject &subject, const OutfitStep &step) {
    const EditStep withController = [step](const Subject &now) {
        const ClientFile client(now);
        const MainController main(client);
        return main.node
                   ? step(now, client, main)
                   : ChangeSet::refused(Text::tr("Its render controller is not at hand. If that is one of "
                                                 "the game's, add the vanilla resource pack as a library."));
    };
    const ClientFile client(subject);
    const MainController main(client);
    const QList<client::Entity::Controller> &all = client.entity.controllers;
    const bool usesPlain =
        std::ranges::any_of(all, isPlain) &&
        (!main.node || main.node->key.compare(plainRenderController, Qt::CaseInsensitive) == 0);
    if (!all.isEmpty() && !usesPlain)
        return inOwnClientFiles(subject, withController);
    ChangeSet result = inOwnClientFiles(
        subject, [](const Subject &now) { return ChangeSet{{}, addingRenderController(ClientFile(now))}; });
    result.changes << afterwards(subject.creature, [withController](const Subject &now) {
        return inOwnClientFiles(now, withController);
    });
    return result;
}

ChangeSet chosenByHand(const MainController &main) {
    return ChangeSet::refused(
        Text::tr("%1 chooses this in a way of its own, so change it there.").arg(fileNameOf(main.file)));
}

QString wornIn(const Subject &subject, const ClientFile &client, const Preview &preview) {
    const MainController main(client);
    const QList<client::Coat> coats =
        main.node
            ? client.dresser(restingQueries(State(*subject.document, preview), preview)).coats(*main.node, {})
            : QList<client::Coat>();
    const client::Entity::Links &textures = client.entity.textures;
    if (!coats.isEmpty())
        return coats.first().texture;
    return textures.isEmpty() || textures.contains("default") ? "default" : textures.firstKey();
}

QList<Change> replacingPicture(const QString &file, const QByteArray &png) {
    const QString target = file.section(u'.', 0, -2) + ".png";
    QList<Change> changes{{target, WriteFile{png}}};
    if (file != target) // A TGA of the same name would win.
        changes << Change{file, DeleteFile{}};
    return changes;
}

QList<Change> settingTexture(const Subject &subject, const ClientFile &client, const QString &name,
                             const QByteArray &png) {
    const client::Link link =
        client.entity.textures.value(name, {{}, client::description / "textures" / name});
    const QString old = link.target.isEmpty() ? QString() : client.assets.textureFile(link.target);
    if (!old.isEmpty() && isOnlyUse(subject, client.entity.textures, name, old))
        return replacingPicture(old, png);
    // A folder of its own, or `newt` in `red` would take the place of a creature `newt_red`.
    const QString wanted =
        texturePath(subject.creature.id) + (name == u"default" ? QString() : u'/' + plainWord(name));
    const QString path = freeName(
        wanted, [&](const QString &candidate) { return !client.assets.textureFile(candidate).isEmpty(); });
    return {{freeResource(client, path + ".png"), WriteFile{png}},
            {client.entity.file, json::Set{link.pointer, quoted(path)}}};
}

QList<Change> removingAsset(const Subject &subject, const ClientFile &client, const QString &group,
                            const QString &name) {
    const bool isModel = group == u"geometry";
    const client::Entity::Links &links = isModel ? client.entity.geometry : client.entity.textures;
    if (!links.contains(name))
        return {};
    const QString file = isModel ? client.assets.fileOf(Kind::Geometry, links[name].target)
                                 : client.assets.textureFile(links[name].target);
    QList<Change> changes{{client.entity.file, json::Remove{links[name].pointer}}};
    const bool holdsMore = isModel && geometryIdentifiers(client.files.read(file).valueOr({})).size() > 1;
    if (!holdsMore && isOnlyUse(subject, links, name, file))
        changes << Change{file, DeleteFile{}};
    return changes;
}

} // namespace bestiary::bedrock
