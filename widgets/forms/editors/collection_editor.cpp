#include "widgets/forms/editors/collection_editor.h"

#include "core/schema/attributes.h"
#include "widgets/controls/picker.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/offer_links.h"
#include "widgets/forms/editors/parts.h"
#include "widgets/forms/editors/row_editor.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSet>

#include <algorithm>

namespace bestiary {
namespace {

constexpr qsizetype pageSize = 100;

/// The field whose value has to be picked before an entry can be added; null when there is none.
const Field *pickedField(const Field &collection) {
    if (collection.selector)
        return collection.selector;
    const Field *item = collection.item;
    while (item->type == Field::Type::Either && item->editor == EditorKind::Branch)
        item = item->fields.front();
    if (item->type == Field::Type::Map)
        return nullptr;
    return item->type == Field::Type::Id ? item : item->selector;
}

} // namespace

CollectionEditor::CollectionEditor(const Binding &binding)
    : Editor(binding),
      m_list(column(nullptr, binding.field.item->type == Field::Type::Tagged ? 0
                             : binding.field.editor == EditorKind::Branch    ? 2
                                                                             : 4)),
      m_limit(pageSize),
      m_overflow(linkButton()),
      m_add(linkButton("+ " + binding.field.addLabel.toString())),
      m_offers(new OfferLinks(binding)) {
    m_overflow->setObjectName("overflow:" + binding.address.toString());
    m_add->setObjectName("add:" + binding.address.toString());
    m_add->setToolTip(binding.toolTip());
    QBoxLayout *links = row(nullptr, 16);
    links->addWidget(m_add);
    links->addWidget(m_offers);
    links->addStretch();
    if (binding.field.captioned)
        body()->addWidget(fieldCaption(binding));
    body()->addLayout(m_list);
    body()->addWidget(m_overflow, 0, Qt::AlignLeft);
    body()->addLayout(links);
    connect(m_overflow, &QPushButton::clicked, this, [this] { showUpTo(m_limit + pageSize); });
    connect(m_add, &QPushButton::clicked, this, &CollectionEditor::startAdding);
}

void CollectionEditor::display(Diagnostics &problems) {
    const Field &field = binding().field;
    const json::Node &value = binding().value().node();
    const bool wrongKind = value.kind != json::Kind::Null && !field.accepts(value.kind);
    const QList<Item> items = wrongKind ? QList<Item>() : binding().form.values->items(binding().address);
    matchEntries(items.mid(0, m_limit));
    for (Editor *entry : std::as_const(m_entries))
        entry->refresh(problems);
    m_overflow->setVisible(items.size() > m_limit);
    if (items.size() > m_limit)
        m_overflow->setText(Text::tr("Show more (%n left)", nullptr, items.size() - m_limit).toString());
    m_add->setEnabled(!binding().form.readOnly && !wrongKind);
    m_add->setVisible(!field.addLabel.isEmpty() && (!field.maximum || double(items.size()) < *field.maximum));
    m_offers->refresh();
}

void CollectionEditor::matchEntries(const QList<Item> &items) {
    QList<Editor *> old = std::exchange(m_entries, {});
    QHash<QString, QLabel *> oldCaptions = std::exchange(m_captions, {});
    int position = 0;
    const auto place = [&](QWidget *widget) {
        if (m_list->indexOf(widget) != position) {
            m_list->removeWidget(widget);
            m_list->insertWidget(position, widget);
            widget->show();
        }
        ++position;
    };
    for (const Item &item : items) {
        if (const QString group = item.group.toString(); !group.isEmpty() && !m_captions.contains(group)) {
            QLabel *caption =
                oldCaptions.contains(group) ? oldCaptions.take(group) : wrappingLabel(group, "heading");
            caption->setContentsMargins(0, 6, 0, 0);
            place(m_captions[group] = caption);
        }
        const auto kept = std::ranges::find(
            old, item.token, [](const Editor *entry) { return entry->binding().address.last(); });
        const Field &field = *binding().field.inner({}, item.token);
        m_entries << (kept == old.end() ? makeEditor(binding().inner(field, item.token, true))
                                        : old.takeAt(kept - old.begin()));
        place(m_entries.last());
    }
    std::ranges::for_each(old, discard);
    std::ranges::for_each(oldCaptions, discard);
}

void CollectionEditor::showUpTo(qsizetype count) {
    if (count <= m_limit)
        return;
    m_limit = count;
    binding().form.refresh();
}

void CollectionEditor::startAdding() {
    const Field &field = binding().field;
    const Field *picked = pickedField(field);
    if (!picked) {
        add({});
        return;
    }
    const bool namesIt = picked->has(Trait::Renamable);
    Picker::Options options{namesIt ? tr("Type a name") : tr("Search, or type an id"), {}, true};
    const json::Node &present = binding().value().node();
    const FormContext &form = binding().form;
    for (Picker::Entry entry : form.completions(*picked)) {
        const Field *known = field.type == Field::Type::Map ? field.named(entry.id) : nullptr;
        if (const Field::Choice *choice = picked->choice(entry.id)) {
            const auto shows = [&](const Editor *editor) { return &editor->binding().field == known; };
            if (known &&
                (known->has(Trait::Old) || present.child(entry.id) || std::ranges::any_of(m_entries, shows)))
                continue;
            entry.label = choice->label.toString();
            entry.help = choice->help.toString();
            entry.detail = known && known->isNumber() ? known->rangeText().toString() : entry.help;
        } else if (const Text meaning = form.summaries().meaning(*form.values, *picked, entry.id);
                   !meaning.isEmpty()) {
            entry.detail = meaning.toString();
        }
        options.entries << entry;
    }
    const bool hasLongHelp = field.item->selector || field.editor == EditorKind::Branch;
    Picker::openUnder(m_add, hasLongHelp ? 560 : std::max(width(), 380), options,
                      [this](const QString &id) { add(id); });
}

void CollectionEditor::add(const QString &choice) {
    FormContext &form = binding().form;
    const bool alreadyThere =
        binding().field.type == Field::Type::Map && binding().value().node().child(choice);
    QSet<QString> before;
    for (const Item &item : form.values->items(binding().address))
        before << item.token;
    if (!alreadyThere)
        form.submit(form.values->add(binding().address, choice), Gesture::None);
    const QList<Item> items = form.values->items(binding().address);
    if (items.isEmpty())
        return;
    auto named = std::ranges::find(items, choice, &Item::token);
    if (named == items.end()) // The game may list a new entry anywhere.
        named = std::ranges::find_if(items, [&](const Item &item) { return !before.contains(item.token); });
    form.reveal(binding().address / (named == items.end() ? items.last() : *named).token);
}

QWidget *CollectionEditor::reveal(const json::Pointer &target) {
    if (!m_overflow->isHidden()) {
        const QList<Item> items = binding().form.values->items(binding().address);
        const auto found =
            std::ranges::find(items, target.tokens().value(binding().address.depth()), &Item::token);
        // Building every row above a far entry would take longer than anyone would wait.
        if (found != items.end() && found - items.begin() < 10 * pageSize)
            showUpTo(found - items.begin() + 1);
    }
    for (Editor *entry : std::as_const(m_entries)) {
        if (entry->binding().covers(target))
            return entry->reveal(target);
    }
    // Whoever goes to a list of words will type, and a space would press the button.
    const bool holdsWords = target == binding().address && qobject_cast<RowEditor *>(m_entries.value(0));
    return (holdsWords || m_add->isHidden()) && !m_entries.isEmpty() ? m_entries.first()->reveal({}) : m_add;
}

} // namespace bestiary
