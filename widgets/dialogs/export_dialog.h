#pragma once

#include "core/operations/export.h"
#include "widgets/dialogs/form_dialog.h"

namespace bestiary {

class ProblemList;

/// Chooses versions and a folder, exports, and says where the archives go. Errors block it and are listed.
class ExportDialog final : public FormDialog {
    Q_OBJECT
public:
    ExportDialog(QWidget *parent, Snapshot files, Pack pack, const Diagnostics &problems);

    /// For files that may change while it is open. `prepare` gives those to export, or nothing to stop.
    void setPreparation(std::function<std::optional<Snapshot>()> prepare) { m_prepare = std::move(prepare); }

    void accept() override;

signals:
    /// The dialog has closed so that the author can go to this error.
    void problemChosen(const bestiary::Diagnostic &problem);

private:
    Text objection() const override;
    bool choosesVersions() const;
    void addLeftOut();
    void showErrors(const Diagnostics &problems);
    void showResult(const Exported &exported);

    Snapshot m_files;
    std::function<std::optional<Snapshot>()> m_prepare;
    Pack m_pack;
    QLineEdit *m_folder;
    ProblemList *m_errors;
};

} // namespace bestiary
