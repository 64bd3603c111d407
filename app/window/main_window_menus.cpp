#include "app/window/editor_page.h"
#include "app/window/inspector.h"
#include "app/window/language.h"
#include "app/window/main_window.h"
#include "app/window/model_pane.h"
#include "core/games/registry/registry.h"
#include "core/operations/bulk_edit.h"
#include "core/operations/convert.h"
#include "core/operations/install.h"
#include "core/operations/overriding.h"
#include "core/operations/samples.h"
#include "core/operations/save.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/dialogs/manual.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace bestiary {
namespace {

/// The platform's own keys for a command, and `usual` too.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QList<QKeySequence> &usual) {
    QList<QKeySequence> keys = usual;
    for (QKeySequence native : QKeySequence::keyBindings(standard)) {
        if (native[0].key() == Qt::Key_Backtab) // Which is not what the key says.
            native = QKeyCombination(native[0].keyboardModifiers(), Qt::Key_Tab);
        if (!keys.contains(native))
            keys << native;
    }
    return keys;
}

} // namespace

QAction *MainWindow::addCommand(QMenu *menu, const QString &name, const QString &text,
                                const QKeySequence &keys, const std::function<void()> &run,
                                const Condition &enabled) {
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    static const QRegularExpression appendedKey(R"(\(&\w\))"); // As in Chinese. Qt leaves it on buttons.
    action->setIconText(QAction(QString(text).remove(appendedKey)).iconText());
    action->setMenuRole(QAction::NoRole); // macOS would move what it takes for Preferences by its text.
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, run);
    menu->addAction(action);
    if (enabled)
        m_conditions.append({action, enabled});
    return action;
}

QAction *MainWindow::command(const QString &name) const {
    return findChild<QAction *>(name, Qt::FindDirectChildrenOnly);
}

void MainWindow::addFileMenu() {
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    addCommand(menu, "new-pack", tr("New &pack…"), tr("Ctrl+Shift+N"),
               [this] { m_authoring->newCreature(std::nullopt); });
    addCommand(menu, "open-folder", tr("&Open a pack folder…"), QKeySequence::Open, [this] {
        m_files->openFolder();
    })->setWhatsThis(tr("A data pack, or any folder with packs in it."));
    addCommand(menu, "open-file", tr("Open a &file or archive…"), tr("Ctrl+Shift+O"), [this] {
        m_files->openFile();
    })->setWhatsThis(tr("One creature's JSON, a zip or a mod's jar."));
    m_sampleMenu = menu->addMenu(tr("Open a sa&mple pack"));
    for (const Sample &sample : allSamples()) {
        QAction *action =
            addCommand(m_sampleMenu, m_sampleMenu->isEmpty() ? "open-sample" : "open-sample:" + sample.folder,
                       tr("%1 sample: %2").arg(sample.game->name(), sample.title), {},
                       [this, sample] { m_files->openSample(sample); });
        action->setData(sample.game->name());
        action->setWhatsThis(sample.title);
    }

    QMenu *recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : settings::recentPaths())
            recent->addAction(theme::plainCaption(QDir::toNativeSeparators(path)), this,
                              [this, path] { open({path}); });
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(tr("Clear the list"), this, [this] {
            settings::clearRecentPaths();
            refreshFrame();
        });
    });

    addCommand(menu, "add-library", tr("Add a jar or zip as a &library…"), {},
               [this] { m_files->chooseLibrary(false); });
    addCommand(menu, "add-library-folder", tr("Add a folder as a li&brary…"), {},
               [this] { m_files->chooseLibrary(true); });
    menu->addSeparator();
    // Also while nothing is modified: a field may hold text that only saving will commit.
    addCommand(
        menu, "save", tr("&Save"), {}, [this] { m_files->save(); },
        [this] { return !m_session.packs().isEmpty(); })
        ->setShortcuts(keysFor(QKeySequence::Save, {tr("Ctrl+S"), tr("Ctrl+Shift+S")}));
    for (const Game *game : allGames()) {
        const QString name = "format-on-save:" + game->id();
        QAction *toggle =
            addCommand(menu, name, tr("Format %1 files on save").arg(game->name()), {},
                       [this, game, name] { settings::setFormatsOnSave(*game, command(name)->isChecked()); });
        toggle->setCheckable(true);
        toggle->setChecked(settings::formatsOnSave(*game));
    }
    menu->addSeparator();
    addCommand(
        menu, "close-tab", tr("&Close tab"), {}, [this] { m_editor->closeFile(m_editor->currentFile()); },
        [this] { return !m_editor->currentFile().isEmpty(); })
        ->setShortcuts(keysFor(QKeySequence::Close, {tr("Ctrl+W")}));
    addCommand(menu, "quit", tr("&Quit"), tr("Ctrl+Q"), [this] { close(); })->setMenuRole(QAction::QuitRole);
}

