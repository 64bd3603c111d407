#pragma once

#include "widgets/forms/editor.h"

class QPushButton;

namespace bestiary {

/// "files", "folder" or "pick": a command that needs something from disk, or one of the field's completions.
/// Assigning that carries it out.
class CommandEditor final : public Editor {
public:
    explicit CommandEditor(const Binding &binding);
    QWidget *reveal(const json::Pointer &target) override;

private:
    void display(Diagnostics &problems) override;
    void choose();

    QPushButton *m_button;
};

/// Lists the field's completions under `anchor`, those nearest its value first, and assigns the chosen one.
void browse(const Binding &binding, QWidget *anchor);

} // namespace bestiary
