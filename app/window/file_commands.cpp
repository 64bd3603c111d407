#include "app/window/file_commands.h"

#include "app/window/checklists.h"
#include "app/window/editor_page.h"
#include "app/window/navigator.h"
#include "app/window/opening.h"
#include "app/window/session.h"
#include "core/base/paths.h"
#include "core/operations/install.h"
#include "core/operations/samples.h"
#include "core/operations/save.h"
#include "core/operations/settings.h"
#include "core/pack/archive.h"
#include "core/pack/portable.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/keyboard.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/dialogs/conflict_dialog.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/dialogs/install_dialog.h"
#include "widgets/dialogs/prompts.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace bestiary {
namespace {

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

/// `path`, or else that with the first number after it that no file has.
QString unusedPath(const QString &path) {
    QString unused = path;
    for (int copy = 2; QFileInfo::exists(unused); ++copy)
        unused = path + u' ' + QString::number(copy);
    return unused;
}

} // namespace

QString usualFolder() {
    for (const QString &path : settings::recentPaths()) {
        if (!isWithin(path, dataFolder()) && QFileInfo(folderOf(path)).isDir())
            return folderOf(path);
    }
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(documents).isDir() ? documents : QDir::homePath();
}

bool FileCommands::open(const QStringList &paths, const Game *game) {
    Opening opening(paths, game);
    return open(opening);
}

bool FileCommands::open(Opening &opening) {
    const auto opened = opening.await(m_window);
    if (!opened)
        return false;
    for (const QString &path : opened->paths)
        settings::addRecentPath(path);
    present(*opened);
    return true;
}

void FileCommands::present(const Opened &opened) {
    m_session.add(opened);
    for (const QString &file : filesToShow(opened))
        m_editor.openFile(file);
    if (m_editor.hasDrawn())
        m_session.finishOpening();
}

void FileCommands::openFolder() {
    if (const QString folder =
            file_dialogs::openFolder({m_window, "pack", tr("Open a pack folder"), {}, usualFolder()});
        !folder.isEmpty())
        open({folder});
}

void FileCommands::openFile() {
    const QStringList files = file_dialogs::openFiles(
        {m_window, "file", tr("Open a creature file or an archive"),
         fileFilter(Text::tr("Creatures and packs"), QStringList{"json", "mcmeta"} + Archive::suffixes()),
         usualFolder()});
    if (!files.isEmpty())
        open(files);
}

void FileCommands::openSample(const Sample &sample) {
    if (const auto root = unpackSample(sample, dataFolder()))
        open({*root});
    else
        prompts::showFailure(m_window, tr("The sample pack cannot be unpacked."), root.failure());
}

void FileCommands::openLibraries(const QStringList &paths, bool remember) {
    for (const QString &path : paths) {
        Result<Opened> opened;
        const bool finished =
            prompts::runInBackground(m_window, tr("Reading a library…"), [&](Progress &progress) {
                opened = openPaths({}, {.progress = &progress, .libraries = {path}});
            });
        if (opened) {
            m_session.add(*opened);
            if (remember)
                settings::addLibrary(path);
        } else if (finished) {
            prompts::showFailure(m_window, tr("This library cannot be read."), opened.failure());
        }
    }
}

void FileCommands::chooseLibrary(bool folder) {
    const file_dialogs::Request request{m_window, "library", tr("Add a library"),
                                        fileFilter(Text::tr("Archives"), Archive::suffixes()), usualFolder()};
    const QString path = folder ? file_dialogs::openFolder(request) : file_dialogs::openFile(request);
    if (path.isEmpty())
        return;
    openLibraries({path}, true);
    // With nothing else open, the start page would stay and hide it.
    if (!m_editor.currentPack() && !m_session.packs().isEmpty()) {
        const Pack &library = m_session.packs().last();
        m_editor.openFile(library.game->layout().creatures(m_session.files(), library).value(0).file);
    }
}

QStringList FileCommands::namesOf(const QStringList &files) const {
    QStringList creatures;
    QStringList others;
    for (const QString &file : files) {
        const Pack pack = m_session.packOf(file).value_or(Pack());
        const bool isCreature = m_session.creatureIn(file).has_value();
        QString name = isCreature ? m_session.titleOf(file) : pack.relativePath(file).section(u'/', -2);
        if (m_session.packs().size() > 1 && pack.game)
            name = tr("%1, in %2").arg(name, pack.game->layout().nameOf(m_session.files(), pack));
        QStringList &names = isCreature ? creatures : others;
        names << (m_session.files().exists(file) ? name : tr("%1 (deleted)").arg(name));
    }
    return creatures + others;
}

