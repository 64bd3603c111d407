#include "widgets/forms/editors/object_editor.h"

#include "core/schema/attributes.h"
#include "widgets/controls/picker.h"
#include "widgets/controls/small_widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace bestiary {

void ObjectEditor::build(const Field &shape) {
    for (Editor *member : std::exchange(m_members, {})) {
        if (member)
            discard(member);
    }
    // The tag is offered only while it names no known case, unless the game sees to the options that changing
    // it would orphan.
    m_fields = shape.type == Field::Type::Tagged ? std::vector{shape.selector} : shape.fields;
    std::erase_if(m_fields, [&](const Field *field) {
        const bool isTag = field == binding().field.selector && !field->has(Trait::Switchable);
        return shape.type != Field::Type::Tagged && (isTag || field->hidden);
    });
    m_members.resize(qsizetype(m_fields.size()));
    if (shape.addLabel.isEmpty() || m_add)
        return;
    m_add = linkButton("+ " + shape.addLabel.toString());
    m_add->setObjectName("add:" + binding().address.toString());
    body()->addWidget(m_add, 0, Qt::AlignLeft);
    m_add->show();
    connect(m_add, &QPushButton::clicked, this, &ObjectEditor::startAdding);
}

bool ObjectEditor::isWanted(const Field &member) const {
    if (!m_add || !member.has(Trait::Rare) || m_asked.contains(&member))
        return true;
    const json::Node &object = binding().value().node();
    const auto next = std::next(std::ranges::find(m_builtFor->fields, &member));
    return object.child(member.key) || (member.editor == EditorKind::SpanBar && object.child((*next)->key));
}

void ObjectEditor::display(Diagnostics &problems) {
    const Field &shape = binding().field.resolved(binding().value().node());
    if (std::exchange(m_builtFor, &shape) != &shape)
        build(shape);
    Editor *last = nullptr;
    for (qsizetype index = 0; const Field *field : m_fields) {
        Editor *&member = m_members[index++];
        // A field that is being emptied stays under the keys.
        const bool wanted =
            isWanted(*field) ||
            (member && member->isAncestorOf(qobject_cast<QLineEdit *>(window()->focusWidget())));
        if (wanted && !member) {
            member = makeEditor(binding().inner(*field, field->key));
            body()->insertWidget(last ? body()->indexOf(last) + 1 : 0, member);
        }
        if (wanted)
            member->refresh(problems);
        else if (member)
            member->hide();
        last = member ? member : last;
    }
    if (m_add)
        m_add->setEnabled(!binding().form.readOnly);
}

std::vector<const Field *> ObjectEditor::addable() const {
    std::vector<const Field *> fields = m_fields;
    std::erase_if(fields, [&](const Field *field) {
        return isWanted(*field) || !binding().form.values->applies(binding().address / field->key);
    });
    return fields;
}

void ObjectEditor::startAdding() {
    Picker::Options options{Text::tr("Search").toString()};
    for (const Field *field : addable())
        options.entries << Picker::Entry{field->key, field->label.toString(), field->help.toString(),
                                         field->help.toString(), field->key};
    Picker::openUnder(m_add, 560, options, [this](const QString &key) {
        const Binding member = binding().inner(*m_builtFor->named(key), key);
        if (!member.field.example.isEmpty())
            member.assign(member.field.example);
        member.form.reveal(member.address);
    });
}

QWidget *ObjectEditor::reveal(const json::Pointer &target) {
    const QString key = target.tokens().value(binding().address.depth());
    if (m_add && key == u"-")
        return m_add;
    const auto field = std::ranges::find(m_fields, key, &Field::key);
    if (field != m_fields.end() && !isWanted(**field)) {
        m_asked << *field;
        binding().form.refresh();
    }
    if (Editor *member = m_members.value(field - m_fields.begin()))
        return member->reveal(target);
    const auto first =
        std::ranges::find_if(m_members, [](const Editor *one) { return one && !one->isHidden(); });
    return first == m_members.end() ? static_cast<QWidget *>(this) : (*first)->reveal({});
}

} // namespace bestiary
