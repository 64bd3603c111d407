#include "widgets/forms/editors/either_editor.h"

#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/choice_inputs.h"
#include "widgets/forms/editors/field_buttons.h"
#include "widgets/forms/editors/parts.h"
#include "widgets/forms/editors/row_editor.h"

#include <QBoxLayout>

namespace bestiary {

EitherEditor::EitherEditor(const Binding &binding)
    : Editor(binding), m_shapes(new DropDown), m_buttons(new FieldButtons(binding)) {
    for (const Field *shape : binding.field.fields)
        m_shapes->addItem(shape->label.toString());
    m_shapes->setObjectName("shape:" + binding.address.toString());
    m_shapes->setAccessibleName(binding.label());
    m_shapes->setToolTip(binding.toolTip());
    QBoxLayout *line = row(nullptr, 4);
    line->addWidget(fieldLabel(binding));
    line->addWidget(m_shapes, 1);
    line->addWidget(m_buttons);
    body()->addLayout(line);
    connect(m_shapes, &QComboBox::activated, this, &EitherEditor::choose);
}

void EitherEditor::choose(int index) {
    const Field &shape = *binding().field.fields.at(index);
    const Effective value = binding().value();
    if (shape.accepts(value.node().kind))
        return;
    const QString file = binding().form.values->subject().creature.file;
    if (value.isWritten())
        m_setAside.insert({file, &binding().field.resolved(value.node())}, value.source());
    // The field is absent until something is typed or added, unless that would mean a default of another
    // shape.
    if (const QByteArray earlier = m_setAside.take({file, &shape}); !earlier.isEmpty())
        binding().assign(earlier);
    else if (binding().isEntry) // Resetting would take it out of its list.
        binding().assign(shape.example.isEmpty() ? blankOf(shape) : shape.example);
    else if (!binding().field.fallback.text.isEmpty() && !shape.example.isEmpty())
        binding().assign(shape.example);
    else if (value.isWritten())
        binding().reset();
    binding().form.refresh();
}

void EitherEditor::display(Diagnostics &problems) {
    const auto &shapes = binding().field.fields;
    if (const auto used = std::ranges::find(shapes, &binding().field.resolved(binding().value().node()));
        used != shapes.end())
        m_shapes->setCurrentIndex(int(used - shapes.begin()));
    m_shapes->setEnabled(!binding().form.readOnly);
    m_buttons->refresh();

    const Field &shape = *shapes.at(m_shapes->currentIndex());
    if (!m_editor || &m_editor->binding().field != &shape) {
        if (m_editor)
            discard(m_editor);
        const bool isScalar = !shape.accepts(json::Kind::Array) && !shape.accepts(json::Kind::Object);
        const Binding inner{binding().form, shape, binding().address, isScalar && binding().isEntry};
        m_editor = isScalar ? new RowEditor(inner, RowEditor::Trim::InputOnly) : makeEditor(inner);
        m_editor->setContentsMargins(0, 0, isScalar ? m_buttons->width() + 4 : 0, 0);
        body()->addWidget(m_editor);
    }
    m_editor->refresh(problems);
}

QWidget *EitherEditor::reveal(const json::Pointer &target) {
    return m_editor->reveal(target);
}

} // namespace bestiary
