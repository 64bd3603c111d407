#include "app/window/overview.h"

#include "app/window/authoring_commands.h"
#include "app/window/line_up_page.h"
#include "app/window/session.h"
#include "app/window/thumbnails.h"
#include "core/operations/overriding.h"
#include "widgets/dialogs/bulk_edit_dialog.h"
#include "widgets/panels/creature_table.h"

#include <algorithm>

namespace bestiary {

Overview::Overview(Session &session, Thumbnails &thumbnails) : m_session(session), m_thumbnails(thumbnails) {}

void Overview::makeTable() {
    m_table = new CreatureTable([this](const Creature &creature) { return m_thumbnails.request(creature); });
    addWidget(m_table);
    connect(&m_thumbnails, &Thumbnails::ready, m_table, &CreatureTable::repaintRows);
    connect(m_table, &CreatureTable::creatureChosen, this, &Overview::creatureChosen);
    connect(m_table, &CreatureTable::edited, this, &Overview::editCell);
    connect(m_table, &CreatureTable::bulkEditRequested, this, &Overview::editRows);
    connect(m_table, &CreatureTable::overrideRequested, this, &Overview::overrideRows);
    connect(m_table, &CreatureTable::duplicateRequested, this, &Overview::duplicate);
}

void Overview::present(Page page, const PackStatus &current) {
    if (!m_table)
        makeTable();
    m_table->present(m_session.files(), m_session.statuses(), current.pack);
    if (page == Page::Table) {
        setCurrentWidget(m_table);
        return;
    }
    if (!m_lineUp) {
        addWidget(m_lineUp = new LineUpPage(m_session));
        connect(m_lineUp, &LineUpPage::chosen, this, &Overview::creatureChosen);
    }
    setCurrentWidget(m_lineUp);
    m_lineUp->present(m_table->creaturesToCompare());
}

std::optional<Overview::Target> Overview::targetFor(const QList<Creature> &creatures) {
    if (std::ranges::none_of(creatures,
                             [&](const Creature &one) { return isReadOnly(m_session.files(), one.pack); }))
        return std::make_optional(Target());
    Target pack = m_session.packOf(m_table->target());
    if (!pack)
        pack = m_commands->newPack({creatures.first().pack.game});
    if (!pack)
        return std::nullopt;
    m_table->setTarget(pack->roots.first());
    return std::make_optional(pack);
}

void Overview::editCell(const CellEdit &edit) {
    if (!edit.value) {
        m_session.apply(ChangeSet::refused(edit.value.failure().message));
    } else if (const auto target = targetFor({edit.creature})) {
        m_commands->applyOver({edit.creature}, editingField({m_session.files(), edit.creature}, edit.address,
                                                            *edit.value, *target));
    }
}

void Overview::editRows(const QList<Creature> &creatures, const QList<json::Pointer> &fields, int field) {
    const auto target = targetFor(creatures);
    if (!target)
        return;
    BulkEditDialog dialog(this, m_session.files(), creatures, fields, field, *target);
    if (dialog.exec() == QDialog::Accepted)
        m_commands->applyOver(creatures, dialog.changes());
}

void Overview::overrideRows(const QList<Creature> &creatures) {
    if (const auto pack = targetFor(creatures).value_or(Target()))
        m_commands->applyOver(creatures, overriding(m_session.files(), creatures, *pack));
}

void Overview::duplicate(const Creature &creature) {
    if (const auto target = targetFor({creature}))
        m_commands->duplicate(creature, *target);
}

} // namespace bestiary
