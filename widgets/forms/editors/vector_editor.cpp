#include "widgets/forms/editors/vector_editor.h"

#include "core/schema/attributes.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/field_buttons.h"
#include "widgets/forms/editors/input.h"
#include "widgets/forms/editors/parts.h"
#include "widgets/forms/editors/row_editor.h"

#include <QBoxLayout>

#include <algorithm>

namespace bestiary {

VectorEditor::VectorEditor(const Binding &binding) : Editor(binding), m_buttons(new FieldButtons(binding)) {
    QBoxLayout *line = row(nullptr, 4);
    const Field &field = binding.field;
    if (!binding.isEntry || binding.holder().node().isObject())
        line->addWidget(fieldLabel(binding));
    const bool isPair = field.item ? field.maximum == 2 : field.fields.size() == 2;
    const bool isRange = isPair && !field.has(Trait::Point);
    const QStringList names = isRange ? QStringList{Text::tr("from").toString(), Text::tr("to").toString()}
                                      : QStringList{"X", "Y", "Z"};
    for (const QString &axis : names.first(isPair ? 2 : 3)) {
        const Field &part = field.item ? *field.item : *field.fields.at(m_inputs.size());
        const QString name = field.item || part.label.isEmpty() ? axis : part.label.toString();
        if (isRange && !m_inputs.isEmpty()) {
            line->addWidget(new QLabel("–"));
        } else if (!isPair && (field.item || part.key.compare(axis, Qt::CaseInsensitive) == 0)) {
            line->addWidget(plainLabel(axis, "dim"));
        }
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
    for (Input *input : std::as_const(m_inputs)) {
        Diagnostics own = problems;
        own.removeIf([&](const Diagnostic &problem) {
            return problem.pointer.parent() == binding().address &&
                   problem.pointer.toString() != input->widget()->objectName();
        });
        input->refresh(own);
    }
    m_buttons->refresh();
    Text origin = binding().value().isWritten() ? Text() : binding().value().explanation;
    // One that is written may leave some parts to its parent.
    for (const Field *part : binding().field.fields) {
        if (const Effective value = binding().inner(*part, part->key).value();
            value.origin == Effective::Origin::Inherited)
            origin = value.explanation;
    }
    showOrigin(m_origin, body(), binding(), binding().field.editor == EditorKind::Vector ? origin : Text());
}

QWidget *VectorEditor::reveal(const json::Pointer &target) {
    const auto named = std::ranges::find(m_inputs, target.toString(),
                                         [](Input *input) { return input->widget()->objectName(); });
    return (named == m_inputs.end() ? m_inputs.first() : *named)->widget();
}

} // namespace bestiary
