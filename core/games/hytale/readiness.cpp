#include "core/games/readiness.h"
#include "core/games/common/client_entity/model_import.h"
#include "core/games/common/steps.h"
#include "core/games/hytale/client/model_checks.h"
#include "core/games/hytale/client/stand_ins.h"
#include "core/games/hytale/client/states.h"
#include "core/games/hytale/internal.h"
#include "core/games/hytale/npc/drops.h"
#include "core/games/hytale/npc/ids.h"
#include "core/games/hytale/npc/kinds.h"
#include "core/games/hytale/npc/language.h"
#include "core/games/hytale/npc/new_role.h"
#include "core/games/hytale/npc/spawns.h"
#include "core/games/links/index.h"
#include "core/games/links/kind_checks.h"

#include <algorithm>

// What the base game may supply cannot be seen while that is not at hand, and so counts as being there.
namespace bestiary::hytale {
namespace {

using json::Node;

/// It only changes the look of a creature that has its role elsewhere.
bool overridesAnother(const Definition &definition) {
    const Creature &creature = definition.subject().creature;
    return isBuiltIn(definitions, creature.id) ||
           !definition.assets().find(definitions, creature.id, creature.file).isEmpty();
}

bool hasError(const Subject &subject, const FileKind &kind, const QString &file) {
    return subject.creature.pack.holds(file) && subject.files.exists(file) &&
           worstOf(checkFile(subject.files, subject.creature.pack, kind, file)) == Severity::Error;
}

std::optional<Gap> drawingGap(const Definition &definition) {
    const Assets &assets = definition.assets();
    const Node &root = definition.root();
    const auto isElsewhere = [&](const char *key) {
        return root[key].isString()
                   ? !assets.hasBaseGame() && assets.file(root[key].string).isEmpty() &&
                         !root[key].string.contains(u'/' + definition.subject().creature.id + u'/')
                   : definition.isIncomplete() && !root.child(key);
    };
    if (isElsewhere("Model"))
        return std::nullopt;
    if (auto gap = modelGap(definition.subject(), {"@model"}))
        return gap;
    if (const Text why = whyInvisible(assets, root); !why.isEmpty())
        return Gap{Need::Drawn, why, Text::tr("Choose a model"), {"@model"}};
    if (isElsewhere("Texture"))
        return std::nullopt;
    if (auto gap = skinGap(definition.subject(), {"@texture"}))
        return gap;
    if (assets.files().read(assets.file(root["Texture"].string)).valueOr({}) != plainTexture())
        return std::nullopt;
    return Gap{Need::Drawn,
               Text::tr("It has no skin yet, so it is plain grey."),
               Text::tr("Choose a skin"),
               {"@texture"}};
}

/// Whether the state has a clip that moves some node of the model.
bool moves(const Definition &definition, const QString &state) {
    const Assets &assets = definition.assets();
    const auto model = modelIn(assets.files(), assets.file(definition.root()["Model"].string));
    return std::ranges::any_of(definition.root()["AnimationSets"][state]["Animations"].children,
                               [&](const Node &variant) {
                                   const QString &path = variant["Animation"].string;
                                   const QString file = assets.file(path);
                                   if (file.isEmpty())
                                       return !path.isEmpty() && !assets.hasBaseGame();
                                   const auto animation = animationIn(assets.files(), file);
                                   return animation && (!model || movesAnyNode(**animation, **model));
                               });
}

std::optional<Gap> movingGap(const Definition &definition) {
    const Subject &subject = definition.subject();
    const Medium medium = mediumOf(subject);
    const auto role = rolesOf(subject).value(0);
    const bool staysPut = role && !role->isVariant() && role->own()["Instructions"].children.empty();
    const bool rests = moves(definition, restingState(medium)) || moves(definition, "Idle");
    const bool travels = staysPut || moves(definition, travellingState(medium));
    if (definition.isIncomplete() || (rests && travels))
        return std::nullopt;
    Gap gap{Need::Animates,
            rests     ? Text::tr("It slides along, with no animation for moving.")
            : travels ? Text::tr("It freezes whenever it stops.")
                      : Text::tr("No animation plays, so it is as stiff as a statue."),
            Text::tr("Import animations"),
            {"@animations"}};
    const QString folder = animationFolderNear(definition.assets(), definition.root()["Model"].string);
    const ChangeSet filling = folder.isEmpty() ? ChangeSet() : fillFromFolder(definition, folder);
    if (filling.changes.isEmpty()) {
        gap.fix = addingStandIns(definition, medium);
    } else {
        gap.fix = filling;
        gap.fix.changes << afterwards(subject.creature, [medium](const Subject &now) {
            return addingStandIns(Definition(now), medium);
        });
    }
    return gap;
}

Gap roleGap(const Subject &subject, Need need, const Text &effect) {
    return {need,
            effect,
            Text::tr("Add a role"),
            {"@roles", "-"},
            addingCreature(subject, temperamentOf(subject), {})};
}

std::optional<Gap> nameGap(const Definition &definition) {
    const Subject &subject = definition.subject();
    const Pack &pack = subject.creature.pack;
    const auto role = rolesOf(subject).value(0);
    if (!role && overridesAnother(definition))
        return std::nullopt;
    if (!role)
        return roleGap(subject, Need::Named, Text::tr("It has no role, and so no name."));
    const QString key = role->text(Role::nameKey);
    const json::Pointer field{"@names", defaultLanguage};
    const QString file = placesOfText(subject.files, pack, key).value(defaultLanguage).file;
    if (hasError(subject, languageKind(), file))
        return Gap{Need::Named, Text::tr("The game discards %1, which has its name.").arg(fileNameOf(file)),
                   Text::tr("Name it"), field};
    if (role->document().error || mayBeBuiltIn(definition.assets(), key) ||
        (!isTemplateKey(key) && !englishFor(subject.files, pack, key).isEmpty()))
        return std::nullopt;
    const QString name = nameFromId(role->id());
    return missingName(field, name, naming(subject.files, pack, *role, name).changes);
}

/// By a beacon, a marker or an egg, in another's flock, or as the role of the game's that it replaces.
bool isMetOtherwise(const Subject &subject, const Role &role) {
    const Index index(subject.files, subject.creature.pack);
    return isBuiltIn(roles, role.id()) ||
           std::ranges::any_of(index.referencesTo(role.file()), [&](const Mention &mention) {
               const FileKind *kind = index.kindOf(mention.file);
               if (kind != &roleKind())
                   return kind != &spawnKind() && kind->pathRegistry != QLatin1String(npcGroups.registry) &&
                          kind->pathRegistry != QLatin1String(flocks.registry);
               const QStringList keys =
                   kind->document(subject.files, mention.file)->pointerAt(mention.span.begin).tokens();
               return keys.contains(u"FlockSpawnTypes") || keys.contains(u"TameRoleChange") ||
                      keys.contains(u"Role");
           });
}

std::optional<Gap> appearingGap(const Definition &definition) {
    const Subject &subject = definition.subject();
    Roles all = rolesOf(subject);
    if (all.isEmpty() && overridesAnother(definition))
        return std::nullopt;
    if (all.isEmpty())
        return roleGap(subject, Need::Appears, Text::tr("It has no role, so nothing can spawn it."));
    all.removeIf([&](const auto &role) { return hasError(subject, roleKind(), role->file()); });
    if (all.isEmpty())
        return Gap{Need::Appears,
                   Text::tr("The game refuses its role, so nothing can spawn it."),
                   Text::tr("Mend its role"),
                   {"@role"}};
    for (const auto &role : std::as_const(all)) {
        const auto works = [&](const Spawn &spawn) { return !hasError(subject, spawnKind(), spawn.file); };
        if (std::ranges::any_of(spawnsOfRole(subject.files, subject.creature.pack, role->id()), works) ||
            isMetOtherwise(subject, *role))
            return std::nullopt;
    }
    const bool hasSpawn = std::ranges::count(*linksOf(subject), QString("@spawns"), &Link::token) > 0;
    if (hasSpawn)
        return Gap{Need::Appears,
                   Text::tr("The game refuses its wild spawn."),
                   Text::tr("Mend its spawn"),
                   {"@spawns"}};
    return Gap{Need::Appears,
               Text::tr("Only a command spawns it."),
               Text::tr("Add a wild spawn"),
               {"@spawns"},
               addingSpawn(subject, *all.first())};
}

bool hasSound(const Definition &definition) {
    return definition.isIncomplete() ||
           std::ranges::any_of(definition.root()["AnimationSets"].children, [](const Node &set) {
               return std::ranges::any_of(set["Animations"].children, [](const Node &variant) {
                   return !variant["SoundEventId"].string.isEmpty();
               });
           });
}

/// The Sound field of a state that suits one.
json::Pointer placeForSound(const Definition &definition) {
    for (const char *state : {"Hurt", "Alerted", "Death", "Idle"}) {
        if (!definition.root()["AnimationSets"][state]["Animations"].children.empty())
            return json::Pointer{"AnimationSets", state} / "Animations" / "0" / "SoundEventId";
    }
    return json::Pointer{"AnimationSets"};
}

bool dropsAnything(const Definition &definition) {
    const Roles all = rolesOf(definition.subject());
    return (all.isEmpty() && overridesAnother(definition)) || std::ranges::any_of(all, [&](const auto &role) {
               const QString id = role->text(Role::dropListKey);
               const QString file = definition.assets().find(dropLists, id);
               return file.isEmpty() ? id != u"Empty" && isKnown(definition.assets(), dropLists, id)
                                     : !dropsIn(definition.subject().files.json(file)->root).isEmpty();
           });
}

std::optional<Gap> soundGap(const Definition &definition) {
    if (hasSound(definition))
        return std::nullopt;
    return Gap{Need::Sounds, Text::tr("It makes no sound."), Text::tr("Give its animations sounds"),
               placeForSound(definition)};
}

std::optional<Gap> dropsGap(const Definition &definition) {
    if (dropsAnything(definition))
        return std::nullopt;
    return missingDrops({rolesOf(definition.subject()).isEmpty() ? "@roles" : "@drops"});
}

Readiness::Test onDefinition(std::optional<Gap> (*test)(const Definition &)) {
    return [test](const Subject &subject) { return test(Definition(subject)); };
}

class DefinitionReadiness final : public Readiness {
public:
    DefinitionReadiness()
        : Readiness({{Need::Drawn, onDefinition(drawingGap)},
                     {Need::Animates, onDefinition(movingGap)},
                     {Need::Named, onDefinition(nameGap)},
                     {Need::Appears, onDefinition(appearingGap)},
                     {Need::Sounds, onDefinition(soundGap)},
                     {Need::Drops, onDefinition(dropsGap)}}) {}

