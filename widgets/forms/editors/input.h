#pragma once

#include "widgets/forms/binding.h"

class QWidget;

namespace bestiary {

/// The control for a single value, without label or notes. Its widget's object name is its address.
class Input {
public:
    virtual ~Input() = default;

    virtual QWidget *widget() = 0;
    /// Shows the binding's current value. Never writes.
    virtual void display() = 0;
    /// Moves a number by some of its field's steps. Other inputs do nothing.
    virtual void nudge(int /*steps*/, Gesture /*gesture*/) {}

    /// display(), with a border that tells of the worst problem.
    void refresh(const Diagnostics &problems);
};

/// The widget is the input: whoever puts it in a layout owns both.
Input *makeInput(const Binding &binding);

} // namespace bestiary
