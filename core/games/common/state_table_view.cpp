#include "core/games/common/state_table_view.h"

#include "core/json/compose.h"

#include <algorithm>

namespace bestiary {
namespace {

using json::Pointer;
using Kind = StateWiring::Kind;

Text wiredByHand(const StateWiring &wiring) {
    return Text::tr("Its clips are wired by hand, in %1.").arg(fileNameOf(wiring.file()));
}

} // namespace

StateTableView::StateTableView(const Values &values, const Field &field, Reader read, PointingFile pointing)
    : DerivedView(values, field), m_read(std::move(read)), m_pointing(std::move(pointing)) {}

const StateWiring &StateTableView::wiring() const {
    if (!m_wiring)
        m_wiring = m_read(m_subject);
    return *m_wiring;
}

Effective StateTableView::at(const Pointer &inside) const {
    Effective value = DerivedView::at(inside);
    if (!inside.isRoot() && value.node().string.isEmpty())
        value.origin = Effective::Origin::Unset;
    return value;
}

void StateTableView::describe(const Pointer &, QList<Item> &items) const {
    const bool hasNoClips = wiring().clipNames().isEmpty();
    items.removeIf([&](const Item &item) {
        return !wiring().clips().contains(item.token) && (hasNoClips || !occurs(item.token));
    });
}

QList<ChangeSet> StateTableView::offers(const Pointer &inside) const {
    if (!inside.isRoot() || !applies())
        return {};
    const StateClips filled = wiring().filled();
    if (filled.isEmpty() || (wiring().kind() == Kind::Table && filled == wiring().clips()))
        return {};
    const EditStep step = confined([read = m_read](const Subject &now) {
        const auto table = read(now);
        return table->writing(table->filled(), StateWiring::Endings::OfAll);
    });
    const auto fill = [step, creature = m_subject.creature](const Snapshot &files) {
        return step({files, creature});
    };
    return {{wiring().kind() == Kind::ByHand ? Text::tr("Replace with a table") : Text::tr("Fill in by name"),
             {{m_subject.creature.file, Deferred{fill}}}}};
}

const Link *StateTableView::linkAt(const Pointer &inside) const {
    if (!inside.isRoot() || wiring().kind() != Kind::Table)
        return nullptr;
    if (!m_links)
        m_links = linksOf(m_subject);
    const auto link = std::ranges::find(*m_links, wiring().file(), &Link::file);
    return link == m_links->end() ? nullptr : &*link;
}

std::optional<Pointer> StateTableView::placeOf(const Diagnostic &problem) const {
    const auto state = problem.file == wiring().file() ? stateAt(problem.pointer) : std::nullopt;
    if (!state)
        return std::nullopt;
    return wiring().clips().contains(*state) ? Pointer{*state} : Pointer();
}

QByteArray StateTableView::text() const {
    Members rows;
    for (const Field *state : field().fields) {
        if (wiring().kind() != Kind::ByHand)
            rows.append({state->key, json::quoted(wiring().clips().value(state->key))});
    }
    return objectOf(rows);
}

ChangeSet StateTableView::set(const Pointer &inside, const json::Document &value) const {
    return inside.isRoot() ? onlyInParts() : choosing(inside.last(), value.root.string);
}

ChangeSet StateTableView::remove(const Pointer &inside) const {
    return inside.isRoot() ? DerivedView::remove(inside) : choosing(inside.last(), {});
}

EditStep StateTableView::confined(const EditStep &step) const {
    if (m_values.editsForAll(wiring().file()))
        return step;
    return [step, pointing = m_pointing](const Subject &now) { return inOwnFiles(now, step, pointing); };
}

ChangeSet StateTableView::choosing(const QString &state, const QString &typed) const {
    if (!field().named(state))
        return noSuchEntry(state);
    if (wiring().kind() == Kind::ByHand)
        return ChangeSet::refused(wiredByHand(wiring()));
    const QStringList names = wiring().clipNames();
    const auto alike = std::ranges::find_if(
        names, [&](const QString &name) { return name.compare(typed, Qt::CaseInsensitive) == 0; });
    if (!typed.isEmpty() && alike == names.end())
        return ChangeSet::refused(Text::tr("It has no clip called “%1”.").arg(typed));
    const QString clip = typed.isEmpty() || names.contains(typed) ? typed : *alike;
    if (wiring().kind() == Kind::Table && wiring().clips().value(state) == clip)
        return {};
    return confined([read = m_read, state, clip](const Subject &now) {
        const auto table = read(now);
        StateClips clips = table->clips();
        if (clip.isEmpty())
            clips.remove(state);
        else
            clips.insert(state, clip);
        return table->writing(clips, StateWiring::Endings::OfChanged);
    })(m_subject);
}

Text wiringSummary(const StateWiring &wiring) {
    if (wiring.kind() == Kind::ByHand)
        return Text::tr("Wired by hand");
    if (wiring.kind() == Kind::Unwired)
        return wiring.applies() ? Text::tr("Nothing plays") : Text::tr("No model");
    const qsizetype unused = wiring.unusedClips().size();
    return Text::joined({Text::tr("%n state(s)", nullptr, wiring.clips().size()),
                         unused > 0 ? Text::tr("%n unused clip(s)", nullptr, unused) : Text()},
                        " · ");
}

Text wiringAccount(const StateWiring &wiring) {
    if (wiring.clipNames().isEmpty() && wiring.kind() == Kind::Unwired)
        return Text::tr("It has no clips. Animate it in Blockbench, then import the model again.");
    const QStringList unused = wiring.unusedClips();
    return Text::joined({wiring.kind() == Kind::ByHand ? wiredByHand(wiring) : Text(),
                         unused.isEmpty() ? Text() : Text::tr("Unused clips: %1").arg(unused.join(", "))},
                        "\n");
}

} // namespace bestiary
