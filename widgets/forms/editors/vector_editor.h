#pragma once

#include "widgets/forms/editor.h"

namespace bestiary {

class ElidedLabel;
class FieldButtons;
class Input;

/// A "vector": a list of three numbers, side by side.
class VectorEditor final : public Editor {
public:
    explicit VectorEditor(const Binding &binding);
    QWidget *reveal(const json::Pointer &target) override;

private:
    void display(Diagnostics &problems) override;

    QList<Input *> m_inputs;
    FieldButtons *m_buttons;
    ElidedLabel *m_origin = nullptr;
};

} // namespace bestiary
