#pragma once

#include "widgets/forms/editor.h"

namespace bestiary {

/// The fields of an object, one under another. For a tagged union, those of the case that the value is.
class ObjectEditor final : public Editor {
public:
    explicit ObjectEditor(const Binding &binding) : Editor(binding) {}
    QWidget *reveal(const json::Pointer &target) override;
    void display(Diagnostics &problems) override;

private:
    const Field *m_builtFor = nullptr;
    QList<Editor *> m_members;
};

} // namespace bestiary
