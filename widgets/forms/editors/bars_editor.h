#pragma once

#include "widgets/forms/editor.h"

class QLabel;
class QProgressBar;

namespace bestiary {

class FieldButtons;
class Input;

/// "bars": an object of numbers, each beside a bar that ends at its maximum, under the game's reading of them
/// all.
class BarsEditor final : public Editor {
public:
    explicit BarsEditor(const Binding &binding);
    QWidget *reveal(const json::Pointer &target) override;

private:
    struct Row {
        Binding binding;
        Input *input;
        QProgressBar *bar;
        FieldButtons *buttons;
    };

    void display(Diagnostics &problems) override;

    std::vector<Row> m_rows;
    QLabel *m_reading;
};

} // namespace bestiary
