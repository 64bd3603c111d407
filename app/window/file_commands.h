#pragma once

#include "app/window/install_on_save.h"
#include "core/games/creature.h"

#include <QCoreApplication>

class QWidget;

namespace bestiary {

class EditorPage;
class Opening;
class Session;
struct Opened;
struct Sample;
struct UnsavedFile;

/// Opening, saving, closing and exporting, with the questions that each has to ask.
class FileCommands {
    Q_DECLARE_TR_FUNCTIONS(bestiary::FileCommands)
public:
    FileCommands(QWidget *window, Session &session, EditorPage &editor)
        : m_window(window), m_session(session), m_editor(editor), m_installOnSave(window, session) {}

    bool open(const QStringList &paths, const Game *game = nullptr);
    bool open(Opening &opening);
    /// Adds what was opened, and shows the creatures that were named, or else the first.
    void present(const Opened &opened);
    void openFolder();
    void openFile();
    void openSample(const Sample &sample);
    /// With `remember`, they come back at the next start.
    void openLibraries(const QStringList &paths, bool remember);
    void chooseLibrary(bool folder);

    /// Writes all that is unsaved in the window. Returns false after a failure or a Cancel.
    bool save();
    /// Asks for a place, and writes copies there. The files stay unsaved in their pack.
    bool saveElsewhere(QList<UnsavedFile> files);
    /// Shows each file that another program has changed under unsaved edits, and asks which version stays.
    void reviewConflicts();
    /// These ask about unsaved changes, and return false if the author wants to stay.
    bool closePack(const Pack &pack);
    bool closeAll();

    void saveCopy(const Pack &pack);
    void exportPack(const Pack &pack);
    /// With `onSave`, the dialog starts with Install on save ticked.
    void install(const Pack &pack, bool onSave = false);
    /// Turning it on leads to the Install dialog, for the world to be chosen.
    void toggleInstallOnSave(const Pack &pack);
    InstallOnSave &installOnSave() { return m_installOnSave; }

private:
    enum class Saved { InPlace, Elsewhere, No };

    /// `installedByHand` is left out of Install on save.
    Saved trySaving(const Pack &installedByHand = {});
    /// Returns false after a Cancel.
    bool resolveConflicts(const QString &keepVerb);
    /// Whether these files have now been saved, or the author does not want them.
    bool mayLetGo(const QStringList &unsaved);
    QStringList namesOf(const QStringList &files) const;

    QWidget *m_window;
    Session &m_session;
    EditorPage &m_editor;
    InstallOnSave m_installOnSave;
};

/// Where file dialogs start: beside what was last opened.
QString usualFolder();

} // namespace bestiary
