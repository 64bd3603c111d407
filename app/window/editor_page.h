#pragma once

#include "core/games/creature.h"

#include <QSplitter>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace bestiary {

class FilePane;
class Inspector;
class ModelPane;
class Navigator;
class Overview;
class PackList;
class ProblemsPane;
class Session;
class Thumbnails;
class TrialView;

/// What shows while packs are open: their list, the tabs, the viewport, the problems and the inspector.
/// It knows which file is current. Tabs are only views: the files and their history are the session's.
class EditorPage : public QSplitter {
    Q_OBJECT
public:
    /// The window's commands that also have a button here.
    struct Shortcuts {
        QAction *jump;
        QAction *saveCopy;
        QAction *newCreature;
        QAction *overrideIt;
        QAction *amend;
    };

    enum class Mode { Editor, Table, LineUp, Trial };
    enum class Pane { List, Middle, Problems, Form, Json };

    EditorPage(QWidget *parent, Session &session, const Shortcuts &actions);

    QString currentFile() const { return m_current; }
    void openFile(const QString &file);
    /// Gives each of `files` a tab, and shows only `current`.
    void openTabs(const QStringList &files, const QString &current);
    /// Opens a creature that has just been made, where the author sees it.
    void showNew(const QString &file);
    /// Opens it with the keyboard in its form or text.
    void edit(const QString &file);
    void closeFile(const QString &file);
    QStringList openFiles() const;
    void showNextTab(int step);
    void focusOn(Pane pane);
    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// The open file's pack, else the last that was shown, else the last opened.
    std::optional<Pack> currentPack() const;
    void refresh();
    /// Whether everything in sight has been drawn, thumbnails too.
    bool isSettled() const;
    /// Whether the open creature, if there is one, is on the screen with its model and its verdict.
    bool hasDrawn() const;

    Navigator &navigator() const { return *m_navigator; }
    /// The one that shows the open file.
    Inspector &inspector() const;
    Inspector &creatureInspector() const { return *m_inspector; }
    /// Null until it is first shown.
    TrialView *trial() const { return m_trial; }
    QSplitter &problemsSplitter() const { return *m_aboveProblems; }
    ModelPane &modelPane() const { return *m_model; }
    Overview &overview() const { return *m_overview; }

signals:
    void currentChanged();
    void explanationRequested(const QString &code);
    void menuRequested(const bestiary::Pack &pack, const QString &file, QPoint globalPosition);

private:
    void addMiddle(QAction *newCreature);
    void connectParts();
    int tabOf(const QString &file) const;
    void follow(Inspector *inspector);
    void showOtherFile(const QString &file);
    void enterTrial();
    void refreshTrial();
    void refreshTabs();
    void refreshLists();

    Session &m_session;
    Shortcuts m_actions;
    QString m_current;
    QString m_packRoot;
    Mode m_mode = Mode::Editor;
    QSplitter *m_aboveProblems = nullptr;
    QStackedWidget *m_modes = nullptr;
    Overview *m_overview = nullptr;
    TrialView *m_trial = nullptr;
    Navigator *m_navigator;
    Thumbnails *m_thumbnails;
    PackList *m_packs;
    QTabBar *m_tabs;
    QStackedWidget *m_middle;
    QLabel *m_placeholder;
    ModelPane *m_model;
    FilePane *m_otherFile = nullptr; ///< Made when it is first needed.
    ProblemsPane *m_problems;
    Inspector *m_inspector;
};

} // namespace bestiary
