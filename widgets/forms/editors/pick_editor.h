#pragma once

#include "widgets/forms/editor.h"

class QPushButton;

namespace bestiary {

/// A "pick": a command that needs one of the field's completions. Assigning that carries it out.
class PickEditor final : public Editor {
public:
    explicit PickEditor(const Binding &binding);
    QWidget *reveal(const json::Pointer &target) override;

private:
    void display(Diagnostics &problems) override;

    QPushButton *m_button;
};

/// Lists the field's completions under `anchor`, those nearest its value first, and assigns the chosen one.
void browse(const Binding &binding, QWidget *anchor);

} // namespace bestiary
