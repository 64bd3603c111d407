#include "core/games/cobblemon/species/evolutions.h"

#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/family.h"

#include "core/games/cobblemon/species/descriptions.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;

const Pointer preEvolution{"preEvolution"};

bool isResult(const Evolution &evolution) {
    return evolution.at.last() == u"result";
}

QString preEvolutionIn(const Snapshot &files, const Pack &pack, const QString &file) {
    return speciesIn(pack.document(files, file)->root[preEvolution.last()].string);
}

/// The file of a species that the pack itself has, if that can be edited.
QString ownFileOf(const Snapshot &files, const Pack &pack, const QString &species) {
    const QString file = speciesFile(files, pack, species);
    return pack.holds(file) && pack.document(files, file)->root.isObject() ? file : QString();
}

/// The `preEvolution` that names a species, or the form of it that is called `form`.
QString preEvolutionFor(const QString &species, const QString &form) {
    return shortId(species) + (form.isEmpty() || form.contains(u' ') ? QString() : " form=" + form.toLower());
}

Change namingPreEvolution(const Subject &subject, const Evolution &evolution, const QString &file) {
    const bool isOfForm = evolution.at.tokens().first() == u"forms";
    const QString form =
        isOfForm ? subject.document->nearest(evolution.at.first(2))["name"].string : QString();
    return {file, json::Set{preEvolution, json::quoted(preEvolutionFor(evolution.from, form))},
            &speciesSchema().root()};
}

QList<Evolution> evolutionsOf(const Snapshot &files, const Pack &pack, const QString &species) {
    QList<Evolution> all;
    for (const QString &file :
         QStringList{speciesFile(files, pack, species)} + additionsTo(files, pack, species))
        all += file.isEmpty() ? QList<Evolution>() : evolutionsIn({files, {pack, file, species}});
    return all;
}

const Field &familyField() {
    static const Field field = [] {
        Field made;
        made.label = Text::tr("Evolution line");
        made.editor = EditorKind::Family;
        return made;
    }();
    return field;
}

class FamilyView final : public View, public Family {
public:
    explicit FamilyView(const Values &values)
        : View(values, familyField()), m_pack(m_subject.creature.pack) {}

    Effective at(const Pointer &inside) const override {
        return {Effective::Origin::Unset, inside.isRoot() ? &field() : nullptr};
    }

    ChangeSet edit(const json::Edit &) const override {
        return ChangeSet::refused(Text::tr("The line follows from the evolutions. Change those."));
    }

    QList<Relative> relatives() const override {
        QStringList ancestors{speciesIdOf(m_subject)};
        while (ancestors.size() < mostStages) {
            const QString parent = parentOf(ancestors.last());
            if (parent.isEmpty() || ancestors.contains(parent))
                break;
            ancestors << parent;
        }
        QList<Relative> all;
        add({{}, ancestors.last()}, -1, ancestors, all);
        return all;
    }

private:
    static constexpr qsizetype mostStages = 8;
    static constexpr qsizetype mostRelatives = 40;

    QString parentOf(const QString &species) const {
        const QString file = speciesFile(m_subject.files, m_pack, species);
        const QString found = evolutionsInto(m_subject.files, m_pack, species).value(0).from;
        return found.isEmpty() && !file.isEmpty() ? preEvolutionIn(m_subject.files, m_pack, file) : found;
    }

    /// Adds the species that `step` leads to, and all that grow from it.
    void add(const Evolution &step, qsizetype parent, const QStringList &ancestors,
             QList<Relative> &all) const {
        const Snapshot &files = m_subject.files;
        const auto isThere = [&](const Relative &one) { return one.creature.id == step.to; };
        const bool leadsToSubject = ancestors.contains(step.to);
        if ((all.size() >= mostRelatives && !leadsToSubject) || std::ranges::any_of(all, isThere))
            return;
        const auto document = step.file.isEmpty() ? nullptr : m_pack.document(files, step.file);
        all << Relative{{m_pack, speciesFile(files, m_pack, step.to), step.to},
                        nameOfSpecies(files, m_pack, step.to),
                        document ? triggerInWords(document->nearest(step.at.parent())) : Text(),
                        parent,
                        step.to == ancestors.first()};
        const qsizetype self = all.size() - 1;
        QList<Evolution> next = evolutionsOf(files, m_pack, step.to);
        // A species may name one that is not at hand, or that does not lead to it.
        if (const qsizetype stage = ancestors.indexOf(step.to); stage > 0)
            next << Evolution{step.to, ancestors[stage - 1]};
        for (const Evolution &evolution : std::as_const(next))
            add(evolution, self, ancestors, all);
    }

