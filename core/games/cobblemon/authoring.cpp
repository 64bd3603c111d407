#include "core/games/common/java/authoring.h"
#include "core/games/cobblemon/additions.h"
#include "core/games/cobblemon/client/cries.h"
#include "core/games/cobblemon/client/import.h"
#include "core/games/cobblemon/dex/pokedex.h"
#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/names.h"
#include "core/games/cobblemon/spawning/pools.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/common/client_entity/model_import.h"
#include "core/games/common/java/pack_files.h"
#include "core/games/links/leftovers.h"
#include "core/games/links/relocation.h"
#include "core/json/compose.h"

#include "core/games/cobblemon/species/descriptions.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;
using json::quoted;

Change setting(const QString &file, const Pointer &pointer, const QByteArray &value) {
    return {file, json::Set{pointer, value}, &speciesSchema().root()};
}

QString folderFor(bool isAddition) {
    return isAddition ? "species_additions" : "species";
}

/// The id of a file that is yet to be made, or why it cannot be that.
Result<java::Id> freeId(const Snapshot &files, const Pack &pack, const QString &text, bool isAddition) {
    const auto wanted = java::Id::split(text, modId);
    if (const auto better = nameable(wanted); !isAddition && better.toString() != wanted.toString() &&
                                              !better.space.isEmpty() && !better.path.isEmpty() &&
                                              !text.contains(u'/'))
        return Failure{
            Text::tr("The mod can name a species only if its id has just a-z, 0-9 and “_”. “%1” would do.")
                .arg(better.toString())};
    auto id = java::newId(pack, text, modId);
    if (id && id->path.contains(u'/'))
        return Failure{Text::tr("An id has a namespace and a name, such as “mypack:dodo”.")};
    if (id && Index(files, pack).definitions(registryOfCreatures(isAddition)).contains(id->toString()))
        return Failure{Text::tr("There already is a “%1”.").arg(id->toString())};
    if (id && !isAddition && modSpecies().contains(id->toString()))
        return Failure{
            Text::tr(
                "Cobblemon already has “%1”. Choose another name, or change that species with an addition.")
                .arg(id->toString())};
    return id;
}

/// The `name` key. The mod makes the language key of its Latin letters, so a name without any cannot be it.
QString internalName(const QString &name, const java::Id &id) {
    return languageKey({}, name) == languageKey({}, {}) ? java::readableName(id.path) : name;
}

Change naming(const Snapshot &files, const Pack &pack, const java::Id &id, const QString &name) {
    const QString shown = name.isEmpty() ? java::readableName(id.path) : name;
    return namingInEnglish(files, pack, id.space, languageKey(id.space, internalName(shown, id)), shown);
}

/// Above the games' own numbers, and any in the pack.
QByteArray nextNumber(const Snapshot &files, const Pack &pack) {
    double highest = 10000;
    for (const Creature &creature : layout().creatures(files, pack))
        highest = std::clamp(pack.document(files, creature.file)->root["nationalPokedexNumber"].number,
                             highest, 1e9);
    return formatNumber(highest + 1, 0).toLatin1();
}

Result<QByteArray> startingText(const QString &start, const QString &name, const QByteArray &number) {
    static const auto starts = json::Document::parse(resourceBytes(":/games/cobblemon/starting-points.json"));
    if (start == u"common" || !starts.root.child(start))
        return Failure{Text::tr("There is no starting point “%1”.").arg(start)};
    Members members{{"name", quoted(name)}, {"nationalPokedexNumber", number}};
    for (const Node *block : {&starts.root[start], &starts.root["common"]}) {
        for (const Node &member : block->children) {
            if (block->key == start || !starts.root[start].child(member.key))
                members.append({member.key, starts.source(member.span)});
        }
    }
    return tidy(objectOf(members), &speciesSchema().root());
}

/// A species of the mod's own namespace also goes by its bare name, in functions and files that do not parse.
QList<Text> notesOnBareName(const Subject &subject) {
    const Pack &pack = subject.creature.pack;
    const auto id = java::Id::split(subject.creature.id);
    QMap<QString, QByteArray> texts;
    for (const QString &file : id.space == modId ? textFilesOf(subject.files, pack) : QStringList()) {
        if (pack.relativePath(file).startsWith(u"data/") &&
            (!file.endsWith(u".json") || pack.document(subject.files, file)->error))
            texts.insert(file, subject.files.read(file).valueOr({}));
    }
    return notesOnLeftovers(pack, texts, {id.path});
}

/// In the same subfolder, under the namespace of `id`.
QString placeBeside(const Subject &subject, const java::Id &id) {
    const QString folder = subject.creature.pack.relativePath(subject.creature.file).section(u'/', 2, -2);
    return subject.creature.pack.roots.first() + "/data/" + id.space + u'/' + folder + u'/' + id.path +
           ".json";
}

class SpeciesAuthoring final : public java::ModAuthoring {
public:
    DialogOptions dialogOptions() const override {
        return {.renameWarning =
                    Text::tr("Pokémon that players have caught hold the id %1, and will not follow."),
                .amendLabel = Text::tr("Change it with an addition")};
    }

    QList<StartingPoint> startingPoints() const override {
        return {{"walker", Text::tr("Walker"),
                 Text::tr("A Normal type that walks on land and sleeps in the dark.")},
                {"swimmer", Text::tr("Swimmer"),
                 Text::tr("A Water type that breathes under water and avoids land.")},
                {"flyer", Text::tr("Flyer"),
                 Text::tr("A Normal and Flying type that can fly, and avoids water.")},
                {"addition", Text::tr("An addition to a species"),
                 Text::tr("Changes some fields of a species that exists, and leaves the rest as they are."),
                 true}};
    }

