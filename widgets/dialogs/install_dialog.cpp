#include "widgets/dialogs/install_dialog.h"

#include "widgets/controls/small_widgets.h"
#include "widgets/dialogs/install_steps.h"
#include "widgets/dialogs/prompts.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

#include <algorithm>

namespace bestiary {
namespace {

QString lastWorldKey(const Pack &pack) {
    return "lastWorlds/" + pack.game->id();
}

QString firstChoice(const Pack &pack, const QList<Installer::World> &worlds) {
    // `lastWorld` is one key for all games, so that world may be another game's.
    for (const QString &last : {worldOnSave(pack), QSettings().value(lastWorldKey(pack)).toString(),
                                QSettings().value("lastWorld").toString()}) {
        if (!last.isEmpty() && pack.game->installer().packsFolder(last, {}))
            return last;
    }
    return worlds.value(0).folder;
}

} // namespace

InstallDialog::InstallDialog(QWidget *parent, Creature creature,
                             std::function<std::optional<Snapshot>()> prepare, const QList<Text> &warnings)
    : FormDialog(parent, tr("Install to world"), tr("Save and install")),
      m_creature(std::move(creature)),
      m_prepare(std::move(prepare)),
      m_advice(wrappingLabel({}, "warning")),
      m_addLibrary(linkButton(tr("Add this world's %1 as a library").arg(m_creature.pack.game->name()))),
      m_onSave(new QCheckBox(tr("Install on save"))) {
    setMinimumWidth(fontMetrics().averageCharWidth() * 112);
    QList<Installer::World> worlds;
    prompts::runInBackground(parent, tr("Looking for worlds…"),
                             [&](Progress &progress) { worlds = installer().worlds(progress); });
    const Text hint = installer().installHint();
    m_folder = addFolder("world", hint.isEmpty() ? tr("World folder") : tr("Folder"),
                         firstChoice(m_creature.pack, worlds));
    if (worlds.isEmpty())
        m_rows->insertRow(0,
                          wrappingLabel(tr("No worlds were found in the usual launchers' folders."), "dim"));
    else
        addWorlds(worlds);
    if (!hint.isEmpty())
        m_rows->addRow(wrappingLabel(hint.toString(), "dim"));

    m_onSave->setObjectName("on-save");
    m_onSave->setToolTip(tr("Installs this pack there again whenever you save it."));
    m_onSave->setChecked(!worldOnSave(m_creature.pack).isEmpty());
    m_addLibrary->setObjectName("add-library");
    m_addLibrary->setToolTip(
        tr("Lets the pack use, and be checked against, the mod's own creatures and ids."));
    QBoxLayout *options = row(nullptr, 16);
    options->addWidget(m_onSave);
    options->addStretch();
    options->addWidget(m_addLibrary);
    m_rows->addRow(options);
    m_advice->setObjectName("advice");
    m_rows->addRow(m_advice);
    addWarnings(warnings);

    // Turning it off needs no world, so it does not wait for an install.
    connect(m_onSave, &QCheckBox::clicked, this, [this](bool isOn) {
        if (!isOn)
            setWorldOnSave(m_creature.pack, {});
    });
    connect(m_addLibrary, &QPushButton::clicked, this, [this] { emit libraryChosen(m_modFile); });
    connect(m_folder, &QLineEdit::textChanged, this, &InstallDialog::showAdvice);
    showAdvice();
}

void InstallDialog::addWorlds(const QList<Installer::World> &worlds) {
    enum Column { Name, Version, Launcher, Mod };
    auto *list = new QTreeWidget;
    list->setObjectName("worlds");
    list->setAccessibleName(tr("Worlds"));
    list->setHeaderLabels({tr("World"), tr("Version"), tr("Launcher"), m_creature.pack.game->name()});
    list->setRootIsDecorated(false);
    list->setAllColumnsShowFocus(true);
    list->setFixedHeight(fontMetrics().height() * 11);
    for (const Installer::World &world : worlds) {
        auto *item = new QTreeWidgetItem(list, {world.name.isEmpty() ? fileNameOf(world.folder) : world.name,
                                                world.version, world.launcher,
                                                world.lacksMod ? tr("Not installed") : QString()});
        for (const Column place : {Name, Launcher})
            item->setToolTip(place, theme::plainToolTip(QDir::toNativeSeparators(world.folder)));
        item->setSizeHint(Name, {0, fontMetrics().height() + 6});
        if (world.lacksMod)
            item->setIcon(Mod, iconOf(Severity::Warning));
    }
    list->setColumnHidden(Version,
                          std::ranges::all_of(worlds, &QString::isEmpty, &Installer::World::version));
    list->setColumnHidden(Mod, std::ranges::none_of(worlds, &Installer::World::lacksMod));
    list->header()->setStretchLastSection(false);
    list->header()->setMaximumSectionSize(minimumWidth());
    list->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const Column place : {Version, Mod})
        list->header()->setSectionResizeMode(place, QHeaderView::ResizeToContents);
    m_rows->insertRow(0, list);
    const auto markChosen = [this, list, worlds] {
        const auto chosen = std::ranges::find(worlds, world(), &Installer::World::folder);
        list->setCurrentItem(list->topLevelItem(int(chosen - worlds.begin())));
    };
    markChosen();
    connect(m_folder, &QLineEdit::textChanged, list, markChosen);
    connect(list, &QTreeWidget::currentItemChanged, this, [this, list, worlds](QTreeWidgetItem *item) {
        const QString folder = worlds.value(list->indexOfTopLevelItem(item)).folder;
        if (item && folder != world())
            m_folder->setText(QDir::toNativeSeparators(folder));
    });
}

void InstallDialog::tickInstallOnSave() {
    m_onSave->setChecked(true);
}

void InstallDialog::setPack(const Pack &pack) {
    m_creature.pack = pack;
    showAdvice();
}

const Installer &InstallDialog::installer() const {
    return m_creature.pack.game->installer();
}

QString InstallDialog::world() const {
    const QString typed = m_folder->text();
    return QDir::isAbsolutePath(QString(typed).remove(u'"')) ? absolutePath(typed) : QString();
}

void InstallDialog::showAdvice() {
    const Installer::Advice advice = world().isEmpty() ? Installer::Advice() : installer().adviceOn(world());
    m_advice->setText(Text::joined({advice.warnings.begin(), advice.warnings.end()}, "\n").toString());
    m_rows->setRowVisible(m_advice, !advice.warnings.isEmpty());
    m_modFile = advice.modFile;
    m_addLibrary->setVisible(!m_modFile.isEmpty() &&
                             std::ranges::none_of(m_creature.pack.libraries, [this](const QString &root) {
                                 return isWithin(root, m_modFile);
                             }));
    // A dialog does not grow by itself for text that wraps.
    if (isVisible())
        resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
}

Text InstallDialog::objection() const {
    if (world().isEmpty())
        return installer().installHint().isEmpty() ? Text::tr("Choose a world's folder.")
                                                   : Text::tr("Choose a folder.");
    const auto folder = installer().packsFolder(world(), {});
    return folder ? Text() : folder.failure().message;
}

void InstallDialog::accept() {
    const auto files = m_prepare();
    const auto plan = files ? installWithConsent(this, *files, m_creature.pack, world()) : std::nullopt;
    if (!plan)
        return;
    QSettings().setValue(lastWorldKey(m_creature.pack), world());
    setWorldOnSave(m_creature.pack, m_onSave->isChecked() ? world() : QString());
    FormDialog::accept();
    showInstalled(parentWidget(), *files, m_creature, world(), *plan);
}

} // namespace bestiary
