#include "core/games/bedrock/client/drawing_rules.h"

#include "core/games/bedrock/client/outfit.h"
#include "core/games/bedrock/client/spawn_egg.h"
#include "core/games/bedrock/vocabulary.h"
#include "core/games/common/client_entity/expression_rules.h"
#include "core/games/common/fixes.h"
#include "core/json/skim.h"
#include "core/report/suggestion.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using client::Kind;
using json::Node;
using json::Pointer;

/// Those of the resource pack and its libraries, in lower case. A key is `name`, or `name:parent`.
QStringList materialsDefined(const ClientFile &client) {
    return *client.files.remembered<QStringList>(
        "materials" + client.assets.key(), [&](const Snapshot &files) {
            QStringList names;
            for (const QString &layer : client.assets.layers()) {
                for (const QString &file : files.files(layer + "/materials")) {
                    json::skim(files.read(file).valueOr({}), 2, [&](const json::Glimpse &glimpse) {
                        if (glimpse.keys.size() == 2 && glimpse.keys.front() == "materials")
                            names << json::unescaped(glimpse.keys.back()).section(u':', 0, 0).toLower();
                    });
                }
            }
            return names;
        });
}

void checkMaterial(const ClientFile &client, const client::Link &link, Report &report) {
    const QString name = link.target.toLower().section(u'.', 0, 0); // As in `entity.skinning`.
    if (gameIds("material").contains(name) || materialsDefined(client).contains(link.target.toLower()) ||
        materialsDefined(client).contains(name) || report.isFull(Severity::Warning))
        return;
    QStringList known = materialsDefined(client) + gameIds("material").values();
    known.sort();
    const QString meant = nearestSpelling(name, known);
    // The game's list is not published, so a name like its own may be one that ours lacks.
    const bool mayBeTheGames = isAboutTheGamesOwn("geometry." + name) || name.startsWith(u"entity_");
    if (meant.isEmpty() && mayBeTheGames) {
        if (!client.isForTheGames())
            report.hint("unchecked-id", link.pointer,
                        Text::tr("“%1” is not a material that is known here. Unless the game has it, the "
                                 "creature is invisible.")
                            .arg(link.target));
        return;
    }
    const Text message =
        Text::tr("Neither the game nor this pack has a material “%1”, so what is drawn with it is invisible.")
            .arg(link.target);
    offerText(report.warning("missing-material", link.pointer, withSuggestion(message, meant)), link.pointer,
              meant.isEmpty() ? "entity_alphatest" : meant);
}

/// The `geometry.`, `texture.` and `material.` names under `node` that the entity lacks, as they are spelt
/// there.
void findLacking(const Node &node, const client::Entity &entity, const client::CompiledExpressions &compiled,
                 QStringList &lacking) {
    for (const Node &child : node.children)
        findLacking(child, entity, compiled, lacking);
    if (!node.isString())
        return;
    for (const molang::Use &use : compiled.at(node).valueOr(molang::Expression()).uses()) {
        const client::Entity::Links *links = use.name.startsWith(u"geometry.")   ? &entity.geometry
                                             : use.name.startsWith(u"texture.")  ? &entity.textures
                                             : use.name.startsWith(u"material.") ? &entity.materials
                                                                                 : nullptr;
        if (links && !links->contains(use.name.mid(use.name.indexOf(u'.') + 1)))
            lacking << client::spellingIn(node.string, use.name);
    }
}

QStringList lackingFor(const ClientFile &client, const QString &id) {
    QStringList lacking;
    if (const auto controller = client.assets.controller(Kind::RenderController, id)) {
        const auto compiled =
            client::CompiledExpressions::of(client.files, client.assets.fileOf(Kind::RenderController, id));
        for (const char *key : {"geometry", "textures", "materials", "arrays"})
            findLacking((*controller)[key], client.entity, *compiled, lacking);
    } else if (id.compare(plainRenderController, Qt::CaseInsensitive) == 0) {
        findLacking(json::Document::parse(plainRenderControllerText()).root, client.entity, {}, lacking);
    }
    lacking.removeDuplicates();
    return lacking;
}

void checkShortNames(const ClientFile &client, const client::Link &link, Report &report) {
    const QStringList lacking = lackingFor(client, link.target);
    if (lacking.isEmpty())
        return;
    const QChar sort = lacking.first().front().toLower();
    auto entry = report.warning(sort == u'g'   ? "missing-model"
                                : sort == u't' ? "missing-texture"
                                               : "missing-material",
                                link.pointer,
                                Text::tr("This controller draws %1, which this file does not name.")
                                    .arg(lacking.mid(0, 5).join(", ")));
    if (sort == u'm')
        entry.fix(Text::tr("Use %1").arg("entity_alphatest"),
                  json::Set{client::description / "materials" / lacking.first().section(u'.', 1),
                            json::quoted("entity_alphatest")});
}

