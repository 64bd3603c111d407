#include "core/games/hytale/npc/new_role.h"

#include "core/games/common/steps.h"
#include "core/games/hytale/definition/lineage.h"
#include "core/games/hytale/npc/ids.h"
#include "core/games/hytale/npc/kinds.h"
#include "core/games/hytale/npc/language.h"
#include "core/games/hytale/npc/spawns.h"
#include "core/json/compose.h"

#include <algorithm>

namespace bestiary::hytale {
namespace {

using json::Node;
using json::Pointer;

const QList<Temperament> &temperaments() {
    static const QList<Temperament> all{
        {"grazer",
         "Template_Animal_Neutral",
         "Beast",
         Medium::Ground,
         40,
         {"Food_Wildmeat_Raw", "Ingredient_Hide_Light"}},
        {"predator",
         "Template_Predator",
         "Beast",
         Medium::Ground,
         60,
         {"Food_Wildmeat_Raw", "Ingredient_Hide_Medium"}},
        {"bird", "Template_Birds_Passive", "Flying_Critter", Medium::Air, 15, {"Ingredient_Feathers_Light"}},
        {"fish", "Template_Swimming_Passive", "Swimming_Wildlife", Medium::Water, 15, {"Food_Fish_Raw"}},
        {"shark", "Template_Swimming_Aggressive", "Swimming_Beast", Medium::Water, 80, {"Food_Fish_Raw"}}};
    return all;
}

QByteArray dropListOf(const QStringList &items) {
    QByteArrayList singles;
    for (const QString &item : items) {
        Members single{{"Type", json::quoted("Single")}};
        Members stack{{"ItemId", json::quoted(item)}};
        if (singles.isEmpty())
            stack.emplace_back("QuantityMax", "2");
        else
            single.emplace_back("Weight", "50");
        single.append({"Item", objectOf(stack)});
        singles << objectOf(single);
    }
    const QByteArray container =
        objectOf({{"Type", json::quoted("Multiple")}, {"Containers", arrayOf(singles)}});
    return tidy(objectOf({{"Container", container}}), &dropListSchema().root());
}

/// A step about the role in `file`, as the changes before it leave that.
Change withRole(const Creature &creature, const QString &file,
                const std::function<ChangeSet(const Subject &, const Role &)> &step) {
    return afterwards(creature, [file, step](const Subject &now) {
        return step(now, *Role::in(now.files, now.creature.pack, file));
    });
}

} // namespace

const Temperament *temperamentNamed(const QString &id) {
    const auto found = std::ranges::find(temperaments(), id.toLower(), &Temperament::id);
    return found == temperaments().end() ? nullptr : &*found;
}

const Temperament *temperamentOfCategory(const QString &category) {
    static const QStringList fierce{"Beast", "Undead", "Elemental", "Boss"};
    if (category == u"Projectiles" || category == u"Vehicles")
        return nullptr;
    return temperamentNamed(category.startsWith(u"Flying")     ? "bird"
                            : category == u"Swimming_Beast"    ? "shark"
                            : category.startsWith(u"Swimming") ? "fish"
                            : fierce.contains(category)        ? "predator"
                                                               : "grazer");
}

const Temperament &temperamentOf(const Subject &creature) {
    const auto lineage = Lineage::of(creature);
    const Node &sets = lineage->merged->root["AnimationSets"];
    const Temperament *byFolder = temperamentOfCategory(categoryOf(creature.creature));
    if (byFolder && byFolder->medium != Medium::Ground)
        return *byFolder;
    // Any beast may be filed with the fierce ones, and a peaceful animal does the least harm.
    return *temperamentNamed(sets.child("Walk")   ? "grazer"
                             : sets.child("Fly")  ? "bird"
                             : sets.child("Swim") ? "fish"
                                                  : "grazer");
}

ChangeSet addingCreature(const Subject &creature, const Temperament &temperament, const QString &name) {
    const Creature &own = creature.creature;
    const Assets assets(creature.files, own.pack);
    const QString file = freeFileFor(assets, roles, own.id);
    const QString id = stemOf(file);
    const QString dropFile = freeFileFor(assets, dropLists, "Drop_" + id);
    QStringList items = temperament.drops;
    items.removeIf([&](const QString &item) { return !isKnown(assets, itemAssets, item); });
    Members settings{{"Appearance", json::quoted(own.id)},
                     {"MaxHealth", QByteArray::number(temperament.health)},
                     {"DropList", json::quoted(stemOf(dropFile))},
                     {"FlockArray", stringsOf({id})},
                     {"NameTranslationKey", json::quoted(usualNameKey(id))}};
    // The author's build of the game may have other parameters.
    if (const auto declared = roleNamed(assets, temperament.templateId))
        settings.removeIf(
            [&](const auto &setting) { return !declared->root["Parameters"].child(setting.first); });
    const QByteArray role = objectOf({{"Type", json::quoted("Variant")},
                                      {"Reference", json::quoted(temperament.templateId)},
                                      {"Modify", objectOf(settings)}});
    const QString shown = name.trimmed().isEmpty() ? nameFromId(id) : name;
    return {Text::tr("Add a role, a name and a wild spawn"),
            {{file, WriteFile{tidy(role, &roleSchema().root())}},
             {dropFile, WriteFile{dropListOf(items)}},
             withRole(own, file,
                      [shown](const Subject &now, const Role &made) {
                          return naming(now.files, now.creature.pack, made, shown);
                      }),
             withRole(own, file, addingSpawn)}};
}

ChangeSet addingSpawn(const Subject &creature, const Role &role) {
    const Assets assets(creature.files, creature.creature.pack);
    const Medium medium = role.medium().value_or(Medium::Ground);
    QStringList places = medium == Medium::Water ? QStringList{"Env_Zone1_Shores", "Env_Zone0_Temperate"}
                                                 : QStringList{"Env_Zone1_Plains", "Env_Zone1_Forests"};
    places += knownIds(assets, environments).filter("Env_Zone1_");
    for (const Spawn &other : spawnsOfRole(creature.files, assets.pack(), role.id())) {
        const QStringList taken = environmentsOf(assets, other.file);
        places.removeIf([&](const QString &place) { return taken.contains(place, Qt::CaseInsensitive); });
    }
    places.removeDuplicates();
    const bool hunts = !role.scope.value("Attack").string.isEmpty();
    Members entry{{"Id", json::quoted(role.id())}, {"Weight", hunts ? "2" : "5"}};
    if (!hunts)
        entry.emplace_back("Flock", medium == Medium::Water ? R"({"Size": [3, 5]})" : R"({"Size": [1, 3]})");
    if (medium == Medium::Water)
        entry.append({"SpawnFluidTag", json::quoted("Water")});
    else
        entry.append({"SpawnBlockSet", json::quoted(medium == Medium::Air ? "Birds" : "Soil")});
    const bool isFirst = spawnsOfRole(creature.files, assets.pack(), role.id()).isEmpty();
    Members spawn{{"Environments", stringsOf(places.mid(0, isFirst ? 2 : 1))},
                  {"NPCs", arrayOf({objectOf(entry)})}};
    if (medium != Medium::Water && !hunts)
        spawn.emplace_back("DayTimeRange", "[6, 18]");
    return {Text::tr("Add a wild spawn"),
            {{freeFileFor(assets, worldSpawns, "Spawns_" + role.id()),
              WriteFile{tidy(objectOf(spawn), &spawnSchema().root())}}}};
}

ChangeSet addingRoleLike(const Subject &copy, const Creature &original) {
    const Pack &pack = original.pack;
    const Assets assets(copy.files, pack);
    const auto model = rolesOf(copy.files, original).value(0);
    if (!model || !model->placeOf(Role::appearanceKey))
        return {};
    ChangeSet result;
    const auto existing = rolesOf(copy).value(0);
    const QString file = existing ? existing->file() : freeFileFor(assets, roles, copy.creature.id);
    if (!existing) {
        result.changes = {{file, WriteFile{model->document().text}},
                          withRole(copy.creature, file, [](const Subject &now, const Role &made) {
                              return made.setting(Role::appearanceKey, json::quoted(now.creature.id));
                          })};
    }
    const QList<Spawn> own = spawnsOfRole(copy.files, pack, stemOf(file));
    for (const Spawn &spawn : spawnsOfRole(copy.files, pack, model->id())) {
        const bool isCopied = std::ranges::any_of(own, [&](const Spawn &other) {
            return environmentsOf(assets, other.file) == environmentsOf(assets, spawn.file);
        });
        if (const auto text = textForRole(copy.files, spawn, stemOf(file)); text && !isCopied) {
            result.changes << afterwards(
                copy.creature, [text = *text, id = QString("Spawns_" + stemOf(file))](const Subject &now) {
                    return ChangeSet{{},
                                     {{freeFileFor(Assets(now.files, now.creature.pack), worldSpawns, id),
                                       WriteFile{text}}}};
                });
        }
    }
    return result;
}

ChangeSet changingTemplate(const Assets &assets, const Role &role, const QString &id) {
    ChangeSet result{{}, {role.change(json::Set{{"Reference"}, json::quoted(id)})}};
    const auto target = roleNamed(assets, id);
    if (!target || !target->root["Parameters"].child("Appearance"))
        return result;
    const Node &declared = target->root["Parameters"];
    QStringList lost;
    for (const Node &setting : role.own()["Modify"].children) {
        if (!setting.key.isEmpty() && setting.key.front().isLetter() && !declared.child(setting.key) &&
            !lost.contains(setting.key)) {
            lost << setting.key;
            result.changes << role.change(json::Remove{{"Modify", setting.key}});
        }
    }
    // The flock of a bird or a fish is otherwise made of the template itself.
    if (const Pointer flock{"Modify", "FlockArray"};
        declared["FlockArray"]["Value"]["0"].string == id && !role.own().find(flock))
        result.changes << role.change(json::Set{flock, stringsOf({role.id()})});
    if (!lost.isEmpty())
        result.notes << Text::tr("“%1” does not have these settings, so they were taken away: %2.")
                            .arg(id)
                            .arg(lost.join(", "));
    return result;
}

} // namespace bestiary::hytale
