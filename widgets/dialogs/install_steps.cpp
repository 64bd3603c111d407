#include "widgets/dialogs/install_steps.h"

#include "widgets/controls/small_widgets.h"
#include "widgets/dialogs/install_dialog.h"
#include "widgets/dialogs/prompts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

#include <algorithm>

namespace bestiary {
namespace {

/// Asks whatever the plan leaves open, and takes out what is to stay. False when the author stops.
bool agreeOn(QWidget *parent, InstallPlan &plan) {
    plan.displaced.removeDuplicates();
    if (!plan.displaced.isEmpty() &&
        !prompts::confirm(
            parent,
            InstallDialog::tr(
                "Another pack with the same id is installed here, and the game can have only one "
                "of them. Replace it?"),
            plan.displaced, InstallDialog::tr("Replace")))
        return false;

    QStringList folders = plan.folders;
    QStringList doubtful;
    for (const InstallPlan::OldCopy &copy : std::as_const(plan.oldCopies)) {
        folders << copy.folder;
        if (!copy.isCertain)
            doubtful << fileNameOf(copy.folder);
    }
    if (!doubtful.isEmpty()) {
        QMessageBox box(parent);
        box.setTextFormat(Qt::PlainText);
        box.setText(
            InstallDialog::tr("These look like this pack under an earlier name. Remove them from the game?") +
            "\n\n" + doubtful.join(u'\n'));
        box.addButton(InstallDialog::tr("Remove"), QMessageBox::DestructiveRole);
        QPushButton *keep = box.addButton(InstallDialog::tr("Keep"), QMessageBox::AcceptRole);
        const QPushButton *cancel = box.addButton(QMessageBox::Cancel);
        box.setDefaultButton(keep);
        box.exec();
        if (box.clickedButton() == cancel)
            return false;
        if (box.clickedButton() == keep)
            plan.oldCopies.removeIf([](const InstallPlan::OldCopy &copy) { return !copy.isCertain; });
    }

    QStringList changed = plan.allChanged();
    for (QString &file : changed) {
        const auto folder =
            std::ranges::find_if(folders, [&](const QString &one) { return isWithin(file, one); });
        if (folder != folders.end())
            file = QDir::toNativeSeparators(pathWithin(file, folderOf(*folder)));
    }
    return changed.isEmpty() ||
           prompts::confirm(
               parent,
               InstallDialog::tr(
                   "These files may have been edited since they were installed. Replace them, and "
                   "lose those edits?"),
               changed, InstallDialog::tr("Replace"));
}

QLayout *commandRow(const Installer::Command &command) {
    const QString purpose = command.purpose.toString();
    auto *text = new QLineEdit(command.text);
    text->setReadOnly(true);
    text->setCursorPosition(0);
    text->setAccessibleName(purpose);
    auto *copy = new QPushButton(InstallDialog::tr("Copy"));
    copy->setAutoDefault(false);
    copy->setAccessibleDescription(purpose);
    QObject::connect(copy, &QPushButton::clicked, text,
                     [text] { QGuiApplication::clipboard()->setText(text->text()); });
    QBoxLayout *line = row();
    line->addWidget(text);
    line->addWidget(copy);
    QBoxLayout *both = column(nullptr, 2);
    both->addWidget(wrappingLabel(purpose, "dim"));
    both->addLayout(line);
    return both;
}

} // namespace

std::optional<InstallPlan> installWithConsent(QWidget *parent, const Snapshot &files, const Pack &pack,
                                              const QString &world) {
    const QString label = InstallDialog::tr("Installing…");
    Result<InstallPlan> plan;
    if (!prompts::runInBackground(
            parent, label, [&](Progress &progress) { plan = planInstall(files, pack, world, &progress); }))
        return std::nullopt;
    if (plan && !agreeOn(parent, *plan))
        return std::nullopt;
    Result<> done = plan ? Result<>() : plan.failure();
    if (done)
        prompts::runInBackground(parent, label, [&](Progress &) { done = install(*plan); });
    if (done)
        return *plan;
    prompts::showFailure(parent, InstallDialog::tr("The pack was not installed."), done.failure());
    return std::nullopt;
}

void showInstalled(QWidget *parent, const Snapshot &files, const Creature &creature, const QString &world,
                   const InstallPlan &plan) {
    const Installer &installer = creature.pack.game->installer();
    Dialog done(parent);
    done.setWindowTitle(InstallDialog::tr("Installed"));
    done.setMinimumWidth(done.fontMetrics().averageCharWidth() * 132);
    QBoxLayout *layout = done.makeColumn(8);
    const auto addFolders = [&](const QString &heading, const QStringList &folders) {
        layout->addWidget(wrappingLabel(heading, "heading"));
        for (const QString &folder : folders) {
            auto *place = new ElidedLabel("dim");
            place->setText(QDir::toNativeSeparators(folder));
            place->setToolTip(theme::plainToolTip(place->text()));
            place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            layout->addWidget(place);
        }
    };
    addFolders(InstallDialog::tr("Installed in:"), plan.folders);
    QStringList removed;
    for (const InstallPlan::OldCopy &copy : plan.oldCopies)
        removed << copy.folder;
    if (!removed.isEmpty())
        addFolders(InstallDialog::tr("Its old copy was removed from:"), removed);
    const QList<Installer::Command> commands = installer.commandsFor(files, creature);
    if (!commands.isEmpty())
        layout->addWidget(wrappingLabel(InstallDialog::tr("In the game, type:"), "heading"));
    for (const Installer::Command &command : commands)
        layout->addLayout(commandRow(command));
    layout->addWidget(wrappingLabel(installer.afterInstalling(world).toString()));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &done, &QDialog::reject);
    layout->addWidget(buttons);
    done.resize(done.minimumWidth(), layout->totalHeightForWidth(done.minimumWidth()));
    done.exec();
}

} // namespace bestiary
