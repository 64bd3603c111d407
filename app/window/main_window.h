#pragma once

#include "app/window/authoring_commands.h"
#include "app/window/file_commands.h"
#include "app/window/session.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace bestiary {

class Manual;
class Notice;
class Autosave;
class StartPage;

/// Puts the pages in a frame and gives each command its menu entry. The work is done elsewhere.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    static void applySavedTheme();
    /// Gives the window the size and the panel widths that it last had.
    void restoreLayout();
    /// Opens the packs and tabs that were open when the window was last closed.
    void reopenLastVisit();
    /// Whether it closed only to come back in another language.
    bool wantsRestart() const { return m_wantsRestart; }

    /// Shows a message if they cannot be opened.
    void open(const QStringList &paths, const Game *game = nullptr);
    void open(Opening &opening) { m_files->open(opening); }
    /// These, and those that the author has added before.
    void openLibraries(const QStringList &paths);
    void present(const Opened &opened);
    /// Keeps unsaved edits in `folder` from now on, and offers back those that an earlier run left there.
    void startRecovery(const QString &folder);
    /// Whether the packs are checked and everything in sight is drawn.
    bool isSettled();

    Session &session() { return m_session; }
    EditorPage &editor() const { return *m_editor; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    using Condition = std::function<bool()>;

    // In main_window_menus.cpp.
    QAction *addCommand(QMenu *menu, const QString &name, const QString &text, const QKeySequence &keys,
                        const std::function<void()> &run, const Condition &enabled = {});
    QAction *command(const QString &name) const;
    void addFileMenu();
    void addEditMenu();
    void addCreatureMenu();
    void addPackMenu();
    void addViewMenu();
    void addThemes(QMenu *menu);
    void addLanguages(QMenu *menu);
    void addHelpMenu();
    void addToolBarButtons();
    void showListMenu(const Pack &pack, const QString &file, QPoint position);

    void buildPages();
    QWidget *makeNotesNotice();
    void showTheme();
    Manual &manual();
    QString gamePage() const;
    void refreshFrame();
    void showConflicts();
    void jump();
    void newCreature(const QStringList &sourceFiles);
    /// The pack that commands act on: the one whose menu is open, else the editor's.
    std::optional<Pack> currentPack() const;
    std::optional<Creature> currentCreature() const;
    bool canChangePack() const;

    Session m_session;
    QList<std::pair<QAction *, Condition>> m_conditions;
    std::optional<Pack> m_packOfMenu;
    QStackedWidget *m_pages;
    StartPage *m_start = nullptr;
    EditorPage *m_editor = nullptr;
    std::optional<FileCommands> m_files;
    std::optional<AuthoringCommands> m_authoring;
    std::unique_ptr<Autosave> m_autosave;
    Notice *m_conflicts = nullptr;
    Manual *m_manual = nullptr;
    bool m_wantsRestart = false;
    QAction *m_review = nullptr;
    QMenu *m_sampleMenu = nullptr;
    QMenu *m_creatureMenu = nullptr;
    QMenu *m_packMenu = nullptr;
    QLabel *m_place;
    QLabel *m_modelSize;
};

} // namespace bestiary