    QStringList targets(const Snapshot &files, const Pack &pack) const override {
        QStringList ids = knownSpecies(files, pack);
        std::ranges::transform(ids, ids.begin(), shortId);
        return ids;
    }

    NewCreature amendment(const Snapshot &files, const Pack &pack, const QString &target) const override {
        return additionTo(files, pack, target);
    }

    QString suggestId(const Snapshot &files, const Pack &pack, const QString &name) const override {
        const QString path = nameable({{}, name}).path.remove(u'_').remove(u'/');
        const QString any =
            Index(files, {pack.game, pack.roots}).ids(registryOfCreatures(false)).value(0, modId);
        const QString space = nameable({any.section(u':', 0, 0), {}}).space;
        return (speciesFile(files, pack, modId + u':' + path).isEmpty() ? space : modId) + u':' + path;
    }

    Result<ChangeSet> create(const Snapshot &files, const Pack &pack,
                             const NewCreature &creature) const override {
        const bool adds = creature.startingPoint == u"addition";
        const auto id = freeId(files, pack, creature.id, adds);
        if (!id)
            return id.failure();
        const QString name = creature.name.isEmpty() ? java::readableName(id->path) : creature.name;
        const auto text =
            adds ? tidy(objectOf(
                       {{"target", quoted(creature.target.isEmpty() ? id->toString() : creature.target)}}))
                 : startingText(creature.startingPoint, internalName(name, *id), nextNumber(files, pack));
        if (!text)
            return text.failure();
        const QString file =
            java::PackFiles(files, pack)
                .placeFor("data/" + id->space + u'/' + folderFor(adds) + u'/' + id->path + ".json");
        ChangeSet result{Text::tr("Add %1").arg(creature.id), {{file, WriteFile{*text}}}};
        const Subject made(files.overlaid({{file, *text}}), {pack, file, id->toString()});
        if (!adds)
            result.changes << naming(files, pack, *id, name) << addingSpawn(made).changes
                           << addingToDex(made).changes;
        if (creature.source.model.isEmpty())
            return result;
        const ChangeSet look = cobblemon::importModel(made, creature.source);
        if (!look.refusal.isEmpty())
            return Failure{look.refusal};
        result.changes << look.changes << fittingToModel(made.creature);
        if (!adds)
            result.changes << measuringForDex(made.creature);
        result.notes = look.notes;
        return result;
    }

    Result<ChangeSet> duplicate(const Subject &original, const NewCreature &copy) const override {
        const Pack &pack = original.creature.pack;
        const auto id = freeId(original.files, pack, copy.id, isAddition(original));
        if (!id)
            return id.failure();
        const QString file = placeBeside(original, *id);
        ChangeSet result = duplicating(original, id->toString(), file);
        if (isAddition(original))
            return result;
        const QString name = internalName(copy.name, *id);
        result.changes << setting(file, {"name"}, quoted(name))
                       << setting(file, {"nationalPokedexNumber"}, nextNumber(original.files, pack))
                       << naming(original.files, pack, *id, copy.name)
                       << carryingTexts(original, file, id->space, name, Carrying::Copy)
                       << copyingSpawns(original, id->toString())
                       << copyingListings(original, id->toString());
        return result;
    }

    Result<ChangeSet> rename(const Subject &subject, const NewCreature &renamed) const override {
        const Pack &pack = subject.creature.pack;
        const auto old = java::Id::split(subject.creature.id);
        const auto id = freeId(subject.files, pack,
                               renamed.id.contains(u':') ? renamed.id : old.space + u':' + renamed.id,
                               isAddition(subject));
        if (!id)
            return id.failure();
        const QString file = placeBeside(subject, *id);
        ChangeSet result = renaming(subject, id->toString(), file);
        if (isAddition(subject)) {
            result.notes.clear(); // Nothing names an addition, though its target may have the same id.
            return result;
        }
        const QString name =
            renamed.name.isEmpty() ? subject.document->root["name"].string : internalName(renamed.name, *id);
        result.changes << carryingTexts(subject, file, id->space, name, Carrying::Move)
                       << carryingAmbient(subject, id->space, name) << renamingSpawns(subject, id->toString())
                       << renamingListings(subject, id->toString());
        result.notes += notesOnBareName(subject);
        if (!renamed.name.isEmpty()) {
            result.changes << setting(file, {"name"}, quoted(name));
            result.changes << naming(subject.files, pack, *id, renamed.name);
        }
        return result;
    }

    ChangeSet importModel(const Subject &subject, const ModelSource &source) const override {
        return cobblemon::importModel(subject, source);
    }
};

} // namespace

ChangeSet renamingAsFix(const Subject &subject, const java::Id &id) {
    const QString target = placeBeside(subject, id);
    const auto theRest = [creature = subject.creature, id, target](const Snapshot &moved) {
        const Snapshot before =
            moved.overlaid({{creature.file, *moved.read(target)}, {target, std::nullopt}});
        auto all = authoring().rename({before, creature}, {.id = id.toString()});
        if (!all)
            return ChangeSet::refused(all.failure().message);
        all->changes.removeFirst();
        return *all;
    };
    return {Text::tr("Rename to %1").arg(id.toString()),
            {{subject.creature.file, MoveFile{target}}, {target, Deferred{theRest}}}};
}

const Authoring &authoring() {
    static const SpeciesAuthoring instance;
    return instance;
}

} // namespace bestiary::cobblemon
