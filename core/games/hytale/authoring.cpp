#include "core/document/apply_changes.h"
#include "core/games/common/plain_letters.h"
#include "core/games/common/steps.h"
#include "core/games/hytale/client/import.h"
#include "core/games/hytale/client/sources.h"
#include "core/games/hytale/definition/definition.h"
#include "core/games/hytale/internal.h"
#include "core/games/hytale/manifest.h"
#include "core/games/hytale/npc/ids.h"
#include "core/games/hytale/npc/language.h"
#include "core/games/hytale/npc/new_role.h"
#include "core/games/links/free_names.h"
#include "core/games/links/relocation.h"
#include "core/json/compose.h"

#include <QRegularExpression>

#include <algorithm>

namespace bestiary::hytale {
namespace {

/// "clay golem" gives "Clay_Golem", as the game names its own.
QString idFor(const QString &name) {
    static const QRegularExpression gap("[^A-Za-z0-9]+");
    QStringList words = plainLetters(name).split(gap, Qt::SkipEmptyParts);
    for (QString &word : words)
        word[0] = word[0].toUpper();
    return words.join(u'_');
}

Result<> checkFree(const Snapshot &files, const Pack &pack, const QString &id) {
    static const QRegularExpression valid(R"(\A[A-Za-z0-9][A-Za-z0-9_-]{0,99}\z)");
    if (pack.isLoose)
        return Failure{Text::tr("This file is not in a pack, so there is no place for another creature.")};
    if (!id.contains(valid) || id == "super") {
        const QString better = idFor(id).left(100);
        return Failure{Text::tr("An id is the file's name, in letters, digits, “_” and “-”, such as “%1”.")
                           .arg(better.isEmpty() ? "Clay_Golem" : better)};
    }
    const QString taken = Assets(files, pack).find(definitions, id);
    if (taken.isEmpty())
        return {};
    return Failure{
        (pack.holds(taken)
             ? Text::tr("The pack already has a definition “%1”. Ids ignore case.")
             : Text::tr(
                   "A library has a definition “%1”, which this one would replace. To do that, override it."))
            .arg(stemOf(taken))};
}

/// One step that is made of several, each of which sees the files as those before it leave them.
class Draft {
public:
    Draft(Snapshot files, const Text &label) : m_files(std::move(files)), m_step{label} {}

    const Snapshot &files() const { return m_files; }

    void add(const Result<ChangeSet> &part) {
        const auto outcome = part ? applyChanges(*part, m_files) : part.failure();
        append(m_step, outcome ? *part : ChangeSet::refused(outcome.failure().message));
        m_files = m_files.overlaid(outcome.valueOr({}));
    }

    Result<ChangeSet> finish() const {
        return m_step.refusal.isEmpty() ? Result<ChangeSet>(m_step) : Failure{m_step.refusal};
    }

private:
    Snapshot m_files;
    ChangeSet m_step;
};

/// The same creature under another id.
Creature counterpart(const Creature &creature, const QString &id) {
    return {creature.pack, folderOf(creature.file) + u'/' + id + ".json", id};
}

Change namingMainRole(const Creature &creature, const QString &name) {
    return afterwards(creature, [name](const Subject &now) {
        const auto role = rolesOf(now).value(0);
        return role && role->placeOf(Role::nameKey) && !role->document().error && !name.trimmed().isEmpty()
                   ? naming(now.files, now.creature.pack, *role, name)
                   : ChangeSet();
    });
}

Result<ChangeSet> relocated(const Subject &subject, const QString &id, decltype(renaming) carry) {
    const Creature &creature = subject.creature;
    if (const auto free = checkFree(subject.files, creature.pack, id); !free)
        return free.failure();
    const Roles own = rolesOf(subject);
    const QString taken = Assets(subject.files, creature.pack).find(roles, id);
    const auto followsIt = [&](const auto &role) {
        return role->id().compare(creature.id, Qt::CaseInsensitive) == 0;
    };
    if (creature.pack.holds(taken) && std::ranges::any_of(own, followsIt))
        return Failure{Text::tr("The pack already has a role “%1”. Ids ignore case.").arg(stemOf(taken))};
    const QString file = counterpart(creature, id).file;
    ChangeSet result = carry(subject, id, file);
    // Under another id it overrides nothing, so it has to name what it inherited from.
    if (subject.document->root["Parent"].string == "super")
        result.changes << Change{file, json::Set{{"Parent"}, json::quoted(creature.id)}};
    return result;
}

/// A skin's name without the words that the creature's id or any skin would have: "Albino" for
/// Newt_Albino.png.
QString variantWordFor(const Skin &skin, const QString &id) {
    QStringList words = idFor(stemOf(skin.name)).split(u'_');
    const QStringList common = id.split(u'_') + QStringList{"Texture", "Model", "Skin"};
    words.removeIf(
        [&](const QString &word) { return word.isEmpty() || common.contains(word, Qt::CaseInsensitive); });
    return words.isEmpty() ? "Variant" : words.join(u'_');
}

class DefinitionAuthoring final : public Authoring {
public:
    DialogOptions dialogOptions() const override {
        return {.modelSuffixes = {"blockymodel"},
                .renameWarning = Text::tr("This pack's definitions and roles will follow. Saved worlds, "
                                          "other packs and plugin code that name %1 will not."),
                .takesAnimations = false,
                .takesVariants = true,
                .derives = true};
    }

