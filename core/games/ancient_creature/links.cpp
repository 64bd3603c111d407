#include "core/games/ancient_creature/links.h"

#include "core/games/ancient_creature/client/client_files.h"
#include "core/games/ancient_creature/client/file_rules.h"
#include "core/games/ancient_creature/sounds/sounds.h"
#include "core/games/common/client_entity/controller_rules.h"
#include "core/games/common/client_entity/file_kinds.h"
#include "core/games/common/client_entity/render_controller_rules.h"
#include "core/games/common/java/file_kinds.h"
#include "core/games/common/java/loot_edits.h"
#include "core/games/common/java/overlays.h"
#include "core/games/common/java/sounds.h"
#include "core/json/compose.h"

#include <QRegularExpression>

#include <map>

namespace bestiary::ancient_creature {
namespace {

using client::Kind;
using json::Pointer;

void checkSettings(const Subject &settings, Report &report) {
    const json::Node &root = settings.document->root;
    const bool isFormat1 = root["format_version"].number == 1;
    for (const QString key : {"geometry", "texture"}) {
        const bool given = root[key].kind != json::Kind::Null;
        if (isFormat1 && !given) {
            report.error("missing-key", {key}, Text::tr("Format 1 settings need “%1”.").arg(key));
        } else if (!isFormat1 && given) {
            report
                .warning("ignored-key", {key},
                         Text::tr("The game reads “%1” only when “format_version” is 1.").arg(key))
                .atKey()
                .fix(Text::tr("Use format 1"), json::Set{{"format_version"}, "1"});
        }
    }
}

/// Which keys count depends on the format, so the schema cannot declare them.
Mentions referencesInSettings(const Snapshot &files, const QString &file) {
    const auto settings = files.json(file);
    const json::Node &root = settings->root;
    Mentions found = root["format_version"].number != 1
                         ? referencesByKey("client_entity", {"client_entity"}, root)
                         : referencesByKey("geometry", {"geometry"}, root) +
                               referencesByKey("animation", {"animations"}, root) +
                               referencesByKey("controller_file", {"controller"}, root) +
                               referencesByKey("texture", {"texture"}, root);
    for (Mention &reference : found)
        reference.defaultNamespace = "minecraft";
    return found;
}

/// Models, animations and controllers can also be named by their file: `ns:x` for `x.geo.json`.
FileKind clientKind(Kind kind, const QString &folder, const QString &suffix,
                    const QString &fileRegistry = {}) {
    const QString stem = "assets/{ns}/" + modId + u'/' + folder + "/{path}";
    FileKind result = client::fileKind(kind, {QString(stem + suffix + ".json"), QString(stem + ".json")});
    result.pathRegistry = fileRegistry;
    result.pathId = "{ns}:{path}";
    result.lastPathWins = true;
    result.warnsOfDuplicates = true;
    result.checking.refusal = Severity::Warning;
    if (kind == Kind::Entity) {
        result.rules = checkEntityFile;
        result.findReferences = [](const Snapshot &files, const QString &file) {
            return soundsNamedIn(files, file) + client::animationsNamedInFull(files, file);
        };
    } else if (kind == Kind::Animation) {
        result.check = checkAnimationFile;
    } else if (kind == Kind::AnimationController) {
        result.schema = client::controllerSchema;
        result.rules = checkControllerFile;
        result.findReferences = client::animationsNamedInFull;
    } else if (kind == Kind::RenderController) {
        result.schema = client::renderControllerSchema;
        result.rules = checkRenderControllerFile;
    }
    return result;
}

const FileKind &speciesKind() {
    static const FileKind kind{.label = Text::tr("Species"),
                               .where = {"data/{ns}/ancientcreature/species/{path}.json"},
                               .schema = speciesSchema,
                               .isCreature = true,
                               .pathRegistry = "species",
                               .pathId = "{ns}:{path}",
                               .findListed = java::creatureFilesInOverlays,
                               .title = java::titleInOverlay};
    return kind;
}

/// A part that the game finds by the species' id, and that is kept at the path which `kind` gives that id.
Link linkById(const Subject &subject, const FileKind &kind, const QString &existing) {
    const Index index(subject.files, subject.creature.pack);
    const QString root = subject.creature.pack.holds(existing) ? index.positionOf(existing).root
                                                               : subject.creature.pack.roots.last();
    const auto placeFor = [root, &kind](const QString &id) {
        const java::Id parts = java::Id::split(id);
        return Place{root + u'/' + kind.where.first().filled({parts.space, parts.path})};
    };
    return {.kind = &kind,
            .file = existing.isEmpty() ? placeFor(subject.creature.id).file : existing,
            .placeFor = placeFor};
}

/// A data file that the species names at `pointer`. `ownPath` is the path of the one that it would get.
Link linkToData(const Subject &subject, const FileKind &kind, const Pointer &pointer,
                const QString &ownPath) {
    const Index index(subject.files, subject.creature.pack);
    const json::Node *node = subject.document->root.find(pointer);
    const QString space = java::Id::split(subject.creature.id).space;
    const auto target =
        java::Id::split(QString(node ? node->string : QString()).remove(u'#'),
                        speciesSchema().fieldAt(subject.document->root, pointer)->defaultNamespace);
    const auto placeOf = [&](const QString &ns, const QString &path) {
        return index.placeFor(kind, kind.where.first().filled({ns, path}));
    };
    Link link{.kind = &kind,
              .file = index.fileOf(kind.pathRegistry, target.toString()),
              .ownFile = placeOf(space, ownPath),
              .namedAt = {pointer}};
    if (link.file.isEmpty() && !target.path.isEmpty() && (target.space != space || space == modId)) {
        link.file = placeOf(target.space, target.path);
        link.whyShared = Text::tr("“%1” is not in this pack.").arg(target.toString());
    }
    return link;
}

/// One that the game or the mod has cannot be copied, so the species' own includes it.
Link lootLink(const Subject &subject, const java::Id &id) {
    Link link = linkToData(subject, java::lootTableKind(), {"loot_table"}, "entities/" + id.path);
    link.token = "@drops";
    if (!link.whyShared.isEmpty()) {
        const QString table = java::Id::split(subject.document->root["loot_table"].string, modId).toString();
        link.blank =
            json::edited(json::Document::parse(link.kind->blank), java::includingTable(table)).valueOr({});
    }
    return link;
}

Link biomesLink(const Subject &subject, const java::Id &id) {
    Link link = linkToData(subject, java::biomeTagKind(), {"spawn", "biomes"}, "spawns_" + id.path);
    link.token = "@biomes";
    // Everywhere is only what a species starts with, and would make any choice pointless.
    if (const QString tag = subject.document->root["spawn"]["biomes"].string;
        !link.whyShared.isEmpty() && !tag.endsWith(u"is_overworld"))
        link.blank = tidy(objectOf({{"values", stringsOf({tag})}}));
    return link;
}

class SpeciesFiles final : public java::ModFiles {
public:
    SpeciesFiles()
        : ModFiles({&speciesKind(), &settingsKind(), &fileKindOf(Kind::Entity), &fileKindOf(Kind::Geometry),
                    &fileKindOf(Kind::Animation), &fileKindOf(Kind::AnimationController),
                    &fileKindOf(Kind::RenderController)}) {}

