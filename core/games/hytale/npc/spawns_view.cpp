#include "core/games/hytale/npc/ids.h"
#include "core/games/hytale/npc/kinds.h"
#include "core/games/hytale/npc/new_role.h"
#include "core/games/hytale/npc/spawns.h"
#include "core/games/hytale/npc/views.h"
#include "core/json/compose.h"

#include <algorithm>
#include <array>

namespace bestiary::hytale {
namespace {

using json::Node;
using json::Pointer;

const QString rarer = "more";

const Field &entryField() {
    return *spawnSchema().root().named("NPCs")->item;
}

/// A world spawn with one of its entries folded into it, and what is seldom set in a group.
const Field &spawnsField() {
    static const auto fields = [] {
        const Field &file = spawnSchema().root();
        auto made = std::make_unique<std::array<Field, 4>>();
        auto &[list, spawn, more, role] = *made;
        more.type = spawn.type = Field::Type::Object;
        more.key = rarer;
        more.label = Text::tr("Light, moon and vanishing");
        more.editor = EditorKind::Group;
        for (const char *key :
             {"ScaleDayTimeRange", "MoonPhaseRange", "MoonPhaseWeightModifiers", "LightRanges", "Despawn"})
            more.fields.push_back(file.named(key));
        spawn.label = Text::tr("Wild spawn");
        spawn.editor = EditorKind::Branch;
        spawn.traits = {Trait::Unfolded};
        spawn.example = "{}";
        spawn.fields = {file.named("Environments"), file.named("DayTimeRange")};
        role = *entryField().named("Id");
        role.traits << Trait::TakenWhole;
        spawn.fields.insert(spawn.fields.end(), {&role, entryField().named("Weight")});
        std::ranges::copy_if(entryField().fields, std::back_inserter(spawn.fields),
                             [](const Field *member) { return !member->required; });
        spawn.fields.push_back(&more);
        list.type = Field::Type::List;
        list.key = "@spawns";
        list.label = Text::tr("Wild spawns");
        list.help = Text::tr("Where and when it appears by itself.");
        list.addLabel = Text::tr("Add a wild spawn");
        list.unordered = true;
        list.item = &spawn;
        return made;
    }();
    return fields->front();
}

/// A spawn is added as an empty block, and then filled in.
const Field &newSpawnField() {
    static const Field empty = [] {
        Field field = *spawnsField().item;
        field.fields.clear();
        return field;
    }();
    return empty;
}

class SpawnsView final : public PartialView {
public:
    explicit SpawnsView(const Values &values)
        : PartialView(values, spawnsField()),
          m_assets(m_subject.files, m_subject.creature.pack),
          m_roles(rolesOf(m_subject)),
          m_spawns(spawnsOf(m_subject)) {}

    bool applies() const override { return !m_roles.isEmpty(); }

    Effective at(const Pointer &inside) const override {
        Effective value = PartialView::at(inside);
        if (inside == Pointer{"-"})
            value.field = &newSpawnField();
        // No file has this group, so it cannot be reset as one.
        if (inside.depth() == 2 && inside.last() == rarer && value.isWritten())
            value.origin = Effective::Origin::Default;
        return value;
    }

    bool has(const Pointer &inside) const override {
        return inside.depth() != 2 || inside.last() != u"Id" || m_roles.size() > 1;
    }

    void describe(const Pointer &inside, QList<Item> &items) const override {
        for (qsizetype index = 0; inside.isRoot() && index < items.size(); ++index) {
            QStringList places;
            for (const QString &environment : environmentsOf(m_assets, m_spawns[index].file))
                places << inWords(environment);
            items[index].title = places.isEmpty() ? Text::tr("Nowhere") : Text::verbatim(places.join(", "));
        }
    }

    Text note(const Pointer &inside) const override {
        const Spawn *spawn = inside.depth() == 1 ? spawnAt(inside) : nullptr;
        return spawn && !spawn->isAlone ? Text::tr("%1 lists others too. A change of where or when moves "
                                                   "this one to a file of its own.")
                                              .arg(fileNameOf(spawn->file))
                                        : Text();
    }

