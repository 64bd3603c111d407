#include "core/games/authoring.h"
#include "core/games/game.h"
#include "core/games/hytale/npc/ids.h"
#include "core/games/hytale/npc/kinds.h"
#include "core/games/hytale/npc/language.h"
#include "core/games/hytale/npc/new_role.h"
#include "core/games/hytale/npc/role_form.h"
#include "core/games/hytale/npc/spawns.h"
#include "core/json/compose.h"

#include <algorithm>

namespace bestiary::hytale {
namespace {

using json::Node;
using json::Pointer;

/// A role's file as the fields of its RoleForm.
class RoleView final : public DerivedView {
public:
    RoleView(const Values &values, std::shared_ptr<const Role> role, RoleForm form)
        : DerivedView(values, *form.field), m_role(std::move(role)), m_form(std::move(form)) {}

    Effective at(const Pointer &inside) const override {
        Effective value = DerivedView::at(inside);
        // No file has this group, so it cannot be reset as one.
        if (inside == Pointer{"settings"} && value.isWritten())
            value.origin = Effective::Origin::Default;
        return value;
    }

    Text note(const Pointer &inside) const override {
        if (inside != Pointer{"template"})
            return {};
        for (const Authoring::StartingPoint &start : m_subject.game().authoring().startingPoints()) {
            const Temperament *temperament = temperamentNamed(start.id);
            if (temperament && temperament->templateId == m_role->own()["Reference"].string)
                return start.description;
        }
        return {};
    }

    std::optional<Pointer> placeOf(const Diagnostic &problem) const override {
        if (problem.file != m_role->file())
            return std::nullopt;
        for (const auto &[places, start] :
             {std::pair(&m_form.main, Pointer()), {&m_form.settings, Pointer{"settings"}}}) {
            for (auto place = places->cbegin(); place != places->cend(); ++place) {
                if (!place->isRoot() &&
                    (place->contains(problem.pointer) || m_role->through(*place).contains(problem.pointer)))
                    return start / place.key();
            }
        }
        return Pointer();
    }

private:
    /// The field that `inside` lies in: its address, and its place in the file.
    std::pair<Pointer, Pointer> fieldAround(const Pointer &inside) const {
        const QString first = inside.tokens().value(0);
        if (first == u"settings")
            return {inside.first(2), m_form.settings.value(inside.tokens().value(1))};
        return {inside.first(1), m_form.main.value(first)};
    }

    Pointer inFile(const Pointer &inside) const {
        const auto [address, place] = fieldAround(inside);
        Pointer result = m_role->through(place);
        for (const QString &token : inside.tokens().mid(address.depth()))
            result = result / token;
        return result;
    }

    Members written(const QMap<QString, Pointer> &places) const {
        Members members;
        for (auto place = places.cbegin(); place != places.cend(); ++place) {
            if (const Node *node = place->isRoot() ? nullptr : m_role->own().find(m_role->through(*place)))
                members.append({place.key(), spelt(*node)});
        }
        return members;
    }

    QByteArray text() const override {
        Members members = written(m_form.main);
        if (const QString name = m_form.main.contains("name") ? englishName() : QString(); !name.isEmpty())
            members.append({"name", json::quoted(name)});
        members.append({"settings", objectOf(written(m_form.settings))});
        return objectOf(members);
    }

    QString englishName() const {
        return englishFor(m_subject.files, m_subject.creature.pack, m_role->text(Role::nameKey));
    }

    /// A part of a default cannot be changed without writing the rest.
    ChangeSet changingInside(const json::Edit &edit) const {
        const auto [address, place] = fieldAround(targetOf(edit));
        if (place.isRoot())
            return onlyInParts();
        ChangeSet result;
        if (const Effective whole = at(address); address != targetOf(edit) && !whole.isWritten())
            result.changes << m_role->change(json::Set{place, whole.value ? whole.source() : "[]"});
        result.changes << m_role->change(moved(edit, [&](const Pointer &inside) { return inFile(inside); }));
        return result;
    }

    ChangeSet set(const Pointer &inside, const json::Document &value) const override {
        if (inside == Pointer{"name"})
            return naming(m_subject.files, m_subject.creature.pack, *m_role, value.root.string);
        if (inside == Pointer{"template"})
            return changingTemplate(Assets(m_subject.files, m_subject.creature.pack), *m_role,
                                    value.root.string);
        if (inside == Pointer{"damage"} &&
            !m_role->own().find(damageBlockPlace(*m_role) / "Interactions" / "0"))
            return {{}, {m_role->change(json::Set{damageBlockPlace(*m_role), damageBlock(value.text)})}};
        return changingInside(json::Set{inside, value.text});
    }

    ChangeSet remove(const Pointer &inside) const override {
        const auto [address, place] = fieldAround(inside);
        if (inside == Pointer{"name"})
            return set(inside, json::Document::parse("\"\""));
        if (place.isRoot() || (inside == address && at(inside).field->required))
            return DerivedView::remove(inside);
        if (inside != address)
            return changingInside(json::Remove{inside});
        if (!m_role->own().find(place))
            return {};
        if (inside == Pointer{"damage"})
            return removingDamage();
        ChangeSet result{{}, {m_role->change(json::Remove{place})}};
        // A variant's own parameter that was only passed on here would do nothing.
        const QString parameter = passedParameter(*m_role->own().find(place));
        const auto readsIt = [&](const Node &other) {
            return compute(other["Compute"].string, {}).names.contains(parameter);
        };
        if (m_role->through(place) != place && m_role->isVariant() &&
            std::ranges::count_if(m_role->own()["Modify"].children, readsIt) == 1)
            result.changes << m_role->change(json::Remove{{"Parameters", parameter}, true});
        return result;
    }

