#include "core/games/cobblemon/spawning/spawns_view.h"

#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/spawning/biomes.h"
#include "core/games/cobblemon/spawning/pools.h"
#include "core/games/cobblemon/spawning/shares.h"
#include "core/games/cobblemon/spawning/spawn_form.h"
#include "core/games/cobblemon/spawning/spawn_words.h"
#include "core/games/links/list_entries.h"

#include "core/games/cobblemon/species/descriptions.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;
using Origin = Effective::Origin;

class SpawnsView final : public View, public Draws {
public:
    explicit SpawnsView(const Values &values)
        : View(values, spawnsField()),
          m_pack(m_subject.creature.pack),
          m_places(spawnsOf(m_subject.files, m_pack, speciesIdOf(m_subject))) {
        for (const Place &place : std::as_const(m_places))
            m_pools << poolKind().document(m_subject.files, place.file);
    }

    bool applies() const override {
        return !isAddition(m_subject) || m_subject.document->root.child("target");
    }

    bool shows(const Pointer &inside) const {
        const qsizetype index = indexOf(inside);
        return index < 0 || isShown(spawnAt(index), inside.rest(), at(inside).field);
    }

    Effective at(const Pointer &inside) const override {
        const qsizetype index = indexOf(inside);
        if (index < 0)
            return Values::descend({Origin::Unset, &field()}, inside.tokens());
        const bool isOwn = m_pack.holds(m_places[index].file);
        return Values::descend({isOwn ? Origin::Written : Origin::Inherited, field().item,
                                m_pools[index].get(), m_pools[index]->root.find(m_places[index].within)},
                               inside.rest().tokens());
    }

    void describe(const Pointer &inside, QList<Item> &items) const override {
        describeBlocks(at(inside).node(), items);
        for (qsizetype index = 0; inside.isRoot() && index < m_places.size(); ++index) {
            items << Item{.token = QString::number(index),
                          .isInherited = !m_pack.holds(m_places[index].file)};
            cobblemon::describe(spawnAt(index), items.last());
        }
    }

    ChangeSet edit(const json::Edit &edit) const override {
        const Pointer inside = targetOf(edit);
        if (inside.depth() <= 1)
            return editList(edit);
        const qsizetype index = indexOf(inside);
        if (index < 0)
            return noSuchEntry(inside.tokens().value(0));
        const auto *set = std::get_if<json::Set>(&edit);
        if (const Text why = set ? whyMisfit(index, *set) : Text(); !why.isEmpty())
            return ChangeSet::refused(why);
        if (inside.rest() == Pointer{"pokemon"} &&
            (!set || speciesIn(json::Document::parse(set->value).root.string) != speciesIdOf(m_subject)))
            return ChangeSet::refused(
                Text::tr("This has to start with “%1”, or the spawn is no longer its own.")
                    .arg(speciesWordIn(at(inside).node().string)));
        const Place &place = m_places[index];
        const json::Edit inFile = moved(edit, [&](const Pointer &one) { return place.within / one.rest(); });
        return editing(place.file, completed(*m_pools[index], inFile));
    }

    QList<ChangeSet> offers(const Pointer &inside) const override {
        ChangeSet copying{Text::tr("Copy here to change")};
        for (const Place &place : inside.isRoot() ? m_places : QList<Place>())
            copying.changes += editing(place.file, {}).changes;
        return copying.changes.isEmpty() ? QList<ChangeSet>() : QList{copying};
    }

    std::optional<Pointer> placeOf(const Diagnostic &problem) const override {
        for (qsizetype index = 0; index < m_places.size(); ++index) {
            if (m_places[index].file == problem.file && m_places[index].within.contains(problem.pointer))
                return Pointer() / index / problem.pointer.rest().rest();
        }
        return std::nullopt;
    }

    QList<Field::Choice> places(const Pointer &inside) const override {
        QList<Field::Choice> all;
        for (const QString &biome : biomesToCompare(m_subject.files, m_pack, m_places.value(indexOf(inside))))
            all << Field::Choice{biome, biomeName(biome), {}};
        return all;
    }

    Draw drawAt(const Pointer &inside, const QString &place) const override {
        return drawFor(m_subject.files, m_pack, m_places.value(indexOf(inside)), place);
    }

private:
    /// Negative where the first token is that of no spawn.
    qsizetype indexOf(const Pointer &inside) const { return entryIndex(inside, m_places.size()); }

    Spawn spawnAt(qsizetype index) const { return Spawn::at(m_subject.files, m_pack, m_places[index]); }

