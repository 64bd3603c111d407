#include "widgets/forms/editors/vector_editor.h"

#include "widgets/controls/basics.h"
#include "widgets/forms/editors/field_buttons.h"
#include "widgets/forms/editors/input.h"
#include "widgets/forms/editors/row_editor.h"

#include <QBoxLayout>

namespace bestiary {

VectorEditor::VectorEditor(const Binding &binding) : Editor(binding), m_buttons(new FieldButtons(binding)) {
    QBoxLayout *line = row(nullptr, 4);
    line->addWidget(fieldLabel(binding));
    for (const char *axis : {"X", "Y", "Z"}) {
        m_inputs << makeInput(binding.inner(*binding.field.item, QString::number(m_inputs.size()), true));
        m_inputs.last()->widget()->setAccessibleName(binding.label() + u' ' + axis);
        m_inputs.last()->widget()->setToolTip(binding.toolTip());
        line->addWidget(m_inputs.last()->widget(), 1);
    }
    line->addWidget(m_buttons);
    body()->addLayout(line);
}

void VectorEditor::display(Diagnostics &problems) {
    for (Input *input : std::as_const(m_inputs))
        input->refresh(problems);
    m_buttons->refresh();
}

QWidget *VectorEditor::reveal(const json::Pointer &target) {
    return m_inputs.value(target.last().toInt(), m_inputs.first())->widget();
}

} // namespace bestiary
