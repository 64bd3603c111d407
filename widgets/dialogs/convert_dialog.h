#pragma once

#include "core/operations/convert.h"
#include "widgets/dialogs/form_dialog.h"

namespace bestiary {

/// Shows what a conversion would keep, bend and lose, and writes it to the folder that the author chooses.
class ConvertDialog final : public FormDialog {
    Q_OBJECT
public:
    ConvertDialog(QWidget *parent, Subject subject, const Game &target);

    /// It does not open if the author has cancelled the first look at the creature.
    int exec() override;
    void accept() override;
    /// Once accepted: the folder that the author wants opened, if any.
    QString folderToOpen() const;

private:
    Text objection() const override;
    QString folder() const;
    std::optional<Result<Conversion>> plan(const QString &folder);
    void showFindings(const QList<Finding> &findings);

    Subject m_subject;
    const Game &m_target;
    QLineEdit *m_folder;
    QCheckBox *m_open;
    bool m_wasCancelled = false;
    Text m_obstacle; ///< Why the creature cannot be converted to any folder.
};

} // namespace bestiary
