#include "widgets/forms/editors/collection_editor.h"

#include "widgets/controls/basics.h"
#include "widgets/controls/picker.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace bestiary {
namespace {

constexpr qsizetype mostShown = 100;

/// The field whose value has to be picked before an entry can be added; null when there is none.
const Field *pickedField(const Field &collection) {
    if (collection.selector)
        return collection.selector;
    return collection.item->type == Field::Type::Id ? collection.item : collection.item->selector;
}

} // namespace

CollectionEditor::CollectionEditor(const Binding &binding)
    : Editor(binding),
      m_list(column(nullptr, binding.field.item->type == Field::Type::Tagged ? 0 : 4)),
      m_links(row(nullptr, 16)),
      m_overflow(wrappingLabel({}, "dim")),
      m_add(linkButton("+ " + binding.field.addLabel.toString())) {
    m_add->setObjectName("add:" + binding.address.toString());
    m_add->setToolTip(binding.toolTip());
    m_links->addWidget(m_add);
    m_links->addStretch();
    if (binding.field.captioned) {
        QLabel *caption = wrappingLabel(binding.label(), "heading");
        caption->setToolTip(binding.toolTip());
        caption->setContentsMargins(0, 6, 0, 0);
        body()->addWidget(caption);
    }
    body()->addLayout(m_list);
    body()->addWidget(m_overflow);
    body()->addLayout(m_links);
    connect(m_add, &QPushButton::clicked, this, &CollectionEditor::startAdding);
}

void CollectionEditor::display(Diagnostics &problems) {
    const Field &field = binding().field;
    const json::Node &value = binding().value().node();
    const bool wrongKind = value.kind != json::Kind::Null && !field.accepts(value.kind);
    const QList<Item> items = wrongKind ? QList<Item>() : binding().form.values->items(binding().address);
    matchEntries(items.mid(0, mostShown));
    for (Editor *entry : std::as_const(m_entries))
        entry->refresh(problems);
    m_overflow->setVisible(items.size() > mostShown);
    if (items.size() > mostShown)
        m_overflow->setText(
            Text::tr("%n more in the JSON view.", nullptr, items.size() - mostShown).toString());
    m_add->setEnabled(!binding().form.readOnly && !wrongKind);
    m_add->setVisible(!field.addLabel.isEmpty() && (!field.maximum || double(items.size()) < *field.maximum));
    matchOffers();
}

void CollectionEditor::matchEntries(const QList<Item> &items) {
    QList<Editor *> old = std::exchange(m_entries, {});
    for (const Item &item : items) {
        const auto kept = std::ranges::find(
            old, item.token, [](const Editor *entry) { return entry->binding().address.last(); });
        const Field &field = *binding().field.inner({}, item.token);
        Editor *entry = kept == old.end() ? makeEditor(binding().inner(field, item.token, true))
                                          : old.takeAt(kept - old.begin());
        if (m_list->indexOf(entry) != m_entries.size()) {
            m_list->removeWidget(entry);
            m_list->insertWidget(int(m_entries.size()), entry);
            entry->show();
            binding().form.layoutChanged = true;
        }
        m_entries << entry;
    }
    for (Editor *entry : std::as_const(old))
        discard(entry);
}

void CollectionEditor::matchOffers() {
    FormContext &form = binding().form;
    const QList<ChangeSet> offers = form.values->offers(binding().address);
    while (m_offers.size() < offers.size()) {
        const qsizetype index = m_offers.size();
        m_offers << linkButton();
        m_offers.last()->setObjectName("offer:" + binding().address.toString());
        m_links->insertWidget(int(index) + 1, m_offers.last());
        connect(m_offers.last(), &QPushButton::clicked, this, [this, &form, index] {
            form.submit(form.values->offers(binding().address).value(index), Gesture::None);
        });
    }
    for (qsizetype index = 0; index < m_offers.size(); ++index) {
        m_offers[index]->setText(offers.value(index).label.toString());
        m_offers[index]->setEnabled(!form.readOnly);
        m_offers[index]->setVisible(index < offers.size());
    }
}

void CollectionEditor::startAdding() {
    const Field &field = binding().field;
    const Field *picked = pickedField(field);
    if (!picked) {
        add({});
        return;
    }
    Picker::Options options{tr("Search, or type an id"), {}, true};
    for (const QString &id : binding().form.completions(*picked)) {
        const Field::Choice *choice = picked->choice(id);
        const Field *known = field.type == Field::Type::Map ? field.named(id) : nullptr;
        const auto shows = [&](const Editor *entry) { return &entry->binding().field == known; };
        if (!choice)
            options.entries << Picker::Entry{id, id};
        else if (std::ranges::none_of(m_entries, shows))
            options.entries << Picker::Entry{id, choice->label.toString(),
                                             (known ? known->rangeText() : choice->help).toString(),
                                             choice->help.toString()};
    }
    auto *picker = new Picker(this, options, [this](const QString &id) { add(id); });
    picker->popUp(m_add->mapToGlobal(m_add->rect().bottomLeft()),
                  field.item->selector ? 560 : std::max(width(), 380));
}

void CollectionEditor::add(const QString &choice) {
    FormContext &form = binding().form;
    const bool alreadyThere =
        binding().field.type == Field::Type::Map && binding().value().node().child(choice);
    if (!alreadyThere)
        form.submit(form.values->add(binding().address, choice), Gesture::None);
    if (m_entries.isEmpty())
        return;
    const auto named = std::ranges::find(m_entries, choice,
                                         [](const Editor *entry) { return entry->binding().address.last(); });
    form.reveal((named == m_entries.end() ? m_entries.last() : *named)->binding().address);
}

QWidget *CollectionEditor::reveal(const json::Pointer &target) {
    for (Editor *entry : std::as_const(m_entries)) {
        if (entry->binding().covers(target))
            return entry->reveal(target);
    }
    return m_add->isHidden() && !m_entries.isEmpty() ? m_entries.first()->reveal({}) : m_add;
}

} // namespace bestiary