    const Pack &m_pack;
};

} // namespace

QList<Evolution> evolutionsIn(const Subject &subject) {
    QList<Evolution> all;
    const auto gather = [&](const Node &owner, const Pointer &at) {
        const Node &list = owner["evolutions"];
        for (size_t index = 0; list.isArray() && index < list.children.size(); ++index) {
            for (const char *key : {"result", "shedder"}) {
                if (const QString to = speciesIn(list.children[index][key].string); !to.isEmpty())
                    all << Evolution{speciesIdOf(subject), to, subject.creature.file,
                                     at / "evolutions" / qsizetype(index) / key};
            }
        }
    };
    gather(subject.document->root, {});
    const Node &forms = subject.document->root["forms"];
    for (size_t index = 0; forms.isArray() && index < forms.children.size(); ++index)
        gather(forms.children[index], Pointer{"forms"} / qsizetype(index));
    return all;
}

QStringList additionsTo(const Snapshot &files, const Pack &pack, const QString &species) {
    using ByTarget = QHash<QString, QStringList>;
    const auto gather = [&](const Snapshot &current) {
        ByTarget all;
        const Index index(current, pack);
        for (const Mentions &namesakes : index.definitions(registryOfCreatures(true))) {
            if (const Mention &addition = namesakes.last(); pack.holds(addition.file))
                all[speciesIdOf({current, {pack, addition.file, addition.id}})] << addition.file;
        }
        return all;
    };
    QStringList found = files.remembered<ByTarget>("additions" + pack.key(), gather)->value(species);
    found.sort();
    return found;
}

QList<Evolution> evolutionsInto(const Snapshot &files, const Pack &pack, const QString &species) {
    using ByResult = QHash<QString, QList<Evolution>>;
    const auto gather = [&](const Snapshot &current) {
        ByResult all;
        for (const Creature &creature : layout().creatures(current, pack)) {
            for (const Evolution &evolution : evolutionsIn({current, creature}))
                all[evolution.to] << evolution;
        }
        return all;
    };
    QList<Evolution> found = files.remembered<ByResult>(pack.key(), gather)->value(species);
    const QString file = speciesFile(files, pack, species);
    const QString parent = file.isEmpty() ? file : preEvolutionIn(files, pack, file);
    if (const QString theirs = speciesFile(files, pack, parent); !theirs.isEmpty() && !pack.holds(theirs))
        found += evolutionsIn({files, {pack, theirs, parent}});
    // One that only changes its form is no way to get it.
    found.removeIf([&](const Evolution &one) { return one.to != species || one.from == species; });
    return found;
}

Change keepingPreEvolutions(const Subject &before) {
    const auto keep = [creature = before.creature, old = evolutionsIn(before)](const Snapshot &files) {
        const Subject subject(files, creature);
        const Pack &pack = creature.pack;
        ChangeSet result;
        for (const Evolution &evolution : evolutionsIn(subject)) {
            const QString file = ownFileOf(files, pack, evolution.to);
            if (isResult(evolution) && !file.isEmpty() && evolution.to != evolution.from &&
                std::ranges::count(old, evolution.to, &Evolution::to) == 0 &&
                preEvolutionIn(files, pack, file).isEmpty())
                result.changes << namingPreEvolution(subject, evolution, file);
        }
        for (const Evolution &evolution : old) {
            const QString file = ownFileOf(files, pack, evolution.to);
            if (!file.isEmpty() && preEvolutionIn(files, pack, file) == evolution.from &&
                std::ranges::count(evolutionsOf(files, pack, evolution.from), evolution.to, &Evolution::to) ==
                    0)
                result.changes << Change{file, json::Remove{preEvolution}, &speciesSchema().root()};
        }
        return result;
    };
    return {before.creature.file, Deferred{keep}};
}

