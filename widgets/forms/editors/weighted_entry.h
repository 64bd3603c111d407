#pragma once

#include "widgets/forms/editor.h"

class QLabel;
class QProgressBar;

namespace bestiary {

class FieldButtons;
class Input;
class PictureButton;

/// An entry of a "weighted-list", whose items have a name and then a weight: both, and the odds they give.
/// Where the game keeps a picture for each name, that comes first.
class WeightedEntry final : public Editor {
    Q_OBJECT
public:
    explicit WeightedEntry(const Binding &binding);
    QWidget *reveal(const json::Pointer &target) override;

private:
    void display(Diagnostics &problems) override;

    Binding m_name;
    Binding m_weight;
    Input *m_nameInput;
    Input *m_weightInput;
    QProgressBar *m_bar;
    QLabel *m_percent;
    FieldButtons *m_buttons = nullptr;
    PictureButton *m_picture = nullptr;
};

} // namespace bestiary
