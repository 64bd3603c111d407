#include "widgets/dialogs/export_dialog.h"

#include "core/operations/left_out.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/dialogs/prompts.h"
#include "widgets/panels/problem_list.h"

#include <QDesktopServices>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QUrl>

namespace bestiary {

ExportDialog::ExportDialog(QWidget *parent, Snapshot files, Pack pack, const Diagnostics &problems)
    : FormDialog(parent, tr("Export pack"), tr("Export")),
      m_files(std::move(files)),
      m_pack(std::move(pack)),
      m_errors(new ProblemList) {
    const PackSetup &setup = m_pack.game->packSetup();
    const QString usual =
        QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Bestiary exports";
    m_rows->addRow(tr("Pack"), wrappingLabel(m_pack.game->layout().nameOf(m_files, m_pack) + " · " +
                                             m_pack.game->name()));
    m_folder = addFolder("folder", tr("Export to"), QSettings().value("exportFolder", usual).toString());
    if (choosesVersions())
        addChoices(setup.versionsLabel().toString(), setup.versions(),
                   setup.settingsOf(m_files, m_pack).versions);
    addLeftOut();
    m_errors->setMinimumWidth(fontMetrics().averageCharWidth() * 105);
    m_rows->addRow(m_errors);
    addWarnings(staleModels(m_files, m_pack));
    showErrors(problems);
    connect(m_errors, &ProblemList::chosen, this, [this](const Diagnostic &problem) {
        reject();
        emit problemChosen(problem);
    });
}

void ExportDialog::addLeftOut() {
    const QList<LeftOut> leftOut = leftOutOf(m_files, m_pack);
    if (leftOut.isEmpty())
        return;
    auto *list = new QListWidget;
    list->setObjectName("leftOut");
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto &[path, reason] : leftOut) {
        auto *item = new QListWidgetItem(tr("%1  (%2)").arg(path, reason.toString()), list);
        item->setToolTip(theme::plainToolTip(item->text()));
    }
    list->ensurePolished();
    constexpr int mostRows = 6;
    list->setFixedHeight(list->sizeHintForRow(0) * std::min(list->count(), mostRows) +
                         2 * list->frameWidth());
    m_rows->addRow(tr("Left out"), list);
}

bool ExportDialog::choosesVersions() const {
    const PackSetup &setup = m_pack.game->packSetup();
    return !setup.versions().isEmpty() && !setup.takesOneVersion();
}

void ExportDialog::showErrors(const Diagnostics &problems) {
    Diagnostics errors = errorsIn(problems);
    for (Diagnostic &error : errors)
        error.fix = {};
    m_errors->present(errors);
    m_errors->setVisible(!errors.isEmpty());
    reconsider();
}

Text ExportDialog::objection() const {
    if (const qsizetype count = m_errors->problems().size(); count > 0)
        return Text::tr("Mend %n error(s) first. Click one to go there.", nullptr, count);
    if (checkedChoices().isEmpty() && choosesVersions())
        return Text::tr("Choose at least one version.");
    return QDir::isAbsolutePath(m_folder->text()) ? Text() : Text::tr("Choose the folder to export to.");
}

void ExportDialog::accept() {
    const std::optional<Snapshot> files = m_prepare ? m_prepare() : m_files;
    if (!files)
        return;
    m_files = *files;
    const QString folder = absolutePath(QDir::fromNativeSeparators(m_folder->text()));
    m_pack.versions = checkedChoices();
    Result<Exported> exported;
    const bool finished = prompts::runInBackground(this, tr("Exporting…"), [&](Progress &progress) {
        exported = exportPacks(m_files, {m_pack}, folder, &progress);
    });
    if (!exported) {
        if (finished)
            prompts::showFailure(this, tr("Nothing was exported."), exported.failure());
    } else if (!exported->errors.isEmpty()) {
        showErrors(exported->errors);
    } else {
        QSettings().setValue("exportFolder", folder);
        FormDialog::accept();
        showResult(*exported);
    }
}

void ExportDialog::showResult(const Exported &exported) {
    const QString folder = folderOf(exported.files.first().path);
    QStringList lines{tr("Exported to %1").arg(QDir::toNativeSeparators(folder))};
    for (const auto &[path, destination] : exported.files)
        lines << tr("Put %1 in %2.").arg(fileNameOf(path), destination.toString());
    for (const Text &warning : exported.warnings)
        lines << warning.toString();
    QMessageBox box(QMessageBox::NoIcon, windowTitle(), {}, QMessageBox::Ok, parentWidget());
    box.setTextFormat(Qt::PlainText);
    box.setText(lines.join("\n\n"));
    const QPushButton *reveal = box.addButton(tr("Show folder"), QMessageBox::ActionRole);
    box.setDefaultButton(QMessageBox::Ok);
    box.setEscapeButton(QMessageBox::Ok);
    box.exec();
    if (box.clickedButton() == reveal)
        QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
}

} // namespace bestiary
