#include "app/commands/operands.h"
#include "app/commands/output.h"
#include "core/games/registry/registry.h"
#include "core/operations/build_scene.h"
#include "core/operations/import_preview.h"
#include "core/operations/save.h"

#include <QDir>

#include <algorithm>

namespace bestiary {
namespace {

/// The pack in `folder`, with the changes that make it one if it is none yet.
Result<Pack> packIn(const QString &folder, const Invocation &invocation, Workspace &workspace) {
    const Game &game = invocation.game ? *invocation.game : *allGames().first();
    const Opened opened =
        openPaths({folder}, {invocation.game, true, nullptr, invocation.options.values("library")})
            .valueOr({});
    if (opened.packs.size() > 1 || (opened.packs.size() == 1 && opened.packs.first().isLoose))
        return Failure{Text::tr("%1 holds several packs, or creatures outside any. Name one pack's folder.")
                           .arg(fileNameOf(folder))};
    for (const Source &source : opened.files.sources())
        workspace.mount(source);
    if (!opened.packs.isEmpty())
        return opened.packs.first();

    const auto source = Source::open(folder);
    if (!source)
        return source.failure();
    workspace.mount(*source);
    const Pack pack{&game, {folder}};
    const PackSettings settings{.name = fileNameOf(folder),
                                .description = fileNameOf(folder),
                                .versions = game.packSetup().defaultVersions()};
    const auto made = workspace.apply(game.packSetup().changeSettings(workspace.snapshot(), pack, settings));
    return made ? Result<Pack>(pack) : made.failure();
}

/// Each of `names` is one of the project's spare textures, or else a picture on disk.
Result<QList<Skin>> skinsNamed(const QStringList &names, const ImportPreview &preview) {
    QList<Skin> skins;
    for (const QString &name : names) {
        const auto spare = std::ranges::find_if(preview.spareTextures, [&](const Skin &one) {
            return one.name == name || one.name == name + ".png";
        });
        if (spare == preview.spareTextures.end() && !QFileInfo(name).isFile())
            return Failure{Text::tr("“%1” is neither a file nor a further texture of the model.").arg(name)};
        const auto skin = spare == preview.spareTextures.end() ? readSkin(name) : *spare;
        if (!skin)
            return skin.failure();
        skins << *skin;
    }
    return skins;
}

Status addCreature(const QString &folder, const ModelSource &source, const Invocation &invocation) {
    Workspace workspace;
    const auto pack = packIn(folder, invocation, workspace);
    if (!pack)
        return refuse(pack.failure().message);
    const QCommandLineParser &options = invocation.options;
    const Authoring &authoring = pack->game->authoring();
    const QString start =
        options.isSet("start") ? options.value("start") : authoring.startingPoints().first().id;
    if (options.isSet("variant") && !authoring.dialogOptions().takesVariants)
        return refuse(Text::tr("--variant is not available for %1.").arg(pack->game->name()));
    const auto preview = ImportPreview::of(workspace.snapshot(), *pack, source);
    const auto variants = skinsNamed(options.values("variant"), preview);
    if (!variants && preview.refusal.isEmpty())
        return refuse(variants.failure().message);
    const auto changes =
        authoring.create(workspace.snapshot(), *pack,
                         {options.value("id"), options.value("name"), start, source, variants.valueOr({})});
    if (!changes)
        return refuse(changes.failure().message, Status::InputHasErrors);
    const Status status = carryOut(workspace, *pack, *changes);
    for (const Text &part : status == Status::Done ? preview.leftOut(variants.valueOr({})) : QList<Text>())
        complain(part);
    if (const Text note = remarkOn(workspace.snapshot(), *pack, changes->changes.first().file);
        !note.isEmpty())
        complain(note);
    if (const Text rest = authoring.dialogOptions().afterCreating; status == Status::Done && !rest.isEmpty())
        print(rest);
    return status;
}

Status run(const Invocation &invocation) {
    const QCommandLineParser &options = invocation.options;
    if (!options.isSet("id") || !options.isSet("model"))
        return refuse(Text::tr("Give the creature an --id and a --model."));
    ModelSource source = ModelSource::beside(options.value("model"));
    for (const auto &[name, path] : {std::pair("model", &source.model),
                                     {"texture", &source.texture},
                                     {"animations", &source.animations}}) {
        if (options.isSet(name) && !QFileInfo(*path = absolutePath(options.value(name))).isFile())
            return refuse(Text::tr("There is no file %1.").arg(options.value(name)));
    }
    const QString folder = pathOf(invocation.operands.first());
    const bool existed = QFileInfo::exists(folder);
    if (!QDir().mkpath(folder))
        return refuse(Text::tr("Cannot create the folder %1.").arg(QDir::toNativeSeparators(folder)));
    const Status status = addCreature(folder, source, invocation);
    if (status != Status::Done && !existed)
        QDir().rmdir(folder);
    return status;
}

} // namespace

Command newCommand() {
    return {
        .name = "new",
        .operands = "DIR --id ID --model FILE",
        .most = 1,
        .summary =
            Text::tr("Adds a creature to the pack in DIR, making the pack if needed. It never overwrites."),
        .options = {{{"id"}, Text::tr("Its id, such as mypack:dodo."), "ID"},
                    {{"model"},
                     Text::tr("A .bbmodel, .geo.json or .blockymodel, as the game takes."),
                     "FILE"},
                    {{"texture"}, Text::tr("Use this texture."), "PNG"},
                    {{"variant"},
                     Text::tr("Add a variant with this texture, a file or one of the project's. Repeatable."),
                     "PNG"},
                    {{"animations"}, Text::tr("Take animations from this file."), "FILE"},
                    {{"name"}, Text::tr("The name that players see."), "NAME"},
                    {{"start"}, Text::tr("Its starting point or category; see the manual."), "POINT"}},
        .run = run};
}

} // namespace bestiary