    /// Without a role, a definition that something else uses is a parent, a projectile, a vehicle or the
    /// like.
    bool isCreature(const Subject &subject) const override {
        if (!rolesOf(subject).isEmpty())
            return true;
        const Index index(subject.files, subject.creature.pack);
        const auto isNamesake = [&](const QString &role) { // One that is too broken to say whose it is.
            return fileNameOf(role).compare(fileNameOf(subject.creature.file), Qt::CaseInsensitive) == 0;
        };
        if (std::ranges::any_of(index.ownFilesOf(roleKind()), isNamesake))
            return true;
        const QString path = subject.creature.pack.relativePath(subject.creature.file);
        return !path.contains(u"/Projectiles/") && !path.contains(u"/Vehicles/") &&
               std::ranges::all_of(index.referencesTo(subject.creature.file), [&](const Mention &mention) {
                   return index.kindOf(mention.file) == &roleKind();
               });
    }

    Need needServedBy(const Subject &subject, const QString &file) const override {
        const FileKind *kind = Index(subject.files, subject.creature.pack).kindOf(file);
        if (kind == &roleKind() || kind == &spawnKind())
            return Need::Appears;
        if (kind == &languageKind())
            return Need::Named;
        return file.endsWith(u".blockyanim") ? Need::Animates
               : file.endsWith(u".json")     ? Need::Loads
                                             : Need::Drawn;
    }
};

} // namespace

const Readiness &readiness() {
    static const DefinitionReadiness instance;
    return instance;
}

} // namespace bestiary::hytale