    std::optional<Pointer> placeOf(const Diagnostic &problem) const override {
        for (qsizetype index = 0; index < m_spawns.size(); ++index) {
            const Spawn &spawn = m_spawns[index];
            const Pointer entry = Pointer() / index;
            const QString top = problem.pointer.tokens().value(0);
            if (spawn.file != problem.file || (top == u"NPCs" && !spawn.entry.contains(problem.pointer)))
                continue;
            if (top == u"NPCs")
                return has(entry / problem.pointer.rest().rest()) ? entry / problem.pointer.rest().rest()
                                                                  : entry;
            return (field().item->named(top) ? entry : entry / rarer) / problem.pointer;
        }
        return std::nullopt;
    }

private:
    const Spawn *spawnAt(const Pointer &inside) const {
        const qsizetype index = entryIndex(inside, m_spawns.size());
        return index < 0 ? nullptr : &m_spawns[index];
    }

    Members membersOf(const Spawn &spawn, const Field &group) const {
        Members members;
        const auto document = m_subject.files.json(spawn.file);
        for (const Field *member : group.fields) {
            const Node value = entryField().named(member->key) ? document->nearest(spawn.entry)[member->key]
                                                               : inherited(m_assets, spawn.file, member->key);
            if (member->key == rarer)
                members.append({rarer, objectOf(membersOf(spawn, *member))});
            else if (value.kind != json::Kind::Null)
                members.append({member->key, spelt(value)});
        }
        return members;
    }

    QByteArray text() const override {
        QByteArrayList all;
        for (const Spawn &spawn : m_spawns)
            all << objectOf(membersOf(spawn, *field().item));
        return arrayOf(all);
    }

    ChangeSet set(const Pointer &inside, const json::Document &value) const override {
        if (inside == Pointer{"-"})
            return addingSpawn(m_subject, *m_roles.first());
        return rearrange(json::Set{inside, value.text});
    }

    ChangeSet remove(const Pointer &inside) const override {
        if (inside.depth() == 1)
            return {{}, {removing(*spawnAt(inside))}};
        if (const Field *member = inside.depth() == 2 ? entryField().named(inside.last()) : nullptr;
            member && member->required)
            return DerivedView::remove(inside);
        return at(inside).isWritten() ? rearrange(json::Remove{inside, true}) : ChangeSet();
    }

    ChangeSet rearrange(const json::Edit &edit) const override {
        const Pointer inside = targetOf(edit);
        const auto withinSpawn = [](const Pointer &address) {
            return address.tokens().value(1) == rarer ? address.rest().rest() : address.rest();
        };
        const QString key = withinSpawn(inside).tokens().value(0);
        const Spawn *spawn = spawnAt(inside);
        if (!spawn || key.isEmpty())
            return onlyInParts();
        if (entryField().named(key))
            return {{}, {spawn->change(moved(edit, [&](const Pointer &address) {
                        return spawn->entry / address.rest();
                    }))}};
        ChangeSet result;
        Spawn own = *spawn;
        if (!spawn->isAlone) {
            const auto text = textForRole(m_subject.files, *spawn, spawn->role);
            if (!text)
                return ChangeSet::refused(text.failure().message);
            own.file = freeFileFor(m_assets, worldSpawns, "Spawns_" + spawn->role);
            result.changes = {{own.file, WriteFile{*text}}, removing(*spawn)};
        }
        // A part of what the parent gives cannot be changed without writing the rest.
        if (const Node value = inherited(m_assets, spawn->file, key);
            value.kind != json::Kind::Null && !m_subject.files.json(spawn->file)->root.child(key))
            result.changes << own.change(json::Set{{key}, spelt(value)});
        result.changes << own.change(moved(edit, withinSpawn));
        return result;
    }

    Assets m_assets;
    Roles m_roles;
    QList<Spawn> m_spawns;
};

} // namespace

std::unique_ptr<View> spawnsView(const Values &creature) {
    return std::make_unique<SpawnsView>(creature);
}

} // namespace bestiary::hytale