    void resolve(Mention &mention) const override {
        const QString &registry = mention.registry;
        const bool isFileId =
            (registry == u"geometry" && Resources::isFileId(Kind::Geometry, mention.text)) ||
            (registry == u"animation" && Resources::isFileId(Kind::Animation, mention.text) &&
             !client::isController(mention.text));
        if (isFileId)
            mention.registry += "_file";
        if (registry == u"texture") {
            const QString ownSpace =
                mention.file.left(mention.file.lastIndexOf(u'/' + modId + "/entity/")).section(u'/', -1);
            mention.id =
                Resources::textureId(mention.text,
                                     mention.defaultNamespace.isEmpty() ? ownSpace : mention.defaultNamespace)
                    .toString();
        } else if (registry.endsWith(u"_file")) {
            static const QRegularExpression suffix(R"(\.(geo|animation|controller)$)");
            mention.id = java::Id::split(mention.text).toString().remove(suffix);
        } else if (registry == u"client_entity") {
            mention.id = java::Id::split(mention.text).toString().toLower();
        } else if (registry == u"geometry" || registry == u"animation" || registry == u"render_controller") {
            mention.id = mention.text.toLower();
        } else {
            ModFiles::resolve(mention);
        }
    }

    Links links(const Subject &subject) const override {
        const ClientFiles found(subject);
        Links all{linkById(subject, settingsKind(), found.settingsFile)};
        all.first().token = "@client";
        // A client entity of another id is one that the settings point to.
        if (!found.isFormat1 && found.entityId == subject.creature.id)
            all << linkById(subject, fileKindOf(Kind::Entity), found.entity.file);
        if (!found.isFormat1 && !found.entity.file.isEmpty())
            all << java::soundLinks(subject, soundsNamedIn(subject.files, found.entity.file));
        return all << lootLink(subject, found.id) << biomesLink(subject, found.id)
                   << java::nameLinks(subject, nameKey) << java::originLink(subject);
    }

    Copied copied() const override { return Copied::All; }
};

} // namespace

const FileKind &settingsKind() {
    static const FileKind kind{.label = Text::tr("Client settings"),
                               .where = {"assets/{ns}/ancientcreature/species/{path}.json"},
                               .schema = clientSettingsSchema,
                               .rules = checkSettings,
                               .blank = blankClientSettings,
                               .findReferences = referencesInSettings};
    return kind;
}

const FileKind &fileKindOf(Kind kind) {
    static const std::map<Kind, FileKind> kinds{
        {Kind::Entity, clientKind(Kind::Entity, "entity", ".entity")},
        {Kind::Geometry, clientKind(Kind::Geometry, "geo", ".geo", "geometry_file")},
        {Kind::Animation, clientKind(Kind::Animation, "animations", ".animation", "animation_file")},
        {Kind::AnimationController,
         clientKind(Kind::AnimationController, "animation_controllers", ".controller", "controller_file")},
        {Kind::RenderController,
         clientKind(Kind::RenderController, "render_controllers", ".render_controllers")}};
    return kinds.at(kind);
}

QString nameKey(const QString &id) {
    return languageKey(java::Id::split(id));
}

const GameFiles &gameFiles() {
    static const SpeciesFiles instance;
    return instance;
}

} // namespace bestiary::ancient_creature
