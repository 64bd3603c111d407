#include "core/games/bedrock/client/client_files.h"
#include "core/games/bedrock/client/import.h"
#include "core/games/bedrock/client/texts.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/recipes.h"
#include "core/games/bedrock/entity/wild_spawn.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/links.h"
#include "core/games/bedrock/rename.h"
#include "core/games/common/java/id.h"
#include "core/games/common/origin_records.h"
#include "core/games/common/steps.h"

#include <QRegularExpression>

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using json::Node;
using json::quoted;

Result<> checkFree(const Snapshot &files, const Pack &pack, const QString &id) {
    static const QRegularExpression valid(R"(^[a-z_][a-z0-9_.-]*:[a-z_][a-z0-9_.-]*\z)");
    if (id.count(u':') != 1 || id.startsWith(u':') || id.endsWith(u':'))
        return Failure{Text::tr("An id has a namespace and a name, such as “mypack:dodo”.")};
    if (!id.contains(valid)) {
        return Failure{
            Text::tr("An id allows only a-z, 0-9, “_”, “.” and “-”, and each part starts with a letter. “%1” "
                     "would do.")
                .arg(namespaceFor(id.section(u':', 0, 0)) + u':' + namespaceFor(id.section(u':', 1)))};
    }
    if (const auto creatures = layout().creatures(files, pack);
        std::ranges::count(creatures, id, &Creature::id) > 0)
        return Failure{Text::tr("The pack already has an entity “%1”.").arg(id)};
    return {};
}

Result<> checkRoom(const Snapshot &files, const Pack &pack, const QString &id) {
    if (pack.isLoose)
        return Failure{Text::tr("This file is not in a pack, so there is no place for another creature.")};
    if (PackFiles(files, pack).root(Half::Behavior).isEmpty())
        return Failure{
            Text::tr("An entity goes in the behavior pack, and none is paired with this resource pack.")};
    return checkFree(files, pack, id);
}

Failure brokenFile(const Subject &subject) {
    return {Text::tr("Mend %1 first: it does not parse.").arg(fileNameOf(subject.creature.file))};
}

Result<QByteArray> entityText(const NewCreature &creature) {
    const json::Document &starts = startingPointsFile();
    const Node *start = starts.root["starts"].child(creature.startingPoint);
    if (!start)
        return Failure{Text::tr("There is no starting point “%1”.").arg(creature.startingPoint)};
    Members components;
    const auto include = [&](const Node &block) {
        for (const Node &component : block.children)
            components.append({component.key, starts.source(component.span)});
    };
    include((*start)["components"]);
    for (const Node &trait : (*start)["traits"].children)
        include(starts.root["traits"][trait.string]);
    std::ranges::stable_partition(
        components, [](const auto &component) { return !component.first.startsWith("minecraft:behavior."); });

    Members entity{{"description", objectOf({{"identifier", quoted(creature.id)},
                                             {"spawn_category", quoted((*start)["spawn_category"].string)},
                                             {"is_spawnable", "true"},
                                             {"is_summonable", "true"}})},
                   {"components", objectOf(components)}};
    for (const QString key : {"component_groups", "events"}) {
        if (const Node *block = start->child(key))
            entity.append({key, starts.source(block->span)});
    }
    QByteArray text = objectOf({{"format_version", quoted(currentRelease)}, {entityKey, objectOf(entity)}});
    text.replace("$id", creature.id.toUtf8()).replace("$name", creature.id.section(u':', 1).toUtf8());
    return tidy(text, &entitySchema().root());
}

class AddOnAuthoring final : public Authoring {
public:
    DialogOptions dialogOptions() const override {
        return {.renameWarning = Text::tr(
                    "Existing worlds hold the id %1. Their creatures and spawn eggs will not follow.")};
    }

