#include "widgets/forms/editors/input.h"

#include "core/schema/attributes.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/choice_inputs.h"
#include "widgets/forms/editors/line_inputs.h"
#include "widgets/forms/editors/option_input.h"
#include "widgets/forms/editors/paragraph_input.h"
#include "widgets/forms/editors/text_input.h"

namespace bestiary {
namespace {

Input *inputFor(const Binding &binding) {
    const Field &field = binding.field;
    if (field.isNumber())
        return new NumberInput(binding);
    if (field.type == Field::Type::Bool)
        return new BoolInput(binding);
    if (field.editor == EditorKind::Option)
        return new OptionInput(binding);
    if (field.editor == EditorKind::Paragraph)
        return new ParagraphInput(binding);
    if (!field.choices.isEmpty())
        return new ChoiceInput(binding);
    if (field.type == Field::Type::Any)
        return new JsonInput(binding);
    return new TextInput(binding);
}

} // namespace

void Input::refresh(const Diagnostics &problems) {
    display();
    const auto worst = worstOf(problems);
    theme::setLook(widget(), worst ? severityName(*worst) : QString());
    widget()->setAccessibleDescription(problems.isEmpty() ? QString()
                                                          : wordFor(problems.first().severity) + ", " +
                                                                problems.first().message.toString());
}

Input *makeInput(const Binding &binding) {
    Input *input = inputFor(binding);
    input->widget()->setObjectName(binding.address.toString());
    input->widget()->setAccessibleName(binding.label());
    input->widget()->setToolTip(binding.toolTip());
    return input;
}

} // namespace bestiary
