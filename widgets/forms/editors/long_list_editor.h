#pragma once

#include "widgets/forms/editor.h"

class QListWidget;
class QPushButton;

namespace bestiary {

/// A "long-list" of single values: all of them in a list view, above the editor of the one that is chosen.
class LongListEditor final : public Editor {
    Q_OBJECT

public:
    explicit LongListEditor(const Binding &binding);
    QWidget *reveal(const json::Pointer &target) override;

private:
    void display(Diagnostics &problems) override;
    void fillList(const Diagnostics &problems);
    void addAfterChosen();

    QListWidget *m_list;
    QBoxLayout *m_slot;
    QPushButton *m_add;
    QPushButton *m_offer;
    Editor *m_entry = nullptr;
};

} // namespace bestiary