    QList<StartingPoint> startingPoints() const override {
        QList<StartingPoint> categories{{"Beast", Text::tr("Beast")},
                                        {"Critter", Text::tr("Critter")},
                                        {"Intelligent", Text::tr("Intelligent")},
                                        {"Livestock", Text::tr("Livestock")},
                                        {"Wildlife", Text::tr("Wildlife")},
                                        {"Undead", Text::tr("Undead")},
                                        {"Flying_Beast", Text::tr("Flying beast")},
                                        {"Flying_Critter", Text::tr("Flying critter")},
                                        {"Swimming_Beast", Text::tr("Swimming beast")},
                                        {"Swimming_Wildlife", Text::tr("Swimming wildlife")},
                                        {"Elemental", Text::tr("Elemental")},
                                        {"Boss", Text::tr("Boss")},
                                        {"Pets", Text::tr("Pets")},
                                        {"Projectiles", Text::tr("Projectiles")},
                                        {"Vehicles", Text::tr("Vehicles")}};
        QList<StartingPoint> all{
            {"grazer", Text::tr("Grazer"), Text::tr("Walks, grazes, sleeps at night and flees.")},
            {"predator", Text::tr("Predator"), Text::tr("Walks, threatens, chases and attacks.")},
            {"bird", Text::tr("Bird"), Text::tr("Flies and flees, and never lands.")},
            {"fish", Text::tr("Fish"), Text::tr("Swims and flees.")},
            {"shark", Text::tr("Shark"), Text::tr("Swims and attacks players.")}};
        for (const StartingPoint &category : std::as_const(categories)) {
            const Temperament *temperament = temperamentOfCategory(category.id);
            const Text role = temperament
                                  ? std::ranges::find(all, temperament->id, &StartingPoint::id)->description
                                  : Text::tr("It gets no role.");
            all << StartingPoint{category.id, Text::tr("Category: %1").arg(category.label),
                                 Text::joined({Text::tr("Files the model under %1.")
                                                   .arg(QString(definitions.folder) + u'/' + category.id),
                                               role},
                                              " ")};
        }
        return all;
    }

    /// An id of the base game would replace its creature, so such a one starts with the pack's name.
    QString suggestId(const Snapshot &files, const Pack &pack, const QString &name) const override {
        const QString id = idFor(name);
        return isBuiltIn(definitions, id) || isBuiltIn(roles, id)
                   ? idFor(layout().nameOf(files, pack).left(40) + u' ' + id)
                   : id;
    }

