#include "app/window/main_window.h"

#include "app/window/autosave.h"
#include "app/window/editor_page.h"
#include "app/window/jump.h"
#include "app/window/last_visit.h"
#include "app/window/library_offer.h"
#include "app/window/model_pane.h"
#include "app/window/overview.h"
#include "app/window/sound_drop.h"
#include "core/audio/sound.h"
#include "core/games/beside.h"
#include "core/operations/build_scene.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/picker.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/dialogs/manual.h"
#include "widgets/dialogs/prompts.h"
#include "widgets/panels/start_page.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QStyleHints>
#include <QTimer>

#include <algorithm>

namespace bestiary {

MainWindow::MainWindow()
    : m_pages(new QStackedWidget), m_place(new ElidedLabel("dim")), m_modelSize(new ElidedLabel("dim")) {
    setWindowIcon(QIcon(":/icons/bestiary.png"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu); // It would only offer to hide the tool bar.
    addFileMenu();
    addEditMenu();
    addCreatureMenu();
    addPackMenu();
    addViewMenu();
    addHelpMenu();
    addToolBarButtons();
    buildPages();
    m_start->findChild<QPushButton *>()->setFocus();

    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(10, 0, 10, 0);
    statusBar()->addWidget(m_place, 1);
    statusBar()->addPermanentWidget(m_modelSize);
    connect(&m_session, &Session::changed, this, &MainWindow::refreshFrame);
    connect(&m_session, &Session::failed, this, [this](const Failure &failure, Gesture gesture) {
        if (gesture ==
            Gesture::None) // Later, because a dialog must not run inside the signal of a form's widget.
            QTimer::singleShot(0, this, [this, failure] {
                prompts::showFailure(this, tr("Nothing was changed."), failure);
            });
        else
            statusBar()->showMessage(failure.message.toString(), 10'000);
    });
    connect(&m_session.workspace().history(), &QUndoStack::indexChanged, this, &MainWindow::refreshFrame);
    qApp->installEventFilter(this);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &MainWindow::showTheme);
#endif
    resize(QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(8, 40)));
    refreshFrame();
}

MainWindow::~MainWindow() {
    delete m_pages; // They use the session, which would otherwise go first.
}

void MainWindow::buildPages() {
    // From the outside in, since Qt styles all of a widget's children again when it gets a new parent.
    setCentralWidget(new QWidget);
    m_pages->setParent(centralWidget());
    m_start = new StartPage(m_sampleMenu->actions(),
                            {command("open-folder"), command("open-file"), command("new-creature")});
    m_editor = new EditorPage(m_pages, m_session,
                              {command("jump"), command("save-copy"), command("new-creature"),
                               command("override"), command("amend")});
    m_files.emplace(this, m_session, *m_editor);
    m_authoring.emplace(this, m_session, *m_editor, *m_files);
    m_editor->overview().setCommands(*m_authoring);
    m_pages->addWidget(m_start);
    m_pages->addWidget(m_editor);
    QBoxLayout *layout = column(centralWidget());
    // Not a dialog, which could open in the middle of a word and take the next keys for an answer.
    layout->addWidget(m_conflicts = new Notice);
    layout->addWidget(m_files->installOnSave().notice());
    layout->addWidget(new LibraryOffer(m_session, *m_editor, *m_files));
    layout->addWidget(m_pages, 1);
    layout->addWidget(makeNotesNotice()); // Below, so that no field moves while it is typed in.
    connect(&m_files->installOnSave(), &InstallOnSave::reported, this,
            [this](const QString &message) { statusBar()->showMessage(message, 10'000); });
    m_review = new QAction(tr("See the difference…"), m_conflicts);
    m_review->setObjectName("review-conflicts");
    connect(m_review, &QAction::triggered, this, [this] { m_files->reviewConflicts(); });
    connect(&m_session, &Session::changed, this, &MainWindow::showConflicts);

    connect(
        m_start, &StartPage::recentChosen, this, [this](const QString &path) { open({path}); },
        Qt::QueuedConnection);
    connect(m_editor, &EditorPage::currentChanged, this, &MainWindow::refreshFrame);
    connect(&m_session.workspace(), &Workspace::replayConflicted, m_review, &QAction::trigger,
            Qt::QueuedConnection);
    connect(m_editor->modelPane().fitAction(), &QAction::enabledChanged, this, &MainWindow::refreshFrame);
    connect(m_editor->modelPane().updateAction(), &QAction::enabledChanged, this, &MainWindow::refreshFrame);
    connect(
        &m_editor->modelPane(), &ModelPane::newCreatureRequested, this,
        [this](const QString &model) { newCreature({model}); }, Qt::QueuedConnection);
    connect(m_editor, &EditorPage::menuRequested, this, &MainWindow::showListMenu);
    connect(m_editor, &EditorPage::explanationRequested, this,
            [this](const QString &code) { manual().explain(code, gamePage()); });
    connect(&m_editor->modelPane(), &ModelPane::measured, m_modelSize, &QLabel::setText);
}

/// Shows the notes of the latest step, until the author goes on to another step or file.
QWidget *MainWindow::makeNotesNotice() {
    auto *notice = new Notice;
    notice->setObjectName("notes");
    auto *dismiss = new QAction(tr("Dismiss"), notice);
    connect(dismiss, &QAction::triggered, notice, &QWidget::hide);
    connect(m_editor, &EditorPage::currentChanged, notice, &QWidget::hide);
    QUndoStack *history = &m_session.workspace().history();
    connect(&m_session, &Session::noted, notice, [notice, dismiss, history](const QList<Text> &notes) {
        constexpr qsizetype mostShown = 5;
        std::vector<Text> lines(notes.cbegin(), notes.cbegin() + std::min(notes.size(), mostShown));
        if (notes.size() > mostShown)
            lines.push_back(Text::tr("…and %n more", nullptr, notes.size() - mostShown));
        notice->set(Text::joined(lines, "\n").toString(), {dismiss});
        notice->setProperty("step", history->index());
    });
    connect(history, &QUndoStack::indexChanged, notice, [notice](int index) {
        if (index != notice->property("step").toInt())
            notice->hide();
    });
    return notice;
}

void MainWindow::applySavedTheme() {
    const QString name = QSettings().value("theme").toString();
    theme::apply(name == "light"  ? theme::Mode::Light
                 : name == "dark" ? theme::Mode::Dark
                                  : theme::Mode::System);
}

void MainWindow::showTheme() {
    applySavedTheme();
    m_editor->refresh();
}

Manual &MainWindow::manual() {
    if (!m_manual)
        m_manual = new Manual(this);
    return *m_manual;
}

QString MainWindow::gamePage() const {
    return currentPack() ? "docs/" + currentPack()->game->id() + ".md" : QString();
}

void MainWindow::restoreLayout() {
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    m_editor->restoreState(QSettings().value("window/panels").toByteArray());
    m_editor->problemsSplitter().restoreState(QSettings().value("window/problems").toByteArray());
    // Also on the way, so that it comes back after a crash; but not while a pack is first being checked.
    auto *soon = new QTimer(this);
    soon->setSingleShot(true);
    soon->setInterval(1000);
    connect(soon, &QTimer::timeout, this, [this] {
        if (!m_session.isChecking() && m_editor->currentPack())
            lastVisit::remember(m_session, *m_editor);
    });
    connect(m_editor, &EditorPage::currentChanged, soon, qOverload<>(&QTimer::start));
    connect(&m_session, &Session::statusesChanged, soon, qOverload<>(&QTimer::start));
}

void MainWindow::reopenLastVisit() {
    lastVisit::reopen(this, m_session, *m_editor);
}

void MainWindow::open(const QStringList &paths, const Game *game) {
    if (!paths.isEmpty())
        m_files->open(paths, game);
}

void MainWindow::openLibraries(const QStringList &paths) {
    QStringList remembered = settings::libraries();
    remembered.removeIf(
        [](const QString &path) { return !QFileInfo::exists(path); }); // Its drive may be back next time.
    m_files->openLibraries(remembered + paths, false);
}

void MainWindow::present(const Opened &opened) {
    m_files->present(opened);
}

void MainWindow::startRecovery(const QString &folder) {
    m_autosave = std::make_unique<Autosave>(this, m_session, *m_editor, *m_files, folder);
    connect(m_autosave.get(), &Autosave::failed, this,
            [this](const QString &message) { statusBar()->showMessage(message, 10'000); });
    m_autosave->offerAbandoned();
}

void MainWindow::showConflicts() {
    const QStringList files = m_session.workspace().conflicts();
    const Text text = files.size() == 1
                          ? Text::tr("Another program has changed %1, which has unsaved edits here.")
                                .arg(fileNameOf(files.first()))
                          : Text::tr("Another program has changed %n file(s) with unsaved edits here.",
                                     nullptr, files.size());
    m_conflicts->set(files.isEmpty() ? QString() : text.toString(), {m_review});
}

bool MainWindow::isSettled() {
    if (m_session.isChecking() || !m_editor->isSettled())
        return false;
    repaint(); // Painting the list is what asks for thumbnails.
    return m_editor->isSettled();
}

std::optional<Pack> MainWindow::currentPack() const {
    return m_packOfMenu ? m_packOfMenu : m_editor->currentPack();
}

std::optional<Creature> MainWindow::currentCreature() const {
    return m_session.creatureIn(m_editor->currentFile());
}

bool MainWindow::canChangePack() const {
    const auto pack = currentPack();
    return pack && !pack->isLoose && m_session.files().isWritable(pack->roots.first());
}

void MainWindow::refreshFrame() {
    const auto pack = currentPack();
    const QString file = m_editor->currentFile();
    if (!pack)
        m_start->setRecent(settings::recentPaths());
    if (m_pages->currentIndex() != (pack ? 1 : 0)) {
        m_pages->setCurrentIndex(pack ? 1 : 0);
        if (pack)
            m_editor->focusOn(EditorPage::Pane::List);
        else
            focusPane(m_start);
    }
    for (const auto &[action, enabled] : std::as_const(m_conditions))
        action->setEnabled(enabled());

    // Qt takes [*] in a title for the place of the modified mark, and [*][*] for the text itself.
    QString name = pack ? pack->game->layout().nameOf(m_session.files(), *pack) : QString();
    setWindowTitle(pack ? name.replace("[*]", "[*][*]") + "[*] – Bestiary" : "Bestiary[*]");
    setWindowModified(!m_session.workspace().modifiedFiles().isEmpty());
    m_place->setText(!pack ? QString()
                           : pack->game->name() + "     " +
                                 (file.isEmpty() ? QString() : pack->relativePath(file)));
    m_modelSize->setVisible(currentCreature() && m_editor->mode() == EditorPage::Mode::Editor);
    command("mode:" + QString::number(int(m_editor->mode())))->setChecked(true);
}

void MainWindow::jump() {
    QList<QAction *> commands = findChildren<QAction *>(Qt::FindDirectChildrenOnly);
    commands.removeOne(command("jump"));
    constexpr int pickerWidth = 560;
    makeJumpPicker(*m_editor, m_session, commands)
        ->popUp(m_pages->mapToGlobal(QPoint((width() - pickerWidth) / 2, 20)), pickerWidth);
}

void MainWindow::closeEvent(QCloseEvent *event) {
    event->setAccepted(m_files->closeAll());
    if (!event->isAccepted())
        return;
    QSettings().setValue("window/geometry", saveGeometry());
    if (!m_editor->currentFile().isEmpty()) {
        QSettings().setValue("window/panels", m_editor->saveState());
        QSettings().setValue("window/problems", m_editor->problemsSplitter().saveState());
    }
    lastVisit::remember(m_session, *m_editor);
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event) {
    // On X11, text fields claim keys such as Ctrl+E and Ctrl+K for their own editing.
    if (event->type() == QEvent::ShortcutOverride && !isHistoryShortcut(event) &&
        (watched->inherits("QLineEdit") || watched->inherits("QPlainTextEdit"))) {
        const QKeySequence keys(static_cast<QKeyEvent *>(event)->keyCombination());
        return std::ranges::any_of(findChildren<QAction *>(Qt::FindDirectChildrenOnly),
                                   [&](const QAction *action) { return action->shortcuts().contains(keys); });
    }
    if (dragsSoundOntoText(watched, event)) {
        event->ignore(); // So that the window gets it.
        return true;
    }
    if (event->type() != QEvent::FileOpen) // How macOS hands over a file that was double-clicked.
        return false;
    QTimer::singleShot(0, this,
                       [this, path = static_cast<QFileOpenEvent *>(event)->file()] { open({path}); });
    return true;
}

bool MainWindow::focusNextPrevChild(bool next) {
    return focusNextStop(this, next);
}

void MainWindow::keyPressEvent(QKeyEvent *event) {
    if (!pressesFocusedButton(event) && !opensFocusedMenu(event))
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event) {
    acceptFiles(event);
}

void MainWindow::dropEvent(QDropEvent *event) {
    // Later, so that the program it came from does not wait on our dialogs.
    QTimer::singleShot(0, this, [this, paths = acceptFiles(event), place = event->position().toPoint()] {
        const auto model = std::ranges::find_if(paths, holdsModel);
        const bool onList = place.x() < m_editor->widget(0)->width();
        QStringList sounds = paths;
        sounds.removeIf([](const QString &path) { return !audio::isSoundFile(path); });
        if (model == paths.end() && !sounds.isEmpty())
            dropSounds(m_session, *m_editor, sounds, childAt(place));
        else if (paths.size() == 1 && !modelInFolder(paths.first()).isEmpty())
            newCreature({modelInFolder(paths.first())});
        else if (model == paths.end())
            open(paths);
        else if (currentCreature() && !onList && m_editor->mode() == EditorPage::Mode::Editor)
            m_editor->modelPane().loadModel(*model);
        else
            newCreature(paths);
    });
}

void MainWindow::newCreature(const QStringList &sourceFiles) {
    const QList<Pack> editable = m_session.editablePacks();
    m_authoring->newCreature(canChangePack()      ? currentPack()
                             : editable.isEmpty() ? std::nullopt
                                                  : std::optional(editable.last()),
                             sourceFiles);
}

} // namespace bestiary
