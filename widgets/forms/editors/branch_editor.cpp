#include "widgets/forms/editors/branch_editor.h"

#include "core/schema/attributes.h"
#include "widgets/controls/picker.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/collection_editor.h"
#include "widgets/forms/editors/field_buttons.h"
#include "widgets/forms/editors/object_editor.h"
#include "widgets/forms/editors/offer_links.h"
#include "widgets/forms/editors/row_editor.h"
#include "widgets/forms/editors/vector_editor.h"
#include "widgets/forms/heading.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>

#include "widgets/forms/editors/parts.h"
#include <algorithm>

namespace bestiary {
namespace {

using json::Kind;
using Type = Field::Type;

const Field rawJson;

bool isCollection(const Field &shape) {
    return shape.type == Type::List || shape.type == Type::Map;
}

bool takesOneLine(const Field &shape) {
    return shape.has(Trait::Inline) ||
           (!isCollection(shape) && shape.type != Type::Object && shape.type != Type::Tagged);
}

void gatherOffered(const Field &field, std::vector<const Field *> &shapes) {
    if (field.hidden)
        return;
    if (field.type != Type::Either)
        shapes.push_back(&field);
    else
        std::ranges::for_each(field.fields, [&](const Field *one) { gatherOffered(*one, shapes); });
}

/// Like Field::resolved(), but a tagged union stays one.
const Field &shapeOf(const Field &field, const json::Node &value) {
    if (field.type != Type::Either)
        return field;
    const auto found = std::ranges::find(field.fields, &field.resolved(value), [&](const Field *one) {
        return one->accepts(value.kind) ? &one->resolved(value) : nullptr;
    });
    return shapeOf(**found, value);
}

/// The values that a shape is made of: the ends of a range, the entries of a list, or itself.
QByteArrayList partsOf(const Effective &value, const Field &shape) {
    const json::Node &node = value.node();
    QByteArrayList parts;
    if (node.isObject() && shape.has(Trait::Inline)) {
        for (const Field *member : shape.fields)
            parts << value.document->source(node[member->key].span);
    } else if (node.isArray()) {
        for (const json::Node &element : node.children)
            parts << value.document->source(element.span);
    } else {
        parts << value.source();
    }
    parts.removeAll({});
    return parts;
}

/// The value in another shape; empty when that shape cannot hold it.
QByteArray reshaped(const Effective &value, const Field &from, const Field &to) {
    const QByteArrayList parts = partsOf(value, from);
    if (parts.isEmpty())
        return {};
    const auto first = json::Document::parse(parts.first());
    if (to.has(Trait::Inline)) {
        const qsizetype count = to.item ? qsizetype(to.maximum.value_or(0)) : qsizetype(to.fields.size());
        QByteArrayList spread;
        for (qsizetype index = 0; index < count; ++index)
            spread << (to.item ? "" : json::quoted(to.fields[index]->key) + ':') +
                          parts.value(index, parts.last());
        return !first.root.isNumber() ? ""
               : to.item              ? '[' + spread.join(',') + ']'
                                      : '{' + spread.join(',') + '}';
    }
    if (to.type == Type::List)
        return to.item->accepts(value.node().kind) ? '[' + value.source() + ']' : QByteArray();
    if (parts.size() > 1 && !from.has(Trait::Inline))
        return {};
    if (!value.node().isObject() || from.has(Trait::Inline)) {
        if (to.accepts(first.root.kind))
            return parts.first();
        if (to.type == Type::Object && !to.fields.empty() && to.fields.front()->accepts(first.root.kind))
            return '{' + json::quoted(to.fields.front()->key) + ':' + parts.first() + '}';
        if (to.type == Type::Map && to.fields.empty() && first.root.isString() && !to.item->example.isEmpty())
            return '{' + parts.first() + ':' + to.item->example + '}'; // The name becomes the one key.
        return to.type == Type::String && first.root.isScalar() ? json::quoted(parts.first()) : QByteArray();
    }
    if (to.type == Type::Map && !to.fields.empty() && to.fields.front()->accepts(Kind::Array))
        return '{' + json::quoted(to.fields.front()->key) + ":[" + value.source() + "]}";
    const json::Node &main = from.fields.empty() ? first.root : value.node()[from.fields.front()->key];
    return main.isScalar() && to.accepts(main.kind) ? value.document->source(main.span) : QByteArray();
}

} // namespace

BranchEditor::BranchEditor(const Binding &binding) : Editor(binding) {
    gatherOffered(binding.field, m_offered);
}

const Field &BranchEditor::currentShape() const {
    const Field &field = binding().field;
    const Effective value = binding().value();
    const json::Node &node = value.node();
    if (!value.isWritten() && m_chosen)
        return *m_chosen;
    if (node.kind == Kind::Null && !(value.isWritten() && binding().isEntry))
        return *m_offered.front();
    if (!field.accepts(node.kind))
        return rawJson;
    const Field &shape = shapeOf(field, node);
    // One line has no room for further or other parts.
    const auto isShown = [&](const json::Node &part) {
        return part.isScalar() && shape.inner(node, part.key);
    };
    const bool overflows =
        shape.has(Trait::Inline) && (!std::ranges::all_of(node.children, isShown) ||
                                     (node.isArray() && double(node.children.size()) != shape.maximum));
    return overflows ? rawJson : shape;
}

Binding BranchEditor::bindingAs(const Field &shape) {
    const Field &own = binding().field;
    const auto [place, isNew] = m_labelled.try_emplace(&shape, shape);
    Field &field = place->second;
    if (isNew) {
        field.key = own.key;
        field.label = own.label.isEmpty() ? Text::verbatim(binding().address.last()) : own.label;
        field.help = own.help;
        field.required = own.required;
        field.step = std::min(field.step, own.step);
    }
    Binding inner{binding().form, field, binding().address, binding().isEntry};
    if (m_offered != std::vector{&shape} || isRenamable())
        inner.moreActions = [this](QMenu *menu) { fillMenu(menu); };
    return inner;
}

void BranchEditor::build(const Field &shape) {
    const bool wasOpen = m_heading ? m_heading->isChecked() : m_shape || binding().field.has(Trait::Unfolded);
    for (QWidget *part : {std::exchange(m_top, nullptr), std::exchange(m_content, nullptr)}) {
        if (part)
            discard(part);
    }
    m_shape = &shape;
    m_heading = nullptr;
    m_inner = nullptr;
    const bool isFlat =
        binding().field.has(Trait::Flat) && (isCollection(shape) || &shape == &binding().field);
    if (takesOneLine(shape) || isFlat)
        return;
    m_heading = new Heading(false);
    m_heading->setObjectName("entry:" + binding().address.toString());
    m_heading->setChecked(wasOpen);
    m_top = new QWidget;
    QBoxLayout *line = row(m_top, 4);
    line->addWidget(m_heading);
    line->addWidget(m_buttons = new FieldButtons(bindingAs(shape)), 0, Qt::AlignTop);
    body()->addWidget(m_top);
    m_top->show();
    connect(m_heading, &Heading::toggled, this, [&form = binding().form] { form.refresh(); });
}

void BranchEditor::buildContent() {
    const Binding inner = bindingAs(*m_shape);
    m_content = new QWidget;
    QBoxLayout *layout = column(m_content, 4);
    m_offers = nullptr;
    if (m_heading) {
        layout->setContentsMargins(11, 0, 0, 4);
        layout->addWidget(m_help = wrappingLabel({}, "dim"));
    }
    if (m_shape->has(Trait::Inline))
        m_inner = new VectorEditor(inner);
    else if (takesOneLine(*m_shape))
        m_inner = new RowEditor(inner);
    else if (isCollection(*m_shape))
        m_inner = new CollectionEditor(inner);
    else
        m_inner = new ObjectEditor(inner);
    layout->addWidget(m_inner);
    if (!takesOneLine(*m_shape) && !isCollection(*m_shape)) {
        m_offers = new OfferLinks(inner);
        layout->addWidget(m_offers, 0, Qt::AlignLeft);
    }
    body()->addWidget(m_content);
}

void BranchEditor::display(Diagnostics &problems) {
    const Field &shape = currentShape();
    // JSON that is being typed passes through other shapes, and an emptied field keeps the one that it had.
    const auto *typing = qobject_cast<QLineEdit *>(QApplication::focusWidget());
    const bool staysPut = m_shape && takesOneLine(*m_shape) && isAncestorOf(typing) &&
                          (m_shape == &rawJson ? typing->isModified() : !binding().value().isWritten());
    if (&shape != m_shape && !staysPut)
        build(shape);
    if (m_heading)
        displayHeading();
    const bool isOpen = !m_heading || m_heading->isChecked();
    if (isOpen && !m_content)
        buildContent();
    if (m_content)
        m_content->setVisible(isOpen);
    if (isOpen)
        displayContent(problems);
}

void BranchEditor::displayHeading() {
    const QString summary = binding().reading().toString();
    const bool isWritten = binding().value().isWritten();
    const Effective holder = binding().holder();
    const bool inList =
        binding().isEntry && (holder.node().isArray() || (holder.field && holder.field->type == Type::List));
    const Item item = binding().isEntry ? binding().item().value_or(Item()) : Item();
    // An entry of a list has no name but what it holds.
    if (!item.title.isEmpty())
        m_heading->setTitle(item.title.toString(), !isWritten);
    else if (inList)
        m_heading->setTitle(summary.isEmpty() ? tr("Entry %1").arg(binding().address.last().toInt() + 1)
                                              : summary);
    else
        m_heading->setTitle(m_labelled.at(m_shape).label.toString(), !isWritten);
    const Text odds = item.odds ? percentOf(*item.odds) : Text();
    const QString facts = Text::joined({item.badge, item.facts, odds}, " · ").toString();
    m_heading->setSummary(!facts.isEmpty() || inList || m_heading->isChecked() ? facts : summary,
                          std::nullopt);
    m_heading->setShare(item.odds);
    m_heading->setPriority(item.priority);
    m_heading->setToolTip(inList ? theme::plainToolTip(summary) : binding().toolTip());
    m_buttons->refresh();
}

void BranchEditor::displayContent(Diagnostics &problems) {
    if (m_heading) {
        const Field &shape = m_shape->resolved(binding().value().node());
        const bool isBare =
            shape.type == Type::Object && shape.fields.empty() && binding().value().node().children.empty();
        // The help of what is always there would only be in the way; its heading has it.
        const FormContext &form = binding().form;
        const QString help = Text::joined({binding().isEntry ? binding().field.help : Text(),
                                           form.summaries().remark(*form.values, binding().address)},
                                          "\n")
                                 .toString();
        m_help->setText(help.isEmpty() && isBare ? tr("This has no settings.") : help);
        m_help->setVisible(!m_help->text().isEmpty());
    }
    if (!m_offers) {
        m_inner->refresh(problems);
        return;
    }
    static_cast<ObjectEditor *>(m_inner)->display(problems);
    m_offers->refresh();
}

QWidget *BranchEditor::reveal(const json::Pointer &target) {
    if (m_heading)
        m_heading->setChecked(true);
    QWidget *nearest = m_inner ? m_inner->reveal(target) : this;
    return m_heading && (nearest == m_inner || nearest->isHidden()) ? m_heading : nearest;
}

bool BranchEditor::isRenamable() const {
    const Field *parent = binding().isEntry ? binding().holder().field : nullptr;
    return parent && parent->selector && parent->selector->has(Trait::Renamable);
}

void BranchEditor::fillMenu(QMenu *menu) {
    const Effective value = binding().value();
    FormContext &form = binding().form;
    const json::Pointer &address = binding().address;
    if (isRenamable()) {
        menu->addAction(tr("Rename…"), this, [this, &form, address] {
            askForKey(tr("Type the new name"), [&form, address](const QString &key) {
                form.submit(form.values->edit(Text::tr("Rename “%1”").arg(address.last()),
                                              json::RenameKey{address, key}),
                            Gesture::None);
            });
        });
        menu->addAction(tr("Duplicate…"), this, [this, &form, address] {
            askForKey(tr("Type a name for the copy"), [&form, address](const QString &key) {
                const json::Pointer copy = address.parent() / key;
                form.submit(form.values->at(copy).isWritten()
                                ? ChangeSet::refused(Text::tr("“%1” is there already.").arg(key))
                                : form.values->edit(Text::tr("Duplicate"),
                                                    json::Set{copy, form.values->at(address).source()}),
                            Gesture::None);
            });
        });
    }
    if (m_offered == std::vector{m_shape})
        return;
    menu->addSeparator();
    for (const Field *shape : m_offered) {
        QAction *action =
            menu->addAction(shape == &binding().field ? tr("Usual form") : shape->label.toString(), this,
                            [this, shape] { reshape(*shape); });
        action->setCheckable(true);
        action->setChecked(shape == m_shape);
        // Nothing but an undo would bring back the entries that a single value has no room for.
        action->setEnabled(shape == m_shape || !value.isWritten() || value.node().isScalar() ||
                           value.node().children.empty() || !reshaped(value, *m_shape, *shape).isEmpty());
    }
}

void BranchEditor::reshape(const Field &shape) {
    const Effective value = binding().value();
    if (&shape == m_shape)
        return;
    m_chosen = &shape;
    if (QWidget *focused = QApplication::focusWidget(); isAncestorOf(focused))
        focused->clearFocus();
    QByteArray converted = value.isWritten() ? reshaped(value, *m_shape, shape) : QByteArray();
    // A number that stands for a choice reads as that choice.
    if (const auto *named = shape.choice(binding().reading().untranslated()))
        converted = json::quoted(named->value);
    if (!converted.isEmpty())
        binding().assign(converted);
    else if (binding().isEntry || (value.isWritten() && binding().field.required))
        binding().assign(blankOf(shape));
    else if (value.isWritten())
        binding().reset();
    binding().form.refresh();
}

void BranchEditor::askForKey(const QString &prompt, const std::function<void(const QString &)> &use) {
    auto *picker = new Picker(this, {prompt, {}, true}, use);
    picker->popUp(mapToGlobal(QPoint(0, fontMetrics().height() + 8)), std::max(width(), 300));
}

} // namespace bestiary