    /// As the form of the pool itself would refuse it.
    Text whyMisfit(qsizetype index, const json::Set &set) const {
        if (const Field *field = at(set.pointer).field; field && field->has(Trait::Ignored))
            return noSuchField(set.pointer.last()).refusal;
        const Place &place = m_places[index];
        const Link link{.kind = &poolKind(),
                        .file = place.file,
                        .within = place.within,
                        .placeFor = [place](const QString &) { return place; }};
        return FileView(m_values, link).edit(json::Set{set.pointer.rest(), set.value}).refusal;
    }

    ChangeSet editing(const QString &file, const QList<json::Edit> &edits) const {
        const QString own =
            m_pack.holds(file) ? file : m_pack.roots.first() + u'/' + m_pack.relativePath(file);
        ChangeSet result;
        if (own != file) {
            const auto copy = [file, own](const Snapshot &files) {
                return files.exists(own) ? ChangeSet()
                                         : ChangeSet{{}, {{own, WriteFile{files.read(file).valueOr({})}}}};
            };
            result.changes << Change{own, Deferred{copy}};
        }
        for (const json::Edit &edit : edits)
            result.changes << Change{own, edit, &poolKind().root()};
        return result;
    }

    ChangeSet editList(const json::Edit &edit) const {
        const Pointer inside = targetOf(edit);
        const qsizetype index = indexOf(inside);
        if (const auto *swap = std::get_if<json::Swap>(&edit)) {
            const Place first = m_places.value(index);
            const Place second = m_places.value(indexOf(swap->second));
            return first.file.isEmpty() || first.file != second.file
                       ? ChangeSet::refused(Text::tr("These are in different pools, so they have no order."))
                       : editing(first.file, {json::Swap{first.within, second.within}});
        }
        if (const auto *insert = std::get_if<json::Insert>(&edit))
            return duplicating(inside.last().toInt() - 1, insert->value);
        const auto *set = std::get_if<json::Set>(&edit);
        if (set && inside.last() == u"-")
            return adding(json::Document::parse(set->value));
        if (set)
            return onlyInParts();
        if (index < 0 || !std::holds_alternative<json::Remove>(edit))
            return noSuchEntry(inside.tokens().value(0));
        const Place &place = m_places[index];
        ChangeSet result = editing(place.file, {json::Remove{place.within}});
        // An empty pool is what keeps a library's from spawning.
        if (!isInLibrary(m_subject.files, m_pack, m_pack.relativePath(place.file)))
            result.changes << droppingIfEmptied(poolKind(), place.file, place.within.parent());
        return result;
    }

    ChangeSet duplicating(qsizetype original, const QByteArray &json) const {
        const Place place = m_places.value(original);
        if (place.file.isEmpty())
            return noSuchEntry(QString::number(original));
        const Pointer copy = place.within.parent() / (place.within.last().toInt() + 1);
        return editing(place.file, {json::Insert{copy, json},
                                    json::Set{copy / "id", json::quoted(freeSpawnId(m_subject))}});
    }

    /// The usual spawn, with the members of `given` in place of its own.
    ChangeSet adding(const json::Document &given) const {
        if (!given.root.isObject())
            return wrongSortOfValue(field().item->label);
        const bool joins = !m_places.isEmpty() && m_pack.holds(m_places.last().file);
        ChangeSet result = addingSpawn(m_subject, joins ? m_places.last().file : QString());
        const QString file = result.changes.first().file;
        const Pointer spawn =
            Pointer{"spawns"} / qsizetype(joins ? m_pools.last()->root["spawns"].children.size() : 0);
        for (const Node &member : given.root.children)
            result.changes << Change{file, json::Set{spawn / member.key, given.source(member.span)},
                                     &poolKind().root()};
        return result;
    }

    const Pack &m_pack;
    QList<Place> m_places;
    QList<std::shared_ptr<const json::Document>> m_pools; ///< That of each place.
};

} // namespace

std::unique_ptr<View> spawnsView(const Values &species) {
    return std::make_unique<SpawnsView>(species);
}

bool appliesInSpawns(const Values &species, const Pointer &address) {
    return static_cast<const SpawnsView *>(species.viewAt(address))->shows(address.rest());
}

std::vector<Text> spawnSentences(const Subject &subject) {
    std::vector<Text> sentences;
    for (const Place &place : spawnsOf(subject.files, subject.creature.pack, speciesIdOf(subject)))
        sentences.push_back(sentenceOf(Spawn::at(subject.files, subject.creature.pack, place)));
    for (const Place &herd : herdsWith(subject.files, subject.creature.pack, speciesIdOf(subject)))
        sentences.push_back(
            Text::tr("In a herd: %1").arg(sentenceOf(Spawn::at(subject.files, subject.creature.pack, herd))));
    return sentences;
}

} // namespace bestiary::cobblemon