    Result<ChangeSet> create(const Snapshot &files, const Pack &pack,
                             const NewCreature &creature) const override {
        if (const auto free = checkFree(files, pack, creature.id); !free)
            return free.failure();
        QStringList starts;
        for (const StartingPoint &start : startingPoints())
            starts << start.id;
        const auto start = std::ranges::find_if(starts, [&](const QString &id) {
            return id.compare(creature.startingPoint, Qt::CaseInsensitive) == 0;
        });
        if (start == starts.end())
            return Failure{Text::tr("There is no starting point “%1”. There is: %2")
                               .arg(creature.startingPoint)
                               .arg(starts.join(", "))};
        const Temperament *named = temperamentNamed(*start);
        const Temperament *temperament = named ? named : temperamentOfCategory(*start);

        const QString root = pack.roots.first();
        const Creature made{
            pack,
            QStringList{root, definitions.folder, named ? named->category : *start, creature.id + ".json"}
                .join(u'/'),
            creature.id};
        ChangeSet first{{}, {{made.file, WriteFile{blankDefinition()}}}};
        if (!files.exists(root + "/manifest.json"))
            append(first, packSetup().changeSettings(files, pack, packSetup().settingsOf(files, pack)));
        if (isBuiltIn(definitions, creature.id))
            first.notes << Text::tr("The game has a model “%1” of its own, which this one replaces.")
                               .arg(creature.id);
        Draft draft(files, Text::tr("Add %1").arg(creature.id));
        draft.add(first);
        if (temperament)
            draft.add(addingCreature({draft.files(), made}, *temperament, creature.name));
        if (!creature.source.model.isEmpty())
            draft.add(dressed({draft.files(), made}, creature.source, Hitboxing::Fit));
        for (const Skin &skin : creature.variants)
            addVariant(draft, made, skin);
        return draft.finish();
    }

    // The copy shares the original's model, texture, animations and drop list.
    Result<ChangeSet> duplicate(const Subject &original, const NewCreature &copy) const override {
        Result<ChangeSet> result = relocated(original, copy.id, duplicating);
        const Creature made = counterpart(original.creature, copy.id);
        if (result) {
            result->changes << afterwards(made, [from = original.creature](const Subject &now) {
                return addingRoleLike(now, from);
            }) << namingMainRole(made, copy.name);
        }
        return result;
    }

    Result<ChangeSet> derive(const Subject &parent, const NewCreature &child) const override {
        const Creature made = counterpart(parent.creature, child.id);
        Draft draft(parent.files, Text::tr("Add %1").arg(child.id));
        draft.add(duplicate(parent, {child.id, child.name.isEmpty() ? nameFromId(child.id) : child.name}));
        draft.add(ChangeSet{
            {}, {{made.file, WriteFile{tidy(objectOf({{"Parent", json::quoted(parent.creature.id)}}))}}}});
        if (!child.source.texture.isEmpty())
            draft.add(retextured({draft.files(), made}, child.source.texture));
        return draft.finish();
    }

    Result<ChangeSet> rename(const Subject &subject, const NewCreature &renamed) const override {
        Result<ChangeSet> result = relocated(subject, renamed.id, renaming);
        if (result && renamed.name != nameOf(subject.files, subject.creature))
            result->changes << namingMainRole(counterpart(subject.creature, renamed.id), renamed.name);
        return result;
    }

    ChangeSet importModel(const Subject &subject, const ModelSource &source) const override {
        return dressed(subject, source, Hitboxing::Keep);
    }

    std::optional<Origin> originOf(const Subject &subject) const override {
        return hytale::originOf(subject);
    }

private:
    void addVariant(Draft &draft, const Creature &parent, const Skin &skin) const {
        const QString word = variantWordFor(skin, parent.id);
        const QString id = freeName((parent.id + u'_' + word).left(90), [&](const QString &candidate) {
            return isKnown(Assets(draft.files(), parent.pack), definitions, candidate);
        });
        const QString name = nameFromId(word) + u' ' + nameOf(draft.files(), parent);
        draft.add(derive({draft.files(), parent}, {id, name}));
        draft.add(retextured({draft.files(), counterpart(parent, id)}, skin));
    }
};

} // namespace

const Authoring &authoring() {
    static const DefinitionAuthoring instance;
    return instance;
}

} // namespace bestiary::hytale