void MainWindow::addEditMenu() {
    QUndoStack *history = &m_session.workspace().history();
    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = addCommand(
        menu, "undo", tr("&Undo"), QKeySequence::Undo, [history] { history->undo(); },
        [history] { return history->canUndo(); });
    QAction *redo = addCommand(
        menu, "redo", tr("&Redo"), {}, [history] { history->redo(); },
        [history] { return history->canRedo(); });
    redo->setShortcuts(keysFor(QKeySequence::Redo, {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}));
    const auto follow = [&](QAction *action, auto signal, const QString &pattern) {
        action->setIcon(theme::icon(action->objectName()));
        connect(history, signal, action, [action, pattern](const QString &step) {
            action->setText(step.isEmpty() ? action->iconText() : pattern.arg(theme::plainCaption(step)));
            action->setToolTip(theme::plainToolTip(step.isEmpty() ? action->iconText() : pattern.arg(step)));
        });
    };
    follow(undo, &QUndoStack::undoTextChanged, tr("Undo: %1"));
    follow(redo, &QUndoStack::redoTextChanged, tr("Redo: %1"));

    menu->addSeparator();
    addCommand(menu, "jump", tr("&Go to a field, creature or command…"), tr("Ctrl+K"), [this] { jump(); });
    addCommand(
        menu, "find", tr("&Find in the JSON…"), QKeySequence::Find,
        [this] { m_editor->inspector().startFind(); }, [this] { return !m_editor->currentFile().isEmpty(); });
    addCommand(
        menu, "format", tr("For&mat the JSON"), tr("Ctrl+Shift+F"),
        [this] { m_session.apply(formatting({m_session.files(), *currentCreature()})); },
        [this] { return currentCreature() && m_session.files().isWritable(m_editor->currentFile()); });
}

