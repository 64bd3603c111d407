#pragma once

#include "core/operations/settings.h"
#include "widgets/dialogs/form_dialog.h"

class QComboBox;

namespace bestiary {

/// The unit scale and facing of a model file, which neither glTF, OBJ nor FBX reliably states.
class StandInDialog final : public FormDialog {
    Q_OBJECT
public:
    StandInDialog(QWidget *parent, const StandIn &standIn);

signals:
    /// Emitted on every valid change, so that it can be seen at once.
    void changed(const bestiary::StandIn &standIn);

private:
    Text objection() const override;
    double unitsPerBlock() const;

    QComboBox *m_units;
    QComboBox *m_facing;
};

} // namespace bestiary