bool FileCommands::save() {
    return trySaving() == Saved::InPlace;
}

FileCommands::Saved FileCommands::trySaving(const Pack &installedByHand) {
    commitTyping(m_window);
    Workspace &workspace = m_session.workspace();
    if (!resolveConflicts(tr("Overwrite")))
        return Saved::No;
    // A Save with nothing to write installs every pack, for the sake of files that other programs saved.
    QList<Pack> affected = m_session.packs();
    affected.removeIf([&, hasEdits = !workspace.modifiedFiles().isEmpty()](const Pack &pack) {
        return pack.roots == installedByHand.roots || (hasEdits && m_session.modifiedFilesOf(pack).isEmpty());
    });
    const auto saved = saveAll(workspace, m_session.packs());
    if (saved) {
        m_installOnSave.start(affected);
        return Saved::InPlace;
    }
    const QString headline = tr("Saving failed. Your changes are still here.");
    QList<UnsavedFile> unsaved = workspace.unsaved();
    unsaved.removeIf([](const UnsavedFile &file) { return !file.content; });
    if (unsaved.isEmpty())
        prompts::showFailure(m_window, headline, saved.failure());
    else if (prompts::askToSaveElsewhere(m_window, headline, saved.failure()) && saveElsewhere(unsaved))
        return Saved::Elsewhere;
    return Saved::No;
}

bool FileCommands::saveElsewhere(QList<UnsavedFile> files) {
    files.removeIf([](const UnsavedFile &file) { return !file.content; });
    if (files.isEmpty())
        return true;
    const QString first = files.first().path;
    const QString chosen =
        files.size() == 1
            ? file_dialogs::saveFile({m_window, "copy", tr("Save as"), {}, usualFolder()}, fileNameOf(first))
            : file_dialogs::destination({m_window,
                                         "copy",
                                         tr("Choose where a folder with the unsaved files goes"),
                                         {},
                                         usualFolder()});
    if (chosen.isEmpty())
        return false;
    // Several files keep their places relative to one another, so that they can be copied back as one.
    QString common = m_session.packOf(first).value_or(Pack()).roots.value(0, folderOf(first));
    while (common != folderOf(common) && !std::ranges::all_of(files, [&](const UnsavedFile &file) {
               return isWithin(folderOf(file.path), common);
           }))
        common = folderOf(common);
    const QString folder = unusedPath(
        absolutePath(chosen + u'/' + tr("%1 (unsaved files)").arg(portableName(fileNameOf(common)))));
    Contents copies;
    for (const UnsavedFile &file : std::as_const(files)) {
        const QString inside =
            isWithin(file.path, common) ? pathWithin(file.path, common) : QString(file.path).remove(u':');
        copies.insert(files.size() == 1 ? absolutePath(chosen) : folder + u'/' + inside, file.content);
    }
    const auto written = writeFiles(copies);
    return written ||
           (prompts::askToSaveElsewhere(m_window, tr("Saving there failed too."), written.failure()) &&
            saveElsewhere(files));
}

void FileCommands::reviewConflicts() {
    resolveConflicts(tr("Keep mine"));
}

bool FileCommands::resolveConflicts(const QString &keepVerb) {
    using Choice = ConflictDialog::Choice;
    Workspace &workspace = m_session.workspace();
    workspace.lookAtDisk();
    const QStringList conflicts = workspace.conflicts();
    Choice choice = Choice::Neither;
    bool forAll = false;
    for (qsizetype left = conflicts.size(); const QString &file : conflicts) {
        const Content theirs = workspace.theirs(file);
        if (!forAll) {
            const QString name = m_session.packOf(file).value_or(Pack()).relativePath(file);
            ConflictDialog dialog(m_window, {name, theirs, workspace.contentOf(file)}, keepVerb, --left);
            choice = dialog.ask();
            forAll = dialog.appliesToOthers();
        }
        if (choice == Choice::Neither)
            return false;
        if (choice != Choice::Mine)
            workspace.takeTheirs(file);
        else if (workspace.theirs(file) == theirs) // It may have changed again while the dialog was open.
            workspace.keepMine(file);
    }
    return true;
}

bool FileCommands::mayLetGo(const QStringList &unsaved) {
    if (unsaved.isEmpty())
        return true;
    const prompts::Unsaved answer = prompts::askAboutUnsaved(m_window, namesOf(unsaved));
    return answer == prompts::Unsaved::Discard ||
           (answer == prompts::Unsaved::Save && trySaving() != Saved::No);
}

bool FileCommands::closeAll() {
    commitTyping(m_window);
    if (!mayLetGo(m_session.workspace().modifiedFiles()))
        return false;
    m_session.workspace().discardAll(); // Or the next start would offer them back.
    return true;
}