void MainWindow::addCreatureMenu() {
    const Condition canChange = [this] { return currentCreature() && canChangePack(); };
    QMenu *menu = m_creatureMenu = menuBar()->addMenu(tr("&Creature"));
    addCommand(menu, "new-creature", tr("&New creature…"), QKeySequence::New, [this] {
        newCreature({});
    })->setWhatsThis(tr("From a Blockbench model, or from scratch, in a new pack."));
    addCommand(
        menu, "new-variant", tr("New var&iant…"), {}, [this] { m_authoring->derive(*currentCreature()); },
        [this, canChange] {
            return canChange() && currentCreature()->pack.game->authoring().dialogOptions().derives;
        });
    addCommand(
        menu, "duplicate", tr("D&uplicate…"), tr("Ctrl+D"),
        [this] { m_authoring->duplicate(*currentCreature()); },
        [this] { return currentCreature() && !currentCreature()->pack.isLoose; });
    addCommand(
        menu, "rename", tr("&Rename…"), tr("F2"), [this] { m_authoring->rename(*currentCreature()); },
        canChange);
    addCommand(
        menu, "revert", tr("Re&vert creature"), {}, [this] { m_authoring->revert(*currentCreature()); },
        [this] {
            const auto creature = currentCreature();
            return creature && m_session.isUnsaved(creature->file) &&
                   !m_session.workspace().savedPlaceOf(creature->file).isEmpty();
        });
    addCommand(
        menu, "amend", tr("Change with an &addition"), {}, [this] { m_authoring->amend(*currentCreature()); },
        [this] {
            const auto creature = currentCreature();
            return creature && creature->pack.isLibrary &&
                   !creature->pack.game->authoring().dialogOptions().amendLabel.isEmpty();
        });
    addCommand(
        menu, "override", tr("&Override in my pack"), {},
        [this] { m_authoring->overrideCreature(*currentCreature()); },
        [this] { return currentCreature() && isReadOnly(m_session.files(), currentCreature()->pack); });
    addCommand(
        menu, "delete", tr("&Delete…"), {}, [this] { m_authoring->remove(*currentCreature()); }, canChange);
    menu->addSeparator();
    addCommand(
        menu, "fit-to-model", tr("&Fit to model"), tr("Ctrl+M"),
        [this] { m_editor->modelPane().fitAction()->trigger(); },
        [this] { return currentCreature() && m_editor->modelPane().fitAction()->isEnabled(); });
    addCommand(
        menu, "update", tr("Update from &model"), {},
        [this] { m_editor->modelPane().updateAction()->trigger(); },
        [this] { return currentCreature() && m_editor->modelPane().updateAction()->isEnabled(); });
    addCommand(
        menu, "load", tr("&Load model…"), tr("Ctrl+L"),
        [this] { m_editor->modelPane().loadAction()->trigger(); },
        [this] { return currentCreature().has_value(); });
    menu->addSeparator();
    for (const Game *target : conversionTargets()) {
        addCommand(
            menu, "convert:" + target->id(), tr("&Convert to %1…").arg(target->name()), {},
            [this, target] { m_authoring->convert(*currentCreature(), *target); },
            [this, target] {
                return currentCreature() && canConvert(*currentCreature()->pack.game, *target);
            });
    }
}

void MainWindow::addPackMenu() {
    const Condition isPack = [this] {
        return currentPack() && !currentPack()->isLoose && !currentPack()->isLibrary;
    };
    const auto onPack = [this](const auto &run) { return [this, run] { run(Pack(*currentPack())); }; };
    QMenu *menu = m_packMenu = menuBar()->addMenu(tr("&Pack"));
    addCommand(menu, "pack-settings", tr("Pack &settings…"), {},
               onPack([this](const Pack &pack) { m_authoring->editSettings(pack); }),
               [this] { return canChangePack(); });
    addCommand(menu, "pair", tr("&Pair with its other half…"), {},
               onPack([this](const Pack &pack) { m_authoring->pair(pack); }),
               [this, isPack] { return isPack() && currentPack()->roots.size() == 1; });
    addCommand(menu, "unpair", tr("&Unpair the halves"), {},
               onPack([this](const Pack &pack) { m_authoring->unpair(pack); }),
               [this] { return currentPack() && currentPack()->roots.size() > 1; });
    addCommand(menu, "format-pack", tr("For&mat pack"), {}, onPack([this](const Pack &pack) {
                   const ChangeSet changes = formattingPack(m_session.files(), pack);
                   if (m_session.apply(changes))
                       statusBar()->showMessage(
                           Text::tr("Reformatted %n file(s).", nullptr, changes.changes.size()).toString(),
                           6000);
               }),
               [this] { return canChangePack(); });
    menu->addSeparator();
    addCommand(menu, "install", tr("&Install to world…"), tr("Ctrl+I"),
               onPack([this](const Pack &pack) { m_files->install(pack); }), isPack);
    QAction *onSave = addCommand(menu, "install-on-save", tr("Install on sa&ve"), {},
                                 onPack([this](const Pack &pack) { m_files->toggleInstallOnSave(pack); }),
                                 [this] { return canChangePack(); });
    onSave->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, this,
            [this, onSave] { onSave->setChecked(currentPack() && !worldOnSave(*currentPack()).isEmpty()); });
    addCommand(menu, "export", tr("&Export pack…"), tr("Ctrl+E"),
               onPack([this](const Pack &pack) { m_files->exportPack(pack); }), isPack);
    addCommand(menu, "save-copy", tr("Save a copy as a &folder…"), {},
               onPack([this](const Pack &pack) { m_files->saveCopy(pack); }),
               [this, isPack] { return isPack() && !canChangePack(); });
    addCommand(menu, "close-pack", tr("&Close pack or library"), tr("Ctrl+Shift+W"),
               onPack([this](const Pack &pack) { m_files->closePack(pack); }),
               [this] { return currentPack().has_value(); });
}

