#include "widgets/forms/editors/vector_editor.h"

#include "widgets/controls/basics.h"
#include "widgets/forms/editors/field_buttons.h"
#include "widgets/forms/editors/input.h"
#include "widgets/forms/editors/row_editor.h"

#include <QBoxLayout>

#include <algorithm>

namespace bestiary {

VectorEditor::VectorEditor(const Binding &binding) : Editor(binding), m_buttons(new FieldButtons(binding)) {
    QBoxLayout *line = row(nullptr, 4);
    const Field &field = binding.field;
    if (!binding.isEntry || binding.form.values->at(binding.address.parent()).node().isObject())
        line->addWidget(fieldLabel(binding));
    const bool isPair = field.item ? field.maximum == 2 : field.fields.size() == 2;
    for (const QString &name : isPair ? QStringList{Text::tr("from").toString(), Text::tr("to").toString()}
                                      : QStringList{"X", "Y", "Z"}) {
        const Field &part = field.item ? *field.item : *field.fields.at(m_inputs.size());
        if (isPair && !m_inputs.isEmpty())
            line->addWidget(new QLabel("–"));
        m_inputs << makeInput(
            binding.inner(part, field.item ? QString::number(m_inputs.size()) : part.key, true));
        m_inputs.last()->widget()->setAccessibleName(binding.label() + u' ' + name);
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
    const auto named = std::ranges::find(m_inputs, target.toString(),
                                         [](Input *input) { return input->widget()->objectName(); });
    return (named == m_inputs.end() ? m_inputs.first() : *named)->widget();
}

} // namespace bestiary