void checkHasController(const ClientFile &client, Report &report) {
    // The game draws a few of its own in code.
    if (!client.entity.controllers.isEmpty() || client.entity.geometry.isEmpty() || client.isForTheGames())
        return;
    const auto add = [pack = client.pack, file = client.entity.file](const Snapshot &files) {
        return ChangeSet{{}, addingRenderController(ClientFile(files, pack, subpackOf(pack, file), file))};
    };
    report
        .warning("missing-controller", client::description / "render_controllers",
                 Text::tr("Without a render controller, the creature is invisible."))
        .fix({Text::tr("Add a render controller"), {{client.entity.file, Deferred{add}}}});
}

void checkEngine(const ClientFile &client, Report &report) {
    const Node &written = client.description()["min_engine_version"];
    if (!written.isString())
        return;
    const QVersionNumber engine =
        Manifest::in(client.files, PackFiles(client.files, client.pack).root(Half::Resources))
            ->minEngineVersion;
    const Pointer place = client::description / "min_engine_version";
    if (!engine.isNull() && QVersionNumber::fromString(written.string).normalized() > engine.normalized())
        report
            .warning("needs-newer-version", place,
                     Text::tr("The pack's manifest asks only for %1, so the game passes this file over.")
                         .arg(engine.toString()))
            .fix(Text::tr("Remove it"), json::Remove{place});
}

void checkEggPicture(const ClientFile &client, Report &report) {
    const QString name = client.description()["spawn_egg"]["texture"].string;
    if (name.isEmpty() || name.startsWith(u"spawn_egg"))
        return;
    const Pointer place = client::description / "spawn_egg" / "texture";
    const auto path = eggPicturePath(client);
    if (!path && !gameIds("item").contains(name)) {
        const QString meant = nearestSpelling(name, itemPictureNames(client));
        const Text message =
            Text::tr("textures/item_texture.json has no “%1”. Unless that is one of the game's "
                     "own items, the spawn egg has no picture.")
                .arg(name);
        offerText(report.add(meant.isEmpty() ? Severity::Hint : Severity::Warning, "missing-texture", place,
                             withSuggestion(message, meant)),
                  place, meant);
    } else if (path && client.assets.textureFile(*path).isEmpty() &&
               !gameIds("item").contains(fileNameOf(*path))) {
        report.warning("missing-texture", place,
                       Text::tr("There is no texture “%1”, so the spawn egg has no picture.").arg(*path));
    }
}

/// Such a picture packs into very few bytes, so no larger one is decoded.
bool isClearAllOver(const Snapshot &snapshot, const QString &file) {
    return *snapshot.remembered<bool>("clear" + file, [&](const Snapshot &files) {
        constexpr qsizetype largest = 1024;
        const QImage image = files.read(file).valueOr({}).size() > largest
                                 ? QImage()
                                 : readTexture(file, files.reader()).valueOr({});
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (qAlpha(image.pixel(x, y)) > 0)
                    return false;
            }
        }
        return !image.isNull();
    });
}

} // namespace

Diagnostics checkVisible(const ClientFile &client, const Appearance::Look &look, bool drawsNothing) {
    Report report(client.entity.file, *client.document);
    const auto say = [&](const Pointer &place, const Text &message) {
        report.hint("invisible", client::description / place, message);
    };
    const Node &scale = client.description()["scripts"]["scale"];
    bool isNumber = scale.isNumber();
    const double factor = scale.isString() ? scale.string.toDouble(&isNumber) : scale.number;
    if (isNumber && factor == 0)
        say({"scripts", "scale"}, Text::tr("At a scale of 0, the creature is invisible."));
    else if (look.figure.model->vertices.empty())
        say({"geometry"}, Text::tr("Its model has no cubes, so the creature is invisible."));
    else if (drawsNothing)
        say({"render_controllers"},
            Text::tr("As it spawns, none of these draws anything, so the creature is invisible."));
    else if (look.textureFiles.size() == 1 && !look.textureFiles.first().isEmpty() &&
             client.entity.materials.value("default").target.contains(u"alpha") &&
             isClearAllOver(client.files, look.textureFiles.first()))
        say({"textures"}, Text::tr("%1 is clear all over, so the creature is invisible.")
                              .arg(fileNameOf(look.textureFiles.first())));
    return report.finish();
}

void checkDrawing(const ClientFile &client, Report &report) {
    for (const client::Link &material : client.entity.materials)
        checkMaterial(client, material, report);
    for (const client::Entity::Controller &controller : client.entity.controllers)
        checkShortNames(client, controller.link, report);
    checkHasController(client, report);
    checkEngine(client, report);
    checkEggPicture(client, report);
}

} // namespace bestiary::bedrock
