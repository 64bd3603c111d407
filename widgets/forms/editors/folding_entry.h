#pragma once

#include "widgets/forms/editor.h"

class QLabel;

namespace bestiary {

class FieldButtons;
class Heading;
class ObjectEditor;

/// An object in a list: one line, which opens into its fields.
class FoldingEntry final : public Editor {
public:
    explicit FoldingEntry(const Binding &binding);
    QWidget *reveal(const json::Pointer &target) override;

private:
    void display(Diagnostics &problems) override;

    Heading *m_heading;
    FieldButtons *m_buttons;
    QWidget *m_content = nullptr;
    QLabel *m_help = nullptr;
    ObjectEditor *m_fields = nullptr;
};

} // namespace bestiary
