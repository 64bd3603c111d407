#pragma once

#include "widgets/forms/editor.h"

class QComboBox;

namespace bestiary {

class FieldButtons;

/// A value that has several shapes: a choice of shape, over the editor for the chosen one.
class EitherEditor final : public Editor {
public:
    explicit EitherEditor(const Binding &binding);
    QWidget *reveal(const json::Pointer &target) override;

private:
    void display(Diagnostics &problems) override;
    void choose(int index);

    QComboBox *m_shapes;
    FieldButtons *m_buttons;
    Editor *m_editor = nullptr;
    /// By file and shape, for switching back.
    QMap<std::pair<QString, const Field *>, QByteArray> m_setAside;
};

} // namespace bestiary
