#pragma once

#include "core/games/authoring.h"
#include "widgets/dialogs/form_dialog.h"

class QComboBox;

namespace bestiary {

/// Names a new creature, or the copy of one. The id follows the name until it is edited.
class CreatureDialog final : public FormDialog {
    Q_OBJECT
public:
    CreatureDialog(QWidget *parent, Snapshot files, Pack pack, std::optional<Creature> original = {});

    /// The step that makes it.
    Result<ChangeSet> changes() const;

private:
    Text objection() const override;

    Snapshot m_files;
    Pack m_pack;
    std::optional<Creature> m_original;
    QLineEdit *m_name;
    QLineEdit *m_id;
    QComboBox *m_start = nullptr;
};

} // namespace bestiary