    QList<StartingPoint> startingPoints() const override {
        return {{"grazer", Text::tr("Grazer"),
                 Text::tr("A peaceful animal that flees when hurt, follows wheat and breeds.")},
                {"pet", Text::tr("Pet"),
                 Text::tr("Is tamed with beef, then follows and defends its owner, sits and breeds.")},
                {"mount", Text::tr("Mount"),
                 Text::tr("Is tamed with apples, then takes a saddle and is steered, sits and breeds.")},
                {"defender", Text::tr("Neutral animal"),
                 Text::tr("Leaves players alone until it is hurt, then fights back with its kin.")},
                {"monster", Text::tr("Monster"),
                 Text::tr("Attacks any player that it sees, and despawns far from them.")},
                {"swimmer", Text::tr("Swimmer"),
                 Text::tr("A harmless creature that swims about, and cannot breathe on land.")},
                {"flyer", Text::tr("Flyer"),
                 Text::tr("A harmless creature that flies about, and flees when hurt.")}};
    }

    QString suggestId(const Snapshot &files, const Pack &pack, const QString &name) const override {
        QString space = namespaceFor(layout().nameOf(files, pack));
        for (const Creature &creature : layout().creatures(files, pack)) {
            if (creature.id.contains(u':') && !isTheGames(creature.id))
                space = creature.id.section(u':', 0, 0);
        }
        return space + u':' + java::slug(name);
    }

    Result<ChangeSet> create(const Snapshot &files, const Pack &pack,
                             const NewCreature &creature) const override {
        const auto room = checkRoom(files, pack, creature.id);
        const auto text = room ? entityText(creature) : room.failure();
        if (!text)
            return text.failure();
        const QString file =
            freePlace(files, PackFiles(files, pack).root(Half::Behavior) + u'/' + entityPath(creature.id));
        ChangeSet result{Text::tr("Add %1").arg(creature.id), {{file, WriteFile{*text}}}};
        result.changes += naming(files, pack, creature.id,
                                 creature.name.isEmpty() ? java::readableName(creature.id.section(u':', 1))
                                                         : creature.name);
        const Creature made{pack, file, creature.id};
        const Subject draft(files.overlaid({{file, *text}}), made);
        if (!creature.source.model.isEmpty()) {
            const auto look = firstAppearance(draft, creature.source);
            if (!look)
                return look.failure();
            result.changes << *look << fittingToModel(made);
        }
        for (const Node &recipe :
             startingPointsFile().root["starts"][creature.startingPoint]["recipes"].children)
            result.changes << afterwards(
                made, [id = recipe.string](const Subject &entity) { return applyingRecipe(entity, id); });
        // Rules that the pack has for this id already are the author's.
        if (Index(files, pack).fileOf("spawn_rules", creature.id).isEmpty())
            result.changes += addingWildSpawn(draft).changes;
        return result;
    }

    Result<ChangeSet> duplicate(const Subject &original, const NewCreature &copy) const override {
        const auto room = original.document->error
                              ? brokenFile(original)
                              : checkRoom(original.files, original.creature.pack, copy.id);
        return room ? Result<ChangeSet>(duplicating(original, copy)) : room.failure();
    }

    Result<ChangeSet> rename(const Subject &subject, const NewCreature &renamed) const override {
        NewCreature target = renamed;
        if (!target.id.contains(u':'))
            target.id.prepend(java::Id::split(subject.creature.id).space + u':');
        const auto free = subject.document->error
                              ? brokenFile(subject)
                              : checkFree(subject.files, subject.creature.pack, target.id);
        return free ? Result<ChangeSet>(renaming(subject, target)) : free.failure();
    }

    ChangeSet importModel(const Subject &subject, const ModelSource &source) const override {
        return bedrock::importModel(subject, source);
    }

    std::optional<Origin> originOf(const Subject &subject) const override {
        return recordedOrigin(subject, originLink(subject));
    }
};

} // namespace

const Authoring &authoring() {
    static const AddOnAuthoring instance;
    return instance;
}

} // namespace bestiary::bedrock
