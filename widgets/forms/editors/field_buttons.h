#pragma once

#include "widgets/forms/binding.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace bestiary {

/// The buttons at the end of a row: Reset for a field; Remove, and a menu to move and duplicate, for an
/// entry.
class FieldButtons : public QWidget {
    Q_OBJECT
public:
    explicit FieldButtons(const Binding &binding);
    void refresh();

private:
    /// Whether the button writes null, as it does where a nullable field inherits or may inherit a value.
    bool nullifies() const;
    void fillMenu(QMenu *menu);

    Binding m_binding;
    QToolButton *m_clear;
    QToolButton *m_more = nullptr;
    bool m_isMovable;
};

} // namespace bestiary
