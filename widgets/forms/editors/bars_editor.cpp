#include "widgets/forms/editors/bars_editor.h"

#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/field_buttons.h"
#include "widgets/forms/editors/input.h"
#include "widgets/forms/editors/parts.h"

#include <QBoxLayout>
#include <QProgressBar>

#include <algorithm>

namespace bestiary {

BarsEditor::BarsEditor(const Binding &binding) : Editor(binding), m_reading(wrappingLabel({}, "dim")) {

    m_reading->setObjectName("reading:" + binding.address.toString());
    m_reading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout *top = row();
    m_reading->setContentsMargins(0, 6, 28, 0);
    top->addWidget(fieldCaption(binding), 1);
    top->addWidget(m_reading, 1);
    body()->addLayout(top);

    for (const Field *field : binding.field.fields) {
        if (field->hidden)
            continue;
        const Binding number = binding.inner(*field, field->key);
        const Row &added =
            m_rows.emplace_back(Row{number, makeInput(number), new QProgressBar, new FieldButtons(number)});
        added.input->widget()->setFixedWidth(fontMetrics().horizontalAdvance("00000000"));
        added.bar->setRange(0, int(field->maximum.value_or(100)));
        added.bar->setTextVisible(false);
        added.bar->setFixedHeight(8);
        added.bar->setAccessibleName(number.label());
        QBoxLayout *line = row(nullptr, 4);
        line->addWidget(fieldLabel(number));
        line->addWidget(added.input->widget());
        line->addSpacing(4);
        line->addWidget(added.bar, 1);
        line->addWidget(added.buttons);
        body()->addLayout(line);
    }
}

void BarsEditor::display(Diagnostics &problems) {
    Diagnostics copy = problems; // The inputs only take their colour; the messages go under the whole block.
    for (const Row &one : m_rows) {
        one.input->refresh(one.binding.claim(copy));
        one.bar->setValue(
            int(std::clamp(one.binding.value().node().number, 0.0, double(one.bar->maximum()))));
        one.buttons->refresh();
    }
    m_reading->setText(binding().reading().toString());
}

QWidget *BarsEditor::reveal(const json::Pointer &target) {
    const auto found =
        std::ranges::find_if(m_rows, [&](const Row &one) { return one.binding.covers(target); });
    return (found == m_rows.end() ? m_rows.front() : *found).input->widget();
}

} // namespace bestiary