    ChangeSet removingDamage() const {
        const Pointer block = damageBlockPlace(*m_role);
        const auto plain = json::Document::parse(damageBlock(at({"damage"}).source()));
        const bool holdsMore = json::firstDifference(plain.root, *m_role->own().find(block)).has_value();
        return {{}, {m_role->change(json::Remove{holdsMore ? damagePlace(*m_role) : block, true})}};
    }

    ChangeSet rearrange(const json::Edit &edit) const override { return changingInside(edit); }

    std::shared_ptr<const Role> m_role;
    RoleForm m_form;
};

/// Stands where there is no role, or none that can be read.
class NoRoleView final : public View {
public:
    using View::View;
    bool applies() const override { return false; }
    Effective at(const Pointer &inside) const override {
        return Values::descend({Effective::Origin::Unset, &field()}, inside.tokens());
    }
    ChangeSet edit(const json::Edit &) const override { return {}; }
};

/// All but the main role. Adding to it makes a role from one of the starting points.
class FurtherRolesView final : public View {
public:
    explicit FurtherRolesView(const Values &values)
        : View(values, *viewField("@roles")), m_roles(rolesOf(values.subject()).mid(1)) {
        for (const auto &role : std::as_const(m_roles))
            m_views.push_back(roleView(values, role, RolePlace::Further));
    }

    Effective at(const Pointer &inside) const override {
        const qsizetype index = indexOf(inside);
        return index >= 0 ? m_views[size_t(index)]->at(inside.rest())
                          : Values::descend({Effective::Origin::Unset, &field()}, inside.tokens());
    }

    Text note(const Pointer &inside) const override {
        const qsizetype index = indexOf(inside);
        return index >= 0 ? m_views[size_t(index)]->note(inside.rest()) : Text();
    }

    void describe(const Pointer &inside, QList<Item> &items) const override {
        for (qsizetype index = 0; inside.isRoot() && index < m_roles.size(); ++index)
            items << Item{.token = QString::number(index),
                          .badge = Text::tr("another role"),
                          .title = Text::verbatim(m_roles[index]->id())};
    }

    ChangeSet edit(const json::Edit &edit) const override {
        const Pointer inside = targetOf(edit);
        if (const auto *added = std::get_if<json::Set>(&edit); added && inside == Pointer{"-"}) {
            const QString start = json::Document::parse(added->value).root["start"].string;
            const Temperament *temperament = temperamentNamed(start);
            return temperament ? addingCreature(m_subject, *temperament, {})
                               : ChangeSet::refused(Text::tr("There is no starting point “%1”.").arg(start));
        }
        const qsizetype index = indexOf(inside);
        if (index < 0)
            return noSuchEntry(inside.tokens().value(0));
        if (inside.depth() > 1 || !std::holds_alternative<json::Remove>(edit))
            return m_views[size_t(index)]->edit(moved(edit, &Pointer::rest));
        ChangeSet result{{}, {{m_roles[index]->file(), DeleteFile{}}}};
        const QList<Spawn> spawns = spawnsOf(m_subject);
        for (auto spawn = spawns.crbegin(); spawn != spawns.crend(); ++spawn) {
            if (spawn->role.compare(m_roles[index]->id(), Qt::CaseInsensitive) == 0)
                result.changes << removing(*spawn);
        }
        return result;
    }

    std::optional<Pointer> placeOf(const Diagnostic &problem) const override {
        for (size_t index = 0; index < m_views.size(); ++index) {
            if (const auto inside = m_views[index]->placeOf(problem))
                return Pointer() / qsizetype(index) / *inside;
        }
        return std::nullopt;
    }

private:
    /// Negative when it names no role.
    qsizetype indexOf(const Pointer &inside) const { return entryIndex(inside, m_roles.size()); }

    Roles m_roles;
    std::vector<std::unique_ptr<View>> m_views;
};

class RoleValues final : public Values {
public:
    explicit RoleValues(const Subject &file) : Values(file, roleSchema()) {}

private:
    std::unique_ptr<View> makeView(const QString &token) const override {
        const Creature &file = subject().creature;
        return token == u"@role"
                   ? roleView(*this, Role::in(subject().files, file.pack, file.file), RolePlace::OwnFile)
                   : nullptr;
    }
};

} // namespace

const Field *viewField(const QString &token) {
    static const Schema views(resourceBytes(":/schemas/hytale/views.json"));
    return views.root().named(token);
}

std::unique_ptr<View> roleView(const Values &values, std::shared_ptr<const Role> role, RolePlace place) {
    if (!role || (!role->isSpawnable() && role->own()["Type"].string != u"Abstract"))
        return std::make_unique<NoRoleView>(values, *viewField("@role"));
    RoleForm form(*role, place);
    return std::make_unique<RoleView>(values, std::move(role), std::move(form));
}

std::unique_ptr<View> furtherRolesView(const Values &creature) {
    return std::make_unique<FurtherRolesView>(creature);
}

std::unique_ptr<Values> roleValues(const Subject &file) {
    return std::make_unique<RoleValues>(file);
}

} // namespace bestiary::hytale
