#pragma once

#include "widgets/forms/editor.h"

class QLabel;
class QToolButton;
class QPushButton;

namespace bestiary {

class ElidedLabel;
class FieldButtons;
class GaugeView;
class Input;

/// One value: label, input and buttons. Dragging a number's label scrubs it.
class RowEditor final : public Editor {
    Q_OBJECT
public:
    enum class Trim { Full, InputOnly };

    explicit RowEditor(const Binding &binding, Trim trim = Trim::Full);
    QWidget *reveal(const json::Pointer &target) override;

private:
    void display(Diagnostics &problems) override;
    void showGauge();
    void offerGoTo();
    bool eventFilter(QObject *watched, QEvent *event) override;

    Input *m_input;
    FieldButtons *m_buttons = nullptr;
    QToolButton *m_play = nullptr;
    ElidedLabel *m_origin = nullptr;
    QBoxLayout *m_line;
    QPushButton *m_goTo = nullptr; ///< Made when the value first names a file.
    GaugeView *m_gauge = nullptr;  ///< Made when the game first has one.
    bool m_showsJson = false;
    Gesture m_scrub = Gesture::None;
    int m_scrubbedTo = 0;
};

/// A dim line at the end of `layout` that says where a value comes from. It is made when first needed.
void showOrigin(ElidedLabel *&label, QBoxLayout *layout, const Binding &binding, const Text &origin);

} // namespace bestiary