bool FileCommands::closePack(const Pack &pack) {
    commitTyping(m_window);
    if (!mayLetGo(m_session.modifiedFilesOf(pack)))
        return false;
    if (pack.isLibrary)
        settings::removeLibrary(pack.roots.first());
    m_session.close(pack);
    return true;
}

void FileCommands::saveCopy(const Pack &pack) {
    const QString parent = file_dialogs::destination(
        {m_window, "copy", tr("Choose where the copy's folder goes"), {}, usualFolder()});
    if (parent.isEmpty())
        return;
    const QString archive = m_session.files().sourceOf(pack.roots.first())->archivePath();
    const QString name =
        archive.isEmpty() ? fileNameOf(pack.roots.first()) : QFileInfo(archive).completeBaseName();
    const QString target = unusedPath(absolutePath(parent + u'/' + portableName(name)));

    Result<> copied;
    const bool finished = prompts::runInBackground(m_window, tr("Copying…"),
                                                   [&, files = m_session.files()](Progress &progress) {
                                                       copied = copyAsFolder(files, pack, target, &progress);
                                                   });
    const QString current = m_editor.currentFile();
    const QString root = isWithin(current, pack.roots.last()) ? pack.roots.last() : pack.roots.first();
    const QString shown =
        pack.game->layout().folderInCopy(m_session.files(), pack, root) + u'/' + pack.relativePath(current);
    if (copied && open({target})) {
        m_session.close(pack);
        m_editor.openFile(cleanPath(target + u'/' + shown));
    } else if (!copied && finished) {
        prompts::showFailure(m_window, tr("No copy was made."), copied.failure());
    }
}

void FileCommands::exportPack(const Pack &pack) {
    // What players get should be what is on disk.
    commitTyping(m_window);
    PackStatus status;
    if (!prompts::runInBackground(m_window, tr("Checking…"),
                                  [&, files = m_session.files()](Progress &progress) {
                                      status = checkPack(files, pack, &progress);
                                  }))
        return;
    const bool blocked = worstOf(status.allProblems()) == Severity::Error;
    const auto saved = [&]() -> std::optional<Snapshot> {
        if (!m_session.modifiedFilesOf(pack).isEmpty() &&
            !(prompts::confirm(m_window, tr("Save these changes before exporting?"),
                               namesOf(m_session.workspace().modifiedFiles()), tr("Save and export"),
                               prompts::Stakes::Harmless) &&
              save()))
            return std::nullopt;
        return m_session.files();
    };
    if (!blocked && !saved())
        return;
    ExportDialog dialog(m_window, m_session.files(), pack, status.allProblems());
    dialog.setPreparation([&, shown = m_session.workspace().unsaved()] {
        return m_session.workspace().unsaved() == shown ? m_session.files() : saved();
    });
    PackChecklist::addTo(dialog, m_session, m_editor, pack);
    QObject::connect(&dialog, &ExportDialog::problemChosen, &m_editor.navigator(), &Navigator::showProblem);
    dialog.exec();
}

void FileCommands::install(const Pack &pack, bool onSave) {
    const auto open = m_session.creatureIn(m_editor.currentFile());
    Creature creature = open && open->pack.roots == pack.roots
                            ? *open
                            : pack.game->layout().creatures(m_session.files(), pack).value(0);
    creature.pack = pack;
    commitTyping(m_window);
    // Adding a library changes the pack, so the session is asked each time.
    const auto present = [&] { return m_session.packOf(pack.roots.first()).value_or(pack); };
    const auto saved = [&]() -> std::optional<Snapshot> {
        if (!m_session.modifiedFilesOf(pack).isEmpty() && trySaving(pack) != Saved::InPlace)
            return std::nullopt;
        m_installOnSave.waitForDone();
        return m_session.files();
    };
    InstallDialog dialog(m_window, creature, saved, staleModels(m_session.files(), pack));
    PackChecklist::addTo(dialog, m_session, m_editor, pack);
    if (onSave)
        dialog.tickInstallOnSave();
    QObject::connect(&dialog, &InstallDialog::libraryChosen, &dialog, [&](const QString &file) {
        openLibraries({file}, true);
        dialog.setPack(present());
    });
    if (dialog.exec() == QDialog::Accepted || worldOnSave(pack).isEmpty())
        m_installOnSave.dismiss(pack);
}

void FileCommands::toggleInstallOnSave(const Pack &pack) {
    if (worldOnSave(pack).isEmpty())
        install(pack, true);
    else
        m_installOnSave.turnOff(pack);
}

} // namespace bestiary