QList<Change> renamingInPreEvolutions(const Subject &species, const Pointer &form, const QString &name) {
    const Pack &pack = species.creature.pack;
    const QString &old = species.document->nearest(form)["name"].string;
    QList<Change> changes;
    for (const Evolution &evolution : evolutionsIn(species)) {
        const QString file =
            form.contains(evolution.at) ? ownFileOf(species.files, pack, evolution.to) : QString();
        const QString was = preEvolutionFor(evolution.from, old);
        if (!file.isEmpty() && was.contains(u'=') &&
            pack.document(species.files, file)->root[preEvolution.last()].string == was)
            changes << Change{file,
                              json::Set{preEvolution, json::quoted(preEvolutionFor(evolution.from, name))},
                              &speciesSchema().root()};
    }
    return changes;
}

Links preEvolutionLinks(const Subject &species) {
    const Creature &creature = species.creature;
    Links links;
    if (isFromElsewhere(species.files, creature.pack, creature.id))
        return links;
    for (const Evolution &evolution : evolutionsIn(species)) {
        const QString file = ownFileOf(species.files, creature.pack, evolution.to);
        if (!file.isEmpty() && file != creature.file && std::ranges::count(links, file, &Link::file) == 0 &&
            preEvolutionIn(species.files, creature.pack, file) == creature.id)
            links << Link{.kind = Index(species.files, creature.pack).kindOf(file),
                          .file = file,
                          .within = preEvolution};
    }
    return links;
}

void checkEvolution(const Subject &subject, const Pointer &at, Report &report) {
    const Node &evolution = subject.document->nearest(at);
    const QString &result = evolution["result"].string;
    if (result.trimmed().isEmpty() && !report.hasErrorAt(at / "result"))
        report.warning("no-result", at / "result",
                       Text::tr("Choose what it becomes, or the evolution plays and changes nothing."));
    const QString variant = evolution["variant"].string.toLower();
    if ((variant == u"level_up" || variant == u"passive") && evolution["requirements"].children.empty())
        report
            .hint("evolves-at-once", at / "requirements",
                  Text::tr("Without a requirement, it can evolve as soon as it is caught."))
            .fix(Text::tr("From level %1").arg(16.0),
                 json::Set{at / "requirements", R"([{"variant": "level", "minLevel": 16}])"});
    const Evolution step{speciesIdOf(subject), speciesIn(result), subject.creature.file, at / "result"};
    const Pack &pack = subject.creature.pack;
    if (step.to.isEmpty() || step.to == step.from || pack.isLoose)
        return;
    if (const QString file = ownFileOf(subject.files, pack, step.to);
        !file.isEmpty() && preEvolutionIn(subject.files, pack, file).isEmpty())
        report
            .hint("missing-pre-evolution", step.at,
                  Text::tr(
                      "%1 does not say that it evolves from this species, so the game takes it for a first "
                      "stage.")
                      .arg(nameOfSpecies(subject.files, pack, step.to)))
            .fix({Text::tr("Set it"), {namingPreEvolution(subject, step, file)}});
}

Text triggerInWords(const Node &evolution) {
    const Field &kinds = *speciesSchema().root().named("evolutions")->item;
    const Field &kind = kinds.resolved(evolution);
    if (const QString &item = evolution["requiredContext"].string; !item.isEmpty() && kind.key != u"trade")
        return Text::verbatim(java::readableName(item.section(u':', -1)));
    const Field *requirements = kind.named("requirements");
    const std::vector<Node> &needs = evolution["requirements"].children;
    if (!requirements || needs.empty() || kind.key == u"trade")
        return kind.label;
    const auto level =
        std::ranges::find_if(needs, [](const Node &one) { return one["minLevel"].isNumber(); });
    return level != needs.end() ? Text::tr("Level %1").arg((*level)["minLevel"].number)
                                : requirements->item->resolved(needs.front()).label;
}

std::unique_ptr<View> familyView(const Values &species) {
    return std::make_unique<FamilyView>(species);
}

} // namespace bestiary::cobblemon
