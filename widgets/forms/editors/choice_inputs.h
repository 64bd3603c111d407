#pragma once

#include "widgets/forms/editors/input.h"

#include <QCheckBox>
#include <QComboBox>

namespace bestiary {

/// The style sheet dims a widget that is so marked.
void markInherited(QWidget *widget, bool inherited);

/// A drop-down that leaves the wheel to the form unless it has the focus.
class DropDown : public QComboBox {
public:
    DropDown();

protected:
    void wheelEvent(QWheelEvent *event) override;
};

/// One of a field's choices. A value that is none of them is shown as it is.
class ChoiceInput final : public DropDown, public Input {
    Q_OBJECT
public:
    explicit ChoiceInput(const Binding &binding);
    QWidget *widget() override { return this; }
    void display() override;
    /// A long list opens as one that can be searched.
    void showPopup() override;

private:
    void choose(int index);
    void pick(const Picker::Options &options);

    Binding m_binding;
    int m_listed; ///< How many rows are always there. A value that is no choice gets one after them.
};

class BoolInput final : public QCheckBox, public Input {
    Q_OBJECT
public:
    explicit BoolInput(const Binding &binding);
    QWidget *widget() override { return this; }
    void display() override;

private:
    Binding m_binding;
};

} // namespace bestiary