void MainWindow::addViewMenu() {
    const Condition hasFile = [this] { return !m_editor->currentFile().isEmpty(); };
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    auto *modes = new QActionGroup(this);
    for (int mode = 0; const QString &text : {tr("&Editor"), tr("&Table"), tr("Line-&up"), tr("Tr&ial")}) {
        modes
            ->addAction(addCommand(
                menu, "mode:" + QString::number(mode), text, QString("F%1").arg(5 + mode),
                [this, mode] { m_editor->setMode(EditorPage::Mode(mode)); },
                [this, mode] {
                    return EditorPage::Mode(mode) != EditorPage::Mode::Trial
                               ? currentPack().has_value()
                               : std::ranges::any_of(m_session.packs(), [](const Pack &pack) {
                                     return pack.game->play() != nullptr;
                                 });
                }))
            ->setCheckable(true);
        ++mode;
    }
    menu->addSeparator();
    using Pane = EditorPage::Pane;
    const Condition hasPack = [this] { return currentPack().has_value(); };
    const auto addPane = [&](const QString &name, const QString &text, Pane pane, Qt::Key key,
                             const Condition &enabled) {
        addCommand(menu, name, text, Qt::CTRL | key, [this, pane] { m_editor->focusOn(pane); }, enabled);
    };
    addPane("show-form", tr("Show the &form"), Pane::Form, Qt::Key_1,
            [this] { return m_editor->inspector().hasForm(); });
    addPane("show-json", tr("Show the &JSON"), Pane::Json, Qt::Key_2, hasFile);
    addPane("go-list", tr("Go to the &creatures"), Pane::List, Qt::Key_3, hasPack);
    addPane("go-middle", tr("Go to the &viewport or table"), Pane::Middle, Qt::Key_4, hasPack);
    addPane("go-problems", tr("Go to the p&roblems"), Pane::Problems, Qt::Key_5, hasPack);
    addCommand(
        menu, "next-tab", tr("&Next tab"), {}, [this] { m_editor->showNextTab(1); }, hasFile)
        ->setShortcuts(keysFor(QKeySequence::NextChild, {}));
    addCommand(
        menu, "previous-tab", tr("&Previous tab"), {}, [this] { m_editor->showNextTab(-1); }, hasFile)
        ->setShortcuts(keysFor(QKeySequence::PreviousChild, {}));
    menu->addSeparator();
    addThemes(menu);
    menu->addSeparator();
    addLanguages(menu->addMenu(tr("L&anguage")));
}

void MainWindow::addThemes(QMenu *menu) {
    auto *themes = new QActionGroup(this);
    for (const auto &[name, text] : {std::pair<QString, QString>("system", tr("&System theme")),
                                     {"light", tr("&Light theme")},
                                     {"dark", tr("&Dark theme")}}) {
        QAction *action = addCommand(menu, "theme:" + name, text, {}, [this, chosen = name] {
            QSettings().setValue("theme", chosen);
            showTheme();
        });
        themes->addAction(action)->setCheckable(true);
        action->setChecked(QSettings().value("theme", "system") == name);
    }
}

