#include "widgets/panels/events/outcome_list.h"

#include "widgets/controls/painting.h"
#include "widgets/theme/theme.h"

#include <QScrollBar>

#include <algorithm>

namespace bestiary {
namespace {

using Part = EventGraph::Part;
using theme::Role;

QTreeWidgetItem *addRow(QTreeWidgetItem *heading, const QString &text, const json::Pointer &address) {
    auto *row = new QTreeWidgetItem(heading, QStringList{text});
    row->setToolTip(0, theme::plainToolTip(text));
    row->setData(0, Qt::UserRole, address.toString());
    return row;
}

QString withValue(const Part &part) {
    return Text::joined({part.title, part.value}, " · ").toString();
}

const Part *partNamed(const QList<Part> &parts, const QString &name) {
    const auto found = std::ranges::find(parts, name, &Part::name);
    return found == parts.end() ? nullptr : &*found;
}

} // namespace

OutcomeList::OutcomeList(QWidget *parent) : QTreeWidget(parent) {
    setAccessibleName(tr("What it has now"));
    theme::setLook(this, "flat");
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(6);
    setUniformRowHeights(true);
    const auto choose = [this](const QTreeWidgetItem *item) {
        if (const auto address = json::Pointer::parse(item->data(0, Qt::UserRole).toString());
            address && !address->isRoot())
            emit fieldChosen(*address);
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

QTreeWidgetItem *OutcomeList::addHeading(const QString &text) {
    auto *heading = new QTreeWidgetItem(this, QStringList{text});
    heading->setFont(0, boldFont(font()));
    heading->setFlags(Qt::ItemIsEnabled);
    return heading;
}

void OutcomeList::listChanges(const Events::Outcome &now, const Events::Outcome &before) {
    QTreeWidgetItem *heading = addHeading(tr("Last change"));
    for (const Part &part : now.parts) {
        const Part *old = partNamed(before.parts, part.name);
        if (!old)
            addRow(heading, "+ " + withValue(part), part.address)
                ->setForeground(0, theme::color(Role::String));
        else if (old->source != part.source)
            addRow(heading, "→ " + withValue(part), part.address)->setForeground(0, theme::color(Role::Link));
    }
    for (const Part &part : before.parts) {
        if (!partNamed(now.parts, part.name))
            addRow(heading, "− " + part.title.toString(), part.address)
                ->setForeground(0, theme::color(Role::Error));
    }
    if (heading->childCount() == 0)
        addRow(heading, tr("Nothing"), {});
}

void OutcomeList::present(const EventGraph &graph, const Events::Outcome &now,
                          const std::optional<Events::Outcome> &before) {
    const int scroll = verticalScrollBar()->value();
    clear();
    QTreeWidgetItem *groups = addHeading(tr("Active groups"));
    for (const QString &name : now.groups) {
        if (const EventGraph::Group *group = graph.group(name))
            addRow(groups, group->title.toString(), group->address);
    }
    if (groups->childCount() == 0)
        addRow(groups, tr("None"), {});
    if (before)
        listChanges(now, *before);
    QTreeWidgetItem *parts = addHeading(tr("All that it has"));
    for (const Part &part : now.parts)
        addRow(parts, withValue(part), part.address);
    expandAll();
    verticalScrollBar()->setValue(scroll);
}

} // namespace bestiary