void MainWindow::addLanguages(QMenu *menu) {
    auto *languages = new QActionGroup(this);
    for (const QString &code : QStringList{QString()} + language::available()) {
        const QString text = code.isEmpty() ? tr("The system's language") : language::nameOf(code);
        QAction *action = addCommand(menu, "language:" + code, text, {}, [this, code] {
            m_wantsRestart = close();
            if (m_wantsRestart)
                language::choose(code);
            else if (QAction *former = command("language:" + language::chosen()))
                former->setChecked(true);
        });
        languages->addAction(action)->setCheckable(true);
        action->setChecked(language::chosen() == code);
    }
}

void MainWindow::addHelpMenu() {
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    addCommand(menu, "manual", tr("&Manual"), QKeySequence::HelpContents,
               [this] { manual().showPage("docs/README.md"); });
    addCommand(
        menu, "game-manual", tr("This &game in the manual"), {}, [this] { manual().showPage(gamePage()); },
        [this] { return currentPack().has_value(); });
    addCommand(menu, "keyboard", tr("&Keyboard"), {}, [this] { manual().showPage("docs/keyboard.md"); });
    addCommand(menu, "controls", tr("&Controls"), {}, [this] {
        QMessageBox::information(
            this, tr("Controls"),
            tr("In the viewport, drag with the left or middle button to orbit and with the right to pan; the "
               "wheel zooms and F frames "
               "the creature. The number pad has the fixed views.\n\n"
               "Drag a handle to resize the hitbox or, where the game lets it be set, to move the eye. Shift "
               "turns snapping off, and Esc cancels. Click a part of the model to put the eye there.\n\n"
               "In the form, drag a number's label to scrub it, and empty a field to use its default.\n\n"
               "Ctrl+1 to Ctrl+5 move the keyboard between the panes. In the list of problems, Ctrl+Enter "
               "applies a fix. Esc leaves the JSON."));
    });
    menu->addSeparator();
    addCommand(menu, "licences", tr("&Licences"), {},
               [this] { manual().showPage("THIRD-PARTY-NOTICES.md"); });
    addCommand(menu, "about", tr("&About Bestiary"), {}, [this] {
        QMessageBox::about(this, tr("About Bestiary"),
                           tr("Bestiary %1\nAn editor for game creatures.\n\nIt is not an official product "
                              "of any game's makers.")
                               .arg(QCoreApplication::applicationVersion()));
    })->setMenuRole(QAction::AboutRole);
}

void MainWindow::addToolBarButtons() {
    QToolBar *bar = addToolBar(tr("Commands"));
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    const auto add = [&](const QString &name) {
        auto *button = new QToolButton;
        button->setDefaultAction(command(name));
        button->setFixedHeight(fontMetrics().height() + 11);
        bar->addWidget(button);
        return button;
    };
    add("new-creature");
    auto *open = new QToolButton;
    open->setText(tr("Open"));
    open->setFixedHeight(fontMetrics().height() + 11);
    open->setPopupMode(QToolButton::InstantPopup);
    open->setMenu(new QMenu(open));
    open->menu()->addActions({command("open-folder"), command("open-file"), m_sampleMenu->menuAction()});
    bar->addWidget(open);
    for (const char *name : {"save", "undo", "redo"})
        add(name);
    for (const QStringList &group : {QStringList{"mode:0", "mode:1", "mode:2", "mode:3"}, {"install"}}) {
        auto *gap = new QWidget;
        gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        bar->addWidget(gap);
        for (const QString &name : group)
            add(name);
    }
    theme::setLook(add("export"), "primary");
}

void MainWindow::showListMenu(const Pack &pack, const QString &file, QPoint position) {
    m_editor->openFile(file);
    m_packOfMenu = pack;
    refreshFrame();
    QMenu menu(this);
    menu.addActions(file.isEmpty() ? QList{command("new-creature")} + m_packMenu->actions()
                                   : m_creatureMenu->actions());
    menu.exec(position);
    m_packOfMenu.reset();
    refreshFrame();
}

} // namespace bestiary
